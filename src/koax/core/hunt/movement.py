"""Moves a Hunt's heroes, running or dashing, and keeps solid bodies apart."""

from __future__ import annotations

from math import isqrt
from typing import TYPE_CHECKING

from koax.core.hunt.arena import DEPTH, WIDTH, clamp_to_arena, run_step, scaled
from koax.core.hunt.teams import DASH_PACE
from koax.core.rules.fighter import Fighter

if TYPE_CHECKING:
    from koax.core.hunt.hunt import Hunt

HERO_GIRTH = 300
WALL_GAP = HERO_GIRTH + 100
"""An enemy's body stays this far from the walls, so that it can never pin a hero to one."""


def move_heroes(hunt: Hunt) -> None:
    for team in hunt.teams:
        dashing = team.is_dashing(hunt.tick)
        if dashing or team.dx or team.dy:
            hero = hunt.fighters[team.active]
            if hero.on_field and not hero.stunned_until:
                if dashing:
                    dx, dy = scaled(team.dash_x, team.dash_y, DASH_PACE)
                else:
                    dx, dy = run_step(hero, team.dx, team.dy)
                x, y = clamp_to_arena(hero.x + dx, hero.y + dy)
                if not dashing:
                    x, y = clear_of_bodies(hunt, x, y)
                hero.moved += isqrt((x - hero.x) ** 2 + (y - hero.y) ** 2)
                hero.x, hero.y = x, y


def separate_bodies(hunt: Hunt) -> None:
    """The great beast pushes small enemies aside, and any enemy pushes a hero who is not dashing.

    Heroes pass through each other, so that one player's lag cannot block another.
    """
    if not (hunt.tuning.solid_bodies and hunt.beast.alive):
        return
    beast, beasts = hunt.beast, hunt.encounter.beasts
    for state in hunt.beast_states:
        enemy, girth = hunt.fighters[state.fighter], beasts[state.beast].girth
        if enemy is not beast:
            enemy.x, enemy.y = _outside(beast, beasts[0].girth + girth, enemy.x, enemy.y)
        gap = girth + WALL_GAP
        if not (gap <= enemy.x <= WIDTH - gap and gap <= enemy.y <= DEPTH - gap):
            enemy.x = min(max(enemy.x, gap), WIDTH - gap)
            enemy.y = min(max(enemy.y, gap), DEPTH - gap)
    for team in hunt.teams:
        hero = hunt.fighters[team.active]
        if hero.alive and not team.is_dashing(hunt.tick):
            hero.x, hero.y = clear_of_bodies(hunt, hero.x, hero.y)


def clear_of_bodies(hunt: Hunt, x: int, y: int) -> tuple[int, int]:
    """The nearest place for a hero. So one who runs into a body slides around it."""
    if not hunt.tuning.solid_bodies:
        return x, y
    beasts = hunt.encounter.beasts
    for state in reversed(hunt.beast_states):  # The great beast last, so that it always holds.
        x, y = _outside(hunt.fighters[state.fighter], beasts[state.beast].girth + HERO_GIRTH, x, y)
    return x, y


def _outside(body: Fighter, gap: int, x: int, y: int) -> tuple[int, int]:
    dx, dy = x - body.x, y - body.y
    if dx * dx + dy * dy >= gap * gap:
        return x, y
    dx, dy = scaled(dx, dy, gap + 2)  # Rounding must not leave it inside.
    return clamp_to_arena(body.x + dx, body.y + dy)

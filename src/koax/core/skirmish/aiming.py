"""Announces an attack, and finds the cells and the fighters that it takes in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.rules.cards import Attack
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.board import Cells, cell_of
from koax.core.skirmish.events import AttackAimed

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


def announce_attack(
    skirmish: Skirmish,
    fighter: Fighter,
    attack: Attack,
    origin: str,
    *,
    target: int | None,
    cell: int,
) -> None:
    skirmish.events.append(
        AttackAimed(
            fighter=fighter.id,
            origin=origin,
            target=target,
            cell=cell,
            element=attack.element,
            melee=attack.is_melee,
            radius=attack.radius,
        )
    )


def announce_use(
    skirmish: Skirmish, fighter: Fighter, origin: str, target: Fighter, *, melee: bool
) -> None:
    """For an item or a shove, which have no element and no area."""
    skirmish.events.append(
        AttackAimed(fighter.id, origin, target.id, cell_of(target), NEUTRAL, melee, radius=0)
    )


def area_around(skirmish: Skirmish, attack: Attack, victim: Fighter) -> Cells:
    """The victim's cell, and those of the attack's area."""
    return skirmish.board.around(cell_of(victim), attack.radius)


def take_aim(
    skirmish: Skirmish, fighter: Fighter, attack: Attack, origin: str, victim: Fighter
) -> list[Fighter]:
    """Announce an attack, and list whom it hits: the victim, and its allies in the area."""
    cell = cell_of(victim)
    announce_attack(skirmish, fighter, attack, origin, target=victim.id, cell=cell)
    if not attack.radius:
        return [victim]
    around = area_around(skirmish, attack, victim) & skirmish.occupied[victim.side]
    return [victim, *skirmish.standing_on(around - {cell})]

"""Rings round the target that show how near the hero must come to play each card."""

from collections.abc import Callable

from koax.client.screens.hunt.arena import ACROSS, DOWN, FLOOR, Motion
from koax.client.ui.toolkit import CARDS, Action, Canvas, Vector, around, draw_keycap, theme
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.teams import Team, reach_of, reaches, target_of

KEY_PITCH = 27
ASIDE = 24
"""Degrees round the ring from the hero, who would otherwise stand on the keys."""


def slots_by_reach(hunt: Hunt, team: Team) -> dict[int, list[int]]:
    """The ready cards that are too far from the target, by the radius within which they reach."""
    hero, target, found = hunt.fighters[team.active], target_of(hunt, team), dict[int, list[int]]()
    for slot, card in enumerate(hunt.content.card_forms[each] for each in hero.cards):
        if hero.ready_at[slot] <= hunt.tick and not reaches(hunt, hero, card, target):
            found.setdefault(reach_of(hunt, hero, card, target), []).append(slot)
    return found


def draw_reach_rings(
    canvas: Canvas, hunt: Hunt, team: Team, motion: Motion, key_of: Callable[[Action], str]
) -> None:
    """Each ring bears the keys of its cards."""
    hero, target = hunt.fighters[team.active], target_of(hunt, team)
    feet, away = motion.feet(target.id), Vector(hero.x - target.x, hero.y - target.y)
    for radius, slots in slots_by_reach(hunt, team).items():
        ring = around(feet, 2 * radius * ACROSS, 2 * radius * DOWN)
        with canvas.clipped(FLOOR):
            canvas.ellipse(ring, theme.CREAM, alpha=0.6, width=2)
        spoke = away.normalize().rotate(ASIDE) * radius
        place = feet[0] + spoke.x * ACROSS, feet[1] + spoke.y * DOWN
        keys = around(place, KEY_PITCH * len(slots), KEY_PITCH).clamp(FLOOR)
        for index, slot in enumerate(slots):
            with canvas.layer():
                center = keys.x + KEY_PITCH * (index + 0.5), keys.centery
                draw_keycap(canvas, key_of(CARDS[slot]), center)

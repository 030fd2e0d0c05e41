"""Renders a Hunt's art in advance, so that no frame of the fight waits for it."""

from koax.client.screens.hunt import attack_warnings, fighters
from koax.client.ui.animation.moves import MoveName
from koax.client.ui.toolkit import Canvas, around, theme
from koax.client.views.battle_view import puppet_for
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.movement import HERO_GIRTH
from koax.core.rules.units import MELEE_REACH

PRELOADED_MOVES: tuple[MoveName, ...] = ("idle", "walk", "attack", "hurt", "guard", "cheer")


def preload_art(canvas: Canvas, hunt: Hunt) -> None:
    content = hunt.content
    for young in hunt.encounter.enemy_ids[1:]:
        puppet_for(content.enemies[young], fighters.YOUNG_HEIGHT).preload(canvas)
    for facing in (-1, 1):
        puppet = puppet_for(
            hunt.beast.sheet.creature, fighters.BEAST_HEIGHTS[hunt.encounter.tier], facing=facing
        )
        puppet.rehearse(canvas, PRELOADED_MOVES)
    for element in theme.ELEMENT_COLORS:
        canvas.art("effects", element, around((0, 0), attack_warnings.MISSILE))
    for beast in hunt.encounter.beasts:
        for aura in (None, *content.elements):
            fighters.draw_ring(canvas, hunt, (0, 0), beast.girth + HERO_GIRTH, aura)
        fighters.draw_ring(canvas, hunt, (0, 0), beast.girth + MELEE_REACH, None)

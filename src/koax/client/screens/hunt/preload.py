"""Renders a Hunt's art in advance, so that no frame of the fight waits for it."""

from koax.client.screens.hunt import attack_warnings, fighters
from koax.client.ui.animation.moves import MoveName
from koax.client.ui.toolkit import Canvas, around, theme
from koax.client.views.battle_view import puppet_for
from koax.core.hunt.hunt import Hunt

PRELOADED_MOVES: tuple[MoveName, ...] = ("idle", "walk", "attack", "hurt", "guard")


def preload_art(canvas: Canvas, hunt: Hunt) -> None:
    content = hunt.content
    for young in hunt.encounter.enemy_ids[1:]:
        puppet_for(content.enemies[young], fighters.YOUNG_HEIGHT).preload(canvas)
    for facing in (-1, 1):
        puppet = puppet_for(hunt.beast.sheet.creature, fighters.BEAST_HEIGHT, facing=facing)
        puppet.rehearse(canvas, PRELOADED_MOVES)
    for element in theme.ELEMENT_COLORS:
        canvas.art("effects", element, around((0, 0), attack_warnings.MISSILE))
    for beast in hunt.encounter.beasts:
        for aura in (None, *content.elements):
            fighters.draw_reach(canvas, hunt, (0, 0), beast.girth, aura)

"""Draws, unseen, what a Hunt will show later: in real time no frame can wait for a rendering."""

from koax.client.animation.moves import MOVES, MoveName
from koax.client.kit import Canvas, Puppet, around, theme
from koax.client.parts.view import puppet_for
from koax.client.scenes.hunt import figures, marks
from koax.core.hunt.hunt import Hunt

REHEARSED: tuple[MoveName, ...] = ("idle", "walk", "attack", "hurt", "guard")
POSES_A_MOVE = 12


def rehearse(canvas: Canvas, hunt: Hunt) -> None:
    content = hunt.content
    for young in hunt.encounter.enemy_ids[1:]:
        puppet_for(content.enemies[young], figures.YOUNG_HEIGHT).preload(canvas)
    _go_through_moves(canvas, puppet_for(hunt.beast.sheet.creature, figures.BEAST_HEIGHT))
    for element in theme.ELEMENT_COLORS:
        canvas.art("effects", element, around((0, 0), marks.MISSILE))
    for beast in hunt.encounter.beasts:
        for aura in (None, *content.elements):
            figures.draw_reach(canvas, hunt, (0, 0), beast.girth, aura)


def _go_through_moves(canvas: Canvas, puppet: Puppet) -> None:
    for puppet.facing in (-1, 1):
        for move in REHEARSED:
            puppet.revive()
            puppet.play(move)
            for _ in range(POSES_A_MOVE):
                puppet.draw(canvas, (0, 0))
                puppet.update(MOVES[move].seconds / POSES_A_MOVE)

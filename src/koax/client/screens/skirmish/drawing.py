"""Draws one frame of the Skirmish, under its widgets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.client.screens.skirmish import inspector
from koax.client.screens.skirmish.board import HERO_PANELS, INSPECTOR, QUEUE, TRAY
from koax.client.screens.skirmish.fighters import draw_fighters, draw_queue
from koax.client.screens.skirmish.preview_marks import Ghost
from koax.client.ui.toolkit import Canvas, Rect, around, inset, theme
from koax.client.views.fighters import own_badge
from koax.core.skirmish.board import cell_of
from koax.text.translation import _, translate_content

if TYPE_CHECKING:
    from koax.client.screens.skirmish.scene import SkirmishScene

ROUND = Rect(HERO_PANELS.x, QUEUE.y, HERO_PANELS.w, QUEUE.h)
WALK = "#6fd3ff"


def draw_skirmish(canvas: Canvas, scene: SkirmishScene) -> None:
    animator, view = scene.animator, scene.view
    preview = None if scene.resolving else scene.focus_preview.preview
    watched = animator.acting if preview is None else scene.focus_preview.watched
    lit = preview is not None and not scene.editor.barred(scene.cell_actions.hero)
    key = animator.searched, scene.cell_actions if preview else None, lit
    canvas.still(key, lambda canvas: _draw_background(canvas, scene, preview is not None, lit))
    if preview:
        for mark in scene.focus_preview.marks:
            mark.draw(canvas, scene.board)
    if lit:
        _ring_targets(canvas, scene)
    for fighter in {watched, scene.cell_actions.hero.id if preview else None}:
        if fighter in animator.feet:
            _ring(canvas, scene, fighter, theme.GOLD, 3)
    draw_fighters(canvas, scene.board, view, animator, preview)
    draw_queue(canvas, view, animator, preview, watched)
    for fighter, panel in scene.panels.items():
        outcome = preview.outcomes.get(fighter) if preview else None
        panel.draw(canvas, view[fighter], outcome, own_badge(view, view[fighter]))
    words = _("Round {number}").format(number=animator.round)
    canvas.text(words, inset(ROUND, 10, 4), theme.HEADING.but(size=22))
    if preview:
        inspector.draw_inspector(
            canvas, scene.focus_preview.heading, scene.focus_preview.paragraphs
        )
        inspector.draw_footnote(canvas)
    else:
        name, flavour = map(translate_content, (scene.encounter.name, scene.encounter.flavour))
        chain = scene.feedback.chain
        inspector.draw_inspector(canvas, name, [] if chain.links else [flavour])
        chain.draw(canvas, inspector.BODY)


def _draw_background(canvas: Canvas, scene: SkirmishScene, planning: bool, lit: bool) -> None:
    board, cell_actions = scene.board, scene.cell_actions
    canvas.background(scene.background)
    board.draw(canvas, scene.animator.searched)
    for rect in (ROUND, INSPECTOR, TRAY):
        canvas.panel(rect, "plain")
    canvas.box(inset(QUEUE, 0, -1), theme.BLACK, alpha=0.6, radius=QUEUE.h / 2)
    for fighter, panel in scene.panels.items():
        panel.draw_panel(canvas, planning and fighter == cell_actions.hero.id)
    if lit and cell_actions.armed:
        board.wash(canvas, cell_actions.reach(), theme.GOLD, 0.26)
        board.outline(canvas, cell_actions.reach(), theme.GOLD, 2)
    elif lit:
        near = cell_actions.walkable(1)
        board.wash(canvas, near, WALK, 0.3)
        board.outline(canvas, near | cell_actions.ranges[0] if near else near, WALK, 2)


def _ring_targets(canvas: Canvas, scene: SkirmishScene) -> None:
    """An enemy that moves before the hero is shown as a ghost too, where the hero will find it."""
    cell_actions = scene.cell_actions
    for enemy, at_once in cell_actions.targets.items():
        ink = theme.MUTED if enemy in cell_actions.immune else theme.GLOW
        _ring(canvas, scene, enemy, ink, 3.5 if at_once else 1.5)
    for later in cell_actions.plan.enemies:
        if cell_of(later) != cell_of(cell_actions.skirmish.fighters[later.id]):
            Ghost(later.sheet.creature, cell_of(later)).draw(canvas, scene.board)


def _ring(
    canvas: Canvas, scene: SkirmishScene, fighter: int, ink: theme.Color, width: float
) -> None:
    (x, y), side = scene.animator.feet[fighter], scene.board.side
    canvas.box(around((x, y - side * 0.32), side - 4), ink, radius=side / 5, width=width)

"""Draws one frame of the Skirmish, under its widgets."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from koax.client.screens.skirmish.fighters import draw_all_tags, draw_figures, draw_number
from koax.client.screens.skirmish.goal_panel import draw_goal, is_out_of_reach
from koax.client.screens.skirmish.layout import FIELD, GOAL, ROUND, TRAY
from koax.client.screens.skirmish.marks import PLAN, Arrow
from koax.client.screens.skirmish.picture import BoardPicture
from koax.client.screens.skirmish.preview_marks import ghost_of
from koax.client.screens.skirmish.round_preview import RoundPreview
from koax.client.ui.toolkit import Canvas, Rect, around, inset, lerp, theme
from koax.client.views.fighters import own_badge
from koax.client.views.short_text import shortened
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.placing import start_cells
from koax.text.translation import _, translate_content

if TYPE_CHECKING:
    from koax.client.screens.skirmish.scene import SkirmishScene

WHOLE_BOARD = inset(FIELD, -6)
"""With the figures that stand out over its rim."""


def draw_skirmish(canvas: Canvas, scene: SkirmishScene) -> None:
    focus = None if scene.resolving else scene.focus_preview
    picture = focus.picture if focus else scene.animator.picture()
    preview = focus.preview if focus else None
    canvas.still(picture.ground, lambda canvas: _draw_background(canvas, scene, picture))
    present = scene.cell_actions.hero.id if focus and not focus.stepping else None
    watched = focus.watched if focus else scene.animator.acting
    draw_board = partial(_draw_board, canvas, scene, picture, present, watched)
    if focus:
        scene.drawing_cache.draw(canvas, "board", focus.board_frame, WHOLE_BOARD, draw_board)
    else:
        draw_board()
    _draw_sidebar(canvas, scene, picture, preview, watched)
    for fighter, panel in scene.panels.items():
        shown, outcome = scene.view[fighter], preview.outcomes.get(fighter) if preview else None
        mana = preview.mana_left.get(fighter, shown.mana) if preview else shown.mana
        panel.draw(canvas, shown, outcome, own_badge(scene.view, shown), mana)
        if panel.roomy and fighter in picture.numbers:
            draw_number(canvas, picture, fighter, panel.rect.move(-16, 16).topright, 21)
        if focus and fighter == scene.cell_actions.hero.id:
            panel.draw_selection(canvas)
    words = _("Round {number}").format(number=scene.animator.round)
    canvas.text(words, inset(ROUND, 5, 3), theme.HEADING.but(size=16))


def _draw_background(canvas: Canvas, scene: SkirmishScene, picture: BoardPicture) -> None:
    canvas.background(scene.background)
    scene.ground_painter.draw(canvas, picture.ground)
    panels = [ROUND, TRAY, scene.turn_list.panel, *(each.rect for each in scene.panels.values())]
    for rect in [*panels, GOAL] if picture.ground.goal else panels:
        canvas.panel(rect, "plain")


def _draw_board(
    canvas: Canvas,
    scene: SkirmishScene,
    picture: BoardPicture,
    present: int | None,
    watched: int | None,
) -> None:
    board = scene.board
    choosing = present is not None and not scene.editor.barred(scene.cell_actions.hero)
    for mark in picture.marks.under:
        mark.draw(canvas, board)
    if choosing:
        _draw_choices(canvas, scene, picture)
    if (acting := watched if present is None else present) in picture.feet:
        assert acting is not None
        halo = around(picture.feet[acting], board.side * 0.98, board.side * 0.4)
        canvas.ellipse(halo.move(0, -board.side / 10), theme.GOLD, alpha=0.85)
    draw_figures(canvas, picture)
    for mark in picture.marks.over:
        mark.draw(canvas, board)
    draw_all_tags(canvas, board, picture)


def _draw_choices(canvas: Canvas, scene: SkirmishScene, picture: BoardPicture) -> None:
    """The cells on which a press does what the player has set out to do."""
    board, cell_actions = scene.board, scene.cell_actions
    if scene.editor.placing:
        for cell in start_cells(scene.battle):
            canvas.box(inset(board.square(cell), 3), theme.GLOW, radius=6, alpha=0.35)
            canvas.box(inset(board.square(cell), 3), theme.GLOW, radius=6, width=3)
    elif cell_actions.armed:
        if not cell_actions.is_shoving:
            board.outline(canvas, cell_actions.reach, theme.GOLD, 2)
        ring_targets(canvas, scene)
        for side, target in cell_actions.shoves.items():
            ends = board.centre(side), board.centre(cell_of(target))
            arrow = Arrow(lerp(*ends, -0.15), lerp(*ends, 0.3), theme.GLOW, board.side / 14)
            arrow.draw(canvas, board)
    else:
        for cell in cell_actions.walkable(1):
            canvas.dot(board.centre(cell), board.side * 0.15, theme.UMBER)
            canvas.dot(board.centre(cell), board.side * 0.11, PLAN)
    for later in cell_actions.plan.enemies:
        # Where the hero will find an enemy that moves both before and after its turn.
        known = later.id in picture.feet and picture.feet[later.id] != board.feet(cell_of(later))
        if known and picture.marks.moved.get(later.id) != cell_of(later):
            ghost_of(scene.view, later.id, cell_of(later)).draw(canvas, board)


def ring_targets(canvas: Canvas, scene: SkirmishScene) -> None:
    """Each is ringed where the hero will find it."""
    cell_actions, board = scene.cell_actions, scene.board
    for target, at_once in cell_actions.targets.items():
        ink = theme.MUTED if target in cell_actions.immune else theme.GLOW
        square = board.square(cell_of(cell_actions.plan.state.fighters[target]))
        canvas.box(inset(square, 2), ink, radius=board.side / 5, width=4 if at_once else 2)


def _draw_sidebar(
    canvas: Canvas,
    scene: SkirmishScene,
    picture: BoardPicture,
    preview: RoundPreview | None,
    watched: int | None,
) -> None:
    turn_list, animator, focus = scene.turn_list, scene.animator, scene.focus_preview
    if goal := animator.ground.goal:
        if preview and is_out_of_reach(scene.battle):
            goal = replace(goal, met=False)
        draw_goal(
            canvas, scene.battle.goal_kind, goal, preview.median.after.goal if preview else None
        )
    if preview and focus.offer:
        hero = shortened(scene.view[scene.cell_actions.hero.id].name, 12)
        turn_list.draw_heading(canvas, _("If {hero} picks this").format(hero=hero), theme.GLOW)
    else:
        title = _("Who hits whom") if preview else translate_content(scene.encounter.name)
        turn_list.draw_heading(canvas, title, theme.GOLD)
    places = {fighter: animator.places[fighter].value for fighter in animator.queue}
    turn_list.draw(canvas, picture, places, focus.rows if preview else {}, watched)
    if not preview:
        body = turn_list.body
        scene.feedback.chain.draw(canvas, Rect(body.x + 68, body.y, body.w - 70, body.h))

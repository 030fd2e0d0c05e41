"""One frame of the Skirmish, under its widgets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.client.screens.skirmish import inspector
from koax.client.screens.skirmish.board import INSPECTOR, PLATES, QUEUE, TRAY
from koax.client.screens.skirmish.fighters import draw_fighters, draw_queue
from koax.client.screens.skirmish.preview_marks import Ghost
from koax.client.ui.toolkit import Canvas, Rect, around, inset, theme
from koax.core.skirmish.board import cell_of
from koax.text.translation import _, translate_content

if TYPE_CHECKING:
    from koax.client.screens.skirmish.scene import SkirmishScene

ROUND = Rect(PLATES.x, QUEUE.y, PLATES.w, QUEUE.h)
WALK = "#6fd3ff"


def draw_skirmish(canvas: Canvas, scene: SkirmishScene) -> None:
    troupe, view = scene.troupe, scene.view
    omens = None if scene.resolving else scene.outlook.omens
    watched = troupe.acting if omens is None else scene.outlook.watched
    lit = omens is not None and not scene.desk.barred(scene.planner.hero)
    key = troupe.searched, scene.planner if omens else None, lit
    canvas.still(key, lambda canvas: _draw_setting(canvas, scene, omens is not None, lit))
    if omens:
        for sign in scene.outlook.signs:
            sign.draw(canvas, scene.board)
    if lit:
        _ring_targets(canvas, scene)
    for fighter in {watched, scene.planner.hero.id if omens else None}:
        if fighter in troupe.feet:
            _ring(canvas, scene, fighter, theme.GOLD, 3)
    draw_fighters(canvas, scene.board, view, troupe, omens)
    draw_queue(canvas, view, troupe, omens, watched)
    for fighter, plate in scene.plates.items():
        plate.draw(canvas, view[fighter], omens.fates.get(fighter) if omens else None)
    words = _("Round {number}").format(number=troupe.round)
    canvas.text(words, inset(ROUND, 10, 4), theme.HEADING.but(size=22))
    if omens:
        inspector.draw_inspector(canvas, scene.outlook.heading, scene.outlook.reading)
        inspector.draw_caveat(canvas)
    else:
        name, flavour = map(translate_content, (scene.encounter.name, scene.encounter.flavour))
        inspector.draw_inspector(canvas, name, [flavour])


def _draw_setting(canvas: Canvas, scene: SkirmishScene, planning: bool, lit: bool) -> None:
    board, planner = scene.board, scene.planner
    canvas.background(scene.background)
    board.draw(canvas, scene.troupe.searched)
    for rect in (ROUND, INSPECTOR, TRAY):
        canvas.panel(rect, "plain")
    canvas.box(inset(QUEUE, 0, -1), theme.BLACK, alpha=0.6, radius=QUEUE.h / 2)
    for fighter, plate in scene.plates.items():
        plate.draw_panel(canvas, planning and fighter == planner.hero.id)
    if lit and planner.armed:
        board.wash(canvas, planner.reach(), theme.GOLD, 0.26)
        board.outline(canvas, planner.reach(), theme.GOLD, 2)
    elif lit:
        near = planner.walkable(1)
        board.wash(canvas, near, WALK, 0.3)
        board.outline(canvas, near | planner.ranges[0] if near else near, WALK, 2)


def _ring_targets(canvas: Canvas, scene: SkirmishScene) -> None:
    """An enemy that moves before the hero is shown as a ghost too, where the hero will find it."""
    planner = scene.planner
    for enemy, at_once in planner.targets.items():
        ink = theme.MUTED if enemy in planner.immune else theme.GLOW
        _ring(canvas, scene, enemy, ink, 3.5 if at_once else 1.5)
    for later in planner.sketch.enemies:
        if cell_of(later) != cell_of(planner.skirmish.fighters[later.id]):
            Ghost(later.sheet.creature, cell_of(later)).draw(canvas, scene.board)


def _ring(
    canvas: Canvas, scene: SkirmishScene, fighter: int, ink: theme.Color, width: float
) -> None:
    (x, y), side = scene.troupe.feet[fighter], scene.board.side
    canvas.box(around((x, y - side * 0.32), side - 4), ink, radius=side / 5, width=width)

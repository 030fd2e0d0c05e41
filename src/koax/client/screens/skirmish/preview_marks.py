"""Draws the preview on the board: marked cells, arrows, dotted paths and ghosts."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from koax.client.screens.skirmish.board import BoardView
from koax.client.screens.skirmish.round_preview import RoundPreview
from koax.client.ui.toolkit import Canvas, Point, Vector, around, theme
from koax.client.views.battle_view import puppet_for
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.fighter import Fighter
from koax.core.rules.powers import Creature
from koax.core.skirmish.board import Cells, cell_of
from koax.core.skirmish.events import AttackAimed, Shoved, Walked
from koax.core.skirmish.intents import Blow, Bombard

THREAT, IDLE, SHUFFLE, PLAN = "#ff4632", "#b9b39a", "#1d3a30", "#fff3d0"


class Zone(NamedTuple):
    cells: Cells
    colour: theme.Color
    hatched: bool = False

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        if self.hatched:  # A sprite would lose the translucence.
            board.wash(canvas, self.cells, self.colour, 0.3)
        first, *rest = map(board.square, self.cells)
        canvas.sprite(self, first.unionall(rest), partial(self._paint, canvas, board))

    def _paint(self, canvas: Canvas, board: BoardView) -> None:
        if self.hatched:
            board.hatch(canvas, self.cells, theme.DARK_RED)
        board.outline(canvas, self.cells, self.colour, 3)


class Stroke(NamedTuple):
    """An arrow, or a dotted path that ends in a ring."""

    points: tuple[Point, ...]
    colour: theme.Color
    width: float
    dotted: bool = False

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        first, *rest = (around(point, 36) for point in self.points)
        canvas.sprite(self, first.unionall(rest), partial(self._paint, canvas))

    def _paint(self, canvas: Canvas) -> None:
        if self.dotted:
            canvas.dotted(self.points, self.colour, self.width, 12)
            canvas.circle(self.points[-1], 7, self.colour, width=2.5)
        else:
            canvas.arrow(self.points, self.colour, self.width)


class Ghost(NamedTuple):
    creature: Creature
    cell: int

    def draw(self, canvas: Canvas, board: BoardView) -> None:
        puppet = puppet_for(self.creature, board.side)
        puppet.ghost = True
        puppet.draw(canvas, board.feet(self.cell))


Mark = Zone | Stroke | Ghost


def marks(preview: RoundPreview, board: BoardView, watched: int | None) -> list[Mark]:
    """Everyone's path through the round, back to front. That of `watched` is last, and bolder."""
    skirmish, found = preview.skirmish, list[Mark]()
    for enemy, intent in preview.intents.items():
        if isinstance(intent, Bombard | Blow) and enemy in preview.actions:
            lands = preview.lands(enemy)
            cells = intent.cells(skirmish, skirmish.fighters[enemy])
            found += [Zone(cells, THREAT if lands else IDLE, lands)] if cells else []
    fighters = [skirmish.fighters[each] for each in preview.actions]
    for fighter in sorted(fighters, key=lambda each: (each.id == watched, each.hero is not None)):
        if fighter.hero is not None:
            found += _plan(preview, board, fighter, fighter.id == watched)
        elif fighter.id in preview.intents:
            found += _intent(preview, board, fighter, fighter.id == watched)
    return found


def _intent(preview: RoundPreview, board: BoardView, enemy: Fighter, bold: bool) -> Iterator[Mark]:
    events = [event for previewed in preview.actions[enemy.id] for event in previewed.events]
    path = next((each.path for each in events if type(each) is Walked), (cell_of(enemy),))
    points, intent = tuple(map(board.centre, path)), preview.intents[enemy.id]
    aimed = next((each for each in events if type(each) is AttackAimed), None)
    if aimed and aimed.cell != path[-1]:
        yield Stroke((*points, _short_of(board, path[-1], aimed.cell)), THREAT, 6 if bold else 3.5)
    elif len(path) > 1:
        yield Stroke(points, IDLE if bold else SHUFFLE, 4, dotted=not bold)
    if bold and not aimed and not isinstance(intent, Bombard | Blow):
        hero = board.centre(cell_of(preview.skirmish.fighters[intent.target]))
        yield Stroke((points[-1], hero), IDLE, 4, dotted=True)
    if bold and len(path) > 1:
        yield Ghost(enemy.sheet.creature, path[-1])


def _plan(preview: RoundPreview, board: BoardView, hero: Fighter, bold: bool) -> Iterator[Mark]:
    start = at = cell_of(hero)
    for event in (event for previewed in preview.actions[hero.id] for event in previewed.events):
        if type(event) is Walked:
            at = event.path[-1]
            yield Stroke(tuple(map(board.centre, event.path)), PLAN, 7 if bold else 5, dotted=True)
        elif type(event) is AttackAimed and event.cell != at:
            colour = preview.skirmish.content.elements[event.element].colour
            if event.radius and bold:
                yield Zone(board.board.around(event.cell, event.radius), colour)
            shaft = _short_of(board, event.cell, at), _short_of(board, at, event.cell)
            yield Stroke(shaft, PLAN if event.element == NEUTRAL else colour, 4.5 if bold else 2)
        elif type(event) is Shoved:
            yield Stroke((board.centre(event.start), board.centre(event.end)), theme.GOLD, 2.5)
    if at != start:
        yield Ghost(hero.sheet.creature, at)


def _short_of(board: BoardView, start: int, end: int) -> Point:
    x, y = Vector(*board.centre(end)).move_towards(board.centre(start), board.side * 0.28)
    return x, y

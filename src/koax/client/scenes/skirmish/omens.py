"""The preview of a round, sorted by fighter, and drawn on the ground: arrows, marks and ghosts."""

from typing import NamedTuple

from pygame import Vector2

from koax.client.kit import Canvas, Point, theme
from koax.client.parts.view import puppet_for
from koax.client.scenes.skirmish.board import Board
from koax.core.rules.events import Reacted, StoodAgain
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.events import AttackAimed, Shoved, Walked
from koax.core.skirmish.ground import cell_of
from koax.core.skirmish.intents import Bombard, Intent
from koax.core.skirmish.preview import Foresight, preview
from koax.core.skirmish.skirmish import Skirmish

THREAT, IDLE, PLAN = "#ff4632", "#b9b39a", "#fff3d0"
SHUFFLE = "#24443a"


class Fate(NamedTuple):
    """What the round does to a fighter, given median rolls."""

    loss: int
    wounded: bool
    dies: bool
    falls: tuple[int, int]
    """The best chance that any one action has of felling it, as so many out of so many."""
    reaction: str | None


class Omens:
    def __init__(self, skirmish: Skirmish) -> None:
        self.skirmish = skirmish
        self.preview = preview(skirmish)
        self.intents: dict[int, Intent] = {each.fighter: each.intent for each in skirmish.intents}
        self.deeds: dict[int, list[Foresight]] = {fighter: [] for fighter in skirmish.initiative}
        for foresight in self.preview.foresights:
            self.deeds[foresight.fighter].append(foresight)
        self.fates = self._fates()

    def lands(self, enemy: int) -> bool:
        """Whether an enemy will get as far as letting its attack loose."""
        return any(type(each) is AttackAimed for deed in self.deeds[enemy] for each in deed.events)

    def damage_by(self, enemy: int) -> int | None:
        """The most health that its attack will take from one hero, if it will hit any."""
        harms = (harm for deed in self.deeds[enemy] for harm in deed.harms)
        fighters = self.skirmish.fighters
        return max(
            (harm.most for harm in harms if fighters[harm.fighter].hero is not None), default=None
        )

    def _fates(self) -> dict[int, Fate]:
        after = self.preview.after
        wounded = {each.fighter for each in after.events if type(each) is StoodAgain}
        reactions = {each.target: each.reaction for each in after.events if type(each) is Reacted}
        falls = dict.fromkeys(self.deeds, (0, 1))
        for foresight in self.preview.foresights:
            for harm in foresight.harms:
                best, out_of = falls[harm.fighter]
                if harm.falls * out_of > best * foresight.outcomes:
                    falls[harm.fighter] = harm.falls, foresight.outcomes
        fates = {}
        for id in self.deeds:
            now, then = self.skirmish.fighters[id], after.fighters[id]
            loss = now.health - (0 if id in wounded else then.health)
            fates[id] = Fate(loss, id in wounded, not then.alive, falls[id], reactions.get(id))
        return fates

    # Drawing

    def draw_marks(self, canvas: Canvas, board: Board) -> None:
        for enemy, intent in self.intents.items():
            if isinstance(intent, Bombard):
                cells = intent.area(self.skirmish, self.skirmish.fighters[enemy])
                if self.lands(enemy):
                    board.wash(canvas, cells, THREAT, 0.3)
                    board.hatch(canvas, cells, theme.DARK_RED)
                board.outline(canvas, cells, THREAT if self.lands(enemy) else IDLE, 3)

    def draw_courses(self, canvas: Canvas, board: Board, watched: int | None) -> None:
        """Everyone's way through the round. That of `watched` is drawn last, and bolder."""
        fighters = [self.skirmish.fighters[each] for each in self.deeds]
        fighters.sort(key=lambda each: (each.id == watched, each.hero is not None))
        for fighter in fighters:
            if fighter.hero is not None:
                self._draw_plan(canvas, board, fighter, fighter.id == watched)
            elif fighter.id in self.intents:
                self._draw_intent(canvas, board, fighter, fighter.id == watched)

    def _draw_intent(self, canvas: Canvas, board: Board, enemy: Fighter, bold: bool) -> None:
        events = [event for deed in self.deeds[enemy.id] for event in deed.events]
        path = next((each.path for each in events if type(each) is Walked), (cell_of(enemy),))
        points = [board.centre(cell) for cell in path]
        aimed = next((each for each in events if type(each) is AttackAimed), None)
        if aimed and aimed.cell != path[-1]:
            points.append(_short_of(points[-1], board.centre(aimed.cell), board.side * 0.3))
            canvas.arrow(points, THREAT, 6 if bold else 3.5)
        elif len(points) > 1 and bold:
            canvas.arrow(points, IDLE, 4)
        elif len(points) > 1:
            canvas.dotted(points, SHUFFLE, 4, 11)
            canvas.circle(points[-1], 7, SHUFFLE, width=2.5)
        if bold:
            intent = self.intents[enemy.id]
            if not aimed and not isinstance(intent, Bombard):
                hero = board.centre(cell_of(self.skirmish.fighters[intent.target]))
                canvas.dotted([points[-1], hero], IDLE, 4)
            if len(path) > 1:
                draw_ghost(canvas, board, enemy, path[-1])

    def _draw_plan(self, canvas: Canvas, board: Board, hero: Fighter, bold: bool) -> None:
        at = cell_of(hero)
        path: list[int] = []
        blows: dict[tuple[int, int], AttackAimed] = {}
        for event in (event for deed in self.deeds[hero.id] for event in deed.events):
            if type(event) is Walked:
                path += event.path[bool(path) :]
                at = path[-1]
            elif type(event) is AttackAimed and event.cell != at:
                blows[at, event.cell] = event
            elif type(event) is Shoved:
                canvas.arrow([board.centre(event.start), board.centre(event.end)], theme.GOLD, 2.5)
        if path:
            canvas.dotted([board.centre(cell) for cell in path], PLAN, 7 if bold else 5, 13)
            draw_ghost(canvas, board, hero, at)
        for (start, end), blow in blows.items():
            colour = self.skirmish.content.elements[blow.element].colour
            if blow.radius and bold:
                board.outline(canvas, board.ground.around(end, blow.radius), colour, 2.5)
            one, other = board.centre(start), board.centre(end)
            shaft = [
                _short_of(other, one, board.side * 0.25),
                _short_of(one, other, board.side * 0.3),
            ]
            canvas.arrow(shaft, PLAN if blow.element == "neutral" else colour, 4.5 if bold else 2)


def _short_of(start: Point, end: Point, margin: float) -> Point:
    x, y = Vector2(end).move_towards(start, margin)
    return x, y


def draw_ghost(canvas: Canvas, board: Board, fighter: Fighter, cell: int) -> None:
    ghost = puppet_for(fighter.sheet.creature, board.side)
    ghost.ghost = True
    ghost.draw(canvas, board.feet(cell))

"""Animates a Skirmish's events, and tracks where each fighter is drawn meanwhile."""

import math
from collections.abc import Callable
from itertools import pairwise

from koax.client.screens.skirmish.board import BoardView
from koax.client.screens.skirmish.ground import Ground
from koax.client.screens.skirmish.ground_animation import GroundAnimator
from koax.client.screens.skirmish.marks import Tile
from koax.client.screens.skirmish.picture import BoardPicture
from koax.client.screens.skirmish.preview_marks import Marks
from koax.client.ui.toolkit import Icon, Point, Scene, Tween, ease_out, lerp, theme
from koax.client.views.battle_view import BattleView
from koax.client.views.elements import drawn_as
from koax.client.views.event_feedback import Feedback
from koax.core.messages import Event
from koax.core.rules import events as shared
from koax.core.skirmish import events as skirmish_events
from koax.core.skirmish.actions import Search
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.messages import ActionPerformed
from koax.core.skirmish.skirmish import Skirmish
from koax.text.names import name_of
from koax.text.translation import _

STEP_SECONDS, WIND_UP, FLIGHT, ROLL_SECONDS = 0.075, 0.14, 0.16, 0.8
HORDE_STEP_SECONDS = 0.04
"""The whole horde steps into place as a round opens, so it hurries."""
SLIDE_SECONDS, BUMP, BUMP_SECONDS = 0.16, 0.3, 0.09
PACE = 0.45
"""A round has many hits, so each is given less time than in a Duel."""
BRISK = (shared.StatusGained, shared.Shielded)
"""These are shown faster, since they come for a whole horde at once."""


class EventAnimator:
    def __init__(
        self, scene: Scene, board: BoardView, view: BattleView, feedback: Feedback
    ) -> None:
        self._scene, self._board, self._view, self._feedback = scene, board, view, feedback
        self.feet: dict[int, Point] = {}
        self.queue: list[int] = []
        self.places: dict[int, Tween] = {}
        """Where in the queue each portrait is drawn, on its way to where it belongs."""
        self.guarding: set[int] = set()
        self._ground = GroundAnimator(scene, board, view, feedback)
        self._struck: tuple[int, ...] = ()
        self._queuing_a_turn = False
        self.acting: int | None = None
        self.round = 1
        self.rolls: dict[int, skirmish_events.ManaRolled] = {}
        self.rolling = 0.0
        """The seconds for which the mana dice will go on tumbling."""

    @property
    def ground(self) -> Ground:
        return self._ground.shown

    def picture(self) -> BoardPicture:
        marks = Marks([Tile("threat_hit", cell) for cell in self._struck], [], {})
        return BoardPicture(self._view, self.feet, self.ground, self.guarding, marks=marks)

    def sync(self, skirmish: Skirmish) -> None:
        living = [each for each in skirmish.fighters if each.alive]
        self.feet = {each.id: self._board.feet(cell_of(each)) for each in skirmish.fighters}
        self.guarding = {each.id for each in living if each.guarding}
        self._ground.shown = Ground.of(skirmish)
        self.acting, self.round, self._struck = None, skirmish.turn, ()
        self._line_up(list(skirmish.initiative))
        for fighter in living:
            if foes := skirmish.enemies_of(fighter):
                self._face(fighter.id, self.feet[min(foes, key=fighter.distance_squared).id])

    def update(self, seconds: float) -> None:
        self.rolling = max(0, self.rolling - seconds)
        for place in self.places.values():
            place.update(seconds)

    def animate(self, event: Event) -> None:
        timeline = self._scene.timeline
        if isinstance(event, skirmish_events.TurnStarted | skirmish_events.TurnEnded):
            self._queuing_a_turn = isinstance(event, skirmish_events.TurnStarted)
        if self._ground.animate(event):
            return
        match event:
            case skirmish_events.Walked(fighter, path):
                self._walk(fighter, [self._board.feet(cell) for cell in path])
            case skirmish_events.Shoved(fighter, start, end):
                ends = self._board.feet(start), self._board.feet(end)
                seconds = SLIDE_SECONDS * math.sqrt(math.dist(*ends) / self._board.side)
                timeline.call(lambda: self._feedback.sound("slide"))
                timeline.during(seconds, self._glide(fighter, *ends, ease_out))
            case skirmish_events.Collided():
                self._collide(event)
            case skirmish_events.Sank(fighter, cell):
                timeline.call(lambda: self._sink(event))
                x, y = self._board.feet(cell)
                timeline.during(0.3, self._glide(fighter, (x, y), (x, y + self._board.side / 4)))
            case skirmish_events.AttackAimed():
                self._feedback.queue_new_chain()
                timeline.call(lambda: self._wind_up(event)).wait(WIND_UP)
                timeline.call(lambda: self._launch(event)).wait(0.06 if event.melee else FLIGHT)
                timeline.call(lambda: self._strike_area(event))
            case (
                skirmish_events.ActionLapsed()
                | skirmish_events.GuardChanged(guarding=True)
                | skirmish_events.FightersPlaced()
                | skirmish_events.CellsStruck()
            ):
                timeline.call(lambda: self.show(event)).wait(0.2)
            case skirmish_events.CrateSearched() | skirmish_events.RoundStarted():
                timeline.call(lambda: self.show(event)).wait(0.5)
            case _:
                timeline.call(lambda: self.show(event))
                self._feedback.queue(event, PACE / 4 if isinstance(event, BRISK) else PACE)

    def show(self, event: Event) -> None:
        """Show one of the Skirmish's own events at once."""
        self._follow_turns(event)
        feedback, effects = self._feedback, self._scene.effects
        match event:
            case skirmish_events.RoundStarted(number):
                self.round = number
                words = _("Round {number}").format(number=number)
                effects.floating(words, self._board.rect.center, theme.GOLD, 54)
            case skirmish_events.FightersPlaced(fighters, cells):
                for fighter, cell in zip(fighters, cells, strict=True):
                    self.feet[fighter] = self._board.feet(cell)
                    effects.sparks(self._board.centre(cell), theme.GLOW, 16, 200, -200)
                self._ground.rise(cells)
                feedback.sound("warning")
            case skirmish_events.ManaRolled(fighter=fighter, mana=mana):
                if not self.rolling:
                    feedback.sound("dice")
                self.rolls[fighter], self.rolling = event, ROLL_SECONDS
                self._view[fighter].mana = mana
            case skirmish_events.GuardChanged(fighter, True):
                self.guarding.add(fighter)
                self._view[fighter].puppet.play("guard")
                feedback.sound("guard")
            case skirmish_events.GuardChanged(fighter) | shared.Stunned(fighter):
                self.guarding.discard(fighter)
            case skirmish_events.ActionLapsed(fighter) if not self._view[fighter].is_enemy:
                feedback.say(fighter, _("Lapses"), theme.MUTED)
            case shared.CardPlayed(fighter) if not self._view[fighter].is_enemy:
                feedback.sound("card")
            case ActionPerformed(fighter, Search(cell)):
                self._face(fighter, self._board.feet(cell))
            case skirmish_events.CrateSearched():
                self._open(event)

    def _follow_turns(self, event: Event) -> None:
        match event:
            case skirmish_events.InitiativeChanged(queue):
                self._line_up(list(queue))
            case skirmish_events.MovedToBack(fighter):
                self._line_up([*(each for each in self.queue if each != fighter), fighter])
            case skirmish_events.TurnStarted(fighter):
                self.acting = fighter
            case skirmish_events.CellsStruck(cells=cells):
                self._struck = cells
            case skirmish_events.TurnEnded():
                self.acting, self._struck = None, ()

    def _line_up(self, queue: list[int]) -> None:
        self.queue = queue
        self.places = {each: self.places.get(each) or Tween(len(queue), 0.35) for each in queue}
        for index, fighter in enumerate(queue):
            self.places[fighter].to(index)

    def _open(self, crate: skirmish_events.CrateSearched) -> None:
        self._ground.open_crate(crate.cell)
        self._scene.effects.sparks(self._board.centre(crate.cell), theme.GOLD, 20, 260)
        if crate.item:
            name = name_of(self._view.battle.content, crate.kind, crate.item)
            self._feedback.sound("coin")
            self._feedback.say(crate.fighter, [Icon("search"), " ", name], theme.GOLD, 40)
            finder = self._view[crate.fighter].name
            self._scene.app.toast(_("{hero} found: {item}").format(hero=finder, item=name))

    def _face(self, fighter: int, towards: Point) -> None:
        if across := towards[0] - self.feet[fighter][0]:
            self._view[fighter].puppet.facing = 1 if across > 0 else -1

    def _glide(
        self, fighter: int, start: Point, end: Point, easing: Callable[[float], float] = float
    ) -> Callable[[float], None]:
        def show(progress: float) -> None:
            self.feet[fighter] = lerp(start, end, easing(progress))

        return show

    def _walk(self, fighter: int, path: list[Point]) -> None:
        def set_off() -> None:
            self._face(fighter, path[-1])
            self._view[fighter].puppet.play("walk")
            self._feedback.sound("step")

        timeline = self._scene.timeline.call(set_off)
        seconds = STEP_SECONDS if self._queuing_a_turn else HORDE_STEP_SECONDS
        for start, end in pairwise(path):
            timeline.during(seconds, self._glide(fighter, start, end))
        timeline.call(lambda: self._view[fighter].puppet.play("idle"))

    def _collide(self, collision: skirmish_events.Collided) -> None:
        """The fighter lurches at the obstacle, and bounces back."""
        fighter, obstacle = collision.fighter, self._board.feet(collision.cell)
        rest: list[Point] = []

        def lurch(share: float) -> None:
            self.feet[fighter] = lerp(rest[0], obstacle, BUMP * share)

        def crash() -> None:
            edge = self._board.square_under(lerp(rest[0], obstacle, 0.5)).center
            self._scene.effects.burst("neutral_hit", edge, self._board.side * 1.5, 0.35)
            self._scene.effects.shake(7)
            self._feedback.sound("collision")

        timeline = self._scene.timeline.call(lambda: rest.append(self.feet[fighter]))
        timeline.during(BUMP_SECONDS, lurch).call(crash)
        timeline.during(BUMP_SECONDS, lambda progress: lurch(1 - progress))

    def _sink(self, sinking: skirmish_events.Sank) -> None:
        effects, at = self._scene.effects, self._board.centre(sinking.cell)
        effects.burst("water_hit", at, self._board.side * 2, 0.6)
        effects.sparks(at, theme.ELEMENT_COLORS["water"], 26, 380)
        self._feedback.say(sinking.fighter, _("Drowned!"), theme.GOLD, 44)
        self._feedback.sound("sink")

    def _wind_up(self, attack: skirmish_events.AttackAimed) -> None:
        self._face(attack.fighter, self._board.feet(attack.cell))
        self._view[attack.fighter].puppet.play(
            "cheer" if attack.target == attack.fighter else "attack"
        )

    def _launch(self, attack: skirmish_events.AttackAimed) -> None:
        effects, at, side = self._scene.effects, self._board.centre(attack.cell), self._board.side
        element = drawn_as(attack.element)
        if attack.melee:
            effects.burst("slash", at, side * 1.3, 0.3)
        elif attack.target != attack.fighter:
            effects.missile(
                element, self._feedback.chest(attack.fighter), at, FLIGHT, side, side / 3
            )
        self._feedback.sound(element)

    def _strike_area(self, attack: skirmish_events.AttackAimed) -> None:
        if attack.radius:
            battle = self._view.battle
            assert isinstance(battle, Skirmish)
            colour, board = battle.content.elements[attack.element].colour, battle.board
            for cell in sorted(board.around(attack.cell, attack.radius) & board.floor):
                self._scene.effects.sparks(self._board.centre(cell), colour, 4, 160)
            self._scene.effects.shake(4)

"""Animates a Skirmish's events, and tracks where each fighter is drawn meanwhile."""

from collections.abc import Callable
from itertools import pairwise

from koax.client.screens.skirmish.board import BoardView
from koax.client.ui.toolkit import Icon, Point, Scene, Tween, ease_out, lerp, theme
from koax.client.views.battle_view import BattleView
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
        self.searched: frozenset[int] = frozenset()
        self.acting: int | None = None
        self.round = 1
        self.rolls: dict[int, skirmish_events.ManaRolled] = {}
        self.rolling = 0.0
        """The seconds for which the mana dice will go on tumbling."""

    def sync(self, skirmish: Skirmish) -> None:
        living = [each for each in skirmish.fighters if each.alive]
        self.feet = {each.id: self._board.feet(cell_of(each)) for each in skirmish.fighters}
        self.guarding = {each.id for each in living if each.guarding}
        self.searched, self.acting, self.round = frozenset(skirmish.searched), None, skirmish.turn
        self._line_up(list(skirmish.initiative))
        for fighter in living:
            foe = min(skirmish.enemies_of(fighter), key=fighter.distance_squared)
            self._face(fighter.id, self.feet[foe.id])

    def update(self, seconds: float) -> None:
        self.rolling = max(0, self.rolling - seconds)
        for place in self.places.values():
            place.update(seconds)

    def animate(self, event: Event) -> None:
        timeline = self._scene.timeline
        match event:
            case skirmish_events.Walked(fighter, path):
                self._walk(fighter, [self._board.feet(cell) for cell in path])
            case skirmish_events.Shoved(fighter, start, end):
                ends = self._board.feet(start), self._board.feet(end)
                timeline.during(0.2, self._glide(fighter, *ends, ease_out))
            case skirmish_events.AttackAimed():
                self._feedback.queue_new_chain()
                timeline.call(lambda: self._wind_up(event)).wait(WIND_UP)
                timeline.call(lambda: self._launch(event)).wait(0.06 if event.melee else FLIGHT)
                timeline.call(lambda: self._strike_area(event))
            case (
                skirmish_events.ActionLapsed()
                | skirmish_events.GuardChanged(guarding=True)
                | skirmish_events.FightersPlaced()
            ):
                timeline.call(lambda: self.show(event)).wait(0.2)
            case skirmish_events.CrateSearched() | skirmish_events.RoundStarted():
                timeline.call(lambda: self.show(event)).wait(0.5)
            case _:
                timeline.call(lambda: self.show(event))
                self._feedback.queue(event, PACE / 4 if isinstance(event, BRISK) else PACE)

    def show(self, event: Event) -> None:
        """Show one of the Skirmish's own events at once."""
        self._follow_queue(event)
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

    def _follow_queue(self, event: Event) -> None:
        match event:
            case skirmish_events.InitiativeChanged(queue):
                self._line_up(list(queue))
            case skirmish_events.MovedToBack(fighter):
                self._line_up([*(each for each in self.queue if each != fighter), fighter])
            case skirmish_events.TurnStarted(fighter):
                self.acting = fighter
            case skirmish_events.TurnEnded():
                self.acting = None

    def _line_up(self, queue: list[int]) -> None:
        self.queue = queue
        self.places = {each: self.places.get(each) or Tween(len(queue), 0.35) for each in queue}
        for index, fighter in enumerate(queue):
            self.places[fighter].to(index)

    def _open(self, crate: skirmish_events.CrateSearched) -> None:
        self.searched |= {crate.cell}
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
        for start, end in pairwise(path):
            timeline.during(STEP_SECONDS, self._glide(fighter, start, end))
        timeline.call(lambda: self._view[fighter].puppet.play("idle"))

    def _wind_up(self, attack: skirmish_events.AttackAimed) -> None:
        self._face(attack.fighter, self._board.feet(attack.cell))
        self._view[attack.fighter].puppet.play(
            "cheer" if attack.target == attack.fighter else "attack"
        )

    def _launch(self, attack: skirmish_events.AttackAimed) -> None:
        effects, at, side = self._scene.effects, self._board.centre(attack.cell), self._board.side
        element = attack.element if attack.element in theme.ELEMENT_COLORS else "neutral"
        if attack.melee:
            effects.burst("slash", at, side * 1.3, 0.3)
        elif attack.target != attack.fighter:
            effects.missile(
                element, self._feedback.chest(attack.fighter), at, FLIGHT, side, side / 3
            )
        self._feedback.sound(element)

    def _strike_area(self, attack: skirmish_events.AttackAimed) -> None:
        if attack.radius:
            ground, colour = (
                self._board.board,
                self._view.battle.content.elements[attack.element].colour,
            )
            for cell in sorted(ground.around(attack.cell, attack.radius) & ground.floor):
                self._scene.effects.sparks(self._board.centre(cell), colour, 4, 160)
            self._scene.effects.shake(4)

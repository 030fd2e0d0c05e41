"""Client-side prediction and rollback.

A client holds a confirmed state, which takes only the server's commands, and a predicted state,
which runs ahead with the player's own input queue. Whenever the server confirms or refuses
something, the predicted state is rolled back to the confirmed one and the queue is applied again.
"""

from collections.abc import Callable
from contextlib import suppress

from koax.core.game import Game
from koax.core.hunt.messages import Tick
from koax.core.messages import Command, Event, Rejected
from koax.core.party.battle import PartyBattle
from koax.net.protocol import Act, Advance
from koax.net.shown_events import ShownEvents
from koax.net.waiting import decision_id, running_hunt

TICK = Tick()

ConfirmedCallback = Callable[[list[Event], PartyBattle | None], object]
"""Called with the events of each confirmed command, and the fight in which it was given."""


class Desync(Exception):
    """The confirmed state differs from the server's. Only a snapshot can repair it."""


class Prediction:
    """The confirmed and the predicted game. Both stay the same objects throughout.

    Prediction stops at the end of the current decision (see `decision_id`), so the end of a turn, a
    phase or a fight is shown only once the server has confirmed it.
    """

    def __init__(self, game: Game) -> None:
        self.confirmed, self.predicted = game, game.copy()
        self.decision = decision_id(game)
        self.input_queue: list[Act] = []
        """This seat's commands that the server has not answered."""
        self.awaits_confirmation = False
        """Whether a queued command ends the decision, and so could not be predicted."""
        self.in_sync = True
        """False from a desync until the next snapshot. Meanwhile nothing is predicted."""
        self.ended_battle: PartyBattle | None = None
        """The last fight that finished, in its final state."""
        self.on_confirmed: ConfirmedCallback | None = None
        self._shown_events = ShownEvents()
        self._events_to_show: list[Event] = []
        self._needs_rollback = False

    def take_events(self) -> list[Event]:
        """The events to show. Each comes once, whether it was predicted or confirmed first."""
        events, self._events_to_show = self._events_to_show, []
        return events

    # From this player

    def act(self, serial: int, command: Command) -> Act:
        """Predict a command and return the message to send, or raise `Rejected`."""
        act = Act(serial, self.decision, self.predicted.tick, command)
        self.awaits_confirmation |= not self._predict(command)
        self.input_queue.append(act)
        return act

    # From the server

    def confirm(self, advance: Advance, serial: int) -> None:
        """Apply confirmed commands. `serial` is this seat's last among them. Raises `Desync`."""
        game, steps, self.in_sync = self.confirmed, [], False
        try:
            for command in advance.commands:
                battle = game.battle
                steps.append((game.apply(command), battle))
        except Rejected as refused:
            raise Desync from refused
        if game.checksum() != advance.checksum:
            raise Desync
        self.in_sync = True
        for events, battle in steps:
            self._events_to_show += self._shown_events.confirm(events)
            if battle and battle.won is not None:
                self.ended_battle = battle
            if events and self.on_confirmed:
                self.on_confirmed(events, battle)
        self._drop_confirmed_inputs(serial)

    def refuse(self, serial: int) -> None:
        self.input_queue = [act for act in self.input_queue if act.serial != serial]
        self._needs_rollback = True

    def recover(self, game: Game, serial: int) -> None:
        self.confirmed.state, self.confirmed.events = game.state, game.events
        self._shown_events, self._events_to_show, self.in_sync = ShownEvents(), [], True
        self._drop_confirmed_inputs(serial)
        self.predicted.state = game.state.copy()

    def _drop_confirmed_inputs(self, serial: int) -> None:
        if (decision := decision_id(self.confirmed)) != self.decision:
            self.decision, self._shown_events = decision, ShownEvents()
        self.input_queue = [
            act for act in self.input_queue if act.serial > serial and act.decision == decision
        ]
        self._needs_rollback = True

    # Time

    def predict_to(self, tick: int) -> bool:
        """Roll back if needed, and in a Hunt simulate up to `tick`. True if it rolled back."""
        if not self.in_sync:
            return False
        rolled_back, self._needs_rollback = self._needs_rollback, False
        if rolled_back:
            self.predicted.state, self.predicted.events = (
                self.confirmed.state.copy(),
                self.confirmed.events,
            )
            self._shown_events.roll_back(self.confirmed.tick)
            self.awaits_confirmation = False
            for act in self.input_queue:
                self._run_to(act.tick)
                with suppress(Rejected):  # The server will say so too.
                    self.awaits_confirmation |= not self._predict(act.command)
        self._run_to(tick)
        return rolled_back

    def _run_to(self, tick: int) -> None:
        hunt = running_hunt(self.predicted)
        if hunt is None or hunt.paused or hunt.tick >= tick:
            return
        trial, steps = self.predicted.copy(), []
        for reached in range(hunt.tick + 1, tick + 1):
            steps.append((events := trial.apply(TICK), reached))
            if events and decision_id(trial) != self.decision:
                self._run_to(reached - 1)
                return
        self.predicted.state = trial.state
        for events, reached in steps:
            self._events_to_show += self._shown_events.predict(events, reached)

    def _predict(self, command: Command) -> bool:
        trial = self.predicted.copy()
        trial.apply(command)
        if decision_id(trial) != self.decision:
            return False
        # Applied again in place, since a scene may be holding the fight that it acts on.
        if events := self.predicted.apply(command):
            self._events_to_show += self._shown_events.predict(events, self.predicted.tick)
        return True

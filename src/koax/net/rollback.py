"""Two games on a client: the one that the server has confirmed, and a guess that runs ahead."""

from collections.abc import Callable
from contextlib import suppress

from koax.core.game import Game
from koax.core.hunt.messages import Tick
from koax.core.messages import Command, Event, Rejected
from koax.core.party.battle import PartyBattle
from koax.net.protocol import Act, Advance
from koax.net.shown_events import ShownEvents
from koax.net.waiting import moment_of, running_hunt

TICK = Tick()

Follower = Callable[[list[Event], PartyBattle | None], object]
"""Told the events of each confirmed command, and the fight in which it was given."""


class Diverged(Exception):
    """The confirmed game is not the server's, and only a snapshot can mend it."""


class Prediction:
    """The guess never leaves the confirmed moment: the end of a turn, a phase or a fight is
    shown only once the server has said so. Both games stay the same objects throughout.
    """

    def __init__(self, game: Game) -> None:
        self.confirmed, self.shown = game, game.copy()
        self.moment = moment_of(game)
        self.pending: list[Act] = []
        """This seat's commands that the server has not answered."""
        self.undecided = False
        """Whether one of those would end the moment."""
        self.sound = True
        """False from a divergence until a snapshot. Meanwhile the guess stands still."""
        self.ended_battle: PartyBattle | None = None
        """The last fight to have finished, as it did."""
        self.follower: Follower | None = None
        self._echoes = ShownEvents()
        self._untold: list[Event] = []
        self._outdated = False

    def take_events(self) -> list[Event]:
        """What to show. Each comes once, whether it was predicted or confirmed first."""
        events, self._untold = self._untold, []
        return events

    # From this player

    def act(self, serial: int, command: Command) -> Act:
        """Show a command at once and return what to send, or raise `Rejected`."""
        act = Act(serial, self.moment, self.shown.tick, command)
        self.undecided |= not self._guess(command)
        self.pending.append(act)
        return act

    # From the server

    def confirm(self, advance: Advance, serial: int) -> None:
        """`serial` is this seat's last that the server has applied. Raises `Diverged`."""
        game, steps, self.sound = self.confirmed, [], False
        try:
            for command in advance.commands:
                battle = game.battle
                steps.append((game.apply(command), battle))
        except Rejected as refused:
            raise Diverged from refused
        if game.checksum() != advance.checksum:
            raise Diverged
        self.sound = True
        for events, battle in steps:
            self._untold += self._echoes.confirm(events)
            if battle and battle.won is not None:
                self.ended_battle = battle
            if events and self.follower:
                self.follower(events, battle)
        self._settle(serial)

    def refuse(self, serial: int) -> None:
        self.pending = [act for act in self.pending if act.serial != serial]
        self._outdated = True

    def recover(self, game: Game, serial: int) -> None:
        self.confirmed.state, self.confirmed.events = game.state, game.events
        self._echoes, self._untold, self.sound = ShownEvents(), [], True
        self._settle(serial)
        self.shown.state = game.state.copy()

    def _settle(self, serial: int) -> None:
        if (moment := moment_of(self.confirmed)) != self.moment:
            self.moment, self._echoes = moment, ShownEvents()
        self.pending = [act for act in self.pending if act.serial > serial and act.moment == moment]
        self._outdated = True

    # Time

    def project(self, tick: int) -> bool:
        """Bring the guess up to date, and in a Hunt on to `tick`. True if it was rolled back."""
        if not self.sound:
            return False
        rolled_back, self._outdated = self._outdated, False
        if rolled_back:
            self.shown.state, self.shown.events = self.confirmed.state.copy(), self.confirmed.events
            self._echoes.roll_back(self.confirmed.tick)
            self.undecided = False
            for act in self.pending:
                self._run_to(act.tick)
                with suppress(Rejected):  # The server will say so too.
                    self.undecided |= not self._guess(act.command)
        self._run_to(tick)
        return rolled_back

    def _run_to(self, tick: int) -> None:
        hunt = running_hunt(self.shown)
        if hunt is None or hunt.paused or hunt.tick >= tick:
            return
        trial, steps = self.shown.copy(), []
        for reached in range(hunt.tick + 1, tick + 1):
            steps.append((events := trial.apply(TICK), reached))
            if events and moment_of(trial) != self.moment:
                self._run_to(reached - 1)
                return
        self.shown.state = trial.state
        for events, reached in steps:
            self._untold += self._echoes.predict(events, reached)

    def _guess(self, command: Command) -> bool:
        trial = self.shown.copy()
        trial.apply(command)
        if moment_of(trial) != self.moment:
            return False
        # Applied again in place, since a scene may be holding the fight that it acts on.
        if events := self.shown.apply(command):
            self._untold += self._echoes.predict(events, self.shown.tick)
        return True

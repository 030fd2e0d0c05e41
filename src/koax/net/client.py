"""One player's side of a room: greeting, coming back, and keeping the prediction fed."""

import time
from collections import deque
from collections.abc import Callable

from koax.core.journey.content import Content
from koax.core.messages import Command, Rejected
from koax.net import protocol as wire
from koax.net.connection import Line
from koax.net.pacing import Pacer
from koax.net.protocol import NetReason
from koax.net.rollback import Diverged, Prediction
from koax.net.waiting import running_hunt
from koax.snapshot import SaveError, restore

PING_EVERY = 0.5
REDIAL_AFTER = (0.25, 0.5, 1, 2, 4)
"""Seconds before each try, the last of them for as long as it takes."""
PASSING = (
    NetReason.TOO_FAST,
    NetReason.TOO_MANY_TRIES,
    NetReason.TOO_MANY_CONNECTIONS,
    NetReason.SERVER_FULL,
)
"""Refusals that end a connection, and that a seated player can wait out."""


class Client:
    """Call `update` once a frame. Nothing here waits."""

    def __init__(
        self,
        content: Content,
        dial: Callable[[], Line],
        greeting: wire.Greeting,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._content, self._dial, self._greeting, self._clock = content, dial, greeting, clock
        self.room = self.token = ""
        self.seat: int | None = None
        self.roster: wire.Roster | None = None
        self.prediction: Prediction | None = None
        self.pacer = Pacer()
        self.connected = False
        self.turned_away: str | None = None
        """The reason, if the server has refused this client for good."""
        self.missing_mods: tuple[str, ...] = ()
        """Those that the room needs, if that is the reason."""
        self.game_changed = False
        """Whether the server had to fit the game to new rules or content."""
        self.failure: str | None = None
        """The cause, if the server could not be reached in the first place."""
        self.backlog: deque[wire.Advance | wire.Refused] = deque()
        """What the server has said of the game, and the prediction has not been told."""
        self.snapshots = self.divergences = 0
        self._refusals: list[str] = []
        self._serial = self._redials = 0
        self._in_step = False
        self._ping_at = self._redial_at = 0.0
        self._line: Line | None = None
        self._call()

    @property
    def ended(self) -> bool:
        return self.turned_away is not None or self.failure is not None

    def take_refusals(self) -> list[str]:
        refusals, self._refusals = self._refusals, []
        return refusals

    def send(self, request: wire.Request) -> None:
        if self._line:
            self._line.send(wire.encode(request))

    def act(self, command: Command) -> bool:
        """Predict a command and send it, or raise `Rejected`. False if it is not the time to."""
        prediction = self.prediction
        if prediction is None or not (self.connected and self._in_step):
            return False
        if prediction.undecided and not running_hunt(prediction.shown):
            return False  # A double press never makes two decisions.
        self.send(prediction.act(self._serial + 1, command))
        self._serial += 1
        return True

    def close(self) -> None:
        if self._line:
            self._line.close()
        self._line, self.connected, self._redial_at = None, False, float("inf")

    def update(self, *, one_moment: bool = False, hold: bool = False) -> bool:
        """True if the game on show was rolled back.

        A window that animates asks for `one_moment` at a time, and may `hold` even that back.
        """
        self._listen(self._clock())
        if (prediction := self.prediction) is None:
            return False
        moment = prediction.moment
        while self.backlog and not hold and not (one_moment and prediction.moment != moment):
            self._follow(prediction, self.backlog.popleft())
        hunt, tick = running_hunt(prediction.confirmed), prediction.confirmed.tick
        if hunt is None or hunt.paused or self.seat is None or prediction.moment != moment:
            self.pacer.stop(tick)
        return prediction.project(self.pacer.tick(tick, self._clock()))

    def _call(self) -> None:
        self._line = self._dial()
        self.send(self._greeting)

    def _listen(self, now: float) -> None:
        if (line := self._line) is None:
            if now >= self._redial_at:
                self._call()
            return
        failure = line.failure  # Read first, so that nothing can arrive between the two.
        try:
            for data in line.receive():
                self._hear(wire.read_reply(data), now)
        except (Rejected, SaveError):
            self.turned_away = NetReason.OTHER_VERSION
        if self.ended or failure is not None:
            self._hang_up(failure, now)
        elif self.connected and now >= self._ping_at:
            self._ping_at = now + PING_EVERY
            self.send(wire.Ping(now))

    def _hang_up(self, failure: str | None, now: float) -> None:
        self.close()
        self._in_step = False
        if not self.room and not self.ended:
            self.failure = failure
        if not self.ended:
            self._redial_at = now + REDIAL_AFTER[min(self._redials, len(REDIAL_AFTER) - 1)]
            self._redials += 1

    def _hear(self, reply: wire.Reply, now: float) -> None:
        match reply:
            case wire.Welcome():
                self._take_place(reply)
            case wire.Roster():
                self.roster = reply
            case wire.Ping(sent):
                self.pacer.note_trip(now - sent)
            case wire.Snapshot():
                self._recover(reply)
            case wire.Refused(reason, final=True):
                self.turned_away = None if self.room and reason in PASSING else reason
                self.missing_mods = reply.mods
            case wire.Refused(reason, serial=None):
                self._refusals.append(reason)
            case _:
                self.backlog.append(reply)

    def _take_place(self, fire_enter_triggers: wire.Welcome) -> None:
        self.room, self.seat, self.token = (
            fire_enter_triggers.room,
            fire_enter_triggers.seat,
            fire_enter_triggers.token or self.token,
        )
        self._serial = max(self._serial, fire_enter_triggers.serial)
        self.connected, self._redials = True, 0
        self.game_changed |= fire_enter_triggers.changed
        if self.token:
            self._greeting = wire.Return(self._greeting.build, self.room, self.token)
        if self.prediction:
            self.prediction.pending.clear()  # The snapshot that follows has whatever arrived.

    def _recover(self, snapshot: wire.Snapshot) -> None:
        game = restore(bytes(snapshot.game), self._content)
        if prediction := self.prediction:
            # What was confirmed before the gap still counts, though it is too late to show it.
            while self.backlog:
                self._follow(prediction, self.backlog.popleft())
            prediction.recover(game, self._own(snapshot.serials))
        else:
            self.prediction = Prediction(game)
            self.backlog.clear()
        self.pacer.stop(game.tick)
        self._in_step = True
        self.snapshots += 1

    def _follow(self, prediction: Prediction, reply: wire.Advance | wire.Refused) -> None:
        if isinstance(reply, wire.Refused):
            prediction.refuse(reply.serial or 0)
            self._refusals.append(reply.reason)
        elif prediction.sound:
            try:
                prediction.confirm(reply, self._own(reply.serials))
            except Diverged:
                self._in_step = False
                self.divergences += 1
                self.send(wire.Resync())

    def _own(self, serials: tuple[int, ...]) -> int:
        return 0 if self.seat is None else serials[self.seat]

"""The online client: joins a room, reconnects, and passes the server's messages to rollback."""

import time
from collections import deque
from collections.abc import Callable
from typing import Protocol

from koax.core.journey.charon import LEAVING_SEAT
from koax.core.journey.content import Content
from koax.core.messages import Command, Rejected
from koax.net import protocol as wire
from koax.net.pacing import Pacer
from koax.net.protocol import NetReason
from koax.net.rollback import Desync, Prediction
from koax.net.waiting import leaves_charon, running_hunt
from koax.snapshot import SaveError, restore

PING_EVERY = 0.5
MOST_UNANSWERED_PINGS = 20
"""A browser's WebSocket can stay open for minutes after its network has gone."""
RECONNECT_DELAYS = (0.25, 0.5, 1, 2, 4)
"""Seconds before each attempt. The last delay repeats."""
TEMPORARY_REFUSALS = (
    NetReason.TOO_FAST,
    NetReason.TOO_MANY_TRIES,
    NetReason.TOO_MANY_CONNECTIONS,
    NetReason.SERVER_FULL,
)
"""Refusals that close the connection, after which a seated player tries again."""


class Transport(Protocol):
    @property
    def failure(self) -> str | None:
        """Why it has ended, if it has. Whatever came before that can still be received."""

    def send(self, data: bytes) -> None: ...

    def receive(self) -> list[bytes]: ...

    def close(self) -> None: ...


class Client:
    """Call `update` once a frame. No method blocks."""

    def __init__(
        self,
        content: Content,
        dial: Callable[[], Transport],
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
        """The mods that the room needs, if that is why it refused."""
        self.game_changed = False
        """Whether the server had to fit the game to new rules or content."""
        self.failure: str | None = None
        """The cause, if the server could not be reached in the first place."""
        self.backlog: deque[wire.Advance | wire.Refused] = deque()
        """Messages about the game that have not been passed to the prediction yet."""
        self.snapshots = self.desyncs = 0
        self._refusals: list[str] = []
        self._serial = self._reconnects = self._unanswered_pings = 0
        self._in_sync = False
        self._ping_at = self._reconnect_at = 0.0
        self._transport: Transport | None = None
        self._connect()

    @property
    def ended(self) -> bool:
        return self.turned_away is not None or self.failure is not None

    def take_refusals(self) -> list[str]:
        refusals, self._refusals = self._refusals, []
        return refusals

    def send(self, request: wire.Request) -> None:
        if self._transport:
            self._transport.send(wire.encode(request))

    def act(self, command: Command) -> bool:
        """Predict a command and send it, or raise `Rejected`. False if none can be sent now."""
        prediction = self.prediction
        if prediction is None or not (self.connected and self._in_sync):
            return False
        if self.seat not in (None, LEAVING_SEAT) and leaves_charon(prediction.predicted, command):
            self.send(wire.Agree(prediction.decision))
            return True
        if prediction.awaits_confirmation and not running_hunt(prediction.predicted):
            return False  # A double press never makes two decisions.
        self.send(prediction.act(self._serial + 1, command))
        self._serial += 1
        return True

    def close(self) -> None:
        if self._transport:
            self._transport.close()
        self._transport, self.connected, self._reconnect_at = None, False, float("inf")

    def update(self, *, one_decision: bool = False, hold: bool = False) -> bool:
        """Handle what has arrived, and return whether the predicted state was rolled back.

        A window that is animating asks for `one_decision` at a time, or for none with `hold`.
        """
        self._receive(self._clock())
        if (prediction := self.prediction) is None:
            return False
        decision = prediction.decision
        while self.backlog and not hold and not (one_decision and prediction.decision != decision):
            self._apply_reply(prediction, self.backlog.popleft())
        hunt, tick = running_hunt(prediction.confirmed), prediction.confirmed.tick
        if hunt is None or hunt.paused or self.seat is None or prediction.decision != decision:
            self.pacer.stop(tick)
        return prediction.predict_to(self.pacer.tick(tick, self._clock()))

    def _connect(self) -> None:
        self._transport = self._dial()
        self.send(self._greeting)

    def _receive(self, now: float) -> None:
        if (transport := self._transport) is None:
            if now >= self._reconnect_at:
                self._connect()
            return
        failure = transport.failure  # Read first, so that nothing can arrive between the two.
        try:
            for data in transport.receive():
                self._unanswered_pings = 0
                self._handle_reply(wire.read_reply(data), now)
        except (Rejected, SaveError):
            self.turned_away = NetReason.OTHER_VERSION
        if self.connected and self._unanswered_pings > MOST_UNANSWERED_PINGS:
            failure = failure or "the server has stopped answering"
        if self.ended or failure is not None:
            self._disconnect(failure, now)
        elif self.connected and now >= self._ping_at:
            self._ping_at = now + PING_EVERY
            self._unanswered_pings += 1
            self.send(wire.Ping(now))

    def _disconnect(self, failure: str | None, now: float) -> None:
        self.close()
        self._in_sync = False
        if not self.room and not self.ended:
            self.failure = failure
        if not self.ended:
            self._reconnect_at = (
                now + RECONNECT_DELAYS[min(self._reconnects, len(RECONNECT_DELAYS) - 1)]
            )
            self._reconnects += 1

    def _handle_reply(self, reply: wire.Reply, now: float) -> None:
        match reply:
            case wire.Welcome():
                self._handle_welcome(reply)
            case wire.Roster():
                self.roster = reply
            case wire.Ping(sent):
                self.pacer.add_round_trip(now - sent)
            case wire.Snapshot() | wire.Advance() if not 0 <= (self.seat or 0) < len(reply.serials):
                raise Rejected(NetReason.BAD_MESSAGE)
            case wire.Snapshot():
                self._recover(reply)
            case wire.Refused(reason, final=True):
                self.turned_away = None if self.room and reason in TEMPORARY_REFUSALS else reason
                self.missing_mods = reply.mods
            case wire.Refused(reason, serial=None):
                self._refusals.append(reason)
            case _:
                self.backlog.append(reply)

    def _handle_welcome(self, welcome: wire.Welcome) -> None:
        self.room, self.seat, self.token = welcome.room, welcome.seat, welcome.token or self.token
        self._serial = max(self._serial, welcome.serial)
        self.connected, self._reconnects = True, 0
        self.game_changed |= welcome.changed
        if self.token:
            self._greeting = wire.Return(self._greeting.build, self.room, self.token)
        if self.prediction:
            self.prediction.input_queue.clear()  # The snapshot that follows has whatever arrived.

    def _recover(self, snapshot: wire.Snapshot) -> None:
        game = restore(bytes(snapshot.game), self._content)
        if prediction := self.prediction:
            # Commands confirmed before the gap still reach the profile, but are not shown.
            while self.backlog:
                self._apply_reply(prediction, self.backlog.popleft())
            prediction.recover(game, self._own_serial(snapshot.serials))
        else:
            self.prediction = Prediction(game)
            self.backlog.clear()
        self.pacer.stop(game.tick)
        self._in_sync = True
        self.snapshots += 1

    def _apply_reply(self, prediction: Prediction, reply: wire.Advance | wire.Refused) -> None:
        if isinstance(reply, wire.Refused):
            prediction.refuse(reply.serial or 0)
            self._refusals.append(reply.reason)
        elif prediction.in_sync:
            try:
                prediction.confirm(reply, self._own_serial(reply.serials))
            except Desync:
                self._in_sync = False
                self.desyncs += 1
                self.send(wire.Resync())

    def _own_serial(self, serials: tuple[int, ...]) -> int:
        return 0 if self.seat is None else serials[self.seat]

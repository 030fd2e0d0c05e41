"""A game that several seats share: who may give which command, and who is waited for."""

from datetime import datetime

from msgspec.structs import replace

from koax.bots.hunt import BEAT
from koax.core.dice import Dice, derive
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Tick
from koax.core.journey.commands import Inherit, KeepSkill, Leave, Restart
from koax.core.messages import Command, Reason, Rejected
from koax.core.rules.commands import Pause, Resume
from koax.core.rules.units import TICKS_PER_SECOND
from koax.net import stand_in_bot
from koax.net.limits import MOST_TICKS_AHEAD, Limits
from koax.net.protocol import Act, Agree, AskPause, AtTable, NetReason, Refused
from koax.net.seats import Seat
from koax.net.waiting import HOST, at_charon, deciding_seats, moment_of, running_hunt
from koax.storage.recorder import Recorder

TICK_SECONDS = 1 / TICKS_PER_SECOND
LONGEST_CATCH_UP = 0.5
"""A server that falls further behind than this lets the time go."""
GLANCE = 0.25
"""How often a table that is not in a Hunt looks at its clocks."""


class Table:
    def __init__(self, recorder: Recorder, seats: list[Seat], limits: Limits, now: float) -> None:
        self.recorder, self.game = recorder, recorder.game
        self._seats, self._limits = seats, limits
        self._dice = Dice(derive(self.game.setup.seed, "stand-in"))
        self.confirmed: list[Command] = []
        """What has been applied since the room last took them."""
        self._moment = ""
        self.ticking = False
        self.wake(now)

    def wake(self, now: float) -> None:
        """Start every clock afresh. While a room is empty, none runs."""
        self.due = self._began = self._bot_at = now
        self.ticking = False
        for seat in self._seats:
            seat.seen_at, seat.awaited_since, seat.agrees = now, None, False
        self._review(now)

    # What the players ask

    def handle(self, index: int, request: AtTable, now: float) -> None:
        seat = self._seats[index]
        seat.seen_at, seat.stood_in_for = now, False
        match request:
            case Act():
                self._act(index, request, now)
            case AskPause(asking):
                seat.asks_pause = asking
                self.count_pause_votes(now)
            case Agree(moment) if moment == self._moment:
                seat.agrees = True
                self._review(now)

    def count_pause_votes(self, now: float) -> None:
        battle = self.game.battle
        votes = [seat.asks_pause for seat in self._seats if seat.peer]
        if battle and battle.won is None and votes and all(votes) != battle.paused:
            self._apply(Resume() if battle.paused else Pause(), now)
            self._began = now
            for seat in self._seats:
                seat.seen_at = now

    def _act(self, index: int, act: Act, now: float) -> None:
        seat, command = self._seats[index], act.command
        if act.serial <= seat.heard_serial:
            raise Rejected(NetReason.REPEATED)
        seat.heard_serial = act.serial
        if command.seat != index:
            raise Rejected(Reason.WRONG_SEAT)
        if isinstance(command, Tick | Pause | Resume | Inherit):
            raise Rejected(NetReason.SERVER_ONLY)
        if act.moment != self._moment or act.tick < self.game.tick - MOST_TICKS_AHEAD:
            raise Rejected(NetReason.STALE)
        if act.tick > self.game.tick + MOST_TICKS_AHEAD:
            raise Rejected(NetReason.TOO_FAR_AHEAD)
        hunt = running_hunt(self.game)
        if hunt and not hunt.paused:
            if len(seat.queue) >= self._limits.message_burst:
                raise Rejected(NetReason.TOO_FAST)
            seat.queue.append(act)
            return
        if isinstance(command, Leave) and at_charon(self.game) and self._awaited() != {HOST}:
            raise Rejected(NetReason.OTHERS_NOT_DONE)
        self._apply(command, now)
        seat.serial = act.serial

    # What time brings

    def pulse(self, now: float) -> None:
        """Call this once `due` has come."""
        self.count_pause_votes(now)
        battle, hunt = self.game.battle, running_hunt(self.game)
        if hunt and self.ticking and not hunt.paused:
            self.due = max(self.due, now - LONGEST_CATCH_UP) + TICK_SECONDS
            self._tick(hunt, now)
            return
        self.due = now + GLANCE
        if hunt and not hunt.paused:
            self._gather(now)
        elif not (battle and battle.paused):
            self._stand_in(now)

    def _gather(self, now: float) -> None:
        self._review(now)
        if not self._awaited() or now >= self._began + self._limits.gathering:
            self.ticking, self.due = True, now + self._limits.lead_in
            for seat in self._seats:
                seat.seen_at, seat.awaited_since = now, None

    def _tick(self, hunt: Hunt, now: float) -> None:
        """One tick's commands in seat order, and then the tick."""
        limits, moment = self._limits, self._moment
        for index, seat in enumerate(self._seats):
            while seat.queue and seat.queue[0].tick <= hunt.tick:
                self._apply_queued(seat, now)
            if hunt.tick % BEAT == 0 and self._moment == moment and hunt.team_of(index):
                patience = limits.idle_in_hunt if seat.peer else limits.away_in_hunt
                seat.stood_in_for |= now - seat.seen_at >= patience
                while seat.stood_in_for and self._moment == moment and self._play_bot(index, now):
                    pass
        if self._moment == moment:
            self._apply(Tick(), now)

    def _apply_queued(self, seat: Seat, now: float) -> None:
        act = seat.queue.popleft()
        try:
            self._apply(act.command, now)
            seat.serial = act.serial
        except Rejected as refused:
            seat.tell(Refused(refused.reason, act.serial))

    def _stand_in(self, now: float) -> None:
        """A bot plays only for the sake of somebody who is there, and waiting."""
        late = [index for index, seat in enumerate(self._seats) if self._is_late(seat, now)]
        present = (index for index, seat in enumerate(self._seats) if seat.peer)
        waiting = [each for each in present if each not in late]
        if now < self._bot_at or all(self._seats[each].stood_in_for for each in waiting):
            return
        moment = self._moment
        for index in late:
            if self._moment == moment:
                self._seats[index].stood_in_for = True
                self._bot_at = now + self._limits.bot_pace
                if not self._play_bot(index, now):
                    self._seats[index].agrees = True
                    self._review(now)

    def _is_late(self, seat: Seat, now: float) -> bool:
        limits, since = self._limits, seat.awaited_since
        if since is None:
            return False
        since = max(since, self._began)
        if seat.stood_in_for or now - since >= limits.longest_decision:
            return True
        if seat.peer is None:
            return now - seat.seen_at >= limits.away
        return now - max(since, seat.seen_at) >= limits.idle

    def _play_bot(self, index: int, now: float) -> bool:
        command = stand_in_bot.command_for(self.game, index, self._dice)
        if command:
            self._apply(command, now)
        return command is not None

    # The game

    def _apply(self, command: Command, now: float) -> None:
        if isinstance(command, KeepSkill | Restart):
            command = replace(command, at=datetime.now())
        events = self.recorder.apply(command)
        self.confirmed.append(command)
        if events or not self.ticking:
            self._review(now)

    def _review(self, now: float) -> None:
        """See whether the moment has passed, and who is waited for now."""
        if (moment := moment_of(self.game)) != self._moment:
            self._moment, self._began, self.ticking = moment, now, False
            self._bot_at = now + self._limits.bot_pace
            for seat in self._seats:
                seat.agrees = False
                while seat.queue:
                    seat.tell(Refused(NetReason.STALE, seat.queue.popleft().serial))
        awaited = self._awaited()
        for index, seat in enumerate(self._seats):
            if index not in awaited:
                seat.awaited_since = None
            elif seat.awaited_since is None:
                seat.awaited_since = now

    def _awaited(self) -> set[int]:
        seats = self._seats
        if self.ticking:
            return set()
        if running_hunt(self.game):
            return {index for index, seat in enumerate(seats) if seat.peer and not seat.agrees}
        deciding = deciding_seats(self.game)
        if at_charon(self.game):
            # The host's turn to leave comes only after everyone else's turn at the jetty.
            return {each for each in deciding if each != HOST and not seats[each].agrees} or {HOST}
        return deciding

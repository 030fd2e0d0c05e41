"""The server's game: checks each seat's commands, ticks Hunts, and plays for absent players."""

from datetime import datetime

from msgspec.structs import replace

from koax.bots.hunt import BEAT
from koax.core.dice import Dice, derive
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Tick
from koax.core.journey.charon import may_leave
from koax.core.journey.commands import Inherit, KeepSkill, Restart
from koax.core.messages import Command, Reason, Rejected
from koax.core.rules.commands import Pause, Resume
from koax.core.rules.units import TICKS_PER_SECOND
from koax.net import stand_in_bot
from koax.net.limits import MOST_TICKS_AHEAD, Limits
from koax.net.protocol import Act, Agree, AskPause, InGame, NetReason, Refused
from koax.net.seats import Seat
from koax.net.waiting import deciding_seats, decision_id, leaves_charon, running_hunt
from koax.storage.recorder import Recorder

TICK_SECONDS = 1 / TICKS_PER_SECOND
LONGEST_CATCH_UP = 0.5
"""A server more seconds behind than this drops the lost time instead of catching up."""
POLL_SECONDS = 0.25
"""How often timeouts are checked outside a running Hunt."""


class SharedGame:
    def __init__(self, recorder: Recorder, seats: list[Seat], limits: Limits, now: float) -> None:
        self.recorder, self.game = recorder, recorder.game
        self._seats, self._limits = seats, limits
        self._dice = Dice(derive(self.game.setup.seed, "stand-in"))
        self.unsent: list[Command] = []
        """The commands that have been applied and not yet broadcast."""
        self._decision = ""
        self.ticking = False
        self.wake(now)

    def wake(self, now: float) -> None:
        """Restart every timer. None runs while a room is empty."""
        self.due = self._began = self._bot_at = now
        self.ticking = False
        for seat in self._seats:
            seat.seen_at, seat.awaited_since, seat.agrees = now, None, False
        self._update_waiting(now)

    # Requests

    def handle(self, index: int, request: InGame, now: float) -> None:
        seat = self._seats[index]
        seat.seen_at, seat.stood_in_for = now, False
        match request:
            case Act():
                self._act(index, request, now)
            case AskPause(asking):
                seat.asks_pause = asking
                self.count_pause_votes(now)
            case Agree(decision) if decision == self._decision:
                seat.agrees = True
                self._update_waiting(now)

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
        if act.serial <= seat.received_serial:
            raise Rejected(NetReason.REPEATED)
        seat.received_serial = act.serial
        if command.seat != index:
            raise Rejected(Reason.WRONG_SEAT)
        if isinstance(command, Tick | Pause | Resume | Inherit):
            raise Rejected(NetReason.SERVER_ONLY)
        if act.decision != self._decision or act.tick < self.game.tick - MOST_TICKS_AHEAD:
            raise Rejected(NetReason.STALE)
        if act.tick > self.game.tick + MOST_TICKS_AHEAD:
            raise Rejected(NetReason.TOO_FAR_AHEAD)
        hunt = running_hunt(self.game)
        if hunt and not hunt.paused:
            if len(seat.queue) >= self._limits.message_burst:
                raise Rejected(NetReason.TOO_FAST)
            seat.queue.append(act)
            return
        journey = self.game.journey
        if (
            journey
            and leaves_charon(self.game, command)
            and not may_leave(journey, self._finished())
        ):
            raise Rejected(NetReason.OTHERS_NOT_DONE)
        self._apply(command, now)
        seat.serial = act.serial

    # Timers

    def poll(self, now: float) -> None:
        """Call this once `due` has come."""
        self.count_pause_votes(now)
        battle, hunt = self.game.battle, running_hunt(self.game)
        if hunt and self.ticking and not hunt.paused:
            self.due = max(self.due, now - LONGEST_CATCH_UP) + TICK_SECONDS
            self._tick(hunt, now)
            return
        self.due = now + POLL_SECONDS
        if hunt and not hunt.paused:
            self._start_hunt_if_ready(now)
        elif not (battle and battle.paused):
            self._stand_in(now)

    def _start_hunt_if_ready(self, now: float) -> None:
        self._update_waiting(now)
        if not self._awaited() or now >= self._began + self._limits.gathering:
            self.ticking, self.due = True, now + self._limits.lead_in
            for seat in self._seats:
                seat.seen_at, seat.awaited_since = now, None

    def _tick(self, hunt: Hunt, now: float) -> None:
        """One tick's commands in seat order, and then the tick."""
        limits, decision = self._limits, self._decision
        for index, seat in enumerate(self._seats):
            while seat.queue and seat.queue[0].tick <= hunt.tick:
                self._apply_queued(seat, now)
            if hunt.tick % BEAT == 0 and self._decision == decision and hunt.team_of(index):
                timeout = limits.idle_in_hunt if seat.peer else limits.away_in_hunt
                seat.stood_in_for |= now - seat.seen_at >= timeout
                while (
                    seat.stood_in_for and self._decision == decision and self._play_bot(index, now)
                ):
                    pass
        if self._decision == decision:
            self._apply(Tick(), now)

    def _apply_queued(self, seat: Seat, now: float) -> None:
        act = seat.queue.popleft()
        try:
            self._apply(act.command, now)
            seat.serial = act.serial
        except Rejected as refused:
            seat.send(Refused(refused.reason, act.serial))

    def _stand_in(self, now: float) -> None:
        """Let a bot play for late seats, but only if a connected player is waiting."""
        late = [index for index, seat in enumerate(self._seats) if self._is_late(seat, now)]
        present = (index for index, seat in enumerate(self._seats) if seat.peer)
        waiting = [each for each in present if each not in late]
        if now < self._bot_at or all(self._seats[each].stood_in_for for each in waiting):
            return
        decision = self._decision
        for index in late:
            if self._decision == decision:
                self._seats[index].stood_in_for = True
                self._bot_at = now + self._limits.bot_pace
                if not self._play_bot(index, now):
                    self._seats[index].agrees = True
                    self._update_waiting(now)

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
        self.unsent.append(command)
        if events or not self.ticking:
            self._update_waiting(now)

    def _update_waiting(self, now: float) -> None:
        """Check whether a new decision has begun, and note which seats are awaited."""
        if (decision := decision_id(self.game)) != self._decision:
            self._decision, self._began, self.ticking = decision, now, False
            self._bot_at = now + self._limits.bot_pace
            for seat in self._seats:
                seat.agrees = False
                while seat.queue:
                    seat.send(Refused(NetReason.STALE, seat.queue.popleft().serial))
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
        return deciding_seats(self.game, self._finished())

    def _finished(self) -> set[int]:
        return {index for index, seat in enumerate(self._seats) if seat.agrees}

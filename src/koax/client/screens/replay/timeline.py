"""Indexes a replay for seeking: its moves, their timing and where each fight begins."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple, assert_never

from koax.core.duel.duel import Duel
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Tick
from koax.core.journey.map_event import AtMapEvent
from koax.core.messages import Event
from koax.core.rules.commands import Pause, Resume
from koax.core.rules.encounter import Encounter
from koax.core.rules.units import TICKS_PER_SECOND
from koax.core.skirmish.skirmish import Skirmish
from koax.storage.errors import StorageError
from koax.storage.replay import Playback, Replay, StopsEarly

TICK, PLAN, PICK, DECISION, READING = 1 / TICKS_PER_SECOND, 0.5, 0.8, 1.6, 4.0
"""Seconds to wait before each kind of move."""
SCAN_BATCH = 2000


class Chapter(NamedTuple):
    move: int
    encounter: Encounter


class ReplayTimeline:
    """A move is a decision, or a tick of a Hunt with all that was pressed before it.

    Call `scan` until it is `ready`. After that any move can be reached at once.
    Raises `StorageError` if the replay cannot even begin.
    """

    def __init__(self, replay: Replay) -> None:
        self.replay, self._playback = replay, Playback(replay)
        self.game = self._playback.game
        self.move = 0
        self.chapters: list[Chapter] = []
        self.ready = False
        self.damage: str | None = None
        """Why it does not reach its recorded end, if it is damaged or was altered."""
        self.stop: StopsEarly | None = None
        """Where today's rules diverge from those that it was recorded under, if they do."""
        self._positions, self._times = [0], [0.0]
        self._note_fight(None)

    @property
    def last(self) -> int:
        return len(self._positions) - 1

    @property
    def finished(self) -> bool:
        return self.move == self.last

    @property
    def scanned(self) -> float:
        return self._playback.position / max(1, self._playback.length)

    @property
    def wait(self) -> float:
        """The seconds before the next move."""
        return self._times[self.move + 1] - self._times[self.move]

    def share_at(self, move: int) -> float:
        """A move's position from 0 to 1, by playing time: by count, Hunt ticks would dominate."""
        return self._times[move] / self._times[-1] if self.last else 1

    def move_at(self, share: float) -> int:
        return min(self.last, bisect_left(self._times, share * self._times[-1]))

    def chapter_after(self) -> int:
        return next((each.move for each in self.chapters if each.move > self.move), self.last)

    def chapter_before(self) -> int:
        """The start of this fight, or of the previous one during this fight's first second."""
        recent = bisect_right(self._times, self._times[self.move] - 1)
        return max((each.move for each in self.chapters if each.move < recent), default=0)

    def play(self) -> list[Event]:
        self.move += 1
        events = []
        while self._playback.position < self._positions[self.move]:
            events += self._playback.step()
        return events

    def seek(self, move: int) -> None:
        self.move = max(0, min(move, self.last))
        self._playback.seek(self._positions[self.move])

    def scan(self) -> None:
        """Index one batch of commands, so that a long replay does not freeze the window."""
        try:
            for _command in range(SCAN_BATCH):
                if not self._playback.finished:
                    self._measure_command()
            if self._playback.finished:
                self._playback.check_ending()
        except StopsEarly as stop:
            self.stop = stop
        except StorageError as error:
            self.damage = str(error)
        if self.damage or self.stop or self._playback.finished:
            self.stop = self.stop or self._playback.gap
            self.ready = True
            self.seek(0)

    def _measure_command(self) -> None:
        command, battle, wait = self._playback.upcoming, self.game.battle, self._wait_before_move()
        setup = battle.setup if battle else None
        self._playback.step()
        hunting = isinstance(battle, Hunt) and battle.won is None and not isinstance(command, Tick)
        if self._playback.finished or not (hunting or isinstance(command, Pause | Resume)):
            self._positions.append(self._playback.position)
            self._times.append(self._times[-1] + wait)
            self._note_fight(setup)

    def _wait_before_move(self) -> float:
        battle, journey = self.game.battle, self.game.journey
        match battle:
            case Duel():
                return PICK
            case Skirmish():
                return PLAN
            case Hunt():
                return TICK
            case None:
                return READING if journey and isinstance(journey.phase, AtMapEvent) else DECISION
            case _:
                assert_never(battle)

    def _note_fight(self, before: object) -> None:
        battle = self.game.battle
        if battle and battle.setup != before:
            encounter = self.game.content.encounters[battle.setup.encounter]
            self.chapters.append(Chapter(self.last, encounter))

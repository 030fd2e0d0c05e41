"""Plays a replay again, checking it as it goes.

Steps of today's rules must give their checksums. Steps of older rules need not, since a mended
fault or a new field changes those: they must be accepted, and lead to the recorded histories and
result.
"""

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from koax.content import ContentError, build_content
from koax.core.game import RULES_VERSION, Game
from koax.core.journey.content import Content
from koax.core.messages import Command, Event, Rejected
from koax.core.party.history import Entry, History, PartyStarted
from koax.snapshot import SaveError, dumps, load_snapshot, restore
from koax.storage.errors import StorageError
from koax.storage.recorder import chained_checksum, is_known, rules_of
from koax.storage.replay_file import FAILED, Action, Replay, Retune, Summary, Upgrade
from koax.text.refusals import refusal
from koax.text.translation import _

MOST_COMMANDS = 2_000_000
KEYFRAME_EVERY = 250
"""Commands between the copies of the game from which a seek starts."""


class OtherRules(StorageError):
    """The replay may be valid, but this version of the rules cannot play it."""


class StopsEarly(OtherRules):
    """From here, today's rules do not play a replay of older ones as it was recorded."""

    def __init__(self, position: int, tick: int, what: str) -> None:
        message = _(
            "This replay was made under older rules, and cannot be followed from command "
            "{position}: {what}. A fault that it passed through may have been mended since."
        )
        super().__init__(message.format(position=position, what=what))
        self.position, self.tick = position, tick


class Difference(StorageError):
    """The first point at which playing a replay does not give what was recorded."""

    def __init__(self, position: int, tick: int, what: str) -> None:
        message = _("The replay differs at command {position} (tick {tick}): {what}.")
        super().__init__(message.format(position=position, tick=tick, what=what))
        self.position, self.tick = position, tick
        """Commands count from 1, with every tick of a run. 0 is the setup."""


class Failure(Difference):
    """The rules raised an error, which is its `__cause__`."""


class Playback:
    """`game` stays the same object throughout. Anything here may raise `StorageError`."""

    def __init__(self, replay: Replay) -> None:
        _require_known_rules(replay.origin.rules)  # Before the steps, which may not even decode.
        self.replay = replay
        self._steps = replay.steps()
        versions = rules_of(replay.origin, self._steps)
        for rules in versions:
            _require_known_rules(rules)
        if versions != sorted(set(versions)):  # Or any snapshot could be slipped into a replay.
            raise Difference(0, 0, _("its versions of the rules are out of order"))
        self._ends = list(accumulate(step.times for step in self._steps))
        self.length = self._ends[-1] if self._ends else 0
        """How many commands there are."""
        if self.length > MOST_COMMANDS:
            raise StorageError(
                _("This replay has more than {limit} commands.").format(limit=MOST_COMMANDS)
            )
        self.position = 0
        """How many have been played."""
        self.checksums_held = True
        """False once a step of older rules has not given its checksum."""
        self.gap: StopsEarly | None = None
        """Why steps of older rules were skipped, up to where the journey went on under newer."""
        self._upgrades = [
            (index, step.action)
            for index, step in enumerate(self._steps)
            if isinstance(step.action, Upgrade)
        ]
        self._older_steps = self._count_older_steps()
        self._recorded_entries = _history_entries(replay.summary.histories)
        self._history_checked: History = ()
        self.game = self._initial_game()
        self._keyframes = [(0, self.game.copy())]

    @property
    def finished(self) -> bool:
        return self.position == self.length

    @property
    def upcoming(self) -> Action | None:
        """What the next step will do, by which a viewer sets its pace."""
        return None if self.finished else self._steps[self._index()].action

    def step(self) -> list[Event]:
        """Play one command and return its events. At the end there are none."""
        if self.finished:
            return []
        index = self._index()
        try:
            events = self._play(index)
        except StopsEarly as stop:
            next_upgrade = next((each for each in self._upgrades if each[0] >= index), None)
            if next_upgrade is None:
                raise
            self.gap, self.position, events = self.gap or stop, self._ends[next_upgrade[0]], []
            self._replace_game(self._resumed(next_upgrade[1]))
        if self.position >= self._keyframes[-1][0] + KEYFRAME_EVERY:
            self._keyframes.append((self.position, self.game.copy()))
        return events

    def seek(self, position: int) -> None:
        position = max(0, min(position, self.length))
        nearest = bisect_right(self._keyframes, position, key=lambda each: each[0]) - 1
        start, game = self._keyframes[nearest]
        if not start <= self.position <= position:
            self._replace_game(game.copy())
            self.position = start
        while self.position < position:
            self.step()

    def check_ending(self) -> None:
        """Once it is finished: raise unless the game stands as the replay's summary says."""
        reached, recorded = Summary.of(self.game, self.length), self.replay.summary
        what = _("it does not end as its summary says")
        if self._older_steps <= len(self._steps) or reached.commands != recorded.commands:
            if reached != recorded:
                raise Difference(self.length, self.game.tick, what)
        elif _outcome(reached) != _outcome(recorded):
            raise StopsEarly(self.length, self.game.tick, what)
        elif reached != recorded:
            self.checksums_held = False

    def _count_older_steps(self) -> int:
        """How many steps are of older rules, plus one if the summary is too."""
        if self.replay.origin.rules == RULES_VERSION:
            return 0
        current = (index for index, upgrade in self._upgrades if upgrade.rules == RULES_VERSION)
        return next(current, len(self._steps) + 1)

    def _play(self, index: int) -> list[Event]:
        step, is_older = self._steps[index], index < self._older_steps
        self.position += 1
        events = self._perform(step.action, is_older)
        if step.checksum == FAILED:
            what = _("{command} failed when it was recorded, and does not fail now")
            raise self._difference(what.format(command=repr(step.action)))
        if is_older and not self._matches_recorded_history():
            what = _("{command} gives the party another history")
            raise self._stop(what.format(command=repr(step.action)))
        if self.position == self._ends[index] and (self.checksums_held or not is_older):
            previous = self._steps[index - 1].checksum if index else self.replay.origin.checksum
            if chained_checksum(previous, (step.action, step.times), self.game) != step.checksum:
                what = _("{command} does not give the recorded checksum")
                if not is_older:
                    raise self._difference(what.format(command=repr(step.action)))
                self.checksums_held = False
        return events

    def _matches_recorded_history(self) -> bool:
        """Whether the parties' histories so far are how the recorded ones begin."""
        game = self.game
        if game.party.history is self._history_checked:
            return True
        entries = _history_entries(Summary.of(game, 0).histories)
        if entries != self._recorded_entries[: len(entries)]:
            return False
        self._history_checked = game.party.history
        return True

    def _index(self) -> int:
        return bisect_right(self._ends, self.position)

    def _initial_game(self) -> Game:
        origin, setup = self.replay.origin, self.replay.setup
        content = self._content(origin.content)
        try:
            if origin.is_snapshot:
                game = restore(bytes(origin.snapshot), content)
            else:
                game = Game.start(content, setup)
        except (Rejected, SaveError) as error:
            kind = StopsEarly if self._older_steps else Difference
            raise kind(0, 0, _("it cannot start ({why})").format(why=error)) from error
        if chained_checksum("", setup, game) != origin.checksum:
            if origin.rules == RULES_VERSION:
                raise Difference(0, 0, _("the setup does not give the recorded checksum"))
            self.checksums_held = False
        return game

    def _perform(self, action: Action, is_older: bool) -> list[Event]:
        try:
            if isinstance(action, Command):
                return self.game.apply(action)
            self._load(action)
        except (Rejected, SaveError) as error:
            why = refusal(error.reason).rstrip(".") if isinstance(error, Rejected) else error
            what = _("{command} is refused ({why})").format(command=repr(action), why=why)
            raise (self._stop(what) if is_older else self._difference(what)) from error
        except StorageError:
            raise
        except Exception as error:  # A bug, or a forged snapshot that no rule expects.
            what = _("{command} fails ({why})").format(command=repr(action), why=repr(error))
            raise Failure(self.position, self.game.tick, what) from error
        return []

    def _load(self, action: Retune | Upgrade) -> None:
        content = self._content(action.content)
        loaded = load_snapshot(dumps(self.game), content, without_missing=True).game
        if isinstance(action, Upgrade):
            resumed = self._resumed(action)
            if _outcome(Summary.of(resumed, 0)) != _outcome(Summary.of(loaded, 0)):
                raise self._stop(_("it does not lead to the game that was saved"))
            self.checksums_held &= resumed.checksum() == loaded.checksum()
            loaded = resumed
        self._replace_game(loaded)

    def _resumed(self, upgrade: Upgrade) -> Game:
        try:
            return restore(bytes(upgrade.snapshot), self._content(upgrade.content))
        except SaveError as error:
            what = _("{command} is refused ({why})").format(command=repr(upgrade), why=error)
            raise self._difference(what) from error

    def _replace_game(self, other: Game) -> None:
        game = self.game
        game.content, game.state, game.events = other.content, other.state, other.events

    def _content(self, digest: str) -> Content:
        try:
            return build_content([mod.unpacked() for mod in self.replay.contents[digest]])
        except (LookupError, UnicodeEncodeError, ContentError) as error:
            message = _("The content in this replay is missing or damaged: {why}")
            raise StorageError(message.format(why=error)) from error

    def _stop(self, what: str) -> StopsEarly:
        return StopsEarly(self.position, self.game.tick, what)

    def _difference(self, what: str) -> Difference:
        return Difference(self.position, self.game.tick, what)


def verify(replay: Replay) -> Game:
    """Play it all and return the game, or raise `Difference` or `OtherRules` where it fails."""
    return play_through(replay).game


def play_through(replay: Replay) -> Playback:
    """As `verify`, for a caller who wants to know whether the checksums held."""
    playback = Playback(replay)
    playback.seek(playback.length)
    playback.check_ending()
    if playback.gap:
        raise playback.gap
    return playback


def _require_known_rules(rules: int) -> None:
    if not is_known(rules):
        message = _(
            "This replay was made with version {theirs} of the rules, and this Koax has "
            "version {ours}. It cannot be played here, but its history can be read."
        )
        raise OtherRules(message.format(theirs=rules, ours=RULES_VERSION))


def _history_entries(histories: Iterable[History]) -> list[Entry | None]:
    """The histories' entries in one list. `PartyStarted` becomes None, to ignore its date."""
    return [None if isinstance(each, PartyStarted) else each for one in histories for each in one]


def _outcome(summary: Summary) -> tuple[object, ...]:
    return (
        summary.over,
        summary.won,
        summary.wipes,
        summary.ending,
        _history_entries(summary.histories),
    )

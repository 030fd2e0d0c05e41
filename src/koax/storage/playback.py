"""Plays a replay again, checking it as it goes."""

from bisect import bisect_right
from itertools import accumulate

from koax.content import ContentError, build_content
from koax.core.catalogue import Content
from koax.core.game import RULES_VERSION, Game
from koax.core.messages import Command, Event, Rejected
from koax.snapshot import SaveError, dumps, restore
from koax.storage.errors import StorageError
from koax.storage.recorder import mark_of
from koax.storage.replay_file import FAILED, Replay, Retune, Summary
from koax.text.translation import _

MOST_COMMANDS = 2_000_000
KEYFRAME_EVERY = 250
"""Commands between the copies from which a seek sets out."""


class OtherRules(StorageError):
    """The replay may be perfectly true, but these rules cannot play it."""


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
        if replay.origin.rules != RULES_VERSION:
            message = _(
                "This replay was made with version {theirs} of the rules, and this Koax has "
                "version {ours}. It cannot be played here, but its history can be read."
            )
            raise OtherRules(message.format(theirs=replay.origin.rules, ours=RULES_VERSION))
        self.replay = replay
        self._steps = replay.steps()
        self._ends = list(accumulate(step.times for step in self._steps))
        self.length = self._ends[-1] if self._ends else 0
        """How many commands there are."""
        if self.length > MOST_COMMANDS:
            raise StorageError(
                _("This replay has more than {limit} commands.").format(limit=MOST_COMMANDS)
            )
        self.position = 0
        """How many have been played."""
        self._contents: dict[str, Content] = {}
        self.game = self._opening()
        self._keyframes = [self.game.copy()]

    @property
    def finished(self) -> bool:
        return self.position == self.length

    @property
    def upcoming(self) -> Command | Retune | None:
        """What the next step will do, by which a viewer sets its pace."""
        return None if self.finished else self._steps[self._index()].action

    def step(self) -> list[Event]:
        """Play one command and return its events. At the end there are none."""
        if self.finished:
            return []
        index = self._index()
        step = self._steps[index]
        self.position += 1
        events = self._perform(step.action)
        if step.mark == FAILED:
            what = _("{command} failed when it was recorded, and does not fail now")
            raise self._difference(what.format(command=repr(step.action)))
        if self.position == self._ends[index]:
            previous = self._steps[index - 1].mark if index else self.replay.origin.mark
            if mark_of(previous, (step.action, step.times), self.game) != step.mark:
                what = _("{command} does not give the recorded checksum")
                raise self._difference(what.format(command=repr(step.action)))
        if self.position == len(self._keyframes) * KEYFRAME_EVERY:
            self._keyframes.append(self.game.copy())
        return events

    def seek(self, position: int) -> None:
        position = max(0, min(position, self.length))
        keyframe = min(position // KEYFRAME_EVERY, len(self._keyframes) - 1)
        if not keyframe * KEYFRAME_EVERY <= self.position <= position:
            self._become(self._keyframes[keyframe].copy())
            self.position = keyframe * KEYFRAME_EVERY
        while self.position < position:
            self.step()

    def _index(self) -> int:
        return bisect_right(self._ends, self.position)

    def _opening(self) -> Game:
        origin, setup = self.replay.origin, self.replay.setup
        content = self._content(origin.content)
        try:
            if origin.is_snapshot:
                game = restore(bytes(origin.snapshot), content)
            else:
                game = Game.start(content, setup)
        except (Rejected, SaveError) as error:
            raise Difference(0, 0, _("it cannot start ({why})").format(why=error)) from error
        if mark_of("", setup, game) != origin.mark:
            raise Difference(0, 0, _("the setup does not give the recorded checksum"))
        return game

    def _perform(self, action: Command | Retune) -> list[Event]:
        try:
            if isinstance(action, Command):
                return self.game.apply(action)
            self._become(restore(dumps(self.game), self._content(action.content)))
        except (Rejected, SaveError) as error:
            what = _("{command} is refused ({why})").format(command=repr(action), why=error)
            raise self._difference(what) from error
        except StorageError:
            raise
        except Exception as error:  # A bug, or a forged snapshot that no rule expects.
            what = _("{command} fails ({why})").format(command=repr(action), why=repr(error))
            raise Failure(self.position, self.game.tick, what) from error
        return []

    def _become(self, other: Game) -> None:
        game = self.game
        game.content, game.state, game.events = other.content, other.state, other.events

    def _content(self, digest: str) -> Content:
        if digest not in self._contents:
            try:
                pack = self.replay.contents[digest]
                self._contents[digest] = build_content([mod.unpacked() for mod in pack])
            except (KeyError, UnicodeEncodeError, ContentError) as error:
                message = _("The content in this replay is missing or damaged: {why}")
                raise StorageError(message.format(why=error)) from error
        return self._contents[digest]

    def _difference(self, what: str) -> Difference:
        return Difference(self.position, self.game.tick, what)


def verify(replay: Replay) -> Game:
    """Play it all and return the game, or raise `Difference` at the first point that differs."""
    playback = Playback(replay)
    playback.seek(playback.length)
    game = playback.game
    if Summary.of(game, playback.length) != replay.summary:
        raise Difference(playback.length, game.tick, _("it does not end as its summary says"))
    return game

"""Records the commands that a game accepts, with checksums, for its replay."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b

from msgspec import Raw, json

from koax.content import sources_of
from koax.core.game import RULES_VERSION, STATE_ENCODER, Game
from koax.core.hunt.messages import Tick
from koax.core.journey.content import Content
from koax.core.messages import Command, Event, Rejected, well_formed
from koax.snapshot import dumps
from koax.storage.replay_file import (
    FAILED,
    LONGEST_RUN,
    NO_SNAPSHOT,
    Action,
    Origin,
    Pack,
    PackedMod,
    Replay,
    Retune,
    Step,
    Summary,
    Upgrade,
    digest_of,
)


def chained_checksum(previous: str, cause: object, game: Game) -> str:
    """Hash the previous checksum, the step and the state. Two steps can give the same state."""
    return blake2b(STATE_ENCODER.encode((previous, cause, game.state)), digest_size=4).hexdigest()


class Recorder:
    """Give commands to `apply`, and not to the game."""

    def __init__(self, game: Game) -> None:
        self.game = game
        digest, pack = _pack(game.content)
        self.contents: dict[str, Pack] = {digest: pack}
        self.origin = Origin(
            RULES_VERSION, digest, chained_checksum("", game.setup, game), _start_of(game)
        )
        self._steps: list[Step] = []
        self._tick: Command = Tick()
        self._run = 0
        """How many times `_tick` was given since the last step."""
        self._failed: Command | None = None
        """The latest command, if it made the rules raise an error."""

    def continue_from(self, origin: Origin, steps: list[Step], packs: Mapping[str, Pack]) -> None:
        """Put the recording that led to this game's save in front of this one.

        If loading changed the rules, the content or the state, that is a step too.
        """
        present = self.origin.content
        self.origin, self._steps = origin, list(steps)
        self.contents |= packs
        if rules_of(origin, steps)[-1] != RULES_VERSION:
            self._steps.append(
                self._step(Upgrade(present, RULES_VERSION, Raw(dumps(self.game))), 1)
            )
        elif contents_of(origin, steps)[-1] != present or not self._last_checksum_matches():
            self._steps.append(self._step(Retune(present), 1))

    def apply(self, command: Command) -> list[Event]:
        command = well_formed(command)  # The log must hold plain integers, not NumPy's.
        if 0 < self._run < LONGEST_RUN and command == self._tick:
            events = self.game.apply(command)
            self._run += 1
            return events
        # The run's checksum needs the state from before this command, which may yet be refused.
        run = [self._step(self._tick, self._run)] if self._run else []
        events = self.game.apply(command)
        self._steps += run
        if type(command) is Tick:
            self._tick, self._run = command, 1
        else:
            self._run = 0
            self._steps.append(self._step(command, 1))
        return events

    def apply_or_restore(self, command: Command) -> list[Event]:
        """As `apply`. If a bug or Ctrl-C interrupts it, restore the state from before."""
        game, self._failed = self.game, None
        before = game.copy()
        try:
            return self.apply(command)
        except Rejected:
            raise
        except BaseException:
            game.state, game.events, self._failed = before.state, before.events, command
            raise

    def reproduction(self) -> Replay:
        """The replay so far, and then the command that failed, if one did."""
        failure = [Step(self._failed, 1, FAILED)] if self._failed else []
        return self.replay().with_steps([*self.steps(), *failure])

    @property
    def length(self) -> int:
        """How many steps there are, without ending the current run of ticks."""
        return len(self._steps)

    def steps(self) -> list[Step]:
        """Every step so far. Later ones are only ever added at the end."""
        if self._run:
            self._steps.append(self._step(self._tick, self._run))
            self._run = 0
        return self._steps

    def replay(self) -> Replay:
        steps = self.steps()
        return Replay(
            setup=self.game.setup,
            origin=self.origin,
            summary=Summary.of(self.game, sum(step.times for step in steps)),
            log=Raw(json.encode(steps)),
            contents=dict(self.contents),
        )

    def _last_checksum_matches(self) -> bool:
        if not self._steps:
            return chained_checksum("", self.game.setup, self.game) == self.origin.checksum
        last = self._steps[-1]
        previous = self._steps[-2].checksum if len(self._steps) > 1 else self.origin.checksum
        return chained_checksum(previous, (last.action, last.times), self.game) == last.checksum

    def _step(self, action: Action, times: int) -> Step:
        previous = self._steps[-1].checksum if self._steps else self.origin.checksum
        return Step(action, times, chained_checksum(previous, (action, times), self.game))


def contents_of(origin: Origin, steps: list[Step]) -> list[str]:
    """The digests of the content under which a recording was played, in order."""
    loads = [step.action for step in steps if isinstance(step.action, Retune | Upgrade)]
    return [origin.content, *(each.content for each in loads)]


def rules_of(origin: Origin, steps: list[Step]) -> list[int]:
    """The versions of the rules under which a recording was played, in order."""
    upgrades = [step.action for step in steps if isinstance(step.action, Upgrade)]
    return [origin.rules, *(each.rules for each in upgrades)]


def is_known(rules: int) -> bool:
    return 1 <= rules <= RULES_VERSION


@lru_cache(maxsize=8)
def _pack(content: Content) -> tuple[str, Pack]:
    pack = tuple(PackedMod.of(mod) for mod in sources_of(content))
    return digest_of(pack), pack


def _start_of(game: Game) -> Raw:
    """A snapshot, unless the setup alone gives this state."""
    with suppress(Rejected):  # Changed content may no longer allow the setup.
        if Game.start(game.content, game.setup).checksum() == game.checksum():
            return NO_SNAPSHOT
    return Raw(dumps(game))

"""`Game`, the object through which the window, bots, replays, the lab and the server all play."""

from __future__ import annotations

from hashlib import blake2b

from msgspec import json

from koax.core.dice import derive
from koax.core.fight_kinds import AnyBattle
from koax.core.journey.content import Content
from koax.core.journey.journey import Journey
from koax.core.messages import Command, Event, well_formed
from koax.core.new_game import first_state
from koax.core.party.party import Party
from koax.core.rules.stat_sheet import StatSheet
from koax.core.setup import Setup
from koax.core.single_fight import SingleFight

RULES_VERSION = 2
"""Raise this whenever the same content and commands would give other events."""

State = Journey | SingleFight


def _sheet_as_ids(sheet: StatSheet) -> tuple[str, ...]:
    return sheet.ids


STATE_ENCODER = json.Encoder(enc_hook=_sheet_as_ids)


def checksum_of(encoded_state: bytes) -> str:
    return blake2b(encoded_state, digest_size=16).hexdigest()


class Game:
    __slots__ = ("content", "events", "setup", "state")

    def __init__(self, content: Content, setup: Setup, state: State, events: list[Event]) -> None:
        self.content = content
        self.setup = setup
        self.state = state
        self.events = events
        """Every event of the latest step, or of the setup before any."""

    @classmethod
    def start(cls, content: Content, setup: Setup) -> Game:
        state = first_state(content, setup)
        return cls(content, setup, state, [*state.party.history, *state.begin()])

    def legal(self) -> list[Command]:
        """The commands that play on. Never empty until the game is over."""
        return self.state.legal()

    def apply(self, command: Command) -> list[Event]:
        """Return the events of a command, or raise `Rejected` and change nothing."""
        self.events = events = self.state.apply(well_formed(command))
        return events

    @property
    def over(self) -> bool:
        """A fight has finished, or a journey is won or abandoned. A wipe only restarts the map."""
        return self.state.over

    @property
    def won(self) -> bool:
        return self.state.won

    @property
    def wipes(self) -> int:
        return self.state.wipes

    @property
    def party(self) -> Party:
        return self.state.party

    @property
    def battle(self) -> AnyBattle | None:
        return self.state.battle

    @property
    def journey(self) -> Journey | None:
        return self.state if isinstance(self.state, Journey) else None

    @property
    def tick(self) -> int:
        """The clock of the present fight, or 0 between fights."""
        battle = self.state.battle
        return battle.tick if battle else 0

    def copy(self) -> Game:
        return Game(self.content, self.setup, self.state.copy(), self.events)

    def fork(self, salt: int | str) -> Game:
        """A copy with every stream replaced, on which to look ahead without seeing the future."""
        twin = self.copy()
        twin.state.reseed(derive(salt, "fork"))
        return twin

    def checksum(self) -> str:
        return checksum_of(STATE_ENCODER.encode(self.state))

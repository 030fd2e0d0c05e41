"""All that the shared rules of a fight know of the party. `koax.core.party` provides it."""

from collections.abc import Sequence
from typing import Protocol

from koax.core.messages import Event
from koax.core.rules.content import RulesContent
from koax.core.rules.modifiers import Stat
from koax.core.rules.stat_sheet import StatSheet


class HeroProtocol(Protocol):
    health: int
    alive: bool
    owner: int
    deck: tuple[str, ...]
    sheet: StatSheet
    wounds: int

    def growth_of(self, card: str) -> int: ...

    def grow(self, card: str, amount: int) -> None: ...


class PartyProtocol(Protocol):
    """A hero is named by its index in `heroes`. What changes the party returns its events."""

    ended: bool
    enemy_oaths: tuple[str, ...]

    @property
    def content(self) -> RulesContent: ...

    @property
    def heroes(self) -> Sequence[HeroProtocol]: ...

    def stat(self, stat: Stat, base: int, boons: tuple[str, ...]) -> int: ...

    def wound(self, who: int) -> Sequence[Event]: ...

    def record_kill(self, who: int) -> Sequence[Event]: ...

    def record_victory(self, xp: int) -> Sequence[Event]: ...

    def spend_skill(self, who: int, skill: str) -> None: ...

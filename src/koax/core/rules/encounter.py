"""The definition of a fight, and the `BattleSetup` that one is started from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from koax.core.dice import Dice, derive
from koax.core.fields import Definition, EncounterId, FightKind, Id, MapId, StatusId
from koax.core.rules.boss_definitions import FightRule
from koax.core.rules.tuning import Tier

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle

FIGHT_KINDS: tuple[FightKind, ...] = ("duel", "skirmish", "hunt")


class BattleSetup(Struct, frozen=True, gc=False):
    encounter: EncounterId
    entropy: int
    """Each stream of the fight is derived from this."""
    menace: int = 0
    boons: tuple[StatusId, ...] = ()
    coins: int = 0
    """What the party has on entering the fight, for amounts that scale with it."""

    def dice(self, purpose: str = "rolls") -> Dice:
        return Dice(derive(self.entropy, purpose))


class Encounter(Definition, frozen=True, kw_only=True, tag_field="kind"):
    """Each kind of fight has a subclass, tagged with its kind."""

    tier: Tier = "fight"
    map: MapId | None = None
    """The map on whose nodes it may wait."""
    rule: FightRule | None = None
    backdrop: Id | None = None
    """The background to fight on, if not the map's."""

    @property
    def kind(self) -> FightKind:
        raise NotImplementedError

    @property
    def enemy_ids(self) -> tuple[str, ...]:
        """The kinds of enemy that may appear, the chief one first."""
        raise NotImplementedError

    @property
    def usual_heroes(self) -> tuple[str, ...]:
        """Who fights it outside a journey, if not the default party."""
        return ()

    def new_battle(self, setup: BattleSetup) -> Battle:
        """A battle that is yet to be bound and begun."""
        raise NotImplementedError

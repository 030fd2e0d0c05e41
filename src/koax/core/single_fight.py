"""A single fight, outside any journey."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self, cast

from msgspec import Struct

from koax.core.fight_kinds import AnyBattle
from koax.core.messages import Command, Event
from koax.core.party.party import Party
from koax.core.rules.encounter import BattleSetup

if TYPE_CHECKING:
    from koax.core.party.content import PartyContent


class SingleFight(Struct, tag="Bout"):
    party: Party
    battle: AnyBattle

    @classmethod
    def of(cls, party: Party, setup: BattleSetup) -> Self:
        """One that is yet to begin."""
        battle = party.content.encounters[setup.encounter].new_battle(setup)
        return cls(party, cast("AnyBattle", battle.bind(party)))

    def bind(self, content: PartyContent) -> Self:
        self.battle.bind(self.party.bind(content))
        return self

    def copy(self) -> SingleFight:
        party = self.party.copy()
        return SingleFight(party, self.battle.copy(party))

    def reseed(self, entropy: int) -> None:
        self.battle.reseed(entropy)

    @property
    def over(self) -> bool:
        return self.battle.won is not None

    @property
    def won(self) -> bool:
        return self.battle.won is True

    @property
    def wipes(self) -> int:
        return int(self.party.ended)

    def begin(self) -> list[Event]:
        return self.battle.begin()

    def legal(self) -> list[Command]:
        return self.battle.legal()

    def apply(self, command: Command) -> list[Event]:
        return self.battle.apply(command)

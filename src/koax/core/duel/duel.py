"""The state of a Duel, and the course of its turns."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, Self

from msgspec.structs import replace

from koax.core.dice import Dice
from koax.core.duel.ai import choose_enemy_pick
from koax.core.duel.clash import clash
from koax.core.duel.messages import GUARD, STUNNED, ChampionEntered, ChooseChampion, Clashed, Guard
from koax.core.duel.past_turn import PastTurn
from koax.core.fields import EnemyId
from koax.core.messages import Command, Reason, Rejected
from koax.core.party.battle import PartyBattle
from koax.core.party.party import FULL_PARTY
from koax.core.rules.attacks import ready_card
from koax.core.rules.commands import PlayCard
from koax.core.rules.encounter import BattleSetup, Encounter, FightKind
from koax.core.rules.fighter import Fighter
from koax.core.rules.statuses import recover
from koax.core.rules.units import CELL, TURN

if TYPE_CHECKING:
    from koax.core.rules.party_protocol import PartyProtocol


@lru_cache(maxsize=256)
def _picks(seat: int, *ready: bool) -> tuple[Command, ...]:
    """Commands are frozen, so the same few lists serve every turn of every Duel."""
    cards = (PlayCard(slot, seat=seat) for slot, is_ready in enumerate(ready) if is_ready)
    return (*cards, Guard(seat=seat))


class DuelEncounter(Encounter, frozen=True, kw_only=True, tag="duel"):
    enemy: EnemyId

    @property
    def kind(self) -> FightKind:
        return "duel"

    @property
    def enemy_ids(self) -> tuple[str, ...]:
        return (self.enemy,)

    def new_battle(self, setup: BattleSetup) -> Duel:
        return Duel(setup=setup, dice=setup.dice(), mind=setup.dice("mind"))


class Duel(PartyBattle, kw_only=True):
    RIVER_TURN: ClassVar[int] = 30

    mind: Dice
    """The stream from which the enemy's picks are drawn."""
    champion_id: int | None = None
    """The hero's fighter, or None while the player chooses who fights."""
    past: tuple[PastTurn, ...] = ()

    @property
    def enemy(self) -> Fighter:
        return self.fighters[0]

    @property
    def champion(self) -> Fighter | None:
        return None if self.champion_id is None else self.fighters[self.champion_id]

    def copy(self, party: PartyProtocol) -> Self:
        twin = PartyBattle.copy(self, party)
        twin.mind = self.mind.copy()
        return twin

    def reseed(self, entropy: int) -> None:
        super().reseed(entropy)
        self.mind = self.setup.dice("mind")

    def set_up(self) -> None:
        if steps := self._table_menace():
            self.setup = replace(self.setup, menace=self.setup.menace + steps)
        enemy = self.add_enemy(self.content.encounters[self.setup.encounter].enemy_ids[0])
        enemy.x = CELL
        self.fire_enter_triggers(enemy)
        self._carry_on()

    def options(self) -> list[Command]:
        if self.champion_id is None:
            return [ChooseChampion(hero.id) for hero in self.party.heroes if hero.alive]
        # Fighters are only ever added, so the champion is the last.
        champion, tick = self.fighters[-1], self.tick
        assert champion.hero is not None
        seat = self.party.heroes[champion.hero].owner
        if champion.stunned_until:
            return [Guard(seat=seat)]
        one, two, three, four = champion.ready_at
        return [*_picks(seat, one <= tick, two <= tick, three <= tick, four <= tick)]

    def handle(self, command: Command) -> None:
        if self.champion_id is None:
            self._choose_champion(command)
            return
        champion = self.fighters[-1]
        assert champion.hero is not None
        if command.seat != self.party.heroes[champion.hero].owner:
            raise Rejected(Reason.WRONG_SEAT)
        if type(command) is PlayCard:
            ready_card(self, champion, command.slot)
            self._play_turn(champion, command.slot)
        elif type(command) is Guard:
            self._play_turn(champion, STUNNED if champion.stunned_until else GUARD)
        else:
            raise Rejected(Reason.WRONG_PHASE)

    def resolve(self, hero_pick: int, enemy_pick: int) -> Clashed:
        """The whole of a turn once both have picked. The calculator runs this on copies."""
        enemy, champion = self.fighters[0], self.fighters[-1]
        shown = clash(self, champion, hero_pick, enemy, enemy_pick)
        if hero_pick == STUNNED:
            recover(self, champion)
        if enemy_pick == STUNNED:
            recover(self, enemy)
        if enemy.alive and not self.party.ended:
            self.advance(TURN)
        return shown

    def _table_menace(self) -> int:
        """A step for each seat after the first, and each hero past a full party."""
        owners = [hero.owner for hero in self.party.heroes if not hero.recruited]
        return len(set(owners)) - 1 + max(0, len(owners) - FULL_PARTY)

    def _choose_champion(self, command: Command) -> None:
        if not isinstance(command, ChooseChampion):
            raise Rejected(Reason.WRONG_PHASE)
        if command.seat != 0:
            raise Rejected(Reason.WRONG_SEAT)
        self._send_in(self.party.living_hero(command.hero).id)

    def _send_in(self, hero: int) -> None:
        champion = self.add_hero(hero)
        self.champion_id = champion.id
        self.events.append(ChampionEntered(hero, champion.id))
        self.fire_enter_triggers(champion)
        self._carry_on()

    def _play_turn(self, champion: Fighter, hero_pick: int) -> None:
        enemy = self.fighters[0]
        # The mind is not told the hero's pick, and nothing has changed yet that could betray it.
        enemy_pick = STUNNED if enemy.stunned_until else choose_enemy_pick(self, enemy, champion)
        ready_at = champion.ready_at
        shown = self.resolve(hero_pick, enemy_pick)
        self.past += (PastTurn(shown, ready_at, champion.health, enemy.health),)
        if not (enemy.alive and champion.alive):
            self._carry_on()

    def _carry_on(self) -> None:
        """Finish the Duel, or see that a living hero stands in it."""
        if self.party.ended or not self.enemy.alive:
            self.finish()
        elif self.champion_id is None or not self.fighters[-1].alive:
            self.champion_id = None
            living = self.party.living
            if len(living) == 1:
                self._send_in(living[0].id)

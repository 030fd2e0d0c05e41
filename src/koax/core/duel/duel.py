"""The state of a Duel, and the handling of its commands."""

from __future__ import annotations

from functools import lru_cache
from typing import ClassVar, Self

from msgspec import field
from msgspec.structs import replace

from koax.core.dice import Dice
from koax.core.duel.ai import choose_enemy_pick, choose_tell
from koax.core.duel.clash import clash
from koax.core.duel.friends import call_friend, ready_friends
from koax.core.duel.messages import (
    GUARD,
    STUNNED,
    ChampionEntered,
    ChooseChampion,
    Clashed,
    Guard,
    PlayWithFriend,
)
from koax.core.duel.past_turn import PastTurn
from koax.core.fields import EnemyId, FightKind
from koax.core.messages import Command, Reason, Rejected
from koax.core.party.battle import PartyBattle
from koax.core.party.party import FULL_PARTY
from koax.core.rules.attacks import ready_card
from koax.core.rules.commands import PlayCard
from koax.core.rules.encounter import BattleSetup, Encounter
from koax.core.rules.fighter import Fighter
from koax.core.rules.party_protocol import PartyProtocol
from koax.core.rules.powers import Enemy
from koax.core.rules.statuses import recover
from koax.core.rules.units import CELL, TURN


class DuelEncounter(Encounter, frozen=True, kw_only=True, tag="duel"):
    enemy: EnemyId

    @property
    def kind(self) -> FightKind:
        return "duel"

    @property
    def enemy_ids(self) -> tuple[str, ...]:
        return (self.enemy,)

    def new_battle(self, setup: BattleSetup) -> Duel:
        return Duel(setup=setup, dice=setup.dice(), ai_dice=setup.dice("mind"))


class Duel(PartyBattle, kw_only=True):
    RIVER_TURN: ClassVar[int] = 30

    ai_dice: Dice = field(name="mind")
    """The stream from which the enemy's tells and picks are drawn."""
    champion_id: int | None = None
    """The hero's fighter, or None while the player chooses who fights."""
    past: tuple[PastTurn, ...] = ()
    tell: int | None = None
    """Which of the enemy's tells it is giving this turn."""
    friends_called: tuple[int, ...] = ()

    @property
    def enemy(self) -> Fighter:
        return self.fighters[0]

    @property
    def foe(self) -> Enemy:
        """The enemy's definition, where `enemy` is its fighter."""
        # It is read many times a turn, too often to check its type.
        return self.fighters[0].sheet.creature  # type: ignore[return-value]

    @property
    def champion(self) -> Fighter | None:
        return None if self.champion_id is None else self.fighters[self.champion_id]

    def copy(self, party: PartyProtocol) -> Self:
        twin = super().copy(party)
        twin.ai_dice = self.ai_dice.copy()
        return twin

    def reseed(self, entropy: int) -> None:
        super().reseed(entropy)
        self.ai_dice = self.setup.dice("mind")

    def set_up(self) -> None:
        if steps := self._multiplayer_menace():
            self.setup = replace(self.setup, menace=self.setup.menace + steps)
        enemy = self.add_enemy(self.encounter.enemy_ids[0])
        enemy.x = CELL
        self.fire_enter_triggers(enemy)
        self._finish_or_replace_champion()

    def seat_of(self, champion: Fighter) -> int:
        assert champion.hero is not None
        return self.party.heroes[champion.hero].owner

    def least_cooldown(self, fighter: Fighter) -> int:
        return 0 if fighter.hero is None else self.tuning.duel.least_cooldown

    def ready_slots(self, fighter: Fighter) -> list[int]:
        tick = self.tick
        return [slot for slot, ready_at in enumerate(fighter.ready_at) if ready_at <= tick]

    def legal_picks(self, fighter: Fighter) -> list[int]:
        """The ready slots, and then `GUARD`, which is all that a stunned fighter can choose."""
        return [GUARD] if fighter.stunned_until else [*self.ready_slots(fighter), GUARD]

    def options(self) -> list[Command]:
        if self.champion_id is None:
            return [ChooseChampion(hero.id) for hero in self.party.living]
        champion = self.fighters[self.champion_id]
        slots = () if champion.stunned_until else self.ready_slots(champion)
        return [*_commands(self.seat_of(champion), (*slots,), (*ready_friends(self),))]

    def handle(self, command: Command) -> None:
        if self.champion_id is None:
            self._choose_champion(command)
            return
        champion = self.fighters[self.champion_id]
        if command.seat != self.seat_of(champion):
            raise Rejected(Reason.WRONG_SEAT)
        if type(command) is PlayCard:
            ready_card(self, champion, command.slot)
            self._play_turn(champion, command.slot)
        elif type(command) is PlayWithFriend:
            ready_card(self, champion, command.slot)
            self.party.living_hero(command.friend)
            if command.friend not in ready_friends(self):
                raise Rejected(Reason.NOT_OFFERED)
            self._play_turn(champion, command.slot, command.friend)
        elif type(command) is Guard:
            self._play_turn(champion, STUNNED if champion.stunned_until else GUARD)
        else:
            raise Rejected(Reason.WRONG_PHASE)

    def enter(self, hero: int) -> Fighter:
        """Make a hero the champion, before the enemy thinks. The search bot runs this on forks."""
        champion = self.add_hero(hero)
        self.champion_id = champion.id
        self.events.append(ChampionEntered(hero, champion.id))
        self.fire_enter_triggers(champion)
        return champion

    def resolve(self, hero_pick: int, enemy_pick: int, friend: int | None = None) -> Clashed:
        """The whole of a turn once both have picked. The preview runs this on copies."""
        assert self.champion_id is not None
        enemy, champion = self.fighters[0], self.fighters[self.champion_id]
        if friend is not None:
            call_friend(self, friend)
        clashed = clash(self, champion, hero_pick, enemy, enemy_pick, twice=friend is not None)
        if hero_pick == STUNNED:
            recover(self, champion)
        if enemy_pick == STUNNED:
            recover(self, enemy)
        if enemy.alive and not self.party.ended:
            self.advance(TURN)
        return clashed

    def resolve_and_record(self, hero_pick: int, enemy_pick: int, friend: int | None) -> None:
        """Resolve a turn, and add it to `past`."""
        assert self.champion_id is not None
        enemy, champion = self.fighters[0], self.fighters[self.champion_id]
        ready_at = champion.ready_at
        clashed = self.resolve(hero_pick, enemy_pick, friend)
        self.past += (PastTurn(clashed, ready_at, champion.health, enemy.health, self.tell),)

    def _multiplayer_menace(self) -> int:
        """Extra steps of danger: one for each further seat, and each hero past a full party."""
        owners = [hero.owner for hero in self.party.heroes if not hero.recruited]
        return len(set(owners)) - 1 + max(0, len(owners) - FULL_PARTY)

    def _choose_champion(self, command: Command) -> None:
        if not isinstance(command, ChooseChampion):
            raise Rejected(Reason.WRONG_PHASE)
        if command.seat != 0:
            raise Rejected(Reason.WRONG_SEAT)
        self._send_in(self.party.living_hero(command.hero).id)

    def _send_in(self, hero: int) -> None:
        self._start_next_turn(self.enter(hero))

    def _play_turn(self, champion: Fighter, hero_pick: int, friend: int | None = None) -> None:
        enemy = self.fighters[0]
        # The AI is not told the hero's pick, and no state has changed yet that could reveal it.
        enemy_pick = STUNNED if enemy.stunned_until else choose_enemy_pick(self, enemy, champion)
        self.resolve_and_record(hero_pick, enemy_pick, friend)
        self._start_next_turn(champion)

    def _start_next_turn(self, champion: Fighter) -> None:
        """Draw the enemy's next tell if both still stand, and otherwise settle who has fallen."""
        enemy, self.tell = self.fighters[0], None
        if enemy.alive and champion.alive:
            self.tell = choose_tell(self, enemy, champion)
        else:
            self._finish_or_replace_champion()

    def _finish_or_replace_champion(self) -> None:
        """With no living champion, the player chooses one, unless only one hero is left."""
        if self.party.ended or not self.enemy.alive:
            self.finish()
        elif self.champion_id is None or not self.fighters[self.champion_id].alive:
            self.champion_id = None
            living = self.party.living
            if len(living) == 1:
                self._send_in(living[0].id)


@lru_cache(maxsize=1024)
def _commands(seat: int, slots: tuple[int, ...], friends: tuple[int, ...]) -> tuple[Command, ...]:
    """Cached, since making them would be a good part of the cost of a turn."""
    return (
        *(PlayCard(slot, seat=seat) for slot in slots),
        *(PlayWithFriend(slot, friend, seat=seat) for friend in friends for slot in slots),
        Guard(seat=seat),
    )

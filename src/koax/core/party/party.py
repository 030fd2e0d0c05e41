"""The party: its heroes, its rank, its history, and the heroes as Charon last saved them."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from itertools import count
from typing import TYPE_CHECKING, Self

from msgspec import Struct
from msgspec.structs import replace

from koax.core.fields import ClassId, OathId, RelicId, SkillId
from koax.core.messages import Reason, Rejected
from koax.core.party import experience
from koax.core.party.carried_skills import choose_carried, leave_behind
from koax.core.party.content import PartyContent
from koax.core.party.definitions import ItemKind
from koax.core.party.hero import Hero
from koax.core.party.history import (
    Entry,
    EquipmentAcquired,
    EquipmentDiscarded,
    HeroAdded,
    HeroDied,
    HeroRevived,
    HeroWounded,
    History,
    PartyEnded,
    PartyRankChanged,
    PartyStarted,
)
from koax.core.party.names import MAX_NAME_LENGTH, name_key, tidy_name
from koax.core.party.ranks import Rank, rank_at
from koax.core.rules.modifiers import Stat

Who = str | int
"""A hero's name or id."""

FULL_PARTY = 4
"""A journey recruits until it has this many."""


class KeptSkill(Struct, frozen=True, gc=False):
    hero_class: ClassId
    skill: SkillId


def skills_of(hero_class: str, kept: Sequence[KeptSkill]) -> list[str]:
    return [each.skill for each in kept if each.hero_class == hero_class]


def carried_skills(
    content: PartyContent, kept: Sequence[KeptSkill], wished: Sequence[KeptSkill], limit: int
) -> tuple[KeptSkill, ...]:
    """At most `limit` for each class: first of `wished`, and then of the best of the rest."""
    return tuple(
        KeptSkill(each, skill)
        for each in dict.fromkeys(skill.hero_class for skill in kept)
        for skill in choose_carried(content, skills_of(each, kept), skills_of(each, wished), limit)
    )


class Locked(Struct, frozen=True, gc=False, omit_defaults=True):
    """What is left out of a party's random offers. An id that names nothing does no harm."""

    cards: tuple[str, ...] = ()
    relics: tuple[str, ...] = ()


class _WithContent:
    __slots__ = ("content",)

    if TYPE_CHECKING:  # msgspec would try to resolve it.
        content: PartyContent


class Party(Struct, _WithContent):
    """Each change returns the entries that it adds to the history, or raises `Rejected`."""

    history: History
    heroes: list[Hero]
    """A hero's id is its index, so the dead stay."""
    hero_oaths: tuple[OathId, ...] = ()
    enemy_oaths: tuple[OathId, ...] = ()
    kept: tuple[KeptSkill, ...] = ()
    saves: tuple[Hero, ...] = ()
    """The heroes as they last left Charon. These are never changed in place."""
    rank: Rank = Rank.BLUE
    ended: bool = False
    relics: tuple[RelicId, ...] = ()
    kept_limit: int | None = None
    """How many kept skills work for each class. With None, all do."""
    carried: tuple[KeptSkill, ...] = ()
    """Under a limit, those that work."""
    locked: Locked = Locked()

    @classmethod
    def start(cls, content: PartyContent, at: datetime | None = None) -> Party:
        return cls((PartyStarted(at),), []).bind(content)

    def bind(self, content: PartyContent) -> Self:
        self.content = content
        return self

    def copy(self) -> Party:
        return replace(self, heroes=[*map(replace, self.heroes)]).bind(self.content)

    # Queries

    @property
    def started_at(self) -> datetime | None:
        assert isinstance(self.history[0], PartyStarted)
        return self.history[0].at

    @property
    def living(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.alive]

    @property
    def working_kept(self) -> tuple[KeptSkill, ...]:
        return self.kept if self.kept_limit is None else self.carried

    def hero(self, who: Who) -> Hero:
        if isinstance(who, str):
            found = self.named(who)
        else:
            found = self.heroes[who] if 0 <= who < len(self.heroes) else None
        if found is None:
            raise Rejected(Reason.NO_SUCH_HERO)
        return found

    def living_hero(self, who: Who) -> Hero:
        hero = self.hero(who)
        if not hero.alive:
            raise Rejected(Reason.HERO_DEAD)
        return hero

    def named(self, name: str) -> Hero | None:
        key = name_key(name)
        for hero in self.heroes:
            if name_key(hero.name) == key:
                return hero
        return None

    def save_of(self, hero: Hero) -> Hero | None:
        return next((save for save in self.saves if save.id == hero.id), None)

    def stat(self, stat: Stat, base: int, boons: tuple[str, ...] = ()) -> int:
        """A stat of the whole party, such as a price: each power among the living counts once."""
        powers = {power: None for hero in self.heroes if hero.alive for power in hero.sheet.ids}
        return self.content.sheet((*powers, *boons)).stat(stat, base) if powers else base

    # Joining

    def add(
        self, name: str, hero_class: str = "frog", *, owner: int = 0, outfitted: bool = False
    ) -> History:
        """Add a hero with the deck and mana dice of the class: with empty hands, or `outfitted`."""
        if self.ended:
            raise Rejected(Reason.PARTY_ENDED)
        definition = self.content.classes.get(hero_class)
        if definition is None:
            raise Rejected(Reason.NO_SUCH_CLASS)
        name = self._free_name(name)
        sheet = self.content.sheet((hero_class, *self.hero_oaths))
        hero = Hero(
            id=len(self.heroes),
            name=name,
            hero_class=hero_class,
            sheet=sheet,
            health=sheet.max_health,
            deck=definition.deck,
            mana_dice=definition.mana_dice,
            owner=owner,
            oaths=self.hero_oaths,
        )
        self._catch_up(hero)
        self.heroes.append(hero)
        entries: list[Entry] = [HeroAdded(hero.id, name, hero_class)]
        if outfitted and definition.equipment:
            hero.set_items(self.content, "equipment", definition.equipment[: hero.capacity])
            entries += [EquipmentAcquired(hero.id, name, piece) for piece in hero.equipment]
        return self._record(entries)

    def unused_name(self, wishes: Sequence[str]) -> str:
        """The first of these that nobody bears, living or dead, or else a numbered one."""
        for name in wishes:
            if self.named(name) is None:
                return name
        stem = wishes[0][: MAX_NAME_LENGTH - 4]
        numbered = (f"{stem} {number}" for number in count(2))
        return next(name for name in numbered if self.named(name) is None)

    def rename(self, who: Who, name: str) -> None:
        hero = self.hero(who)
        hero.name = self._free_name(name, hero)

    def _free_name(self, name: str, bearer: Hero | None = None) -> str:
        name = tidy_name(name)
        if self.heroes and (found := self.named(name)) and found is not bearer:
            raise Rejected(Reason.NAME_TAKEN)
        return name

    # Equipment and mana dice

    def give(self, who: Who, item: str, kind: ItemKind = "equipment") -> History:
        hero = self.living_hero(who)
        if item not in self.content.items(kind):
            raise Rejected(Reason.NO_SUCH_ITEM)
        if not hero.has_room(kind):
            raise Rejected(Reason.NO_ROOM)
        hero.set_items(self.content, kind, (*hero.items(kind), item))
        return self._record(
            [EquipmentAcquired(hero.id, hero.name, item)] if kind == "equipment" else []
        )

    def drop(self, who: Who, index: int, kind: ItemKind = "equipment") -> History:
        hero = self.living_hero(who)
        item = hero.remove_item(self.content, kind, index)
        return self._record(
            [EquipmentDiscarded(hero.id, hero.name, item)] if kind == "equipment" else []
        )

    def part_with(self, who: Who, index: int, kind: ItemKind = "equipment") -> str:
        """Take an item that is used, sold or handed over: no revival brings it back."""
        hero = self.living_hero(who)
        item = hero.remove_item(self.content, kind, index)
        save = self.save_of(hero)
        if save and save.items(kind).count(item) > hero.items(kind).count(item):
            poorer = replace(save)
            poorer.remove_item(self.content, kind, poorer.items(kind).index(item))
            self.saves = tuple(poorer if each is save else each for each in self.saves)
        return item

    def forfeit(self, who: Who, index: int) -> History:
        """Lose a piece for good."""
        hero = self.living_hero(who)
        return self._record([EquipmentDiscarded(hero.id, hero.name, self.part_with(who, index))])

    def hand_over(self, who: Who, index: int, to: Who, kind: ItemKind = "equipment") -> History:
        taker = self.living_hero(to)
        if taker is self.living_hero(who):
            raise Rejected(Reason.NO_SUCH_HERO)
        if not taker.has_room(kind):
            raise Rejected(Reason.NO_ROOM)
        return self.give(to, self.part_with(who, index, kind), kind)

    def rearrange(self, who: Who, first: int, second: int) -> None:
        """Exchange the places of two pieces."""
        hero = self.living_hero(who)
        pieces = list(hero.equipment)
        if not (0 <= first < len(pieces) and 0 <= second < len(pieces)):
            raise Rejected(Reason.NO_SUCH_ITEM)
        pieces[first], pieces[second] = pieces[second], pieces[first]
        hero.set_items(self.content, "equipment", tuple(pieces))

    def add_relic(self, relic: str) -> None:
        if relic not in self.content.relics or relic in self.relics:
            raise Rejected(Reason.NO_SUCH_ITEM)
        self.relics += (relic,)
        for hero in self.living:
            self._catch_up(hero)

    def remove_relic(self, relic: str) -> None:
        self.relics = tuple(each for each in self.relics if each != relic)
        for hero in self.living:
            self._catch_up(hero)

    # Wounds, death and return

    def wound(self, who: Who) -> History:
        hero = self.hero(who)
        if not hero.alive:
            return ()
        hero.wounds += 1
        entries: list[Entry] = [HeroWounded(hero.id, hero.name, hero.wounds)]
        entries += experience.discard_excess(self.content, hero)
        if hero.wounds < hero.sheet.wound_limit:
            hero.health = max(1, hero.max_health // 2)
        else:
            hero.alive, hero.health = False, 0
            will_return = self.save_of(hero) is not None and bool(self.living)
            entries.append(HeroDied(hero.id, hero.name, will_return))
        return self._record(entries, recount=not hero.alive)

    def save_living(self) -> None:
        self.saves = tuple(replace(hero) for hero in self.living)

    def revive_fallen(self) -> History:
        """Bring back each saved hero who has died: as saved, at full health, and owing the fare."""
        if self.ended:
            raise Rejected(Reason.PARTY_ENDED)
        entries: list[Entry] = []
        for save in self.saves:
            fallen = self.heroes[save.id]
            if not fallen.alive:
                # A rescue that was used stays used, or dying would be a way to get it back.
                hero = replace(save, name=fallen.name, spent_skills=fallen.spent_skills)
                revival = self.content.tuning.revival
                if revival and hero.can_be_marked(self.content, revival.mark):
                    hero.marks += (revival.mark,)
                hero.update_stats(self.content)
                self._catch_up(hero)
                hero.health = hero.max_health
                self.heroes[hero.id] = hero
                entries.append(HeroRevived(hero.id, hero.name))
        return self._record(entries, recount=True)

    def successor(
        self, heroes: tuple[Hero, ...], relics: tuple[str, ...], at: datetime | None
    ) -> Party:
        """The new party that begins after a wipe, from heroes as they once stood.

        They keep their present names, as a hero does whom Charon returns.
        """
        party = replace(
            self, history=(PartyStarted(at),), saves=(), rank=Rank.BLUE, ended=False, relics=relics
        )
        party.bind(self.content).heroes = [
            replace(hero, name=self.heroes[hero.id].name) for hero in heroes
        ]
        for hero in party.heroes:
            party._catch_up(hero)
        party._record(
            [HeroAdded(hero.id, hero.name, hero.hero_class) for hero in party.living], recount=True
        )
        return party

    # Experience and skills

    def record_kill(self, who: Who) -> History:
        return self.gain_xp([(self.living_hero(who), 1)])

    def record_victory(self, xp: int) -> History:
        """A recruit who has the least experience earns double, to catch up."""
        living, gains = self.living, []
        earned = [hero.xp for hero in living]
        for hero in living:
            hero.health = min(hero.health, hero.sheet.max_health)
            lags = hero.recruited and hero.xp == min(earned) < max(earned)
            gains.append((hero, 2 * xp if lags else xp))
        return self.gain_xp(gains)

    def gain_xp(self, gains: list[tuple[Hero, int]]) -> History:
        ranks: list[Entry] = []
        skills: list[Entry] = []
        for hero, amount in gains:
            new_ranks, new_skills = experience.earn(self.content, hero, amount)
            ranks += new_ranks
            skills += new_skills
        return self._record(ranks + skills, recount=bool(ranks))

    def choose_skill(self, who: Who, skill: str) -> History:
        """Make the choice of the oldest waiting rank step."""
        hero = self.living_hero(who)
        if skill not in hero.skill_choices:
            raise Rejected(Reason.SKILL_NOT_OFFERED)
        hero.rank_steps = hero.rank_steps[1:]
        return self._record(experience.unlock(self.content, hero, skill))

    def learn_offered_skill(self, who: Who, skill: str) -> History:
        """Spend a point on one of the fate skills on offer."""
        hero = self.living_hero(who)
        if not hero.points or skill not in hero.threads:
            raise Rejected(Reason.SKILL_NOT_OFFERED)
        hero.points -= 1
        if (definition := self.content.skills[skill]).deep:
            hero.deep_branch = definition.branch
        return self._record(experience.unlock(self.content, hero, skill))

    def spend_skill(self, who: Who, skill: str) -> None:
        """Use up a one-time skill."""
        self.hero(who).spend_skill(self.content, skill)

    def keep(self, kept: KeptSkill) -> None:
        """A kept skill is never taken away. If its class has room for it, it works at once."""
        if kept not in self.kept:
            self.kept += (kept,)
            self.carry(self.carried)
            for hero in self.living:
                self._catch_up(hero)

    def carry(self, wished: Sequence[KeptSkill]) -> None:
        """Choose the kept skills of heroes who are yet to set out. See `carried_skills`."""
        if self.kept_limit is not None:
            self.carried = carried_skills(self.content, self.kept, wished, self.kept_limit)

    def _catch_up(self, hero: Hero) -> None:
        """Give a hero who joins or returns the party's relics and the kept skills."""
        if hero.relics != self.relics:
            hero.hold_relics(self.content, self.relics)
        working = skills_of(hero.hero_class, self.working_kept)
        for skill in working:
            if self.kept_limit is not None and skill not in hero.skills:
                hero.carried_skills += (skill,)
            hero.learn(self.content, skill)
        for skill in hero.carried_skills:
            if skill not in working:
                leave_behind(self.content, hero, skill)

    def _record(self, entries: list[Entry], recount: bool = False) -> History:
        """Add to the history. With `recount`, also note a new party rank or the party's end."""
        if recount and self.heroes:
            living = self.living
            if not living:
                self.ended = True
                entries.append(PartyEnded())
            elif (rank := rank_at(max(hero.xp for hero in living))) is not self.rank:
                self.rank = rank
                entries.append(PartyRankChanged(rank))
        added = tuple(entries)
        self.history += added
        return added

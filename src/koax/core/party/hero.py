"""A hero's lasting state. It does not refer to the party or to other heroes."""

from __future__ import annotations

from msgspec import Struct

from koax.core.fields import (
    CardId,
    ClassId,
    EquipmentId,
    ManaDieId,
    OathId,
    RelicId,
    SkillId,
    StatusId,
)
from koax.core.messages import Reason, Rejected
from koax.core.party.content import PartyContent
from koax.core.party.definitions import MANA_DIE_SLOTS, HeroClass, ItemKind
from koax.core.party.ranks import Rank, rank_at
from koax.core.rules.stat_sheet import StatSheet

HANDS = 2


class Hero(Struct, gc=False):
    """Every field is replaced and never changed in place, so a shallow copy is a whole one."""

    id: int
    name: str
    hero_class: ClassId
    sheet: StatSheet
    health: int
    deck: tuple[CardId, ...]
    mana_dice: tuple[ManaDieId, ...]
    owner: int = 0
    """The seat that plays this hero."""
    oaths: tuple[OathId, ...] = ()
    recruited: bool = False
    alive: bool = True
    wounds: int = 0
    equipment: tuple[EquipmentId, ...] = ()
    """The first two are in hand."""
    spare_cards: tuple[CardId, ...] = ()
    """Cards that were replaced, and can be taken back at Charon."""
    xp: int = 0
    level: int = 1
    level_announced: int = 1
    points: int = 0
    skills: tuple[SkillId, ...] = ()
    """All that are owned, the kept ones included."""
    carried_skills: tuple[SkillId, ...] = ()
    """Kept ones that it has only while they are among the few that its class carries."""
    spent_skills: tuple[SkillId, ...] = ()
    rank_steps: tuple[Rank, ...] = ()
    """The colours of the rank skills that are earned and not yet chosen, oldest first."""
    threads: tuple[SkillId, ...] = ()
    """The fate skills on offer for the next point."""
    deep_branch: str | None = None
    """The branch in which it has bought a deep skill."""
    relics: tuple[RelicId, ...] = ()
    """The party's, which the party keeps up to date."""
    growth: tuple[tuple[CardId, int], ...] = ()
    """How far each card that grows has grown, by its id without upgrades."""
    marks: tuple[StatusId, ...] = ()
    """Statuses that last the whole journey, each as often as it stacks."""

    @property
    def definition(self) -> HeroClass:
        assert isinstance(self.sheet.creature, HeroClass)
        return self.sheet.creature

    @property
    def max_health(self) -> int:
        return self.sheet.max_health

    @property
    def actions(self) -> int:
        return self.sheet.actions

    @property
    def capacity(self) -> int:
        return max(0, self.sheet.capacity - self.wounds)

    @property
    def rank(self) -> Rank:
        return rank_at(self.xp)

    @property
    def in_hand(self) -> tuple[str, ...]:
        return self.equipment[:HANDS]

    @property
    def reserve(self) -> tuple[str, ...]:
        return self.equipment[HANDS:]

    @property
    def skill_choices(self) -> tuple[str, ...]:
        """What the oldest waiting rank step offers."""
        return self.unowned(self.rank_steps[0]) if self.rank_steps and self.alive else ()

    def unowned(self, rank: Rank) -> tuple[str, ...]:
        return tuple(each for each in self.definition.rank_skills(rank) if each not in self.skills)

    def items(self, kind: ItemKind) -> tuple[str, ...]:
        return self.equipment if kind == "equipment" else self.mana_dice

    def has_room(self, kind: ItemKind) -> bool:
        return len(self.items(kind)) < (self.capacity if kind == "equipment" else MANA_DIE_SLOTS)

    def set_items(self, content: PartyContent, kind: ItemKind, items: tuple[str, ...]) -> None:
        if kind == "equipment":
            self.equipment = items
            self.update_stats(content)
        else:
            self.mana_dice = items

    def remove_item(self, content: PartyContent, kind: ItemKind, index: int) -> str:
        items = self.items(kind)
        if not 0 <= index < len(items):
            raise Rejected(Reason.NO_SUCH_ITEM)
        self.set_items(content, kind, items[:index] + items[index + 1 :])
        return items[index]

    def learn(self, content: PartyContent, skill: str) -> None:
        if skill in self.skills:
            return
        self.skills += (skill,)
        self._update_stats_and_health(content)
        if skill in self.threads:
            self.threads = ()
        self.drop_empty_steps()

    def drop_empty_steps(self) -> None:
        """A rank step with nothing left to unlock gives nothing."""
        waiting: list[Rank] = []
        for rank in self.rank_steps:
            if waiting.count(rank) < len(self.unowned(rank)):
                waiting.append(rank)
        self.rank_steps = tuple(waiting)

    def hold_relics(self, content: PartyContent, relics: tuple[str, ...]) -> None:
        self.relics = relics
        self._update_stats_and_health(content)

    def can_be_marked(self, content: PartyContent, status: str) -> bool:
        return self.marks.count(status) < content.statuses[status].max_stacks

    def set_marks(self, content: PartyContent, marks: tuple[str, ...]) -> None:
        self.marks = marks
        self._update_stats_and_health(content)

    def growth_of(self, card: str) -> int:
        return dict(self.growth).get(card, 0)

    def grow(self, card: str, amount: int) -> None:
        self.growth = tuple({**dict(self.growth), card: self.growth_of(card) + amount}.items())

    def spend_skill(self, content: PartyContent, skill: str) -> None:
        self.spent_skills += (skill,)
        self.update_stats(content)

    def update_stats(self, content: PartyContent) -> None:
        """Work out the sheet again. Only what is in hand works."""
        working = [skill for skill in self.skills if skill not in self.spent_skills]
        lasting = (*self.oaths, *self.relics, *self.marks)
        self.sheet = content.sheet((self.hero_class, *lasting, *working, *self.equipment[:HANDS]))
        self.health = min(self.health, self.sheet.max_health)

    def _update_stats_and_health(self, content: PartyContent) -> None:
        """After a lasting gain, health rises by as much as the maximum has."""
        before = self.max_health
        self.update_stats(content)
        if self.alive:
            self.health += max(0, self.max_health - before)

    def replace_card(self, slot: int, card: str) -> None:
        self.deck = (*self.deck[:slot], card, *self.deck[slot + 1 :])

"""Attacks, cards and their upgrades."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from koax.core.dice import Dice
from koax.core.fields import (
    Amount,
    ClassId,
    Data,
    ElementId,
    Few,
    Id,
    Name,
    Prose,
    RemovedIds,
    Some,
)
from koax.core.rules.aim import Aim
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.effects import Effects, Shield
from koax.core.rules.modifiers import Modifiers
from koax.core.rules.units import CELL, MELEE_REACH

Die = Literal["d4", "d6", "d8", "d12", "d20"]
SIDES: dict[Die, int] = {"d4": 4, "d6": 6, "d8": 8, "d12": 12, "d20": 20}

DECK_SIZE = 4
MAX_UPGRADES = 2
MAX_HITS = 8
Way = Literal["stronger", "different"]
WAYS: tuple[Way, ...] = ("stronger", "different")

Rarity = Literal["common", "uncommon", "rare"]
RARITIES: tuple[Rarity, ...] = ("common", "uncommon", "rare")
Hits = Annotated[int, Meta(ge=1, le=MAX_HITS)]
Step = Annotated[int, Meta(ge=-20, le=20)]


def without_upgrades(card_id: str) -> str:
    """`fireball` for `fireball+ds`. Any other id is returned as it is."""
    return card_id.partition("+")[0]


class Attack(Data, frozen=True, kw_only=True):
    """What a card and a weapon have in common. Its roll is `value` plus its die."""

    element: ElementId = NEUTRAL
    value: Amount = 0
    die: Die
    reach: Literal["melee"] | Some = "melee"
    area: Few = 0
    """Rings of cells around the target that are hit too."""
    hits: Hits = 1
    """The roll is split into so many hits, and each gets every bonus."""
    modifiers: Modifiers = ()
    """They hold for this attack alone."""
    effects: Effects = ()

    @property
    def base_id(self) -> str:
        """The id of a card, without its upgrades. A weapon's attack has none."""
        return ""

    @property
    def is_melee(self) -> bool:
        return self.reach == "melee"

    @property
    def sides(self) -> int:
        return SIDES[self.die]

    @property
    def twice_mean_roll(self) -> int:
        """Doubled, so that it is a whole number."""
        return 2 * self.value + self.sides + 1

    @property
    def radius(self) -> int:
        """The area in thousandths of a cell: one ring is the eight neighbours."""
        return self.area * CELL + CELL // 2 if self.area else 0

    def roll(self, dice: Dice) -> int:
        return self.value + dice.roll(SIDES[self.die])

    def distance(self, further_cells: int = 0) -> int:
        """How far it reaches, in thousandths of a cell. Only ranged attacks can reach further."""
        return MELEE_REACH if self.reach == "melee" else (self.reach + further_cells) * CELL


class Upgrade(Data, frozen=True, kw_only=True):
    """Numbers are added to the card's, lists follow its own, and the rest replace."""

    value: Step = 0
    cooldown: Step = 0
    mana: Step = 0
    area: Step = 0
    hits: Step = 0
    element: ElementId | None = None
    die: Die | None = None
    reach: Literal["melee"] | Some | None = None
    once: bool | None = None
    modifiers: Modifiers = ()
    effects: Effects = ()


class Card(Attack, frozen=True, kw_only=True):
    id: Id
    name: Name
    flavour: Prose = ""
    rule_text: Prose = ""
    """Shown in place of the words made from its own modifiers and effects, but not an upgrade's."""
    replaces: RemovedIds = ()
    art: Id | None = None
    """The picture to show, if not the one named by its id."""
    cooldown: Few = 0
    mana: Few = 2
    once: bool = False
    """It can be played once a fight."""
    aim: Aim | None = None
    """How an enemy plays it in a Skirmish. With none, the enemy moves and attacks on its turn."""
    rarity: Rarity = "common"
    hero_class: ClassId | None = None
    """It is offered only while a hero of this class is in the party."""
    price: Amount = 45
    reward: bool = True
    """Whether rewards and shops offer it."""
    stronger: Upgrade = Upgrade(value=2)
    different: tuple[Upgrade, Upgrade] = (
        Upgrade(effects=(Shield(amount=3),)),
        Upgrade(area=1, mana=-1),
    )
    """The first and the second time that it is made different."""

    @property
    def base_id(self) -> str:
        return without_upgrades(self.id)

    @property
    def picture(self) -> str:
        return self.art or self.base_id

    @property
    def upgrades(self) -> str:
        """A letter for each. In an upgraded card's id they follow a plus: `fireball+ds`."""
        return self.id.partition("+")[2]

    @property
    def can_upgrade(self) -> bool:
        return len(self.upgrades) < MAX_UPGRADES

    def upgraded_id(self, way: Way) -> str:
        return f"{self.base_id}+{''.join(sorted(self.upgrades + way[0]))}"

    def upgraded(self, way: Way) -> "Card":
        change = self.stronger if way == "stronger" else self.different[self.upgrades.count("d")]
        return replace(
            self,
            id=self.upgraded_id(way),
            value=max(0, self.value + change.value),
            cooldown=max(0, self.cooldown + change.cooldown),
            mana=max(0, self.mana + change.mana),
            area=max(0, self.area + change.area),
            hits=max(1, min(MAX_HITS, self.hits + change.hits)),
            once=self.once if change.once is None else change.once,
            modifiers=self.modifiers + change.modifiers,
            element=change.element or self.element,
            die=change.die or self.die,
            reach=change.reach or self.reach,
            effects=self.effects + change.effects,
        )

    def forms(self) -> list["Card"]:
        """This card and everything that upgrades can make of it."""
        stronger, different = (self.upgraded(way) for way in WAYS)
        twice = [stronger.upgraded("stronger"), *(different.upgraded(way) for way in WAYS)]
        return [self, stronger, different, *twice]

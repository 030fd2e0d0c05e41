"""A battle against training dummies, in which bots try things out with the real rules."""

from functools import lru_cache
from typing import ClassVar, Self

from msgspec.structs import replace

from koax.core.dice import Dice
from koax.core.fields import FightKind
from koax.core.party.battle import PartyBattle
from koax.core.party.content import PartyContent
from koax.core.party.party import Party
from koax.core.rules.cards import Attack, Card
from koax.core.rules.encounter import FIGHT_KINDS, BattleSetup, Encounter
from koax.core.rules.fighter import Fighter
from koax.core.rules.modifiers import Modifier
from koax.core.rules.powers import Enemy
from koax.core.rules.units import CELL, NEVER

# No content can have an id with a space in it.
DUMMY, ARMOURED_DUMMY, SMALL_DUMMY = "plain dummy", "armoured dummy", "small dummy"
DUMMY_CLASS, USUAL_CARD = "plain hero", "usual swing"
WEAK_SLOT, STRONG_SLOT = 0, 1
"""A dummy's cards: one loses every clash, and the other wins it."""
USUAL_HIT = 12
CLASH_LEAD = 40
"""A dummy adds this to a roll to win the clash, and takes it off the damage again."""
HEALTH, HERO_HEALTH = 10_000, 50
"""No build kills a dummy, or the biggest would all look alike."""
PURSE = 90
"""The coins that a party is taken to carry."""
ARMOUR = 25
DUMMY_ATTACK = Attack(die="d4")


class _DummyEncounter(Encounter, frozen=True, kw_only=True):
    fight: FightKind

    @property
    def kind(self) -> FightKind:
        return self.fight


class SteadyDice(Dice):
    """Every die shows its median, and a chance comes about as often as it says, evenly spread."""

    def roll(self, sides: int) -> int:
        if sides != 100:
            return (sides + 1) // 2
        self.state = (self.state + 38) % 101
        return max(1, self.state)


class DummyBattle(PartyBattle, kw_only=True):
    """It takes no commands: whoever made it plays the cards and moves the clock."""

    RIVER_TURN: ClassVar[int] = NEVER

    @classmethod
    def of(cls, party: Party) -> Self:
        """The party is used up, so pass a copy."""
        party.bind(with_dummies(party.content))
        return cls(setup=BattleSetup("dummy duel", 0, coins=PURSE), dice=SteadyDice(0)).bind(party)

    def count_as(self, kind: FightKind) -> None:
        """Be that kind of fight to any rule that asks."""
        self.setup = replace(self.setup, encounter=f"dummy {kind}")

    def add_dummy(self, dummy: str) -> Fighter:
        """Everyone stands within a cell of everyone else."""
        fighter = self.add_enemy(dummy)
        fighter.x = CELL
        return fighter

    def set_health_percent(self, fighter: Fighter, percent: int) -> None:
        self.set_health(fighter, max(1, fighter.sheet.max_health * percent // 100))

    def _enemy_powers(self, enemy_id: str) -> tuple[str, ...]:
        return (enemy_id,)


@lru_cache(maxsize=8)
def with_dummies(content: PartyContent) -> PartyContent:
    """The content, with the dummies, and a class and a card that have nothing special."""
    weak = Card(id="weak swing", name="", die="d4", reward=False)
    lead = Modifier(stat="roll", add=CLASH_LEAD)
    strong = replace(weak, id="strong swing", value=USUAL_HIT - 2, modifiers=(lead,))
    dummy = Enemy(
        id=DUMMY,
        name="",
        health=HEALTH,
        cards=(weak.id, strong.id),
        modifiers=(Modifier(stat="damage", add=-CLASH_LEAD),),
    )
    any_class = next(iter(content.classes.values()))
    armoured = replace(dummy, id=ARMOURED_DUMMY, defence=ARMOUR)
    plain_class = replace(
        any_class,
        id=DUMMY_CLASS,
        health=HERO_HEALTH,
        defence=0,
        innate=None,
        modifiers=(),
        triggers=(),
    )
    return content.with_entries(
        cards=[weak, strong, replace(weak, id=USUAL_CARD, value=USUAL_HIT - 2)],
        classes=[plain_class],
        enemies=[dummy, armoured, replace(dummy, id=SMALL_DUMMY)],
        encounters=[_DummyEncounter(id=f"dummy {k}", name="", fight=k) for k in FIGHT_KINDS],
    )

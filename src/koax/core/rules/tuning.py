"""The numbers of the rules that belong to no card or creature. A mod may change them."""

from typing import Annotated, Literal

from msgspec import Meta

from koax.core.fields import (
    SHORT_LIST,
    Amount,
    Chance,
    ClassId,
    Data,
    Few,
    Id,
    Percent,
    Positive,
    Some,
    StatusId,
)
from koax.core.rules.cards import MAX_UPGRADES, Attack
from koax.core.rules.duel_rules import DuelRules
from koax.core.rules.map_plan import MapPlans

Tier = Literal["fight", "elite", "boss"]

FISTS = "fists"
"""The origin of an attack with `empty_hands`."""


class VictoryReward(Data, frozen=True, kw_only=True):
    """What a victory of one tier is worth."""

    experience: Few
    coins: Amount
    more_coins: Amount
    item_chance: Chance
    relics: Annotated[int, Meta(ge=0, le=3)] = 0
    """How many it offers, of which one is taken. A boss's are great ones."""


class ShopServices(Data, frozen=True, kw_only=True):
    """What a shop offers besides its cards and items."""

    relics: Annotated[int, Meta(ge=0, le=2)]
    healing_price: Amount
    healing_percent: Chance
    upgrade_price: Amount
    reroll_price: Positive
    """Each further reroll in the same shop costs this much more."""


class SkirmishTuning(Data, frozen=True, kw_only=True):
    """What pushes do in a Skirmish. On enemies, this damage grows as their health does."""

    shove_cells: Few
    """How far any hero can shove, once a turn. With 0 there is no such action."""
    collision_damage: Amount
    blocking_damage: Amount
    """To whoever keeps an announced enemy from rising."""
    ground_percent: Percent
    """Of the damage of hazards, collisions and blocking, on an enemy."""
    turned_percent: Percent
    """Of what one enemy does to another."""


class Revival(Data, frozen=True, kw_only=True):
    """What it costs to be brought back by Charon."""

    mark: StatusId
    """The hero bears it until the fare is paid."""
    fare: Amount


RarityOdds = tuple[Amount, Amount, Amount]
"""The weights of common, uncommon and rare cards."""
Upgrades = Annotated[int, Meta(ge=0, le=MAX_UPGRADES)]


class Tuning(Data, frozen=True, kw_only=True):
    id: Id

    aura_ticks: Positive
    stun_respite_ticks: Amount
    heals_per_card: Few
    heals_per_source: Some | None = None
    loots_per_source: Some | None = None
    growths_per_source: Some | None = None
    """Times a fight that one card, power, die or reaction heals, pays or grows, for one fighter.

    Health, coins and growth outlast a fight, so with no limit it would pay to drag one out.
    """
    guard_bonus: Few
    duel: DuelRules = DuelRules()
    solid_bodies: bool = False
    """In a Hunt, a hero cannot run through an enemy."""
    safe_ticks_after_wound: Amount = 20
    safe_ticks_after_death: Amount = 0
    """In a Hunt, nothing harms a hero who has just stood again, or taken a dead hero's place."""
    max_mana: Some
    empty_hands: Attack
    skirmish: SkirmishTuning | None = None
    river_damage: Positive
    """The river deals this much on its first turn, twice as much on its second, and so on."""

    default_party: Annotated[tuple[ClassId, ...], Meta(min_length=1, max_length=3)]
    first_level_xp: Positive
    level_xp_growth: Few = 1
    level_xp: Annotated[tuple[Amount, ...], SHORT_LIST] = ()
    """The experience of levels 2, 3 and so on. After these, the two figures above go on."""
    starting_coins: Amount
    fight: VictoryReward
    elite: VictoryReward
    boss: VictoryReward
    rarity_odds: Annotated[tuple[RarityOdds, ...], SHORT_LIST] = ()
    """By map. An elite or a boss uses the next map's, and the last holds from there on."""
    offer_upgrades: Annotated[tuple[Upgrades, ...], SHORT_LIST] = ()
    """How many upgrades an offered card comes with, by map as the odds are.

    With none, a deck stops changing once it is upgraded: no new card is worth the loss.
    """
    shop: ShopServices | None = None
    map_plans: MapPlans = ()
    """Each map follows one. With none, what waits at a stop is drawn only on arriving there."""
    first_map_plans: MapPlans = ()
    """For the first map of a new player's journey, in place of the others."""
    revival: Revival | None = None
    mend_percent: Chance = 0
    """The health that a hero regains when a rest mends their wound."""
    rest_percent: Chance
    resale_percent: Chance

    menace: StatusId
    """Enemies bear this status once for each step of danger."""
    rows_per_menace: Some
    endless_menace: Few
    """Steps of danger that each endless map adds."""

    def __post_init__(self) -> None:
        if list(self.level_xp) != sorted(self.level_xp):
            raise ValueError("`level_xp` lists totals, so none may be less than the one before")

    def roll_bonus(self, poised: bool) -> int:
        """What a fighter's next card adds to its roll, if it has taken a blow on guard."""
        return self.guard_bonus if poised else 0

    def reward_for(self, tier: Tier) -> VictoryReward:
        return self.fight if tier == "fight" else self.elite if tier == "elite" else self.boss

    def xp_for_level(self, level: int) -> int:
        listed = (0, *self.level_xp)
        if level <= len(listed):
            return listed[level - 1]
        beyond = level - len(listed)
        growth = self.level_xp_growth * beyond * (beyond - 1) // 2
        return listed[-1] + beyond * self.first_level_xp + growth

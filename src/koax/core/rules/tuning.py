"""The numbers of the rules that belong to no card or creature. A mod may change them."""

from typing import Annotated, Literal

from msgspec import Meta

from koax.core.fields import Amount, Chance, ClassId, Data, Few, Id, Positive, Some, StatusId
from koax.core.rules.cards import Attack

Tier = Literal["fight", "elite", "boss"]

FISTS = "fists"
"""The origin of an attack with `empty_hands`."""


class VictoryReward(Data, frozen=True, kw_only=True):
    """What a victory of one tier is worth."""

    experience: Few
    coins: Amount
    more_coins: Amount
    item_chance: Chance


class Tuning(Data, frozen=True, kw_only=True):
    id: Id

    aura_ticks: Positive
    stun_respite_ticks: Amount
    heals_per_card: Few
    heals_per_source: Some | None = None
    loots_per_source: Some | None = None
    """Times a fight that one card, power, die or reaction heals, or finds coins for, one fighter.

    Health and coins outlast a fight, so with no limit it would pay to drag one out.
    """
    guard_bonus: Few
    max_mana: Some
    empty_hands: Attack
    river_damage: Positive
    """The river deals this much on its first turn, twice as much on its second, and so on."""

    default_party: Annotated[tuple[ClassId, ...], Meta(min_length=1, max_length=3)]
    first_level_xp: Positive
    level_xp_growth: Few
    starting_coins: Amount
    fight: VictoryReward
    elite: VictoryReward
    boss: VictoryReward
    rest_percent: Chance
    resale_percent: Chance

    menace: StatusId
    """Enemies bear this status once for each step of danger."""
    rows_per_menace: Some
    endless_menace: Few
    """Steps of danger that each endless map adds."""

    def roll_bonus(self, poised: bool) -> int:
        """What a fighter's next card adds to its roll, if it has taken a blow on guard."""
        return self.guard_bonus if poised else 0

    def purse(self, tier: Tier) -> VictoryReward:
        return self.fight if tier == "fight" else self.elite if tier == "elite" else self.boss

    def xp_for_level(self, level: int) -> int:
        gained = level - 1
        return gained * self.first_level_xp + self.level_xp_growth * gained * (gained - 1) // 2

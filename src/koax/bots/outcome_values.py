"""What the outcomes of a map event or a prize are worth to a party, by rules of thumb.

The unit is 1% of the party's prospects, for the whole of a journey.
"""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple, assert_never

from koax.core.journey import map_event_outcomes as outcomes
from koax.core.journey.definitions import Prize
from koax.core.journey.journey import Journey
from koax.core.rules.cards import MAX_UPGRADES
from koax.core.rules.powers import Status

RELIC = 10.0
UPGRADE = 5.5
"""Of the first. The best cards are upgraded first, so each later one is worth less."""
EXPERIENCE = 1.0
"""Of a point for every hero."""
MARK = 7.0
"""Of one that every hero bears, unless it changes their health."""
BOON = 1.5
"""For each fight."""
RECRUIT = 30.0
CARD_OFFERS = {None: 4.0, "common": 2.0, "uncommon": 4.5, "rare": 8.5}
FIGHT_REWARDS = {"fight": 9.0, "elite": 25.0, "boss": 0.0}
"""Its experience, its card and any relic."""
FIGHT_DAMAGE = {"fight": 27, "elite": 40, "boss": 45}
"""What to allow for a fight, in percent of the party's full health. Elites vary the most."""


class Gain(NamedTuple):
    """What something changes. Coins and health are kept apart: their worth depends on the route."""

    strength: float = 0
    coins: int = 0
    health: int = 0
    """In percent of the party's full health."""
    wounds: int = 0


def gain_of(journey: Journey, each_of: Iterable[outcomes.AnyOutcome]) -> Gain:
    gains = [_gain(journey, outcome) for outcome in each_of]
    return Gain(*map(sum, zip(*gains, strict=True)))


def prize_gain(journey: Journey, prize: Prize) -> Gain:
    gain = gain_of(journey, prize.outcomes)
    return gain._replace(strength=gain.strength + CARD_OFFERS[prize.rarity] - CARD_OFFERS[None])


def _share_of_upgrades_left(journey: Journey) -> float:
    forms = journey.content.card_forms
    made = [len(forms[card].upgrades) for hero in journey.party.living for card in hero.deck]
    return 1 - fmean(made) / MAX_UPGRADES


def _mark_worth(mark: Status) -> float:
    health = sum(each.percent for each in mark.modifiers if each.stat == "max_health")
    return 1.2 * health or (-MARK if mark.harmful else MARK)


def _gain(journey: Journey, outcome: outcomes.AnyOutcome) -> Gain:  # noqa: C901 - a flat table
    content, party = journey.content, journey.party
    match outcome:
        case outcomes.Coins(amount=amount):
            return Gain(coins=amount)
        case outcomes.Pay(coins=coins):
            return Gain(coins=-coins)
        case outcomes.Health(percent=percent):
            return Gain(health=percent)
        case outcomes.Wound():
            return Gain(wounds=1)
        case outcomes.Cure():
            return Gain(wounds=-1)
        case outcomes.Experience(amount=amount):
            return Gain(EXPERIENCE * amount)
        case outcomes.Boon(status=status, fights=fights):
            return Gain(fights * (-BOON if content.statuses[status].harmful else BOON))
        case outcomes.Mark(status=status):
            return Gain(_mark_worth(content.statuses[status]))
        case outcomes.Absolve():
            return Gain(MARK * len(outcome.marks_removed(journey)) / len(party.living))
        case outcomes.Recruit():
            return Gain(RECRUIT)
        case outcomes.Upgrade():
            return Gain(UPGRADE * _share_of_upgrades_left(journey) ** 2)
        case outcomes.Cards(rarity=rarity):
            return Gain(CARD_OFFERS[rarity])
        case outcomes.Piece() | outcomes.NextEvent():
            return Gain(2.5)
        case outcomes.Die():
            return Gain(1.5)
        case outcomes.Forfeit():
            return Gain(-2.5)
        case outcomes.FindRelic(choices=choices):
            return Gain(RELIC * (0.3 + 0.3 * choices))
        case outcomes.LoseRelic():
            return Gain(-RELIC)
        case outcomes.Flag():
            return Gain()
        case outcomes.Fight(encounter=encounter):
            tier = content.encounters[encounter].tier
            coins = content.tuning.reward_for(tier).coins
            return Gain(FIGHT_REWARDS[tier], coins, -FIGHT_DAMAGE[tier])
        case _:
            assert_never(outcome)

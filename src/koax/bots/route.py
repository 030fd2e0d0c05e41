"""Plans the rest of a map from what it shows, weighing what each stop pays against its risk.

Every route to the boss is followed with a rough model of the party: its missing health, its wounds
and its coins. The same values then judge a path, a rest and a choice in a map event.
"""

from collections.abc import Callable, Iterator
from functools import cache
from math import log1p, sqrt
from typing import NamedTuple, assert_never

from koax.bots.outcome_values import (
    FIGHT_DAMAGE,
    FIGHT_REWARDS,
    RECRUIT,
    RELIC,
    Gain,
    prize_gain,
)
from koax.bots.strength import share_ahead
from koax.core.journey.journey import Journey
from koax.core.journey.map_layout import Node
from koax.core.journey.recruits import has_room_for_recruit
from koax.core.party.levels import levels_waiting
from koax.core.rules.tuning import Tier

WIPE = 100
DEADLINESS = (6, 15, 40)
RISK_EXPONENT = 4
"""The chance of a wipe is `deadliness * (usual damage / health left) ** exponent`, as fitted to
`greedy`'s journeys. There is a deadliness for each map, and the last holds from there on."""
SPARE_LIFE = 50
"""A hero rises from a wound at half health, so an unwounded party has this much more to lose."""
MOST_MISSING = 65
"""Past this share of the party's health, further damage turns into wounds."""
COIN, SAVED_COIN = 0.1, 0.07
"""In a shop; and kept for a later map."""
LEAST_PURCHASE, MOST_SPENT = 40, 250
EVENT = 6
RECRUIT_CHANCE = 0.12
LEVEL = 1.5
"""What it is worth to have a level's skill some fights sooner."""


class Condition(NamedTuple):
    """Health is in percent of the living heroes' full health."""

    missing: int
    spare: int
    """The health that they can still get up with, after wounds."""
    coins: int


class RoutePlanner:
    """Its values are in the unit of `outcome_values`, and only their differences mean anything."""

    def __init__(
        self, journey: Journey, relic_worth: Callable[[str], float] = lambda _: RELIC
    ) -> None:
        living = journey.party.living
        self._journey, self._relic_worth = journey, relic_worth
        self._full_health = full = sum(hero.max_health for hero in living)
        spare = sum(h.max_health * (h.sheet.wound_limit - h.wounds - 1) for h in living)
        missing = full - sum(hero.health for hero in living)
        self.now = Condition(100 * missing // full, SPARE_LIFE * spare // full, journey.coins)
        self._wound = SPARE_LIFE // len(living)
        self._unwounded = self.now.spare + self._wound * sum(hero.wounds for hero in living)
        self._lasting = 0.15 + 1.35 * sqrt(share_ahead(journey))
        """Strength is worth more while more fights remain, and the last are the deadliest."""
        self._deadliness = DEADLINESS[min(journey.depth, len(DEADLINESS) - 1)]
        self._prize = cache(lambda prize: prize_gain(journey, journey.content.prizes[prize]))
        self.worth_of_stop = cache(self._worth_of_stop)
        """Of going to a node in some condition, and on from there by the best route."""

    def worth_of_gain(self, gain: Gain) -> float:
        """Of having it where the party stands, and going on by the best route."""
        return self._after(self._journey.node, self.now, gain)

    def as_percent(self, health: int) -> int:
        return 100 * health // self._full_health

    def _after(self, node: Node, before: Condition, gain: Gain) -> float:
        missing = max(0, before.missing - gain.health)
        overflow = max(0, missing - MOST_MISSING)
        spare = min(self._unwounded, before.spare - gain.wounds * self._wound) - overflow
        after = Condition(missing - overflow, spare, max(0, before.coins + gain.coins))
        if node.exits:
            onward = max([self.worth_of_stop(each, after) for each in node.exits])
        else:
            is_last = self._journey.depth == len(self._journey.content.crossing) - 1
            onward = 0 if is_last else self._lasting * SAVED_COIN * after.coins
        return self._lasting * gain.strength + onward

    def _worth_of_stop(self, node_id: int, party: Condition) -> float:
        node = self._journey.layout.nodes[node_id]
        match node.kind:
            case "fight" | "elite" | "boss":
                return self._fight(node, node.kind, party)
            case "rest":
                return max(self._after(node, party, gain) for gain in self._ways_to_rest(node))
            case "shop":
                return max(self._after(node, party, gain) for gain in self._ways_to_shop(party))
            case "event":
                recruit = RECRUIT_CHANCE * RECRUIT * has_room_for_recruit(self._journey.party)
                return self._after(node, party, Gain(EVENT + recruit))
            case "charon":
                return self._charon(node, party)
            case _:
                assert_never(node.kind)

    def _fight(self, node: Node, tier: Tier, party: Condition) -> float:
        damage, left = FIGHT_DAMAGE[tier], max(10, 100 - party.missing + party.spare)
        prize = self._prize(node.prize) if node.prize else Gain()
        relic = self._relic_worth(node.relic) - RELIC if node.relic else 0
        gain = Gain(
            FIGHT_REWARDS[tier] + prize.strength + relic,
            self._journey.content.tuning.reward_for(tier).coins + prize.coins,
            prize.health - damage,
            prize.wounds,
        )
        # It levels off, since a party can be wiped out only once.
        risk = log1p(self._deadliness * (damage / left) ** RISK_EXPONENT)
        return self._after(node, party, gain) - WIPE * risk

    def _ways_to_rest(self, node: Node) -> list[Gain]:
        sleep = Gain(health=self._journey.content.tuning.rest_percent)
        return [sleep, self._prize(node.prize)] if node.prize else [sleep]

    def _ways_to_shop(self, party: Condition) -> Iterator[Gain]:
        """Spend the purse on wares, or first on healing."""
        healings = [(0, 0)]
        shop = self._journey.content.tuning.shop
        if shop and party.missing and shop.healing_price <= party.coins:
            healings.append((shop.healing_price, shop.healing_percent))
        for price, health in healings:
            left = party.coins - price
            spent = min(left, MOST_SPENT) if left >= LEAST_PURCHASE else 0
            yield Gain(COIN * spent, -spent - price, health)

    def _charon(self, node: Node, party: Condition) -> float:
        content, heroes = self._journey.content, self._journey.party
        dead = sum(not heroes.heroes[save.id].alive for save in heroes.saves)
        levels = sum(levels_waiting(content, hero) for hero in heroes.living)
        is_last = self._journey.layout.nodes[node.exits[0]].kind == "boss"
        gain = Gain() if is_last else Gain(LEVEL * levels + RECRUIT / 3 * dead)
        return self._after(node, party, gain)

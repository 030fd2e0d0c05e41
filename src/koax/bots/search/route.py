"""Finds the best path to the boss, from estimates of what each kind of stop gives and costs."""

from functools import cache
from typing import assert_never

from koax.bots.party_health import party_health
from koax.core.journey.journey import Journey
from koax.core.journey.mapgen import Node
from koax.core.party.party import FULL_PARTY

RECRUITING = 25
COINS_PER_POINT = 5
REVIVAL = 40
LASTING = 0.5
"""How much more a gain is worth for each map on which it will still serve."""
DEEPER = 0.5
"""How much more health a fight costs on each later map."""


def _health_cost(node: Node) -> int:
    """What the fight at a stop usually takes."""
    is_elite = node.kind == "elite"
    match node.fight:
        case None:
            return 0
        case "duel":
            return 55 if is_elite else 15
        case "skirmish":
            return 55 if is_elite else 25
        case "hunt":
            return 5
        case _:
            assert_never(node.fight)


def best_exit(journey: Journey) -> int:
    party, nodes = journey.party, journey.layout.nodes
    rest = sum(hero.max_health for hero in party.living) * journey.content.tuning.rest_percent / 150
    fallen = sum(not party.heroes[save.id].alive for save in party.saves)
    maps_left = max(0, len(journey.content.crossing) - journey.depth - 1)
    whole = party_health(party)

    def gain(node: Node) -> float:
        """What a stop adds to the party for good, counted in health."""
        match node.kind:
            case "fight":
                return 14
            case "elite":
                return 30
            case "event":
                return 14 + RECRUITING * (len(party.heroes) < FULL_PARTY)
            case "shop":
                return min(journey.coins, 200) // COINS_PER_POINT
            case "charon":
                return 5 + REVIVAL * fallen
            case "rest" | "boss":
                return 0
            case _:
                assert_never(node.kind)

    @cache
    def worth(node_id: int, hurt: float) -> float:
        node = nodes[node_id]
        if not node.exits:
            # Each point that is missing matters more than the last.
            return -hurt * (0.4 + hurt / whole)
        if node.kind == "rest":
            hurt = max(0, hurt - rest)
        hurt += _health_cost(node) * (1 + DEEPER * journey.depth)
        return gain(node) * (0.7 + LASTING * maps_left) + max(
            worth(onward, hurt) for onward in node.exits
        )

    missing = sum(hero.max_health * (1 + hero.wounds) - hero.health for hero in party.living)
    return max(journey.node.exits, key=lambda onward: worth(onward, missing))

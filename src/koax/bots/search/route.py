"""The best path to the boss, by a sketch of what each kind of stop gives and takes."""

from functools import cache

from koax.bots.search.party_health import party_health
from koax.core.journey.journey import Journey
from koax.core.journey.mapgen import Node
from koax.core.party.party import FULL_PARTY

TOLLS = {
    ("fight", "duel"): 15,
    ("fight", "skirmish"): 25,
    ("elite", "duel"): 55,
    ("elite", "skirmish"): 55,
    ("elite", "hunt"): 5,
}
"""The health that a fight usually costs."""
GAINS = {"fight": 14, "elite": 30, "event": 14, "charon": 5}
"""What a stop adds to the party for good, counted in health too."""
RECRUITING = 25
COINS_PER_POINT = 5
RETURN = 40
LASTING = 0.5
"""How much more a gain is worth for each map on which it will still serve."""


def best_exit(journey: Journey) -> int:
    party, nodes = journey.party, journey.layout.nodes
    rest = sum(hero.max_health for hero in party.living) * journey.content.tuning.rest_percent / 150
    fallen = sum(not party.heroes[save.id].alive for save in party.saves)
    maps_left = max(0, len(journey.content.crossing) - journey.depth - 1)
    bonuses = {
        "event": RECRUITING * (len(party.heroes) < FULL_PARTY),
        "shop": min(journey.coins, 200) // COINS_PER_POINT,
        "charon": RETURN * fallen,
    }
    whole = party_health(party)

    def gain(node: Node) -> float:
        return (GAINS.get(node.kind, 0) + bonuses.get(node.kind, 0)) * (0.7 + LASTING * maps_left)

    @cache
    def worth(node_id: int, hurt: float) -> float:
        node = nodes[node_id]
        if not node.exits:
            # Each point that is missing matters more than the last.
            return -hurt * (0.4 + hurt / whole)
        if node.kind == "rest":
            hurt = max(0, hurt - rest)
        elif node.fight:
            hurt += TOLLS.get((node.kind, node.fight), 0)
        return gain(node) + max(worth(onward, hurt) for onward in node.exits)

    missing = sum(hero.max_health * (1 + hero.wounds) - hero.health for hero in party.living)
    return max(journey.node.exits, key=lambda onward: worth(onward, missing))

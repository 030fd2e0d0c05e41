"""Generates the shape of a map: rows of nodes, joined by paths that do not cross."""

from collections.abc import Sequence

from koax.core.dice import Dice
from koax.core.fields import FightKind
from koax.core.journey.map_layout import MapLayout, Node, NodeKind
from koax.core.rules.encounter import FIGHT_KINDS
from koax.core.rules.map_plan import NARROWEST, WIDEST, MapPlan, PlannedStop

Stop = tuple[NodeKind, FightKind | None]

WIDTHS = (NARROWEST, WIDEST)
NARROW_ROW_CHANCE = 35
ATTEMPTS = 12
"""So many maps are drawn from a plan at most, and the one with the fewest flaws is used."""
PLANNED_STOPS: dict[PlannedStop, Stop] = {
    "fight": ("fight", None),
    "duel": ("fight", "duel"),
    "skirmish": ("fight", "skirmish"),
    "hunt": ("fight", "hunt"),
    "elite": ("elite", None),
    "elite_duel": ("elite", "duel"),
    "elite_skirmish": ("elite", "skirmish"),
    "elite_hunt": ("elite", "hunt"),
    "event": ("event", None),
    "shop": ("shop", None),
    "rest": ("rest", None),
    "charon": ("charon", None),
}
CALM_STOPS: tuple[Stop, ...] = (("event", None), ("event", None), ("shop", None), ("event", None))
SIDE_STOPS: tuple[Stop, ...] = (
    *CALM_STOPS,
    ("rest", None),
    ("charon", None),
    ("fight", "duel"),
    ("fight", "duel"),
)
RESTS_AND_SHOPS: tuple[Stop, ...] = (("rest", None), ("shop", None), ("rest", None), ("shop", None))


def generate_from_plan(dice: Dice, plan: MapPlan, boss_fight: FightKind) -> MapLayout:
    """Draw a map whose rows are the plan's. `node_contents` then puts the encounters on it."""
    width = dice.pick(WIDTHS)
    charon: list[Stop] = [("charon", None)]
    boss: list[Stop] = [("boss", boss_fight)]

    def shuffled(row: Sequence[PlannedStop]) -> list[Stop]:
        kept = row[: NARROWEST if dice.chance(NARROW_ROW_CHANCE) else width]
        return dice.shuffled([PLANNED_STOPS[stop] for stop in kept])

    attempts: list[tuple[int, MapLayout]] = []
    while len(attempts) < ATTEMPTS and all(flaws for flaws, _ in attempts):
        rows = [charon, *map(shuffled, plan.rows), charon, boss]
        layout = _join(dice, width, rows)
        attempts.append((_flaws(layout), layout))
    return min(attempts, key=lambda attempt: attempt[0])[1]


def _flaws(layout: MapLayout) -> int:
    """Counts what makes a route dull to choose."""
    flaws = 0 if _has_way_round_elites(layout) else 10 * len(layout.nodes)
    last_fork = layout.nodes[-1].row - 3
    for node in layout.nodes:
        # Two stops in a row with no fork after either.
        if len(node.exits) == 1 and node.row < last_fork:
            flaws += len(layout.nodes[node.exits[0]].exits) == 1
        # A fork between stops that look alike, and a rest or a shop straight after another.
        calm = [layout.nodes[each].kind for each in node.exits]
        calm = [kind for kind in calm if kind in ("event", "shop", "rest")]
        flaws += 2 * (len(calm) - len(set(calm)) + (node.kind != "event" and node.kind in calm))
    return flaws


def generate_map(dice: Dice, boss_fight: FightKind) -> MapLayout:
    """Draw a map for a tuning that has no plans.

    Its promises hold row by row, and so on every path: three rows are all fights, one of them
    Skirmishes; two more may hold a fight; and one is all rests and shops.
    """
    width = dice.pick(WIDTHS)
    while True:
        layout = _join(dice, width, _stops(dice, width, boss_fight))
        if _has_way_round_elites(layout):
            return layout


def _stops(dice: Dice, width: int, boss_fight: FightKind) -> list[list[Stop]]:
    def narrow() -> int:
        return width - 1 if dice.chance(NARROW_ROW_CHANCE) else width

    def fights(kind: FightKind) -> list[Stop]:
        return [("fight", kind)] * narrow()

    elites: list[Stop] = [("elite", kind) for kind in dice.shuffled(FIGHT_KINDS)]
    sides = dice.shuffled(SIDE_STOPS)
    lower = dice.shuffled([elites[0], *sides[: width - 1]])
    upper = dice.shuffled([*elites[1:], *sides[width - 1 : 2 * width - 3]])
    early = dice.shuffled([fights("skirmish"), dice.sample(CALM_STOPS, narrow())])
    rests_and_shops = dice.shuffled(RESTS_AND_SHOPS[: narrow()])
    late = dice.pick(
        [
            [lower, fights("duel"), upper, rests_and_shops],
            [lower, rests_and_shops, upper, fights("duel")],
            [fights("duel"), lower, upper, rests_and_shops],
            [lower, fights("duel"), rests_and_shops, upper],
        ]
    )
    charon: list[Stop] = [("charon", None)]
    return [charon, fights("duel"), *early, *late, charon, [("boss", boss_fight)]]


def _join(dice: Dice, width: int, rows: list[list[Stop]]) -> MapLayout:
    columns = [sorted(dice.sample(range(width), len(row))) if len(row) > 1 else [0] for row in rows]
    nodes: list[Node] = []
    for number, row in enumerate(rows):
        above = columns[number + 1] if number + 1 < len(rows) else []
        links = _link_rows(dice, columns[number], above) if above else []
        first_above = len(nodes) + len(row)
        for index, (kind, fight) in enumerate(row):
            exits = tuple(first_above + to for start, to in links if start == index)
            nodes.append(Node(len(nodes), number, columns[number][index], kind, fight, exits))
    return MapLayout(width, tuple(nodes))


def _link_rows(dice: Dice, below: Sequence[int], above: Sequence[int]) -> list[tuple[int, int]]:
    """Link two rows by walking both from left to right: no links cross, and no node is missed."""
    links = [(0, 0)]
    while links[-1] != (len(below) - 1, len(above) - 1):
        low, high = links[-1]
        steps = [
            (start, to)
            for start, to in ((low + 1, high), (low, high + 1), (low + 1, high + 1))
            if start < len(below) and to < len(above)
        ]
        short = [(start, to) for start, to in steps if abs(below[start] - above[to]) <= 1]
        links.append(dice.pick(short or steps))
    return links


def _has_way_round_elites(layout: MapLayout) -> bool:
    reached = {0}
    for node in layout.nodes:
        if node.id in reached and node.kind != "elite":
            reached.update(node.exits)
    return layout.nodes[-1].id in reached

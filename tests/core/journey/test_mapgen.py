from itertools import combinations

import pytest

from koax.core.dice import Dice, derive
from koax.core.journey.mapgen import generate_map
from tests.core.journey.travellers import paths


def check_promises(layout):
    nodes, routes = layout.nodes, paths(layout)
    assert layout.width in (3, 4)
    assert {node.column for node in nodes} == set(range(layout.width))
    assert {node for route in routes for node in route} == set(nodes)
    assert len(routes) > 1

    links = [(node, nodes[exit]) for node in nodes for exit in node.exits]
    assert all(end.row == start.row + 1 for start, end in links)
    for (a, b), (c, d) in combinations(links, 2):
        assert a.row != c.row or (a.column - c.column) * (b.column - d.column) >= 0

    for start, *middle, charon, boss in routes:
        assert (start.kind, len(middle), charon.kind, boss.kind) == ("charon", 7, "charon", "boss")
        assert 3 <= sum(node.fight is not None for node in middle) <= 5
        assert [node.kind for node in middle if node.fight == "skirmish"].count("fight") == 1
        assert any(node.kind in ("rest", "shop") for node in middle)

    assert sorted(node.fight for node in nodes if node.kind == "elite") == [
        "duel",
        "hunt",
        "skirmish",
    ]
    assert any(all(node.kind != "elite" for node in route) for route in routes)


@pytest.mark.parametrize("count", [100, pytest.param(1000, marks=pytest.mark.long)])
def test_maps_keep_their_promises(count):
    charts = [generate_map(Dice(derive(seed, "chart")), "duel") for seed in range(count)]
    for layout in charts:
        check_promises(layout)
    assert len(set(charts)) == count
    assert {layout.width for layout in charts} == {3, 4}
    assert any(
        node.kind == "charon" and 0 < node.row < 8 for layout in charts for node in layout.nodes
    )

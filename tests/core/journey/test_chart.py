from itertools import combinations

import pytest

from koax.core.dice import Dice, derive
from koax.core.journey.chart import lay_out


def paths(chart, node=0):
    here = chart.nodes[node]
    if not here.exits:
        return [[here]]
    return [[here, *rest] for exit in here.exits for rest in paths(chart, exit)]


def check_promises(chart):
    nodes, routes = chart.nodes, paths(chart)
    assert chart.width in (3, 4)
    assert {node.column for node in nodes} == set(range(chart.width))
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
    charts = [lay_out(Dice(derive(seed, "chart")), "duel") for seed in range(count)]
    for chart in charts:
        check_promises(chart)
    assert len(set(charts)) == count
    assert {chart.width for chart in charts} == {3, 4}
    assert any(
        node.kind == "charon" and 0 < node.row < 8 for chart in charts for node in chart.nodes
    )

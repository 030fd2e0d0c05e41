"""The report's charts, as SVG. Altair's own HTML would need the network."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import altair as alt
import vl_convert

from koax.lab.estimates import Estimate

COLOURS = {
    "black": "#1a1210",
    "umber": "#3a2119",
    "terracotta": "#d9773a",
    "cream": "#f3e2bc",
    "gold": "#ffcf70",
    "muted": "#ab9579",
    "good": "#9fd468",
    "bad": "#ff7a5c",
}
FONT = "Atkinson Hyperlegible"
WIDTH = 330
ROW = 24
LABEL_ROOM = 150
LONG_LABEL_ROOM = 310

Row = Mapping[str, object]


class Weighed(NamedTuple):
    name: str
    taken: float
    wins: Estimate
    edge: Estimate


def rates(estimates: Sequence[tuple[str, Estimate]], usual: float | None = None) -> str:
    """Bars with their intervals, and a dashed line at the `usual` rate."""
    rows = [
        {**_spread(each), "name": name, "text": f"{each.value:.0%}"} for name, each in estimates
    ]
    base = _by_name(rows)
    x = alt.X("value:Q", scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", tickCount=5))
    layers = [
        base.mark_bar(color=COLOURS["terracotta"], height=14).encode(x=x),
        base.mark_rule(color=COLOURS["cream"], strokeWidth=2).encode(x="low:Q", x2="high:Q"),
        _figures(base).encode(x="high:Q"),
    ]
    if usual is not None:
        layers.append(_line_at(usual))
    return _svg(alt.layer(*layers).properties(width=WIDTH, height=alt.Step(ROW)))


def intervals(estimates: Sequence[tuple[str, Estimate]], spec: str, *, signed: bool) -> str:
    """Bars on a scale that fits them, with figures in the format `spec`.

    `signed` ones are differences, and are coloured by the side of zero that they are surely on.
    """
    rows = [
        {
            **_spread(each),
            "name": name,
            "text": format(each.value, spec),
            "end": max(0, each.high),
            "colour": _colour_of(each) if signed else COLOURS["terracotta"],
        }
        for name, each in estimates
    ]
    room = LONG_LABEL_ROOM if max(len(name) for name, _ in estimates) > 22 else LABEL_ROOM
    base = _by_name(rows, room=room)
    axis = alt.Axis(format="~%" if spec.endswith("%") else "~f", tickCount=3)
    # Shares are all drawn out of a whole, so that a small one looks small.
    whole = spec.endswith("%") and not signed
    scale = alt.Scale(domain={"unionWith": [0, 1]}) if whole else alt.Scale()
    chart = alt.layer(
        base.mark_bar(height=14).encode(
            x=alt.X("value:Q", axis=axis, scale=scale), color=alt.Color("colour:N", scale=None)
        ),
        base.mark_rule(color=COLOURS["cream"], strokeWidth=2).encode(x="low:Q", x2="high:Q"),
        _figures(base).encode(x="end:Q"),
    )
    return _svg(chart.properties(width=WIDTH + LABEL_ROOM - room, height=alt.Step(ROW)))


def amounts(counts: Sequence[tuple[str, int]], colour: str) -> str:
    base = _by_name(
        [{"name": name, "value": count, "text": f"{count:,}"} for name, count in counts]
    )
    base = base.encode(x=alt.X("value:Q", axis=None))
    bars = base.mark_bar(color=COLOURS[colour], height=14) + _figures(base)
    return _svg(bars.properties(width=WIDTH, height=alt.Step(ROW)))


def lengths(fights: Mapping[int, int]) -> str:
    rows = [{"start": n - 0.45, "end": n + 0.45, "fights": count} for n, count in fights.items()]
    whole: dict[str, Any] = {"tickMinStep": 1, "tickCount": 5, "format": "d"}
    chart = (
        _chart(rows)
        .mark_rect(color=COLOURS["terracotta"])
        .encode(
            x=alt.X("start:Q", scale=alt.Scale(zero=True)).axis(title="turns", grid=False, **whole),
            x2="end:Q",
            y=alt.Y("fights:Q").axis(title="fights", **whole),
            y2=alt.datum(0),
        )
    )
    return _svg(chart.properties(width=270, height=150))


def weights(entries: Sequence[Weighed]) -> str:
    """A row for each: how often it is taken, and its two effects with their intervals."""
    step = alt.Step(18)
    taken = _by_name(
        [{"name": e.name, "value": e.taken, "text": f"{e.taken:.0%}"} for e in entries]
    )
    taken = taken.encode(x=alt.X("value:Q", scale=alt.Scale(domain=[0, 1]), axis=None))
    bars = taken.mark_bar(color=COLOURS["terracotta"], height=10) + _figures(taken)
    panels = [bars.properties(width=130, height=step, title="Runs that took it")]
    for title, effects in (
        ("Wins with it, less wins without", [each.wins for each in entries]),
        ("Wins with it, less wins with another of its kind", [each.edge for each in entries]),
    ):
        rows = [
            {**_spread(effect), "name": entry.name, "colour": _colour_of(effect)}
            for entry, effect in zip(entries, effects, strict=True)
        ]
        base = _by_name(rows, labels=False).encode(color=alt.Color("colour:N", scale=None))
        x = alt.X(
            "value:Q", axis=alt.Axis(format="+%", tickCount=6, labelFlush=False, orient="top")
        )
        dots = base.mark_circle(size=55, opacity=1).encode(x=x)
        spans = base.mark_rule(strokeWidth=1.5).encode(x="low:Q", x2="high:Q")
        panel = alt.layer(dots, spans, _line_at(0))
        panels.append(panel.properties(width=WIDTH, height=step, title=title))
    return _svg(alt.hconcat(*panels, spacing=28))


def _colour_of(effect: Estimate) -> str:
    return COLOURS["good" if effect.low > 0 else "bad" if effect.high < 0 else "muted"]


def _spread(estimate: Estimate) -> Row:
    return {"value": estimate.value, "low": estimate.low, "high": estimate.high}


def _chart(rows: Sequence[Row]) -> Any:
    return alt.Chart({"values": rows})


def _by_name(rows: Sequence[Row], labels: bool = True, room: int = LABEL_ROOM) -> Any:
    """Rows are told apart by number, since two entries may have the same name."""
    numbered = [{**row, "name": f"{number:05}{row['name']}"} for number, row in enumerate(rows)]
    axis = alt.Axis(
        labelExpr="slice(datum.value, 5)",
        labels=labels,
        labelLimit=room,
        minExtent=room if labels else 0,
        grid=not labels,
    )
    return _chart(numbered).encode(y=alt.Y("name:N", axis=axis))


def _figures(base: Any) -> Any:
    return base.mark_text(align="left", dx=6, color=COLOURS["cream"]).encode(text="text:N")


def _line_at(value: float) -> Any:
    line = _chart([{"value": value}]).mark_rule(color=COLOURS["gold"], strokeDash=[3, 3])
    return line.encode(x="value:Q")


def _svg(chart: Any) -> str:
    """Vega escapes every label that it writes, so this may go into a page as it is."""
    config = {
        "font": FONT,
        "background": "transparent",
        "aria": False,
        "view": {"stroke": None},
        "text": {"fontSize": 12},
        "title": {"color": COLOURS["gold"], "fontSize": 13, "fontWeight": "normal"},
        "axis": {
            "title": None,
            "domain": False,
            "ticks": False,
            "labelPadding": 6,
            "labelFontSize": 12,
            "labelColor": COLOURS["cream"],
            "titleColor": COLOURS["muted"],
            "titleFontWeight": "normal",
            "gridColor": COLOURS["umber"],
        },
    }
    spec = chart.to_dict(validate=False) | {"config": config}
    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])

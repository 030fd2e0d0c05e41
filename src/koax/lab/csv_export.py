"""Writes the lab's results as CSV."""

import csv
from collections.abc import Iterable
from io import StringIO

from msgspec.structs import astuple

from koax.core.journey.content import Content
from koax.lab.simulation import Run
from koax.lab.weighing import Effect, Weight
from koax.text.names import name_of

FORMULA_STARTS = ("=", "+", "-", "@")


def runs_as_csv(runs: Iterable[Run]) -> str:
    return _as_csv(
        [("run", *Run.__struct_fields__), *((n, *astuple(r)) for n, r in enumerate(runs))]
    )


def weights_as_csv(content: Content, weights: Iterable[Weight]) -> str:
    figures = [f"{name}{end}" for name in Effect.__struct_fields__ for end in ("", "_low", "_high")]
    rows: list[Iterable[object]] = [("kind", "id", "name", "fight", "pairs", *figures)]
    for weight in weights:
        name = name_of(content, weight.kind, weight.id)
        for fight, effect in {"all": weight.overall, **weight.by_fight}.items():
            values = (round(x, 4) for e in astuple(effect) for x in (e.value, e.low, e.high))
            rows.append((weight.kind, weight.id, name, fight, effect.wins.count, *values))
    return _as_csv(rows)


def _as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    """A spreadsheet would run text that looks like a formula, unless an apostrophe leads it."""
    if isinstance(value, str) and value.lstrip().startswith(FORMULA_STARTS):
        return f"'{value}"
    return int(value) if isinstance(value, bool) else value

"""What a section of the audit reports: tables of figures, and findings in plain words."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from koax.lab.estimates import Estimate

Unit = Literal["share", "change", "times", "number"]
"""A change is a difference between two shares, and is told in points."""


class Row(Struct, frozen=True):
    name: str
    estimate: Estimate


class Table(Struct, frozen=True):
    title: str
    note: str
    unit: Unit
    rows: dict[str, Row]
    """By id."""


class Finding(Struct, frozen=True):
    id: str
    text: str


class Report(Struct, frozen=True):
    tables: dict[str, Table]
    findings: list[Finding] = []


def table(
    title: str, note: str, unit: Unit, rows: Iterable[tuple[str, str, Estimate | None]]
) -> Table:
    """From ids, names and estimates. A row with too little behind it is left out."""
    return Table(title, note, unit, {key: Row(name, each) for key, name, each in rows if each})


def figure(estimate: Estimate, unit: Unit) -> str:
    if unit == "share":
        return estimate.as_rate()
    if unit == "change":
        return estimate.as_points()
    sign = "×" if unit == "times" else ""
    return f"{sign}{estimate.value:.1f} ({estimate.low:.1f} to {estimate.high:.1f})"

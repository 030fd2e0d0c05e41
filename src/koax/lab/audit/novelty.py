"""How much of a second and of a fifth journey is new to the player."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, table
from koax.lab.estimates import Estimate
from koax.lab.intervals import share

JOURNEYS = {"second": 2, "fifth": 5}
KINDS = ("encounters", "events", "cards", "skills", "equipment", "relics")
LITTLE_NEW = 0.25
FEW_NEW_FIGHTS = 0.3


class Seen(NamedTuple):
    ids: set[str]
    fights: list[str]
    """The encounter of each fight, so one that is met twice counts twice."""


def measure(sample: Sample) -> Seen:
    return Seen(sample.baseline.shown, [each.encounter for each in sample.baseline.fights])


def report(context: Context, journeys: list[Seen]) -> Report:
    ids = {kind: set(context.job.content.entries[kind]) for kind in KINDS}
    ids = {"all": set[str]().union(*ids.values()), **ids}
    tables = {
        key: table(
            f"New in a {key} journey",
            "Of what it meets or is offered, the share that no earlier journey showed.",
            "share",
            ((kind, kind.title(), new_share(journeys, place, ids[kind])) for kind in ids),
        )
        for key, place in JOURNEYS.items()
    }
    findings = [
        Finding(f"little_new/{key}", f"Only {row.estimate.as_rate()} of a {key} journey is new.")
        for key, each in tables.items()
        if (row := each.rows.get("all")) and row.estimate.high < LITTLE_NEW
    ]
    tables["fights"] = table(
        "New fights",
        "Of the fights of a journey, the share that were in none of those before it.",
        "share",
        ((key, f"A {key} journey", new_fights(journeys, place)) for key, place in JOURNEYS.items()),
    )
    if (row := tables["fights"].rows.get("fifth")) and row.estimate.high < FEW_NEW_FIGHTS:
        text = f"Only {row.estimate.as_rate()} of a fifth journey's fights are new."
        findings.append(Finding("little_new/fights", text))
    return Report(tables, findings)


def new_share(journeys: list[Seen], place: int, wanted: Set[str]) -> Estimate | None:
    return share(
        (len((last.ids & wanted).difference(*(e.ids for e in earlier))), len(last.ids & wanted))
        for *earlier, last in _players(journeys, place)
    )


def new_fights(journeys: list[Seen], place: int) -> Estimate | None:
    return share(
        (
            sum(all(fight not in e.fights for e in earlier) for fight in last.fights),
            len(last.fights),
        )
        for *earlier, last in _players(journeys, place)
    )


def _players(journeys: list[Seen], place: int) -> Iterator[list[Seen]]:
    """Each run of `place` seeds stands for one player's first journeys."""
    return (journeys[end - place : end] for end in range(place, len(journeys) + 1, place))


SECTION = Section("Novelty", report, measure)

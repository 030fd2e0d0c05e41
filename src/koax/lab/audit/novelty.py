"""How much of a second and of a fifth journey is new to the player."""

from collections.abc import Set

from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, table
from koax.lab.estimates import Estimate
from koax.lab.intervals import share

JOURNEYS = {"second": 2, "fifth": 5}
KINDS = ("encounters", "events", "cards", "skills", "equipment", "relics")
LITTLE_NEW = 0.25


def measure(sample: Sample) -> set[str]:
    return sample.baseline.shown


def report(context: Context, journeys: list[set[str]]) -> Report:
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
    return Report(tables, findings)


def new_share(journeys: list[set[str]], place: int, wanted: Set[str]) -> Estimate | None:
    """Each run of `place` seeds stands for one player's first journeys."""
    players = (journeys[end - place : end] for end in range(place, len(journeys) + 1, place))
    return share(
        (len((last & wanted).difference(*earlier)), len(last & wanted))
        for *earlier, last in players
    )


SECTION = Section("Novelty", report, measure)

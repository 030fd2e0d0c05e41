"""Where the danger is: health lost, calm fights and wipes, by map, row and kind of fight."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from koax.core.rules.encounter import FIGHT_KINDS
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, Table, table
from koax.lab.estimates import Estimate, rate
from koax.lab.intervals import bounded_ratio, share
from koax.text.names import name_of

CALM_HEALTH_LOST = 0.15
MOSTLY_CALM = 2 / 3
TOO_MANY_WIPES = 0.25
"""The share of all wipes that one encounter must surely pass to be named."""
MOST_ENCOUNTERS = 8


class FightRecord(NamedTuple):
    encounter: str
    kind: str
    map: str
    row: int
    health_lost: float
    calm: bool
    wiped: bool


Journeys = list[list[FightRecord]]
Filter = Callable[[FightRecord], bool]


def measure(sample: Sample) -> list[FightRecord]:
    return [
        FightRecord(
            encounter,
            kind,
            map_id,
            row,
            cost.health_lost,
            calm=not cost.wounds and cost.health_lost < CALM_HEALTH_LOST,
            wiped=cost.won is False,
        )
        for _, encounter, kind, map_id, row, cost in sample.baseline.fights
    ]


def report(context: Context, journeys: Journeys) -> Report:
    content = context.job.content
    maps = {each.id: name_of(content, "maps", each.id) for each in content.crossing}
    rows = sorted({fight.row for journey in journeys for fight in journey})
    places = [("all", "All fights", _where())]
    places += [(kind, kind.title(), _where(kind=kind)) for kind in FIGHT_KINDS]
    for key, name in maps.items():
        places.append((key, name, _where(map=key)))
        places += [
            (f"{key}/{kind}", f"{name}, {kind.title()}", _where(map=key, kind=kind))
            for kind in FIGHT_KINDS
        ]
    curve = [
        (f"{key}/{row}", f"{name}, row {row}", _where(map=key, row=row))
        for key, name in maps.items()
        for row in rows
    ]
    wipes = Counter(fight.encounter for journey in journeys for fight in journey if fight.wiped)
    won = share((not any(fight.wiped for fight in journey), 1) for journey in journeys)
    crossed = [(key, f"{name} crossed", _crossed(journeys, key)) for key, name in maps.items()]
    tables = {
        "journeys": table(
            "Journeys won",
            "With no wipe. A map's figure is of the parties that came to it.",
            "share",
            [("won", "Won", won), *crossed],
        ),
        "wipes": table(
            "Where wipes happen",
            "As a share of all wipes.",
            "share",
            (
                (key, name_of(content, "encounters", key), rate(count, wipes.total()))
                for key, count in wipes.most_common(MOST_ENCOUNTERS)
            ),
        ),
        "calm": table(
            "Calm fights",
            f"No wound, and under {CALM_HEALTH_LOST:.0%} of the party's health lost.",
            "share",
            ((key, name, _calm(journeys, where)) for key, name, where in places),
        ),
        **{
            table_id: table(
                title,
                "Of the party's health, in one fight.",
                "share",
                ((key, name, _health_lost(journeys, where)) for key, name, where in groups),
            )
            for table_id, title, groups in (
                ("health", "Health lost, by map and kind", places),
                ("curve", "Health lost, by row", curve),
            )
        },
    }
    return Report(tables, _findings(tables))


def _where(**wanted: object) -> Filter:
    return lambda fight: all(getattr(fight, name) == value for name, value in wanted.items())


def _calm(journeys: Journeys, where: Filter) -> Estimate | None:
    groups = ([fight.calm for fight in journey if where(fight)] for journey in journeys)
    return share((sum(group), len(group)) for group in groups)


def _health_lost(journeys: Journeys, where: Filter) -> Estimate | None:
    groups = ([fight.health_lost for fight in journey if where(fight)] for journey in journeys)
    return bounded_ratio((sum(group), len(group)) for group in groups)


def _crossed(journeys: Journeys, map_id: str) -> Estimate | None:
    groups = ([fight.wiped for fight in journey if fight.map == map_id] for journey in journeys)
    return share((not any(group), 1) for group in groups if group)


def _findings(tables: dict[str, Table]) -> list[Finding]:
    harmless = [
        Finding(
            f"harmless/{key}", f"{row.name} fights hardly hurt: {row.estimate.as_rate()} are calm."
        )
        for key, row in tables["calm"].rows.items()
        if key != "all" and "/" not in key and row.estimate.low > MOSTLY_CALM
    ]
    deadly = [
        Finding(f"deadly/{key}", f"{row.name} causes {row.estimate.as_rate()} of all wipes.")
        for key, row in tables["wipes"].rows.items()
        if row.estimate.low > TOO_MANY_WIPES
    ]
    return harmless + deadly


SECTION = Section("Danger", report, measure)

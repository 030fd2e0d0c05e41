"""What a rule is worth: the same fights, with content in which the rule has nothing to act on."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from koax.core.hunt.encounter import HuntEncounter
from koax.core.journey.content import Content
from koax.core.rules.effects import Push
from koax.core.skirmish.board import CRATE, FLOOR, WALKABLE
from koax.core.skirmish.encounter import SkirmishEncounter
from koax.lab.audit.content_edits import with_entries, without
from koax.lab.audit.pairs import (
    SMALL_HEALTH_CHANGE,
    PairedPlay,
    fight_changes,
    fights_tables,
    journey_change,
    journeys_table,
)
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report
from koax.lab.estimates import Estimate

FEW_FIGHTS = 0.05


@lru_cache(maxsize=2)
def no_terrain(content: Content) -> Content:
    """Crates stay, since they hold rewards."""

    def cleared(row: str) -> str:
        return "".join(sign if sign in WALKABLE + CRATE else FLOOR for sign in row)

    skirmishes = [
        replace(each, ground=tuple(map(cleared, each.ground)), features=())
        for each in content.encounters.values()
        if isinstance(each, SkirmishEncounter)
    ]
    return with_entries(content, encounters=skirmishes)


@lru_cache(maxsize=2)
def no_pushes(content: Content) -> Content:
    """Neither those of cards, weapons and skills, nor a Skirmish's shove."""
    rules = content.tuning.skirmish
    tuning = replace(content.tuning, skirmish=rules and replace(rules, shove_cells=0))
    return without(with_entries(content, tuning=[tuning]), lambda item: isinstance(item, Push))


@lru_cache(maxsize=2)
def no_windows(content: Content) -> Content:
    hunts = (each for each in content.encounters.values() if isinstance(each, HuntEncounter))
    return with_entries(content, encounters=[replace(each, window=None) for each in hunts])


class Rule(NamedTuple):
    name: str
    fights: tuple[str, ...]
    switched_off: Callable[[Content], Content]


RULES = {
    "terrain": Rule("No terrain", ("skirmish",), no_terrain),
    "pushes": Rule("No pushes", ("skirmish", "hunt"), no_pushes),
    "windows": Rule("No windows", ("hunt",), no_windows),
}
CASES = {f"{key}/{kind}": (key, kind) for key, rule in RULES.items() for kind in rule.fights}


def measure(sample: Sample) -> PairedPlay:
    contents = {key: rule.switched_off(sample.job.content) for key, rule in RULES.items()}
    return (
        {key: journey_change(sample, content) for key, content in contents.items()},
        {case: fight_changes(sample, kind, contents[key]) for case, (key, kind) in CASES.items()},
    )


def report(context: Context, seeds: list[PairedPlay]) -> Report:
    names = {case: f"{RULES[key].name} in a {kind.title()}" for case, (key, kind) in CASES.items()}
    tables = fights_tables(names, [fights for _, fights in seeds])
    findings = []
    for case, row in tables["health"].rows.items():
        health, wins = row.estimate, tables["fights"].rows[case].estimate
        if _within(wins, FEW_FIGHTS):
            idle = _within(health, SMALL_HEALTH_CHANGE)
            text = (
                f"“{row.name}” {'changes little' if idle else 'seldom changes who wins'}: "
                f"{wins.as_points()} points of fights won, and {health.as_points()} of health kept."
            )
            findings.append(Finding(f"{'idle' if idle else 'minor'}_rule/{case}", text))
    rules = {key: rule.name for key, rule in RULES.items()}
    journeys = journeys_table(rules, [journeys for journeys, _ in seeds])
    return Report({"journeys": journeys, **tables}, findings)


def _within(change: Estimate, margin: float) -> bool:
    return -margin < change.low and change.high < margin


SECTION = Section("Rules switched off", report, measure)

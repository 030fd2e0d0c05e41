"""What a rule is worth: the same journeys and fights, played with it switched off."""

from collections.abc import Callable
from typing import NamedTuple

from koax.core.journey.content import Content
from koax.lab.audit.pairs import (
    SMALL_HEALTH_CHANGE,
    PairedPlay,
    fight_changes,
    fights_tables,
    journey_change,
    journeys_table,
)
from koax.lab.audit.rule_switches import no_pushes, no_terrain, no_windows
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report
from koax.lab.estimates import Estimate

FEW_FIGHTS = 0.05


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

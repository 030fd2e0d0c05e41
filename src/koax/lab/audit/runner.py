"""Runs the chosen sections of the audit, and holds what they report."""

from collections.abc import Collection
from functools import partial
from typing import Any

from msgspec import Struct

from koax.lab.audit import (
    cards,
    career,
    classes,
    danger,
    decisions,
    duels,
    growth,
    habits,
    hunts,
    novelty,
    rules,
    skirmishes,
    synergies,
    winners,
)
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Table
from koax.lab.job import Job
from koax.lab.worker_pool import WorkerPool

SECTIONS: dict[str, Section[Any]] = {
    "decisions": decisions.SECTION,
    "habits": habits.SECTION,
    "rules": rules.SECTION,
    "duels": duels.SECTION,
    "skirmishes": skirmishes.SECTION,
    "hunts": hunts.SECTION,
    "danger": danger.SECTION,
    "growth": growth.SECTION,
    "cards": cards.SECTION,
    "synergies": synergies.SECTION,
    "winners": winners.SECTION,
    "classes": classes.SECTION,
    "novelty": novelty.SECTION,
    "career": career.SECTION,
}


class Audit(Struct, frozen=True):
    """The object that `--json` prints."""

    seed: str
    bot: str
    mods: tuple[str, ...]
    runs: int
    """The seeds that were finished, by the sections that play them."""
    interrupted: bool
    sections: dict[str, dict[str, Table]]
    findings: list[Finding]


def run_audit(
    pool: WorkerPool,
    job: Job,
    runs: int,
    sections: Collection[str] = SECTIONS,
    only: frozenset[str] = frozenset(),
) -> Audit:
    """All sections measure a seed before the next is begun, so Ctrl-C leaves some of each.

    `only` names the decisions and habits to measure, if not all.
    """
    context = Context(pool, job, runs)
    names = tuple(name for name in SECTIONS if name in sections)
    by_seed = tuple(name for name in names if SECTIONS[name].measure)
    measure = partial(measure_seed, job, by_seed, only)
    seeds = context.gather("seeds", measure, runs) if by_seed else []
    tables, findings = {}, []
    for name in names:
        report = SECTIONS[name].report(context, [seed.get(name) for seed in seeds])
        if filled := {key: table for key, table in report.tables.items() if table.rows}:
            tables[name] = filled
        findings += report.findings
    return Audit(
        job.seed, job.bot, job.content.mods, len(seeds), pool.interrupted, tables, findings
    )


def measure_seed(
    job: Job, names: tuple[str, ...], only: frozenset[str], number: int
) -> dict[str, object]:
    sample = Sample(job, number, only)
    return {name: measure(sample) for name in names if (measure := SECTIONS[name].measure)}

"""Each class's sets of parts that do more together than apart, and its wins with each."""

from functools import partial

from koax.content import load_content
from koax.core.journey.content import Content
from koax.core.rules.encounter import FIGHT_KINDS
from koax.lab.audit import winners
from koax.lab.audit.parts import name_parts
from koax.lab.audit.section import Context, Section
from koax.lab.audit.synergy_search import Parts, SynergySearch
from koax.lab.audit.tables import Finding, Report, Table, table
from koax.lab.estimates import Estimate
from koax.lab.intervals import share
from koax.lab.job import Job
from koax.text.names import name_of

RUNS_AN_EFFORT = 60
STRONG = 0.4
"""The share of base damage that a set must surely pass to be called a build."""
MOST_NAMED = 3

Found = tuple[str, str, Parts, Estimate]
"""A class, a kind of fight, a set and its excess."""


def search(job: Job, effort: int, number: int) -> list[Found]:
    place, fight = divmod(number, len(FIGHT_KINDS))
    hero_class, kind = [*job.content.classes][place], FIGHT_KINDS[fight]
    sets = SynergySearch(job.content, hero_class, kind, job.seed).best_sets(effort)
    return [(hero_class, kind, parts, excess) for parts, excess in sets]


def report(context: Context, seeds: list[list[winners.Winner]]) -> Report:
    content = context.job.content
    task = partial(search, context.job, max(1, context.runs // RUNS_AN_EFFORT))
    batches = context.gather("synergies", task, len(content.classes) * len(FIGHT_KINDS))
    found = sorted((each for batch in batches for each in batch), key=lambda e: -e[3].value)
    tables: dict[str, Table] = {}
    for hero_class in content.classes:
        name = name_of(content, "classes", hero_class)
        own = [each[1:] for each in found if each[0] == hero_class]
        tables[hero_class] = table(
            f"{name}: more together than apart",
            "In points of the starting hero's damage in that kind of fight.",
            "change",
            (
                (f"{kind}/{_id(parts)}", f"{name_parts(content, parts)} ({kind.title()})", excess)
                for kind, parts, excess in own
            ),
        )
        wins = [[each.parts for each in seed if each.hero_class == hero_class] for seed in seeds]
        tables[f"{hero_class}/wins"] = table(
            f"{name}: wins with each set",
            "The share of the class's winning heroes who ended with all of it.",
            "share",
            (
                (
                    _id(parts),
                    name_parts(content, parts),
                    share((sum(held >= {*parts} for held in seed), len(seed)) for seed in wins),
                )
                for _, parts, _ in own
            ),
        )
    return Report(tables, _findings(context, found))


def _id(parts: Parts) -> str:
    return "+".join(entry for _, entry in parts)


def _has_modded_part(content: Content, parts: Parts) -> bool:
    own = load_content().entries
    return any(own[kind].get(entry) != content.entries[kind][entry] for kind, entry in parts)


def _findings(context: Context, found: list[Found]) -> list[Finding]:
    content = context.job.content
    strong = [each for each in found if each[3].low > STRONG]
    # A modder asks about the mod, whose sets the game's own would otherwise crowd out.
    strong.sort(key=lambda each: not _has_modded_part(content, each[2]))
    findings: dict[Parts, Finding] = {}
    for hero_class, kind, parts, excess in strong:
        text = (
            f"{name_parts(content, parts)} do {excess.as_rate()} of base damage more together "
            f"than apart ({name_of(content, 'classes', hero_class)}, {kind.title()})."
        )
        findings.setdefault(parts, Finding(f"synergy/{_id(parts)}", text))
    named = [*findings.values()][:MOST_NAMED]
    searched, served = {each[0] for each in found}, {each[0] for each in strong}
    if lacking := [name_of(content, "classes", each) for each in sorted(searched - served)]:
        text = f"No set was found that surely does {STRONG:.0%} more together than apart for: "
        named.append(Finding("no_synergy", f"{text}{', '.join(lacking)}."))
    return named


SECTION = Section("Synergies", report, winners.measure)

"""How alike the winners are: what two winning heroes of one class have in common."""

from collections.abc import Sequence
from typing import NamedTuple

from koax.core.journey.content import Content
from koax.lab.audit.parts import Part, parts_of
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, Table, table
from koax.lab.estimates import Estimate
from koax.lab.intervals import share
from koax.text.names import name_of

TOO_ALIKE = 0.5


class Winner(NamedTuple):
    hero_class: str
    parts: frozenset[Part]
    branch: str | None
    """The one that the hero went deep into."""


def measure(sample: Sample) -> list[Winner]:
    """Recruits are left out, having come only part of the way."""
    return [
        Winner(hero.hero_class, parts_of(party, hero), hero.deep_branch)
        for party in sample.winning_parties
        for hero in party.heroes
        if not hero.recruited
    ]


def report(context: Context, seeds: list[list[Winner]]) -> Report:
    content = context.job.content
    fate = {("skills", skill.id) for skills in content.fate_skills.values() for skill in skills}
    cards = {("cards", card) for card in content.cards}
    # One hero a seed, since two journeys on the same seed are offered the same things.
    by_class = [{winner.hero_class: winner.parts for winner in seed} for seed in seeds]
    tables = {
        key: table(
            title,
            "What two winning heroes of a class both have, as a share of what each has.",
            "share",
            (
                (
                    each,
                    name_of(content, "classes", each),
                    in_common([seed[each] & wanted for seed in by_class if each in seed]),
                )
                for each in content.classes
            ),
        )
        for key, title, wanted in (
            ("skills", "Fate skills in common", fate),
            ("cards", "Cards in common", cards),
        )
    }
    tables["branches"] = _branches(content, seeds)
    alike = [
        f"{row.name} {row.estimate.as_rate()}"
        for row in tables["skills"].rows.values()
        if row.estimate.low > TOO_ALIKE
    ]
    text = f"Two winners of a class share most of their fate skills: {', '.join(alike)}."
    return Report(tables, [Finding("alike_winners", text)] if alike else [])


def _branches(content: Content, seeds: list[list[Winner]]) -> Table:
    rows = []
    for key, hero_class in content.classes.items():
        taken = [[each.branch for each in seed if each.hero_class == key] for seed in seeds]
        for branch in hero_class.branches:
            wins = share((seed.count(branch.id), len(seed)) for seed in taken if seed)
            rows.append((f"{key}/{branch.id}", f"{hero_class.name}: {branch.name}", wins))
    note = "The share of the class's winning heroes who went deep into it."
    return table("Wins with each branch", note, "share", rows)


def in_common(heroes: Sequence[frozenset[Part]]) -> Estimate | None:
    """Each hero is in one pair only, so that the pairs are independent."""
    pairs = zip(heroes[::2], heroes[1::2], strict=False)
    return share((2 * len(one & other), len(one) + len(other)) for one, other in pairs)


SECTION = Section("Winners", report, measure)

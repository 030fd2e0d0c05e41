"""How a winning party's damage grows from its first fight to its last, and where that is from."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from koax.core.journey.content import Content
from koax.core.rules.effects import Effect
from koax.core.rules.encounter import FIGHT_KINDS
from koax.core.rules.modifiers import Modifier
from koax.core.rules.powers import Trigger
from koax.core.setup import Setup
from koax.lab.audit.content_edits import without
from koax.lab.audit.damage_meter import damage_dealt
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, figure, table
from koax.lab.intervals import ratio

ROLLS = 3
WANTED_GROWTH = 5
MOST_UNCONDITIONAL = 0.5


class Growth(NamedTuple):
    first: int
    last: int
    unconditional_gain: int


@lru_cache(maxsize=2)
def unconditional(content: Content) -> Content:
    """Only the figures of cards and weapons, and flat modifiers, which include extra dice."""

    def is_conditional(item: object) -> bool:
        if isinstance(item, Modifier):
            return item != Modifier(stat=item.stat, add=item.add, percent=item.percent)
        return isinstance(item, Effect | Trigger)

    return Content({**without(content, is_conditional).entries, "reactions": {}})


def measure(sample: Sample) -> dict[str, Growth]:
    if not sample.baseline.won:
        return {}
    content, fights = sample.job.content, sample.baseline.fights
    first, last = _rested(fights[0].setup), _rested(fights[-1].setup)

    def damage(content: Content, party: Setup, kind: str) -> int:
        seeds = (f"{sample.seed} {roll}" for roll in range(ROLLS))
        return sum(damage_dealt(content, party, kind, seed) for seed in seeds)

    plain = unconditional(content)
    return {
        kind: Growth(
            damage(content, first, kind),
            damage(content, last, kind),
            damage(plain, last, kind) - damage(plain, first, kind),
        )
        for kind in FIGHT_KINDS
    }


def report(context: Context, seeds: list[dict[str, Growth]]) -> Report:
    wins = {kind: [seed[kind] for seed in seeds if seed] for kind in FIGHT_KINDS}
    growth = table(
        "Growth in damage",
        "A winning party at its last fight over the same at its first, against the same dummies.",
        "times",
        ((kind, kind.title(), ratio((e.last, e.first) for e in wins[kind])) for kind in wins),
    )
    plain = table(
        "Growth from unconditional bonuses",
        "The share of the gain that is left with no effects, triggers, conditions or reactions.",
        "share",
        (
            (kind, kind.title(), ratio((e.unconditional_gain, e.last - e.first) for e in each))
            for kind, each in wins.items()
        ),
    )
    slow = [
        f"{figure(row.estimate, 'times')} in a {row.name}"
        for row in growth.rows.values()
        if row.estimate.high < WANTED_GROWTH
    ]
    flat = [
        f"{row.estimate.as_rate()} in a {row.name}"
        for row in plain.rows.values()
        if row.estimate.low > MOST_UNCONDITIONAL
    ]
    findings = [
        Finding(key, f"{start}: {', '.join(figures)}.")
        for key, start, figures in (
            ("slow_growth", "A winner's damage grows less than fivefold", slow),
            ("flat_growth", "Most growth in damage is from unconditional bonuses", flat),
        )
        if figures
    ]
    return Report({"growth": growth, "unconditional": plain}, findings)


def _rested(party: Setup) -> Setup:
    """Everyone alive and whole, with no boon. Experience would bring more dummies to a Skirmish."""
    heroes = (replace(hero, health=UNSET, wounds=UNSET, xp=UNSET) for hero in party.heroes or ())
    return replace(party, heroes=tuple(heroes), boons=UNSET)


SECTION = Section("Growth", report, measure)

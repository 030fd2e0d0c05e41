"""Finds a dominant card: one that adds far more damage to a starting hero than the rest do."""

from functools import partial
from statistics import quantiles

from koax.core.dice import Dice, derive
from koax.core.rules.cards import DECK_SIZE
from koax.core.rules.encounter import FIGHT_KINDS
from koax.core.setup import HeroSetup, Setup
from koax.lab.audit.damage_meter import damage_dealt
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, table
from koax.lab.intervals import mean
from koax.lab.job import Job
from koax.text.names import name_of

RUNS_A_TRIAL = 10
FEWEST_TRIALS = 6
MOST_ROWS = 10
DOMINANT_LEAD = 0.5
"""How far a card must surely be ahead of nine cards in ten, as a share of base damage."""


def card_gains(job: Job, number: int) -> dict[str, float]:
    """What each card adds in one slot of one class, as a mean over the kinds of fight."""
    content, seed = job.content, job.seed_of(number)
    hero_class = [*content.classes][number % len(content.classes)]
    slot = Dice(derive(seed, "slot")).roll(DECK_SIZE) - 1

    deck = content.classes[hero_class].deck

    def damages(card: str) -> list[int]:
        party = Setup(heroes=(HeroSetup(hero_class, deck=(*deck[:slot], card, *deck[slot + 1 :])),))
        return [damage_dealt(content, party, kind, seed) for kind in FIGHT_KINDS]

    bases = damages(deck[slot])
    return {
        card.id: sum(
            (damage - base) / max(1, base)
            for damage, base in zip(damages(card.id), bases, strict=True)
        )
        / len(bases)
        for card in content.reward_cards
    }


def report(context: Context, seeds: list[None]) -> Report:
    content, count = context.job.content, max(FEWEST_TRIALS, context.runs // RUNS_A_TRIAL)
    trials = context.gather("cards", partial(card_gains, context.job), count)
    means = ((card.id, mean(trial[card.id] for trial in trials)) for card in content.reward_cards)
    gains = sorted(((key, gain) for key, gain in means if gain), key=lambda each: -each[1].value)
    if len(gains) < 2:
        return Report({})
    strongest = table(
        "The cards that add most damage",
        "In a starting hero's deck, in points of that hero's damage, over the three fights.",
        "change",
        ((key, name_of(content, "cards", key), gain) for key, gain in gains[:MOST_ROWS]),
    )
    usual = quantiles([gain.value for _, gain in gains], n=10, method="inclusive")[-1]
    findings = [
        Finding(
            f"dominant_card/{key}",
            f"{row.name} is dominant: it adds {row.estimate.as_rate()} to a starting hero's "
            f"damage, where nine cards in ten add at most {usual:.0%}.",
        )
        for key, row in strongest.rows.items()
        if row.estimate.low > usual + DOMINANT_LEAD
    ]
    return Report({"strongest": strongest}, findings)


SECTION = Section("Dominant cards", report)

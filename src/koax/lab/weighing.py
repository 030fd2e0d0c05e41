"""Measures what a card, skill or item does to the win rate, on fights with it and without it."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from koax.core.dice import Dice, derive
from koax.core.journey.content import Content
from koax.core.rules.encounter import FIGHT_KINDS
from koax.lab.close_fights import WHOLE, Trial, draw_trial
from koax.lab.estimates import Differences, Estimate
from koax.lab.job import Job
from koax.lab.totals import Subject
from koax.lab.worker_pool import WorkerPool

SUBJECT_KINDS = ("cards", "skills", "equipment", "mana_dice", "relics")
MARGIN = 0.15
"""How far from the others of its kind a thing may be, in win rate, and still be a choice."""
FIGHTS_A_BATCH = 60


class Verdict(StrEnum):
    MUST = "a must"
    STRONG = "strong"
    FAIR = "fair"
    WEAK = "weak"
    TRAP = "a trap"
    UNSURE = "too few fights to say"
    NO_EFFECT = "never took effect"


class Sums(Struct, frozen=True):
    wins: Differences = Differences()
    health_saved: Differences = Differences()
    edge: Differences = Differences()
    took_effect: int = 0

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            self.wins + other.wins,
            self.health_saved + other.health_saved,
            self.edge + other.edge,
            self.took_effect + other.took_effect,
        )


class Effect(Struct, frozen=True):
    wins: Estimate
    """The win rate with it, less that without it."""
    health_saved: Estimate
    """As a share of all the party's health."""
    edge: Estimate
    """The win rate with it, less that with another of its kind, drawn at random, in its place."""

    @classmethod
    def of(cls, sums: Sums) -> "Effect":
        return cls(sums.wins.mean(), sums.health_saved.mean(WHOLE), sums.edge.mean())


class Weight(Struct, frozen=True):
    kind: str
    id: str
    overall: Effect
    by_fight: dict[str, Effect]
    verdict: Verdict
    took_effect: dict[str, int] = {}
    """By kind of fight, in how many pairs the card was played, or the thing changed any event."""


def subjects_of(content: Content) -> list[Subject]:
    """All that a hero can start with or come by. Enemies' cards are left out."""
    own = {
        "cards": {card for each in content.classes.values() for card in each.deck},
        "equipment": {piece for each in content.classes.values() for piece in each.equipment},
        "mana_dice": {die for each in content.classes.values() for die in each.mana_dice},
    }
    return [
        (kind, entry.id)
        for kind in SUBJECT_KINDS
        for entry in content.entries[kind].values()
        if (_bearers(content, (kind, entry.id)) if kind == "skills" else entry.reward)
        or entry.id in own.get(kind, ())
    ]


def weigh(
    pool: WorkerPool, job: Job, subjects: Sequence[Subject], pairs: int, menace: int | None = None
) -> list[Weight]:
    """`pairs` fights of each kind for each subject, or only of the job's own fight.

    They are fought by the job's heroes, if it has any. With no `menace`, each is made close.
    """
    job = _with_one_party(job) if job.map and not job.fresh else job
    fights = _fights(job)
    totals: dict[Subject, dict[str, Sums]] = {subject: {} for subject in subjects}
    work = partial(weigh_batch, job, tuple(totals), menace)
    largest = max(1, FIGHTS_A_BATCH // len(totals))
    with pool.until_interrupted():
        for batch in pool.share("paired fights", work, pairs * len(fights), largest):
            for subject, fight, sums in batch:
                totals[subject][fight] = totals[subject].get(fight, Sums()) + sums
    weights = []
    for (kind, entry), by_fight in totals.items():
        if by_fight:
            overall = Effect.of(sum(by_fight.values(), Sums()))
            effects = {fight: Effect.of(sums) for fight, sums in by_fight.items()}
            took_effect = {fight: sums.took_effect for fight, sums in by_fight.items()}
            verdict = verdict_on(overall.edge) if any(took_effect.values()) else Verdict.NO_EFFECT
            weights.append(Weight(kind, entry, overall, effects, verdict, took_effect))
    return weights


def _with_one_party(job: Job) -> Job:
    """The party that the job's own seed brings to its map fights every pair."""
    setup = job.setup(0)
    relics, coins = setup.relics or (), setup.coins or None
    return replace(job, heroes=setup.heroes or (), relics=relics, coins=coins)


def verdict_on(edge: Estimate) -> Verdict:
    """Only what the whole interval supports."""
    if edge.low > 0:
        return Verdict.MUST if edge.low > MARGIN else Verdict.STRONG
    if edge.high < 0:
        return Verdict.TRAP if edge.high < -MARGIN else Verdict.WEAK
    return Verdict.FAIR if max(-edge.low, edge.high) <= MARGIN else Verdict.UNSURE


def weigh_batch(
    job: Job, subjects: tuple[Subject, ...], menace: int | None, numbers: range
) -> list[tuple[Subject, str, Sums]]:
    content, fights = job.content, list(_fights(job).items())
    play = cache(Trial.play)  # Subjects share the fights that they are compared with.
    peers = cache(partial(_peers, content, subjects_of(content)))
    measured = []
    for number in numbers:
        fight, encounters = fights[number % len(fights)]
        seed = job.seed_of(number)
        for subject in subjects:
            bearer = Dice(derive(seed, "bearer")).pick(_bearers(content, subject))
            trial = draw_trial(job, encounters, bearer, number, menace)
            lacking = trial
            if job.heroes or subject[0] == "relics" or subject[1] in job.cards:
                trial, lacking = _with_chosen_bearer(trial, subject)
                bearer = trial.party().heroes[trial.bearer].hero_class
            needs = _needs(content, subject)
            rivals = [each for each in peers(subject[0], bearer) if each not in needs]
            without = play(lacking, *needs)
            held = play(trial, *needs) if lacking.removed else play(trial, *needs, subject)
            rival = play(lacking, *needs, Dice(derive(seed, subject[1])).pick(rivals or [subject]))
            # A card pushes another out, which changes the fight even if it is never played.
            is_card = subject[0] == "cards"
            sums = Sums(
                Differences.of(held.won - without.won),
                Differences.of(without.health_lost - held.health_lost),
                Differences.of(held.won - rival.won),
                int(subject[1] in held.cards_played if is_card else held.events != without.events),
            )
            measured.append((subject, fight, sums))
    return measured


def _with_chosen_bearer(trial: Trial, subject: Subject) -> tuple[Trial, Trial]:
    """The trial as the party stands, and with the subject taken away if a hero has it."""
    (kind, entry), party = subject, trial.party()
    for hero in party.living:
        owned: tuple[str, ...] = hero.deck if kind == "cards" else getattr(hero, kind)
        if entry in owned:
            trial = replace(trial, bearer=hero.id, slot=owned.index(entry))
            return trial, replace(trial, removed=subject)
    classes = _bearers(trial.job.content, subject) if kind == "skills" else ()
    bearer = next((hero for hero in party.living if hero.hero_class in classes), party.living[0])
    trial = replace(trial, bearer=bearer.id)
    return trial, trial


def _fights(job: Job) -> dict[str, tuple[str, ...]]:
    """The encounters to draw from, by kind."""
    wanted = [each for each in job.content.encounters.values() if job.fight in (None, each.kind)]
    wanted = [each for each in wanted if job.map in (None, each.map)] or wanted
    if job.fight and job.fight in job.content.encounters:
        wanted = [job.content.encounters[job.fight]]
    pools = {kind: tuple(each.id for each in wanted if each.kind == kind) for kind in FIGHT_KINDS}
    return {kind: pool for kind, pool in pools.items() if pool}


def _bearers(content: Content, subject: Subject) -> list[str]:
    """The classes that can learn a skill, or that do not start with a card."""
    kind, entry = subject
    classes = content.classes.values()
    if kind == "skills":
        owner = content.skills[entry].hero_class
        return [each.id for each in classes if each.id == owner or entry in each.trunk]
    lacking = [each.id for each in classes if kind != "cards" or entry not in each.deck]
    return lacking or list(content.classes)


def _peers(content: Content, subjects: list[Subject], kind: str, bearer: str) -> list[Subject]:
    return [each for each in subjects if each[0] == kind and bearer in _bearers(content, each)]


def _needs(content: Content, subject: Subject) -> tuple[Subject, ...]:
    """The skills that come before a skill, which the bearer has on both sides of the pair."""
    kind, entry = subject
    found = list(content.skills[entry].needs) if kind == "skills" else []
    for skill in found:
        found += [each for each in content.skills[skill].needs if each not in found]
    return tuple(("skills", skill) for skill in found)

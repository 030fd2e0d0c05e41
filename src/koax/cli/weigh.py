"""`koax weigh`: measures what a card, skill, item or relic does to the win rate."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from koax.cli import lab
from koax.cli.common import Fight, Json, Mods

if TYPE_CHECKING:
    from koax.core.journey.content import Content
    from koax.lab.totals import Subject
    from koax.lab.weighing import Effect, Weight

PAIRS_FOR_ONE = 300
FEWEST_PAIRS = 30


def weigh(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="ID...",
            help="Cards, skills, items and relics; or `cards`, `skills`, `equipment`, `mana_dice`, "
            "`relics`, `all`.",
        ),
    ],
    pairs: Annotated[
        int | None,
        typer.Option(
            min=1,
            help="Paired fights of each kind.",
            show_default=f"{PAIRS_FOR_ONE} shared among the ids, but at least {FEWEST_PAIRS}",
        ),
    ] = None,
    seed: lab.Seed = "koax",
    bot: lab.Bot = "greedy",
    hands: lab.Hands = None,
    fight: Fight = None,
    menace: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=1000,
            help="Steps of danger.",
            show_default="a replay's, or else where about half the fights are won",
        ),
    ] = None,
    heroes: lab.Heroes = None,
    oaths: lab.Oaths = None,
    difficulty: lab.Difficulty = None,
    boons: lab.Boons = None,
    relics: lab.Relics = None,
    coins: lab.Coins = None,
    from_replay: lab.FromReplay = None,
    fight_number: lab.FightNumber = None,
    mods: Mods = None,
    csv: lab.Csv = None,
    workers: lab.Workers = None,
    scheduler: lab.Scheduler = None,
    as_json: Json = False,
) -> None:
    """Measure what a card, skill or item does to winning, on paired fights."""
    from koax.lab import weighing
    from koax.lab.csv_export import weights_as_csv

    job = lab.make_job(
        seed,
        bot,
        fight,
        mods,
        hands=hands,
        menace=menace,
        heroes=heroes,
        oaths=oaths,
        difficulty=difficulty,
        boons=boons,
        relics=relics,
        coins=coins,
        from_replay=from_replay,
        fight_number=fight_number,
        fight_optional=True,
    )
    menace = job.menace if from_replay else menace
    subjects = [subject for name in names for subject in _named(job.content, name)]
    pairs = pairs or max(FEWEST_PAIRS, PAIRS_FOR_ONE // len(subjects))
    lab.check_writable(csv)
    with lab.working(workers, scheduler) as pool:
        weights = weighing.weigh(pool, job, subjects, pairs, menace)
    weights.sort(key=lambda weight: (weight.kind, -weight.overall.edge.value))
    summary = {"weights": weights, "interrupted": pool.interrupted}
    with lab.told(summary, as_json, lambda: _print_weights(weights, menace)):
        if csv:
            lab.write_text(csv, weights_as_csv(job.content, weights))
    lab.finish(pool)


def _named(content: Content, name: str) -> list[Subject]:
    from koax.lab.weighing import SUBJECT_KINDS, subjects_of

    usual = subjects_of(content)
    found = [subject for subject in usual if name in ("all", *subject)]
    if not found and name in content.card_forms:
        return [("cards", name)]
    if not found:
        known = [*SUBJECT_KINDS, *(entry for _, entry in usual)]
        lab.refuse_unknown(name, known, "card, skill, item or relic", "ID")
    return found


def _print_weights(weights: list[Weight], menace: int | None) -> None:
    from koax.lab.weighing import Verdict

    def line(label: str, effect: Effect, verdict: str = "") -> None:
        figures = (each.as_points() for each in (effect.wins, effect.health_saved, effect.edge))
        cells = "".join(f"{figure:<24}" for figure in figures)
        typer.echo(f"{label:<24}{effect.wins.count:>5}  {cells}{verdict}".rstrip())

    which = "that are won about half the time" if menace is None else f"at menace {menace}"
    typer.echo(f"In points, with 95% intervals, over fights {which}.\n")
    typer.echo(f"{'':<24}pairs  {'wins':<24}{'health saved':<24}wins over others of its kind")
    for weight in weights:
        line(weight.id, weight.overall, weight.verdict)
        if len(weights) < 10:
            for fight, effect in weight.by_fight.items():
                line(f"  {fight}", effect, "" if weight.took_effect[fight] else Verdict.NO_EFFECT)

"""`koax weigh`: measures what a card, skill, item or relic does to the win rate."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from koax.cli import lab
from koax.cli.common import Json, Mods, with_mod_hint
from koax.cli.jobs import JobOptions
from koax.content import load_content
from koax.core.setup_checks import unknown_name

if TYPE_CHECKING:
    from koax.core.journey.content import Content
    from koax.lab.totals import Subject
    from koax.lab.weighing import Effect, Weight

PAIRS_FOR_ONE = 300
FEWEST_PAIRS = 30
MODDED = "modded"


def weigh(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="ID...",
            help="Cards, skills, items and relics; or `cards`, `skills`, `equipment`, `mana_dice`, "
            "`relics`, `all`; or `modded`, for all that the mods add or change.",
        ),
    ],
    *,
    pairs: Annotated[
        int | None,
        typer.Option(
            min=1,
            help="Paired fights of each kind.",
            show_default=f"{PAIRS_FOR_ONE} shared among the ids, but at least {FEWEST_PAIRS}",
        ),
    ] = None,
    bot: lab.Bot = "greedy",
    hands: lab.Hands = None,
    options: JobOptions,
    mods: Mods = None,
    csv: lab.Csv = None,
    pool_options: lab.PoolOptions,
    as_json: Json = False,
) -> None:
    """Measure what a card, skill, item or relic does to winning, on paired fights.

    Unless --menace or a replay sets the danger, it is where about half the fights are won.
    """
    from koax.lab import weighing
    from koax.lab.csv_export import weights_as_csv

    job = options.job(bot, hands, mods, any_fight=True)
    menace = job.menace
    subjects = list(dict.fromkeys(e for name in names for e in _named(job.content, name)))
    pairs = pairs or max(FEWEST_PAIRS, PAIRS_FOR_ONE // len(subjects))
    lab.check_writable(csv)
    with lab.working(pool_options) as pool:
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
    if name == MODDED and (changed := [each for each in usual if _is_modded(content, *each)]):
        return changed
    if found := [subject for subject in usual if name in ("all", *subject)]:
        return found
    if name in content.card_forms:
        return [("cards", name)]
    # What only an event gives can be weighed too. A skill that no class learns has no bearer.
    for kind in SUBJECT_KINDS:
        if kind != "skills" and name in content.entries[kind]:
            return [(kind, name)]
    if name == MODDED:
        raise typer.BadParameter("no --mod adds or changes a card, skill, item or relic")
    if name in content.encounters:
        place = content.encounters[name].map or "ID"
        raise typer.BadParameter(f"it is a fight: use `koax sim --fight {name} --map {place}`")
    if name in content.statuses:
        raise typer.BadParameter("it is a status: weigh the card, skill or relic that gives it")
    known = [*SUBJECT_KINDS, MODDED, *(entry for _, entry in usual)]
    message = unknown_name("card, skill, item or relic", name, known)
    raise typer.BadParameter(with_mod_hint(message, content.mods))


def _is_modded(content: Content, kind: str, entry: str) -> bool:
    return bool(content.entries[kind][entry] != load_content().entries[kind].get(entry))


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

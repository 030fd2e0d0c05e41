"""A study as one HTML page, with its charts and the commands that replay its notable runs."""

import os
import shlex
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from koax.content.problems import printable
from koax.core.rules.encounter import FIGHT_KINDS
from koax.lab.estimates import Estimate
from koax.lab.job import Job, hero_text
from koax.lab.report import charts
from koax.lab.report.template import Panel, page_template
from koax.lab.simulation import Results, Run
from koax.lab.study import Study
from koax.lab.weighing import MARGIN, Verdict
from koax.text.names import fight_name, name_of, origin_name

MOST_BARS = 12
SUBJECT_TITLES = {
    "cards": "Cards",
    "skills": "Skills",
    "equipment": "Equipment",
    "mana_dice": "Mana dice",
    "relics": "Relics",
}


def render(study: Study, mod_paths: Sequence[Path] = ()) -> str:
    """`mod_paths` are only for the commands that play a run again."""
    results, job = study.results, study.results.job
    return page_template("page.html.jinja").render(
        title=f"Koax lab: {job.seed}",
        study=study,
        job=job,
        results=results,
        name=partial(name_of, job.content),
        party=[hero.hero_class for hero in job.start(0).party.heroes],
        winning=_winning(study),
        fighting=_fighting(results),
        lengths=_lengths(results),
        weights=_weights(study),
        outliers=[each for each in study.weights if each.verdict in (Verdict.MUST, Verdict.TRAP)],
        margin=MARGIN,
        seeds=[
            (title, run, replay_command(job, run, mod_paths))
            for title, run in notable_runs(results.runs).items()
        ],
    )


def notable_runs(runs: Sequence[Run]) -> dict[str, Run]:
    """Victories are ranked by how little they cost, and defeats by how far they came."""

    def merit(run: Run) -> tuple[int, ...]:
        if run.won:
            return (1, -run.damage_taken)
        return (0, run.maps_crossed, -run.wipes, run.fights, run.damage_dealt)

    ranked = sorted(runs, key=merit)
    return {"Best": ranked[-1], "Median": ranked[len(ranked) // 2], "Worst": ranked[0]}


def replay_command(job: Job, run: Run, mod_paths: Sequence[Path]) -> str:
    options: list[tuple[str, object]] = [("runs", 1), ("seed", run.seed), ("bot", job.bot)]
    single = ("hands", "fight", "map", "menace", "coins", "difficulty")
    options += [(name, value) for name in single if (value := getattr(job, name)) is not None]
    options += [("max-wipes", job.max_wipes)] if job.max_wipes > 1 else []
    options += [("hero", hero_text(each)) for each in job.heroes]
    lists = {"card": job.cards, "relic": job.relics, "boon": job.boons, "oath": job.oaths}
    options += [(name, each) for name, values in lists.items() for each in values]
    options += [*(("mod", path) for path in mod_paths), ("record", "replays")]
    words = " ".join(f"--{option}={_shell_word(str(value))}" for option, value in options)
    words += " --fresh" if job.fresh else ""
    return f"koax sim {words} && koax replay replays/{run.replay_name(0)}"


def _shell_word(word: str) -> str:
    """A path may hold bytes that are not text, which a page can only spell out."""
    if any("\ud800" <= letter <= "\udfff" for letter in word):
        return "$'" + "".join(f"\\x{byte:02x}" for byte in os.fsencode(word)) + "'"
    return shlex.quote(word)


def _winning(study: Study) -> list[Panel]:
    results, content = study.results, study.results.job.content

    def rates(kind: str, estimates: Mapping[str, Estimate], usual: float | None) -> str:
        named = [(printable(name_of(content, kind, key)), each) for key, each in estimates.items()]
        return charts.rates(named, usual) if named else ""

    usual = results.win_rate.value
    return [
        Panel(
            "By class",
            "Each in the first hero’s place, on the same seeds.",
            rates("classes", study.by_class, usual),
        ),
        Panel(
            "By oath", "Each by itself, on the same seeds.", rates("oaths", study.by_oath, usual)
        ),
        Panel(
            "By map",
            "Of the parties that came to it unbeaten, those that crossed it.",
            rates("maps", results.by_map(), None),
        ),
        Panel(
            "Where parties die",
            "Wipes, by encounter.",
            _most(results.totals.wipes, partial(name_of, content, "encounters"), "bad"),
        ),
    ]


def _fighting(results: Results) -> list[Panel]:
    totals, content = results.totals, results.job.content
    origin, reaction = partial(origin_name, content), partial(name_of, content, "reactions")
    bursts = Counter({each: totals.dealt[each] for each in content.reactions})
    return [
        Panel("Damage dealt", "By source.", _most(totals.dealt, origin, "terracotta")),
        Panel("Damage taken", "By source.", _most(totals.suffered, origin, "bad")),
        Panel(
            "Reactions", "How many the heroes set off.", _most(totals.reactions, reaction, "gold")
        ),
        Panel(
            "Damage by reaction",
            "Hits that set one off, and what it then dealt by itself.",
            _most(totals.reacting + bursts, reaction, "gold"),
        ),
    ]


def _most(counts: Counter[str], name: Callable[[str], str], colour: str) -> str:
    most = [(printable(name(key)), count) for key, count in (+counts).most_common(MOST_BARS)]
    return charts.amounts(most, colour) if most else ""


def _lengths(results: Results) -> list[Panel]:
    panels = []
    for kind in FIGHT_KINDS:
        lengths = results.totals.lengths.items()
        if fights := Counter({turns: count for (each, turns), count in lengths if each == kind}):
            note = (
                f"{fights.total():,} fights, with a median of {median(fights.elements()):g} turns."
            )
            panels.append(Panel(fight_name(kind), note, charts.lengths(fights)))
    return panels


def _weights(study: Study) -> list[Panel]:
    results, content = study.results, study.results.job.content
    ranked = sorted(study.weights, key=lambda each: -each.overall.edge.value)
    panels = []
    for kind, title in SUBJECT_TITLES.items():
        entries = [
            charts.Weighed(
                printable(name_of(content, kind, each.id)),
                results.totals.taken[kind, each.id] / len(results.runs),
                each.overall.wins,
                each.overall.edge,
            )
            for each in ranked
            if each.kind == kind
        ]
        if entries:
            note = f"{len(entries)} of them, on {entries[0].wins.count:,} paired fights each."
            panels.append(Panel(title, note, charts.weights(entries)))
    return panels

"""How a career of fifty journeys goes, as each wipe and victory keeps a skill for the next."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from koax.core.game import Game
from koax.core.party.party import KeptSkill
from koax.lab.audit.playing import play_journey, player
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, table
from koax.lab.estimates import rate
from koax.lab.intervals import mean
from koax.lab.job import Job

JOURNEYS = 50
BLOCK = 10
RUNS_A_CAREER = 30
MOST_WIPES = 3
"""A journey is given up at this many."""
TOO_EASY = 0.6


class CareerJourney(NamedTuple):
    kept_skills: int
    won: bool


def play_career(job: Job, number: int, journeys: int = JOURNEYS) -> list[CareerJourney]:
    kept: tuple[KeptSkill, ...] = ()
    career, setup = [], job.start(0).setup
    for journey in range(journeys):
        seed = f"{job.seed_of(number)} career {journey}"
        game = Game.start(job.content, replace(setup, seed=seed, kept=kept))
        choose = player(job, seed)
        play_journey(game, choose, MOST_WIPES)
        if not game.over:
            game.apply(choose(game))  # The last wipe keeps a skill too.
        career.append(CareerJourney(len(kept), game.won and not game.wipes))
        kept = game.party.kept
    return career


def report(context: Context, seeds: list[None]) -> Report:
    count = max(2, context.runs // RUNS_A_CAREER)
    careers = context.gather("careers", partial(play_career, context.job), count)
    if not careers:
        return Report({})
    blocks = {
        f"{start + 1} to {start + BLOCK}": [career[start : start + BLOCK] for career in careers]
        for start in range(0, JOURNEYS, BLOCK)
    }
    wins = table(
        "Journeys won",
        f"With no wipe, over {len(careers)} careers.",
        "share",
        (
            (
                key,
                f"Journeys {key}",
                rate(sum(each.won for career in block for each in career), BLOCK * len(block)),
            )
            for key, block in blocks.items()
        ),
    )
    kept = table(
        "Skills kept",
        "On setting out on the last of these journeys.",
        "number",
        (
            (key, f"Journeys {key}", mean(career[-1].kept_skills for career in block))
            for key, block in blocks.items()
        ),
    )
    first, *_, last = (row.estimate for row in wins.rows.values())
    text = (
        f"Kept skills make the game easy: {last.as_rate()} of a career's last {BLOCK} journeys "
        f"are won with no wipe, and {first.as_rate()} of its first {BLOCK}."
    )
    easy = last.low > TOO_EASY and last.value > first.high
    return Report({"wins": wins, "kept": kept}, [Finding("easy_career", text)] if easy else [])


SECTION = Section("A career of fifty", report)

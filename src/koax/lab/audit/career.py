"""How fifty journeys go for a new profile that keeps skills and climbs the ladder."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from koax.core.game import Game
from koax.core.journey.statistics import Statistics
from koax.lab.audit.playing import Choose, player
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, Table, table
from koax.lab.intervals import mean, share
from koax.lab.job import Job
from koax.storage.profile import Profile
from koax.storage.profile_tracker import ProfileTracker
from koax.storage.progress import Progress

JOURNEYS = 50
BLOCK = 10
RUNS_A_CAREER = 30
MOST_WIPES = 3
"""A journey is given up at this many."""
TOO_HARD, TOO_EASY = 0.15, 0.6


class CareerJourney(NamedTuple):
    won: bool
    step: int
    """Of its difficulty."""
    kept_skills: int
    unlocks: int
    """Like `kept_skills`, as it set out."""


def play_career(job: Job, number: int, journeys: int = JOURNEYS) -> list[CareerJourney]:
    """Each journey is set up as the window would offer it, so a clean win climbs one step."""
    content, career = job.content, []
    progress = Progress(Profile(), content)
    if job.difficulty:
        step = content.difficulties[job.difficulty].step
        below = (each.step for each in content.ladder if each.step < step)
        progress.profile.hardest_won = max(below, default=None)
        progress.profile.difficulty_step = step
    for journey in range(journeys):
        seed, usual = f"{job.seed_of(number)} career {journey}", progress.usual_difficulty
        setup = progress.setup(replace(job.setup(0), seed=seed, difficulty=UNSET))
        game = Game.start(content, setup)
        _play(ProfileTracker(progress.profile, game, seed, Statistics()), player(job, seed))
        unlocks = len(content.unlocks) - len(setup.locked or ())
        won = game.won and not game.wipes
        career.append(CareerJourney(won, usual.step if usual else 0, len(setup.kept), unlocks))
    return career


def _play(tracker: ProfileTracker, choose: Choose) -> None:
    game, is_last = tracker.game, False
    tracker.begin()
    while not (game.over or is_last):
        # The last wipe keeps a skill too.
        battle, is_last = game.battle, game.wipes == MOST_WIPES
        tracker.follow(game.apply(choose(game)), battle, 0)


def report(context: Context, seeds: list[None]) -> Report:
    count = max(2, context.runs // RUNS_A_CAREER)
    careers = context.gather("careers", partial(play_career, context.job), count)
    if not careers:
        return Report({})
    blocks = {
        f"{start + 1} to {start + BLOCK}": [career[start : start + BLOCK] for career in careers]
        for start in range(0, JOURNEYS, BLOCK)
    }

    def at_the_end(title: str, figure: Callable[[CareerJourney], int]) -> Table:
        rows = (
            (key, f"Journeys {key}", mean(figure(career[-1]) for career in block))
            for key, block in blocks.items()
        )
        return table(title, "On setting out on the last of these journeys.", "number", rows)

    wins = table(
        "Journeys won",
        f"With no wipe, over {len(careers)} careers that keep skills and climb the ladder.",
        "share",
        (
            (key, f"Journeys {key}", share((sum(e.won for e in some), len(some)) for some in block))
            for key, block in blocks.items()
        ),
    )
    tables = {
        "wins": wins,
        "difficulty": at_the_end("Step of the ladder", lambda each: each.step),
        "kept": at_the_end("Skills kept", lambda each: each.kept_skills),
        "unlocks": at_the_end("Unlocks earned", lambda each: each.unlocks),
    }
    return Report(tables, _findings(wins))


def _findings(wins: Table) -> list[Finding]:
    first, *_, last = (row.estimate for row in wins.rows.values())
    figures = (
        f"{last.as_rate()} of a career's last {BLOCK} journeys are won with no wipe, "
        f"and {first.as_rate()} of its first {BLOCK}."
    )
    if last.low > TOO_EASY and last.value > first.high:
        return [Finding("easy_career", f"Kept skills make the game easy: {figures}")]
    if last.high < TOO_HARD and last.value < first.low:
        return [Finding("stalled_career", f"The ladder becomes a wall: {figures}")]
    return []


SECTION = Section("A career of fifty", report)

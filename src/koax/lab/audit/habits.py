"""What lazy habits achieve, against the same bot without them."""

from typing import NamedTuple

from koax.lab.audit import habit_wrappers as wrappers
from koax.lab.audit.pairs import (
    SMALL_HEALTH_CHANGE,
    PairedPlay,
    fight_changes,
    fights_tables,
    journey_change,
    journeys_table,
)
from koax.lab.audit.playing import Wrapper
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, Row


class Habit(NamedTuple):
    name: str
    wrapper: Wrapper
    fight: str | None
    """The kind of fight that it changes, if any."""


HABITS = {
    "always_guard": Habit("Always Guard", wrappers.always_guard, "skirmish"),
    "never_move": Habit("Never move", wrappers.never_move, "skirmish"),
    "suggest_alone": Habit("Suggest alone", wrappers.suggest_alone, "skirmish"),
    "one_card": Habit("One card all Duel", wrappers.one_card, "duel"),
    "always_upgrade": Habit("Always upgrade", wrappers.always_upgrade, None),
    "mash_keys": Habit("Mash keys", wrappers.mash_keys, "hunt"),
    "blind_laps": Habit("Run blind laps", wrappers.blind_laps, "hunt"),
}


def measure(sample: Sample) -> PairedPlay:
    habits = {key: habit for key, habit in HABITS.items() if sample.is_wanted(key)}
    return (
        {
            key: journey_change(sample, sample.job.content, habit.wrapper)
            for key, habit in habits.items()
        },
        {
            key: fight_changes(sample, habit.fight, sample.job.content, habit.wrapper)
            for key, habit in habits.items()
            if habit.fight
        },
    )


def report(context: Context, seeds: list[PairedPlay]) -> Report:
    names = {key: HABITS[key].name for journeys, _ in seeds[:1] for key in journeys}
    wins = journeys_table(names, [journeys for journeys, _ in seeds])
    fights = fights_tables(names, [fights for _, fights in seeds])
    found = (_finding(key, row, fights["health"].rows.get(key)) for key, row in wins.rows.items())
    return Report({"journeys": wins, **fights}, [each for each in found if each])


def _finding(key: str, journeys: Row, fights: Row | None) -> Finding | None:
    wins, health = journeys.estimate, fights.estimate if fights else None
    if wins.high < 0:
        return None
    figures = f"{wins.as_points()} points of journeys won"
    if health:
        figures += f", and {health.as_points()} of health kept in a fight"
    if wins.low > 0 or (health and health.low > 0):
        return Finding(f"better_habit/{key}", f"“{journeys.name}” beats the bot: {figures}.")
    if health is None or health.low > -SMALL_HEALTH_CHANGE:
        text = f"“{journeys.name}” does not surely lose more than the bot: {figures}."
        return Finding(f"free_habit/{key}", text)
    return None


SECTION = Section("Lazy habits", report, measure)

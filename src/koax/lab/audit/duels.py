"""Whether a Duel is won by reading it: every Duel of a journey, played again in lazier ways."""

from functools import partial
from typing import NamedTuple

from koax.core.dice import Dice
from koax.core.duel.duel import Duel
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.rules.commands import PlayCard
from koax.lab.audit.decision_kinds import at_random
from koax.lab.audit.habit_wrappers import one_card
from koax.lab.audit.playing import Choose, JourneyFight, Variant, play_out, player
from koax.lab.audit.rule_switches import no_friends, no_tells
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, Table, table
from koax.lab.estimates import Estimate
from koax.lab.intervals import ratio, share

LEAST_BY_ELEMENTS, MOST_LUCKY = 0.3, 0.15
LEAST_COSTS = {"one_card": 2, "random_champion": 1.2}
"""Each should cost at least so many times the health that the bot loses."""


def random_cards(game: Game, choose: Choose, dice: Dice) -> Command:
    """Any ready card. The bot chooses who fights, and plays when no card is ready."""
    cards = [each for each in game.legal() if isinstance(each, PlayCard)]
    return dice.pick(cards) if cards else choose(game)


CHANGES = {
    "random_cards": Variant("Random cards", random_cards),
    "one_card": Variant("One card all Duel", one_card),
    "random_champion": Variant("A random champion", partial(at_random, "champion")),
    "no_tells": Variant("No tells", edit=no_tells),
    "no_friends": Variant("No help from friends", edit=no_friends),
}


class Played(NamedTuple):
    map: str
    turns: int
    by_elements: int
    health_lost: float
    changed: dict[str, float]
    """The health lost with each change."""


def measure(sample: Sample) -> list[Played]:
    return [_play(sample, each) for each in sample.baseline.fights if each.kind == "duel"]


def _play(sample: Sample, fight: JourneyFight) -> Played:
    job, seed = sample.job, f"{sample.seed} {fight.map} {fight.row}"
    game = Game.start(job.content, fight.setup)
    lost = play_out(game, player(job, seed)).health_lost
    assert isinstance(game.battle, Duel)
    clashes = [past.clash for past in game.battle.past]
    by_elements = sum(each.ruling == "advantage" for each in clashes)
    changed = {key: each.health_lost(job, seed, fight.setup) for key, each in CHANGES.items()}
    return Played(fight.map, len(clashes), by_elements, lost, changed)


def report(context: Context, seeds: list[list[Played]]) -> Report:
    maps = {each.id: each.name for each in context.job.content.crossing}
    on = {key: [[d for d in seed if d.map == key] for seed in seeds] for key in maps}
    elements = share((sum(d.by_elements for d in s), sum(d.turns for d in s)) for s in seeds)
    lucky = share(
        (sum(d.changed["random_cards"] < d.health_lost for d in s), len(s)) for s in seeds
    )
    shares = (
        ("elements", "Turns that elements decide", elements),
        ("lucky", "Duels in which random cards lose less health than the bot", lucky),
    )
    costs = [(key, change.name, _cost(seeds, key)) for key, change in CHANGES.items()]
    costs += [
        (f"one_card/{key}", f"{CHANGES['one_card'].name}, {name}", _cost(on[key], "one_card"))
        for key, name in maps.items()
    ]
    lengths = (
        (key, name, ratio((sum(d.turns for d in s), len(s)) for s in on[key]))
        for key, name in maps.items()
    )
    tables = {
        "shares": table("What decides", "In every Duel of the journeys.", "share", shares),
        "costs": table("Health lost", "With the change, over without it.", "times", costs),
        "turns": table("Turns in a Duel", "The mean, on each map.", "number", lengths),
    }
    return Report(tables, _findings(tables))


def _cost(seeds: list[list[Played]], change: str) -> Estimate | None:
    return ratio((sum(d.changed[change] for d in s), sum(d.health_lost for d in s)) for s in seeds)


def _findings(tables: dict[str, Table]) -> list[Finding]:
    shares, found = tables["shares"].rows, []
    if "elements" in shares and (figure := shares["elements"].estimate).high < LEAST_BY_ELEMENTS:
        text = f"Elements decide only {figure.as_rate()} of a Duel's turns."
        found.append(Finding("idle_elements", text))
    if "lucky" in shares and (figure := shares["lucky"].estimate).low > MOST_LUCKY:
        text = f"Random cards do better than the bot in {figure.as_rate()} of Duels."
        found.append(Finding("lucky_duels", text))
    for key, row in tables["costs"].rows.items():
        if row.estimate.high < LEAST_COSTS.get(key.partition("/")[0], 0):
            text = f"“{row.name}” loses only {row.estimate.value:.2f} times the bot's health."
            found.append(Finding(f"cheap_in_duels/{key}", text))
    return found


SECTION = Section("Duels", report, measure)

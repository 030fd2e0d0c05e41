"""Whether a Hunt is won by reacting and dodging: every Hunt of a journey, played in other ways."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from koax.core.game import Game
from koax.core.hunt.definitions import GREAT_BEAST
from koax.core.journey.content import Content
from koax.core.rules.events import Damaged
from koax.core.rules.units import TICKS_PER_SECOND
from koax.lab.audit.habit_wrappers import blind_laps, mash_keys
from koax.lab.audit.playing import Choose, FightCost, JourneyFight, play_fight, player
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, Table, table
from koax.lab.estimates import Estimate
from koax.lab.intervals import bounded_ratio, ratio, share
from koax.text.names import name_of

BRITTLE = "brittle"
ARMOURED_FROM = 50
"""Of defence."""
LEAST_LOSS_BY_MASHING, MOST_WON_BY_LAPS, LEAST_BY_BRITTLE = 0.25, 0.3, 0.2
NOVICE_SECONDS = 40, 75
WAYS = {
    "reacting": "The bot",
    "mashing": "Mashing keys, with the bot's dodging",
    "laps": "Blind laps, with the bot's attacks",
    "novice": "The novice",
}


class BrittleGain(NamedTuple):
    """Each is damage that Brittle added, and what there would have been without it."""

    while_it_lasts: tuple[float, float] = (0, 0)
    whole_fight: tuple[float, float] = (0, 0)


class Played(NamedTuple):
    encounter: str
    costs: dict[str, FightCost]
    """By way of playing."""
    brittle: BrittleGain


def measure(sample: Sample) -> list[Played]:
    return [play_every_way(sample, each) for each in sample.baseline.fights if each.kind == "hunt"]


def play_every_way(sample: Sample, fight: JourneyFight) -> Played:
    job, seed = sample.job, f"{sample.seed} {fight.map} {fight.row}"
    players = {
        "reacting": player(job, seed),
        "mashing": player(job, seed, mash_keys),
        "laps": player(job, seed, blind_laps),
        "novice": player(replace(job, bot="novice"), seed),
    }
    costs = {way: play_fight(job.content, fight.setup, each) for way, each in players.items()}
    beast = job.content.enemies[job.content.encounters[fight.encounter].enemy_ids[0]]
    if beast.defence < ARMOURED_FROM or BRITTLE not in job.content.statuses:
        return Played(fight.encounter, costs, BrittleGain())
    return Played(
        fight.encounter, costs, _brittle_gain(job.content, fight, lambda: player(job, seed))
    )


def _brittle_gain(content: Content, fight: JourneyFight, bot: Callable[[], Choose]) -> BrittleGain:
    """Nothing, for a party that never makes the beast Brittle."""
    added, plain, pace = _watch_brittle(content, fight, bot())
    if not plain:
        return BrittleGain()
    pace_without = _watch_brittle(_idle_brittle(content), fight, bot())[2]
    return BrittleGain((added, plain), (pace - pace_without, pace_without))


def _watch_brittle(
    content: Content, fight: JourneyFight, choose: Choose
) -> tuple[float, float, float]:
    """Of the cards that hit a Brittle beast, what it added and the rest; and the fight's pace."""
    game, added, plain = Game.start(content, fight.setup), 0.0, 0.0
    assert game.battle is not None
    beast, cards = game.battle.fighters[GREAT_BEAST], content.card_forms
    while not game.over:
        sheet, events = beast.sheet, game.apply(choose(game))
        for event in events if BRITTLE in sheet.ids else ():
            if type(event) is Damaged and event.target == beast.id and event.origin in cards:
                healthy = content.sheet(tuple(each for each in sheet.ids if each != BRITTLE))
                without = event.amount * (100 + sheet.defence) / (100 + healthy.defence)
                added, plain = added + event.amount - without, plain + without
    return added, plain, (1 - beast.health / beast.sheet.max_health) / max(1, game.tick)


@lru_cache(maxsize=2)
def _idle_brittle(content: Content) -> Content:
    return content.with_entries(statuses=[replace(content.statuses[BRITTLE], modifiers=())])


def report(context: Context, seeds: list[list[Played]]) -> Report:
    def summed(figure: Callable[[Played], tuple[float, float]]) -> list[tuple[float, float]]:
        pairs = ([figure(hunt) for hunt in hunts] for hunts in seeds)
        return [(sum(a for a, _ in each), sum(b for _, b in each)) for each in pairs]

    def won(way: str) -> Estimate | None:
        return share((sum(bool(h.costs[way].won) for h in hunts), len(hunts)) for hunts in seeds)

    def cost(way: str) -> Estimate | None:
        return bounded_ratio(summed(lambda hunt: (hunt.costs[way].health_lost, 1)))

    def length(encounter: str | None) -> Estimate | None:
        def seconds(hunt: Played) -> tuple[float, float]:
            counts = hunt.costs["novice"].won and encounter in (None, hunt.encounter)
            return (hunt.costs["novice"].ticks / TICKS_PER_SECOND, 1) if counts else (0, 0)

        return ratio(summed(seconds))

    content = context.job.content
    met = sorted({hunt.encounter for hunts in seeds for hunt in hunts})
    fewer = summed(lambda h: (bool(h.costs["mashing"].won) - bool(h.costs["reacting"].won), 1))
    lengths = [(each, name_of(content, "encounters", each), length(each)) for each in met]
    gains = [
        ("hit", "A card's hit, while it lasts", ratio(summed(lambda h: h.brittle.while_it_lasts))),
        ("fight", "The pace of the whole fight", ratio(summed(lambda h: h.brittle.whole_fight))),
    ]
    same, armoured = "The same Hunts, taken from the journeys.", f"Defence {ARMOURED_FROM} or more."
    tables = {
        "won": table("Hunts won", same, "share", ((w, WAYS[w], won(w)) for w in WAYS)),
        "mashing": table(
            "Hunts won by mashing",
            "Less those won by the bot.",
            "change",
            [("mashing", WAYS["mashing"], ratio(fewer))],
        ),
        "health": table(
            "Party's health lost", same, "share", ((w, WAYS[w], cost(w)) for w in WAYS)
        ),
        "brittle": table("What Brittle adds against armour", armoured, "change", gains),
        "seconds": table(
            "The novice's seconds",
            "In Hunts that it wins.",
            "number",
            [("all", "All Hunts", length(None)), *lengths],
        ),
    }
    return Report(tables, _findings(tables))


def _findings(tables: dict[str, Table]) -> list[Finding]:
    found = []
    if (row := tables["mashing"].rows.get("mashing")) and row.estimate.low > -LEAST_LOSS_BY_MASHING:
        text = f"Mashing keys changes Hunts won by only {row.estimate.as_points()} points."
        found.append(Finding("mashing_wins", text))
    if (row := tables["won"].rows.get("laps")) and row.estimate.low > MOST_WON_BY_LAPS:
        found.append(Finding("laps_win", f"Blind laps win {row.estimate.as_rate()} of Hunts."))
    if (row := tables["brittle"].rows.get("hit")) and row.estimate.high < LEAST_BY_BRITTLE:
        text = f"Brittle adds only {row.estimate.as_points()} points to a hit on armour."
        found.append(Finding("idle_brittle", text))
    least, most = NOVICE_SECONDS
    for key, row in tables["seconds"].rows.items():
        if key != "all" and (row.estimate.high < least or row.estimate.low > most):
            text = f"“{row.name}” takes the novice {row.estimate.value:.0f} seconds."
            found.append(Finding(f"hunt_length/{key}", text))
    return found


SECTION = Section("Hunts", report, measure)

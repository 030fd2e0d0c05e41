"""Whether a Skirmish is a puzzle: what it costs to play it lazily, or without pushes or terrain."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from koax.core.dice import Dice, derive
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.messages import Event
from koax.core.rules.events import Damaged, Died, StoodAgain
from koax.core.setup import Setup
from koax.core.skirmish.events import TurnStarted
from koax.core.skirmish.messages import Commit
from koax.core.skirmish.pushing import COLLISION
from koax.core.skirmish.skirmish import Skirmish
from koax.core.skirmish.waves import RISING
from koax.lab.audit import habit_wrappers
from koax.lab.audit.playing import Choose, FightCost, Variant, player
from koax.lab.audit.rule_switches import no_pushes, no_terrain
from koax.lab.audit.sample import Sample
from koax.lab.audit.section import Context, Section
from koax.lab.audit.tables import Finding, Report, table
from koax.lab.estimates import Estimate
from koax.lab.intervals import Group, bounded_ratio, ratio

FIGHTS_A_JOURNEY = 2
GOOD_LENGTH = range(3, 6)
LEAST_INDIRECT = 0.2


VARIANTS = {
    "no_pushes": Variant("No pushes", edit=no_pushes),
    "no_terrain": Variant("No terrain", edit=no_terrain),
    "never_move": Variant("Never move", habit_wrappers.never_move),
    "suggest_alone": Variant("Suggest alone", habit_wrappers.suggest_alone),
    "always_guard": Variant("Always Guard", habit_wrappers.always_guard),
}
LEAST_COSTS = {
    "no_pushes": 1.25,
    "no_terrain": 1.25,
    "never_move": 2,
    "suggest_alone": 1.5,
    "always_guard": 1.2,
}
"""Each variant should cost at least so many times the health that `search` loses."""
CAUSES = {"ground": "By the ground", "collision": "By a collision", "horde": "By each other"}
SHARES = {
    "health": ("Party's health lost", "fights"),
    "good_length": ("Fights of 3 to 5 rounds", "fights"),
    "goals_met": ("Side goals met", "goals"),
    "short_of_mana": ("Turns with more ready cards than mana pays for", "turns"),
    "ambushed": ("Turns that a hero above half health was felled before", "turns"),
}
"""The name of each count, and the count that it is a share of."""

Counts = dict[str, float]
"""Sums over the fights of one journey."""


def measure(sample: Sample) -> Counts:
    content, search = sample.job.content, replace(sample.job, bot="search")
    met = [fight for fight in sample.baseline.fights if fight.kind == "skirmish"]
    counts = Counter[str]()
    losses = dict.fromkeys(("health", *filter(sample.is_wanted, VARIANTS)), 0.0)
    for fight in Dice(derive(sample.seed, "skirmishes")).sample(met, FIGHTS_A_JOURNEY):
        losses["health"] += _watch(content, fight.setup, player(search, sample.seed), counts)
        for key, variant in VARIANTS.items():
            if key in losses:
                losses[key] += variant.health_lost(search, sample.seed, fight.setup)
    return {**counts, **losses}


def report(context: Context, seeds: list[Counts]) -> Report:
    def groups(parts: Iterable[str], whole: str) -> list[Group]:
        return [(sum(e.get(key, 0) for key in parts), e.get(whole, 0)) for e in seeds]

    def share(parts: Iterable[str], whole: str) -> Estimate | None:
        return bounded_ratio(groups(parts, whole))

    measured = {key: each for key, each in VARIANTS.items() if any(key in e for e in seeds)}
    costs = [(key, each.name, ratio(groups([key], "health"))) for key, each in measured.items()]
    deaths = [(key, name, share([key], "deaths")) for key, name in CAUSES.items()]
    deaths.append(("indirect", "By any of these", share(CAUSES, "deaths")))
    rounds = [
        (tier, tier.title(), ratio(groups([f"{tier} rounds"], tier)))
        for tier in ("fight", "elite", "boss")
    ]
    shares = [(key, name, share([key], whole)) for key, (name, whole) in SHARES.items()]
    tables = {
        "cost": table("Health lost", "Over what search loses in the same fights.", "times", costs),
        "deaths": table("How enemies die", "Under search.", "share", deaths),
        "rounds": table("Rounds that a fight lasts", "Under search.", "number", rounds),
        "play": table("Good play", "Under search.", "share", shares),
    }
    findings = [
        Finding(f"cheap_skirmish/{key}", f"“{row.name}” costs under ×{least} in a Skirmish.")
        for key, row in tables["cost"].rows.items()
        if row.estimate.high < (least := LEAST_COSTS[key])
    ]
    indirect = tables["deaths"].rows.get("indirect")
    if indirect and indirect.estimate.high < LEAST_INDIRECT:
        text = f"The ground and pushes kill few enemies: {indirect.estimate.as_rate()}."
        findings.append(Finding("direct_kills", text))
    return Report(tables, findings)


def _watch(content: Content, setup: Setup, choose: Choose, counts: Counter[str]) -> float:
    """Play a fight, add what happens in it to `counts`, and return the health that it cost."""
    game = Game.start(content, setup)
    skirmish, cost, rounds = game.battle, FightCost.before(game.party), 0
    assert isinstance(skirmish, Skirmish)
    cost.count(skirmish, game.events)
    while not game.over:
        command, healthy = choose(game), set[int]()
        if isinstance(command, Commit):
            rounds += 1
            _count_turns(skirmish, counts)
            healthy = {e.id for e in skirmish.heroes if 2 * e.health > e.sheet.max_health}
        events = game.apply(command)
        cost.count(skirmish, events)
        _count_falls(skirmish, events, healthy, counts)
    tier, goal = skirmish.encounter.tier, skirmish.goal
    counts.update({"fights": 1, tier: 1, f"{tier} rounds": rounds})
    counts["good_length"] += rounds in GOOD_LENGTH
    counts["goals"] += goal is not None
    counts["goals_met"] += bool(goal and goal.met)
    return cost.health_lost


def _count_turns(skirmish: Skirmish, counts: Counter[str]) -> None:
    for hero in skirmish.heroes:
        cards = zip(hero.cards, hero.ready_at, strict=True)
        costs = [
            skirmish.content.card_forms[card].mana for card, at in cards if at <= skirmish.tick
        ]
        counts["turns"] += 1
        counts["short_of_mana"] += sum(costs) > hero.mana


def _count_falls(
    skirmish: Skirmish, events: Sequence[Event], healthy: set[int], counts: Counter[str]
) -> None:
    """`healthy` are the heroes who began the round above half health."""
    last_blow: dict[int, Damaged] = {}
    for event in events:
        if type(event) is TurnStarted:
            healthy.discard(event.fighter)
        elif type(event) is Damaged:
            last_blow[event.target] = event
        elif type(event) is StoodAgain or type(event) is Died:
            counts["ambushed"] += event.fighter in healthy
            if skirmish.fighters[event.fighter].hero is None:
                counts.update(["deaths", _cause(skirmish, last_blow[event.fighter])])


def _cause(skirmish: Skirmish, blow: Damaged) -> str:
    if blow.origin in skirmish.hazard_kinds:
        return "ground"
    if blow.origin in (COLLISION, RISING):
        return "collision"
    is_another = blow.source is not None and blow.source != blow.target
    return "horde" if is_another and skirmish.fighters[blow.source or 0].hero is None else "other"


SECTION = Section("The Skirmish as a puzzle", report, measure)

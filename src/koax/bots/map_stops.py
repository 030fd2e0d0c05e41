"""How the greedy bot chooses a path, a rest and a way out of a map event."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from koax.core.journey import commands
from koax.core.journey import map_event_outcomes as outcomes
from koax.core.journey.definitions import Choice
from koax.core.journey.journey import Journey
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.rest import Rest, rest_gain
from koax.core.journey.travel import ChoosingPath
from koax.core.messages import Command

COINS_PER_UNIT = 4
WOUND = 35


def choose(journey: Journey, options: Sequence[Command]) -> Command | None:
    """None if the decision is of another kind."""
    if isinstance(journey.phase, ChoosingPath | Rest | AtMapEvent):
        return max(options, key=lambda command: _appeal(journey, command))
    return None


def _appeal(journey: Journey, command: Command) -> int:
    match journey.phase, command:
        case _, commands.Travel(node):
            return _path(journey, node)
        case _, commands.Recover():
            return sum(rest_gain(journey, hero) for hero in journey.party.living)
        case _, commands.Mend():
            return WOUND
        case AtMapEvent(event), commands.Choose(choice):
            return _choice_worth(journey, journey.content.events[event].choices[choice])
    return 0


def _path(journey: Journey, node: int) -> int:
    party, stop = journey.party, journey.layout.nodes[node]
    hurt = sum(hero.max_health - hero.health + WOUND * hero.wounds for hero in party.living)
    match stop.kind:
        case "fight" | "event" | "boss":
            return 20
        case "elite":
            # A beast can be dodged, so it is the cheapest way to an elite's reward.
            return 35 if stop.fight == "hunt" else 25 - hurt // 2
        case "shop":
            return journey.coins // COINS_PER_UNIT
        case "rest":
            return hurt // 2
        case "charon":
            return 15 + 100 * sum(not party.heroes[save.id].alive for save in party.saves)
        case _:
            assert_never(stop.kind)


def _choice_worth(journey: Journey, choice: Choice) -> int:
    def total(each_of: Iterable[outcomes.AnyOutcome]) -> int:
        return sum(_outcome(journey, outcome) for outcome in each_of)

    gamble = choice.chance * total(choice.outcomes) + (100 - choice.chance) * total(choice.failure)
    return total(choice.cost) + gamble // 100


def _outcome(journey: Journey, outcome: outcomes.AnyOutcome) -> int:  # noqa: C901 - a flat table
    match outcome:
        case outcomes.Coins(amount=amount):
            return amount // COINS_PER_UNIT
        case outcomes.Pay(coins=coins):
            return -coins // COINS_PER_UNIT
        case outcomes.Health(percent=percent):
            living = journey.party.living
            gains = (min(h.max_health * percent // 100, h.max_health - h.health) for h in living)
            return sum(gains) // 2
        case outcomes.Experience(amount=amount):
            return 5 * amount
        case outcomes.Boon(status=status, fights=fights):
            return fights * (-5 if journey.content.statuses[status].harmful else 5)
        case outcomes.Wound():
            return -WOUND
        case outcomes.Cure():
            return WOUND
        case outcomes.Recruit():
            return 100
        case outcomes.Upgrade():
            return 20
        case outcomes.Piece() | outcomes.Cards():
            return 15
        case outcomes.FindRelic():
            return 40
        case outcomes.Die() | outcomes.NextEvent():
            return 10
        case outcomes.Flag():
            return 0
        case outcomes.Fight():
            return -10
        case outcomes.Forfeit():
            return -15
        case _:
            assert_never(outcome)

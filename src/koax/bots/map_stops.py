"""How a bot chooses a path, a way to rest and a way out of a map event, by planning its route."""

from collections.abc import Sequence

from koax.bots.outcome_values import Gain, gain_of, prize_gain
from koax.bots.route import RoutePlanner
from koax.core.journey import commands
from koax.core.journey.journey import Journey
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.rest import Rest, mend_gain, rest_gain
from koax.core.journey.travel import ChoosingPath
from koax.core.messages import Command

MapStop = ChoosingPath | Rest | AtMapEvent


def choose(
    journey: Journey, options: Sequence[Command], planner: RoutePlanner | None = None
) -> Command | None:
    """None if the decision is of another kind."""
    if not isinstance(journey.phase, MapStop):
        return None
    plan = planner or RoutePlanner(journey)
    # Any rest is better than none, though the planner may see no use in a little more health.
    offers = [each for each in options if not isinstance(each, commands.Leave)] or options
    return max(offers, key=lambda command: _worth(journey, plan, command))


def _worth(journey: Journey, plan: RoutePlanner, command: Command) -> float:
    content, party = journey.content, journey.party
    match journey.phase, command:
        case _, commands.Travel(node):
            return plan.worth_of_stop(node, plan.now)
        case _, commands.Recover():
            health = sum(rest_gain(journey, hero) for hero in party.living)
            return plan.worth_of_gain(Gain(health=plan.as_percent(health)))
        case _, commands.Mend(hero):
            health = mend_gain(journey, party.heroes[hero])
            return plan.worth_of_gain(Gain(health=plan.as_percent(health), wounds=-1))
        case Rest(str(prize)), commands.StayUp():
            return plan.worth_of_gain(prize_gain(journey, content.prizes[prize]))
        case AtMapEvent(event), commands.Choose(index):
            choice = content.events[event].choices[index]
            odds = ((choice.chance, choice.outcomes), (100 - choice.chance, choice.failure))
            return sum(
                chance / 100 * plan.worth_of_gain(gain_of(journey, (*choice.cost, *outcomes)))
                for chance, outcomes in odds
                if chance
            )
    return 0

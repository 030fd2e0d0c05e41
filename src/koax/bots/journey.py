"""How the greedy bot chooses between fights.

Paths, rests and map events go by rules of thumb. Everything else, known to it or not, is done on a
fork and judged by sparring.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import assert_never

from koax.bots.shortlist import shortlist
from koax.bots.skill_paths import promise
from koax.bots.strength import prospects
from koax.core.dice import Dice
from koax.core.journey import commands
from koax.core.journey import map_event_outcomes as outcomes
from koax.core.journey.definitions import Choice
from koax.core.journey.journey import Journey
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.rest import rest_gain
from koax.core.journey.shop import Shop
from koax.core.journey.wipe_and_victory import KeepingSkill
from koax.core.messages import Command

# The unit is about a point of the party's health, and declining is worth 0.
PROSPECTS = 1000
"""What it is worth to double the party's prospects."""
COINS_PER_UNIT = 4
WOUND = 35
FREE_GIFT = 0.5
"""What is gained for nothing may have a use that sparring cannot see."""
CLEAR_GAIN = 80
"""A relic that gains so much is bought without a look at the other wares."""
RICH = 70
"""A reroll must leave so many coins, to pay for what it may turn up."""
MOST_REROLLS = 2


def choose(journey: Journey, legal: Sequence[Command], dice: Dice) -> Command:
    # Shuffling breaks ties, so that the first hero and the left path are not favourites.
    options = dice.shuffled(legal)
    if len(options) == 1 or isinstance(journey.phase, KeepingSkill):
        return options[0]
    if level := next((each for each in options if isinstance(each, commands.LevelUp)), None):
        return level
    if len(skills := next_skills(options)) == 1:
        return skills[0]
    if skills:
        return max(
            skills, key=lambda each: prospects(tried(journey, each)) * promise(journey, each)
        )
    now = cache(lambda: prospects(journey))

    def appeal(command: Command) -> float:
        return _appeal(journey, command, now)

    # A relic changes every hero, so whatever was tried before it would have to be tried again.
    relics = [each for each in options if _buys_relic(journey, each)]
    if relics and appeal(relic := max(relics, key=appeal)) > CLEAR_GAIN:
        return relic
    return or_reroll(journey, max(shortlist(journey, options, 1), key=appeal))


def or_reroll(journey: Journey, best: Command) -> Command:
    """A reroll in place of leaving a shop with a full purse. What it brings cannot be tried."""
    shop = journey.phase
    if isinstance(shop, Shop) and isinstance(best, commands.Leave):
        price = shop.service_price(journey, "reroll")
        if price and journey.coins - price >= RICH and shop.bought.count("reroll") < MOST_REROLLS:
            return commands.Reroll()
    return best


def _buys_relic(journey: Journey, command: Command) -> bool:
    match journey.phase, command:
        case Shop(wares), commands.Buy(ware):
            return wares[ware].kind == "relics"
    return False


def next_skills(legal: Sequence[Command]) -> list[Command]:
    """The skills on offer to the first hero who has any. The other heroes choose afterwards."""
    skills = [
        each for each in legal if isinstance(each, commands.PullThread | commands.ChooseSkill)
    ]
    first = min((each.hero for each in skills), default=None)
    return [each for each in skills if each.hero == first]


def tried(journey: Journey, command: Command) -> Journey:
    """A fork after the command, with other luck, and without the phases that wait unseen."""
    fork = journey.copy()
    fork.reseed(0)
    fork.agenda = fork.agenda[:1]
    fork.apply(command)
    return fork


def _appeal(journey: Journey, command: Command, now: Callable[[], float]) -> float:
    match journey.phase, command:
        case _, commands.Leave():
            return 0
        case _, commands.Travel(node):
            return _path(journey, node)
        case _, commands.Recover():
            return sum(rest_gain(journey, hero) for hero in journey.party.living)
        case _, commands.Mend():
            return WOUND
        case _, commands.Sell(hero, index):
            return 1 if index >= len(journey.party.heroes[hero].in_hand) else -1
        case AtMapEvent(event), commands.Choose(choice):
            return _choice_worth(journey, journey.content.events[event].choices[choice])
    after = tried(journey, command)
    gain = PROSPECTS * (prospects(after) / now() - 1)
    # A command that leaves the phase open must gain something, or it could be given for ever.
    return gain + (-FREE_GIFT if type(after.phase) is type(journey.phase) else FREE_GIFT)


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

"""How the greedy bot chooses between fights.

Paths, rests and map events are left to `map_stops`. Everything else, known to it or not, is done
on a fork and judged by sparring.
"""

from collections.abc import Callable, Sequence
from functools import cache

from koax.bots import map_stops
from koax.bots.forks import tried
from koax.bots.shortlist import shortlist
from koax.bots.skill_paths import promise
from koax.bots.strength import prospects
from koax.core.dice import Dice
from koax.core.journey import commands
from koax.core.journey.journey import Journey
from koax.core.journey.shop import Shop
from koax.core.journey.wipe_and_victory import KeepingSkill
from koax.core.messages import Command

# The unit is about a point of the party's health, and declining is worth 0.
PROSPECTS = 1000
"""What it is worth to double the party's prospects."""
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
    if stop := map_stops.choose(journey, options):
        return stop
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


def _appeal(journey: Journey, command: Command, now: Callable[[], float]) -> float:
    match journey.phase, command:
        case _, commands.Leave():
            return 0
        case _, commands.Sell():
            return 1
    after = tried(journey, command)
    gain = PROSPECTS * (prospects(after) / now() - 1)
    # A command that leaves the phase open must gain something, or it could be given for ever.
    return gain + (-FREE_GIFT if type(after.phase) is type(journey.phase) else FREE_GIFT)

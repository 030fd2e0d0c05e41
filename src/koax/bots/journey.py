"""How appealing each choice between fights looks at first sight. Declining is worth 0."""

from collections.abc import Iterable

from koax.bots.offer_values import gain_from_card, gain_from_item, gain_from_skill
from koax.core.journey import commands, map_event_outcomes
from koax.core.journey.definitions import Choice
from koax.core.journey.journey import Journey
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.rest import rest_gain
from koax.core.journey.rewards import Find, Reward
from koax.core.journey.shop import Shop
from koax.core.messages import Command

COINS_PER_UNIT = 4
WOUND = 35
FIXED_OUTCOMES: dict[type, int] = {
    map_event_outcomes.Wound: -WOUND,
    map_event_outcomes.Cure: WOUND,
    map_event_outcomes.Piece: 15,
    map_event_outcomes.Die: 10,
    map_event_outcomes.Forfeit: -15,
    map_event_outcomes.Cards: 15,
    map_event_outcomes.Upgrade: 20,
    map_event_outcomes.Recruit: 100,
    map_event_outcomes.Fight: -10,
}


def appeal(journey: Journey, command: Command) -> int:
    content, heroes, phase = journey.content, journey.party.heroes, journey.phase
    match phase, command:
        case Reward(), commands.TakeCard(offer, hero, slot):
            return gain_from_card(content, heroes[hero], slot, phase.cards[offer])
        case Reward(), commands.UpgradeCard(hero, slot, way):
            upgraded = content.card_forms[heroes[hero].deck[slot]].upgraded_id(way)
            return gain_from_card(content, heroes[hero], slot, upgraded)
        case Reward(), commands.TakeCoins():
            return phase.coins // COINS_PER_UNIT
        case Find(), commands.TakeFind(hero):
            return gain_from_item(content, heroes[hero], phase.kind, phase.item)
        case Shop(), _:
            return _bargain(journey, phase, command)
        case AtMapEvent(), commands.Choose(choice):
            return _stakes(journey, content.events[phase.event].choices[choice])
    return _plain_appeal(journey, command)


def _plain_appeal(journey: Journey, command: Command) -> int:
    match command:
        case commands.Travel(node):
            return _path(journey, node)
        case commands.Recover():
            return sum(rest_gain(journey, hero) for hero in journey.party.living)
        case commands.Mend():
            return WOUND
        case commands.LevelUp():
            return 1000
        case commands.PullThread(hero, skill) | commands.ChooseSkill(hero, skill):
            return max(1, gain_from_skill(journey.content, journey.party.heroes[hero], skill))
    return 0


def _path(journey: Journey, node: int) -> int:
    party = journey.party
    hurt = sum(hero.max_health - hero.health + WOUND * hero.wounds for hero in party.living)
    fallen = sum(not party.heroes[save.id].alive for save in party.saves)
    stop = journey.layout.nodes[node]
    return {
        "fight": 20,
        # A beast can be dodged, so it is the cheapest way to an elite's reward.
        "elite": 35 if stop.fight == "hunt" else 25 - hurt // 2,
        "event": 20,
        "shop": journey.coins // COINS_PER_UNIT,
        "rest": hurt // 2,
        "charon": 15 + 100 * fallen,
        "boss": 0,
    }[stop.kind]


def _bargain(journey: Journey, shop: Shop, command: Command) -> int:
    content, heroes = journey.content, journey.party.heroes
    if isinstance(command, commands.Sell):
        return 1 if command.index >= len(heroes[command.hero].in_hand) else -1
    if not isinstance(command, commands.Buy):
        return 0
    ware, hero = shop.wares[command.ware], heroes[command.hero]
    if ware.kind == "cards":
        return gain_from_card(content, hero, command.slot, ware.item) - 5
    if ware.kind == "relics":
        return 30
    return gain_from_item(content, hero, ware.kind, ware.item) - 5


def _stakes(journey: Journey, choice: Choice) -> int:
    def total(each_of: Iterable[map_event_outcomes.Outcome]) -> int:
        return sum(_outcome(journey, outcome) for outcome in each_of)

    gamble = choice.chance * total(choice.outcomes) + (100 - choice.chance) * total(choice.failure)
    return total(choice.cost) + gamble // 100


def _outcome(journey: Journey, outcome: map_event_outcomes.Outcome) -> int:
    match outcome:
        case map_event_outcomes.Coins(amount=amount):
            return amount // COINS_PER_UNIT
        case map_event_outcomes.Pay(coins=coins):
            return -coins // COINS_PER_UNIT
        case map_event_outcomes.Health(percent=percent):
            living = journey.party.living
            return (
                sum(min(h.max_health * percent // 100, h.max_health - h.health) for h in living)
                // 2
            )
        case map_event_outcomes.Experience(amount=amount):
            return 5 * amount
        case map_event_outcomes.Boon(status=status, fights=fights):
            return fights * (-5 if journey.content.statuses[status].harmful else 5)
    return FIXED_OUTCOMES.get(type(outcome), 0)

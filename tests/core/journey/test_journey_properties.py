"""What holds at every step of a journey, on the game's content and a mod made to strain it."""

from collections import Counter
from functools import cache
from random import Random

import pytest

import koax
from koax import Buy, Choose, Damaged, HandOver, Healed, Leave, Rearrange, Sell, StoodAgain
from koax.bots import make_bot
from koax.content import load_content
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rewards import Find, Reward
from koax.core.journey.shop import Shop
from tests.storage.playing import mod

MAPS = ["acheron", "phlegethon", "cocytus"]


def power(id, figure, **change):
    return {"id": id, "name": id, "modifiers": [{"figure": figure, **change}]}


def stall(id, *gains):
    price = [{"do": "pay", "coins": 5}]
    choices = [{"text": "Buy", "result": "So.", "cost": price, "outcomes": [g]} for g in gains]
    leave = {"text": "Go", "result": "So."}
    return {"id": id, "name": id, "text": "Well?", "maps": MAPS, "choices": [*choices, leave]}


def boon(status):
    return {"do": "boon", "status": status, "fights": 6}


def inflict(status, to):
    return {"do": "inflict", "status": status, "turns": 2, "to": to}


@cache
def strained_content():
    """Discounts, full health that comes and goes, and stalls that sell what may be of no use."""
    sturdy = power("sturdy", "damage", add=25) | {
        "triggers": [
            {"on": "hurt", "every": 3, "effects": [inflict("withered", "self")]},
            {"on": "play", "effects": [inflict("swollen", "self"), {"do": "heal", "amount": 9}]},
        ]
    }
    upgrade, healing = {"do": "upgrade"}, {"do": "health", "percent": 100}
    strain = mod(
        "strain",
        oaths=[sturdy],
        statuses=[
            power("withered", "max_health", percent=-30),
            power("swollen", "max_health", percent=40),
            power("haggler", "prices", percent=-45),
        ],
        skills=[power("extra_action", "max_health", add=7)],
        equipment=[
            power("coupon", "prices", percent=-70) | {"price": 10},
            power("girdle", "max_health", add=15) | {"price": 10},
        ],
        events=[
            stall("stall", upgrade, healing, boon("haggler")),
            stall("booth", boon("withered"), boon("swollen"), healing),
        ],
    )
    return load_content([strain])


def steps(seed):
    """A journey by a bot that picks at random between fights. Yields the game at every step."""
    random, bot = Random(seed), make_bot("greedy", str(seed))
    heroes = random.sample(list(strained_content().classes), random.randint(1, 3))
    setup = koax.Setup(str(seed), tuple(map(koax.HeroSetup, heroes)), oaths=("sturdy",))
    game = koax.Game.start(strained_content(), setup)
    game.party.give(0, random.choice(["coupon", "girdle"]))
    while not game.over and game.wipes < 2:
        yield game
        game.apply(bot.choose(game) if game.battle else random.choice(game.legal()))


def goods(game):
    held = ((*hero.equipment, *hero.mana_dice, *hero.deck) for hero in game.party.living)
    return Counter(item for items in (*held, game.party.relics) for item in items)


def check_trades(game, random, seen):
    """Buy, sell, swap hands and pass things round, in the shop that would stand here."""
    trial, journey = game.copy(), game.journey
    trial.journey.coins = 1000
    trial.journey.move_on(Shop.stocked(journey))
    start, heroes = goods(trial), [hero.id for hero in game.party.living]
    for ware in random.sample(range(7), 7):
        before, hero = trial.copy(), random.choice(heroes)
        try:
            trial.apply(Buy(ware, hero, 0))
        except koax.Rejected:
            assert trial.checksum() == before.checksum()
            continue
        kind, item = (bought := before.journey.phase.wares[ware]).kind, bought.item
        assert item in goods(trial), "what is paid for is had"
        if kind != "equipment":
            trial = before
            continue
        for shuffle in (Rearrange(hero, 0, random.randrange(5)), HandOver(hero, 0, heroes[-1])):
            try:
                trial.apply(shuffle)
            except koax.Rejected:
                continue
        holder = next(each for each in trial.party.living if item in each.equipment)
        trial.apply(Sell(holder.id, holder.equipment.index(item)))
        assert goods(trial) == start and trial.journey.coins <= before.journey.coins
        seen["round trips at a discount"] += trial.journey.coins == before.journey.coins


def condition(game):
    """All that a price could buy, other than coins."""
    heroes = [(h.health, h.wounds, h.xp, h.marks) for h in game.party.living]
    return heroes, sorted(map(repr, game.journey.boons)), game.journey.flags, goods(game)


def check_choices(game, seen):
    """Try every choice of every event here, as it is and with nothing left to upgrade."""
    maxed = game.copy()
    for hero in maxed.party.heroes:
        hero.deck = tuple(card.partition("+")[0] + "+ss" for card in hero.deck)
    for base in (game, maxed):
        for map_event in game.content.events.values():
            before = base.copy()
            before.journey.move_on(AtMapEvent(map_event.id))
            for index, choice in enumerate(map_event.choices):
                if not (choice.cost and choice.outcomes and choice.chance == 100):
                    continue
                if Choose(index) not in before.legal():
                    seen["closed though affordable"] += choice.is_possible(before.journey)
                    continue
                paid_only, after = before.copy(), before.copy()
                for cost in choice.cost:
                    cost.apply(
                        paid_only.journey, before.journey.dice(f"event {map_event.id} {index}")
                    )
                after.apply(Choose(index))
                phase = after.journey.phase
                offers = isinstance(phase, Find | Reward | RelicOffer) and after.legal() != [
                    Leave()
                ]
                assert (
                    offers
                    or isinstance(phase, Find)
                    or after.battle
                    or condition(after) != condition(paid_only)
                    or after.journey.coins > paid_only.journey.coins
                ), (map_event.id, index)
                seen["prices paid"] += 1


def check_health(game, seen):
    if not (battle := game.battle):
        assert all(hero.health <= hero.max_health for hero in game.party.heroes)
        return
    for fighter in battle.fighters:
        if fighter.hero is not None:
            hero = game.party.heroes[fighter.hero]
            assert fighter.health == hero.health <= fighter.sheet.max_health
            seen["another full health"] += fighter.sheet.max_health != hero.max_health
    last = game.events[-1] if game.events else None
    if isinstance(last, Damaged | Healed | StoodAgain):
        whose = last.fighter if isinstance(last, StoodAgain) else last.target
        assert battle.fighters[whose].health == last.health


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 60), marks=pytest.mark.long)])
def test_no_trade_gains_no_price_buys_nothing_and_a_hero_has_one_health(seeds):
    seen = Counter()
    for seed in seeds:
        random = Random(seed)
        for game in steps(seed):
            check_health(game, seen)
            if not game.battle and game.party.living:
                check_trades(game, random, seen)
                if random.random() < 0.1:
                    check_choices(game, seen)
    assert len(seen) == 4 and min(seen.values()) > 5, seen

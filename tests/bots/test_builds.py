"""Bots take what fits a build, spend their coins, and build stacks before they spend them."""

import pytest

import koax
from koax.bots import make_bot
from koax.bots.duel import Play, appraise
from koax.bots.hit_damage import hit_damage, median_roll
from koax.bots.sparring import spar
from koax.core.journey.commands import (
    Buy,
    BuyHealing,
    BuyUpgrade,
    Leave,
    PullThread,
    Reroll,
    TakeCard,
    TakeRelic,
)
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rewards import Reward
from koax.core.journey.shop import Shop, Ware
from koax.core.rules.attacks import land
from koax.core.rules.events import CardPlayed, Damaged
from koax.core.rules.statuses import inflict
from tests.support import card, enemy, hero_class, modifier, small_game

both = pytest.mark.parametrize("bot", ["greedy", "search"])
OIL = {"do": "inflict", "status": "oiled", "turns": 3}
WHEN_OILED = {"other_status": "oiled"}


def scaled(count, **amount):
    return modifier("damage", per={"count": count}, **amount)


def planted(first_card="plain", **more):
    cards = [
        card("feeble", value=0),
        card("plain", value=9, different=[{"mana": -1}] * 2),
        card("oil", value=9, effects=[OIL], different=[{"mana": -1}] * 2),
        card("spark", value=9, **modifier("damage", percent=150, when=WHEN_OILED)),
        card("seed", value=7, effects=[{"do": "grow"}], **scaled("growth", add=2)),
    ]
    relics = [
        {"id": "whetstone", **modifier("damage", percent=20)},
        {"id": "giant", **modifier("damage", multiply=1000)},
        {"id": "titan", **modifier("damage", multiply=1000)},
        {"id": "colossus", **modifier("damage", multiply=200)},
        {
            "id": "torch",
            "modifiers": [
                {"figure": "damage", "multiply": 400, "when": WHEN_OILED},
                {"figure": "damage", "multiply": 70},
            ],
        },
        *({"id": each, **scaled(each, add=3)} for each in ("coins", "wounds", "cells_moved")),
    ]
    return small_game(
        None,
        classes=[hero_class("frog", deck=[first_card, *["plain"] * 3])],
        statuses=[{"id": "oiled", "harmful": True}],
        enemies=[enemy("dummy", cards=["feeble"] * 4)],
        cards=cards,
        relics=relics,
        **more,
    )


def chosen(bot, game, phase):
    game.journey.agenda = (phase,)
    return make_bot(bot).choose(game)


@both
def test_a_relic_with_a_price_is_taken_only_by_a_party_that_it_fits(bot):
    assert chosen(bot, planted(), RelicOffer(("torch",))) == Leave()
    assert chosen(bot, planted(), RelicOffer(("torch", "whetstone"))) == TakeRelic(1)
    assert chosen(bot, planted("oil"), RelicOffer(("torch", "whetstone"))) == TakeRelic(0)


@both
def test_a_card_that_fits_is_preferred_to_an_upgrade(bot):
    reward = Reward(("spark",), upgrade=True)
    assert not isinstance(chosen(bot, planted(), reward), TakeCard)
    assert isinstance(chosen(bot, planted("oil"), reward), TakeCard)


@both
def test_a_card_is_valued_for_what_it_will_grow_to(bot):
    assert isinstance(chosen(bot, planted(), Reward(("seed",))), TakeCard)


@pytest.mark.parametrize("relic", ["coins", "wounds", "cells_moved"])
def test_sparring_has_coins_wounds_and_walking(relic):
    party = planted().party
    before = spar(party).damage
    party.add_relic(relic)
    assert spar(party).damage > before


def test_sparring_tells_huge_builds_apart():
    party = planted().party
    party.add_relic("giant")
    party.add_relic("titan")
    before = spar(party).damage
    party.add_relic("colossus")
    assert spar(party).damage > 1.9 * before


@both
def test_a_weak_skill_is_taken_for_the_strong_one_that_it_opens(bot):
    def skill(id, **more):
        return {"id": id, "hero_class": "frog", "branch": branch, **more}

    branch = planted().content.classes["frog"].branches[0].id
    skills = [
        skill("dead_end", **modifier("damage", percent=10)),
        skill("first_step"),
        skill("summit", needs=["first_step"], **modifier("damage", multiply=300)),
    ]
    game = planted(skills=skills)
    hero = game.party.heroes[0]
    hero.points, hero.threads = 1, ("dead_end", "first_step")
    assert make_bot(bot).choose(game) == PullThread(0, "first_step")


def shopper(coins):
    game = koax.new_journey("reeds")
    game.journey.coins = coins
    return game


@both
def test_healing_is_bought_for_the_hurt_and_an_upgrade_when_there_are_coins(bot):
    game = shopper(100)
    assert isinstance(chosen(bot, game, Shop(())), BuyUpgrade)
    for hero in game.party.heroes:
        hero.health = 1
    assert chosen(bot, game, Shop((), ("upgrade",))) == BuyHealing()


@both
def test_only_the_rich_reroll_and_not_for_ever(bot):
    assert chosen(bot, shopper(40), Shop((), ("upgrade",))) == Leave()
    assert chosen(bot, shopper(900), Shop((), ("upgrade",))) == Reroll()
    assert chosen(bot, shopper(900), Shop((), ("upgrade", "reroll", "reroll"))) == Leave()


@both
def test_a_relic_is_bought_if_it_fits(bot):
    def command(first_card):
        game = planted(first_card)
        game.journey.coins = 100
        return chosen(bot, game, Shop((Ware("relics", "torch"),)))

    assert (command("plain"), command("oil")) == (Leave(), Buy(0, 0))


def real_duel(hero, seed="reeds"):
    return koax.new_fight("corpse_toad", seed, heroes=[hero])


def test_the_damage_that_a_bot_expects_is_what_the_card_deals():
    duel = real_duel("mage").battle
    hero, target = duel.champion, duel.enemy
    slot, bolt = next(
        (slot, each)
        for slot, each in enumerate(duel.content.card_forms[each] for each in hero.cards)
        if each.element == "lightning"
    )
    inflict(duel, hero, hero, "charge", None, 3)
    expected = hit_damage(duel, hero, bolt, slot, target)
    land(duel, hero, bolt, bolt.id, (target,), median_roll(bolt), slot)
    dealt = next(each for each in duel.events if isinstance(each, Damaged))
    assert expected > median_roll(bolt)
    assert dealt.amount == target.sheet.after_defence(expected)


def test_in_a_skirmish_the_mage_leads_with_lightning_only_when_charged():
    def leads_with_lightning(seed, stacks):
        game = koax.new_fight("skirmish", str(seed), heroes=["mage"], menace=30)
        battle, bot = game.battle, make_bot("greedy")
        mage = next(each for each in battle.fighters if each.hero is not None)
        if stacks:
            inflict(battle, mage, mage, "charge", None, stacks)
        while not game.over:
            for event in game.apply(bot.choose(game)):
                if isinstance(event, CardPlayed) and event.fighter == mage.id:
                    return game.content.card_forms[event.card].element == "lightning"
        return False

    uncharged, charged = (sum(leads_with_lightning(s, n) for s in range(8)) for n in (0, 8))
    assert uncharged <= 2 and charged >= 5


@pytest.mark.parametrize(
    ("hero", "status", "spends"),
    [
        ("mage", "charge", lambda card: card.element == "lightning"),
        ("frog", "bounce", lambda card: card.is_melee),
    ],
)
def test_in_a_duel_a_card_that_spends_stacks_gains_on_the_others_as_they_pile_up(
    hero, status, spends
):
    def lead(stacks):
        duel = real_duel(hero).battle
        inflict(duel, duel.champion, duel.champion, status, None, stacks)
        gains = appraise(duel).gains
        cards = [duel.content.card_forms[each] for each in duel.champion.cards]
        return sum(
            gains[Play(slot)] * (1 if spends(each) else -1) for slot, each in enumerate(cards)
        )

    assert lead(1) < lead(3) < lead(6)

"""Health and coins outlast a fight, so what gives them has a limit, and the words say so."""

import pytest

from koax import Guard, Healed, Looted, PlayCard, RewardsGranted
from koax.content import load_content
from koax.text.cards import describe_limits
from koax.text.log import describe_event
from koax.text.powers import describe_power
from tests.support import SMALL, card, enemy, hero_class, only, small_game, trigger

LIMITED = [SMALL["tuning"][0] | {"heals_per_source": 4, "loots_per_source": 3}]
HEAL, LOOT = {"do": "heal", "amount": 1}, {"do": "loot", "coins": 2}
HARMLESS = enemy("dummy", 9000, modifiers=[{"figure": "damage", "percent": -100}])


def drag_out(command, tuning=LIMITED, turns=20, **more):
    game = small_game(tuning=tuning, enemies=[HARMLESS], **more)
    game.battle.set_health(game.battle.champion, 1)
    return game, [event for _ in range(turns) for event in game.apply(command)]


def frog(**nature):
    return {"classes": [hero_class("frog", **nature)]}


def blessed(effect):
    blessing = {"id": "blessing", "each_turn": [effect]}
    renewal = {"do": "inflict", "status": "blessing", "turns": 5, "to": "self"}
    return frog(**trigger("turn_end", renewal)) | {"statuses": [blessing]}


@pytest.mark.parametrize(("effect", "kind", "limit"), [(HEAL, Healed, 4), (LOOT, Looted, 3)])
@pytest.mark.parametrize("source", [lambda effect: frog(**trigger("turn_end", effect)), blessed])
def test_no_trigger_or_status_gives_more_for_a_longer_fight(source, effect, kind, limit):
    assert len(only(drag_out(Guard(), **source(effect))[1], kind)) == limit


def test_a_card_pays_as_often_as_it_says():
    bough = card("bough", value=500, effects=[LOOT])
    game, events = drag_out(PlayCard(0), turns=8, cards=[bough], **frog(deck=["bough"] * 4))
    assert len(only(events, Looted)) == 3
    assert "Pays at most 3 times" in describe_limits(game.content, game.content.cards["bough"])


def test_a_trigger_says_its_limit_and_may_have_one_of_its_own():
    for own, times in ((None, 3), (7, 7)):
        game, events = drag_out(Guard(), **frog(**trigger("turn_end", LOOT, limit=own)))
        assert len(only(events, Looted)) == times
        assert f"{times} times a fight" in describe_power(game.content, game.content.powers["frog"])


def test_healing_at_full_health_uses_nothing_up():
    game = small_game(tuning=LIMITED, enemies=[HARMLESS], **frog(**trigger("turn_end", HEAL)))
    for _ in range(10):
        game.apply(Guard())
    game.battle.set_health(game.battle.champion, 1)
    assert only(game.apply(Guard()), Healed)


def test_the_game_sets_the_limits_and_content_without_them_has_none():
    tuning = load_content().tuning
    assert tuning.heals_per_source and tuning.loots_per_source
    _, events = drag_out(Guard(), SMALL["tuning"], **frog(**trigger("turn_end", LOOT)))
    assert len(only(events, Looted)) == 20


def test_what_an_enemy_drops_on_dying_is_paid():
    game = small_game(enemies=[enemy("dummy", 1, **trigger("death", {"do": "loot", "coins": 12}))])
    while not game.over:
        game.apply(PlayCard(0))
    assert only(game.events, RewardsGranted)[0].coins == 10 + 12


def test_the_log_says_whose_coins_a_thief_takes():
    battle = small_game().battle
    assert describe_event(battle, Looted(0, -4)) == "Dummy takes 4 coins from the reward."

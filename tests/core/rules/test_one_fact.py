"""A fact that two things know is the same in both."""

import pytest

from koax import Guard, PlayCard
from koax.core.journey.fighting import Fighting
from koax.core.journey.statistics import turns_played
from koax.core.rules.statuses import inflict
from tests.core.journey.travellers import face, set_out
from tests.support import enemy, hero_class, modifier, small_game, strike, trigger


def healths(battle):
    return battle.champion.health, battle.party.heroes[0].health


def boon_fight(**boon):
    game = set_out(heroes=["frog"], statuses=[{"id": "boon", **boon}])
    game.journey.add_boon("boon", 1)
    return face(game, Fighting("dummy")).battle


def test_a_status_that_lowers_full_health_lowers_the_heros_health_too():
    battle = small_game(statuses=[{"id": "frail", **modifier("max_health", percent=-50)}]).battle
    inflict(battle, battle.enemy, battle.champion, "frail", 100)
    assert healths(battle) == (20, 20)


def test_so_does_a_boon():
    assert healths(boon_fight(**modifier("max_health", add=-10))) == (30, 30)


def test_a_skill_that_a_kill_teaches_adds_its_health_in_the_fight():
    skills = [{"id": "extra_action", **modifier("max_health", add=5)}]
    battle = small_game(skills=skills).battle
    battle.party.heroes[0].xp = 6
    strike(battle, roll=500)
    assert healths(battle) == (45, 45)


def test_a_boon_is_the_status_that_conditions_ask_for_and_does_not_stack_with_it():
    battle = boon_fight(**modifier("damage", add=10, when={"status": "boon"}))
    battle.enemy.sheet, battle.enemy.health = battle.content.sheet(("reaper",)), 9000
    strike(battle, roll=1)
    inflict(battle, battle.champion, battle.champion, "boon", 100)
    strike(battle, roll=1)
    assert battle.enemy.health == 9000 - 11 - 11


def test_a_boon_given_again_keeps_the_longer_time_as_a_status_does():
    journey = set_out().journey
    for fights, left in ((5, 5), (2, 5), (6, 6)):
        journey.add_boon("haste", fights)
        assert [boon.fights for boon in journey.boons] == [left]


@pytest.mark.parametrize("by_poison", [False, True])
def test_a_fight_lasts_as_many_turns_as_were_played(by_poison):
    sting = {"do": "damage", "amount": 40, "piercing": True, "to": "enemies"}
    frog = hero_class("frog", **(trigger("turn_end", sting) if by_poison else {}))
    game, played = small_game(classes=[frog], enemies=[enemy("dummy", 15 + 80 * by_poison)]), 0
    while not game.over:
        game.apply(Guard() if by_poison else PlayCard(0))
        played += 1
    assert turns_played(game.battle, game.events) == played

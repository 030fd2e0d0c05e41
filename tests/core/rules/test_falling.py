"""What is lost, and what goes on, when a fighter falls in the middle of something."""

from msgspec import convert

from koax import Damaged, Triggered
from koax.core.rules.attacks import land
from koax.core.rules.cards import Attack
from koax.core.rules.statuses import inflict, leave_aura
from koax.core.rules.units import TURN
from tests.support import hero_class, only, small_game, strike, training, trigger

POISON = {"do": "inflict", "status": "poison", "turns": 5}


def test_what_a_card_would_do_after_its_reaction_has_wounded_is_lost():
    battle = training()
    hero = battle.champion
    hero.health = 15
    leave_aura(battle, hero, "fire")
    strike(battle, "lightning", by=battle.enemy, at=hero, effects=[POISON, {"do": "stun"}])
    assert (hero.health, hero.statuses, hero.stunned_until) == (20, (), 0)


def test_a_status_that_a_wound_has_ended_does_not_pulse():
    battle = training()
    hero = battle.champion
    hero.health = 1
    inflict(battle, battle.enemy, hero, "burn", 3 * TURN)
    inflict(battle, hero, hero, "poison", 3 * TURN)
    battle.advance(TURN)
    battle.advance(TURN)
    assert (battle.party.heroes[0].wounds, hero.health) == (1, 20)


def test_one_area_attack_never_wounds_a_hero_twice_whoever_explodes_nearby():
    battle = training(heroes=("frog",) * 3)
    heroes = [battle.add_hero(hero) for hero in range(3)]
    for hero, health in zip(heroes, (10, 40, 10), strict=True):
        hero.health = health
        leave_aura(battle, hero, "fire")
    storm = convert({"element": "lightning", "die": "d4"}, Attack)
    land(battle, battle.enemy, storm, "storm", heroes, 25)
    assert [(hero.wounds, hero.health) for hero in battle.party.heroes] == [(1, 20)] * 3


def test_the_next_blow_is_felt_in_full():
    battle = training()
    strike(battle, roll=99, by=battle.enemy, at=battle.champion)
    events = strike(battle, roll=7, by=battle.enemy, at=battle.champion, effects=[POISON])
    assert [each.amount for each in only(events, Damaged)] == [7]
    assert battle.champion.has_status("poison")


def test_a_dead_heros_status_works_on_and_the_heros_skills_do_not():
    shock = {"id": "shock", "each_turn": [{"do": "damage", "amount": 2, "element": "lightning"}]}
    frog = hero_class("frog", **trigger("react", {"do": "damage", "amount": 50}))
    battle = small_game(heroes=("frog", "frog"), classes=[frog], statuses=[shock]).battle
    hero = battle.add_hero(0)
    inflict(battle, hero, battle.enemy, "shock", TURN)
    leave_aura(battle, battle.enemy, "ice")
    for _ in range(2):
        strike(battle, roll=99, by=battle.enemy, at=hero)
    battle.advance(TURN)
    battle.advance(TURN)
    assert (hero.alive, battle.enemy.health, only(battle.events, Triggered)) == (False, 98, [])

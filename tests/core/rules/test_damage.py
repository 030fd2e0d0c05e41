import pytest

from koax import Damaged, Healed, HeroWounded, Reacted, Resisted
from koax.core.rules.health import heal
from koax.core.rules.units import TURN
from tests.support import (
    ELEMENTS,
    Faces,
    enemy,
    hero_class,
    modifier,
    only,
    small_game,
    strike,
    training,
)

REACTIONS = {
    ("fire", "ice"): "crack",
    ("ice", "fire"): "thaw",
    ("ice", "lightning"): "brittle",
    ("fire", "lightning"): "blast",
    ("water", "ice"): "freeze",
    ("water", "lightning"): "arc",
    ("plant", "fire"): "wildfire",
    ("plant", "water"): "bloom",
}


def damage(events):
    return [event.amount for event in only(events, Damaged)]


def crowd(aura, *distances, **dummy):
    """A dummy with an aura, and allies of it at these distances. The hero stays last."""
    battle = training(aura, **dummy)
    hero = battle.champion
    for distance in distances:
        battle.add_enemy("dummy").x = battle.enemy.x + distance
    return battle, hero


def test_ice_after_fire_doubles_the_damage():
    assert damage(strike(training("fire"), "ice", roll=10)) == [20]


def test_fire_after_ice_adds_half_rounded_down():
    assert damage(strike(training("ice"), "fire", roll=11)) == [16]


@pytest.mark.parametrize("aura", ELEMENTS[:-1])
@pytest.mark.parametrize("hit", ELEMENTS)
def test_a_listed_pair_reacts_and_uses_the_aura_up_and_any_other_element_replaces_it(aura, hit):
    battle = training(aura)
    reactions = [event.reaction for event in only(strike(battle, hit), Reacted)]
    if (aura, hit) in REACTIONS:
        assert (reactions, battle.enemy.aura) == ([REACTIONS[aura, hit]], None)
    else:
        assert (reactions, battle.enemy.aura) == ([], aura if hit == "neutral" else hit)


def test_the_path_is_defence_then_reaction_then_shield_each_rounded_down():
    battle = training("fire", defence=50)
    battle.enemy.shield = 5
    [hit] = only(strike(battle, "ice", roll=10), Damaged)
    assert (hit.absorbed, hit.amount, hit.health, hit.shield) == (5, 10 * 100 // 150 * 2 - 5, 93, 0)


def test_defence_leaves_at_least_one():
    assert damage(strike(training(defence=5000), roll=2)) == [1]


def test_an_innate_aura_is_immune_to_its_element_and_the_effects_of_that_hit():
    battle = training(innate="fire")
    events = strike(battle, "fire", effects=[{"do": "stun"}])
    assert events == [Resisted(0, "fire", source=1)]


@pytest.mark.parametrize("element", ["ice", "lightning", "water"])
def test_nothing_uses_up_or_replaces_an_innate_aura(element):
    battle = training(innate="fire")
    assert bool(only(strike(battle, element), Reacted)) == (element != "water")
    for _ in range(5):
        battle.advance(TURN)
    assert battle.enemy.aura == "fire"


def test_a_hide_ignores_small_blows_and_takes_no_aura_from_them():
    battle = training(**modifier("hide", add=8))
    assert (damage(strike(battle, "fire", roll=7)), battle.enemy.aura) == ([], None)
    assert damage(strike(battle, roll=8)) == [8]


def test_brittle_lowers_defence_from_the_next_hit_and_renews_without_stacking():
    battle = training("ice", defence=100)
    assert damage(strike(battle, "lightning", roll=16)) == [8]
    assert damage(strike(battle, "ice", roll=16)) == [10]
    battle.advance(TURN)
    strike(battle, "lightning")
    assert battle.enemy.sheet.defence == 60
    assert [status.until for status in battle.enemy.statuses] == [2 * TURN + 160]


def test_blast_repeats_what_defence_left_on_the_target_and_its_allies_within_a_cell_and_a_half():
    battle, hero = crowd("fire", 1500, 1501, defence=100)
    battle.fighters[2].shield = 2
    hits = only(strike(battle, "lightning", roll=10, by=hero), Damaged)
    assert [(hit.target, hit.amount, hit.element) for hit in hits] == [
        (0, 5, "lightning"),
        (0, 5, "neutral"),
        (2, 3, "neutral"),
    ]


def test_arc_jumps_with_half_to_the_two_nearest_allies_within_three_cells():
    battle, hero = crowd("water", 3000, 1000, 2000)
    hits = only(strike(battle, "lightning", roll=11, by=hero), Damaged)
    assert [(hit.target, hit.amount) for hit in hits] == [(0, 11), (3, 5), (4, 5)]


def test_arc_with_nobody_near_strikes_the_target_once_more():
    battle, hero = crowd("water", 3001)
    hits = only(strike(battle, "lightning", roll=10, by=hero), Damaged)
    assert [(hit.target, hit.amount) for hit in hits] == [(0, 10), (0, 5)]


def test_freeze_stuns():
    battle = training("water")
    strike(battle, "ice")
    assert battle.enemy.stunned_until


def test_wildfire_burns_for_three_turns_after_the_one_that_set_it():
    battle = training("plant")
    strike(battle, "fire", roll=10)
    healths = []
    for _ in range(5):
        battle.advance(TURN)
        healths.append(battle.enemy.health)
    assert healths == [90, 87, 84, 81, 81]


def test_bloom_heals_the_attacker_half_the_damage():
    battle = training("plant")
    battle.champion.health = 10
    assert only(strike(battle, "water", roll=11), Healed) == [Healed(1, 5, 15)]
    assert battle.party.heroes[0].health == 15


def test_healing_stops_at_full_health_and_never_raises_the_dead():
    battle = training()
    strike(battle, roll=3)
    heal(battle, battle.enemy, 50)
    assert battle.enemy.health == 100
    strike(battle, roll=100)
    heal(battle, battle.enemy, 50)
    assert (battle.enemy.health, battle.enemy.alive) == (0, False)


def test_a_hero_at_zero_takes_a_wound_loses_the_rest_of_the_hit_and_stands_again_clean():
    battle = training()
    hero, dummy = battle.champion, battle.enemy
    poison = [{"do": "inflict", "status": "poison", "turns": 5}]
    strike(battle, "fire", roll=1, by=dummy, at=hero, effects=[*poison, {"do": "stun"}])
    events = strike(battle, "lightning", roll=500, by=dummy, at=hero, effects=poison)
    assert (damage(events), len(only(events, HeroWounded))) == ([39], 1)
    assert (hero.health, hero.aura, hero.statuses, hero.stunned_until) == (20, None, (), 0)


def test_a_kill_by_poison_goes_to_whoever_caused_it():
    battle = training(health=3)
    strike(battle, roll=1, effects=[{"do": "inflict", "status": "poison", "turns": 2}])
    battle.advance(TURN)
    battle.advance(TURN)
    assert (battle.enemy.alive, battle.party.heroes[0].xp) == (False, 1)


def test_only_what_is_in_hand_adds_its_bonus():
    ring = {"id": "ring", **modifier("damage", add=2)}
    frog = hero_class("frog", equipment=["ring", "ring"])
    battle = small_game(equipment=[ring], classes=[frog]).battle
    battle.party.give(0, "ring")
    battle.update_stats(battle.champion)
    assert damage(strike(battle, roll=10)) == [14]


@pytest.mark.parametrize(
    ("skill", "melee", "ranged"), [("melee_die", 13, 10), ("ranged_die", 10, 13)]
)
def test_the_rank_dice_add_one_die_to_their_own_kind_of_attack(skill, melee, ranged):
    battle = training()
    battle.party.heroes[0].learn(battle.content, skill)
    battle.update_stats(battle.champion)
    battle.dice = Faces(faces=(3,))
    assert damage(strike(battle, roll=10) + strike(battle, roll=10, reach=4)) == [melee, ranged]


def test_a_conditional_bonus_counts_only_when_it_holds():
    nature = modifier("damage_taken", percent=50, when={"element": "water"})
    battle = small_game(enemies=[enemy("dummy", **nature)]).battle
    assert damage(strike(battle, "water") + strike(battle, "neutral")) == [15, 10]

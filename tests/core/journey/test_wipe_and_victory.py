from datetime import datetime

import pytest

from koax import (
    Abandon,
    Game,
    GoOn,
    HeroSetup,
    Inherit,
    InitiativeChanged,
    KeepSkill,
    KeptSkill,
    Leave,
    LevelUp,
    MapRestarted,
    PullThread,
    Reason,
    Rename,
    Restart,
    Setup,
)
from koax.core.journey.charon import AtCharon
from koax.core.journey.fighting import Fighting
from koax.core.journey.wipe_and_victory import Wipe
from tests.core.journey.travellers import face, grow, kill, refusal, set_out, walk_until, wipe
from tests.support import names, only, trigger


def with_kept(*skills, **setup):
    kept = tuple(KeptSkill("frog", skill) for skill in skills)
    heroes = (HeroSetup("frog"), HeroSetup("mage"))
    return Game.start(set_out().content, Setup("", heroes, kept=kept, **setup))


def test_when_all_are_dead_saved_or_not_the_game_over_names_the_cause():
    game = set_out()
    game.apply(Leave())
    assert "GameOver" in names(wipe(game))
    assert (game.party.ended, game.over, game.wipes) == (True, False, 1)
    assert game.journey.phase == Wipe("reaper", "reaper", "doom", enemies_left=1, health_left=100)
    assert game.journey.statistics.damage_taken == 2 * (40 + 20)


def test_one_acquired_skill_is_kept_and_no_one_time_or_kept_skill_is_offered():
    luck = {"id": "luck", "rescue": True, **trigger("fall", {"do": "heal", "amount": 1})}
    game = set_out(skills=[luck])
    game.party.keep(KeptSkill("mage", "extra_action"))
    grow(game, 0, 19).learn(game.content, "luck")
    game.party.choose_skill(0, "hoard")
    wipe(game)
    assert game.legal() == [KeepSkill("frog", "extra_action"), KeepSkill("frog", "hoard")]
    assert refusal(game, KeepSkill("frog", "luck")) is Reason.SKILL_NOT_OFFERED
    assert refusal(game, Restart()) is Reason.WRONG_PHASE
    game.apply(KeepSkill("frog", "hoard"))
    assert [hero.skills for hero in game.party.heroes] == [("hoard",), ("extra_action",)]
    assert refusal(game, KeepSkill("frog", "extra_action")) is Reason.WRONG_PHASE


def test_with_no_skill_to_keep_the_journey_just_restarts():
    game = set_out()
    wipe(game)
    assert game.legal() == [Restart()]


def test_the_current_map_restarts_newly_laid_out_with_the_heroes_as_they_arrived():
    game = set_out()
    journey = game.journey
    walk_until(game, lambda: journey.node.kind == "boss")
    kill(game, 1)
    game.party.wound(0)
    walk_until(game, lambda: journey.depth == 1)
    arrived, layout, coins = game.party.copy(), journey.layout, journey.coins
    assert [(hero.alive, hero.wounds, hero.health) for hero in arrived.heroes] == [
        (True, 0, 40)
    ] * 2

    game.apply(LevelUp(0))
    game.apply(PullThread(0, game.party.heroes[0].threads[0]))
    game.apply(Leave())
    game.party.give(0, "pebble")
    journey.add_coins(500)
    journey.add_boon("haste", 5)
    wipe(game)
    old_history = game.party.history
    events = game.apply(KeepSkill("frog", "extra_action", datetime(2031, 1, 1)))

    assert only(events, MapRestarted) == [MapRestarted("lake")]
    assert (journey.depth, journey.path, journey.phase) == (1, (0,), AtCharon())
    assert journey.layout != layout
    assert (game.party.heroes, journey.coins, journey.boons) == (arrived.heroes, coins, ())
    assert (game.party.ended, game.party.started_at) == (False, datetime(2031, 1, 1))
    assert journey.past_histories == (old_history,)


def test_a_kept_skill_works_from_the_start_whatever_it_needs_and_never_applies_twice():
    game = with_kept("extra_action", "frog_a0_top", "extra_action")
    frog, mage = game.party.heroes
    assert (frog.actions, frog.sheet.speed, mage.skills) == (4, 6, ())
    grow(game, 0, 1000)
    game.apply(LevelUp(0))
    while frog.threads:
        game.apply(PullThread(0, frog.threads[0]))
    assert (frog.actions, frog.skills.count("frog_a0_top")) == (4, 1)


def test_with_one_orange_skill_kept_19_offers_the_other_and_61_none():
    game = with_kept("hoard")
    assert grow(game, 0, 19).skill_choices == ("melee_die",)
    game.party.choose_skill(0, "melee_die")
    assert grow(game, 0, 42).rank_steps == ("red",)


def test_an_older_save_neither_earns_a_second_skill_nor_loses_the_first():
    game = set_out()
    grow(game, 0, 7), grow(game, 1, 7)
    older = game.copy()
    wipe(game)
    game.apply(KeepSkill("frog", "extra_action"))
    older.apply(Inherit(game.party.kept, paid=(0,)))
    wipe(older)
    assert older.legal() == [Restart()]
    older.apply(Restart())
    assert older.party.heroes[0].skills == ("extra_action",)
    grow(older, 1, 7)
    wipe(older)
    assert older.legal() == [KeepSkill("mage", "extra_action")]


def test_a_daily_journey_neither_uses_nor_earns_kept_skills():
    game = with_kept("hoard", keeps_skills=False)
    assert grow(game, 0, 7).skills == ("extra_action",)
    wipe(game)
    assert game.legal() == [Restart()]


@pytest.mark.parametrize(("wipes", "ending"), [(0, "best"), (1, "home")])
def test_a_victory_keeps_a_skill_too_and_the_best_ending_needs_no_wipe(wipes, ending):
    game = set_out(endings=[{"id": "best", "text": "Best", "merit": 1, "needs": {"most_wipes": 0}}])
    for _ in range(wipes):
        wipe(game)
    events = walk_until(game, lambda: game.over)
    assert (game.won, game.journey.ending, game.legal()) == (True, ending, [])
    assert names(events).count("SkillKept") == 1


def test_after_the_victory_endless_maps_grow_harder():
    game = set_out()
    journey = game.journey
    assert refusal(game, GoOn()) is Reason.WRONG_PHASE
    walk_until(game, lambda: game.over)
    game.apply(GoOn())
    dangers = []
    for depth in (2, 3, 4):
        walk_until(game, lambda depth=depth: journey.depth == depth and journey.node.row == 1)
        dangers.append((journey.map, journey.menace))
    assert dangers == [("pond", 5), ("lake", 10), ("pond", 15)]
    assert (game.over, game.won) == (False, True)


def test_an_abandoned_journey_is_over_and_not_won():
    game = set_out()
    game.apply(Abandon())
    assert (game.over, game.won, refusal(game, GoOn())) == (True, False, Reason.WRONG_PHASE)


def test_a_wipe_takes_no_name_back():
    game = set_out()
    game.apply(Rename(0, "Ana"))
    game.apply(Rename(1, "Frog"))
    wipe(game)
    game.apply(Restart())
    assert [hero.name for hero in game.party.heroes] == ["Ana", "Frog"]


def test_a_skill_that_is_kept_in_the_middle_of_a_skirmish_reorders_its_queue():
    ground = ["H....Z", *["......"] * 3]
    game = set_out(
        encounters=[{"id": "mob", "kind": "skirmish", "ground": ground, "horde": ["dummy"]}]
    )
    face(game, Fighting("mob"))
    events = game.apply(Inherit((KeptSkill("mage", "mage_a0"),)))
    assert only(events, InitiativeChanged) == [InitiativeChanged(game.battle.initiative)]
    assert game.battle.initiative[0] == 1


def test_a_kept_skill_that_was_among_the_threads_is_replaced_there():
    game = set_out()
    frog = grow(game, 0, 3)
    game.apply(LevelUp(0))
    kept = frog.threads[0]
    game.apply(Inherit((KeptSkill("frog", kept),)))
    assert (frog.skills, frog.points, len(frog.threads)) == ((kept,), 1, 3)
    assert kept not in frog.threads


def test_a_wipe_on_an_endless_map_restarts_that_map_and_the_victory_stands():
    game = set_out()
    walk_until(game, lambda: game.over)
    game.apply(GoOn())
    wipe(game)
    assert only(game.apply(game.legal()[0]), MapRestarted) == [MapRestarted("pond")]
    assert (game.journey.depth, game.won, game.over, len(game.party.kept)) == (2, True, False, 2)


def test_a_kept_skill_outlasts_a_revival_and_a_recruit_of_its_class_has_it():
    game = set_out()
    game.apply(Leave())
    kill(game, 0)
    game.apply(Inherit((KeptSkill("frog", "hoard"),)))
    game.party.revive_fallen()
    game.party.add("Bo")
    assert [hero.capacity for hero in game.party.heroes] == [6, 5, 6]

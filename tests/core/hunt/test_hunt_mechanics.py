"""A beast's mechanic: its meter, its prize and its price."""

import pytest
from msgspec import ValidationError

import koax
from koax import Dash, PlayCard, Swap
from koax.content import load_content
from koax.snapshot import restore
from tests.core.hunt.ground import (
    FIRE,
    ICE,
    LIGHTNING,
    MECHANIC,
    OPEN,
    SLAM,
    damage,
    hero,
    hunt_game,
    of,
    play_at,
    run_to,
)

ENDS = MECHANIC["first"] + MECHANIC["lasts"]


def raised(*pattern, options=(), **fields):
    game = hunt_game(*pattern, mechanics=[{**MECHANIC, **fields}], **dict(options))
    run_to(game, OPEN)
    return game


def deeds(events):
    return [(each.deed, each.worth) for each in of(koax.MechanicAdvanced, events)]


def test_it_rises_by_the_clock_and_the_beast_bears_its_status_meanwhile():
    game = hunt_game(mechanics=[{**MECHANIC, "status": "braced", "backlash": 0}])
    assert of(koax.MechanicRaised, run_to(game, 5)) == [koax.MechanicRaised(0, "shell", ENDS)]
    assert game.battle.beast.has_status("braced")
    run_to(game, ENDS)
    assert not game.battle.beast.has_status("braced") and game.battle.mechanic is None
    assert not of(koax.MechanicRaised, run_to(game, 404))
    assert of(koax.MechanicRaised, run_to(game, 405))


def test_a_reaction_counts_for_more_than_a_hit_and_most_after_a_swap():
    game = raised()
    assert deeds(play_at(game, 20, FIRE)) == [("hit", 3)]
    assert deeds(play_at(game, 30, ICE)) == [("reaction", 34)]
    play_at(game, 60, FIRE)
    game.apply(Swap())
    events = play_at(game, 70, ICE)
    assert deeds(events) == [("relay", 50)] and of(koax.Relayed, events)
    assert damage(events) == [20], "a relay is worth more only on the meter"


def test_its_weakness_breaks_it_which_stuns_even_a_steady_beast_and_pays_the_prize():
    prize = [{"do": "damage", "percent": 10, "piercing": True}]
    game = raised(weak_to=[{"on": "reaction", "reaction": "crack"}], broken=prize)
    game.battle.beast.steady_until = 999
    play_at(game, 20, FIRE)
    events = play_at(game, 30, ICE)
    assert of(koax.MechanicBroken, events) and damage(events) == [20, 100]
    assert (game.battle.beast.stunned_until, game.battle.meter) == (70, 0)
    assert not of(koax.MechanicFailed, run_to(game, ENDS))


def test_a_card_of_several_hits_counts_once():
    game = raised(options={"deck": ["test_fire", "hailstorm"] * 2})
    assert game.content.cards["hailstorm"].hits > 1
    play_at(game, 20, 0)
    assert deeds(play_at(game, 30, 1)) == [("reaction", 34)]


def test_washing_off_an_aura_that_a_ready_card_could_use_empties_the_meter_and_costs_time():
    game = raised(options={"deck": ["test_fire", "test_ice", "ripple", "club"]})
    hero(game).x = game.battle.beast.x - 1000
    play_at(game, 20, FIRE)
    assert deeds(play_at(game, 30, 2)) == [("fizzle", -100)]
    assert (game.battle.meter, game.battle.mechanic.ends_at) == (0, ENDS - 60)


def test_an_aura_that_no_card_could_use_may_be_washed_off():
    game = raised()
    play_at(game, 20, LIGHTNING)
    assert deeds(play_at(game, 30, FIRE)) == [("hit", 3)]


def test_a_mechanic_that_has_only_just_risen_forgives_a_fizzle():
    game = hunt_game(mechanics=[MECHANIC], deck=["test_fire", "test_ice", "ripple", "club"])
    hero(game).x = game.battle.beast.x - 1000
    play_at(game, 0, FIRE)
    assert deeds(play_at(game, OPEN - 1, 2)) == []


@pytest.mark.parametrize("options", [{"owners": (0,)}, {"deck": ["test_fire"] * 4}])
def test_plain_hits_count_for_more_for_a_lone_hero_or_a_team_that_cannot_react(options):
    assert deeds(play_at(raised(options=options), 20, 0)) == [("last_resort", 8)]


def test_teams_share_the_slower_answers_but_not_a_weakness():
    game = raised(options={"owners": (0, 0, 1, 1)}, weak_to=[{"on": "swap", "worth": 10}])
    play_at(game, 20, FIRE)
    assert deeds(play_at(game, 30, ICE) + game.apply(Swap())) == [("reaction", 17), ("swap", 10)]


@pytest.mark.parametrize("command", [Swap(), Dash()])
@pytest.mark.parametrize(("early", "breaks"), [(13, False), (12, True), (1, True)])
def test_a_timed_answer_counts_only_in_the_last_ticks(command, early, breaks):
    game = raised(weak_to=[{"on": type(command).__name__.lower(), "last": 12}])
    run_to(game, ENDS - early)
    assert bool(of(koax.MechanicBroken, game.apply(command))) == breaks


def test_killing_a_small_one_can_be_the_answer():
    call = {"do": "summon", "enemy": "cub", "count": 1}
    game = raised(options={"deck": ["crush"] * 4}, opening=[call], weak_to=[{"on": "kill"}])
    run_to(game, 41)
    game.apply(koax.Aim(3))
    assert of(koax.MechanicBroken, game.apply(PlayCard(0)))


def test_each_failure_costs_more_past_any_shield_and_the_meter_is_kept():
    game = raised(backlash=10)
    hero(game).shield = 500
    play_at(game, 20, FIRE)
    assert damage(run_to(game, ENDS)) == [10] and game.battle.meter == 3
    assert damage(run_to(game, ENDS + 400)) == [20] and game.battle.fury == 2


def test_the_punishment_comes_at_once_and_with_fury():
    game = raised(backlash=0, punishment=[SLAM], options={"fury_percent": 50})
    assert of(koax.ThreatMarked, run_to(game, ENDS))[-1].card == "slam"
    assert damage(run_to(game, ENDS + SLAM["warning"])) == [15]


def test_a_beast_that_holds_leaves_off_its_pattern():
    game = raised(SLAM, holds=True, backlash=0)
    assert not of(koax.ThreatMarked, run_to(game, ENDS - 1))
    assert of(koax.ThreatMarked, run_to(game, ENDS))


def test_one_can_rise_with_each_share_of_health_lost_and_heal_the_beast_if_it_is_failed():
    heals = [{"do": "heal", "percent": 1}]
    stump = {
        **MECHANIC,
        "first": None,
        "every": None,
        "after_loss": 2,
        "lasts": 20,
        "failed": heals,
    }
    game = hunt_game(mechanics=[stump], deck=["test_fire"] * 4)
    play_at(game, 0, 0)
    assert not of(koax.MechanicRaised, run_to(game, 10))
    play_at(game, 10, 1)
    assert of(koax.MechanicFailed, run_to(game, 40)) and game.battle.beast.health == 990
    play_at(game, 40, 2)
    assert not of(koax.MechanicRaised, run_to(game, 50))
    play_at(game, 50, 3)
    assert of(koax.MechanicRaised, run_to(game, 51))


def test_one_that_names_phases_waits_for_them():
    later = [{"health": 50, "pattern": [SLAM]}]
    game = hunt_game({**SLAM, "rest": 30}, later=later, mechanics=[{**MECHANIC, "phases": [1]}])
    assert not of(koax.MechanicRaised, run_to(game, 300))
    game.battle.beast.health = 400
    assert of(koax.MechanicRaised, run_to(game, 405))


def test_a_fight_saved_with_a_mechanic_up_plays_on_after_that_has_been_edited_away():
    game = raised(opening=[SLAM, SLAM])
    loaded = restore(koax.dumps(game), hunt_game({**SLAM, "card": "shove"}).content)
    assert loaded.tick == OPEN and loaded.battle.mechanic is None
    assert of(koax.ThreatMarked, run_to(loaded, 60))[0].card == "shove"


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"every": None, "first": None}, "either `every` or `after_loss`"),
        ({"after_loss": 10}, "either `every` or `after_loss`"),
        ({"lasts": 400}, "must end before it rises again"),
        ({"phases": [1]}, "from 0 to 0"),
        ({"weak_to": [{"on": "swap", "reaction": "crack"}]}, "go only with"),
        ({"opening": [{"do": "summon", "enemy": "walker", "count": 1}]}, "is summoned"),
    ],
)
def test_a_mechanic_that_makes_no_sense_is_refused(fields, complaint):
    with pytest.raises(ValidationError, match=complaint):
        hunt_game(mechanics=[{**MECHANIC, **fields}])


def test_the_salamanders_mechanic_is_the_price_of_its_window():
    fight = load_content().encounters["salamander"]
    (crust,) = fight.mechanics
    assert (crust.first, crust.every, crust.lasts) == (None, fight.window.every, fight.window.lasts)

"""Each habit does what its name says, and a random decision changes only its own kind."""

from functools import partial

import pytest

from koax.core.duel.messages import Guard
from koax.core.hunt.messages import Steer
from koax.core.journey.commands import Leave, TakeCard, TakeCoins, UpgradeCard
from koax.core.journey.phase import Phase
from koax.core.rules.commands import PlayCard
from koax.core.skirmish.actions import Brace, Walk
from koax.core.skirmish.messages import Commit, Declare
from koax.lab.audit import habit_wrappers as wrappers
from koax.lab.audit.decision_kinds import at_random, decision_kind
from koax.lab.audit.habits import HABITS
from koax.lab.audit.playing import player
from koax.lab.job import Job


def steps(job, wrapper=None):
    """The game before each command, and the command."""
    game, choose = job.start(0), player(job, "seed", wrapper)
    while not game.over and not game.wipes:
        command = choose(game)
        yield game, command
        game.apply(command)


def commands(job, wrapper=None):
    return [command for _, command in steps(job, wrapper)]


@pytest.mark.parametrize("bot", ["random", "greedy", "novice"])
@pytest.mark.parametrize("habit", [key for key, habit in HABITS.items() if habit.fight])
def test_a_habit_plays_a_fight_to_its_end_round_any_bot(habit, bot):
    assert commands(Job(bot=bot, fight=HABITS[habit].fight), HABITS[habit].wrapper)


@pytest.mark.parametrize("bot", ["random", "greedy"])
def test_always_guard_commits_only_once_every_hero_guards(bot):
    for game, command in steps(Job(bot=bot, fight="skirmish"), wrappers.always_guard):
        if isinstance(command, Commit):
            guarding = {each.fighter for each in game.battle.plans if each.action == Brace()}
            assert guarding >= {hero.id for hero in game.battle.heroes if not hero.stunned_until}


def test_never_move_declares_no_walk_where_the_bot_does():
    def walks(wrapper):
        declared = (e for e in commands(Job(fight="skirmish"), wrapper) if isinstance(e, Declare))
        return any(isinstance(action, Walk) for each in declared for action in each.actions)

    assert walks(None) and not walks(wrappers.never_move)


def test_one_card_plays_one_slot():
    played = set(commands(Job(fight="duel", heroes=("frog",)), wrappers.one_card)) - {Guard()}
    assert [type(each) for each in played] == [PlayCard]


def test_blind_laps_run_every_way_and_never_stop():
    steered = (e for e in commands(Job(fight="hunt"), wrappers.blind_laps) if isinstance(e, Steer))
    ways = {(each.dx, each.dy) for each in steered}
    assert len(ways) == 8 and (0, 0) not in ways


def test_always_upgrade_takes_no_card_or_coins_while_it_can_upgrade():
    offered = [
        command
        for game, command in steps(Job(), wrappers.always_upgrade)
        if not game.battle and any(isinstance(each, UpgradeCard) for each in game.legal())
    ]
    assert {type(each) for each in offered} == {UpgradeCard}


def test_random_rewards_take_every_kind_and_never_walk_away():
    game, job = Job().start(0), Job()
    choose = player(job, "seed")
    while decision_kind(game) != "rewards":
        game.apply(choose(game))
    rewards, paths = (player(job, "seed", partial(at_random, each)) for each in ("rewards", "path"))
    assert {type(rewards(game)) for _ in range(30)} == {TakeCard, TakeCoins, UpgradeCard}
    assert len({type(paths(game)) for _ in range(5)} - {Leave}) == 1


def test_a_new_phase_is_a_new_kind_of_decision():
    class RelicChoice(Phase, frozen=True):
        pass

    game = Job().start(0)
    game.journey.agenda = (RelicChoice(),)
    assert decision_kind(game) == "relic_choice"

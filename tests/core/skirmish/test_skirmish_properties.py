"""What holds in every Skirmish, over seeded random play on small content and on the game's own."""

import re
from collections import Counter
from random import Random

import pytest

import koax
from koax import Cancel, Commit, Declare, Game, HeroSetup, Setup
from koax.content import load_content
from koax.core.dice import FixedDice
from koax.core.skirmish.board import cell_of
from koax.core.skirmish.plans import plan_of
from koax.core.skirmish.preview import preview
from koax.core.skirmish.rounds import perform, play_round
from koax.core.skirmish.simulation import preview_copy
from tests.core.skirmish.boards import mixed_content
from tests.support import names, only

SEEDS = [*range(12), *(pytest.param(seed, marks=pytest.mark.long) for seed in range(12, 150))]
LETTERS = {
    "BattleStarted": "B", "EnemiesSpawned": "S", "FightersPlaced": "P", "RoundStarted": "(",
    "IntentDeclared": "i", "ManaRolled": "m", "ActionDeclared": "d", "TargetSelected": "t",
    "PlanCommitted": "c", "TurnStarted": "[", "ActionPerformed": "a", "MovedToBack": "b",
    "TurnEnded": "]", "RoundEnded": ")", "BattleFinished": "F", "RewardsGranted": "R",
    "GameOver": "G",
}  # fmt: skip
ORDER = re.compile(r"BSP(\((SP)?i*m+((dt?)*c(\[a*b?\])+)?\))+F[RG]")


def start(seed):
    dice = Random(seed)
    if seed % 2:
        heroes = tuple(HeroSetup(dice.choice(["frog", "mage"])) for _ in range(dice.randint(1, 4)))
        game = Game.start(mixed_content(), Setup(str(seed), heroes, "field"))
    else:
        content = load_content(())
        fights = [each.id for each in content.encounters.values() if each.kind == "skirmish"]
        heroes = dice.choices(list(content.classes), k=dice.randint(1, 4))
        game = koax.new_fight(dice.choice(fights), str(seed), heroes=heroes)
    for fighter in game.battle.heroes:
        hero = game.battle.hero_of(fighter)
        hero.learn(game.content, dice.choice(["melee_die", "ranged_die", "free_action"]))
        for piece in dice.sample(list(game.content.equipment), 3):
            game.party.give(hero.id, piece)
        game.battle.update_stats(fighter)
    return game


def steps(game, seed):
    """Each command of a random game, just before it is applied. Attacks are favoured."""
    dice = Random(seed)
    while not game.over:
        legal = game.legal()
        attacks = [each for each in legal[:-1] if hasattr(each.actions[0], "target")]
        command = dice.choice(attacks if attacks and dice.random() < 0.7 else legal)
        yield command
        game.apply(command)


def rounds(seed):
    """The game, each time that a round is about to be played."""
    game = start(seed)
    return (game for command in steps(game, seed) if command == Commit())


@pytest.mark.parametrize("seed", SEEDS)
def test_every_battle_ends_and_its_events_come_in_order(seed):
    game = start(seed)
    assert names(game.events)[names(game.events).index("BattleStarted") :][:4] == [
        "BattleStarted", "EnemiesSpawned", "FightersPlaced", "InitiativeChanged",
    ]  # fmt: skip
    told = [name for _ in steps(game, seed) for name in names(game.events)] + names(game.events)
    assert ORDER.fullmatch("".join(LETTERS.get(name, "") for name in told))


def test_the_river_ends_a_fight_in_which_nobody_can_be_hurt():
    game = Game.start(mixed_content(), Setup("", (HeroSetup("frog"),), "field"))
    game.battle.fighters[0].safe_until = 10**6
    game.battle.fighters[1].safe_until = 10**6
    while not game.over:
        game.apply(Commit())
    assert 15 < game.battle.turn < 30


@pytest.mark.parametrize("seed", SEEDS)
def test_each_living_fighter_has_exactly_one_turn_in_a_full_round(seed):
    for game in rounds(seed):
        trial = game.copy()
        turns = Counter(each.fighter for each in only(trial.apply(Commit()), koax.TurnStarted))
        assert set(turns.values()) == {1}
        living = [each for each in trial.battle.fighters if each.alive]
        assert len({cell_of(each) for each in living}) == len(living)
        if not trial.over:
            assert {each.id for each in living} & set(game.battle.initiative) <= set(turns)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_action_does_what_was_previewed_when_all_before_it_did(seed):
    for game in rounds(seed):
        actions = iter(preview(game.battle).actions)

        def try_with_real_dice(trial, fighter, action, actions=actions):
            previewed = next(actions)
            assert (previewed.fighter, previewed.action) == (fighter.id, action)
            harms = {harm.fighter: harm for harm in previewed.harms}
            for salt in range(6):
                real = preview_copy(trial)
                real.reseed(salt)
                perform(real, real.fighters[fighter.id], action)
                lost = Counter()
                for blow in only(real.events, koax.Damaged):
                    lost[blow.target] += blow.amount
                fallen = {each.fighter for each in only(real.events, koax.Died)}
                fallen |= {each.fighter for each in only(real.events, koax.StoodAgain)}
                assert set(lost) <= set(harms)
                for harm in harms.values():
                    assert harm.least <= lost[harm.fighter] <= harm.most
                    assert harm.falls != (0 if harm.fighter in fallen else previewed.outcomes)
            perform(trial, fighter, action)

        play_round(preview_copy(game.battle), try_with_real_dice)


@pytest.mark.parametrize("seed", SEEDS)
def test_previewing_leaves_the_checksum_alone_and_reveals_no_roll(seed):
    for game in rounds(seed):
        before = game.checksum()
        seen = preview(game.battle)
        assert game.checksum() == before
        assert isinstance(seen.after.dice, FixedDice)
        assert preview(game.fork(1).battle).actions == seen.actions


@pytest.mark.parametrize("seed", SEEDS)
def test_cancelling_the_latest_declaration_restores_the_checksum(seed):
    game = start(seed)
    for command in steps(game, seed):
        if isinstance(command, Declare):
            before = game.checksum()
            game.apply(command)
            plan = plan_of(game.battle, game.battle.fighters[command.fighter])
            game.apply(Cancel(command.fighter, len(plan) - 1))
            assert game.checksum() == before


@pytest.mark.parametrize("seed", range(0, 8, 2))
def test_a_saved_skirmish_plays_on_as_the_original(seed):
    for game in rounds(seed):
        assert koax.loads(koax.dumps(game)).apply(Commit()) == game.copy().apply(Commit())

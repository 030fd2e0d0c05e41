import pytest

import koax
from koax import Cast, Commit, Game, HeroSetup, Place, Reason, Rejected, Search, Setup, Shove, Walk
from koax.bots.skirmish import choose
from koax.core.dice import Dice
from koax.core.skirmish.board import cell_at, cell_of
from koax.core.skirmish.movement import move_to
from koax.core.skirmish.placing import start_cells
from tests.core.skirmish.puzzles import BLAST, Puzzle, puzzle_content
from tests.support import only

WAVE = {"waves": [{"round": 2, "enemies": ["jabber"]}]}
FIELD = ["HH......Z", "HH.....ZZ", "HH.....ZZ", "HH......Z", *["........."] * 2]


def field_game(heroes, horde, owners=(0,) * 8, **field):
    party = tuple(HeroSetup(f"hero{n + 1}", owner=owners[n]) for n in range(heroes))
    return Game.start(puzzle_content(FIELD, horde, **field), Setup("", party, "field"))


def test_a_wave_is_announced_a_round_ahead_and_the_fight_waits_for_it():
    puzzle = Puzzle("1 j . Z . .", **WAVE)
    assert only(puzzle.game.events, koax.WaveAnnounced) == [koax.WaveAnnounced((3,), ("jabber",))]
    puzzle.declare("1", Cast(1, BLAST))
    assert only(puzzle.play(), koax.FightersPlaced) == [koax.FightersPlaced((2,), (3,))]
    assert not puzzle.game.over


def test_whoever_stands_on_its_cell_is_hurt_and_the_enemy_never_comes():
    puzzle = Puzzle("1 j . Z . .", **WAVE)
    puzzle.declare("1", Cast(1, BLAST), Walk(3))
    assert only(puzzle.play(), koax.RisingBlocked)
    assert (puzzle["1"].health, puzzle.game.won) == (35, True)


def test_killing_the_leaders_calls_the_waves_off():
    puzzle = Puzzle("1 j d Z . .", leaders=["jabber"], **WAVE)
    puzzle.declare("1", Cast(1, BLAST))
    events = puzzle.play()
    assert only(events, koax.WavesCalledOff)
    assert not (only(events, koax.EnemiesSpawned) or puzzle.battle.reserve or puzzle.game.over)


def test_a_fight_can_end_with_its_leaders():
    puzzle = Puzzle("1 j d . . .", leaders=["jabber"], ends_with_leaders=True)
    puzzle.declare("1", Cast(1, BLAST))
    puzzle.play()
    assert puzzle.game.won


def test_an_enemy_can_add_to_the_next_wave():
    (announced,) = only(Puzzle("1 . . . . d").play(), koax.WaveAnnounced)
    assert announced.enemies == ("jabber",)


@pytest.mark.parametrize(("heroes", "most"), [(1, 3), (3, 6), (4, 8), (8, 12)])
def test_only_so_many_stand_at_once_and_all_come_unless_blocked(heroes, most):
    game, standing, blocked = field_game(heroes, ["jabber"] * 12), [], 0
    while not game.over:
        standing.append(sum(each.alive and each.hero is None for each in game.battle.fighters))
        blocked += len(only(game.apply(choose(game, Dice(0))), koax.RisingBlocked))
    assert (max(standing), game.won) == (most, True)
    assert len(game.battle.fighters) + blocked == heroes + 4 * heroes


def test_a_goal_that_is_met_is_paid_with_the_victory():
    puzzle = Puzzle("1 j W . . .", goals=["sink"])
    puzzle.declare("1", Shove(1))
    assert only(puzzle.play(), koax.GoalEnded) == [koax.GoalEnded("sink", True)]
    assert (puzzle.battle.loot, puzzle.game.party.heroes[0].xp) == (10 + 7, 1 + 2 + 3)


def test_a_goal_is_lost_when_its_round_is_over():
    puzzle = Puzzle("1 j # . . .", goals=["bump"])
    puzzle.declare("1", Shove(1))
    assert only(puzzle.play(), koax.GoalEnded) == [koax.GoalEnded("bump", False)]


@pytest.mark.parametrize("guarded", [True, False])
def test_an_enemy_goes_for_the_lantern(guarded):
    puzzle = Puzzle("1 . . l . .", goals=["lamp"])
    (declared,) = puzzle.battle.intents
    assert puzzle.battle.lantern in declared.intent.cells(puzzle.battle, puzzle["l"])
    if guarded:
        puzzle.declare("1", Cast(1, BLAST))
    assert only(puzzle.play(), koax.GoalEnded) == [koax.GoalEnded("lamp", guarded)]


def test_opening_the_marked_crate_meets_its_goal():
    puzzle = Puzzle("1 . . . . d", goals=["box"])
    crate = puzzle.battle.goal.cell
    move_to(puzzle.battle, puzzle["1"], crate - 1)
    puzzle.declare("1", Search(crate))
    assert only(puzzle.play(), koax.GoalEnded) == [koax.GoalEnded("box", True)]


def test_placing_swaps_heroes_and_placing_back_restores_every_intent():
    game = koax.new_fight("morning_shamble", "reeds")
    first, second, _ = game.battle.heroes
    cells, intents = (cell_of(first), cell_of(second)), game.battle.intents
    game.apply(Place(first.id, cells[1]))
    assert (cell_of(second), cell_of(first)) == cells
    assert game.battle.intents != intents
    game.apply(Place(first.id, cells[0]))
    assert game.battle.intents == intents


def test_placing_is_refused_far_off_on_another_seats_hero_and_once_anyone_has_planned():
    game = field_game(2, ["jabber"], owners=(0, 1))

    def refusal(cell):
        before = game.checksum()
        with pytest.raises(Rejected) as refused:
            game.apply(Place(0, cell))
        assert game.checksum() == before
        return refused.value.reason

    assert refusal(cell_at(5, 0)) == Reason.OUT_OF_REACH
    assert refusal(cell_of(game.battle.fighters[1])) == Reason.WRONG_SEAT
    game.apply(Commit(seat=1))
    assert refusal(max(start_cells(game.battle))) == Reason.WRONG_PHASE

"""The search of a round's outcomes, against rounds played with real dice."""

from itertools import product

from koax import Commit, new_fight
from koax.bots import make_bot
from koax.core.preview import results
from koax.core.skirmish.actions import Wield
from koax.core.skirmish.outcomes import OutcomeSearch
from koax.core.skirmish.rounds import perform, play_round
from tests.client.promises.evidence import every_roll
from tests.core.skirmish.boards import Board

BESIDE_A_BLOATER = """
    1 b . . . .
    . . . . . .
    . . . . . .
    . . . . . w
"""


def searched(battle, **limit):
    search = OutcomeSearch(battle, **limit)
    search.run()
    assert not search.running
    return search.outcomes


def test_it_finds_exactly_the_falls_that_some_rolls_give():
    seen = set()
    for health, attacks in product(range(1, 8), (1, 2, 3)):
        board = Board(BESIDE_A_BLOATER)
        battle, hero, bloater = board.battle, board["1"], board["b"]
        battle.set_health(bloater, health)
        battle.set_health(hero, 8)
        board.declare("1", *[Wield(bloater.id)] * attacks)
        rounds = every_roll(battle, lambda trial: play_round(trial, perform))
        falls = [results.falls(events) for _chance, events in rounds]
        expected = {id: {each.get(id) for each in falls} for id in battle.initiative}
        assert searched(battle).falls == expected
        seen.add(frozenset(expected[bloater.id]))
    assert len(seen) == 3, "it surely dies, may die, and surely lives"


def test_real_dice_never_give_what_it_ruled_out():
    uncertain = 0
    for seed in range(6):
        game, bot = new_fight("skirmish", str(seed)), make_bot("greedy", str(seed))
        while not game.over:
            command = bot.choose(game)
            if isinstance(command, Commit) and (outcomes := searched(game.battle, most_plays=1500)):
                uncertain += sum(len(each) > 1 for each in outcomes.falls.values())
                for salt in range(20):
                    battle = game.fork(salt).battle
                    play_round(battle, perform)
                    falls = results.falls(battle.events)
                    assert all(falls.get(id) in each for id, each in outcomes.falls.items())
                    reactions = results.reactions(battle.content, battle.events)
                    assert outcomes.reactions <= {(e.target, e.reaction) for e in reactions}
            game.apply(command)
    assert uncertain > 10


def test_past_its_limit_it_promises_nothing():
    board = Board(BESIDE_A_BLOATER)
    board.declare("1", *[Wield(board["b"].id)] * 3)
    assert searched(board.battle, most_plays=5) is None


def test_it_leaves_the_fight_as_it_was():
    board = Board(BESIDE_A_BLOATER)
    board.declare("1", Wield(board["b"].id))
    before = board.game.checksum()
    assert searched(board.battle)
    assert board.game.checksum() == before

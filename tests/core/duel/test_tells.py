from collections import Counter

import pytest
from msgspec import ValidationError

import koax
from koax import Clashed, Guard, PlayCard
from koax.core.duel.messages import GUARD, STUNNED
from koax.core.duel.tells import enemy_picks, picks_after_tell
from tests.support import PLAIN_DECK, card, enemy, hero_class, only, small_game

NEUTRAL, FIRE, WATER, PLANT = range(4)
TELLS = [
    {"sign": "It smokes.", "before": ["fire", "neutral"]},
    {"sign": "It drips.", "before": ["water", "plant", "guard"]},
]


def teller(tells=TELLS, deck=PLAIN_DECK, cards=(), **more):
    return small_game(
        cards=list(cards),
        enemies=[enemy("dummy", 5000, PLAIN_DECK, tells=tells, **more)],
        classes=[hero_class("frog", 5000, deck)],
    )


def pick_of(game, command=None):
    return only(game.apply(command or Guard()), Clashed)[0].enemy_pick


@pytest.mark.parametrize("mind", ["simple", "wary", "cunning"])
def test_the_pick_is_one_that_the_tell_shows_and_is_made_blind(mind):
    game, shown = (
        teller(mind=mind, habits=[2, 2, 6, 1, 1], cards=[card("water", "water", cooldown=1)]),
        set(),
    )
    for turn in range(60):
        possible = enemy_picks(game.battle)
        [pick] = {pick_of(game.copy(), each) for each in game.legal()}
        assert pick in possible
        shown.add(tuple(possible))
        game.apply(PlayCard((0, 1, 3)[turn % 3]))
    assert shown == {(NEUTRAL, FIRE), (WATER, PLANT, GUARD)}


@pytest.mark.parametrize(("more", "least", "most"), [({}, 130, 170), ({"odds": 19}, 180, 199)])
def test_a_fork_keeps_the_tell_and_draws_the_pick_again(more, least, most):
    game = teller([{**TELLS[0], **more}, TELLS[1]])
    game.battle.tell = 0
    picks = Counter(pick_of(game.fork(salt)) for salt in range(200))
    assert set(picks) == {FIRE, NEUTRAL} and least <= picks[FIRE] <= most


def test_a_tell_is_given_only_while_its_condition_holds():
    game = teller([{**each, "when": {"health_below": 50}} for each in TELLS])
    assert len(enemy_picks(game.battle)) == 5
    game.battle.enemy.health = 100
    game.apply(Guard())
    assert len(enemy_picks(game.battle)) < 4


def test_no_tell_is_given_while_the_card_that_it_speaks_of_cools_down():
    game = teller()
    game.battle.enemy.ready_at = (0, 10_000, 0, 0)
    for _ in range(12):
        game.apply(Guard())
        assert game.battle.tell == 1


def test_a_pattern_comes_before_the_tells():
    game = teller(pattern=["water", "fire"])
    assert [(enemy_picks(game.battle), pick_of(game)) for _ in range(2)] == [
        ([WATER], WATER),
        ([FIRE], FIRE),
    ]


def test_a_stunned_enemy_gives_no_tell():
    game = teller(deck=["daze"] * 4, cards=[card("daze", value=50, effects=[{"do": "stun"}])])
    game.apply(PlayCard(0))
    assert (game.battle.tell, enemy_picks(game.battle)) == (None, [STUNNED])


def test_what_followed_a_tell_is_remembered():
    game, followed = teller(), {0: [], 1: []}
    for _ in range(8):
        tell = game.battle.tell
        assert picks_after_tell(game.battle) == followed[tell]
        followed[tell].append(pick_of(game))


def test_a_saved_tell_that_the_enemy_no_longer_has_is_no_tell():
    game = koax.new_fight("corpse_toad", heroes=["frog"])
    game.battle.tell = 15
    loaded = koax.loads(koax.dumps(game))
    assert len(enemy_picks(loaded.battle)) == 5 and pick_of(loaded) in range(5)


@pytest.mark.parametrize(
    ("before", "complaint"),
    [(["fire", "ice"], "`ice`, which is not one"), (["fire", "neutral"], "`plant`, so it would")],
)
def test_tells_must_name_the_enemys_cards_and_no_others(before, complaint):
    with pytest.raises(ValidationError, match=complaint):
        teller([{"sign": "Hm.", "before": before}])

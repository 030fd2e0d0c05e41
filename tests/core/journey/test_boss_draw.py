import pytest
from msgspec import ValidationError

from koax import Game, Rejected, Restart, Setup
from tests.core.journey.travellers import set_out, walk_until, wipe

RIVALS = [{"id": id, "kind": "duel", "enemy": "dummy", "tier": "boss"} for id in ("eel", "pike")]
POND = {"id": "pond", "order": 1, "boss": ["boss"], "other_bosses": [["eel"], ["pike", "boss"]]}
CONTENT = set_out(encounters=RIVALS, maps=[POND]).content


def drawn(**setup):
    return {Game.start(CONTENT, Setup(str(seed), **setup)).journey.boss for seed in range(20)}


def test_the_seed_draws_a_maps_boss_from_all_of_its_bosses():
    assert drawn() == {("boss",), ("eel",), ("pike", "boss")}


def test_a_setup_limits_the_draw_and_a_map_with_none_allowed_has_its_usual_boss():
    assert drawn(bosses=("eel", "pike")) == {("eel",), ("pike", "boss")}
    assert drawn(bosses=()) == {("boss",)}


def test_the_boss_that_was_drawn_is_the_one_that_is_fought():
    game = Game.start(CONTENT, Setup("", bosses=("pike",)))
    walk_until(game, lambda: game.journey.node.kind == "boss")
    assert [phase.encounter for phase in game.journey.agenda[:2]] == ["pike", "boss"]


@pytest.mark.parametrize("seed", "abcdef")
def test_neither_a_wipe_nor_a_fork_changes_the_boss(seed):
    game = Game.start(CONTENT, Setup(seed))
    boss = game.journey.boss
    assert game.fork(1).journey.boss == boss
    wipe(game)
    game.apply(Restart())
    assert game.journey.boss == boss


def test_a_setup_may_name_only_bosses():
    with pytest.raises(Rejected, match="there is no boss 'dummy'"):
        Game.start(CONTENT, Setup("", bosses=("dummy",)))


def test_two_bosses_of_a_map_cannot_begin_with_the_same_fight():
    with pytest.raises(ValidationError, match="begin with the same fight"):
        set_out(maps=[POND | {"other_bosses": [["boss", "boss"]]}])

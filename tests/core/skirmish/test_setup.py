import pytest
from msgspec import ValidationError

from koax import EnemiesSpawned, Game, HeroSetup, Setup
from koax.core.rules.encounter import BattleSetup
from koax.core.skirmish.actions import Wield
from koax.core.skirmish.board import board_of, cell_of
from tests.core.skirmish.boards import OPEN_FIELD, Board, content_with
from tests.support import only, small_party


def horde_against(heroes, xp=0, size=6):
    content = content_with(horde=["walker"] * size)
    party = small_party(*map(str, range(heroes)), content=content)
    party.gain_xp([(party.heroes[0], xp)])
    battle = content.encounters["field"].new_battle(BattleSetup("field", 0)).bind(party)
    return len(only(battle.begin(), EnemiesSpawned)[0].enemies)


def test_the_horde_follows_the_number_of_heroes():
    assert [horde_against(heroes, size=3) for heroes in range(1, 9)] == [1, 2, 3, 4, 5, 6, 7, 8]


def test_each_rank_above_blue_adds_zombies():
    assert [horde_against(3, xp) for xp in (0, 7, 19, 43)] == [6, 8, 10, 12]


def test_a_horde_too_large_for_its_ground_leaves_everyone_a_cell_of_floor():
    setup = Setup("", (HeroSetup("frog"),) * 8, "field")
    battle = Game.start(content_with(horde=["walker"] * 200), setup).battle
    cells = {cell_of(fighter) for fighter in battle.fighters}
    assert len(cells) == len(battle.fighters) > 8
    assert cells < battle.board.floor


def test_no_wave_comes_once_the_leader_is_dead():
    board = Board(
        """
        1 f . . . . . .
        . . . . . . . .
        . . . . . . . w
        """,
        leaders=["frail"],
        waves=[{"round": 2, "enemies": ["runner"]}],
    )
    board.declare("1", Wield(board["f"].id))
    assert not only(board.play(), EnemiesSpawned)


def test_whoever_can_be_seen_can_see_back():
    ground = board_of(tuple(OPEN_FIELD))
    floor = sorted(ground.floor)
    sights = {
        (one, other) for one in floor for other in floor if other in ground.in_reach(one, 20_000)
    }
    assert sights == {(other, one) for one, other in sights}
    assert len(sights) < len(floor) ** 2


@pytest.mark.parametrize(
    ("ground", "complaint"),
    [
        ([*OPEN_FIELD, "."], "same length"),
        ([*OPEN_FIELD, "....?...."], "the sign '?'"),
        (["Z" * 30], "needs both"),
        (["H.Z"], "at least 24"),
        ([*OPEN_FIELD, "~" * 9, "." * 9], "cannot be walked to"),
    ],
)
def test_bad_ground_is_refused_with_the_reason(ground, complaint):
    with pytest.raises(ValidationError) as refused:
        content_with(ground=ground)
    assert complaint in str(refused.value)

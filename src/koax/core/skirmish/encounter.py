"""The content definition of a Skirmish: its board, horde, leaders and waves."""

from typing import Annotated

from msgspec import Meta

from koax.core.fields import SHORT_LIST, Data, EnemyId, FightKind
from koax.core.rules.encounter import BattleSetup, Encounter
from koax.core.skirmish.board import HERO_START, HORDE_START, MAX_SIDE, TILES, board_of
from koax.core.skirmish.skirmish import Skirmish

LEAST_FLOOR = 24
"""Room for the largest party, every leader and some of the horde."""

Row = Annotated[str, Meta(min_length=1, max_length=MAX_SIDE)]


class Wave(Data, frozen=True, kw_only=True):
    """Reinforcements, for a party of three."""

    round: Annotated[int, Meta(ge=2, le=14)]
    enemies: Annotated[tuple[EnemyId, ...], Meta(min_length=1, max_length=16)]


class SkirmishEncounter(Encounter, frozen=True, kw_only=True, tag="skirmish"):
    ground: Annotated[tuple[Row, ...], Meta(min_length=1, max_length=MAX_SIDE)]
    """Rows of `.` floor, `#` rock, `I` column, `~` pool, `C` crate, and starts `H` and `Z`."""
    horde: Annotated[tuple[EnemyId, ...], Meta(min_length=1, max_length=200)]
    """For three heroes of blue rank. A smaller party meets the first of them."""
    leaders: Annotated[tuple[EnemyId, ...], Meta(max_length=4)] = ()
    """One of each, whatever the party. Once they are all dead, no more waves come."""
    waves: Annotated[tuple[Wave, ...], SHORT_LIST] = ()

    def __post_init__(self) -> None:
        drawn = "".join(self.ground)
        if len({len(row) for row in self.ground}) != 1:
            raise ValueError("the rows of `ground` must all have the same length")
        if unknown := sorted(set(drawn) - set(TILES)):
            raise ValueError(f"`ground` has the sign {unknown[0]!r}: use only {' '.join(TILES)}")
        if HERO_START not in drawn or HORDE_START not in drawn:
            raise ValueError(f"`ground` needs both an {HERO_START} and a {HORDE_START}")
        board = board_of(self.ground)
        if len(board.floor) < LEAST_FLOOR:
            raise ValueError(f"`ground` needs at least {LEAST_FLOOR} cells of floor")
        if board.walking_distances(min(board.floor)).keys() != board.floor:
            raise ValueError("part of the floor of `ground` cannot be walked to")

    @property
    def kind(self) -> FightKind:
        return "skirmish"

    @property
    def enemy_ids(self) -> tuple[str, ...]:
        later = (enemy for wave in self.waves for enemy in wave.enemies)
        return tuple(dict.fromkeys((*self.leaders, *self.horde, *later)))

    def new_battle(self, setup: BattleSetup) -> Skirmish:
        return Skirmish(setup=setup, dice=setup.dice())

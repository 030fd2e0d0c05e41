"""A journey's running totals, for the victory and game-over screens."""

from collections.abc import Sequence

from msgspec import Struct

from koax.core.duel.messages import Clashed
from koax.core.hunt.hunt import Hunt
from koax.core.messages import Event
from koax.core.rules.battle import Battle
from koax.core.rules.events import BattleFinished, Damaged, Died, Reacted
from koax.core.rules.fighter import Side
from koax.core.skirmish.events import RoundEnded


class Statistics(Struct, gc=False):
    fights: int = 0
    turns: int = 0
    damage_dealt: int = 0
    damage_taken: int = 0
    kills: int = 0
    """By heroes: not by the river, nor by enemies among themselves."""
    reactions: int = 0

    def count(self, battle: Battle, events: Sequence[Event]) -> None:
        for event in events:
            if type(event) is Damaged:
                if _is_hero(battle, event.target):
                    self.damage_taken += event.amount
                elif _is_hero(battle, event.source):
                    self.damage_dealt += event.amount
            elif type(event) is Died:
                self.kills += _is_hero(battle, event.killer) and not _is_hero(battle, event.fighter)
            elif type(event) is Reacted:
                self.reactions += _is_hero(battle, event.source)
            elif type(event) is Clashed or type(event) is RoundEnded:
                self.turns += 1
            elif type(event) is BattleFinished:
                self.fights += 1
                self.turns += battle.turn if isinstance(battle, Hunt) else 0


def turns_played(battle: Battle, last_events: Sequence[Event]) -> int:
    """Of a finished fight, whose clock is a turn ahead if poison or the river ended it."""
    for event in last_events:
        if type(event) is Clashed:
            return event.turn
        if type(event) is RoundEnded:
            return event.round
    return battle.turn


def _is_hero(battle: Battle, fighter: int | None) -> bool:
    return fighter is not None and battle.fighters[fighter].side is Side.HEROES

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
    reactions: int = 0

    def count(self, battle: Battle, events: Sequence[Event]) -> None:
        fighters = battle.fighters
        for event in events:
            if type(event) is Damaged:
                if fighters[event.target].side is Side.HEROES:
                    self.damage_taken += event.amount
                elif event.source is not None and fighters[event.source].side is Side.HEROES:
                    self.damage_dealt += event.amount
            elif type(event) is Died:
                self.kills += fighters[event.fighter].side is Side.ENEMIES
            elif type(event) is Reacted:
                self.reactions += fighters[event.source].side is Side.HEROES
            elif type(event) is Clashed or type(event) is RoundEnded:
                self.turns += 1
            elif type(event) is BattleFinished:
                self.fights += 1
                self.turns += battle.turn if isinstance(battle, Hunt) else 0

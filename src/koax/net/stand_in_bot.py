"""Chooses commands with the greedy bot for a seat whose player is away or idle."""

from typing import assert_never

from koax.bots import duel, hunt, skirmish
from koax.bots.journey import choose as choose_between_fights
from koax.core.dice import Dice
from koax.core.duel.duel import Duel
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.messages import Command
from koax.core.skirmish.skirmish import Skirmish


def command_for(game: Game, seat: int, dice: Dice) -> Command | None:
    """None if the seat has nothing to do just now."""
    battle, journey = game.state.battle, game.journey
    if game.over or (battle and battle.paused):
        return None
    match battle:
        case Hunt():
            team = battle.team_of(seat)
            return hunt.command_for(battle, team) if team else None
        case Skirmish():
            return skirmish.choose(game, dice, seat) if seat in battle.deciding else None
        case Duel():
            return duel.choose(game, dice) if _legal_for(game, seat) else None
        case None:
            assert journey is not None
            own = _legal_for(game, seat)
            return choose_between_fights(journey, own, dice) if own else None
        case _:
            assert_never(battle)


def _legal_for(game: Game, seat: int) -> list[Command]:
    return [command for command in game.legal() if command.seat == seat]

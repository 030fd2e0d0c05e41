"""The greedy bot, playing one seat and no other."""

from koax.bots import duel, hunt, skirmish
from koax.bots.journey import appeal
from koax.core.dice import Dice
from koax.core.duel.duel import Duel
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.messages import Command
from koax.core.skirmish.skirmish import Skirmish


def command_for(game: Game, seat: int, dice: Dice) -> Command | None:
    """None if the seat has nothing to do just now."""
    battle, journey = game.battle, game.journey
    if game.over or (battle and battle.paused):
        return None
    if isinstance(battle, Hunt):
        team = battle.team_of(seat)
        return hunt.command_for(battle, team) if team else None
    if isinstance(battle, Skirmish):
        return skirmish.choose(game, dice, seat) if seat in battle.deciding else None
    own = [command for command in game.legal() if command.seat == seat]
    if not own:
        return None
    if isinstance(battle, Duel):
        return duel.choose(game, dice)
    assert journey is not None
    return max(dice.shuffled(own), key=lambda command: appeal(journey, command))

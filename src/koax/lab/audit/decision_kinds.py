"""Names the kind of decision that a game is waiting for, and makes one kind at random."""

import re
from functools import cache
from typing import get_args

from koax.core.dice import Dice
from koax.core.duel.duel import Duel
from koax.core.game import Game
from koax.core.journey.commands import Leave, LevelUp, Sell
from koax.core.journey.fighting import Fighting
from koax.core.journey.journey import AnyPhase
from koax.core.journey.travel import NextMap
from koax.core.journey.wipe_and_victory import Ended, KeepingSkill
from koax.core.messages import Command
from koax.core.rules.encounter import FIGHT_KINDS
from koax.lab.audit.playing import Choose

NAMES = {
    "ChoosingPath": "path",
    "AtCharon": "skills",
    "Promotion": "skills",
    "Shop": "purchases",
    "AtMapEvent": "events",
    "Reward": "rewards",
    "RelicOffer": "relics",
    "Find": "finds",
}
"""Any other phase is a kind of decision named after its class."""
LEFT_TO_THE_BOT = (Leave, LevelUp, Sell)
"""Walking away, or selling a weapon, at random would make any decision look important."""


def decision_kinds() -> set[str]:
    phases = (each for each in get_args(AnyPhase) if each not in (Fighting, NextMap, Ended))
    chosen = {_name(each.__name__) for each in phases if not issubclass(each, KeepingSkill)}
    return {"champion", *FIGHT_KINDS, *chosen}


def decision_kind(game: Game) -> str | None:
    """None for the choice of a skill to keep, which comes after the journey is decided."""
    battle, journey = game.battle, game.journey
    if isinstance(battle, Duel) and battle.champion is None:
        return "champion"
    if battle:
        return battle.kind
    assert journey is not None
    return None if isinstance(journey.phase, KeepingSkill) else _name(type(journey.phase).__name__)


def at_random(kind: str, game: Game, choose: Choose, dice: Dice) -> Command:
    """Draws a type of command and then one of that type, so that a long list is no favourite."""
    if decision_kind(game) != kind:
        return choose(game)
    if game.battle:
        return dice.pick(game.legal())
    own, legal = choose(game), game.legal()
    if isinstance(own, LEFT_TO_THE_BOT) or own not in legal:
        return own
    options = [each for each in legal if not isinstance(each, LEFT_TO_THE_BOT)]
    drawn = dice.pick([*dict.fromkeys(map(type, options))])
    return dice.pick([each for each in options if type(each) is drawn])


@cache
def _name(class_name: str) -> str:
    return NAMES.get(class_name) or re.sub(r"(?<=.)(?=[A-Z])", "_", class_name).lower()

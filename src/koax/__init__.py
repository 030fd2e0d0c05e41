"""Koax: a frog and his friends cross the swamp of the underworld.

The rules are a pure simulation. Start a game, ask for `game.legal()`, and `game.apply(command)`:

    game = koax.new_journey(seed="reeds")
    events = game.apply(game.legal()[0])

Every command and every event imports from here.
"""

from koax.api import new_fight, new_journey, new_party
from koax.core import vocabulary
from koax.core.game import Game
from koax.core.messages import Command, Event, Reason, Rejected
from koax.core.party.hero import Hero
from koax.core.party.party import KeptSkill, Party
from koax.core.party.ranks import Rank
from koax.core.setup import HeroSetup, Setup
from koax.snapshot import SaveError, dumps, loads

__all__ = [
    "Command",
    "Event",
    "Game",
    "Hero",
    "HeroSetup",
    "KeptSkill",
    "Party",
    "Rank",
    "Reason",
    "Rejected",
    "SaveError",
    "Setup",
    "dumps",
    "loads",
    "new_fight",
    "new_journey",
    "new_party",
]

_MESSAGES = {kind.__name__: kind for kind in (*vocabulary.COMMANDS, *vocabulary.EVENTS)}
globals().update(_MESSAGES)
__all__ += list(_MESSAGES)

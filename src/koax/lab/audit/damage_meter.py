"""Measures a party's damage: a few turns of a real fight against dummies that do not die."""

from functools import lru_cache

from msgspec import UNSET
from msgspec.structs import replace

from koax.bots import make_bot
from koax.core.duel.duel import DuelEncounter
from koax.core.game import Game
from koax.core.hunt.definitions import Beast, BeastPhase, Sweep
from koax.core.hunt.encounter import HuntEncounter
from koax.core.journey.content import Content
from koax.core.rules.cards import Card
from koax.core.rules.events import Damaged
from koax.core.rules.fighter import Side
from koax.core.rules.powers import Enemy
from koax.core.rules.units import CELL
from koax.core.setup import Setup
from koax.core.skirmish.encounter import SkirmishEncounter

TURNS = {"duel": 8, "skirmish": 4, "hunt": 8}
DUMMY_HEALTH = 10_000
# These ids have a space, which no mod's can.
BLANK = Card(id="blank card", name="Blank", value=2, die="d6", reach=3, cooldown=1, reward=False)
JAB = Card(id="dummy jab", name="Jab", value=2, die="d6", reward=False)
TAP = Card(id="dummy tap", name="Tap", die="d4", reward=False)
DUELLIST = Enemy(id="dummy duellist", name="Dummy", health=DUMMY_HEALTH, cards=(JAB.id,) * 4)
DUMMY = Enemy(id="plain dummy", name="Dummy", health=DUMMY_HEALTH, cards=(TAP.id,))
GROUND = (".......", "..H.Z..", "..H.Z..", "..H.Z..", ".......")
SWEEP = BeastPhase(pattern=(Sweep(card=TAP.id, radius=CELL, rest=60),))
ENCOUNTERS = {
    "duel": DuelEncounter(id="dummy duel", name="Dummy", enemy=DUELLIST.id),
    "skirmish": SkirmishEncounter(
        id="dummy skirmish", name="Dummies", ground=GROUND, leaders=(DUMMY.id,), horde=(DUMMY.id,)
    ),
    "hunt": HuntEncounter(
        id="dummy hunt", name="Dummy", beasts=(Beast(enemy=DUMMY.id, phases=(SWEEP,)),)
    ),
}


@lru_cache(maxsize=4)
def with_dummies(content: Content) -> Content:
    return content.with_entries(
        cards=[BLANK, JAB, TAP],
        enemies=[DUELLIST, DUMMY],
        encounters=[*ENCOUNTERS.values()],
    )


def damage_dealt(content: Content, party: Setup, kind: str, seed: str) -> int:
    """`greedy` plays, whichever bot is audited, so that the figure tells of the party alone."""
    setup = replace(party, seed=seed, fight=ENCOUNTERS[kind].id, menace=0, entropy=UNSET)
    game, choose = Game.start(with_dummies(content), setup), make_bot("greedy", seed).choose
    battle, events = game.battle, [*game.events]
    assert battle is not None
    while not game.over and battle.turn <= TURNS[kind]:
        events += game.apply(choose(game))
    return sum(
        event.amount
        for event in events
        if type(event) is Damaged and battle.fighters[event.target].side is Side.ENEMIES
    )

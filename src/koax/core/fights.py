"""The kinds of fight, gathered for whoever stores or loads one."""

from koax.core.duel.duel import Duel, DuelEncounter
from koax.core.hunt.hunt import Hunt, HuntEncounter

AnyBattle = Duel | Hunt
AnyEncounter = DuelEncounter | HuntEncounter

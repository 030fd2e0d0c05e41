"""Unions of the three kinds of fight, for decoding saves and content."""

from koax.core.duel.duel import Duel, DuelEncounter
from koax.core.hunt.encounter import HuntEncounter
from koax.core.hunt.hunt import Hunt
from koax.core.skirmish.encounter import SkirmishEncounter
from koax.core.skirmish.skirmish import Skirmish

AnyBattle = Duel | Skirmish | Hunt
AnyEncounter = DuelEncounter | SkirmishEncounter | HuntEncounter

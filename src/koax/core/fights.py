"""The kinds of fight, gathered for whoever stores or loads one."""

from koax.core.duel.duel import Duel, DuelEncounter

AnyBattle = Duel
AnyEncounter = DuelEncounter

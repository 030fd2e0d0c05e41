"""Tells which enemies hold a hero, who then cannot walk."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.rules.fighter import Fighter
from koax.core.skirmish.board import cell_of

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


def holders(skirmish: Skirmish, hero: Fighter) -> list[Fighter]:
    """A hold lasts while the holder is yet to strike, and its blow covers the hero."""
    found = []
    for declared in skirmish.intents:
        if declared.intent.held_hero == hero.id:
            enemy = skirmish.fighters[declared.fighter]
            if (
                not enemy.stunned_until
                and any(place.fighter == enemy.id for place in skirmish.waiting)
                and cell_of(hero) in declared.intent.cells(skirmish, enemy)
            ):
                found.append(enemy)
    return found

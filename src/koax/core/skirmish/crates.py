"""Opening a crate, which holds a piece of equipment, a mana die, or coins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.dice import Dice, derive
from koax.core.party.definitions import ItemKind
from koax.core.rules.events import Looted
from koax.core.rules.fighter import Fighter
from koax.core.skirmish import goals
from koax.core.skirmish.events import CrateSearched

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish

ITEM_CHANCE = 45
MANA_DIE_CHANCE = 30
"""How often such an item is a mana die."""
LEAST_COINS, COIN_DIE = 4, 8


def open_crate(skirmish: Skirmish, fighter: Fighter, cell: int) -> None:
    """A hero with no room for what is inside finds coins instead."""
    skirmish.searched += (cell,)
    if skirmish.goal and skirmish.goal.cell == cell:
        goals.count(skirmish, "crate")
    if skirmish.is_preview:
        return
    hero = skirmish.hero_of(fighter)
    dice = Dice(derive(skirmish.setup.entropy, f"crate {cell}"))
    kind: ItemKind = "mana_dice" if dice.chance(MANA_DIE_CHANCE) else "equipment"
    stock = skirmish.content.reward_items(kind)
    if dice.chance(ITEM_CHANCE) and stock and hero.has_room(kind):
        item = dice.pick(stock)
        skirmish.events.append(CrateSearched(fighter.id, cell, kind, item))
        take_item(skirmish, fighter, kind, item)
    else:
        coins = LEAST_COINS + dice.roll(COIN_DIE)
        skirmish.loot += coins
        skirmish.events += [CrateSearched(fighter.id, cell, kind, None), Looted(fighter.id, coins)]


def take_item(skirmish: Skirmish, fighter: Fighter, kind: ItemKind, item: str) -> None:
    skirmish.events += skirmish.party.give(skirmish.hero_of(fighter).id, item, kind)
    skirmish.update_stats(fighter)

"""Spawns the heroes, the horde and its reinforcements, and places them on the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from koax.core.rules.fighter import Fighter, Side
from koax.core.skirmish import initiative
from koax.core.skirmish.board import HERO_START, HORDE_START, cell_of
from koax.core.skirmish.events import EnemiesSpawned, FightersPlaced
from koax.core.skirmish.movement import free_floor, put_on_board

if TYPE_CHECKING:
    from koax.core.skirmish.encounter import Wave
    from koax.core.skirmish.skirmish import Skirmish

USUAL_PARTY = 3
"""Encounters are written for this many heroes."""


def spawn_fighters(skirmish: Skirmish) -> None:
    encounter, party = skirmish.encounter, skirmish.party
    heroes = [skirmish.add_hero(hero.id) for hero in party.living]
    # Each rank above blue adds a zombie for every two heroes.
    for_rank = party.rank.steps_above_blue * ((len(heroes) + 1) // 2)
    horde = _scaled_to_party(encounter.horde, len(heroes))
    horde += [skirmish.dice.pick(encounter.horde) for _ in range(for_rank)]
    _spawn(skirmish, heroes, [*encounter.leaders, *horde])


def coming_waves(skirmish: Skirmish) -> list[Wave]:
    """The reinforcements of this round and of later ones."""
    encounter = skirmish.encounter
    enemies = [each for each in skirmish.fighters if each.side is Side.ENEMIES]
    leaders = enemies[: len(encounter.leaders)]
    if leaders and not any(leader.alive for leader in leaders):
        return []
    return [wave for wave in encounter.waves if wave.round >= skirmish.turn]


def reinforce(skirmish: Skirmish) -> None:
    for wave in coming_waves(skirmish):
        if wave.round == skirmish.turn:
            _spawn(skirmish, [], _scaled_to_party(wave.enemies, len(skirmish.party.living)))


def _scaled_to_party(enemies: Sequence[str], heroes: int) -> list[str]:
    count = max(1, (len(enemies) * heroes + 1) // USUAL_PARTY)
    return [enemies[index % len(enemies)] for index in range(count)]


def _spawn(skirmish: Skirmish, heroes: list[Fighter], kinds: list[str]) -> None:
    # However large the horde, it leaves half of the free floor to move on.
    kinds = kinds[: (len(free_floor(skirmish)) - len(heroes)) // 2]
    if not kinds:
        return
    enemies = [skirmish.add_enemy(kind) for kind in kinds]
    skirmish.events.append(EnemiesSpawned(tuple([each.id for each in enemies]), tuple(kinds)))
    _place(skirmish, heroes, HERO_START)
    _place(skirmish, enemies, HORDE_START)
    newcomers = heroes + enemies
    ids, cells = tuple([each.id for each in newcomers]), tuple(map(cell_of, newcomers))
    skirmish.events.append(FightersPlaced(ids, cells))
    initiative.join(skirmish, newcomers)
    for fighter in newcomers:
        if fighter.alive:
            skirmish.fire_enter_triggers(fighter)


def _place(skirmish: Skirmish, fighters: list[Fighter], tile: str) -> None:
    """Fill the cells of a starting tile at random, and then the floor outwards from them."""
    zone = skirmish.board.cells_with(tile)
    while fighters:
        cells = skirmish.dice.sample(sorted(zone & free_floor(skirmish)), len(fighters))
        for fighter, cell in zip(fighters, cells, strict=False):
            put_on_board(skirmish, fighter, cell)
        fighters = fighters[len(cells) :]
        zone |= skirmish.board.next_to(zone)

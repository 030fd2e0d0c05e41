"""Spawns the heroes, the horde and its reinforcements, and places them on the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from koax.core.fields import EnemyId
from koax.core.party.party import FULL_PARTY
from koax.core.rules.fighter import Fighter
from koax.core.skirmish import initiative
from koax.core.skirmish.board import HERO_START, HORDE_START, cell_distance_squared, cell_of
from koax.core.skirmish.events import EnemiesSpawned, FightersPlaced
from koax.core.skirmish.movement import free_floor, put_on_board

if TYPE_CHECKING:
    from koax.core.skirmish.encounter import Wave
    from koax.core.skirmish.skirmish import Skirmish

USUAL_PARTY = 3
"""Encounters are written for this many heroes."""
LEAST_STANDING = 3


class Reserve(NamedTuple):
    """An enemy who is yet to be announced, and the round in which it is due."""

    round: int
    enemy: EnemyId


def spawn_fighters(skirmish: Skirmish) -> None:
    encounter, party = skirmish.encounter, skirmish.party
    heroes = [skirmish.add_hero(hero.id) for hero in party.living]
    horde = [*encounter.leaders, *scaled_to_party(skirmish, encounter.horde)]
    if encounter.most_standing:
        standing = min(standing_limit(skirmish), _room(skirmish, len(heroes)))
        reserve = [Reserve(2, enemy) for enemy in horde[standing:]]
        for wave in sorted(encounter.waves, key=lambda wave: wave.round):
            reserve += [Reserve(wave.round, e) for e in scaled_to_party(skirmish, wave.enemies)]
        horde, skirmish.reserve = horde[:standing], tuple(reserve)
    elif not encounter.fixed:
        # Each rank above blue adds a zombie for every two heroes.
        for_rank = party.rank.steps_above_blue * ((len(heroes) + 1) // 2)
        horde += [skirmish.dice.pick(encounter.horde) for _ in range(for_rank)]
    _spawn(skirmish, heroes, horde)


def standing_limit(skirmish: Skirmish) -> int:
    """The most that stand at once: fewer for a small party, and one more a hero over four."""
    encounter = skirmish.encounter
    if encounter.most_standing is None:
        return len(skirmish.board.floor) // 2
    heroes = sum([each.hero is not None for each in skirmish.fighters])
    if encounter.fixed or heroes >= FULL_PARTY:
        limit = encounter.most_standing + max(0, heroes - FULL_PARTY)
    else:
        share = encounter.most_standing * heroes // FULL_PARTY
        limit = max(share, min(LEAST_STANDING, encounter.most_standing))
    return max(limit, len(encounter.leaders))


def coming_waves(skirmish: Skirmish) -> list[Wave]:
    """The unannounced reinforcements of this round and of later ones."""
    if skirmish.encounter.most_standing or skirmish.leaders_are_dead:
        return []
    return [wave for wave in skirmish.encounter.waves if wave.round >= skirmish.turn]


def reinforce(skirmish: Skirmish) -> None:
    for wave in coming_waves(skirmish):
        if wave.round == skirmish.turn:
            _spawn(skirmish, [], scaled_to_party(skirmish, wave.enemies))


def scaled_to_party(skirmish: Skirmish, enemies: Sequence[str]) -> list[str]:
    heroes = USUAL_PARTY if skirmish.encounter.fixed else len(skirmish.party.living)
    count = max(1, (len(enemies) * heroes + 1) // USUAL_PARTY)
    return [enemies[index % len(enemies)] for index in range(count)]


def spawn_at(skirmish: Skirmish, kinds: Sequence[str], cells: Sequence[int]) -> None:
    if kinds:
        enemies = _add_enemies(skirmish, kinds)
        for enemy, cell in zip(enemies, cells, strict=True):
            put_on_board(skirmish, enemy, cell)
        _join(skirmish, enemies)


def _room(skirmish: Skirmish, heroes: int) -> int:
    """However large the horde, it leaves half of the free floor to move on."""
    return (len(free_floor(skirmish)) - heroes) // 2


def _spawn(skirmish: Skirmish, heroes: list[Fighter], kinds: list[str]) -> None:
    if kinds := kinds[: _room(skirmish, len(heroes))]:
        enemies = _add_enemies(skirmish, kinds)
        _place_heroes(skirmish, heroes)
        for enemy, cell in zip(enemies, _starts(skirmish, HORDE_START, len(kinds)), strict=True):
            put_on_board(skirmish, enemy, cell)
        _join(skirmish, heroes + enemies)


def _add_enemies(skirmish: Skirmish, kinds: Sequence[str]) -> list[Fighter]:
    enemies = [skirmish.add_enemy(kind) for kind in kinds]
    skirmish.events.append(EnemiesSpawned(tuple([each.id for each in enemies]), tuple(kinds)))
    return enemies


def _join(skirmish: Skirmish, newcomers: list[Fighter]) -> None:
    ids, cells = tuple([each.id for each in newcomers]), tuple(map(cell_of, newcomers))
    skirmish.events.append(FightersPlaced(ids, cells))
    initiative.join(skirmish, newcomers)
    for fighter in newcomers:
        if fighter.alive:
            skirmish.fire_enter_triggers(fighter)


def _place_heroes(skirmish: Skirmish, heroes: list[Fighter]) -> None:
    cells = _starts(skirmish, HERO_START, len(heroes))
    if skirmish.tuning.skirmish and not skirmish.encounter.fixed:
        # The sturdiest stand nearest to the horde.
        horde = skirmish.board.cells_with(HORDE_START)
        cells.sort(key=lambda cell: sum([cell_distance_squared(cell, each) for each in horde]))
        heroes = sorted(heroes, key=lambda hero: -hero.health * (100 + hero.sheet.defence))
    for hero, cell in zip(heroes, cells, strict=True):
        put_on_board(skirmish, hero, cell)


def _starts(skirmish: Skirmish, tile: str, count: int) -> list[int]:
    """Free cells of a starting tile, drawn at random, and then the floor outwards from them."""
    zone, free, cells = skirmish.board.cells_with(tile), free_floor(skirmish), list[int]()
    while missing := count - len(cells):
        choices = sorted((zone & free).difference(cells))
        fixed = skirmish.encounter.fixed
        cells += choices[:missing] if fixed else skirmish.dice.sample(choices, missing)
        wider = zone | skirmish.board.next_to(zone)
        zone = free if wider == zone else wider  # A hazard may have cut the floor in two.
    return cells

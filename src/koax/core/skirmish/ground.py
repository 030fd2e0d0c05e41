"""What hazards do to fighters, and what elements and time do to hazards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from koax.core.fields import HazardId
from koax.core.rules.cause import NEUTRAL, Cause
from koax.core.rules.fighter import Fighter
from koax.core.rules.health import lose_health
from koax.core.rules.modifiers import current_stat
from koax.core.rules.powers import Enemy
from koax.core.rules.triggers import run_queue
from koax.core.skirmish import goals
from koax.core.skirmish.board import cell_of, connected
from koax.core.skirmish.definitions import Hazard
from koax.core.skirmish.events import GroundChanged, GroundSurged, Sank

if TYPE_CHECKING:
    from koax.core.skirmish.skirmish import Skirmish


class HazardCell(NamedTuple):
    cell: int
    hazard: HazardId
    since: int = 1
    """The round in which it appeared."""


def floats(fighter: Fighter) -> bool:
    creature = fighter.sheet.creature
    return isinstance(creature, Enemy) and creature.floats


def can_sink(skirmish: Skirmish, fighter: Fighter) -> bool:
    return fighter.hero is None and not floats(fighter) and not skirmish.is_leader(fighter)


def is_harmed_by(fighter: Fighter, hazard: Hazard) -> bool:
    return bool(hazard.damage) and hazard.element != fighter.innate and not floats(fighter)


def scaled_to_health(fighter: Fighter, damage: int) -> int:
    """Damage that grows as an enemy's health has, so that the ground matters on every map."""
    if fighter.hero is not None:
        return damage
    return damage * fighter.sheet.max_health // fighter.sheet.creature.health


def ground_damage(skirmish: Skirmish, fighter: Fighter, damage: int) -> int:
    """What the damage of a hazard or a collision comes to on a fighter."""
    tuning = skirmish.tuning.skirmish
    if fighter.hero is None and tuning:
        damage = damage * tuning.ground_percent // 100
    return scaled_to_health(fighter, damage)


def hurt(
    skirmish: Skirmish,
    fighter: Fighter,
    damage: int,
    origin: str,
    by: Fighter | None,
    element: str = NEUTRAL,
) -> None:
    """The damage of the ground or of a collision, which only a shield lessens."""
    if not (damage and fighter.alive) or skirmish.tick < fighter.safe_until:
        return
    damage = ground_damage(skirmish, fighter, damage)
    if by and by.side is not fighter.side:
        damage = current_stat(skirmish, Cause(by, fighter, origin), "effect_damage", damage)
    absorbed = fighter.take_from_shield(damage)
    through = damage - absorbed
    lose_health(
        skirmish, fighter, through, source=by, origin=origin, element=element, absorbed=absorbed
    )


def hurt_by_hazard(
    skirmish: Skirmish, fighter: Fighter, hazard: Hazard, by: Fighter | None
) -> None:
    if fighter.alive and is_harmed_by(fighter, hazard):
        hurt(skirmish, fighter, hazard.damage, hazard.id, by, hazard.element)
        _count_kill(skirmish, fighter)


def arrive(skirmish: Skirmish, fighter: Fighter, by: Fighter | None) -> None:
    """A fighter has been put on its cell against its will, or the cell has changed under it."""
    hazard = skirmish.hazard_at(cell_of(fighter))
    if hazard and not hazard.erupts:
        _act_on(skirmish, fighter, hazard, by)


def end_round(skirmish: Skirmish) -> None:
    """Every hazard acts on whoever stands on it, and those whose time is up are gone."""
    if not skirmish.hazards:
        return
    for fighter in skirmish.standing_on(skirmish.hazards):
        if hazard := skirmish.hazard_at(cell_of(fighter)):
            _act_on(skirmish, fighter, hazard, None)
    run_queue(skirmish)
    kinds = skirmish.hazard_kinds
    gone = [
        cell
        for cell, hazard, since in skirmish.hazard_cells
        if (lasts := kinds[hazard].lasts) is not None and since + lasts <= skirmish.turn
    ]
    set_hazard(skirmish, gone, None)


def apply_element(skirmish: Skirmish, cells: Iterable[int], element: str, by: Fighter) -> None:
    """An attack has covered these cells. Each patch of hazard among them changes once."""
    if element == NEUTRAL:
        return
    before, done = skirmish.hazards, set[int]()
    for cell in sorted(before.keys() & cells):
        hazard = skirmish.hazard_kinds[before[cell]]
        if cell in done or not (change := hazard.change_by(element)):
            continue
        patch = connected(cell, {each for each, kind in before.items() if kind == hazard.id})
        done |= patch
        standing = [each for each in skirmish.standing_on(patch) if not floats(each)]
        if change.damage:
            skirmish.events.append(GroundSurged(tuple(sorted(patch)), element))
            for fighter in standing:
                if fighter.alive and fighter.innate != element:
                    hurt(skirmish, fighter, change.damage, hazard.id, by, element)
                    _count_kill(skirmish, fighter)
        if change.into != hazard.id:
            set_hazard(skirmish, patch, change.into)
            for fighter in standing:
                arrive(skirmish, fighter, by)
    run_queue(skirmish)


def set_hazard(skirmish: Skirmish, cells: Iterable[int], hazard: str | None) -> None:
    """Put a hazard on some cells, or with None make them plain floor."""
    changed = tuple(sorted(cells))
    if not changed:
        return
    kept = [each for each in skirmish.hazard_cells if each.cell not in changed]
    added = [HazardCell(cell, hazard, skirmish.turn) for cell in changed] if hazard else []
    skirmish.lay_hazards(tuple(sorted(kept + added)))
    skirmish.events.append(GroundChanged(changed, hazard))


def _act_on(skirmish: Skirmish, fighter: Fighter, hazard: Hazard, by: Fighter | None) -> None:
    if not fighter.alive or floats(fighter):
        return
    if hazard.footing == "deep" and can_sink(skirmish, fighter):
        skirmish.events.append(Sank(fighter.id, cell_of(fighter), hazard.id))
        lose_health(skirmish, fighter, fighter.health, source=by, origin=hazard.id)
        goals.count(skirmish, "sinkings")
        _count_kill(skirmish, fighter)
        return
    hurt_by_hazard(skirmish, fighter, hazard, by)
    if hazard.effects:
        skirmish.queue.append((hazard.effects, Cause(by or fighter, fighter, hazard.id)))


def _count_kill(skirmish: Skirmish, fighter: Fighter) -> None:
    if fighter.hero is None and not fighter.alive:
        goals.count(skirmish, "ground_kills")

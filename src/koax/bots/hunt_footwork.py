"""How bots move in a Hunt: into reach, off marks and pools, and through what cannot be outrun."""

from msgspec.structs import replace

from koax.core.hunt.arena import DIRECTIONS, Area, clamp_to_arena, run_step, scaled
from koax.core.hunt.enemy_attacks import Hazard, hazards_left_by
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanic_definitions import Deed
from koax.core.hunt.mechanics import worth_now
from koax.core.hunt.messages import Dash, Steer
from koax.core.hunt.movement import clear_of_bodies
from koax.core.hunt.teams import DASH_PACE, DASH_TICKS, Team
from koax.core.messages import Command
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import CELL

BEAT = 5
"""A bot thinks once in so many ticks, which divides every wait that a team has."""
BEATS_AHEAD = 5
POOL_MARGIN = 200
"""Only the end of each beat's run is looked at, and the run must not cut a pool's corner."""

Way = tuple[int, int]


def footwork(hunt: Hunt, team: Team, target: Fighter, reach: int) -> Command | None:
    """A turn or a dash, if one is called for. `reach` is how near the target to go."""
    hero = hunt.fighters[team.active]
    way, dashes = _way_to_go(hunt, hero, target, reach), False
    if hunt.tick >= team.dash_at:
        if wave := _wave_about_to_hit(hunt, hero, way):
            inwards = _towards(hero, wave.area.x, wave.area.y)
            ways = _nearest_ways(inwards)[:3]
            way, dashes = next((w for w in ways if _lands_well(hunt, hero, w)), inwards), True
        elif (
            _is_about_to_be_hit(hunt, hero, way)
            or worth_now(hunt, Deed("dash")) > 0
            or (not any(way) and _is_in_a_pool(hunt, hero))
        ):
            ways = [each for each in _nearest_ways(way) if any(each)]
            # A hero with nowhere to run is cornered, and the way out is through the beast.
            fallback = way if any(way) else _towards(hero, target.x, target.y)
            way, dashes = next((w for w in ways if _lands_well(hunt, hero, w)), fallback), True
    if way != (team.dx, team.dy) and hunt.tick >= team.steer_at:
        return Steer(*way, seat=team.seat)
    return Dash(seat=team.seat) if dashes else None


def _way_to_go(hunt: Hunt, hero: Fighter, target: Fighter, reach: int) -> Way:
    """Towards the target until it is in reach, unless that leads into danger."""
    near = hero.is_within(reach - CELL // 4, target)
    way = (0, 0) if near else _towards(hero, target.x, target.y)
    if not (hunt.threats or hunt.missiles or hunt.hazards):
        return way

    tick = hunt.tick
    dangers = [area for threat in hunt.threats for area in threat.areas]
    dangers += [missile.path(tick, tick + 3 * BEAT) for missile in hunt.missiles]
    pools = _pools(hunt)
    dangers += [replace(pool, radius=pool.radius + POOL_MARGIN) for pool in pools]
    walls = [pool for pool in pools if not pool.covers(hero.x, hero.y)]
    if _beats_to_safety(hunt, hero, way, dangers, walls, 1) == 1:
        return way
    wanted, way, fewest = way, (0, 0), BEATS_AHEAD
    for each in _nearest_ways(wanted):
        most = fewest - 1 if any(each) else 1
        if beats := _beats_to_safety(hunt, hero, each, dangers, walls, most):
            way, fewest = each, beats
        if fewest == 1:
            break
    return way


def _nearest_ways(way: Way) -> list[Way]:
    return sorted(DIRECTIONS, key=lambda each: -each[0] * way[0] - each[1] * way[1])


def _beats_to_safety(
    hunt: Hunt, hero: Fighter, way: Way, dangers: list[Area], walls: list[Area], most: int
) -> int:
    """How long a run takes to reach clear ground: 0 if longer than `most`, or through a wall."""
    (dx, dy), x, y = run_step(hero, *way), hero.x, hero.y
    for beats in range(1, most + 1):
        x, y = clear_of_bodies(hunt, *clamp_to_arena(x + dx * BEAT, y + dy * BEAT))
        for area in dangers:
            if area.covers(x, y):
                break
        else:
            return beats
        if any(area.covers(x, y) for area in walls):
            break
    return 0


def _lands_well(hunt: Hunt, hero: Fighter, way: Way) -> bool:
    """Whether a dash ends clear of pools, and of marks that will leave one."""
    dx, dy = scaled(*way, DASH_PACE * DASH_TICKS)
    x, y = clear_of_bodies(hunt, *clamp_to_arena(hero.x + dx, hero.y + dy))
    coming = [area for threat in hunt.threats if threat.pool for area in threat.areas]
    return not any(pool.covers(x, y) for pool in _pools(hunt) + coming)


def _pools(hunt: Hunt) -> list[Area]:
    return [hazard.area for hazard in hunt.hazards if not hazard.speed]


def _is_in_a_pool(hunt: Hunt, hero: Fighter) -> bool:
    return any(pool.covers(hero.x, hero.y) for pool in _pools(hunt))


def _place_after(hunt: Hunt, hero: Fighter, way: Way, ticks: int) -> tuple[int, int]:
    dx, dy = run_step(hero, *way)
    return clear_of_bodies(hunt, *clamp_to_arena(hero.x + dx * ticks, hero.y + dy * ticks))


def _is_about_to_be_hit(hunt: Hunt, hero: Fighter, way: Way) -> bool:
    """Whether a mark or a missile catches a hero who runs this way, before the next beat."""
    tick = hunt.tick
    due = [(area, t.lands_at - tick) for t in hunt.threats for area in t.areas]
    due += [(missile.path(tick, tick + BEAT), BEAT // 2) for missile in hunt.missiles]
    return any(
        wait <= BEAT and area.covers(*_place_after(hunt, hero, way, wait)) for area, wait in due
    )


def _wave_about_to_hit(hunt: Hunt, hero: Fighter, way: Way) -> Hazard | None:
    soon, waves = hunt.tick + BEAT, [each for each in hunt.hazards if each.speed]
    for threat in hunt.threats:
        if threat.wave_speed and threat.lands_at <= soon:
            waves += [each for each in hazards_left_by(threat) if each.speed]
    for wave in waves:
        passed = wave.area_at(hunt.tick).hole if wave.began_at <= hunt.tick else 0
        swept = Area.circle(wave.area.x, wave.area.y, wave.area_at(soon).radius, passed)
        if swept.covers(hero.x, hero.y) or swept.covers(*_place_after(hunt, hero, way, BEAT)):
            return wave
    return None


def _towards(hero: Fighter, x: int, y: int) -> Way:
    dx, dy = x - hero.x, y - hero.y
    return _sign(dx, abs(dy) // 2), _sign(dy, abs(dx) // 2)


def _sign(value: int, dead_zone: int) -> int:
    return 1 if value > dead_zone else -1 if value < -dead_zone else 0

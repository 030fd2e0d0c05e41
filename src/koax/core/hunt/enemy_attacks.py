"""Enemy attacks that have yet to hit in a Hunt: marked areas, missiles, pools and waves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct, field

from koax.core.fields import CardId
from koax.core.hunt.arena import DEPTH, WIDTH, Area
from koax.core.hunt.mechanic_definitions import Deed
from koax.core.hunt.mechanics import count_deed
from koax.core.hunt.messages import Dodged, ThreatLanded
from koax.core.hunt.teams import Team
from koax.core.rules.attacks import land
from koax.core.rules.fighter import Fighter
from koax.core.rules.triggers import run_queue
from koax.core.rules.units import TICKS_PER_SECOND

if TYPE_CHECKING:
    from koax.core.hunt.hunt import Hunt

WAVE_WIDTH = 600
"""More than a wave and a running hero close in on each other in a tick."""
HAZARD_GAP = TICKS_PER_SECOND


class PendingAttack(Struct, frozen=True, gc=False):
    """A card that an enemy has played, and that has yet to hit."""

    source: int
    slot: int
    card: CardId
    roll: int


class Threat(Struct, frozen=True, gc=False):
    """An attack whose areas are marked on the floor until it lands."""

    attack: PendingAttack = field(name="blow")
    areas: tuple[Area, ...]
    marked_at: int
    lands_at: int
    missile_speed: int = 0
    charges: bool = False
    wave_speed: int = 0
    pool: PendingAttack | None = None
    pool_lasts: int = 0


class Missile(Struct, frozen=True, gc=False):
    """A missile in flight. Its position is worked out from the clock, and is not stored."""

    attack: PendingAttack = field(name="blow")
    lane: Area
    loosed_at: int
    speed: int

    def flown(self, tick: int) -> int:
        return (tick - self.loosed_at) * self.speed

    def path(self, start: int, end: int) -> Area:
        """What it sweeps between two ticks."""
        lane = self.lane
        return Area(*lane.point_at(self.flown(start)), *lane.point_at(self.flown(end)), lane.radius)


class Hazard(Struct, frozen=True, gc=False):
    """A pool, or with a `speed` a wave, which is the spreading rim of its area."""

    attack: PendingAttack
    area: Area
    began_at: int
    ends_at: int
    speed: int = 0

    def area_at(self, tick: int) -> Area:
        if not self.speed:
            return self.area
        radius = self.area.radius + (tick - self.began_at) * self.speed
        return Area.circle(self.area.x, self.area.y, radius, max(0, radius - WAVE_WIDTH))


def land_threats(hunt: Hunt) -> None:
    """Land those that are due. `hunt.threats` is in order of landing."""
    while hunt.threats and hunt.threats[0].lands_at <= hunt.tick:
        threat, hunt.threats = hunt.threats[0], hunt.threats[1:]
        attack, areas, speed = threat.attack, threat.areas, threat.missile_speed
        hunt.events.append(ThreatLanded(attack.source, attack.card, areas, speed > 0))
        hunt.hazards += hazards_left_by(threat)
        if speed:
            hunt.missiles += tuple(Missile(attack, lane, hunt.tick, speed) for lane in areas)
            continue
        if threat.charges:
            beast = hunt.fighters[attack.source]
            beast.x, beast.y = areas[0].end_x, areas[0].end_y
        caught = _catch(hunt, areas)
        if threat.pool or threat.wave_speed:
            _spare_from_hazards(hunt, caught)
        _hit(hunt, attack, caught)


def fly_missiles(hunt: Hunt) -> None:
    flying, struck = [], []
    for missile in hunt.missiles:
        met = _catch(hunt, (missile.path(hunt.tick - 1, hunt.tick),))[:1]
        if not met and missile.flown(hunt.tick) < missile.lane.length:
            flying.append(missile)
        # At point blank a whole fan meets one hero, and that is one hit.
        elif met and (missile.attack, met[0].seat) not in struck:
            struck.append((missile.attack, met[0].seat))
            _hit(hunt, missile.attack, met)
    hunt.missiles = tuple(flying)


def run_hazards(hunt: Hunt) -> None:
    hunt.hazards = tuple([each for each in hunt.hazards if hunt.tick < each.ends_at])
    for hazard in hunt.hazards:
        caught = _catch(hunt, (hazard.area_at(hunt.tick),), counts_dodges=hazard.speed > 0)
        if exposed := [team for team in caught if hunt.tick >= team.hazard_at]:
            _spare_from_hazards(hunt, exposed)
            _hit(hunt, hazard.attack, exposed)


def cancel_attacks(hunt: Hunt, enemy: Fighter) -> None:
    """Take back what a dead or stunned enemy has marked. What it has let loose goes on."""
    hunt.threats = tuple(each for each in hunt.threats if each.attack.source != enemy.id)


def hazards_left_by(threat: Threat) -> tuple[Hazard, ...]:
    left, tick = [], threat.lands_at
    for area in threat.areas:
        if threat.pool:
            left.append(Hazard(threat.pool, area, tick, tick + threat.pool_lasts))
        if speed := threat.wave_speed:
            furthest = Area(0, 0, max(area.x, WIDTH - area.x), max(area.y, DEPTH - area.y), 0)
            lasts = (furthest.length + WAVE_WIDTH - area.radius) // speed + 1
            left.append(Hazard(threat.attack, area, tick, tick + lasts, speed))
    return tuple(left)


def _spare_from_hazards(hunt: Hunt, teams: list[Team]) -> None:
    for team in teams:
        team.hazard_at = hunt.tick + HAZARD_GAP


def _catch(hunt: Hunt, areas: tuple[Area, ...], *, counts_dodges: bool = True) -> list[Team]:
    """The teams whose hero is in one of the areas. One who is dashing dodges instead."""
    caught = []
    for team in hunt.teams:
        hero = hunt.fighters[team.active]
        if hero.alive and any(area.covers(hero.x, hero.y) for area in areas):
            if not team.is_untouchable(hunt.tick):
                caught.append(team)
            elif counts_dodges and not team.has_dodged:
                team.has_dodged = True
                hunt.events.append(Dodged(hero.id))
                count_deed(hunt, hero, Deed("dodge"))
                run_queue(hunt)
    return caught


def _hit(hunt: Hunt, attack: PendingAttack, teams: list[Team]) -> None:
    if heroes := [hunt.fighters[team.active] for team in teams]:
        card = hunt.content.card_forms[attack.card]
        land(
            hunt, hunt.fighters[attack.source], card, card.id, heroes, attack.roll, slot=attack.slot
        )

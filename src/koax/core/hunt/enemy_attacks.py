"""Enemy attacks that have yet to hit in a Hunt: marked areas, and missiles in flight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct, field

from koax.core.fields import CardId
from koax.core.hunt.arena import Area
from koax.core.hunt.messages import ThreatLanded
from koax.core.rules.attacks import land
from koax.core.rules.fighter import Fighter

if TYPE_CHECKING:
    from koax.core.hunt.hunt import Hunt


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


def land_threats(hunt: Hunt) -> None:
    """Land those that are due. `hunt.threats` is in order of landing."""
    while hunt.threats and hunt.threats[0].lands_at <= hunt.tick:
        threat, hunt.threats = hunt.threats[0], hunt.threats[1:]
        attack, areas, speed = threat.attack, threat.areas, threat.missile_speed
        hunt.events.append(ThreatLanded(attack.source, attack.card, areas, speed > 0))
        if speed:
            hunt.missiles += tuple(Missile(attack, lane, hunt.tick, speed) for lane in areas)
            continue
        if threat.charges:
            beast = hunt.fighters[attack.source]
            beast.x, beast.y = areas[0].end_x, areas[0].end_y
        _hit(hunt, attack, _heroes_in(hunt, areas))


def fly_missiles(hunt: Hunt) -> None:
    flying, struck = [], []
    for missile in hunt.missiles:
        met = _heroes_in(hunt, (missile.path(hunt.tick - 1, hunt.tick),))[:1]
        if not met and missile.flown(hunt.tick) < missile.lane.length:
            flying.append(missile)
        # At point blank a whole fan meets one hero, and that is one hit.
        elif met and (missile.attack, met[0].id) not in struck:
            struck.append((missile.attack, met[0].id))
            _hit(hunt, missile.attack, met)
    hunt.missiles = tuple(flying)


def cancel_attacks(hunt: Hunt, enemy: Fighter) -> None:
    """Take back what a dead or stunned enemy has marked. Missiles in flight fly on."""
    hunt.threats = tuple(each for each in hunt.threats if each.attack.source != enemy.id)


def _heroes_in(hunt: Hunt, areas: tuple[Area, ...]) -> list[Fighter]:
    return [
        hero for hero in hunt.active_heroes if any(area.covers(hero.x, hero.y) for area in areas)
    ]


def _hit(hunt: Hunt, attack: PendingAttack, heroes: list[Fighter]) -> None:
    if heroes:
        card = hunt.content.card_forms[attack.card]
        land(
            hunt, hunt.fighters[attack.source], card, card.id, heroes, attack.roll, slot=attack.slot
        )

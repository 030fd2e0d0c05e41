"""Draws enemy attacks: marked areas that fill until they land, missiles, pools and waves."""

import math
from functools import lru_cache

from koax.client.screens.hunt.arena import ACROSS, DOWN, FLOOR, on_stage
from koax.client.ui.toolkit import Canvas, Point, Vector, around, theme
from koax.client.views.elements import drawn_as
from koax.core.hunt.arena import Area
from koax.core.hunt.enemy_attacks import Hazard, Missile, Threat
from koax.core.hunt.hunt import Hunt
from koax.core.rules.cards import Card
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.effects import Stun
from koax.core.rules.fighter import Fighter

RIM = 55
"""The width of a mark's edge, in thousandths of a cell."""
CORNERS = 16
"""On each half of an outline."""
MISSILE, MISSILE_HEIGHT = 96, 34
POOL, POOL_BANK = "#8d3bb5", "#eabdf5"
"""No floor, mark or element has this violet."""


def is_marked(hunt: Hunt, hero: Fighter) -> bool:
    """On a mark or a pool, or in the way of a missile, whose mark went when it was let loose."""
    areas = [area for threat in hunt.threats for area in threat.areas]
    areas += [hazard.area for hazard in hunt.hazards if not hazard.speed]
    for missile in hunt.missiles:
        lane, now = missile.lane, missile.flown(hunt.tick)
        areas.append(Area(*lane.point_at(now), lane.end_x, lane.end_y, lane.radius))
    return any(area.covers(hero.x, hero.y) for area in areas)


def draw_threats(canvas: Canvas, hunt: Hunt, now: float) -> None:
    with canvas.clipped(FLOOR):
        for threat in reversed(hunt.threats):
            _draw_threat(canvas, hunt, threat, now)
        # Over the marks, since a pool is still there when they have landed.
        _draw_pools(canvas, [each for each in hunt.hazards if not each.speed])
        for wave in hunt.hazards:
            if wave.speed:
                _draw_wave(canvas, hunt, wave, now)


def draw_area(canvas: Canvas, area: Area, colour: theme.Color) -> None:
    with canvas.clipped(FLOOR):
        canvas.polygon(_outline(area), colour, smooth=False)


def draw_missile(canvas: Canvas, hunt: Hunt, missile: Missile, now: float) -> None:
    lane, element = missile.lane, hunt.content.card_forms[missile.attack.card].element
    x, y = on_stage(*lane.point_at(max(0, round((now - missile.loosed_at) * missile.speed))))
    if FLOOR.collidepoint(x, y):
        heading = Vector(*on_stage(lane.end_x, lane.end_y)) - on_stage(lane.x, lane.y)
        width = 2 * lane.radius * ACROSS
        canvas.ellipse(around((x, y), width, width / 2), theme.BLACK, alpha=0.45)
        place = around((x, y - MISSILE_HEIGHT), MISSILE)
        canvas.art("effects", drawn_as(element), place, angle=heading.angle())


def spots_along(area: Area, gap: int) -> list[Point]:
    """Places on the floor, from one end of an area to the other, at most `gap` apart."""
    gaps = math.ceil(area.length / gap)
    spots = [on_stage(*area.point_at(area.length * at // (gaps or 1))) for at in range(gaps + 1)]
    return [spot for spot in spots if FLOOR.collidepoint(spot)]


def _draw_pools(canvas: Canvas, pools: list[Hazard]) -> None:
    """Layer by layer, like marks, but bright and with skulls: these hurt already."""
    for colour, inset in ((theme.BLACK, 0), (POOL_BANK, RIM), (POOL, 3 * RIM)):
        for pool in pools:
            canvas.polygon(_whole_outline(pool.area, inset), colour, smooth=False)
    for pool in pools:
        for spot in _sign_spots(pool.area):
            canvas.icon("skull", spot, 32)


def _draw_wave(canvas: Canvas, hunt: Hunt, wave: Hazard, now: float) -> None:
    ink = _look_of(hunt, hunt.content.card_forms[wave.attack.card])[1]
    area, behind = wave.area_at(hunt.tick), round((hunt.tick - now) * wave.speed)
    radius, hole = area.radius - behind, max(0, area.hole - behind)
    for colour, outer, inner in ((ink, radius, hole), (theme.CREAM, radius, radius - 3 * RIM)):
        canvas.polygon(_outline(Area.circle(area.x, area.y, outer, inner)), colour, smooth=False)


def _draw_threat(canvas: Canvas, hunt: Hunt, threat: Threat, now: float) -> None:
    """Layer by layer, so that areas which overlap read as one shape."""
    card = hunt.content.card_forms[threat.attack.card]
    sign, ink = _look_of(hunt, card)
    sign = "dash" if threat.wave_speed else sign
    progress = min(1, max(0, (now + 1 - threat.marked_at) / (threat.lands_at - threat.marked_at)))
    for colour, inset in ((theme.CREAM, 0), (_shade(ink, 0.74), RIM)):
        for area in threat.areas:
            canvas.polygon(_whole_outline(area, inset), colour, smooth=not inset)
    for area in threat.areas:
        if area.length:
            reached = area.point_at(round(area.length * progress))
            filled = Area(area.x, area.y, *reached, area.radius - 2 * RIM)
        else:
            hole = area.hole and area.hole + RIM
            grown = hole + round((area.radius - RIM - hole) * progress)
            filled = Area.circle(area.x, area.y, grown, hole)
        canvas.polygon(_outline(filled), _shade(ink, 0.22), smooth=False)
    for area in threat.areas:
        for spot in _sign_spots(area):
            canvas.icon(sign, spot, 30)


def _look_of(hunt: Hunt, card: Card) -> tuple[str, theme.Color]:
    if any(isinstance(effect, Stun) for effect in card.effects):
        return "stun", theme.GOLD
    if card.element == NEUTRAL:
        return "attack", "#e0392b"
    return card.element, hunt.content.elements[card.element].colour


@lru_cache(64)
def _shade(colour: theme.Color, share: float) -> theme.Color:
    return theme.mix(colour, theme.BLACK, share)


@lru_cache(256)
def _sign_spots(area: Area) -> list[Point]:
    if area.length:
        return spots_along(area, 2200)
    if area.radius < 2000 and not area.hole:
        return [on_stage(area.x, area.y)]
    far = (area.radius + area.hole) // 2 if area.hole else area.radius - 500
    spokes = (Vector(far, 0).rotate(45 * turn) for turn in range(8))
    return [on_stage(area.x + spoke.x, area.y + spoke.y) for spoke in spokes]


@lru_cache(256)
def _whole_outline(area: Area, inset: int) -> list[Point]:
    hole = area.hole and area.hole + inset
    return _outline(Area(area.x, area.y, area.end_x, area.end_y, area.radius - inset, hole))


def _outline(area: Area) -> list[Point]:
    """A ring is one polygon: round the outside, and back round the inside."""
    outside = _rim(area, area.radius)
    return [*outside, *reversed(_rim(area, area.hole))] if area.hole else outside


def _rim(area: Area, radius: int) -> list[Point]:
    ahead = math.atan2(area.end_y - area.y, area.end_x - area.x) if area.length else math.pi / 2
    ends = (
        (on_stage(area.end_x, area.end_y), ahead - math.pi / 2),
        (on_stage(area.x, area.y), ahead + math.pi / 2),
    )
    wide, deep = radius * ACROSS, radius * DOWN
    return [
        (x + wide * math.cos(angle), y + deep * math.sin(angle))
        for (x, y), start in ends
        for angle in (start + math.pi * step / CORNERS for step in range(CORNERS + 1))
    ]

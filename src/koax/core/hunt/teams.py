"""A Hunt's teams. A team is one seat's heroes, one of them on the field."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from koax.core.hunt.messages import Swapped
from koax.core.rules.cards import Attack
from koax.core.rules.cause import Cause
from koax.core.rules.fighter import Fighter
from koax.core.rules.triggers import fire, run_queue
from koax.core.rules.tuning import FISTS
from koax.core.rules.units import NEVER

if TYPE_CHECKING:
    from koax.core.hunt.hunt import Hunt

CARD_GAP = 10
STRIKE_GAP = 40
SWAP_WAIT = 30
DASH_WAIT = 30
DASH_TICKS, DASH_PACE = 5, 560
DASH_SAFE_TICKS = 8
"""A little longer than the leap, since a person presses the key early rather than late."""


class Team(Struct, gc=False):
    """Each `_at` is the first tick at which the team may do that again."""

    seat: int
    members: tuple[int, ...]
    active: int
    """The fighter on the field, or the last to have fallen there."""
    dx: int = 0
    dy: int = 0
    target: int | None = None
    card_at: int = 0
    strike_at: int = 0
    swap_at: int = 0
    steer_at: int = 0
    aim_at: int = 0
    dash_at: int = 0
    dash_x: int = 0
    dash_y: int = 0
    """The direction of the latest dash, of any length."""
    has_dodged: bool = False
    """In the latest dash."""
    hazard_at: int = 0
    """Pools and waves do not hit the team before this tick."""

    def is_dashing(self, tick: int) -> bool:
        return tick < self.dash_at - DASH_WAIT + DASH_TICKS

    def is_untouchable(self, tick: int) -> bool:
        return tick <= self.dash_at - DASH_WAIT + DASH_SAFE_TICKS


def reserve_of(hunt: Hunt, team: Team) -> list[Fighter]:
    """The living heroes off the field, in the order in which swaps will bring them on."""
    place = team.members.index(team.active)
    waiting = team.members[place + 1 :] + team.members[:place]
    return [hunt.fighters[each] for each in waiting if hunt.fighters[each].alive]


def target_of(hunt: Hunt, team: Team) -> Fighter:
    """The enemy that the team has picked, or else the nearest."""
    if team.target is not None:
        return hunt.fighters[team.target]
    hero = hunt.fighters[team.active]
    return min(hunt.enemies_of(hero), key=hero.distance_squared, default=hunt.beast)


def reach_of(hunt: Hunt, hero: Fighter, attack: Attack, target: Fighter) -> int:
    """How near the middle of `target` the hero must stand."""
    return attack.distance(hero.sheet.reach) + hunt.girth_of(target)


def reaches(hunt: Hunt, hero: Fighter, attack: Attack, target: Fighter) -> bool:
    return hero.is_within(reach_of(hunt, hero, attack, target), target)


def weapon_for(hunt: Hunt, hero: Fighter, target: Fighter) -> tuple[str, Attack]:
    """The first weapon in hand that reaches and can harm the target, or else the next best."""
    assert hero.hero is not None
    pieces = [hunt.content.equipment[each] for each in hunt.party.heroes[hero.hero].in_hand]
    weapons = [(piece.id, piece.weapon) for piece in pieces if piece.weapon]
    return max(
        weapons,
        key=lambda held: (reaches(hunt, hero, held[1], target), held[1].element != target.innate),
        default=(FISTS, hunt.tuning.empty_hands),
    )


def bench(hero: Fighter) -> None:
    hero.on_field, hero.safe_until = False, NEVER


def swap_in(hunt: Hunt, team: Team, entering: Fighter, *, forced: bool) -> None:
    leaving = hunt.fighters[team.active]
    bench(leaving)
    entering.x, entering.y, entering.on_field, entering.safe_until = leaving.x, leaving.y, True, 0
    if forced and (safe_ticks := hunt.tuning.safe_ticks_after_death):
        entering.safe_until = hunt.tick + safe_ticks
    team.active = entering.id
    hunt.events.append(Swapped(team.seat, leaving.id, entering.id, forced))
    fire(hunt, "swap", Cause(entering, None, ""))
    run_queue(hunt)

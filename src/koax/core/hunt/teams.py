"""A Hunt's teams and their commands. A team is one seat's heroes, one of them on the field."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from koax.core.hunt.arena import DIRECTIONS
from koax.core.hunt.messages import Aim, HuntReason, Steer, Strike, Swap, Swapped, WeaponStruck
from koax.core.messages import Command, Reason, Rejected
from koax.core.rules.attacks import land, play_card, ready_card
from koax.core.rules.cards import Attack
from koax.core.rules.cause import Cause
from koax.core.rules.commands import PlayCard
from koax.core.rules.fighter import Fighter
from koax.core.rules.triggers import fire, run_queue
from koax.core.rules.tuning import FISTS
from koax.core.rules.units import NEVER

if TYPE_CHECKING:
    from koax.core.hunt.hunt import Hunt

CARD_GAP = 10
STRIKE_GAP = 40
SWAP_WAIT = 30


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


def options_of(hunt: Hunt, team: Team) -> list[Command]:
    hero, tick, seat = hunt.fighters[team.active], hunt.tick, team.seat
    commands: list[Command] = []
    if not hero.stunned_until:
        target, cards = target_of(hunt, team), hunt.content.card_forms
        if tick >= team.card_at:
            commands += [
                PlayCard(slot, seat=seat)
                for slot, card in enumerate(hero.cards)
                if tick >= hero.ready_at[slot] and reaches(hunt, hero, cards[card], target)
            ]
        if tick >= team.strike_at and reaches(
            hunt, hero, weapon_for(hunt, hero, target)[1], target
        ):
            commands.append(Strike(seat=seat))
        if tick >= team.swap_at and reserve_of(hunt, team):
            commands.append(Swap(seat=seat))
    if tick >= team.steer_at:
        commands += [Steer(*way, seat=seat) for way in DIRECTIONS if way != (team.dx, team.dy)]
    if tick >= team.aim_at:
        targets = (None, *(beast_state.fighter for beast_state in hunt.beast_states))
        commands += [Aim(each, seat=seat) for each in targets if each != team.target]
    return commands


def handle_team_command(hunt: Hunt, team: Team, command: Command) -> None:
    hero = hunt.fighters[team.active]
    match command:
        case Steer():
            _steer(hunt, team, command)
        case Aim():
            _aim(hunt, team, command.target)
        case PlayCard():
            _play(hunt, team, hero, command.slot)
        case Strike():
            _strike(hunt, team, hero)
        case Swap():
            _swap(hunt, team, hero)
        case _:
            raise Rejected(Reason.WRONG_PHASE)


def bench(hero: Fighter) -> None:
    hero.on_field, hero.safe_until = False, NEVER


def swap_in(hunt: Hunt, team: Team, entering: Fighter, *, forced: bool) -> None:
    leaving = hunt.fighters[team.active]
    bench(leaving)
    entering.x, entering.y, entering.on_field, entering.safe_until = leaving.x, leaving.y, True, 0
    team.active = entering.id
    hunt.events.append(Swapped(team.seat, leaving.id, entering.id, forced))
    fire(hunt, "swap", Cause(entering, None, ""))
    run_queue(hunt)


def _steer(hunt: Hunt, team: Team, command: Steer) -> None:
    if (command.dx, command.dy) not in DIRECTIONS:
        raise Rejected(HuntReason.NO_SUCH_DIRECTION)
    if hunt.tick < team.steer_at:
        raise Rejected(HuntReason.TOO_SOON)
    team.dx, team.dy, team.steer_at = command.dx, command.dy, hunt.tick + 1


def _aim(hunt: Hunt, team: Team, target: int | None) -> None:
    if target is not None and all(
        beast_state.fighter != target for beast_state in hunt.beast_states
    ):
        raise Rejected(Reason.NO_SUCH_TARGET)
    if hunt.tick < team.aim_at:
        raise Rejected(HuntReason.TOO_SOON)
    team.target, team.aim_at = target, hunt.tick + 1


def _play(hunt: Hunt, team: Team, hero: Fighter, slot: int) -> None:
    card = ready_card(hunt, hero, slot)
    if hunt.tick < team.card_at:
        raise Rejected(HuntReason.TOO_SOON)
    victims = _victims(hunt, hero, card, target_of(hunt, team))
    team.card_at = hunt.tick + CARD_GAP
    land(hunt, hero, card, card.id, victims, play_card(hunt, hero, slot, card), slot=slot)


def _strike(hunt: Hunt, team: Team, hero: Fighter) -> None:
    if hero.stunned_until:
        raise Rejected(Reason.STUNNED)
    if hunt.tick < team.strike_at:
        raise Rejected(HuntReason.TOO_SOON)
    target = target_of(hunt, team)
    origin, weapon = weapon_for(hunt, hero, target)
    victims = _victims(hunt, hero, weapon, target)
    team.strike_at = hunt.tick + STRIKE_GAP
    hunt.events.append(WeaponStruck(hero.id, origin, target.id))
    land(hunt, hero, weapon, origin, victims, weapon.roll(hunt.dice))


def _victims(hunt: Hunt, hero: Fighter, attack: Attack, target: Fighter) -> list[Fighter]:
    """The target and whoever else the attack's area takes in, or a refusal if it is too far."""
    if not reaches(hunt, hero, attack, target):
        raise Rejected(Reason.OUT_OF_REACH)
    others = hunt.allies_of(target) if attack.area else []
    near = [each for each in others if each is not target and each.is_within(attack.radius, target)]
    return [target, *near]


def _swap(hunt: Hunt, team: Team, hero: Fighter) -> None:
    reserve = reserve_of(hunt, team)
    if not reserve:
        raise Rejected(HuntReason.NO_RESERVE)
    if hero.stunned_until:
        raise Rejected(Reason.STUNNED)
    if hunt.tick < team.swap_at:
        raise Rejected(HuntReason.SWAP_NOT_READY)
    team.swap_at = hunt.tick + SWAP_WAIT
    swap_in(hunt, team, reserve[0], forced=False)

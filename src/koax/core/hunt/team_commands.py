"""The commands that a Hunt's team may give: which are legal now, and what each does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.hunt.arena import DIRECTIONS
from koax.core.hunt.deeds import card_deed, count_attack, plain_hit
from koax.core.hunt.mechanic_definitions import Deed
from koax.core.hunt.mechanics import count_deed
from koax.core.hunt.messages import (
    Aim,
    Dash,
    Dashed,
    HuntReason,
    Steer,
    Strike,
    Swap,
    SwapTo,
    WeaponStruck,
)
from koax.core.hunt.teams import (
    CARD_GAP,
    DASH_WAIT,
    STRIKE_GAP,
    SWAP_WAIT,
    Team,
    reaches,
    reserve_of,
    swap_in,
    target_of,
    weapon_for,
)
from koax.core.messages import Command, Reason, Rejected
from koax.core.rules.attacks import land, play_card, ready_card
from koax.core.rules.cards import Attack
from koax.core.rules.commands import PlayCard
from koax.core.rules.fighter import Fighter
from koax.core.rules.triggers import run_queue

if TYPE_CHECKING:
    from koax.core.hunt.hunt import Hunt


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
        if tick >= team.swap_at and (reserve := reserve_of(hunt, team)):
            commands += [Swap(seat=seat), *(SwapTo(each.id, seat=seat) for each in reserve)]
        if tick >= team.dash_at:
            commands.append(Dash(seat=seat))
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
            _swap(hunt, team, hero, None)
        case SwapTo():
            _swap(hunt, team, hero, command.fighter)
        case Dash():
            _dash(hunt, team, hero)
        case _:
            raise Rejected(Reason.WRONG_PHASE)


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
    deed = card_deed(hunt, team, hero, card.element, hunt.beast)
    land(hunt, hero, card, card.id, victims, play_card(hunt, hero, slot, card), slot=slot)
    count_attack(hunt, hero, card.id, deed)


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
    deed = card_deed(hunt, team, hero, weapon.element, hunt.beast)
    land(hunt, hero, weapon, origin, victims, weapon.roll(hunt.dice))
    # Only a card can fizzle.
    count_attack(
        hunt, hero, origin, deed if deed.reaction else plain_hit(hunt, team, weapon.element)
    )


def _victims(hunt: Hunt, hero: Fighter, attack: Attack, target: Fighter) -> list[Fighter]:
    """The target and whoever else the attack's area takes in, or a refusal if it is too far."""
    if not reaches(hunt, hero, attack, target):
        raise Rejected(Reason.OUT_OF_REACH)
    others = hunt.allies_of(target) if attack.area else []
    near = [each for each in others if each is not target and each.is_within(attack.radius, target)]
    return [target, *near]


def _swap(hunt: Hunt, team: Team, hero: Fighter, wanted: int | None) -> None:
    reserve = [each for each in reserve_of(hunt, team) if wanted in (None, each.id)]
    if not reserve:
        raise Rejected(HuntReason.NO_RESERVE)
    if hero.stunned_until:
        raise Rejected(Reason.STUNNED)
    if hunt.tick < team.swap_at:
        raise Rejected(HuntReason.SWAP_NOT_READY)
    team.swap_at = hunt.tick + SWAP_WAIT
    swap_in(hunt, team, reserve[0], forced=False)
    _count(hunt, reserve[0], Deed("swap"))


def _dash(hunt: Hunt, team: Team, hero: Fighter) -> None:
    if hero.stunned_until:
        raise Rejected(Reason.STUNNED)
    if hunt.tick < team.dash_at:
        raise Rejected(HuntReason.DASH_NOT_READY)
    target = target_of(hunt, team)
    away = hero.x - target.x, hero.y - target.y
    team.dash_x, team.dash_y = (team.dx, team.dy) if team.dx or team.dy else away
    team.dash_at, team.has_dodged = hunt.tick + DASH_WAIT, False
    hunt.events.append(Dashed(hero.id))
    _count(hunt, hero, Deed("dash"))


def _count(hunt: Hunt, hero: Fighter, deed: Deed) -> None:
    count_deed(hunt, hero, deed)
    run_queue(hunt)

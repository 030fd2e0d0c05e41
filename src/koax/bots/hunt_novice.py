"""How the novice plays a Hunt: it does what the card bar lights up, and saves nothing for later."""

from koax.bots.hunt import wanted_target
from koax.bots.hunt_footwork import footwork
from koax.core.dice import Dice
from koax.core.hunt.advice import Advice, advise, swap_is_needed_soon
from koax.core.hunt.deeds import plain_hit
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanic_definitions import Deed
from koax.core.hunt.mechanics import worth_now
from koax.core.hunt.messages import Aim, Strike, Swap
from koax.core.hunt.teams import Team, reach_of, reaches, reserve_of, target_of, weapon_for
from koax.core.messages import Command
from koax.core.rules.commands import PlayCard
from koax.core.rules.fighter import Fighter


def command_for(hunt: Hunt, team: Team, dice: Dice, slip_percent: int) -> Command | None:
    """A slip is any card in reach, whatever its tag says."""
    hero, tick, seat = hunt.fighters[team.active], hunt.tick, team.seat
    if not hero.alive or hero.stunned_until:
        return None
    # It picks a target only while the beast's mechanic is up, and else hits the nearest.
    wanted = wanted_target(hunt, hero).id if hunt.mechanic else None
    if team.target != wanted and tick >= team.aim_at:
        return Aim(wanted, seat=seat)
    target = target_of(hunt, team)
    ready, weapon = advise(hunt, team, hero, target), weapon_for(hunt, hero, target)[1]
    hand = sorted(
        (each for each in ready if not each.sets_back), key=_how_highlighted, reverse=True
    )
    if tick >= team.swap_at and _should_swap(hunt, team, hand, target):
        return Swap(seat=seat)
    if tick >= team.card_at:
        near = [each for each in hand if reaches(hunt, hero, each.card, target)]
        if near and dice.chance(slip_percent):
            near = [dice.pick([each for each in ready if reaches(hunt, hero, each.card, target)])]
        if near:
            return PlayCard(near[0].slot, seat=seat)
    helps = weapon.element != target.innate and worth_now(hunt, plain_hit(hunt, team)) >= 0
    if tick >= team.strike_at and helps and reaches(hunt, hero, weapon, target):
        return Strike(seat=seat)
    return footwork(
        hunt, team, target, reach_of(hunt, hero, hand[0].card if hand else weapon, target)
    )


def _how_highlighted(advice: Advice) -> tuple[bool, int, bool]:
    return advice.deed.reaction is not None, advice.worth, advice.sets_up is not None


def _should_swap(hunt: Hunt, team: Team, hand: list[Advice], target: Fighter) -> bool:
    """When the screen says so: the next hero has a reaction, or this one has no card to play."""
    reserve = reserve_of(hunt, team)
    if reserve and worth_now(hunt, Deed("swap")) > 0:
        return True
    if not reserve or swap_is_needed_soon(hunt) or (hand and hand[0].deed.reaction):
        return False
    if not hand:
        return any(advise(hunt, team, hero, target) for hero in reserve)
    return any(each.deed.reaction for each in advise(hunt, team, reserve[0], target))

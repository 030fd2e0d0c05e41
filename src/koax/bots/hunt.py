"""How the greedy bot plays a Hunt: it answers mechanics, swaps to react, and saves key cards."""

from collections.abc import Callable
from typing import NamedTuple

from koax.bots.card_trials import try_card
from koax.bots.fight_rules import needs_a_swap
from koax.bots.hit_damage import hit_damage, median_roll
from koax.bots.hunt_footwork import BEAT, footwork
from koax.core.dice import Dice
from koax.core.game import Game
from koax.core.hunt.advice import Advice, advise, swap_is_needed_soon
from koax.core.hunt.deeds import plain_hit
from koax.core.hunt.definitions import GREAT_BEAST
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanic_definitions import Deed
from koax.core.hunt.mechanics import next_mechanic, worth_now
from koax.core.hunt.messages import Aim, Strike, Swap, Tick
from koax.core.hunt.teams import Team, reach_of, reaches, reserve_of, weapon_for
from koax.core.messages import Command
from koax.core.rules.cards import Card
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.commands import PlayCard
from koax.core.rules.effects import Inflict
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import TURN

__all__ = [
    "BEAT",
    "FULL",
    "TICK",
    "Style",
    "choose",
    "command_for",
    "next_command",
    "wanted_target",
]

TICK = Tick()
METER_POINT = 3
"""What a point of a mechanic's meter is worth, in halves of a point of damage."""
CARDS_PER_STATUS = 10
"""About so many cards land while a status that lowers defence lasts."""


class Style(NamedTuple):
    """What a hunter may do. Leaving something out measures what it is worth."""

    swaps: bool = True
    moves: bool = True


FULL = Style()


def choose(game: Game, dice: Dice, style: Style = FULL) -> Command:
    """Play every team, and let time pass once none of them has anything to do."""
    hunt = game.state.battle
    assert isinstance(hunt, Hunt)
    return next_command(hunt, lambda team: command_for(hunt, team, style))


def next_command(hunt: Hunt, for_team: Callable[[Team], Command | None]) -> Command:
    """On a beat, that of the first team which has one. Otherwise a tick."""
    if hunt.tick % BEAT == 0:
        for team in hunt.teams:
            if command := for_team(team):
                return command
    return TICK


def command_for(hunt: Hunt, team: Team, style: Style = FULL) -> Command | None:
    """What one team should do now, if anything."""
    hero, tick, seat = hunt.fighters[team.active], hunt.tick, team.seat
    if not hero.alive or hero.stunned_until:
        return None
    target = wanted_target(hunt, hero)
    if team.target != target.id:
        return Aim(target.id, seat=seat) if tick >= team.aim_at else None

    hand = _hand(hunt, team, hero, target, style)
    if style.swaps and tick >= team.swap_at and _should_swap(hunt, team, hand, target, style):
        return Swap(seat=seat)
    if tick >= team.card_at and (play := _best_in_reach(hunt, hero, hand, target)):
        return PlayCard(play.slot, seat=seat)
    weapon = weapon_for(hunt, hero, target)[1] if tick >= team.strike_at or not hand else None
    if weapon and tick >= team.strike_at:
        helps = weapon.element != target.innate and (
            target.id != GREAT_BEAST or worth_now(hunt, plain_hit(hunt, team)) >= 0
        )
        if helps and reaches(hunt, hero, weapon, target):
            return Strike(seat=seat)
    if style.moves and (attack := hand[0].card if hand else weapon):
        return footwork(hunt, team, target, reach_of(hunt, hero, attack, target))
    return None


def wanted_target(hunt: Hunt, hero: Fighter) -> Fighter:
    """Small enemies are left to blasts and areas, unless the mechanic asks for their deaths."""
    if len(hunt.beast_states) > 1 and worth_now(hunt, Deed("kill")) > 0:
        small = (hunt.fighters[state.fighter] for state in hunt.beast_states[1:])
        return min(small, key=lambda each: (each.health, each.distance_squared(hero)))
    return hunt.beast


class Play(NamedTuple):
    worth: int
    slot: int
    card: Card


def _hand(hunt: Hunt, team: Team, hero: Fighter, target: Fighter, style: Style) -> list[Play]:
    """The hero's ready cards that are worth playing now, the best first."""
    plays = [
        Play(_worth(hunt, advice, target), advice.slot, advice.card)
        for advice in advise(hunt, team, hero, target, swaps=style.swaps)
        if not (_spoils_meter(advice, style) or _is_saved(hunt, advice.card))
    ]
    plays.sort(reverse=True)
    return plays


def _spoils_meter(advice: Advice, style: Style) -> bool:
    """A hunter who never swaps cannot wait for another hero's card."""
    return advice.sets_back and (style.swaps or advice.deed.kind != "fizzle")


def _best_in_reach(hunt: Hunt, hero: Fighter, hand: list[Play], target: Fighter) -> Play | None:
    near = [play for play in hand if reaches(hunt, hero, play.card, target)]
    if len(near) > 1:
        return max(near, key=lambda play: play.worth + 2 * _beyond_face(hunt, hero, play, target))
    return near[0] if near else None


def _beyond_face(hunt: Hunt, hero: Fighter, play: Play, target: Fighter) -> float:
    bonus = hit_damage(hunt, hero, play.card, play.slot, target) - median_roll(play.card)
    return bonus + sum(try_card(hunt, hero, play.slot, target))


def _is_saved(hunt: Hunt, card: Card) -> bool:
    """Whether playing it now would leave it cooling when a window or a mechanic needs it."""
    if card.element == NEUTRAL or hunt.mechanic:
        return False
    wait = (card.cooldown + 1) * TURN
    if window := hunt.encounter.window:
        until = window.ticks_to_change(hunt.tick) + window.lasts // 3
        return not window.is_open(hunt.tick) and until < wait < window.every
    mechanic, rises_in = next_mechanic(hunt) or (None, None)
    if mechanic is None or rises_in is None or wait <= rises_in + mechanic.lasts // 3:
        return False
    reactions = [
        hunt.content.reactions[each.reaction] for each in mechanic.weak_to if each.reaction
    ]
    return any(card.element in (each.aura, each.hit) for each in reactions)


def _worth(hunt: Hunt, advice: Advice, target: Fighter) -> int:
    """Roughly the damage that a card brings, or makes way for, in halves of a point."""
    card, deed = advice.card, advice.deed
    mean, meter = card.twice_mean_roll, METER_POINT * advice.worth
    if deed.reaction:
        return meter + mean * _reaction_percent(hunt, deed, target) // 100
    if target.innate or card.element == NEUTRAL:
        return meter + mean
    if deed.kind == "fizzle":
        return meter + 1
    if later := advice.sets_up:
        # The weakest card should leave the aura, and the strongest be multiplied.
        opening = _reaction_percent(hunt, later, target) // 8 + 15 - mean // 2
        later_meter = METER_POINT * worth_now(hunt, later) if target.id == GREAT_BEAST else 0
        return meter + opening + later_meter // 2
    return meter + mean // 2


def _reaction_percent(hunt: Hunt, deed: Deed, target: Fighter) -> int:
    """A reaction's worth, as a share of its card's damage."""
    reaction = hunt.content.reactions[deed.reaction or ""]
    percent = reaction.damage_percent + 100 * len(reaction.effects) + 200
    for effect in reaction.effects:
        if isinstance(effect, Inflict) and not target.has_status(effect.status):
            weakened = hunt.content.sheet((*target.sheet.ids, effect.status))
            gain = 100 * (100 + target.sheet.defence) // (100 + weakened.defence) - 100
            percent += CARDS_PER_STATUS * gain
    return percent


def _should_swap(hunt: Hunt, team: Team, hand: list[Play], target: Fighter, style: Style) -> bool:
    reserve = reserve_of(hunt, team)
    if not reserve:
        return False
    if worth_now(hunt, Deed("swap")) > 0:
        return True
    if hunt.tick + BEAT < team.card_at or swap_is_needed_soon(hunt):
        return False
    if needs_a_swap(hunt, hunt.fighters[team.active]):
        return True
    if not hand:
        return any(_hand(hunt, team, hero, target, style) for hero in reserve)
    if target.innate and not hunt.mechanic:
        return False
    for swaps, hero in enumerate(reserve if hunt.mechanic else reserve[:1], 1):
        theirs = _hand(hunt, team, hero, target, style)
        if theirs and theirs[0].worth > hand[0].worth * (4 * swaps + 1) // 4:
            return True
    return False

"""How the greedy bot plays a Hunt: it dodges marks, swaps to react, and saves cards for windows."""

from typing import NamedTuple

from koax.bots.card_trials import try_card
from koax.bots.hit_damage import hit_damage, median_roll
from koax.core.dice import Dice
from koax.core.game import Game
from koax.core.hunt.arena import DIRECTIONS, Area, clamp_to_arena, run_step
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Aim, Steer, Strike, Swap, Tick
from koax.core.hunt.teams import Team, reach_of, reaches, reserve_of, weapon_for
from koax.core.messages import Command
from koax.core.rules.cards import Card
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.commands import PlayCard
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import CELL, TURN

TICK = Tick()
BEAT = 5
"""It thinks once in so many ticks, which divides every wait that a team has."""
BEATS_AHEAD = 5


class Style(NamedTuple):
    """What a hunter may do. The lab leaves things out to measure what they are worth."""

    swaps: bool = True
    moves: bool = True


FULL = Style()


def choose(game: Game, dice: Dice, style: Style = FULL) -> Command:
    """Play every team, and let time pass once none of them has anything to do."""
    hunt = game.state.battle
    assert isinstance(hunt, Hunt)
    if hunt.tick % BEAT == 0:
        for team in hunt.teams:
            if command := command_for(hunt, team, style):
                return command
    return TICK


def command_for(hunt: Hunt, team: Team, style: Style = FULL) -> Command | None:
    """What one team should do now, if anything."""
    hero, tick, seat = hunt.fighters[team.active], hunt.tick, team.seat
    if not hero.alive or hero.stunned_until:
        return None
    # Small enemies are left to blasts and areas: turning on them measures slower.
    target = hunt.beast
    if team.target != target.id:
        return Aim(target.id, seat=seat) if tick >= team.aim_at else None

    hand = _hand(hunt, team, hero, target, style)
    if style.swaps and tick >= team.swap_at and _should_swap(hunt, team, hand, target, style):
        return Swap(seat=seat)
    if tick >= team.card_at:
        near = [play for play in hand if reaches(hunt, hero, play.card, target)]
        if len(near) > 1:
            near.sort(key=lambda p: -p.worth - 2 * _beyond_face(hunt, hero, p, target))
        if near:
            return PlayCard(near[0].slot, seat=seat)
    wanted = hand[0].card if hand else None
    if tick >= team.strike_at:
        weapon = weapon_for(hunt, hero, target)[1]
        if weapon.element != target.innate and reaches(hunt, hero, weapon, target):
            return Strike(seat=seat)
    if style.moves and tick >= team.steer_at:
        reach = reach_of(hunt, hero, wanted or weapon_for(hunt, hero, target)[1], target)
        way = way_to_go(hunt, hero, target, reach)
        if way != (team.dx, team.dy):
            return Steer(*way, seat=seat)
    return None


class Play(NamedTuple):
    worth: int
    slot: int
    card: Card


def _hand(hunt: Hunt, team: Team, hero: Fighter, target: Fighter, style: Style) -> list[Play]:
    """The hero's ready cards that are worth playing now, the best first."""
    plays = []
    for slot, ready_at in enumerate(hero.ready_at):
        if ready_at <= hunt.tick:
            card = hunt.content.card_forms[hero.cards[slot]]
            if card.element != target.innate and not _is_saved(hunt, card):
                plays.append(Play(_worth(hunt, team, card, target, style), slot, card))
    plays.sort(reverse=True)
    return plays


def _beyond_face(hunt: Hunt, hero: Fighter, play: Play, target: Fighter) -> float:
    bonus = hit_damage(hunt, hero, play.card, play.slot, target) - median_roll(play.card)
    return bonus + sum(try_card(hunt, hero, play.slot, target))


def _is_saved(hunt: Hunt, card: Card) -> bool:
    """Whether playing it now would leave it cooling through most of the next window."""
    window = hunt.encounter.window
    if window is None or card.element == NEUTRAL or window.is_open(hunt.tick):
        return False
    wait = (card.cooldown + 1) * TURN
    return wait > window.ticks_to_change(hunt.tick) + window.lasts // 3 and wait < window.every


def _worth(hunt: Hunt, team: Team, card: Card, target: Fighter, style: Style) -> int:
    """Roughly the damage that a card brings, or makes way for, in halves of a point."""
    mean = 2 * card.value + card.sides + 1
    reactions = hunt.content.reaction_of
    if reaction := reactions.get((target.aura, card.element)):
        return mean * (reaction.damage_percent + 100 * len(reaction.effects) + 200) // 100
    if target.innate or card.element == NEUTRAL:
        return mean
    if target.aura and _can_follow(hunt, team, target.aura, style):
        return 1  # It would wash off an aura that another card is about to use.
    # The weakest card should leave the aura, and the strongest be multiplied.
    return 60 - mean // 2 if _can_follow(hunt, team, card.element, style) else mean // 2


def _can_follow(hunt: Hunt, team: Team, aura: str, style: Style) -> bool:
    """Whether the hero on the field, or the next, has a card ready that reacts with an aura."""
    heroes = [hunt.fighters[team.active], *(reserve_of(hunt, team)[:1] if style.swaps else ())]
    return any(
        ready_at <= hunt.tick + 2 * BEAT
        and (aura, hunt.content.card_forms[card].element) in hunt.content.reaction_of
        for hero in heroes
        for card, ready_at in zip(hero.cards, hero.ready_at, strict=True)
    )


def _should_swap(hunt: Hunt, team: Team, hand: list[Play], target: Fighter, style: Style) -> bool:
    if hunt.tick + BEAT < team.card_at:
        return False
    reserve = reserve_of(hunt, team)
    if not hand:
        return any(_hand(hunt, team, hero, target, style) for hero in reserve)
    if not reserve or target.innate:
        return False
    theirs = _hand(hunt, team, reserve[0], target, style)
    return bool(theirs) and theirs[0].worth > hand[0].worth * 3 // 2


def way_to_go(hunt: Hunt, hero: Fighter, target: Fighter, reach: int) -> tuple[int, int]:
    """Towards the target until it is in reach, unless that leads into danger."""
    way = (0, 0)
    if not hero.is_within(reach - CELL // 4, target):
        dx, dy = target.x - hero.x, target.y - hero.y
        way = (_sign(dx, abs(dy) // 2), _sign(dy, abs(dx) // 2))
    if not (hunt.threats or hunt.missiles):
        return way

    tick = hunt.tick
    dangers = [area for threat in hunt.threats for area in threat.areas]
    dangers += [missile.path(tick, tick + 3 * BEAT) for missile in hunt.missiles]
    if _beats_to_safety(hero, way, dangers, 1) == 1:
        return way
    fewest = BEATS_AHEAD
    for each in sorted(DIRECTIONS, key=lambda d: -d[0] * way[0] - d[1] * way[1]):
        beats = _beats_to_safety(hero, each, dangers, fewest - 1 if each != (0, 0) else 1)
        if beats:
            way, fewest = each, beats
    return way


def _beats_to_safety(hero: Fighter, way: tuple[int, int], dangers: list[Area], most: int) -> int:
    """How long a run this way takes to reach clear ground, or 0 if longer than `most`."""
    dx, dy = run_step(hero, *way)
    for beats in range(1, most + 1):
        x, y = clamp_to_arena(hero.x + dx * BEAT * beats, hero.y + dy * BEAT * beats)
        for area in dangers:
            if area.covers(x, y):
                break
        else:
            return beats
    return 0


def _sign(value: int, dead_zone: int) -> int:
    return 1 if value > dead_zone else -1 if value < -dead_zone else 0

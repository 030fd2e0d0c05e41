"""How the search bot chooses between fights: it tries each thing on forks, and spars after it."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import sqrt

from koax.bots import map_stops
from koax.bots.journey import next_skills, or_reroll
from koax.bots.outcome_values import RELIC
from koax.bots.route import RoutePlanner
from koax.bots.search.lookahead import Lookahead
from koax.bots.shortlist import shortlist
from koax.bots.skill_paths import promise
from koax.bots.sparring import spar
from koax.bots.strength import prospects
from koax.core.game import Game
from koax.core.journey import commands
from koax.core.journey.journey import Journey
from koax.core.journey.travel import ChoosingPath
from koax.core.journey.wipe_and_victory import KeepingSkill
from koax.core.messages import Command
from koax.core.party.definitions import ItemKind
from koax.core.party.hero import HANDS

SHORTLIST = 4
LEAST_GAIN = 1.001


def choose(game: Game, lookahead: Lookahead) -> Command:
    journey, legal = game.journey, game.legal()
    assert journey is not None
    phase = journey.phase

    def trial(fork: Game, command: Command) -> float:
        after = fork.journey
        assert after is not None
        # What waits behind this choice, such as the next map, is no merit of it.
        after.agenda = after.agenda[:1]
        lookahead.step(fork, command)
        if isinstance(command, commands.TakeFind | commands.Buy):
            _equip(fork, after, command.hero, lookahead)
        # A command that leaves the phase open must gain something, or it could be given for ever.
        stays = type(after.phase) is type(phase)
        # Heroes fight apart in Duels, and side by side in the other fights.
        now = sqrt(prospects(after) * prospects(after, spar))
        return now * promise(journey, command) / (LEAST_GAIN if stays else 1)

    if isinstance(phase, KeepingSkill):
        return legal[0]
    if isinstance(phase, ChoosingPath) and (
        move := _best_item_move(game, _item_moves(journey), lookahead)
    ):
        return move
    if stop := map_stops.choose(journey, legal, _planner(journey)):
        return stop
    if levels := [each for each in legal if isinstance(each, commands.LevelUp)]:
        return levels[0]
    options = next_skills(legal) or shortlist(journey, legal, SHORTLIST)
    # Of equals the first is chosen, and a gift that seems to do nothing is better than none.
    options.sort(key=lambda command: isinstance(command, commands.Leave))
    return or_reroll(journey, lookahead.best(game, options, trial, 1))


def _planner(journey: Journey) -> RoutePlanner:
    """One that tries on the relic of each elite, to see what it would do for this party."""

    @cache
    def relic_worth(relic: str) -> float:
        if relic in journey.party.relics:
            return RELIC
        fork = journey.copy()
        fork.party.add_relic(relic)
        # The elite offers other relics too, of which one is taken if this one is poor.
        return max(RELIC * 3 / 4, 100 * (prospects(fork) / prospects(journey) - 1))

    return RoutePlanner(journey, relic_worth)


def _equip(fork: Game, journey: Journey, hero: int, lookahead: Lookahead) -> None:
    """A new piece goes to the reserve, where it does nothing: take it in hand if it is better."""
    last = len(journey.party.heroes[hero].equipment) - 1
    if last >= HANDS:
        seat = journey.party.heroes[hero].owner
        grips = [commands.Rearrange(hero, hand, last, seat=seat) for hand in range(HANDS)]
        if grip := _best_item_move(fork, grips, lookahead):
            lookahead.step(fork, grip)


def _best_item_move(game: Game, moves: Iterable[Command], lookahead: Lookahead) -> Command | None:
    def trial(fork: Game, move: Command | None) -> float:
        assert fork.journey is not None
        if move is None:
            return prospects(fork.journey) * LEAST_GAIN
        lookahead.step(fork, move)
        return prospects(fork.journey)

    return lookahead.best(game, [None, *moves], trial, 1)


def _item_moves(journey: Journey) -> Iterator[Command]:
    """Take a piece from the reserve in hand, or give something to a hero with a use for it."""
    living = journey.party.living
    kinds: tuple[ItemKind, ...] = ("equipment", "mana_dice")
    for hero in living:
        for spare in range(HANDS, len(hero.equipment)):
            for hand in range(HANDS):
                yield commands.Rearrange(hero.id, hand, spare, seat=hero.owner)
        for kind in kinds:
            takers = [other for other in living if other is not hero and other.has_room(kind)]
            for index in range(len(hero.items(kind))):
                for taker in takers:
                    yield commands.HandOver(hero.id, index, taker.id, kind, seat=hero.owner)

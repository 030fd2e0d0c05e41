"""Between fights: do each thing on a fork, and keep whichever leaves the best prospects."""

from collections.abc import Iterable, Iterator
from math import sqrt

from koax.bots.build_strength import build_strength
from koax.bots.search.lookahead import Lookahead
from koax.bots.search.party_health import party_health
from koax.bots.search.route import best_exit
from koax.core.game import Game
from koax.core.journey import commands
from koax.core.journey.charon import AtCharon
from koax.core.journey.fighting import Fighting
from koax.core.journey.journey import Journey
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.rewards import Find, Reward
from koax.core.journey.shop import Shop
from koax.core.journey.travel import ChoosingPath
from koax.core.journey.wipe_and_victory import Victory, Wipe
from koax.core.messages import Command
from koax.core.party.definitions import ItemKind
from koax.core.party.hero import HANDS

COIN = 0.0007
EXPERIENCE = 0.003
BOON = 0.015
"""Each is a share of the party's prospects: a coin, a hero's point, and a boon for one fight."""
OWED: dict[type, float] = {Reward: 1.04, Find: 1.03, AtMapEvent: 1.06, Fighting: 0.97}
"""What a phase that an event has set waiting will do to the prospects."""
GAMBLES = 8
WORTH_THE_TROUBLE = 1.001
DUELLIST_SHARES = (1, 0.7, 0.5)
LAST_SHARE = 0.35
"""The best duellist fights the most, but the others must step in."""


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
        owed = after.agenda if isinstance(phase, AtMapEvent) else ()
        return prospects(after) * (1 + sum(OWED.get(type(each), 1) - 1 for each in owed))

    if isinstance(phase, Wipe | Victory):
        return legal[0]
    if isinstance(phase, ChoosingPath):
        return _best_chore(game, _chores(journey), lookahead) or commands.Travel(best_exit(journey))
    if isinstance(phase, AtCharon) and len(legal) > 1:
        legal.remove(commands.Leave())
    elif isinstance(phase, Shop):
        # Leaving goes first, so that it wins against whatever gains nothing.
        legal.reverse()
    return lookahead.best(game, legal, trial, GAMBLES if isinstance(phase, AtMapEvent) else 1)


def prospects(journey: Journey) -> float:
    """Grows with the chance of finishing the crossing. Only its ratios mean anything."""
    content, party = journey.content, journey.party
    builds = [build_strength(content, hero) for hero in party.living]
    if not builds:
        return 0
    duellists = sorted((build.duel for build in builds), reverse=True)
    shares = (*DUELLIST_SHARES, *[LAST_SHARE] * len(builds))
    in_duels = sum(duel * share for duel, share in zip(duellists, shares, strict=False))
    in_crowds = sum(each.output for each in builds) * sum(each.endurance for each in builds)
    boons = sum(
        -boon.fights if content.statuses[boon.status].harmful else boon.fights
        for boon in journey.boons
    )
    experience = sum(hero.xp for hero in party.living)
    savings = COIN * journey.coins * _use_for_coins(journey) + EXPERIENCE * experience
    return (
        sqrt(in_duels * party_health(party)) * sqrt(sqrt(in_crowds)) * (1 + savings + BOON * boons)
    )


def _use_for_coins(journey: Journey) -> float:
    """They are worth less as the shops that are left grow fewer."""
    maps = len(journey.content.crossing)
    return max(0.1, 1 - (journey.depth + journey.node.row / journey.layout.nodes[-1].row) / maps)


def _equip(fork: Game, journey: Journey, hero: int, lookahead: Lookahead) -> None:
    """A new piece goes to the reserve, where it does nothing: take it in hand if it is better."""
    last = len(journey.party.heroes[hero].equipment) - 1
    if last >= HANDS:
        seat = journey.party.heroes[hero].owner
        grips = [commands.Rearrange(hero, hand, last, seat=seat) for hand in range(HANDS)]
        if grip := _best_chore(fork, grips, lookahead):
            lookahead.step(fork, grip)


def _best_chore(game: Game, chores: Iterable[Command], lookahead: Lookahead) -> Command | None:
    def trial(fork: Game, chore: Command | None) -> float:
        assert fork.journey is not None
        if chore is None:
            return prospects(fork.journey) * WORTH_THE_TROUBLE
        lookahead.step(fork, chore)
        return prospects(fork.journey)

    return lookahead.best(game, [None, *chores], trial, 1)


def _chores(journey: Journey) -> Iterator[Command]:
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

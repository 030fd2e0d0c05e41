"""The greedy duellist: the pick that does best against an enemy who picks at random."""

from koax.core.dice import Dice
from koax.core.duel.cunning import open_picks, payoffs
from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, ChooseChampion, Guard
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.party.hero import Hero
from koax.core.rules.commands import PlayCard

CARD_WEIGHT = 4
"""It expects each ready card of the enemy this many times as often as Guard."""


def choose(game: Game, dice: Dice) -> Command:
    duel = game.state.battle
    assert isinstance(duel, Duel)
    champion = duel.champion
    if champion is None:
        return ChooseChampion(max(duel.party.living, key=staying_power).id)
    mine, theirs = open_picks(duel, champion), open_picks(duel, duel.enemy)
    table = payoffs(duel, champion, mine, duel.enemy, theirs)
    gains = [CARD_WEIGHT * sum(row[:-1]) + row[-1] for row in table]
    return command_of(duel, mine[gains.index(max(gains))])


def command_of(duel: Duel, pick: int) -> Command:
    assert duel.champion is not None and duel.champion.hero is not None
    seat = duel.party.heroes[duel.champion.hero].owner
    return Guard(seat=seat) if pick == GUARD else PlayCard(pick, seat=seat)


def staying_power(hero: Hero) -> int:
    """The damage that it would take to kill a hero."""
    spare_wounds = hero.sheet.wound_limit - hero.wounds - 1
    return (hero.health + spare_wounds * hero.max_health // 2) * (100 + hero.sheet.defence) // 100

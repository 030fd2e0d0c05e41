"""The Duel: read the enemy's mind as a veteran would, and rehearse whom to send in."""

from koax.bots.duel import command_of
from koax.bots.search.foresight import Foresight, fight_alone
from koax.bots.search.vigour import vigour
from koax.core.duel.cunning import POINT, open_picks, payoffs
from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, ChooseChampion
from koax.core.duel.minds import inclinations
from koax.core.game import Game
from koax.core.messages import Command

REHEARSALS = 8
CLOSE = 1.5
"""Picks that seem to be within so many points of the best are tried out on forks."""
TRIES = 10
ENEMY_HEALTH = 0.8
"""What a point of the enemy's health is worth in the hero's."""


def choose(game: Game, foresight: Foresight) -> Command:
    fight = fight_alone(game)
    duel = _duel_of(fight)
    if duel.champion is None:
        return _champion(fight, foresight)
    gains = expected_gains(duel)
    best = max(gains.values())
    close = [pick for pick, gain in gains.items() if gain >= best - CLOSE]

    def trial(fork: Game, pick: int) -> float:
        foresight.step(fork, command_of(duel, pick))
        after = _duel_of(fork)
        going_on = after.won is None and after.champion is not None
        # The table is an exact average but blind to the next turn; a fork is the other way round.
        return gains[pick] + (max(expected_gains(after).values()) if going_on else 0)

    return command_of(duel, foresight.best(fight, close, trial, TRIES))


def expected_gains(duel: Duel) -> dict[int, float]:
    """What each pick gains in points of health, given how this enemy tends to play from here."""
    champion, enemy = duel.champion, duel.enemy
    assert champion is not None
    mine, theirs = open_picks(duel, champion), open_picks(duel, enemy)
    weights = [1] * (GUARD + 1) if enemy.stunned_until else inclinations(duel, enemy, champion)
    odds = [weights[pick] for pick in theirs]
    return {
        pick: sum([odd * gain for odd, gain in zip(odds, row, strict=True)]) / sum(odds) / POINT
        for pick, row in zip(mine, payoffs(duel, champion, mine, enemy, theirs), strict=True)
    }


def _champion(fight: Game, foresight: Foresight) -> Command:
    """Whoever leaves the party best off, when each plays on until the enemy or the hero falls."""

    def rehearse(fork: Game, hero: int) -> float:
        foresight.step(fork, ChooseChampion(hero))
        duel = _duel_of(fork)
        while duel.won is None and fork.party.heroes[hero].alive:
            gains = expected_gains(duel)
            foresight.step(fork, command_of(duel, max(gains, key=gains.__getitem__)))
        return vigour(fork.party) - ENEMY_HEALTH * duel.enemy.health

    heroes = [hero.id for hero in fight.party.living]
    return ChooseChampion(foresight.best(fight, heroes, rehearse, REHEARSALS))


def _duel_of(game: Game) -> Duel:
    assert isinstance(game.battle, Duel)
    return game.battle

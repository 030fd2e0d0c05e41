"""The Duel: rehearse whom to send in, and look a turn further when picks are close."""

from koax.bots.duel import best_pick, command_of, expected_gains
from koax.bots.search.lookahead import Lookahead, fight_alone
from koax.bots.search.party_health import party_health
from koax.core.duel.duel import Duel
from koax.core.duel.messages import ChooseChampion
from koax.core.game import Game
from koax.core.messages import Command

REHEARSALS = 8
CLOSE = 1.5
"""Picks that seem to be within so many points of the best are tried out on forks."""
TRIES = 10
ENEMY_HEALTH = 0.8
"""What a point of the enemy's health is worth in the hero's."""


def choose(game: Game, lookahead: Lookahead) -> Command:
    fight = fight_alone(game)
    duel = _duel_of(fight)
    if duel.champion is None:
        return _champion(fight, lookahead)
    gains = expected_gains(duel)
    best = max(gains.values())
    close = [pick for pick, gain in gains.items() if gain >= best - CLOSE]

    def trial(fork: Game, pick: int) -> float:
        lookahead.step(fork, command_of(duel, pick))
        after = _duel_of(fork)
        going_on = after.won is None and after.champion is not None
        # The table is an exact average but blind to the next turn; a fork is the other way round.
        return gains[pick] + (max(expected_gains(after).values()) if going_on else 0)

    return command_of(duel, lookahead.best(fight, close, trial, TRIES))


def _champion(fight: Game, lookahead: Lookahead) -> Command:
    """Whoever leaves the party best off, when each plays on until the enemy or the hero falls."""

    def rehearse(fork: Game, hero: int) -> float:
        lookahead.step(fork, ChooseChampion(hero))
        duel = _duel_of(fork)
        while duel.won is None and fork.party.heroes[hero].alive:
            lookahead.step(fork, command_of(duel, best_pick(duel)))
        return party_health(fork.party) - ENEMY_HEALTH * duel.enemy.health

    heroes = [hero.id for hero in fight.party.living]
    return ChooseChampion(lookahead.best(fight, heroes, rehearse, REHEARSALS))


def _duel_of(game: Game) -> Duel:
    assert isinstance(game.battle, Duel)
    return game.battle

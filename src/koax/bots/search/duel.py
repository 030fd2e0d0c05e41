"""How the search bot plays a Duel: it rehearses each champion, and looks a turn past close picks.

A fork's enemy would pick by its true weights, which no player sees. So rehearsals resolve each turn
themselves, with a pick drawn from the bot's own guess.
"""

from koax.bots.duel import command_of, outlook
from koax.bots.party_health import party_health
from koax.bots.search.lookahead import Lookahead, fight_alone
from koax.core.duel.duel import Duel
from koax.core.duel.messages import STUNNED, ChooseChampion
from koax.core.duel.past_turn import PastTurn
from koax.core.game import Game
from koax.core.messages import Command

REHEARSALS = 8
CLOSE = 3
"""Picks that seem to be within so many points of the best are tried out on forks."""
TRIES = 10
ENEMY_HEALTH = 0.25
"""What a point of the enemy's health is worth in the hero's."""


def choose(game: Game, lookahead: Lookahead) -> Command:
    fight = fight_alone(game)
    duel = _duel_of(fight)
    if duel.champion is None:
        return _champion(fight, lookahead)
    gains, enemy_odds = outlook(duel)
    best = max(gains.values())
    close = [pick for pick, gain in gains.items() if gain >= best - CLOSE]

    def trial(fork: Game, pick: int) -> float:
        after = _duel_of(fork)
        _play_turn(after, pick, enemy_odds, lookahead)
        # The table is an exact average but blind to the next turn; a fork is the other way round.
        return gains[pick] + (max(outlook(after).gains.values()) if _goes_on(after) else 0)

    return command_of(duel, lookahead.best(fight, close, trial, TRIES))


def _champion(fight: Game, lookahead: Lookahead) -> Command:
    """Whoever leaves the party best off, when each plays on until the enemy or the hero falls."""

    def rehearse(fork: Game, hero: int) -> float:
        lookahead.step(fork, ChooseChampion(hero))
        duel = _duel_of(fork)
        while fork.party.heroes[hero].alive and _goes_on(duel):
            gains, enemy_odds = outlook(duel)
            _play_turn(duel, max(gains, key=gains.__getitem__), enemy_odds, lookahead)
        return party_health(fork.party) - ENEMY_HEALTH * duel.enemy.health

    heroes = [hero.id for hero in fight.party.living]
    return ChooseChampion(lookahead.best(fight, heroes, rehearse, REHEARSALS))


def _play_turn(fork: Duel, pick: int, enemy_odds: dict[int, float], lookahead: Lookahead) -> None:
    hero, enemy = fork.champion, fork.enemy
    assert hero is not None
    drawn = fork.dice.weighted([1 + round(1000 * odd) for odd in enemy_odds.values()])
    enemy_pick = STUNNED if enemy.stunned_until else list(enemy_odds)[drawn]
    ready_at = hero.ready_at
    shown = fork.resolve(STUNNED if hero.stunned_until else pick, enemy_pick)
    fork.past += (PastTurn(shown, ready_at, hero.health, enemy.health),)
    lookahead.steps += 1


def _goes_on(duel: Duel) -> bool:
    return duel.enemy.alive and duel.champion is not None and duel.champion.alive


def _duel_of(game: Game) -> Duel:
    assert isinstance(game.battle, Duel)
    return game.battle

"""How the search bot plays a Duel: it simulates each champion, and looks a turn past close picks.

A fork's enemy would pick by its true weights, which no player sees. So the bot resolves each turn
itself, with a pick drawn from the bot's own guess, and any tell as likely as another.
"""

from koax.bots.duel import Play, appraise, best_champion, command_of
from koax.bots.party_health import party_health
from koax.bots.search.lookahead import Lookahead, fight_alone
from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, STUNNED, ChooseChampion
from koax.core.duel.tells import draw_tell
from koax.core.game import Game
from koax.core.messages import Command

DUELS_A_CHAMPION = 8
CLOSE = 3
"""Picks that seem to be within so many points of the best are tried out on forks."""
MOST_CLOSE = 3
TRIES = 10
WON = 6
"""What ending the Duel is worth, beside the gain of a further turn."""
ENEMY_HEALTH = 0.25
"""What a point of the enemy's health is worth in the hero's. It tells two defeats apart."""


def choose(game: Game, lookahead: Lookahead) -> Command:
    fight = fight_alone(game)
    duel = _duel_of(fight)
    if duel.champion is None:
        return _champion(fight, lookahead)
    gains, enemy_odds = appraise(duel)
    best = max(gains.values())
    ranked = sorted(gains, key=gains.__getitem__, reverse=True)
    close = [play for play in ranked[:MOST_CLOSE] if gains[play] >= best - CLOSE]

    def trial(fork: Game, play: Play) -> float:
        after = _duel_of(fork)
        _play_turn(after, play, enemy_odds, lookahead)
        # The table is an exact average but blind to the next turn; a fork is the other way round.
        return gains[play] + (max(appraise(after).gains.values()) if _goes_on(after) else WON)

    return command_of(duel, *lookahead.best(fight, close, trial, TRIES))


def _champion(fight: Game, lookahead: Lookahead) -> Command:
    """Whoever leaves the party best off once the Duel is over.

    Those who step in after a fall are counted too, or it would look cheap to send in a hero who
    dies at once and leaves the fighting to them.
    """

    def simulate(fork: Game, hero: int) -> float:
        duel = _duel_of(fork)
        _fight_until_a_death(duel, hero, lookahead)
        while duel.enemy.alive and not duel.party.ended:
            _fight_until_a_death(duel, best_champion(duel).id, lookahead)
        return party_health(fork.party) - ENEMY_HEALTH * duel.enemy.health

    heroes = [hero.id for hero in fight.party.living]
    return ChooseChampion(lookahead.best(fight, heroes, simulate, DUELS_A_CHAMPION))


def _fight_until_a_death(fork: Duel, hero: int, lookahead: Lookahead) -> None:
    fork.enter(hero)
    lookahead.steps += 1
    _guess_tell(fork)
    while _goes_on(fork):
        seen = appraise(fork)
        _play_turn(fork, seen.best, seen.enemy_odds, lookahead)


def _play_turn(fork: Duel, play: Play, enemy_odds: dict[int, float], lookahead: Lookahead) -> None:
    hero, enemy = fork.champion, fork.enemy
    assert hero is not None
    drawn = fork.dice.weighted([1 + round(1000 * odd) for odd in enemy_odds.values()])
    enemy_pick = STUNNED if enemy.stunned_until else list(enemy_odds)[drawn]
    fork.resolve_and_record(STUNNED if hero.stunned_until else play.pick, enemy_pick, play.friend)
    _guess_tell(fork)
    lookahead.steps += 1


def _guess_tell(fork: Duel) -> None:
    ready = fork.legal_picks(fork.enemy)
    weights = [int(pick in ready) for pick in range(GUARD + 1)]
    fork.tell = draw_tell(fork, weights) if _goes_on(fork) else None


def _goes_on(duel: Duel) -> bool:
    return duel.enemy.alive and duel.champion is not None and duel.champion.alive


def _duel_of(game: Game) -> Duel:
    assert isinstance(game.battle, Duel)
    return game.battle

"""The greedy duellist: the pick that does best this turn, against how the enemy tends to play."""

from koax.bots.build_strength import build_strength
from koax.core.dice import Dice
from koax.core.duel.ai import pick_weights
from koax.core.duel.ai_cunning import POINT, legal_picks, payoffs
from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, ChooseChampion, Guard
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.messages import Command
from koax.core.party.hero import Hero
from koax.core.rules.commands import PlayCard


def choose(game: Game, dice: Dice) -> Command:
    duel = game.state.battle
    assert isinstance(duel, Duel)
    if duel.champion is None:
        fittest = max(duel.party.living, key=lambda hero: _fitness(game.content, hero))
        return ChooseChampion(fittest.id)
    return command_of(duel, best_pick(duel))


def best_pick(duel: Duel) -> int:
    gains = expected_gains(duel)
    return max(gains, key=gains.__getitem__)


def expected_gains(duel: Duel) -> dict[int, float]:
    """What each pick gains in points of health, given how this enemy tends to play from here."""
    champion, enemy = duel.champion, duel.enemy
    assert champion is not None
    mine, theirs = legal_picks(duel, champion), legal_picks(duel, enemy)
    weights = [1] * (GUARD + 1) if enemy.stunned_until else pick_weights(duel, enemy, champion)
    odds = [weights[pick] for pick in theirs]
    return {
        pick: sum([odd * gain for odd, gain in zip(odds, row, strict=True)]) / sum(odds) / POINT
        for pick, row in zip(mine, payoffs(duel, champion, mine, enemy, theirs), strict=True)
    }


def command_of(duel: Duel, pick: int) -> Command:
    assert duel.champion is not None and duel.champion.hero is not None
    seat = duel.party.heroes[duel.champion.hero].owner
    return Guard(seat=seat) if pick == GUARD else PlayCard(pick, seat=seat)


def _fitness(content: Content, hero: Hero) -> float:
    """The damage that a hero would deal with the health and the wounds that are left."""
    spare_wounds = hero.sheet.wound_limit - 1
    whole = hero.max_health * (2 + spare_wounds)
    left = 2 * hero.health + (spare_wounds - hero.wounds) * hero.max_health
    return build_strength(content, hero).duel * left / whole

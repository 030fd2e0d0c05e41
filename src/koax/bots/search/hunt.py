"""How the search bot plays a Hunt: as greedy does, but it tries each way out of a marked area."""

from msgspec.structs import replace

from koax.bots import hunt as greedy
from koax.bots.party_health import party_health
from koax.bots.search.lookahead import Lookahead, fight_alone
from koax.core.dice import FixedDice
from koax.core.game import Game
from koax.core.hunt.arena import DIRECTIONS
from koax.core.hunt.enemy_attacks import PendingAttack
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Steer
from koax.core.messages import Command
from koax.core.rules.units import NEVER

HORIZON = 25
"""Ticks: about as long as an attack is marked for."""


def choose(game: Game, lookahead: Lookahead) -> Command:
    hunt = game.state.battle
    assert isinstance(hunt, Hunt)
    obvious = greedy.choose(game, lookahead.dice)
    team = hunt.teams[0]
    is_footwork = obvious is greedy.TICK or isinstance(obvious, Steer)
    if not (is_footwork and len(hunt.teams) == 1 and _is_threatened(hunt)):
        return obvious
    future = fight_alone(game).fork(lookahead.salt())
    _forget_hidden(future)

    def outcome(command: Command) -> float:
        fork = future.copy()
        lookahead.step(fork, command)
        while not fork.over and fork.tick < hunt.tick + HORIZON:
            lookahead.step(fork, greedy.choose(fork, lookahead.dice))
        return party_health(fork.party)

    scores = {obvious: outcome(obvious)}
    for way in DIRECTIONS:
        if max(scores.values()) >= party_health(game.party) or lookahead.spent:
            break
        command = greedy.TICK if way == (team.dx, team.dy) else Steer(*way, seat=team.seat)
        scores[command] = outcome(command)
    return max(scores, key=scores.__getitem__)


def _forget_hidden(fork: Game) -> None:
    """Enemies only walk and finish what they have marked, with median rolls.

    A player sees neither the next move of a pattern, nor when it comes, nor an attack's roll.
    """
    hunt = fork.battle
    assert isinstance(hunt, Hunt)

    def usual(attack: PendingAttack) -> PendingAttack:
        return replace(attack, roll=hunt.content.card_forms[attack.card].roll(FixedDice()))

    hunt.threats = tuple(
        replace(each, attack=usual(each.attack), pool=each.pool and usual(each.pool))
        for each in hunt.threats
    )
    hunt.missiles = tuple(replace(each, attack=usual(each.attack)) for each in hunt.missiles)
    hunt.hazards = tuple(replace(each, attack=usual(each.attack)) for each in hunt.hazards)
    for state in hunt.beast_states:
        marked = (each.lands_at for each in hunt.threats if each.attack.source == state.fighter)
        state.moves_at, state.rooted_until = NEVER, max(marked, default=0)
        state.next_moves = ()


def _is_threatened(hunt: Hunt) -> bool:
    """Whether the hero stands in a marked area, on a beat at which it could still turn."""
    team = hunt.teams[0]
    hero = hunt.fighters[team.active]
    if hunt.tick % greedy.BEAT or hunt.tick < team.steer_at or hero.stunned_until:
        return False
    return any(area.covers(hero.x, hero.y) for threat in hunt.threats for area in threat.areas)

"""What a shared game is waiting for, and from whom. The server and the clients both ask."""

from koax.core.duel.duel import Duel
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.journey.charon import AtCharon
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.rewards import Promotion
from koax.core.skirmish.skirmish import Skirmish

HOST = 0


def moment_of(game: Game) -> str:
    """Names the decision in hand: a phase, a Duel's turn, a Skirmish's round or a whole Hunt.

    Several seats may act within one moment, in any order. A command made for another is stale.
    """
    journey, battle = game.journey, game.battle
    parts: list[object] = []
    if journey:
        phase = journey.phase
        name = phase.event[:40] if isinstance(phase, AtMapEvent) else type(phase).__name__
        parts += (journey.depth, journey.wipes, len(journey.path), len(journey.agenda), name)
    if battle:
        parts += (battle.won, "hunt" if isinstance(battle, Hunt) else battle.tick)
    if isinstance(battle, Duel):
        parts.append(battle.champion_id)
    return " ".join(map(str, parts))


def running_hunt(game: Game) -> Hunt | None:
    battle = game.battle
    return battle if isinstance(battle, Hunt) and battle.won is None else None


def at_charon(game: Game) -> bool:
    return game.journey is not None and isinstance(game.journey.phase, AtCharon)


def deciding_seats(game: Game) -> set[int]:
    """Those with a choice to make, outside a Hunt."""
    journey, battle = game.journey, game.battle
    if game.over:
        return set()
    if isinstance(battle, Skirmish):
        return set(battle.deciding)
    if battle:
        return {command.seat for command in battle.options()}
    if journey and isinstance(journey.phase, Promotion | AtCharon):
        seats = {command.seat for command in game.legal()}
        if at_charon(game):
            seats |= {hero.owner for hero in game.party.living if hero.spare_cards}
        return seats
    return {HOST}

"""Identifies the decision that an online game is waiting for, and the seats that must make it."""

from collections.abc import Container
from typing import assert_never

from koax.core.duel.duel import Duel
from koax.core.fight_kinds import AnyBattle
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.journey import charon
from koax.core.journey.commands import Leave
from koax.core.journey.fighting import Fighting
from koax.core.journey.journey import Journey
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rest import Rest
from koax.core.journey.rewards import Find, Promotion, Reward
from koax.core.journey.shop import Shop
from koax.core.journey.travel import ChoosingPath, NextMap
from koax.core.journey.wipe_and_victory import Ended, Victory, Wipe
from koax.core.messages import Command
from koax.core.skirmish.skirmish import Skirmish

HOST = 0


def decision_id(game: Game) -> str:
    """Names the current decision: a phase, a Duel's turn, a Skirmish's round or a whole Hunt.

    Several seats may act within one decision, in any order. A command made for another is stale.
    """
    journey, battle = game.journey, game.state.battle
    parts: list[object] = []
    if journey:
        phase = journey.phase
        name = phase.event[:40] if isinstance(phase, AtMapEvent) else type(phase).__name__
        parts += (journey.depth, journey.wipes, len(journey.path), len(journey.agenda), name)
    if battle:
        parts += (battle.won, *_position_in(battle))
    return " ".join(map(str, parts))


def running_hunt(game: Game) -> Hunt | None:
    battle = game.battle
    return battle if isinstance(battle, Hunt) and battle.won is None else None


def at_charon(game: Game) -> bool:
    return game.journey is not None and isinstance(game.journey.phase, charon.AtCharon)


def leaves_charon(game: Game, command: Command) -> bool:
    return isinstance(command, Leave) and at_charon(game)


def deciding_seats(game: Game, finished: Container[int]) -> set[int]:
    """The seats with a choice to make, outside a running Hunt. `finished` have sent `Agree`."""
    if game.over:
        return set()
    if battle := game.state.battle:
        return _deciding_in_battle(battle)
    assert game.journey is not None
    return _deciding_in_phase(game.journey, finished)


def _position_in(battle: AnyBattle) -> tuple[object, ...]:
    match battle:
        case Duel():
            return battle.tick, battle.champion_id
        case Skirmish():
            return (battle.tick,)
        case Hunt():
            return ("hunt",)
        case _:
            assert_never(battle)


def _deciding_in_battle(battle: AnyBattle) -> set[int]:
    match battle:
        case Skirmish():
            return set(battle.deciding)
        case Duel() | Hunt():
            return {command.seat for command in battle.options()}
        case _:
            assert_never(battle)


def _deciding_in_phase(journey: Journey, finished: Container[int]) -> set[int]:
    match phase := journey.phase:
        case charon.AtCharon():
            return charon.awaited_seats(journey, finished)
        case Promotion():
            return {command.seat for command in journey.legal()}
        case ChoosingPath() | Fighting() | Find() | Reward() | Shop() | Rest() | AtMapEvent():
            return {HOST}
        case RelicOffer() | NextMap() | Wipe() | Victory() | Ended():
            return {HOST}
        case _:
            assert_never(phase)

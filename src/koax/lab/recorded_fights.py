"""Takes the fights out of a replay, each as a game of its own."""

from os import PathLike
from pathlib import Path

from koax.api import fight_from
from koax.core.game import Game
from koax.core.rules.events import BattleStarted
from koax.storage.playback import Playback
from koax.storage.replay_file import Replay


def recorded_fights(path: str | PathLike[str]) -> list[Game]:
    """Every fight of a replay at its start, with the content and rolls that it had.

    Raises `StorageError` if the replay cannot be read or played to its end.
    """
    playback = Playback(Replay.read(Path(path)))
    game = playback.game
    fights = [fight_from(game)] if game.battle else []
    while not playback.finished:
        events = playback.step()
        if game.battle and any(isinstance(event, BattleStarted) for event in events):
            fights.append(fight_from(game))
    if playback.gap:  # Fights were skipped, so the rest would have the wrong numbers.
        raise playback.gap
    return fights

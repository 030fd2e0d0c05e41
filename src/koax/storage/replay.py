"""Recording a game, keeping it as a file, and playing it again.

recorder = Recorder(game)
recorder.apply(game.legal()[0])
recorder.replay().write(path)
verify(Replay.read(path))
"""

from koax.storage.playback import (
    Difference,
    Failure,
    OtherRules,
    Playback,
    StopsEarly,
    play_through,
    verify,
)
from koax.storage.recorder import Recorder
from koax.storage.replay_file import SUFFIX, Replay

__all__ = [
    "SUFFIX",
    "Difference",
    "Failure",
    "OtherRules",
    "Playback",
    "Recorder",
    "Replay",
    "StopsEarly",
    "play_through",
    "verify",
]

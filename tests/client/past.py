"""Bot-played games and replays, for the tests of the records and the replay viewer."""

from functools import cache

from koax import Setup
from koax.bots import make_bot
from koax.content import load_content
from koax.core.game import Game
from koax.storage.playthrough import Playthrough
from koax.storage.replay import Recorder
from koax.storage.store import Store
from tests.storage.playing import BLESSED, DOOMED

FATES = {"won": BLESSED, "wiped": DOOMED}
COMMANDS = {}
"""What the bot has played from each start. Its thinking takes far longer than the game."""


@cache
def recording(fight=None, fate=None):
    recorder = Recorder(Game.start(load_content(FATES.get(fate, ())), _setup(fight, fate)))
    make_bot("greedy", 1).play(recorder.game, apply=recorder.apply, max_wipes=1)
    return recorder.replay()


def remember(folder, fight=None, fate=None, seed="reeds"):
    """Play a game into the store of the `launch` fixture, whose `tmp_path` this is."""
    with Store.open(folder / "home") as store:
        return play_into(store, fight, fate, seed)


def play_into(store, fight=None, fate=None, seed="reeds"):
    played = Playthrough.start(store, _setup(fight, fate, seed), FATES.get(fate, ()))
    start = fate, played.game.checksum()
    if start not in COMMANDS:
        recorder = Recorder(played.game.copy())
        make_bot("greedy", 1).play(recorder.game, apply=recorder.apply, max_wipes=1)
        COMMANDS[start] = [step.action for step in recorder.steps() for _ in range(step.times)]
    for command in COMMANDS[start]:
        played.apply(command)
    played.close()
    return played.game


def _setup(fight, fate, seed="reeds"):
    return Setup(seed, fight=fight, oaths=("fate",) if fate else ())

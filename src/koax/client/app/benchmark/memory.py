"""How much memory the client takes while a bot plays journeys through its screens."""

import sys
from collections.abc import Callable

from koax.bots import make_bot
from koax.client.app.benchmark.frames import SCRIPTS
from koax.client.app.home import Home
from koax.client.app.main_loop import LONGEST_STEP
from koax.client.screens.common.game_scene import GameScene
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.setup import Setup

JOURNEYS = 10
DRAWN_EVERY = 25
"""Steps from one drawn frame to the next. The first frame of every screen is drawn too."""


def measure(home: Home) -> dict[str, float]:
    """The most that the process has held, in MB, halfway through and at the end."""
    peaks, screens = [], 0
    for number in range(JOURNEYS):
        screens += play_journey(home, str(number))
        peaks.append(_peak())
    return {"screens": screens, "halfway": peaks[JOURNEYS // 2 - 1], "peak": peaks[-1]}


def play_journey(home: Home, seed: str) -> int:
    # A lesson has a game of its own, which would refuse the bot's commands for ever.
    home.app.settings.lessons_done = [*SCRIPTS, "charon"]
    home.start(Setup(seed))
    return play_on(home, make_bot("greedy", seed).choose)


def play_on(home: Home, choose: Callable[[Game], Command]) -> int:
    """To victory or a wipe, with animations cut short. Returns the number of screens shown."""
    app, session, shown, screens, steps = home.app, home.session, None, 0, 0
    assert session
    session.keeps_time = False  # The bot ticks a Hunt.
    while True:
        scene, game = app.scene, session.game
        if scene is not shown or steps % DRAWN_EVERY == 0:
            app.draw()
        shown, screens, steps = scene, screens + (scene is not shown), steps + 1
        if not isinstance(scene, GameScene):
            scene.close()
        elif scene.timeline.busy:
            scene.timeline.skip()
        elif scene.fits() and (game.over or game.wipes):
            home.show_menu()
            return screens
        elif scene.fits():
            scene.send(choose(game))
        app.step(LONGEST_STEP, draw=False)


def _peak() -> float:
    if sys.platform == "win32":
        raise NotImplementedError("Windows has no getrusage")
    from resource import RUSAGE_SELF, getrusage

    unit = 1 if sys.platform == "darwin" else 1024
    return getrusage(RUSAGE_SELF).ru_maxrss * unit / 1e6

"""A client with no screen and a home of its own, in one language, window size and text size."""

import os
from contextlib import closing, contextmanager
from functools import partial
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from koax.bots import make_bot
from koax.client.app.launch import begin
from koax.client.app.main_loop import App
from koax.client.ui.scene import Scene
from koax.text.translation import set_language
from tests.client.conftest import hear_the_story, rendered_once
from tests.client.driver import ART_CACHE, Driver

SIZES = ((1280, 720), (1920, 1080), (2560, 1080))
LESSONS = ("charon", "duel", "skirmish", "hunt")


class Take(NamedTuple):
    language: str = "en"
    size: tuple[int, int] = SIZES[0]
    text_size: int = 100
    awkward: bool = False
    """Whether the names that a player types are as wide as they can be."""

    def __str__(self):
        width, height = self.size
        return f"{self.language}-{width}x{height}-{self.text_size}" + "-awkward" * self.awkward

    def typed(self, usual, most):
        return "W" * most if self.awkward else usual


@contextmanager
def studio(take):
    """A driver at the main menu, who has had every lesson."""
    with (
        TemporaryDirectory() as folder,
        patch.dict(
            os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none", KOAX_HOME=f"{folder}/home"
        ),
        closing(App(size=take.size, language=take.language, cache=ART_CACHE)) as app,
    ):
        library = app.canvas.library
        library.render, library.prune = partial(rendered_once, library.render), lambda: None
        app.settings.text_size, app.settings.lessons_done = take.text_size, list(LESSONS)
        app.apply_settings()
        player = Driver(app)
        app.push(Scene(app))
        begin(app, None, None, (), partial(setattr, player, "home"))
        with closing(player.home):
            hear_the_story(player.home)
            player.settle()
            yield player
    set_language("en")


def play_unseen(player, until):
    """Let the bot play on, and show where that has led."""
    session, bot = player.home.session, make_bot("greedy", 1)
    while not until(session.game):
        session.apply(bot.choose(session.game))
    session.show()
    player.settle()
    player.step()
    player.app.compositor.toasts.clear()  # All that was achieved meanwhile would be told at once.


def faults_at_rest(player):
    """Let the wipe from the last screen pass, and draw this one."""
    while player.app.compositor.wiping:
        player.step(0.1)
    return player.look().faults() if player.scene.timeline.busy else player.faults()

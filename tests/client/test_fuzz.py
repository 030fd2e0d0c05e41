"""Random events through the real client raise nothing, and never trap the player."""

import pkgutil
import socket
from importlib import import_module
from itertools import count
from random import Random

import pytest

from koax.client import screens
from koax.client.screens.common import seeds
from koax.client.screens.title.scene import TitleScene
from koax.client.ui.scene import Scene
from koax.core.journey.charon import AtCharon
from koax.core.journey.wipe_and_victory import Victory, Wipe
from tests.client.fuzzing import Monkey, escape
from tests.client.playing import tilting_mod
from tests.client.starts import FIGHTS, STARTS, go_to

DEVICES = ("mouse", "keyboard", "gamepad")


@pytest.fixture
def fuzz(open_koax, tmp_path, monkeypatch):
    """Let a monkey loose from a start. The online screens are shut, and so is the network."""
    monkeypatch.setattr(TitleScene, "_open_online", lambda _scene: None)
    monkeypatch.setattr(socket.socket, "__init__", lambda *_: pytest.fail("it opened a socket"))
    monkeypatch.setattr(seeds, "random", Random(0))  # It makes up the seeds of new games.
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)  # Where the file chooser opens.
    mods = {}
    for name, (ours, theirs) in {"blessed": (900, 1), "doomed": (1, 900)}.items():
        (tmp_path / name).mkdir()
        mods[name] = [tilting_mod(tmp_path / name, hero_health=ours, enemy_health=theirs)]

    def run(monkey, start, events):
        fate = {Wipe: "doomed", Victory: "blessed", AtCharon: "blessed"}.get(start)
        player = open_koax(mods=mods.get(fate, ()), size=(640, 360))
        player.preloads = monkey.random.random() < 0.2
        taught = monkey.random.random() < 0.7
        player.app.settings.lessons_done = [*FIGHTS, "charon"] if taught else []
        go_to(player, start, monkey.random)
        monkey.play(player, events)
        if player.app.running:
            player.device = monkey.random.choice(DEVICES)
            escape(player)

    return run


def every_screen():
    """The scenes that nothing builds on, other than those of online play."""
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)
    found, kinds = set(), [Scene]
    while kinds:
        kind = kinds.pop()
        kinds += kind.__subclasses__()
        ours = kind.__module__.startswith("koax.") and ".online." not in kind.__module__
        if ours and not kind.__subclasses__():
            found.add(kind.__name__)
    return found


@pytest.mark.parametrize("start", [*FIGHTS, "threads", "notifications", "options"])
def test_a_few_random_events(fuzz, start):
    monkey = Monkey("few")
    fuzz(monkey, start, 200)
    assert len(monkey.visited) > 1


@pytest.mark.long
def test_fifty_thousand_random_events_reach_every_screen(fuzz):
    monkey = Monkey("many")
    for episode in count():
        fuzz(monkey, STARTS[episode % len(STARTS)], monkey.random.randrange(100, 700))
        if monkey.events >= 50_000:
            break
    assert every_screen() - monkey.visited == set()

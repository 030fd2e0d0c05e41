"""Helpers that play any screen by input events alone, or jump a journey to one phase."""

import json

import msgspec
from msgspec.structs import replace

from koax.client.screens.hunt.scene import HuntScene
from koax.client.screens.skirmish.scene import SkirmishScene
from koax.client.ui.input.actions import CARDS, Action
from koax.content import load_content
from koax.core.hunt.teams import target_of
from koax.core.setup import Setup

FORWARD_KEYS = (
    *("yes", "ok", "go_on", "full"),
    *("level:", "threads:", "skill:", "keep", "take:", "offer:"),
    *("way:", "slot:", "champion:", "card:", "guard"),
    *("node:", "choice:", "upgrade", "recover", "leave"),
)
"""The first of these that a screen has, and that can be used, plays on."""


def play_screen(player):
    """Make one decision."""
    player.skip_lesson()
    if isinstance(player.scene, HuntScene):
        _hunt(player)
    elif isinstance(player.scene, SkirmishScene):
        player.act(Action.AUTO_PLAN)
        player.act(Action.COMMIT)
    else:
        keys = [key for prefix in FORWARD_KEYS for key in player.keys(prefix, enabled=True)]
        assert keys, f"{type(player.scene).__name__} has no way on among {player.keys()}"
        player.choose(keys[0])
    # A scene is replaced on the frame after its animation. The next shows its notifications.
    for _ in range(2):
        player.step()


def play_until(player, arrived, most=600):
    """Play until `arrived(scene)`, and return the names of the screens that were seen."""
    seen = []
    for _ in range(most):
        seen.append(type(player.scene).__name__)
        if arrived(player.scene):
            return seen
        play_screen(player)
    raise AssertionError(f"it never arrives: the last screens were {seen[-8:]}")


def _hunt(player):
    """Run at the beast for half a second, pressing everything."""
    hunt, ways = player.scene.battle, []
    if hunt.won is None:
        team = hunt.teams[0]
        hero, beast = hunt.fighters[team.active], target_of(hunt, team)
        ways = [Action.RIGHT if beast.x > hero.x else Action.LEFT]
        ways += [Action.DOWN if beast.y > hero.y else Action.UP]
    scene = player.scene
    for way in ways:
        player.hold(way)
    for action in (*CARDS, Action.STRIKE):
        if player.scene is scene and hunt.won is None:
            player.tap(action)
        player.wait(0.1)
    for way in ways:
        player.release(way)
    player.settle()


def tilting_mod(folder, *, hero_health, enemy_health):
    """A mod that settles every fight in advance, and leaves fights on the first map alone."""
    content = load_content()
    first = content.crossing[0].id
    entries = {
        "classes": [replace(each, health=hero_health) for each in content.classes.values()],
        "enemies": [replace(each, health=enemy_health) for each in content.enemies.values()],
        "encounters": [
            replace(each, map=None)
            for each in content.encounters.values()
            if each.map != first and each.tier != "boss"
        ],
    }
    path = folder / "tilted.json"
    path.write_text(json.dumps(msgspec.to_builtins(entries)))
    return path


def set_out(player, seed="reeds", **setup):
    """Start a journey without going through the menu."""
    player.home.start(Setup(seed, **setup))
    player.settle()
    return player.home.session.game.journey


def arrive(player, *phases):
    """Put the journey in a phase, as though its path had led there."""
    session = player.home.session
    session.game.journey.battle, session.game.journey.agenda = None, phases
    session.show()
    player.settle()


def press(player, *keys):
    for key in keys:
        player.choose(key)
        player.step()  # A scene is replaced on the frame after its animation.


def skip_to_the_fight(player):
    """Past its lesson, and past the question of speed that follows a Hunt's."""
    player.skip_lesson()
    player.step()
    if player.keys("full"):
        player.choose("full")

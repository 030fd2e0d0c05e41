"""From the main menu to a kept skill in a later journey, by input events alone."""

import json

import pytest

from koax.client.screens.charon.scene import CharonScene
from koax.client.screens.notifications.scenes import DeathScene, RevivalScene
from koax.client.screens.wipe.scene import WipeScene
from koax.content import load_content
from tests.client.playing import play_screen
from tests.client.screens.party.situations import LESSONS

MAGE = 1
ONWARD = ("ok", "yes", "go_on", "skill:", "coins", "champion:", "card:", "choice:", "leave")

STOPS = ("duel", "skirmish", "event", "duel", "shop", "duel", "rest")


@pytest.fixture
def tilted(tmp_path):
    """A mod in which enemies are frail and lose every clash, but fell a hero who guards."""
    content = load_content()
    duellists = {each.enemy for each in content.encounters.values() if each.kind == "duel"}
    # Enough health to outlast what a guarding hero deals back.
    deadly = {"health": 14, "cards": ["nudge"] * 4, "modifiers": [{"figure": "damage", "add": 900}]}
    enemies = [
        {"id": each.id, "name": each.name, "art": each.art, "health": 1, "cards": ["nudge"]}
        | (deadly if each.id in duellists else {})
        for each in content.enemies.values()
    ]
    nudge = {"id": "nudge", "name": "Nudge", "value": 0, "die": "d4", "reward": False}
    path = tmp_path / "tilted.json"
    # These tests cannot steer, so no Hunt stands in their way.
    plans = [{"rows": [[stop] * 3 for stop in STOPS]}]
    tuning = {"id": "rules", "first_map_plans": plans, "map_plans": plans}
    path.write_text(json.dumps({"enemies": enemies, "cards": [nudge], "tuning": [tuning]}))
    return path


def start_journey(open_koax, mod, device):
    player = open_koax("life and death", mods=[mod], device=device)
    player.app.settings.lessons_done = list(LESSONS)
    player.choose("new")
    player.choose("start")
    return player


def wait_for_a_decision(player):
    """A fight that has ended still has its buttons, until its banner has gone."""
    scene = None
    while scene is not player.scene or scene.timeline.busy:
        scene = player.scene
        player.settle()
        player.step()


def press_first(player, prefixes):
    keys = [key for prefix in prefixes for key in player.keys(prefix, enabled=True)]
    if keys:
        player.choose(keys[0])
    else:
        player.settle()


def go_until(player, game, arrived):
    """Win each fight, go round the elites, and take what is simplest."""
    for _ in range(400):
        wait_for_a_decision(player)
        if arrived():
            return
        nodes = game.journey.layout.nodes
        paths = player.keys("node:", enabled=True)
        if paths:
            player.choose(min(paths, key=lambda key: nodes[int(key[5:])].kind == "elite"))
        elif player.keys("suggest"):
            play_screen(player)
        else:
            press_first(player, ONWARD)
    raise AssertionError(f"stuck in {type(player.scene).__name__}: {player.keys()}")


def guard_until(player, lost):
    for _ in range(60):
        wait_for_a_decision(player)
        if lost():
            return
        press_first(player, ("champion:", "guard"))
    raise AssertionError(f"nobody dies in {type(player.scene).__name__}")


@pytest.mark.parametrize(
    "device",
    ["keyboard", *(pytest.param(each, marks=pytest.mark.long) for each in ("mouse", "gamepad"))],
)
def test_level_up_die_return_wipe_and_find_the_kept_skill_later(open_koax, tilted, device):
    player = start_journey(open_koax, tilted, device)
    game = player.scene.game

    def at(scene):
        return lambda: isinstance(player.scene, scene)

    go_until(player, game, lambda: at(CharonScene)() and game.journey.node.row > 6)
    player.choose(f"level:{MAGE}")
    thread = next(
        key for key in player.keys("skill:") if not game.content.skills[key[6:]].is_one_time
    )
    skill = thread.removeprefix("skill:")
    player.choose(thread)
    player.choose("yes")
    mage = game.party.heroes[MAGE]
    if mage.threads:
        player.choose("back")
    saved = mage.level, mage.xp, mage.points, mage.skills, mage.deck, mage.equipment
    assert mage.level > 1
    assert skill in mage.skills

    go_until(player, game, lambda: player.keys("champion:"))
    player.choose(f"champion:{MAGE}")
    guard_until(player, lambda: not mage.alive)
    go_until(player, game, at(DeathScene))
    assert player.sees("Mage has gone back to Charon")

    go_until(player, game, at(RevivalScene))
    mage = game.party.heroes[MAGE]
    assert (mage.level, mage.xp, mage.points, mage.skills, mage.deck, mage.equipment) == saved
    assert (mage.alive, mage.health) == (True, mage.max_health)
    assert player.sees("Each return costs")

    go_until(player, game, lambda: player.keys("champion:"))
    guard_until(player, at(WipeScene))
    for key in ("go_on", f"keep:mage:{skill}", "yes"):
        player.choose(key)
    assert player.sees("The map begins again")

    player = start_journey(open_koax, tilted, device)
    go_until(player, game, at(CharonScene))
    assert player.scene.game.party.heroes[MAGE].skills == (skill,)
    player.choose(f"tree:{MAGE}")
    player.choose(f"skill:{skill}")
    assert player.sees("It is kept for good.")

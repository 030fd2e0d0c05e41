"""From the main menu to a kept skill in a later journey, by input events alone."""

import json

import pytest

from koax.client.launch import begin
from koax.client.scenes.party.charon import CharonScene
from koax.client.scenes.party.tidings import FallScene, ReturnScene
from koax.client.scenes.party.wipe import WipeScene
from koax.content import load_content
from tests.client.scenes.party.situations import LESSONS

MAGE = 1
ONWARD = ("ok", "yes", "go_on", "skill:", "coins", "champion:", "card:", "choice:", "leave")


@pytest.fixture
def tilted(tmp_path):
    """A mod in which any blow fells any enemy, and a duellist's blow fells a hero who guards."""
    content = load_content()
    duellists = {each.enemy for each in content.encounters.values() if each.kind == "duel"}
    deadly = {"cards": ["nudge"] * 4, "modifiers": [{"figure": "damage", "add": 900}]}
    enemies = [
        {"id": each.id, "name": each.name, "art": each.art, "health": 1, "cards": ["nudge"]}
        | (deadly if each.id in duellists else {})
        for each in content.enemies.values()
    ]
    nudge = {"id": "nudge", "name": "Nudge", "value": 0, "die": "d4", "reward": False}
    path = tmp_path / "tilted.json"
    path.write_text(json.dumps({"enemies": enemies, "cards": [nudge]}))
    return path


@pytest.fixture
def start_game(launch, tilted):
    """Open the game at its main menu. Opening it again closes the last, as quitting does."""
    homes = []

    def first_scene(app):
        app.settings.lessons_done = list(LESSONS)
        homes.append(begin(app, "life and death", mods=[tilted]))
        return app.stack.pop()

    def start(device):
        while homes:
            homes.pop().close()
        return launch(first_scene, device=device)

    yield start
    while homes:
        homes.pop().close()


def press_first(player, prefixes):
    keys = [key for prefix in prefixes for key in player.keys(prefix, enabled=True)]
    if keys:
        player.choose(keys[0])
    else:
        player.settle()


def go_until(player, game, arrived):
    """Win each fight, go round the elites, and take what is simplest."""
    for _ in range(400):
        player.settle()
        if arrived():
            return
        nodes = game.journey.chart.nodes
        paths = player.keys("node:", enabled=True)
        if paths:
            player.choose(min(paths, key=lambda key: nodes[int(key[5:])].kind == "elite"))
        elif player.keys("suggest"):
            player.choose("suggest")
            press_first(player, ["commit"])
        else:
            press_first(player, ONWARD)
    raise AssertionError(f"stuck in {type(player.scene).__name__}: {player.keys()}")


def guard_until(player, lost):
    for _ in range(60):
        player.settle()
        if lost():
            return
        press_first(player, ("champion:", "guard"))
    raise AssertionError("nobody dies")


@pytest.mark.parametrize(
    "device",
    ["keyboard", *(pytest.param(each, marks=pytest.mark.long) for each in ("mouse", "gamepad"))],
)
def test_level_up_lose_a_hero_get_them_back_wipe_and_find_the_kept_skill_later(start_game, device):
    player = start_game(device)
    player.choose("new")
    player.choose("start")
    game = player.scene.game

    def at(scene):
        return lambda: isinstance(player.scene, scene)

    go_until(player, game, lambda: at(CharonScene)() and game.journey.node.row > 6)
    player.choose(f"level:{MAGE}")
    player.choose(f"threads:{MAGE}")
    thread = next(
        key for key in player.keys("skill:") if not game.content.skills[key[6:]].is_one_time
    )
    skill = thread.removeprefix("skill:")
    player.choose(thread)
    mage = game.party.heroes[MAGE]
    saved = mage.level, mage.xp, mage.points, mage.skills, mage.deck, mage.equipment
    assert mage.level > 1
    assert skill in mage.skills

    go_until(player, game, lambda: player.keys("champion:"))
    player.choose(f"champion:{MAGE}")
    guard_until(player, lambda: not mage.alive)
    go_until(player, game, at(FallScene))
    assert player.sees("Mage has gone back to Charon")

    go_until(player, game, at(ReturnScene))
    mage = game.party.heroes[MAGE]
    assert (mage.level, mage.xp, mage.points, mage.skills, mage.deck, mage.equipment) == saved
    assert (mage.alive, mage.health) == (True, mage.max_health)

    go_until(player, game, lambda: player.keys("champion:"))
    guard_until(player, at(WipeScene))
    for key in ("go_on", f"keep:mage:{skill}", "yes"):
        player.choose(key)
    assert player.sees("The map begins again")

    player = start_game(device)
    player.choose("new")
    player.choose("start")
    go_until(player, game, at(CharonScene))
    assert player.scene.game.party.heroes[MAGE].skills == (skill,)
    player.choose(f"tree:{MAGE}")
    player.choose(f"skill:{skill}")
    assert player.sees("It works in every journey, for good.")

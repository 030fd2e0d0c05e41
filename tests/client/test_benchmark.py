"""The benchmark's scripts keep up with the screens. Their timings are not judged here."""

from itertools import islice

import pytest

from koax.client.app.benchmark import frames, memory
from koax.client.screens.title.scene import TitleScene
from koax.lab.benchmarks.skirmish import ZOMBIES, crowd
from tests.client.playing import tilting_mod


@pytest.mark.parametrize("fight", frames.SCRIPTS)
def test_each_script_plays_its_fight(open_koax, tmp_path, fight):
    (tmp_path / "crowd.json").write_bytes(crowd(ZOMBIES))
    player = open_koax(mods=[tmp_path / "crowd.json"], size=(640, 360))
    player.app.settings.lessons_done = [fight]
    script = frames.SCRIPTS[fight](player.home, frames.ScriptedInput(player.home))
    next(script)
    battle = player.scene.battle
    enemies = [each for each in battle.fighters if each.hero is None]
    health = sum(enemy.health for enemy in enemies)
    for _frame in islice(script, frames.MOST_FRAMES):
        player.step(frames.FRAME)
        if sum(enemy.health for enemy in enemies) < health:
            return
    pytest.fail("the script never lands a blow")


def test_the_memory_probe_plays_a_journey_to_its_end(open_koax, tmp_path):
    doomed = tilting_mod(tmp_path, hero_health=1, enemy_health=900)
    player = open_koax(mods=[doomed], size=(640, 360))
    assert memory.play_journey(player.home, "reeds") > 3
    assert player.home.store.profile.lifetime.wipes == 1
    assert isinstance(player.scene, TitleScene)

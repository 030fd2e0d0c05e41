"""Run by an installed Koax's own Python: plays a journey in the window, from menu to victory."""

import sys
from pathlib import Path

from koax.client.app.launch import begin
from koax.client.app.main_loop import App
from koax.client.screens.victory.scene import VictoryScene
from tests.client.driver import Driver
from tests.client.playing import play_until, tilting_mod

if __name__ == "__main__":
    app, homes = App(size=(640, 360), language="pt_BR"), []
    app.settings.animation_speed = 400
    player, mod = Driver(app), tilting_mod(Path(), hero_health=900, enemy_health=1)
    begin(app, "reeds", None, [mod], homes.append)
    player.settle()
    assert player.sees("Opções"), player.texts()
    player.choose("new")
    player.choose("start")
    seen = play_until(player, lambda scene: isinstance(scene, VictoryScene))
    assert {"DuelScene", "SkirmishScene", "HuntScene"} <= set(seen)
    player.screenshot("victory.png")
    homes[0].session.playthrough.recorder.replay().write(Path("journey.koax"))
    homes[0].close()
    app.close()
    print(sys.modules["koax"].__path__[0])

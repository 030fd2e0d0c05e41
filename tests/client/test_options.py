import pygame

from koax.client.kit import STAGE, Action
from koax.client.screens.options.scene import OptionsScene
from koax.storage.paths import home_folder
from koax.text.translation import current_language

PAGES = ["game", "display", "sound", "keyboard", "gamepad"]


def test_changes_are_kept_whatever_the_device(launch, device):
    player = launch(OptionsScene, device=device)
    for key in ("hunt_speed", "animation_speed", "language", "page:display"):
        player.choose(key)
    for key in ("text_size", "shake", "flashes", "full_screen"):
        player.choose(key)
    kept = launch(OptionsScene, language=None).app.settings
    assert (kept.hunt_speed, kept.animation_speed, kept.text_size) == (0, 150, 115)
    assert (kept.shake, kept.flashes, kept.full_screen) == (False, False, True)
    assert current_language() == "pt_BR"


def test_the_page_actions_turn_the_tabs(launch):
    player = launch(OptionsScene, device="gamepad")
    player.tap(Action.PAGE_NEXT)
    player.tap(Action.PAGE_NEXT)
    player.navigate("music_volume")
    player.tap(Action.LEFT)
    assert launch(OptionsScene).app.settings.music_volume == 65


def test_a_rebound_key_works_is_kept_and_can_be_restored(launch):
    player = launch(OptionsScene, device="keyboard")
    player.choose("page:keyboard")
    player.choose("bind:page_next")
    player.key(pygame.KSCAN_N)
    player = launch(OptionsScene)
    player.key(pygame.KSCAN_E)
    assert player.sees("Language")
    player.key(pygame.KSCAN_N)
    assert player.sees("Text size")
    for key in ("page:keyboard", "restore", "yes"):
        player.choose(key)
    assert player.app.input.hint(Action.PAGE_NEXT) == "E"


def test_a_button_in_use_trades_places(launch):
    player = launch(OptionsScene, device="gamepad")
    player.choose("page:gamepad")
    player.choose("bind:confirm")
    player.button(pygame.CONTROLLER_BUTTON_B)
    hint = player.app.input.hint
    assert (hint(Action.CONFIRM), hint(Action.BACK)) == ("B", "A")


def test_rebinding_gives_up_by_itself(launch):
    player = launch(OptionsScene)
    player.choose("page:gamepad")
    player.choose("bind:guard")
    player.wait(5)
    assert isinstance(player.scene, OptionsScene)
    assert player.app.settings.buttons == {}


def test_damaged_settings_are_reported_on_screen(launch):
    home_folder().mkdir()
    (home_folder() / "settings.json").write_text("{")
    assert launch(OptionsScene).sees("settings.damaged-1.json")


def test_a_failed_save_is_reported_and_play_goes_on(launch):
    player = launch(OptionsScene)
    (home_folder() / "settings.json").mkdir(parents=True)
    player.choose("animation_speed")
    assert player.sees("could not be saved")
    assert player.app.settings.animation_speed == 150


def test_a_cached_picture_is_painted_again_in_another_language(launch):
    player, painted = launch(OptionsScene), []

    def draw():
        player.app.canvas.sprite("note", STAGE, lambda: painted.append(current_language()))

    draw()
    draw()
    player.choose("language")
    draw()
    assert painted == ["en", "pt_BR"]

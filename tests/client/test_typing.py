"""Text fields: the clipboard, and input methods."""

import pygame
import pytest

from koax.client.kit import Rect, Scene, TextField

CTRL_V = {"scancode": pygame.KSCAN_V, "mod": pygame.KMOD_LCTRL}


class Form(Scene):
    value, disabled = "", None

    def build(self):
        rect = Rect(100, 100, 500, 50)
        yield TextField("name", rect, "Name", self.value, self.change, disabled=self.disabled)

    def change(self, value):
        self.value = value


@pytest.fixture
def player(launch):
    player = launch(Form, device="keyboard")
    pygame.scrap.put_text(" Rã\tverde\r\n")
    return player


@pytest.mark.parametrize(
    "keys",
    [
        CTRL_V,
        {"scancode": pygame.KSCAN_V, "mod": pygame.KMOD_LGUI},
        {"scancode": pygame.KSCAN_INSERT, "mod": pygame.KMOD_LSHIFT},
        CTRL_V | {"keycode": ord("м")},
        CTRL_V | {"scancode": pygame.KSCAN_PERIOD, "keycode": ord("v")},
    ],
    ids=["ctrl", "command", "insert", "russian", "dvorak"],
)
def test_the_usual_keys_paste_one_line(player, keys):
    player.choose("name")
    player.type("A ")
    player.key(**keys)
    player.choose("done")
    assert player.scene.value == "A Rã verde"


def test_any_one_device_pastes(player, device):
    player.device = device
    for key in ("name", "paste", "done"):
        player.choose(key)
    assert player.scene.value == "Rã verde"


def test_pasting_replaces_the_field_that_has_focus_unless_it_is_disabled(player):
    form = player.scene
    form.value = "Sapo"
    form.refresh()
    player.key(**CTRL_V)
    player.choose("done")
    assert form.value == "Rã verde"
    form.disabled = "Not today"
    form.refresh()
    player.key(**CTRL_V)
    assert player.scene is form and player.sees("Not today")


def test_alt_gr_and_v_does_not_paste(player):
    player.choose("name")
    player.key(pygame.KSCAN_V, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    player.type("@")
    assert player.scene.value == "@"


@pytest.mark.parametrize(("text", "answer"), [("x" * 25, "24 characters fit"), ("\n", "no text")])
def test_what_cannot_be_pasted_whole_is_refused(player, text, answer):
    pygame.scrap.put_text(text)
    player.key(**CTRL_V)
    assert player.scene.value == "" and player.sees(answer)


def test_an_input_method_shows_what_it_is_composing(player):
    player.choose("name")
    player.post(pygame.TEXTEDITING, text="kaeru", start=5, length=0)
    assert player.sees("kaeru|") and player.scene.value == ""
    player.type("蛙")
    assert "蛙|" in player.texts()


def test_what_is_typed_pasted_or_erased_replaces_all_that_is_selected(player):
    def select_all():
        for down in (True, False):
            player.key(pygame.KSCAN_A, down, mod=pygame.KMOD_LCTRL)

    player.scene.value = "W" * 24
    player.scene.refresh()
    select_all()
    player.key(**CTRL_V)
    player.key(down=False, **CTRL_V)
    assert player.scene.value == "Rã verde"
    select_all()
    player.type("Sa")
    player.type("po")
    assert player.scene.value == "Sapo"
    select_all()
    player.key(pygame.KSCAN_BACKSPACE)
    assert player.scene.value == ""

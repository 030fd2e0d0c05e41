from functools import partial

import pygame
import pytest

from koax.client.kit import (
    Action,
    Button,
    Chooser,
    Hotspot,
    Rect,
    Scene,
    ScrollList,
    ScrollText,
    Slider,
    TextField,
    Tip,
    Toggle,
    column,
    grid,
)


class Form(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.values = {"toggle": False, "slider": 50, "chooser": "a", "name": ""}
        self.pressed = []
        self.buttons = ["one", "two", "three"]

    def build(self):
        rows = iter(column(Rect(40, 60, 500, 600), 8))
        for key in self.buttons:
            yield Button(
                key,
                next(rows),
                key,
                partial(self.pressed.append, key),
                tip=Tip("About", f"Tip {key}"),
            )
        yield Button(
            "locked", next(rows), "Locked", self.close, disabled="No coins", shortcut=Action.CHART
        )
        for kind, key in ((Toggle, "toggle"), (Slider, "slider"), (TextField, "name")):
            yield kind(
                key, next(rows), key, self.values[key], partial(self.values.__setitem__, key)
            )
        options = {"a": "A", "b": "B", "c": "C"}
        choose = partial(self.values.__setitem__, "chooser")
        yield Chooser("chooser", next(rows), "chooser", options, self.values["chooser"], choose)
        yield ScrollList("list", Rect(600, 60, 300, 300), range(40), self.item)
        yield ScrollText("log", Rect(600, 400, 300, 200), [f"Line {n}" for n in range(50)])

    def item(self, number, cell):
        return Button(
            f"item:{number}", cell, f"Item {number}", partial(self.pressed.append, number)
        )


def test_any_device_presses_buttons_and_toggles(launch, device):
    player = launch(Form, device=device)
    for key in ("three", "toggle", "one"):
        player.choose(key)
    assert player.scene.pressed == ["three", "one"]
    assert player.scene.values["toggle"] is True
    assert player.faults() == []


def test_any_device_reaches_both_ends_of_a_long_list(launch, device):
    player = launch(Form, device=device)
    player.choose("item:39")
    assert player.sees("Item 39") and "Item 0" not in player.texts()
    player.choose("item:0")
    player.choose("item:20")
    player.choose("two")
    assert player.scene.pressed == [39, 0, 20, "two"]


def test_a_disabled_button_says_why_and_does_nothing(launch, device):
    player = launch(Form, device=device)
    player.choose("locked")
    player.act(Action.CHART)
    assert isinstance(player.scene, Form)
    assert player.sees("No coins")


def test_a_tooltip_follows_focus_after_a_moment(launch):
    player = launch(Form, device="keyboard")
    player.navigate("two")
    assert not player.sees("Tip two")
    player.wait(0.5)
    assert player.sees("Tip two")
    player.hover("three")
    player.wait(0.5)
    assert player.sees("Tip three")
    player.point_at((1200, 400))
    assert not player.sees("Tip three")


def test_focus_stays_on_its_key_or_goes_to_what_takes_its_place(launch):
    player = launch(Form)
    player.hover("two")
    player.scene.buttons = ["two", "one", "three"]
    player.scene.refresh()
    assert player.scene.focus_key == "two"
    player.scene.buttons = ["three", "one"]
    player.scene.refresh()
    assert player.scene.focus_key == "three"


def test_the_wheel_reaches_the_last_row_with_the_mouse_over_its_empty_cells(launch):
    class Heroes(Form):
        def build(self):
            rect = Rect(40, 80, 1200, 200)
            yield ScrollList("list", rect, range(7), self.item, row_height=200, columns=6)

    player = launch(Heroes)
    player.hover("item:3")
    player.post(pygame.MOUSEWHEEL, x=0, y=-1)
    assert player.texts() == ["Item 6"]
    player.post(pygame.MOUSEWHEEL, x=0, y=1)
    assert player.scene.focus_key == "item:3"


def test_a_repeated_key_is_an_error(launch):
    scene = launch(Form).scene
    scene.buttons = ["one", "one"]
    with pytest.raises(ValueError, match="'one'"):
        scene.refresh()


def test_a_slider_steps_and_is_dragged_no_further_than_its_ends(launch):
    player = launch(Form, device="keyboard")
    player.navigate("slider")
    player.tap(Action.RIGHT)
    player.tap(Action.RIGHT)
    assert player.scene.values["slider"] == 60
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.widget("slider").track.midleft, button=1)
    assert player.scene.values["slider"] == 0
    player.point_at((1270, 10))
    assert player.scene.values["slider"] == 100


def test_a_chooser_wraps_and_its_left_arrow_goes_back(launch):
    player = launch(Form)
    player.click_at(player.widget("chooser").control.move(8, 0).midleft)
    assert player.scene.values["chooser"] == "c"
    player.click("chooser")
    assert player.scene.values["chooser"] == "a"


def test_text_scrolls_to_its_end_and_then_lets_focus_go(launch):
    player = launch(Form, device="gamepad")
    player.navigate("log")
    for _ in range(50):
        if player.scene.focus_key == "log":
            player.tap(Action.DOWN)
    assert player.scene.focus_key != "log"
    assert player.sees("Line 49")


def test_text_is_entered_with_any_one_device(launch, device):
    player = launch(Form, device=device)
    for key in ("name", "capitals", "key:r", "capitals", "key:ã", "key:x", "erase", "done"):
        player.choose(key)
    assert player.scene.values["name"] == "Rã"


def test_typed_letters_are_not_actions_and_stop_at_the_limit(launch):
    player = launch(Form, device="keyboard")
    player.choose("name")
    player.key(pygame.KSCAN_SPACE)
    player.key(pygame.KSCAN_Z)
    player.type("a z\0" + "!" * 40)
    player.key(pygame.KSCAN_BACKSPACE)
    player.act(Action.CONFIRM)
    assert player.scene.values["name"] == "a z" + "!" * 20


def test_the_key_that_opens_a_text_field_is_not_typed_into_it(launch):
    player = launch(Form, device="keyboard")
    player.navigate("name")
    player.key(pygame.KSCAN_SPACE)
    player.type(" ")
    assert player.scene.value == ""


def test_directions_move_cell_by_cell_on_a_grid_and_wrap(launch):
    class Board(Scene):
        def build(self):
            for index, cell in enumerate(grid(Rect(100, 100, 500, 400), 5, 4, gap=0)):
                yield Hotspot(f"{index % 5},{index // 5}", cell)

    player = launch(Board, device="keyboard")
    visited = []
    for way in ("right", "down", "left", "left", "up", "up"):
        player.tap(way)
        visited.append(player.scene.focus_key)
    assert visited == ["1,0", "1,1", "0,1", "4,1", "4,0", "4,3"]


def test_a_sprite_keeps_the_softness_of_its_shadow(launch):
    canvas, plaque = launch(Scene).app.canvas, Rect(100, 100, 200, 50)

    def shade_beneath(draw):
        canvas.surface.fill("white")
        draw()
        return [canvas.surface.get_at((200, y)).r for y in range(150, 160)]

    def paint():
        canvas.panel(plaque, "button")

    painted = shade_beneath(paint)
    kept = shade_beneath(lambda: canvas.sprite("plaque", plaque.inflate(32, 32), paint))
    assert kept == pytest.approx(painted, abs=12)

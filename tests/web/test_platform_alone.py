"""The Python half of the browser's platform, with a stand-in for the page."""

import json
from types import SimpleNamespace

import pytest

from koax.client.platform import events
from koax.client.platform.events import Key, PadAxis, PadButton
from koax.client.platform.web.backend import WebBackend
from koax.client.platform.web.keys import CODES
from koax.client.ui.scene import Scene


def polled(backend, page, *posted):
    page.takeEvents = lambda: json.dumps(posted)
    return list(backend.window.input.poll())


@pytest.fixture
def page():
    batches = []
    return SimpleNamespace(batches=batches, submit=batches.append)


def test_every_key_that_the_game_names_has_the_desktops_code():
    assert {*Key} <= {*CODES.values()} and len({*CODES.values()}) == len(CODES)
    positions = "KeyZ", "Digit4", "Space", "PageDown", "ArrowUp", "NumpadEnter", "MetaRight"
    named = "Z", "DIGIT_4", "SPACE", "PAGE_DOWN", "UP", "KEYPAD_ENTER", "RIGHT_COMMAND"
    assert [Key(CODES[each]).name for each in positions] == [*named]


def test_a_key_is_named_by_the_layout_once_it_has_been_pressed(page):
    backend = WebBackend(page)
    assert backend.window.input.key_name(Key.W) == "W"
    assert polled(backend, page, ["keyDown", "KeyW", "z", []]) == [events.KeyDown(Key.W, "z")]
    assert backend.window.input.key_name(Key.W) == "Z"


def test_a_gamepads_state_becomes_its_changes(page):
    backend, pushed = WebBackend(page), [3, [0, 1, 0, 0, 0, 0, 0, 0.75], [-1, 0, 1, 1]]
    assert {*polled(backend, page, ["gamepads", [pushed]])} == {
        events.PadDown(3, PadButton.B),
        events.PadAxisMoved(3, PadAxis.RIGHT_TRIGGER, 0.75),
        events.PadAxisMoved(3, PadAxis.STICK_X, -1),
    }
    assert polled(backend, page, ["gamepads", [pushed]]) == []
    pushed[1][1] = 0
    assert polled(backend, page, ["gamepads", [pushed]]) == [events.PadUp(3, PadButton.B)]
    assert polled(backend, page, ["gamepads", []]) == [events.InputLost()]


def test_an_image_is_freed_after_its_last_draw(page):
    backend = WebBackend(page)
    target = backend.graphics.new((9, 9))
    backend.graphics.draw(target, backend.graphics.new((2, 2)))
    backend.window.present()
    (batch,) = map(json.loads, page.batches)
    assert [command[:2] for command in batch[-3:]] == [["make", 2], ["draw", 1], ["free", 2]]


def test_art_comes_in_the_desktops_sizes(launch, page, tmp_path):
    desktop = launch(Scene).app.backend.open_svg_renderer(tmp_path)
    page.measureSvg = lambda _svg: "[400, 440]"
    browser = WebBackend(page).open_svg_renderer(tmp_path)
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 440"/>'
    for size in ((100, 100), (333, 77), (57, 200), (0, 0)):
        assert browser.render(svg, size).size == desktop.render(svg, size).size


def test_trouble_with_the_platforms_storage_is_told(launch):
    player = launch(Scene)
    player.app.post(events.StorageChanged("QuotaExceededError"))
    player.settle()
    assert player.sees("full or blocked (QuotaExceededError)") and player.faults() == []


def test_a_dropped_file_is_not_kept_in_memory(page):
    page.takeEvents = lambda: json.dumps([["dropped", "mod.json", {"mod.json": "e30="}]])
    polling = WebBackend(page).window.input.poll()
    path = next(polling).path
    assert (path.name, path.read_bytes()) == ("mod.json", b"{}")
    assert [*polling] == [] and not path.parent.exists()

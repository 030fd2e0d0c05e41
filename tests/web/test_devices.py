"""Text, the clipboard, gamepads, sound, language and the window, in real Chromium."""

import pytest

from tests.web.tab import Tab

pytestmark = [pytest.mark.browser, pytest.mark.long]

PRESS_ON_A_PAD = """place => {
    const buttons = Array.from({ length: 17 }, (_, each) => ({ value: Number(each === place) }));
    navigator.getGamepads = () => [null, { index: 1, buttons, axes: [0, 0, 0, 0] }];
}"""
COUNT_SOUNDS = """() => {
    const start = AudioBufferSourceNode.prototype.start;
    window.sounds = { loops: 0, effects: 0 };
    AudioBufferSourceNode.prototype.start = function () {
        sounds[this.loop ? "loops" : "effects"]++;
        start.call(this);
    };
}"""


def test_text_is_typed_composed_and_pasted(tab):
    tab.choose("new", "seed")
    tab.page.keyboard.type("Rã wasx")
    tab.press("Backspace")
    devtools = tab.page.context.new_cdp_session(tab.page)
    devtools.send("Input.imeSetComposition", {"text": "か", "selectionStart": 1, "selectionEnd": 1})
    tab.step()
    assert tab.ask("[app.scene.value, app.input.composition]") == ["Rã was", "か"]
    devtools.send("Input.insertText", {"text": "蛙"})
    assert tab.ask("app.window.input.set_clipboard('<b>Жаба')")
    tab.press("Control+v")
    assert tab.ask("app.scene.value") == "Rã was蛙<b>Жаба"
    tab.page.once("dialog", lambda dialog: dialog.accept("!"))
    tab.choose("paste", "done")
    assert tab.sees("Rã was蛙<b>Жаба!")


def test_a_gamepad_opens_a_screen_and_sound_follows_a_press(tab):
    assert not [each for each in tab.requests if each.endswith(".ogg")]
    tab.page.evaluate(COUNT_SOUNDS)
    for place in (13, -1, 0, -1):  # Down, and then A.
        tab.page.evaluate(PRESS_ON_A_PAD, place)
        tab.step()
    assert tab.scene == "NewJourneyScene"
    for _ in range(100):
        tab.press("ArrowRight")
        tab.press("ArrowLeft")
        if all(tab.page.evaluate("sounds").values()):
            return
        tab.page.wait_for_timeout(100)
    raise AssertionError(f"it stays silent: {tab.page.evaluate('sounds')}")


def test_it_speaks_the_browsers_language_fills_a_dense_screen_and_quits(open_browser, url):
    tab = Tab(open_browser(locale="pt-BR", device_scale_factor=2)).open(url)
    assert tab.sees("Opções") and "submundo" in tab.page.text_content("#motto")
    tab.page.set_viewport_size({"width": 640, "height": 480})
    tab.page.wait_for_timeout(200)
    tab.settle()
    assert tab.ask("app.canvas.size") == [1280, 960]
    tab.page.mouse.click(*(each / 2 for each in tab.look()["widgets"]["quit"]))
    tab.step(3)
    assert tab.page.is_visible("#again") and tab.errors == []


def test_every_module_of_the_client_has_its_libraries(tab):
    tab.run("import importlib, pkgutil, koax.client")
    modules = "pkgutil.walk_packages(koax.client.__path__, 'koax.client.')"
    assert tab.ask(f"len([importlib.import_module(each.name) for each in {modules}])") > 200


def test_a_failed_download_is_explained(open_browser, url):
    tab = Tab(open_browser())
    tab.page.route("**/game.bin", lambda route: route.fulfill(status=404))
    tab.page.goto(url)
    tab.step()
    assert "game.bin: HTTP 404" in tab.status and tab.page.is_visible("#again")

"""A desktop window hosts a room, and a browser joins it by its link. All runs in real time."""

import time

import pytest

from koax.client.screens.hunt.scene import HuntScene
from koax.client.screens.online.saved_seats import OnlineSettings
from koax.client.screens.result.scene import ResultScene
from koax.client.ui.input.actions import CARDS, Action
from koax.net import protocol as wire
from koax.website.location import site_folder
from tests.web.tab import Tab
from tests.web.test_playing import plainest

pytestmark = [pytest.mark.browser, pytest.mark.long]

LONGEST_WAIT = 240


def together(desktop, tab, done, each_frame=lambda: None):
    last = began = time.monotonic()
    while not done():
        assert last - began < LONGEST_WAIT, (desktop.scene, tab and tab.scene)
        time.sleep(0.02)
        seconds, last = min(time.monotonic() - last, 0.1), time.monotonic()
        desktop.step(seconds)
        if tab:
            tab.step(1, 1000 * seconds)
        each_frame()


def test_a_hunt_is_finished_together(site, open_browser, open_koax):
    desktop = open_koax()
    desktop.app.settings.lessons_done.append("hunt")
    site_folder().parent.mkdir(parents=True, exist_ok=True)
    site_folder().symlink_to(site)
    OnlineSettings(name="Ana", port=0).save(desktop.home.store)
    desktop.choose("online")
    desktop.choose("host")
    together(desktop, None, lambda: desktop.keys("start"))
    host = desktop.app.companion.client
    host.send(wire.Plan(plainest("hunt"), "reeds"))

    tab = Tab(open_browser(), "keys")
    tab.open(f"http://127.0.0.1:{desktop.home.hosting.address.port}/#{host.room}")
    tab.run("app.settings.lessons_done.append('hunt')")
    tab.page.keyboard.type("Bia")
    tab.press("Enter")
    together(desktop, tab, lambda: "ready" in tab.look()["widgets"])
    tab.choose("ready")
    together(desktop, tab, lambda: desktop.keys("start", enabled=True))
    desktop.choose("start")
    together(desktop, tab, lambda: tab.scene == "HuntScene")

    def fight():
        for action in (*CARDS, Action.STRIKE):
            if isinstance(desktop.scene, HuntScene):
                desktop.tap(action)
        if tab.scene == "HuntScene":
            tab.hunt()

    together(desktop, tab, lambda: isinstance(desktop.scene, ResultScene), fight)
    together(desktop, tab, lambda: tab.scene == "ResultScene")
    tab.run("client = app.companion.client")
    assert tab.ask("client.prediction.confirmed.checksum()") == host.prediction.confirmed.checksum()
    assert tab.ask("home.store.profile.lifetime.damage_dealt") > 0
    assert tab.ask("client.desyncs") == host.desyncs == 0 and tab.errors == []

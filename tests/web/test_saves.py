"""What a browser's player has saved outlasts the page, in real Chromium."""

import os
import signal

import pytest

from koax.client.platform.events import FileDropped
from koax.storage.paths import downloads_folder
from tests.client.playing import set_out
from tests.web.tab import Tab

pytestmark = pytest.mark.browser

CHECKSUM = "str(home.session.game.checksum())"
BLOCK_STORAGE = """Object.defineProperty(window, "indexedDB", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
SKIP_TO = """
from koax import Setup
from koax.bots import make_bot

hear_the_story()
home.start(Setup("reeds"))
bot, game = make_bot("greedy", 1), home.session.game
while type(game.battle).__name__ != {kind!r}:
    home.session.apply(bot.choose(game))
home.session.show()
"""


def reach_mid_fight(tab, kind="Duel"):
    """Returns the game's checksum, after some moves of the player's own."""
    tab.run(SKIP_TO.format(kind=kind))
    tab.settle()
    tab.play_until(lambda: tab.scene == f"{kind}Scene" and not tab.look()["skip"])
    before = tab.ask(CHECKSUM)
    tab.play_until(lambda: tab.ask(CHECKSUM) != before)
    assert tab.ask("type(home.session.game.battle).__name__") == kind
    return tab.ask(CHECKSUM)


def continued(tab):
    tab.choose("continue")
    return tab.ask(CHECKSUM)


def test_a_reload_in_mid_fight_loses_nothing(tab):
    checksum = reach_mid_fight(tab)
    assert continued(tab.reload()) == checksum


@pytest.mark.long
def test_a_hunt_goes_on_from_the_tick_at_which_the_page_was_reloaded(tab):
    reach_mid_fight(tab, "Hunt")
    tab.play_until(lambda: tab.ask("home.session.game.battle.tick") > 25)
    tab.step(3)
    tick = tab.ask("home.session.game.battle.tick")
    continued(tab.reload())
    assert tab.ask("[home.session.game.battle.tick, home.session.game.battle.paused]") == [
        tick,
        True,
    ]


@pytest.mark.long
def test_a_second_tab_waits_until_the_first_is_closed(tab, url):
    second = Tab(tab.page.context)
    second.page.goto(url)
    second.page.get_by_text("already open in another tab").wait_for()
    checksum = reach_mid_fight(tab, "Skirmish")
    assert "already open" in second.status and not second.page.evaluate("'koax' in window")
    tab.page.close()
    assert continued(second.started()) == checksum


@pytest.mark.long
def test_a_killed_browser_has_kept_the_fight(open_browser, url):
    browser = open_browser()
    tab = Tab(browser).open(url)
    checksum = reach_mid_fight(tab)
    tab.page.wait_for_timeout(1000)
    devtools = browser.browser.new_browser_cdp_session()
    with browser.expect_event("close"):
        for process in devtools.send("SystemInfo.getProcessInfo")["processInfo"]:
            os.kill(process["id"], signal.SIGKILL)
    assert continued(Tab(open_browser()).open(url)) == checksum


@pytest.mark.long
def test_full_storage_is_reported_and_catches_up_once_there_is_room(open_browser, url):
    tab = Tab(open_browser())
    devtools, origin = tab.page.context.new_cdp_session(tab.page), "/".join(url.split("/")[:3])
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 300_000})
    tab.open(url)
    tab.run(
        "import os, pathlib; big = pathlib.Path('/koax/big'); big.write_bytes(os.urandom(10**6))"
    )
    wait_to_see(tab, "full or blocked (QuotaExceededError)")
    tab.choose("ok")
    checksum = reach_mid_fight(tab)
    tab.run("big.unlink()")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    wait_to_see(tab, "Saving works again")
    assert continued(tab.reload()) == checksum


def wait_to_see(tab, words):
    for _ in range(100):
        tab.page.wait_for_timeout(100)
        tab.step()
        if tab.sees(words):
            return
    raise AssertionError(f"it never says {words!r}, only {tab.ask('texts()')}")


@pytest.mark.long
def test_blocked_storage_is_reported_and_the_game_can_be_exported(
    open_browser, url, open_koax, tmp_path
):
    tab = Tab(open_browser())
    tab.page.add_init_script(BLOCK_STORAGE)
    tab.open(url)
    assert tab.sees("full or blocked (SecurityError)")
    tab.choose("ok")
    checksum = reach_mid_fight(tab)
    tab.run("home.show_menu()")
    tab.settle()
    player = open_koax()
    player.app.post(FileDropped(tab.take_file("export", tmp_path)))
    player.settle()
    for key in ("yes", "ok", "continue"):
        player.choose(key)
    assert str(player.home.session.game.checksum()) == checksum


@pytest.mark.long
def test_the_desktops_export_is_imported_and_kept(tab, open_koax):
    player = open_koax()
    set_out(player)
    checksum = str(player.home.session.game.checksum())
    player.home.show_menu()
    player.settle()
    player.choose("export")
    tab.give_file("import", next(downloads_folder().iterdir()))
    tab.choose("yes", "ok")
    assert continued(tab.reload()) == checksum

"""Tours of what lies behind the main menu."""

import shutil
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from msgspec.structs import replace

from koax.client.app.router import viewer_for
from koax.client.screens.charon.scene import CharonScene
from koax.client.screens.online import room_connection
from koax.client.screens.online.host_or_join import join_invitation
from koax.client.ui.input.actions import Action
from koax.content.starter import starter_files
from koax.core.party.party import KeptSkill
from koax.net import protocol as wire
from koax.net.client import Client
from koax.storage.paths import home_folder, write_atomically
from tests.client.past import play_into, recording
from tests.client.playing import set_out
from tests.content.modding import write_zip
from tests.net.harness import NAMES, Network

EXAMPLE_MOD = Path(__file__).parents[2] / "examples" / "snail_post"
NEWER_BATH = {"id": "bath", "name": "Steam Bath", "version": "0.2.0"}


def _open_mods_again(player):
    """A browser has no Look again."""
    for key in ("back", "mods"):
        player.choose(key)


def _colliding_mods(player, take):
    folder, title = home_folder() / "mods", take.typed("Steam Bath", 60)
    for name in ("bath", "sauna"):
        for path, data in starter_files(name, title, take.typed("Aristophanes", 100)).items():
            write_atomically(folder / name / path, data)
        title = take.typed("Sauna", 60)
    _open_mods_again(player)
    for key in ("entry:bath", "switch", "entry:sauna"):
        player.choose(key)
    yield "mods-collide"
    player.app.on_file_dropped(write_zip(home_folder() / "a.zip", {"mod.json": NEWER_BATH}))
    player.settle()
    yield "replace-mod"
    for key in ("yes", "remove", "yes"):
        player.choose(key)


def menu(player, take):
    player.wait(2)
    yield "first"
    player.choose("mods")
    yield "no-mods"
    shutil.copytree(EXAMPLE_MOD, home_folder() / "mods" / "snail_post")
    (home_folder() / "mods" / f"{take.typed('typo', 60)}.json").write_text('{"cards": [{}]}')
    _open_mods_again(player)
    player.choose("switch")
    yield "mods"
    yield from _colliding_mods(player, take)
    player.choose("entry:snail_post")
    player.choose("switch")
    set_out(player, take.typed("lily-oar-2048", 60))
    player.home.session.playthrough.save_as(take.typed("Koax", 40))
    player.home.store.profile.offer("some journey", 0, [KeptSkill("frog", "hoard")])
    player.home.show_menu()
    player.wait(2)
    yield "title"
    player.choose("export")
    yield "exported"
    player.choose("ok")
    player.choose("import")
    yield "choose-a-file"
    player.choose("file:0")
    yield "import"
    player.choose("no")
    for key in ("load", "daily"):
        player.choose(key)
        yield key
        player.choose("back")
    player.choose("new")
    for key in player.keys("class:"):
        player.hover(key)
        yield key.replace(":", "-")
    player.choose("oaths")
    yield "oaths"
    player.choose("back")
    player.choose("seed")
    yield "keyboard"
    player.type("Жаба \U000f1234")
    yield "keyboard-lacking-a-letter"


def options(player, take):
    player.choose("options")
    for page in player.keys("page:"):
        player.choose(page)
        yield page.partition(":")[2]
    player.choose(player.keys("bind:")[0])
    yield "rebind"


def records(player, take):
    player.choose("records")
    yield "empty"
    player.act(Action.BACK)
    play_into(player.home.store, "corpse_toad")
    play_into(player.home.store, fate="won", seed=take.typed("reeds", 32))
    for door in ("records", "codex", "practice"):
        player.choose(door)
        for tab in player.keys("tab:") or [door]:
            if tab != door:
                player.choose(tab)
            yield tab.removeprefix("tab:")
        player.act(Action.BACK)
    replay = recording("skirmish")
    player.app.push(viewer_for(player.app, replay))
    player.wait(2)
    yield "replay"
    player.app.replace(
        viewer_for(player.app, replace(replay, origin=replace(replay.origin, rules=999)))
    )
    yield "old-replay"


def online(player, take):
    def client(content, _dial, greeting):
        return Client(content, net.dial, greeting, net.clock)

    with (
        closing(Network(home_folder() / "server").serve()) as net,
        patch.object(room_connection, "Client", client),
    ):
        step = player.step
        player.step = lambda seconds=0.0: (net.step(seconds), step(seconds))
        player.choose("online")
        yield "entrance"
        join_invitation(player.home, net.address, "", take.typed(NAMES[0], 16), watch=False)
        player.wait(2)
        yield "empty-lobby"
        room = player.app.companion.client.room
        brought = ("witch", "warrior"), ("bard",), ("archer", "mage")
        for name, heroes in zip(NAMES[1:], brought, strict=True):
            guest = net.join(room, name[0] + take.typed(name[1:], 15))
            guest.send(wire.Bring(heroes))
            guest.send(wire.Ready(True))
        player.settle()
        yield "lobby"
        player.choose("start")
        player.wait(2)
        assert isinstance(player.scene, CharonScene)
        yield "jetty"
        player.act(Action.PAUSE)
        yield "menu"
        player.home.show_menu()
        player.choose("online")
        yield "way-back"
        player.choose("seats")
        yield "seats"

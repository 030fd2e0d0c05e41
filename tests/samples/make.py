"""Makes a sample of each file that Koax writes: `python -m tests.samples.make FOLDER`.

The folder must hold the mod `keepsake`, which is written by hand. Released samples are never made
again: a new format gets a new folder.
"""

import shutil
import sys
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

from msgspec import json

import koax
from koax import HeroSetup, Setup
from koax.bots import make_bot
from koax.client.screens.online.saved_seats import OnlineSettings, SavedSeat
from koax.content import load_content, read_mod
from koax.content.packing import pack_mod, zip_name
from koax.core.journey.charon import AtCharon
from koax.core.journey.relics import RelicOffer
from koax.core.journey.shop import Shop
from koax.storage.playthrough import Playthrough
from koax.storage.profile import Profile
from koax.storage.progress import Progress
from koax.storage.settings import Settings, save_settings
from koax.storage.store import Store
from koax.storage.transfer.export_file import write_export
from tests.net.harness import Network

MOMENTS = {"duel", "skirmish", "hunt", "charon", "relic_offer", "shop"}
SETUP = Setup(
    "junco ✓",
    (HeroSetup("frog", "Inês"), HeroSetup("mage", "Bo"), HeroSetup("warrior", "Caio")),
    oaths=("keepsake",),
    started_at=datetime(2026, 1, 2, 3, 4),
    difficulty="standard",
)
SETTINGS = Settings(
    master_volume=1,
    music_volume=2,
    effects_volume=3,
    full_screen=True,
    full_resolution=True,
    text_size=130,
    animation_speed=400,
    shake=False,
    flashes=False,
    remarks=False,
    everything_open=True,
    hunt_speed=0,
    language="pt_BR",
    keys={"swap": [20]},
    buttons={"swap": [3]},
    lessons_done=["duel"],
)


def moment(game):
    """The name of the sample that this game would make, if any. Fights are well under way."""
    if battle := game.battle:
        kind = type(battle).__name__.lower()
        if kind == "skirmish" and not any(isinstance(e, koax.ActionDeclared) for e in game.events):
            return None
        return kind if battle.tick >= 40 else None
    match game.journey.phase:
        case AtCharon() if game.journey.depth:
            return "charon"
        case RelicOffer():
            return "relic_offer"
        case Shop(wares) if any("+" in ware.item for ware in wares):
            return "shop"
    return None


def crossing(game, apply):
    """Play to the victory, and stop once at each moment."""
    bot, seen = make_bot("greedy", "sample"), {None}
    while not game.over:
        apply(bot.choose(game))
        if (name := moment(game)) not in seen:
            seen.add(name)
            yield name
    assert game.won and seen == {None, *MOMENTS}, seen


def first_setup(content):
    return Progress(Profile(), content).setup(SETUP)


def pin_encounters(mod):
    """Tuning may redraw a board under a saved fight, so the mod keeps those that are sampled."""
    (mod / "encounters.json").unlink(missing_ok=True)
    content = load_content([mod])
    game = koax.Game.start(content, first_setup(content))
    ids = [game.battle.setup.encounter for _ in crossing(game, game.apply) if game.battle]
    encounters = {"encounters": [content.encounters[each] for each in ids]}
    (mod / "encounters.json").write_bytes(json.format(json.encode(encounters)))


def make_zip(source):
    mod = read_mod(source)
    (packed := source.with_name(zip_name(mod))).write_bytes(pack_mod(mod, source).data)
    return packed


def narrated(playthrough):
    """A way to give commands, after which the story says what it would on the screen."""
    narrator = playthrough.store.narrator_for(playthrough.game)

    def apply(command):
        battle = playthrough.game.battle
        narrator.follow(playthrough.apply(command), battle)
        if playthrough.game.battle is None:
            narrator.take_chapter()
            narrator.remark()

    return apply


def win_a_journey(folder, store, mod):
    won = Playthrough.start(store, first_setup(load_content([mod])), [mod])
    won.pass_time(90)
    for name in crossing(won.game, narrated(won)):
        won.save_as(name)
        (folder / f"{name}.json").write_bytes(koax.dumps(won.game))
    won.recorder.replay().write(folder / "journey.koax")


def lose_a_journey(store, mod):
    """It is left with a skill to pick."""
    setup = Progress(store.profile, load_content([mod])).setup(Setup("lost"))
    lost = Playthrough.start(store, setup, [mod])
    bot, apply = make_bot("random", "sample"), narrated(lost)
    while not lost.game.wipes:
        apply(bot.choose(lost.game))
    lost.close()
    assert store.profile.waiting and store.story.death


def make_home(folder, mod, scratch):
    (scratch / "mods").mkdir()
    shutil.copy(mod, scratch / "mods")
    with Store.open(scratch) as store:
        store.enable_mods(["keepsake"])
        win_a_journey(folder, store, mod)
        lose_a_journey(store, mod)
        setup = Progress(store.profile, load_content([mod])).setup(Setup("next"))
        Playthrough.start(store, setup, [mod])
        seat = SavedSeat("localhost", "REEDS", "no secret", True, 60, ("Ana", "Bia"), "duel")
        OnlineSettings("Ana", seats=[seat]).save(store)
        (folder / "export.koaxdata").write_bytes(write_export(store, SETTINGS, scratch / "mods"))
    shutil.copyfile(scratch / "koax.db", folder / "koax.db")


def make_rooms(folder, mod, scratch):
    with closing(Network(scratch)) as network:
        host, guest = network.serve([mod]).table("duel")
        network.act(host, koax.ChooseChampion(1))
        network.act(guest, koax.Guard(seat=1))
    shutil.copyfile(scratch / "rooms.sqlite3", folder / "rooms.sqlite3")


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    pin_encounters(folder / "keepsake")
    packed = make_zip(folder / "keepsake")
    save_settings(SETTINGS, folder / "settings.json")
    with tempfile.TemporaryDirectory() as scratch:
        make_home(folder, packed, Path(scratch))
        make_rooms(folder, packed, Path(scratch))

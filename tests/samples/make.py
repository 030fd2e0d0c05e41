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
from koax.content import load_content
from koax.core.journey.charon import AtCharon
from koax.storage.playthrough import Playthrough
from koax.storage.settings import Settings, save_settings
from koax.storage.store import Store
from tests.net.harness import Network

SETUP = Setup(
    "junco ✓",
    (HeroSetup("frog", "Inês"), HeroSetup("mage", "Bo"), HeroSetup("warrior", "Caio")),
    oaths=("keepsake",),
    started_at=datetime(2026, 1, 2, 3, 4),
)
SETTINGS = Settings(
    master_volume=1,
    music_volume=2,
    effects_volume=3,
    full_screen=True,
    text_size=130,
    animation_speed=400,
    shake=False,
    flashes=False,
    hunt_speed=25,
    language="pt_BR",
    keys={"swap": [20]},
    buttons={"swap": [3]},
    lessons_done=["duel"],
)


def moment(game):
    """The name of the sample that this game would make, if any. Fights are well under way."""
    battle = game.battle
    if battle is None:
        return "ferry" if isinstance(game.journey.phase, AtCharon) else None
    kind = type(battle).__name__.lower()
    if kind == "skirmish" and not any(isinstance(e, koax.ActionDeclared) for e in game.events):
        return None
    return kind if battle.tick >= 40 else None


def crossing(game, apply):
    """Play to the victory, and stop once at each moment."""
    bot, seen = make_bot("greedy", "sample"), {None}
    while not game.over:
        apply(bot.choose(game))
        if (name := moment(game)) not in seen:
            seen.add(name)
            yield name
    assert game.won and seen == {None, "duel", "skirmish", "hunt", "ferry"}


def pin_encounters(mod):
    """Tuning may redraw a board under a saved fight, so the mod keeps those that are sampled."""
    (mod / "encounters.json").unlink(missing_ok=True)
    game = koax.Game.start(load_content([mod]), SETUP)
    ids = [game.battle.setup.encounter for _ in crossing(game, game.apply) if game.battle]
    encounters = {"encounters": [game.content.encounters[each] for each in ids]}
    (mod / "encounters.json").write_bytes(json.format(json.encode(encounters)))


def make_saves(folder, mod, scratch):
    with Store.open(scratch) as store:
        store.enable_mods([mod.name])
        won = Playthrough.start(store, SETUP, [mod])
        won.pass_time(90)
        for name in crossing(won.game, won.apply):
            won.save_as(name)
            (folder / f"{name}.json").write_bytes(koax.dumps(won.game))
        won.recorder.replay().write(folder / "journey.koax")
        Playthrough.start(store, Setup("next"), [mod])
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
    save_settings(SETTINGS, folder / "settings.json")
    with tempfile.TemporaryDirectory() as scratch:
        make_saves(folder, folder / "keepsake", Path(scratch))
        make_rooms(folder, folder / "keepsake", Path(scratch))

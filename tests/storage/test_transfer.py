"""Exporting everything, and importing it on another device."""

import io
import json
import random
import shutil
from contextlib import ExitStack, suppress
from datetime import datetime
from zipfile import ZipFile

import pytest

from koax import Setup
from koax.bots import make_bot
from koax.core.party.party import KeptSkill
from koax.storage.playthrough import Playthrough
from koax.storage.replay import verify
from koax.storage.settings import Settings
from koax.storage.store import StorageError, Store
from koax.storage.transfer import export_file
from koax.storage.transfer.export_file import read_export, write_export
from koax.storage.transfer.importing import import_export
from koax.storage.transfer.mod_files import ModFiles
from koax.storage.transfer.profile_merging import merge_settings
from koax.storage.transfer.zip_files import zipped
from tests.storage.playing import edits, mutations, play

HOARD, OTHER = KeptSkill("frog", "hoard"), KeptSkill("mage", "hoard")


class Device:
    def __init__(self, store):
        self.store, self.mods = store, store.database.path.with_name("mods")

    def play(self, seed=None, name=None):
        played = (
            Playthrough.start(self.store, Setup(seed)) if seed else Playthrough.load(self.store)
        )
        bot = make_bot("greedy", 1)
        for _ in range(25):
            played.apply(bot.choose(played.game))
        played.pass_time(0.1)
        if name:
            played.save_as(name)
        played.close()
        return played

    def export(self):
        return write_export(self.store, Settings(), self.mods)

    def take(self, data):
        return import_export(self.store, read_export(data), self.mods)

    def everything(self):
        rows = self.store.database._query(
            "SELECT * FROM records WHERE key != 'tallies' ORDER BY rowid"
        )
        return rows, {path: path.read_bytes() for path in self.mods.rglob("*") if path.is_file()}


@pytest.fixture
def devices(tmp_path):
    with ExitStack() as stores:
        yield [Device(stores.enter_context(Store.open(tmp_path / name))) for name in "ab"]


def test_an_import_adds_to_what_is_there_and_a_second_changes_nothing(devices):
    desktop, tablet = devices
    games = [tablet.play("fig", "Camp"), desktop.play("reeds", "Camp")]
    desktop.store.profile.pay("one", 0, HOARD)
    desktop.store.profile.hardest_won = 3
    desktop.store.profile.achievements["early"] = datetime(2020, 1, 1)
    tablet.store.profile.offer("one", 0, [HOARD])
    tablet.store.profile.pay("two", 0, OTHER)
    for device, text in ((desktop, b"{}"), (tablet, b"{ }")):
        ModFiles("both", {"": text}).write(device.mods)
    ModFiles("snail", {"a.json": b"{}", "art/cards/a.svg": b"<svg/>"}).write(desktop.mods)
    desktop.store.enable_mods(["snail", "both"])

    assert tablet.take(data := desktop.export()) == (2, 1, 2, True, ["both-2"])
    before = tablet.everything()
    assert not any(tablet.take(data)) and tablet.everything() == before

    store, profile = tablet.store, tablet.store.profile
    assert (profile.kept, profile.waiting, profile.hardest_won) == ((OTHER, HOARD), [], 3)
    assert "early" in profile.achievements and profile.enabled_mods == ("snail",)
    assert (tablet.mods / "both.json").read_bytes() == b"{ }"
    assert (tablet.mods / "snail/art/cards/a.svg").read_bytes() == b"<svg/>"
    assert store.replays.ids() == [game.key for game in reversed(games)]
    assert store.saves.autosave().seed == "reeds"
    saves = store.saves.list()
    assert sorted(each.seed for each in saves) == ["fig", "fig", "reeds", "reeds"]
    checksums = {game.key: game.game.checksum() for game in games}
    for save in saves:
        assert verify(store.replays.read(save.journey)).checksum() == checksums[save.journey]
        loaded = Playthrough.load(store, save.id)
        assert verify(loaded.recorder.replay()).checksum() == loaded.game.checksum()


def test_a_journey_goes_back_and_forth_and_is_counted_once(devices):
    desktop, tablet = devices
    desktop.play("reeds")
    for here, there in [(tablet, desktop), (desktop, tablet), (tablet, desktop)]:
        here.take(there.export())
        played = here.play()
    desktop.take(tablet.export())
    lifetime = desktop.store.profile.lifetime
    assert (lifetime.journeys, lifetime.seconds) == (1, pytest.approx(0.4))
    assert lifetime.damage_dealt == played.game.journey.statistics.damage_dealt > 0
    assert Playthrough.load(desktop.store).game.checksum() == played.game.checksum()


def test_options_changed_here_stand():
    theirs = Settings(music_volume=5, text_size=130, full_screen=True, lessons_done=["duel"])
    merged = merge_settings(Settings(music_volume=9, lessons_done=["hunt"]), theirs)
    assert merged == Settings(music_volume=9, text_size=130, lessons_done=["hunt", "duel"])


def edited(data, changes):
    with ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()} | changes
    return zipped((name, member) for name, member in members.items() if member is not None)


def test_a_bad_file_is_refused_with_its_cause(devices, monkeypatch):
    devices[0].play("reeds")
    good = devices[0].export()
    for words, data in [
        ("damaged", b"not a zip"),
        ("damaged", good[: len(good) // 2]),
        ("damaged", good[:200] + bytes(50) + good[250:]),
        ("damaged", edited(good, {"records/0.json": b"[]"})),
        ("damaged", edited(good, {"records/1.json": None})),
        ("no name for a file", edited(good, {"mods/../evil.json": b"{}"})),
        ("not a file that Koax", edited(good, {"koax.json": None})),
        ("newer Koax", edited(good, {"koax.json": json.dumps({"format": 2}).encode()})),
        ("larger than 20 MB", edited(good, {"records/0.json": bytes(20_000_001)})),
    ]:
        with pytest.raises(StorageError, match=words):
            read_export(data)
    monkeypatch.setattr(export_file, "MOST_UNPACKED", 2_000_000)
    with pytest.raises(StorageError, match="larger than 2 MB"):
        read_export(edited(good, {"mods/big.json": bytes(3_000_000)}))


def damaged_exports(good, count):
    """A zip's checksums stop most damage to its bytes, so most of these are zipped again."""
    dice = random.Random(0)
    with ZipFile(io.BytesIO(good)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    records = json.loads(members["koax.json"])["records"]
    names = [f"records/{n}.json" for n, (kind, _) in enumerate(records) if kind != "content file"]
    yield from mutations(good, count // 4)
    for seed in range(count):
        name = dice.choice(names) if seed % 2 else "koax.json"
        damage = edits if seed % 5 else mutations
        yield edited(good, {name: next(damage(members[name], 1, seed))})


@pytest.mark.parametrize("count", [12, pytest.param(600, marks=pytest.mark.long)])
def test_any_damage_is_refused_or_imported_and_the_players_own_save_stands(tmp_path, count):
    with Store.open(tmp_path / "theirs") as theirs, Store.open(tmp_path / "own") as own:
        Device(theirs).play("reeds", "Camp")
        good, checksum = Device(theirs).export(), Device(own).play("fig", "Mine").game.checksum()
    outcomes = set()
    for data in damaged_exports(good, count):
        try:
            export = read_export(data)
        except StorageError:
            outcomes.add("refused")
            continue
        home = shutil.copytree(tmp_path / "own", tmp_path / "home")
        with Store.open(home) as store:
            import_export(store, export, home / "mods")
        outcomes.add("imported")
        with Store.open(home) as store:
            for save in store.saves.list():
                with suppress(StorageError):
                    play(played := Playthrough.load(store, save.id), 3)
                    played.close()
            assert Playthrough.load(store, "named Mine").game.checksum() == checksum
            assert store.replays.list()
        shutil.rmtree(home)
    assert outcomes == {"refused", "imported"}


def test_an_import_that_cannot_be_saved_leaves_nothing_behind(devices):
    desktop, tablet = devices
    desktop.play("reeds")
    ModFiles("snail", {"a.json": b"{}"}).write(desktop.mods)
    before = tablet.everything()
    tablet.store.database._connection.execute("PRAGMA query_only = ON")
    with pytest.raises(StorageError, match="could not be saved"):
        tablet.take(desktop.export())
    assert tablet.everything() == before and tablet.store.profile.lifetime.journeys == 0

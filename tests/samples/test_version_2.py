"""Files of release 0.2 open whole. If one of these fails, mend the code and not the file."""

import json
import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

import pytest

import koax
from koax.client.screens.online.saved_seats import OnlineSettings
from koax.content import list_mods, load_content, read_mod
from koax.net.limits import Limits
from koax.net.room_store import RoomStore
from koax.snapshot import restore
from koax.storage.playthrough import Playthrough
from koax.storage.progress import Progress
from koax.storage.replay import Replay, verify
from koax.storage.settings import load_settings
from koax.storage.store import Store
from koax.storage.transfer.export_file import read_export
from koax.storage.transfer.importing import import_export
from koax.storage.transfer.profile_merging import tallies_of
from tests.samples.checking import (
    assert_holds,
    content_of,
    plain,
    play_to_the_next_stop,
    records_in,
    rows,
)
from tests.storage.playing import play

SAMPLES = Path(__file__).parent / "v2"
ZIP = SAMPLES / "keepsake-2.0.zip"
MOMENTS = {
    "duel": "Duel",
    "skirmish": "Skirmish",
    "hunt": "Hunt",
    "charon": "AtCharon",
    "relic_offer": "RelicOffer",
    "shop": "Shop",
}
HEROES = [("Inês", "frog"), ("Bo", "mage"), ("Caio", "warrior")]


@pytest.fixture
def copies(tmp_path):
    return shutil.copytree(SAMPLES, tmp_path / "v2")


@pytest.fixture(scope="module")
def content_of_the_day():
    return content_of(SAMPLES / "journey.koax")


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    """Read from a copy, since SQLite puts files beside a database that it opens."""
    return records_in(shutil.copy(SAMPLES / "koax.db", tmp_path_factory.mktemp("records")))


def written(name):
    return json.loads((SAMPLES / name).read_bytes())


def assert_stands_at(game, moment):
    assert type(game.battle or game.journey.phase).__name__ == MOMENTS[moment]
    assert [(hero.name, hero.hero_class) for hero in game.party.heroes[:3]] == HEROES
    assert (game.setup.seed, game.party.started_at) == ("junco ✓", datetime(2026, 1, 2, 3, 4))


def assert_has_everything(store, records):
    profile, saves, games = store.profile, store.saves.list(), store.replays.journeys()
    assert_holds(plain(profile), records["profile", ""] | records["profile", "past journeys"])
    assert_holds(plain(store.story), records["profile", "story"])
    assert_holds(plain(tallies_of(store).by_device), tallies_in(records))
    assert {save.id for save in saves} == {key for kind, key in records if kind == "save info"}
    for save in saves:
        assert_holds(plain(save), records["save info", save.id])
    lost, won = games
    for game in games:
        assert_holds(plain(game), records["replay info", game.id])
        assert_holds(plain(store.replays.record(game.id)), records["journey record", game.id])
    assert (profile.victories, store.wipes_of(lost.id)) == ([won.id], 1)
    assert store.replays.read(won.id).steps() == Replay.read(SAMPLES / "journey.koax").steps()
    assert store.story.said and store.story.told and store.story.death.facts.wiped


def tallies_in(records):
    """All was played on one device, so its share is the whole."""
    return {records["profile", "tallies"]["device"]: records["profile", ""]["lifetime"]}


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_snapshot_gives_back_every_value(moment, content_of_the_day):
    game = restore((SAMPLES / f"{moment}.json").read_bytes(), content_of_the_day)
    loaded, snapshot = json.loads(koax.dumps(game)), written(f"{moment}.json")
    for part in ("mods", "setup", "state", "events"):
        assert_holds(loaded[part], snapshot[part], part)


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_snapshot_plays_on_under_todays_content(moment):
    game = koax.loads((SAMPLES / f"{moment}.json").read_bytes(), mods=[ZIP])
    state = written(f"{moment}.json")["state"]
    assert_stands_at(game, moment)
    assert (game.journey.coins, list(game.journey.path)) == (state["coins"], state["path"])
    play_to_the_next_stop(game)


def test_the_shop_still_sells_its_upgraded_card():
    game = koax.loads((SAMPLES / "shop.json").read_bytes(), mods=[ZIP])
    wares = game.journey.phase.wares
    index, ware = next((index, each) for index, each in enumerate(wares) if "+" in each.item)
    game.journey.coins = ware.price(game.journey)
    game.apply(koax.Buy(index, 0, 0))
    assert (game.party.heroes[0].deck[0], game.journey.coins) == (ware.item, 0)


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_named_save_plays_on_and_keeps_its_recording(copies, moment):
    with Store.open(copies) as store:
        playthrough = Playthrough.load(store, f"named {moment}", [ZIP])
        assert_stands_at(playthrough.game, moment)
        assert playthrough.seconds == 90
        play_to_the_next_stop(playthrough)
        replay = Replay.from_bytes(playthrough.recorder.replay().to_bytes())
        assert (replay.origin.rules, replay.origin.is_snapshot) == (2, False)
        assert verify(replay).checksum() == playthrough.game.checksum()
        assert store.take_notices() == []


def test_the_database_gives_back_its_profile_story_saves_records_and_seats(copies, records):
    with Store.open(copies) as store:
        assert_has_everything(store, records)
        assert_holds(plain(OnlineSettings.of(store)), records["online", ""])
        autosave = Playthrough.load(store, mods=[ZIP])
        assert autosave.game.setup.seed == "next" and len(autosave.game.party.kept) == 1
        play_to_the_next_stop(autosave)


def test_the_profile_keeps_its_ladder_its_unlocks_and_a_skill_to_pick(copies):
    with Store.open(copies) as store:
        progress = Progress(store.profile, load_content([ZIP]))
        assert [each.id for each in progress.difficulties] == ["gentle", "standard", "hard_1"]
        assert progress.usual_difficulty.id == "hard_1"
        (won,) = store.profile.victories
        unlocked = {each.id for each in progress.unlocked_in(won)}
        assert unlocked and not unlocked & {*progress.setup(koax.Setup()).locked}
        (choice,) = store.profile.waiting_choices(progress.content)
        store.claim(choice, choice.offers[0])
        assert len(store.profile.kept) == 2


def test_an_export_brings_everything_to_an_empty_home(tmp_path, records):
    export = read_export((SAMPLES / "export.koaxdata").read_bytes())
    assert_holds(plain(export.manifest.settings), written("settings.json"))
    with Store.open(tmp_path) as store:
        import_export(store, export, tmp_path / "mods")
        assert_has_everything(store, records)
        (mod,) = list_mods(tmp_path / "mods")
        assert mod.read_bytes() == ZIP.read_bytes()
        playthrough = Playthrough.load(store, "named hunt", [mod])
        assert_stands_at(playthrough.game, "hunt")
        assert verify(playthrough.recorder.replay()).checksum() == playthrough.game.checksum()


def test_a_replay_tells_its_story_and_plays_to_its_recorded_end():
    replay = Replay.read(SAMPLES / "journey.koax")
    summary = replay.summary
    assert (replay.setup.seed, summary.won, summary.wipes) == ("junco ✓", True, 0)
    assert summary.statistics.kills > 10 and summary.histories[0][1].name == "Inês"
    assert verify(replay).won


def test_a_zipped_mod_gives_its_manifest_entries_patch_and_art():
    mod, content, base = read_mod(ZIP), load_content([ZIP]), load_content()
    with ZipFile(ZIP) as archive:
        files = {name.partition("/")[2]: archive.read(name) for name in archive.namelist()}
    assert mod.files == files and "art/cards/pressed_flower.svg" in files
    assert_holds(plain(mod.manifest), json.loads(files["mod.json"]))
    for name in ("keepsake.json", "encounters.json"):
        for kind, entries in json.loads(files[name]).items():
            for entry in (each for each in entries if "id" in each):
                assert_holds(plain(content.entries[kind][entry["id"]]), entry)
    patched, fireball = content.cards["fireball"], base.cards["fireball"]
    assert (patched.value, patched.die) == (9, fireball.die)
    assert (patched.effects[:-1], patched.effects[-1].amount) == (fireball.effects, 1)


def test_a_save_needs_the_mod_by_its_id_whatever_the_file_is_called(tmp_path):
    data = (SAMPLES / "charon.json").read_bytes()
    with pytest.raises(koax.SaveError, match="keepsake"):
        koax.loads(data)
    for mod in (shutil.copy(ZIP, tmp_path / "download (1).zip"), SAMPLES / "keepsake"):
        assert_stands_at(koax.loads(data, mods=[mod]), "charon")


def test_the_settings_give_back_every_value(copies):
    settings, complaint = load_settings(copies / "settings.json")
    options = written("settings.json")
    del options["version"]
    assert_holds(plain(settings), options)
    assert (complaint, settings.hunt_speed, settings.everything_open) == (None, 0, True)


def test_a_servers_room_gives_back_its_seats_and_plays_on(copies, content_of_the_day):
    ((code, record),) = rows(copies / "rooms.sqlite3", "SELECT code, record FROM rooms")
    stored = json.loads(record)
    with closing(RoomStore(copies, content_of_the_day, Limits())) as room_store:
        room = room_store.load(code, now=0)
    assert [seat.name for seat in room.seats] == ["Ana", "Bia"]
    assert_holds(plain([room.plan, room.seats]), [stored["plan"], stored["seats"]])
    assert_holds(json.loads(koax.dumps(room.shared_game.game))["state"], stored["game"]["state"])
    recorder = room.shared_game.recorder
    assert recorder.game.battle.turn == 2 and not recorder.origin.is_snapshot
    play(recorder, until=lambda game: game.over)
    assert verify(recorder.replay()).checksum() == recorder.game.checksum()

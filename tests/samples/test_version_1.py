"""Files of the first release open whole. If one of these fails, mend the code and not the file."""

import json
import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

import koax
from koax.content import load_content, read_mod
from koax.net.limits import Limits
from koax.net.room_store import RoomStore
from koax.snapshot import restore
from koax.storage.playthrough import Playthrough
from koax.storage.progress import Progress
from koax.storage.replay import Replay, verify
from koax.storage.settings import load_settings
from koax.storage.store import Store
from tests.samples.checking import (
    assert_holds,
    content_of,
    plain,
    play_to_the_next_stop,
    records_in,
    rows,
)
from tests.storage.playing import play

SAMPLES = Path(__file__).parent / "v1"
MODS = [SAMPLES / "keepsake"]
MOMENTS = {"duel": "Duel", "skirmish": "Skirmish", "hunt": "Hunt", "ferry": "AtCharon"}
HEROES = [("Inês", "frog"), ("Bo", "mage"), ("Caio", "warrior")]


@pytest.fixture
def copies(tmp_path):
    return shutil.copytree(SAMPLES, tmp_path / "v1")


@pytest.fixture(scope="module")
def content_of_the_day():
    return content_of(SAMPLES / "journey.koax")


def assert_stands_at(game, moment):
    assert type(game.battle or game.journey.phase).__name__ == MOMENTS[moment]
    assert [(hero.name, hero.hero_class) for hero in game.party.heroes[:3]] == HEROES
    assert (game.setup.seed, game.party.started_at) == ("junco ✓", datetime(2026, 1, 2, 3, 4))


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_snapshot_gives_back_every_value(moment, content_of_the_day):
    data = (SAMPLES / f"{moment}.json").read_bytes()
    loaded, written = json.loads(koax.dumps(restore(data, content_of_the_day))), json.loads(data)
    for part in ("mods", "setup", "state", "events"):
        assert_holds(loaded[part], written[part], part)


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_snapshot_plays_on_under_todays_content(moment):
    data = (SAMPLES / f"{moment}.json").read_bytes()
    game, state = koax.loads(data, mods=MODS), json.loads(data)["state"]
    assert_stands_at(game, moment)
    assert (game.journey.coins, list(game.journey.path)) == (state["coins"], state["path"])
    play_to_the_next_stop(game)


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_named_save_plays_on_and_keeps_its_recording(copies, moment):
    with Store.open(copies) as store:
        playthrough = Playthrough.load(store, f"named {moment}", MODS)
        assert_stands_at(playthrough.game, moment)
        assert playthrough.seconds == 90
        play_to_the_next_stop(playthrough)
        replay = playthrough.recorder.replay()
        assert (replay.origin.rules, replay.origin.is_snapshot) == (1, False)
        replay = Replay.from_bytes(replay.to_bytes())
        assert verify(replay).checksum() == playthrough.game.checksum()
        assert store.take_notices() == []


def test_the_database_gives_back_its_profile_saves_and_replays(copies):
    written = records_in(copies / "koax.db")
    with Store.open(copies) as store:
        profile, saves, (journey,) = store.profile, store.saves.list(), store.replays.journeys()
        assert_holds(plain(profile), written["profile", ""])
        assert_holds(plain(journey), written["replay info", journey.id])
        for save in saves:
            assert_holds(plain(save), written["save info", save.id])
        assert {save.name for save in saves} == {"", *MOMENTS}
        assert (profile.lifetime.journeys, profile.victories) == (2, [journey.id])
        assert "souvenir" in profile.achievements and profile.enabled_mods == ("keepsake",)
        assert (
            store.replays.read(journey.id).steps() == Replay.read(copies / "journey.koax").steps()
        )

        autosave = Playthrough.load(store, mods=MODS)
        assert autosave.game.setup.seed == "next" and len(autosave.game.party.kept) == 1
        assert autosave.game.party.kept == profile.kept_in(autosave.game.content)
        play_to_the_next_stop(autosave)


def test_the_profile_stands_at_the_standard_difficulty_with_credit_for_its_win(copies):
    with Store.open(copies) as store:
        progress = Progress(store.profile, load_content())
        assert [each.id for each in progress.difficulties] == ["gentle", "standard", "hard_1"]
        setup = progress.setup(koax.Setup())
        assert setup.difficulty == "standard"
        assert setup.bosses != (), "it is no first journey"
        for_winning = [e for e in progress.content.unlocks.values() if e.achievement == "good_dog"]
        assert for_winning and not {each.id for each in for_winning} & {*setup.locked}


def test_a_replay_tells_its_story_and_plays_to_its_recorded_end():
    replay = Replay.read(SAMPLES / "journey.koax")
    summary = replay.summary
    assert (replay.setup.seed, summary.won, summary.wipes) == ("junco ✓", True, 0)
    assert summary.statistics.kills > 10 and summary.histories[0][1].name == "Inês"
    assert verify(replay).won


def test_a_mod_gives_its_entries_and_its_art():
    content = load_content(MODS)
    for file in MODS[0].glob("*.json"):
        for kind, entries in json.loads(file.read_bytes()).items():
            for entry in entries:
                assert_holds(plain(content.entries[kind][entry["id"]]), entry)
    flower, oath = content.cards["pressed_flower"], content.oaths["keepsake"]
    assert (flower.effects[0].to, oath.binds) == ("self", "heroes"), "a default has changed"
    assert "art/cards/pressed_flower.svg" in read_mod(MODS[0]).files


def test_the_settings_give_back_every_value(copies):
    written = json.loads((copies / "settings.json").read_bytes())
    settings, complaint = load_settings(copies / "settings.json")
    del written["version"]
    assert_holds(plain(settings), written)
    assert (complaint, settings.language, settings.keys) == (None, "pt_BR", {"swap": [20]})


def test_a_servers_room_gives_back_its_seats_and_plays_on(copies, content_of_the_day):
    ((code, record),) = rows(copies / "rooms.sqlite3", "SELECT code, record FROM rooms")
    written = json.loads(record)
    with closing(RoomStore(copies, content_of_the_day, Limits())) as room_store:
        room = room_store.load(code, now=0)
    assert [seat.name for seat in room.seats] == ["Ana", "Bia"]
    assert_holds(plain([room.plan, room.seats]), [written["plan"], written["seats"]])
    assert_holds(json.loads(koax.dumps(room.shared_game.game))["state"], written["game"]["state"])
    assert room.shared_game.game.battle.turn == 2
    play(room.shared_game.recorder, until=lambda game: game.over)

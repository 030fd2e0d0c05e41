"""Crashes, full disks, damage and second windows, each caused for real."""

import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from koax import Setup, loads
from koax.storage.errors import DamagedSaves, StorageError
from koax.storage.playthrough import Playthrough
from koax.storage.replay import verify
from koax.storage.store import Store
from tests.platforms import full_disk, posix_only
from tests.storage.playing import play

FORMAT_NUMBER = {60, 61, 62, 63}
"""Where SQLite keeps it. Damage here reads as a newer format, which is left alone."""

PLAYER = """
import random, sys
from pathlib import Path
from koax import Setup
from koax.storage.playthrough import Playthrough
from koax.storage.store import Store

store = Store.open(Path(sys.argv[1]))
playthrough = Playthrough.load(store)
while True:
    print(playthrough.key, sum(step.times for step in playthrough.recorder.steps()), flush=True)
    if playthrough.game.over or len(playthrough.recorder.steps()) > 400:
        playthrough = Playthrough.start(store, Setup(str(random.random())))
    playthrough.apply(random.choice(playthrough.game.legal()))
    if random.random() < 0.1:
        playthrough.save_as("A")
    # By itself a running Hunt is saved only once a second, and the count printed must be exact.
    random.choice([playthrough.save] * 9 + [playthrough.close])()
"""


@contextmanager
def another_process(folder):
    """It plays and saves without a pause, and is killed on leaving the block."""
    with subprocess.Popen([sys.executable, "-c", PLAYER, folder], stdout=subprocess.PIPE) as child:
        try:
            yield child
        finally:
            child.kill()


def leave_a_journey(folder):
    with Store.open(folder) as store:
        playthrough = Playthrough.start(store, Setup("reeds"))
        play(playthrough, 10)
        playthrough.close()
    return playthrough.game.checksum()


@pytest.mark.parametrize("kills", [3, pytest.param(200, marks=pytest.mark.long)])
def test_killing_the_process_while_it_saves_loses_nothing_that_was_saved(tmp_path, kills):
    leave_a_journey(tmp_path)
    dice = random.Random(0)
    for _ in range(kills):
        with another_process(tmp_path) as child:
            said = child.stdout.readline()
            time.sleep(dice.uniform(0, 0.08))
            child.kill()
            key, commands = (said + child.stdout.read()).split(b"\n")[-2].decode().split()
        with Store.open(tmp_path) as store:
            assert store.take_notices() == []
            lasts = {save.journey: save for save in reversed(store.saves.list())}
            for save in {store.saves.autosave(), store.saves.find("named A")} - {None}:
                _, saved = store.saves.read(save.id)
                game = loads(bytes(saved.snapshot))
                replay = store.saves.resume_recording(save.id, saved, game).replay()
                assert verify(replay).checksum() == game.checksum()
                assert set(game.party.kept) <= set(store.profile.kept)
                if save == store.saves.autosave():
                    assert len(store.profile.paid.get(save.journey, ())) <= game.journey.legacy
                    assert save.journey != key or replay.summary.commands >= int(commands)
            assert key in lasts or key in [each.id for each in store.replays.journeys()]


def test_a_second_window_is_stopped_until_the_first_is_gone(tmp_path):
    leave_a_journey(tmp_path)
    with another_process(tmp_path) as child:
        child.stdout.readline()
        with pytest.raises(StorageError, match="already open in another window"):
            Store.open(tmp_path)
    with Store.open(tmp_path) as store:
        assert store.take_notices() == []


def test_the_first_window_holds_the_lock_before_it_has_saved_anything(tmp_path):
    for _ in ("new", "existing"):
        with Store.open(tmp_path), pytest.raises(StorageError, match="another window"):
            Store.open(tmp_path)


@posix_only
def test_on_a_full_disk_play_goes_on_and_the_old_save_stands(tmp_path):
    checksum = leave_a_journey(tmp_path)
    store = Store.open(tmp_path)
    playthrough = Playthrough.load(store)
    with full_disk():
        play(playthrough, 30)
        with pytest.raises(StorageError, match="could not be saved"):
            playthrough.save_as("No room")
        (notice,) = store.take_notices()
        store.close()
    assert "could not be saved" in notice
    with Store.open(tmp_path) as store:
        assert Playthrough.load(store).game.checksum() == checksum != playthrough.game.checksum()
        assert len(store.saves.list()) == 1


@posix_only
def test_once_there_is_room_again_all_that_waited_is_saved(store, reopen):
    playthrough = Playthrough.start(store, Setup("reeds"))
    with full_disk():
        play(playthrough, 200)
    playthrough.save()
    assert ["again" in notice for notice in store.take_notices()] == [False, True]
    reopened = reopen()
    assert reopened.profile == store.profile
    replay = Playthrough.load(reopened).recorder.replay()
    assert verify(replay).checksum() == playthrough.game.checksum()


@posix_only
@pytest.mark.parametrize("played_before", [False, True])
def test_the_game_starts_on_a_full_disk(tmp_path, played_before):
    if played_before:
        leave_a_journey(tmp_path)
    with full_disk(), Store.open(tmp_path) as store:
        assert bool(store.saves.autosave()) == played_before
        play(Playthrough.start(store, Setup("reeds")))
        (notice,) = store.take_notices()
    assert "saved" in notice


@posix_only
def test_in_a_read_only_folder_the_saves_load_and_the_player_is_told():
    with tempfile.TemporaryDirectory() as name:
        folder, user = Path(name), os.geteuid()
        checksum = leave_a_journey(folder)
        before = {file: file.read_bytes() for file in folder.iterdir()}
        for path in (*before, folder):
            path.chmod(0o555)
        os.seteuid(user or 65534)  # Permissions do not bind the superuser.
        try:
            with Store.open(folder) as store:
                playthrough = Playthrough.load(store)
                assert playthrough.game.checksum() == checksum
                play(playthrough)
                (notice,) = store.take_notices()
        finally:
            os.seteuid(user)
        assert f"Nothing can be saved in {folder}" in notice
        assert {file: file.read_bytes() for file in folder.iterdir()} == before


def test_a_home_that_is_a_file_is_reported(tmp_path):
    (tmp_path / "home").write_text("mine")
    with Store.open(tmp_path / "home") as store:
        assert "Nothing can be saved" in store.take_notices()[0]
    assert (tmp_path / "home").read_text() == "mine"


DAMAGE = {
    "emptied": lambda data: b"",
    "cut in the header": lambda data: data[:50],
    "cut in half": lambda data: data[: len(data) // 2],
    "overwritten": lambda data: b"Dear diary, " * 500,
    "marked unwritable": lambda data: data[:18] + b"\xff" + data[19:],
    "zeroed within": lambda data: data[:-9000] + bytes(9000),
}


def declined_offer(folder):
    """What the player is offered, having checked that the offer alone changes nothing."""
    before = {file: file.read_bytes() for file in folder.iterdir()}
    with pytest.raises(DamagedSaves) as offer:
        Store.open(folder)
    assert {file: file.read_bytes() for file in folder.iterdir()} == before
    return str(offer.value)


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_untouched_and_the_backup_offered(tmp_path, damage):
    checksum, file = leave_a_journey(tmp_path), tmp_path / "koax.db"
    for number in (1, 2):
        damaged = DAMAGE[damage](file.read_bytes())
        file.write_bytes(damaged)
        offer = declined_offer(tmp_path)
        assert f"koax.damaged-{number}.db" in offer and "koax.backup.db" in offer
        with Store.open(tmp_path, recover=True) as store:
            assert Playthrough.load(store).game.checksum() == checksum
        assert (tmp_path / f"koax.damaged-{number}.db").read_bytes() == damaged


def test_the_log_that_a_crash_left_beside_a_damaged_database_is_kept_too(tmp_path):
    leave_a_journey(tmp_path)
    with another_process(tmp_path) as child:
        child.stdout.readline()
    log = (tmp_path / "koax.db-wal").read_bytes()
    (tmp_path / "koax.db").write_bytes(b"")
    declined_offer(tmp_path)
    Store.open(tmp_path, recover=True).close()
    assert log and (tmp_path / "koax.damaged-1.db-wal").read_bytes() == log


def test_with_the_backup_damaged_too_both_are_set_aside(tmp_path):
    leave_a_journey(tmp_path)
    (tmp_path / "koax.db").write_bytes(b"one" * 99)
    (tmp_path / "koax.backup.db").write_bytes(b"two" * 99)
    assert "no good backup" in declined_offer(tmp_path)
    with Store.open(tmp_path, recover=True) as store:
        assert store.saves.list() == []
    assert (tmp_path / "koax.damaged-1.db").read_bytes() == b"one" * 99
    assert (tmp_path / "koax.backup.damaged-1.db").read_bytes() == b"two" * 99


@pytest.mark.parametrize("flips", [25, pytest.param(1000, marks=pytest.mark.long)])
def test_no_changed_byte_loses_the_journey(tmp_path, flips):
    checksum, dice = leave_a_journey(tmp_path), random.Random(0)
    file, backup = tmp_path / "koax.db", tmp_path / "koax.backup.db"
    good = file.read_bytes()
    # The header and the schema are small, and each of their bytes matters in its own way.
    places = [*range(0, 100, 100 // min(flips, 100)), *dice.sample(range(3900, 4096), flips // 6)]
    for at in sorted({*places, *dice.sample(range(len(good)), flips)} - FORMAT_NUMBER):
        file.write_bytes(good[:at] + bytes([good[at] ^ dice.randrange(1, 256)]) + good[at + 1 :])
        backup.write_bytes(good)
        with Store.open(tmp_path, recover=True) as store:
            assert Playthrough.load(store).game.checksum() == checksum, at
            assert store.take_notices() == [], at


def test_a_database_from_a_newer_koax_is_named_and_left_alone(tmp_path):
    leave_a_journey(tmp_path)
    with closing(sqlite3.connect(tmp_path / "koax.db")) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(StorageError, match="format 99, from a newer Koax"):
        Store.open(tmp_path)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before

"""The backup takes only what has been checked, and its cost does not depend on the past."""

import os
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from koax import Setup
from koax.storage.errors import DamagedSaves, StorageError
from koax.storage.playthrough import Playthrough
from koax.storage.store import Store
from tests.platforms import full_disk, posix_only
from tests.storage.playing import play

PAST = 300


def records(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as connection:
        return connection.execute("SELECT * FROM records ORDER BY kind, key").fetchall()


def rot(file, key="0"):
    """Change a byte of an old record as a failing drive would: no date or size shows it."""
    (data,) = [data for kind, each, data in records(file) if (kind, each) == ("past", key)]
    whole, stat = file.read_bytes(), file.stat()
    with file.open("r+b") as opened:
        opened.seek(whole.index(data) + 20)
        opened.write(bytes([data[20] ^ 255]))
    os.utime(file, ns=(stat.st_atime_ns, stat.st_mtime_ns))


@pytest.fixture
def home(tmp_path):
    """With more old records than an opening checks."""
    with Store.open(tmp_path) as store:
        store.commit({("past", str(n)): os.urandom(1000).hex() for n in range(PAST)})
        play(Playthrough.start(store, Setup("reeds")), 10)
    return tmp_path


def check_everything(store):
    for _ in range(PAST):
        store.database.check_some()


def test_the_backup_holds_what_the_database_does_after_every_sitting(home):
    for sitting in range(3):
        with Store.open(home) as store:
            playthrough = Playthrough.load(store)
            play(playthrough, 70, seed=sitting)
            playthrough.save_as(f"Save {sitting}")
            store.saves.delete(f"named Save {sitting - 1}")
        assert records(home / "koax.backup.db") == records(home / "koax.db")


@pytest.mark.parametrize("whole", [False, True], ids=["of what changed", "of everything"])
def test_a_backup_is_never_written_unchecked(home, whole):
    backup = home / "koax.backup.db"
    good = records(backup)
    with Store.open(home) as store:
        store.commit({("past", "0"): "newer"})
        with store.database._connection as connection:
            connection.execute("UPDATE records SET data = x'00' WHERE key = '0'")
        if whole:
            backup.unlink()
        store.database.back_up()
        assert "is damaged" in store.take_notices()[0]
    assert not backup.exists() if whole else records(backup) == good


def test_starting_backing_up_and_closing_leave_most_of_the_past_unread(home, monkeypatch):
    unpacked, decompress = [], zlib.decompress
    monkeypatch.setattr(zlib, "decompress", lambda data: unpacked.append(data) or decompress(data))
    with Store.open(home) as store:
        Playthrough.load(store).save_as("A")
    past = {data for kind, _, data in records(home / "koax.db") if kind == "past"}
    assert len(past.intersection(unpacked)) < PAST / 2


def test_silent_damage_to_an_old_record_is_found_and_costs_no_later_play(home):
    rot(home / "koax.db")
    with Store.open(home) as store:
        check_everything(store)
        (notice,) = store.take_notices()
        playthrough = Playthrough.load(store)
        play(playthrough, 10)
        playthrough.close()
    assert "is damaged" in notice
    with pytest.raises(DamagedSaves):
        Store.open(home)
    with Store.open(home, recover=True) as store:
        assert store.database.read("past", "0", str)
        assert Playthrough.load(store).game.checksum() == playthrough.game.checksum()


def test_damage_that_a_read_finds_leads_to_the_backup(home):
    rot(home / "koax.db")
    with Store.open(home) as store, pytest.raises(StorageError, match="could not be read"):
        store.database.read("past", "0", str)
    with pytest.raises(DamagedSaves):
        Store.open(home)


def test_silent_damage_to_the_backup_is_mended_even_in_short_sittings(home):
    rot(home / "koax.backup.db")
    for _ in range(20):
        Store.open(home).close()
    assert records(home / "koax.backup.db") == records(home / "koax.db")


@pytest.mark.parametrize("fate", [Path.unlink, lambda file: file.write_bytes(b"x" * 9000)])
def test_a_backup_that_is_lost_during_play_is_made_again(home, fate):
    with Store.open(home) as store:
        fate(home / "koax.backup.db")
        Playthrough.load(store).save_as("A")
    assert records(home / "koax.backup.db") == records(home / "koax.db")


@posix_only
def test_on_a_full_disk_a_good_backup_is_still_offered(home):
    (home / "koax.db").write_bytes(b"Dear diary, " * 500)
    with full_disk(), pytest.raises(DamagedSaves) as offer:
        Store.open(home)
    assert offer.value.has_backup


@posix_only
def test_a_backup_that_cannot_be_read_for_lack_of_room_is_not_called_bad(home):
    (home / "koax.db").write_bytes(b"Dear diary, " * 500)
    (home / "koax.backup.db-wal").write_bytes(b"left by a crash")
    with full_disk(), pytest.raises(StorageError, match="backup could not be read"):
        Store.open(home, recover=True)
    assert (home / "koax.backup.db").exists()


def test_what_a_kill_during_a_write_leaves_is_cleared_on_the_next_start(home):
    (home / "koax.backup.db").unlink()
    script = "import os, sys, pathlib, koax.storage.store as s\n"
    script += "os.fsync = lambda _: os._exit(9)\ns.Store.open(pathlib.Path(sys.argv[1]))"
    assert subprocess.run([sys.executable, "-c", script, home], check=False).returncode == 9
    for folder, file in (("tmpabcd1234", "koax.backup.db"), ("tmp_my_notes", "notes.txt")):
        (home / folder).mkdir()
        (home / folder / file).touch()
    assert len([*home.glob("*/*")]) == 3
    Store.open(home).close()
    assert [each.name for each in home.glob("*/*")] == ["notes.txt"]


def test_a_checkpoint_asks_macos_to_flush_the_drive(store):
    assert store.database._connection.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)

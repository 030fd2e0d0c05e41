"""Compares what a sample holds with what is read from it."""

import json
import sqlite3
import zlib
from contextlib import closing

import msgspec

from koax.content import build_content
from koax.storage.replay import Replay
from tests.storage.playing import play


def content_of(replay_file):
    """All of the game as it was, which is also the largest sample of a mod."""
    (pack,) = Replay.read(replay_file).contents.values()
    return build_content([mod.unpacked() for mod in pack])


def assert_holds(loaded, written, place=""):
    """Every value that was written is still there. Fields may have been added."""
    if isinstance(written, dict):
        for key, value in written.items():
            assert_holds(loaded[key], value, f"{place}.{key}")
    elif isinstance(written, list):
        for index, pair in enumerate(zip(loaded, written, strict=True)):
            assert_holds(*pair, f"{place}[{index}]")
    else:
        assert loaded == written, place


def plain(value):
    return json.loads(msgspec.json.encode(value))


def rows(database, query):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(query).fetchall()


def records_in(database):
    records = rows(database, "SELECT kind, key, data FROM records")
    return {(kind, key): json.loads(zlib.decompress(data)) for kind, key, data in records}


def play_to_the_next_stop(player):
    path = getattr(player, "game", player).journey.path
    play(player, until=lambda game: game.journey.path != path)

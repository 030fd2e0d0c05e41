"""Converts the records of a database that has an older format."""

import sqlite3
import zlib

from msgspec import json

from koax.core.journey.difficulty import STANDARD
from koax.snapshot.migration import migrate
from koax.storage.records_table import FORMAT, WRITE_RECORD, encode_record


def migrate_database(connection: sqlite3.Connection) -> None:
    """In one transaction. The snapshot in a save has a format of its own."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version < FORMAT:
        with connection:
            connection.execute("BEGIN")
            _index_past_games(connection)
            _place_on_ladder(connection)
            connection.execute(f"PRAGMA user_version = {FORMAT}")


def _place_on_ladder(connection: sqlite3.Connection) -> None:
    """Format 1 knew only the standard difficulty. Any victory there opens the one above it."""
    for (data,) in connection.execute("SELECT data FROM records WHERE kind = 'profile'").fetchall():
        profile = json.decode(zlib.decompress(data))
        if profile.get("lifetime", {}).get("journeys"):
            profile["difficulty_step"] = STANDARD
        if profile.get("victories"):
            profile["hardest_won"] = STANDARD
        connection.execute(WRITE_RECORD, ("profile", "", encode_record(profile)))


def _index_past_games(connection: sqlite3.Connection) -> None:
    """Index past games for format 2: rewrite them in date order, and flag single fights."""
    query = "SELECT key, data FROM records WHERE kind = 'replay info'"
    infos = [json.decode(zlib.decompress(data)) for _key, data in connection.execute(query)]
    for info in sorted(infos, key=lambda each: each["played_at"]):
        connection.execute(
            WRITE_RECORD, ("replay info", info["id"], encode_record(migrate(info, 1)))
        )
        if info["setup"].get("fight") is not None:
            connection.execute(WRITE_RECORD, ("single fight", info["id"], encode_record(True)))

"""The one table of the database, and the form in which a record is stored there."""

import zlib

from msgspec import json

FORMAT = 2
SCHEMA = f"""
    BEGIN;
    CREATE TABLE records (
        kind TEXT NOT NULL, key TEXT NOT NULL, data BLOB NOT NULL, PRIMARY KEY (kind, key)
    );
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""
READ_RECORD = "SELECT rowid, data FROM records WHERE kind = ? AND key = ?"
DELETE_RECORD = "DELETE FROM records WHERE kind = ? AND key = ?"
WRITE_RECORD = "REPLACE INTO records VALUES (?, ?, ?)"
"""A record that is written gets the highest rowid, so rowids give the order of writing."""

RecordKey = tuple[str, str]
"""A record's kind and key."""


def encode_record(value: object) -> bytes:
    return zlib.compress(json.encode(value), 1)

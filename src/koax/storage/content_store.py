"""Keeps the content that saves and replays were played with, each file once."""

from collections.abc import Iterable, Mapping
from functools import cache
from hashlib import blake2b

from koax.storage.database import Changes, Database
from koax.storage.replay_file import Pack, PackedMod


class ContentStore:
    """A "content index" record is a `Pack` with each file's digest in place of its text.

    Format 1 stored the whole pack in one "content" record.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self, digests: Iterable[str]) -> dict[str, Pack]:
        database = self._database

        @cache
        def text(digest: str) -> str:
            return database.read("content file", digest, str) or ""

        def pack(digest: str) -> Pack:
            index = database.read("content index", digest, Pack)
            if index is None:
                return database.read("content", digest, Pack) or ()
            return tuple(
                PackedMod(mod.name, {path: text(each) for path, each in mod.files.items()})
                for mod in index
            )

        return {digest: pack(digest) for digest in dict.fromkeys(digests)}

    def changes_to_add(self, packs: Mapping[str, Pack]) -> Changes:
        """The changes that store whichever of these packs and files are new."""
        changes: dict[tuple[str, str], object] = {}
        has = self._database.has

        def file(text: str) -> str:
            digest = blake2b(text.encode(), digest_size=16).hexdigest()
            if not has("content file", digest):
                changes["content file", digest] = text
            return digest

        for digest, pack in packs.items():
            if not (has("content index", digest) or has("content", digest)):
                changes["content index", digest] = [
                    PackedMod(mod.name, {path: file(text) for path, text in mod.files.items()})
                    for mod in pack
                ]
        return changes

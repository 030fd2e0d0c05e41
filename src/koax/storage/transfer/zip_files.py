"""Writes a zip file in memory, and reads one with errors that are worded for the player."""

import io
from collections.abc import Iterable
from zipfile import ZIP_DEFLATED, ZipFile

from koax.content.mod_limits import MEGABYTE
from koax.content.zip_reader import BadZip, ZipReader
from koax.storage.errors import StorageError
from koax.text.translation import _

MOST_MEMBERS = 100_000


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return buffer.getvalue()


def too_large(limit: int) -> StorageError:
    return StorageError(_("It is larger than {limit} MB.").format(limit=limit // MEGABYTE))


def damaged_file(cause: object) -> StorageError:
    return StorageError(_("The file is damaged ({cause}).").format(cause=str(cause)[:200]))


class Archive:
    """Raises `StorageError`. The limit is checked before anything is unpacked."""

    def __init__(self, data: bytes, most_unpacked: int) -> None:
        try:
            self._reader = ZipReader(data, MOST_MEMBERS)
        except BadZip as error:
            raise damaged_file(error) from error
        self.sizes = self._reader.sizes
        if sum(self.sizes.values()) > most_unpacked:
            raise too_large(most_unpacked)

    def read(self, name: str) -> bytes:
        try:
            return self._reader.read(name)
        except BadZip as error:
            raise damaged_file(error) from error

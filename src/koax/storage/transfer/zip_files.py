"""Reads and writes zip files in memory, within limits and with no path that leaves the archive."""

import io
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from koax.storage.errors import StorageError
from koax.text.translation import _

MEGABYTE = 1_000_000
MOST_MEMBERS = 100_000
_MEMBER_MARK = b"PK\x01\x02"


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


class ZipReader:
    """Raises `StorageError`. The limit is checked before anything is unpacked."""

    def __init__(self, data: bytes, most_unpacked: int) -> None:
        if data.count(_MEMBER_MARK) > MOST_MEMBERS:
            raise damaged_file("it has too many parts")
        with _reporting_damage():
            self._archive = ZipFile(io.BytesIO(data))
        members = [each for each in self._archive.infolist() if not each.filename.endswith("/")]
        self.sizes = {each.filename: each.file_size for each in members}
        if sum(each.file_size for each in members) > most_unpacked:
            raise too_large(most_unpacked)
        for each in members:
            # The other methods cannot be stopped at the size that a member claims.
            if each.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise damaged_file(f"{each.filename!r} is packed in an unusual way")
            if not is_inner_path(each.filename):
                raise damaged_file(f"{each.filename!r} is no name for a file")

    def read(self, name: str) -> bytes:
        with _reporting_damage(), self._archive.open(name) as member:
            return member.read(self.sizes[name] + 1)


def is_inner_path(path: str) -> bool:
    """Whether it stays inside any folder that it is joined to."""
    if os.name == "nt" and ("\\" in path or ":" in path):
        return False
    return all(part.strip(". ") for part in path.split("/"))


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError, OSError) as error:
        raise damaged_file(error) from error

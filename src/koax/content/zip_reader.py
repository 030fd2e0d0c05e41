"""Reads a zip file in memory, and refuses one that is damaged or that could exhaust the reader."""

import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from koax.content.problems import clip, quote

FILE_MARK, _MEMBER_MARK = b"PK\x03\x04", b"PK\x01\x02"
_ENCRYPTED = 0x1


class BadZip(ValueError):
    """The message says what is wrong with the file."""


class ZipReader:
    """Raises `BadZip`. Nothing is unpacked until `read`, so the caller can check `sizes` first."""

    def __init__(self, data: bytes, most_members: int) -> None:
        # Counted here, since `ZipFile` makes an object of every member before it can be asked.
        if data.count(_MEMBER_MARK) > most_members:
            raise BadZip(f"it holds more than {most_members} files and folders")
        try:
            self._archive = ZipFile(io.BytesIO(data))
        except (BadZipFile, ValueError, NotImplementedError) as error:
            is_zip = data.startswith(FILE_MARK)
            why = "it is cut short or damaged" if is_zip else "it is not a zip file"
            raise BadZip(why) from error
        self._members: dict[str, ZipInfo] = {}
        for member in self._archive.infolist():
            self._add(member)
        if sum(each.compress_size for each in self._members.values()) > len(data):
            raise BadZip("it is damaged: its files overlap")
        self.sizes = {path: each.file_size for path, each in self._members.items()}
        """The unpacked size of each file, by its path. `read` never gives more."""

    def read(self, path: str) -> bytes:
        with _reporting_damage(path), self._archive.open(self._members[path]) as file:
            return file.read(self.sizes[path] + 1)

    def _add(self, member: ZipInfo) -> None:
        # Windows PowerShell writes backslashes, and tar starts each path with "./".
        path = member.filename.replace("\\", "/")
        if path.endswith("/"):
            return
        path = path.removeprefix("./")
        if not all(part.strip(". ") for part in path.split("/")) or path[1:3] == ":/":
            raise BadZip(f"{quote(path)} is no name for a file inside it")
        if path in self._members:
            raise BadZip(f"it holds {quote(path)} twice")
        if member.flag_bits & _ENCRYPTED:
            raise BadZip("it has a password: zip it again without one")
        # The other methods cannot be stopped at the size that a member claims.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZip(f"{quote(path)} is packed in an unusual way: zip it again with Deflate")
        self._members[path] = member


@contextmanager
def _reporting_damage(path: str) -> Iterator[None]:
    try:
        yield
    except KeyError:
        raise BadZip(f"it lacks {quote(path)}") from None
    except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError) as error:
        raise BadZip(f"{quote(path)} is damaged in it ({clip(str(error))})") from error

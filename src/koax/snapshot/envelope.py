"""Checks the size, depth and format number of JSON from outside, and decodes it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import TypeVar

from msgspec import DecodeError, Raw, Struct, json

from koax.content.json_syntax import MAX_NESTING
from koax.content.problems import printable
from koax.text.translation import _

T = TypeVar("T")

MAX_BYTES = 20_000_000
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_DEPTH_CHANGE = dict(zip(b"[]{}", (1, -1, 1, -1), strict=True))


class SaveError(ValueError):
    """Bytes that cannot be loaded as a game. The message says why, in the player's language."""


class Envelope(Struct):
    """The fields that every format has, past or future."""

    format: int


def check_envelope(data: bytes, newest_format: int) -> int:
    """Return the format. Refuses JSON that is too large, too deep or from a newer Koax."""
    if len(data) > MAX_BYTES:
        raise SaveError(_("It is larger than {limit} MB.").format(limit=MAX_BYTES // 1_000_000))
    if _nesting(data) > MAX_NESTING:
        raise SaveError(_("Its brackets nest more than {limit} deep.").format(limit=MAX_NESTING))
    version = decode(data, Envelope).format
    if version > newest_format:
        message = _("It is in format {theirs}, from a newer Koax. This one reads format {ours}.")
        raise SaveError(message.format(theirs=version, ours=newest_format))
    if version < 1:
        raise damaged(f"there is no format {version}")
    return version


def decode(data: bytes | Raw, shape: type[T]) -> T:
    with reporting_damage():
        return json.decode(data, type=shape)


@contextmanager
def reporting_damage() -> Iterator[None]:
    try:
        yield
    except (DecodeError, UnicodeDecodeError) as error:
        raise damaged(error) from error


def damaged(cause: object) -> SaveError:
    return SaveError(_("The data is damaged: {cause}.").format(cause=printable(str(cause)[:200])))


def _nesting(data: bytes) -> int:
    """Measured without parsing, since parsers recurse."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    brackets = re.sub(rb'"[^"]*"', b"", unescaped).translate(None, _NOT_BRACKETS)
    return max(accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)), default=0)

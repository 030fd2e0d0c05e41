"""Makes room codes, and parses the server addresses that players type."""

import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

from koax.text.translation import _

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 5629
USUAL_PORTS = {"ws": DEFAULT_PORT, "wss": 443, "http": 80, "https": 443}
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""Leaves out the characters that are easily confused, such as 0 and O."""
CODE_HALF = 5


def new_code() -> str:
    """A random room code, one of about 2⁴⁹."""
    return tidy_code("".join(secrets.choice(CODE_LETTERS) for _letter in range(2 * CODE_HALF)))


def tidy_code(typed: str) -> str:
    """Letter case, spaces and the hyphen do not matter."""
    letters = "".join(filter(str.isalnum, typed)).upper()
    return letters and f"{letters[:CODE_HALF]}-{letters[CODE_HALF:]}"


class BadAddress(ValueError):
    """Its message is in the player's language."""


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT
    secure: bool = False

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'wss' if self.secure else 'ws'}://{host}:{self.port}"

    def link(self, room: str = "") -> str:
        """An invitation. The code is its fragment, which a browser sends to no server or log."""
        return f"http{str(self).removeprefix('ws')}/{room and f'#{room}'}"


def read_address(typed: str) -> tuple[Address, str]:
    """The server and the room, if one is named, in a link or `[ws[s]://]host[:port][/code]`."""
    typed = typed.strip()
    bad_address = BadAddress(_("An address looks like example.org:5629, or wss://example.org:443."))
    try:
        url = urlsplit(typed if "://" in typed else f"ws://{typed}")
        host, port = url.hostname, url.port
    except ValueError as error:
        raise bad_address from error
    if url.scheme not in USUAL_PORTS or not host or " " in host or url.username or port == 0:
        raise bad_address
    code = url.fragment if url.scheme.startswith("http") else url.fragment or url.path.strip("/")
    room = tidy_code(code)
    if not typed.isprintable() or (code and not room):
        raise bad_address  # An unusable code must not be taken as "open a new room".
    return Address(host, port or USUAL_PORTS[url.scheme], url.scheme in ("wss", "https")), room

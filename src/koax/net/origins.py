"""Decides which web pages may open a WebSocket to a server."""

from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from koax.net.address import LOOPBACK, USUAL_PORTS
from koax.website.location import WEB_PORT

PRIVATE_ENDINGS = (".local", ".localhost", ".lan", ".home.arpa", ".internal")


def tidy_origin(url: str) -> str:
    """The origin of a page, as a browser would send it. Raises `ValueError`."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"{url!r} is not like https://example.org")
    host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
    port = "" if parts.port in (None, USUAL_PORTS[parts.scheme]) else f":{parts.port}"
    return f"{parts.scheme}://{host}{port}"


class Origins:
    """The server's own page, that of `koax web` on the player's machine, and those named."""

    def __init__(self, named: Iterable[str] = ()) -> None:
        local = (f"http://{host}:{WEB_PORT}" for host in (LOOPBACK, "localhost"))
        self._named = {*local, *map(tidy_origin, named)}

    def allow(self, origin: str, host: str) -> bool:
        """`origin` and `host` are the request's headers of those names."""
        if origin in self._named or origin == f"https://{host}":
            return True
        # Any site can point its own name at this server (DNS rebinding), and the two headers then
        # agree. So without TLS they count only for a name that nobody outside can own.
        return origin == f"http://{host}" and _is_private_name(origin)


def _is_private_name(origin: str) -> bool:
    name = ""
    try:
        name = urlsplit(origin).hostname or ""
        ip_address(name)
    except ValueError:
        return bool(name) and ("." not in name or name.endswith(PRIVATE_ENDINGS))
    return True

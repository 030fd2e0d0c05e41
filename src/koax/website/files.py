"""Answers a request for one of the site's files."""

from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from koax.website.location import VERSION_PREFIX

# Not `mimetypes`: on Windows it reads the registry, where .js is often plain text.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".txt": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ogg": "audio/ogg",
    ".ttf": "font/ttf",
}


class SiteFile(NamedTuple):
    body: bytes
    headers: dict[str, str]


def read_site_file(site: Path, url_path: str) -> SiteFile | None:
    """The file at a request's path; or None, unless that is a file inside the site's folder."""
    name = unquote(url_path.partition("?")[0]).removeprefix("/") or "index.html"
    # Checked before the disk is asked: Windows would look up \\host\share on the network.
    if "\\" in name or ":" in name or {"", ".", ".."} & {*name.split("/")}:
        return None
    try:
        path = (site / name).resolve()
        if not (path.is_relative_to(site.resolve()) and path.is_file()):
            return None
        body = path.read_bytes()
    except (OSError, ValueError):  # The second is a null byte.
        return None
    never_changes = name.startswith(VERSION_PREFIX)
    headers = {
        "Content-Type": CONTENT_TYPES.get(path.suffix, "application/octet-stream"),
        "Cache-Control": "max-age=31536000, immutable" if never_changes else "no-cache",
        "X-Content-Type-Options": "nosniff",
    }
    return SiteFile(body, headers)

"""Answers the plain HTTP requests that reach a server's port, with the files of the built site."""

import gzip
from functools import lru_cache
from hashlib import blake2b
from http import HTTPStatus
from pathlib import Path

from websockets import Headers, Request, Response

from koax.website.files import read_site_file

COMPRESSIBLE = ("text/", "javascript", "json", "svg", "wasm", "font/ttf")
NO_SITE = """This is a Koax server, but it has no web page to give you.

To play, open Koax, choose "Play online", and paste this link as the server's address.
To serve the page, its host runs `koax web --build` and starts the server again.
"""


def respond(site: Path | None, request: Request) -> Response:
    """It reads and compresses files, so call it off the event loop."""
    if request.method not in ("GET", "HEAD"):
        return _response(HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": "GET, HEAD"})
    file = read_site_file(site, request.path) if site else None
    if file is None:
        words = "There is no such file.\n" if site else NO_SITE
        plain = {"Content-Type": "text/plain; charset=utf-8"}
        response = _response(HTTPStatus.NOT_FOUND, plain, words.encode())
    else:
        response = _file_response(file.body, file.headers, request.headers)
    if request.method == "HEAD":
        response.body = b""
    return response


def _file_response(body: bytes, headers: dict[str, str], asked: Headers) -> Response:
    compress = "gzip" in ",".join(asked.get_all("Accept-Encoding")) and any(
        kind in headers["Content-Type"] for kind in COMPRESSIBLE
    )
    body, tag = _encoded(body, compress)
    headers = headers | {"ETag": tag, "Vary": "Accept-Encoding"}
    if tag in ",".join(asked.get_all("If-None-Match")):
        return _response(HTTPStatus.NOT_MODIFIED, headers)
    return _response(
        HTTPStatus.OK, headers | ({"Content-Encoding": "gzip"} if compress else {}), body
    )


@lru_cache(maxsize=256)
def _encoded(body: bytes, compress: bool) -> tuple[bytes, str]:
    """The bytes to send, and their ETag. All downloads of a file share this one copy."""
    sent = gzip.compress(body, compresslevel=6, mtime=0) if compress else body
    return sent, f'"{blake2b(sent, digest_size=12).hexdigest()}"'


def _response(status: HTTPStatus, headers: dict[str, str], body: bytes = b"") -> Response:
    length = {} if status is HTTPStatus.NOT_MODIFIED else {"Content-Length": str(len(body))}
    return Response(
        status.value, status.phrase, Headers(headers | length | {"Connection": "close"}), body
    )

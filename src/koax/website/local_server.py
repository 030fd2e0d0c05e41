"""Serves the site to this machine alone."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from koax.website.files import read_site_file


class LocalServer(ThreadingHTTPServer):
    def __init__(self, site: Path, port: int) -> None:
        """Port 0 takes any that is free. Raises `OSError`."""
        super().__init__(("127.0.0.1", port), _Handler)
        self.site = site

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: LocalServer

    def do_GET(self) -> None:
        with suppress(ConnectionError):  # The tab was closed.
            if (file := read_site_file(self.server.site, self.path)) is None:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            for name, value in {**file.headers, "Content-Length": str(len(file.body))}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(file.body)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each in the player's terminal."""


@contextmanager
def serving(site: Path) -> Iterator[LocalServer]:
    """Serve on any free port, from a thread."""
    with LocalServer(site, 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()

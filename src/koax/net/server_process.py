"""A server in a child process, where nothing that a window does can hold it up.

The parent writes one line of settings and reads one line in answer. The child serves until its
standard input ends, which happens however the parent ends, and then saves its rooms.
"""

import os
import subprocess
import sys
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

from msgspec import Struct, json

from koax.content import Mod, build_content, sources_of
from koax.core.journey.content import Content
from koax.net import event_loop
from koax.net.address import LOOPBACK, Address
from koax.net.server import CannotServe, PortInUse, Server
from koax.text.translation import _, current_language, set_language

PYTHON_ARGUMENTS = ("-P", "-m", "koax.net.server_process")
"""A standalone build, which is no Python, recognises these in `standalone/start.py`."""
LONGEST_STOP = 10


class Settings(Struct):
    mods: list[Mod]
    """The bytes that the parent read, since the files may have changed since."""
    folder: bytes
    host: str
    ports: tuple[int, ...]
    language: str
    site: bytes | None


class ServerProcess:
    def __init__(
        self,
        content: Content,
        folder: Path,
        host: str,
        ports: tuple[int, ...],
        site: Path | None = None,
    ) -> None:
        """Returns at once. The server takes the first of `ports` that is free."""
        self.address: Future[Address] = Future()
        """Where this machine reaches it, once it listens; or `CannotServe`."""
        mods = [mod.without_art() for mod in sources_of(content)]
        settings = Settings(
            mods,
            os.fsencode(folder),
            host,
            ports,
            current_language(),
            os.fsencode(site) if site else None,
        )
        self._process = subprocess.Popen(
            [sys.executable, *PYTHON_ARGUMENTS], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.pid = self._process.pid
        Thread(target=self._start, args=(settings,), name="server start", daemon=True).start()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def close(self) -> None:
        """Returns once every room is saved."""
        assert self._process.stdin is not None
        with suppress(OSError, TimeoutError):
            self.address.exception(LONGEST_STOP)
            self._process.stdin.close()
        try:
            self._process.wait(LONGEST_STOP)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _start(self, settings: Settings) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin is not None and stdout is not None
        with suppress(OSError):  # A child that has died gives no answer, which is reported below.
            stdin.write(json.encode(settings) + b"\n")
            stdin.flush()
        with stdout:
            line = stdout.readline()
        answer = json.decode(line) if line else _("The server stopped as it was starting.")
        if isinstance(answer, int):
            self.address.set_result(Address(LOOPBACK, answer))
        else:
            self.address.set_exception(CannotServe(answer))


def main() -> None:
    """The entry point of the child process."""
    if not (line := sys.stdin.buffer.readline()).endswith(b"\n"):
        return  # The parent has ended already.
    settings = json.decode(line, type=Settings)
    set_language(settings.language)
    content, folder = build_content(settings.mods), Path(os.fsdecode(settings.folder))
    site = Path(os.fsdecode(settings.site)) if settings.site else None
    server_on = partial(Server, content, folder, settings.host, site=site)
    try:
        for port in settings.ports[:-1]:
            with suppress(PortInUse):
                event_loop.run(_serve(server_on(port)))
                return
        event_loop.run(_serve(server_on(settings.ports[-1])))
    except CannotServe as error:
        _answer(str(error))


async def _serve(server: Server) -> None:
    def stop_with_the_parent() -> None:
        os.read(sys.stdin.fileno(), 1)  # Unbuffered, or it would hold a lock as Python exits.
        server.stop()

    async with server:
        server.stop_on_signals()
        Thread(target=stop_with_the_parent, daemon=True).start()
        _answer(server.address.port)
        await server.until_stopped()


def _answer(port_or_error: int | str) -> None:
    with suppress(OSError):  # The parent has ended, and so has standard input.
        os.write(sys.stdout.fileno(), json.encode(port_or_error) + b"\n")


if __name__ == "__main__":
    main()

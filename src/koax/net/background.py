"""Sockets beside a window: they run on a thread of their own, so that no frame waits for them."""

import asyncio
from functools import cache
from threading import Thread

from koax.net.server import Server


@cache
def background_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="network", daemon=True).start()
    return loop


class BackgroundServer:
    def __init__(self, server: Server) -> None:
        """Returns once it listens, or raises `CannotServe`."""
        self._server = server
        asyncio.run_coroutine_threadsafe(server.__aenter__(), background_loop()).result()
        self.address = server.address

    def close(self) -> None:
        """Returns once every room is saved."""
        asyncio.run_coroutine_threadsafe(self._server.__aexit__(), background_loop()).result()

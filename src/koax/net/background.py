"""Runs the network's event loop on a background thread, so that no frame waits for it."""

import asyncio
from concurrent.futures import Future
from functools import cache
from threading import Thread

from koax.net.address import Address, read_address
from koax.net.connection import Connection
from koax.net.event_loop import new_loop


def dial(address: str | Future[Address]) -> Connection:
    server = read_address(address)[0] if isinstance(address, str) else address
    return Connection(server, _background_loop())


@cache
def _background_loop() -> asyncio.AbstractEventLoop:
    loop = new_loop()
    Thread(target=loop.run_forever, name="network", daemon=True).start()
    return loop

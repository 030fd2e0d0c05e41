"""Runs the network's event loop on a background thread, so that no frame waits for it."""

import asyncio
from functools import cache
from threading import Thread

from koax.net.event_loop import new_loop


@cache
def background_loop() -> asyncio.AbstractEventLoop:
    loop = new_loop()
    Thread(target=loop.run_forever, name="network", daemon=True).start()
    return loop

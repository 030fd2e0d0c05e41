"""Sockets beside a window: they run on a thread of their own, so that no frame waits for them."""

import asyncio
from functools import cache
from threading import Thread

from koax.net.event_loop import new_loop


@cache
def background_loop() -> asyncio.AbstractEventLoop:
    loop = new_loop()
    Thread(target=loop.run_forever, name="network", daemon=True).start()
    return loop

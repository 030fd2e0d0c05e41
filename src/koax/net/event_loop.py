"""The event loop that every socket runs on.

It is a selector loop on every system. Windows' default loop stops listening for good if one client
resets its connection while that is being accepted.
"""

import asyncio
from collections.abc import Coroutine
from typing import TypeVar

T = TypeVar("T")


def new_loop() -> asyncio.AbstractEventLoop:
    return asyncio.SelectorEventLoop()


def run(main: Coroutine[object, object, T]) -> T:
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(main)

"""A client's WebSocket. No method blocks: the work is done on an event loop."""

import asyncio
import logging
import ssl
from collections import deque
from concurrent.futures import Future

import truststore
from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from koax.net.address import Address
from koax.snapshot import MAX_BYTES

OPEN_SECONDS = 8
PING_SECONDS = 5
MOST_UNREAD = 20_000

transport_log = logging.getLogger(f"{__name__}.transport")
transport_log.setLevel(logging.CRITICAL)  # What goes wrong is in `Connection.failure`.


def tls_context() -> ssl.SSLContext:
    """Trusts the system's authorities, and whatever `SSL_CERT_FILE` names."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()  # Or macOS and Windows would ignore that variable.
    return context


class Connection:
    def __init__(self, address: Address | Future[Address], loop: asyncio.AbstractEventLoop) -> None:
        """The address of a server that is still starting is a future."""
        self.failure: str | None = None
        self._loop = loop
        self._inbox: deque[bytes] = deque()
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        # The loop holds its tasks only weakly.
        self._running = asyncio.run_coroutine_threadsafe(self._run(address), loop)

    def send(self, data: bytes) -> None:
        self._loop.call_soon_threadsafe(self._outbox.put_nowait, data)

    def receive(self) -> list[bytes]:
        return [self._inbox.popleft() for _ in range(len(self._inbox))]

    def close(self) -> None:
        """What has been sent goes first."""
        self._loop.call_soon_threadsafe(self._outbox.put_nowait, None)

    async def _run(self, address: Address | Future[Address]) -> None:
        try:
            if isinstance(address, Future):
                address = await asyncio.wrap_future(address)
            async with connect(
                str(address),
                ssl=tls_context() if address.secure else None,
                proxy=None,
                compression=None,
                open_timeout=OPEN_SECONDS,
                close_timeout=1,
                ping_interval=PING_SECONDS,
                ping_timeout=PING_SECONDS,
                max_size=MAX_BYTES,
                logger=transport_log,
            ) as socket:
                writer = asyncio.create_task(self._write(socket))
                try:
                    while len(self._inbox) < MOST_UNREAD:
                        self._inbox.append(await socket.recv(decode=False))
                finally:
                    writer.cancel()
            self.failure = "too much was left unread"
        except (OSError, ValueError, WebSocketException) as error:
            self.failure = str(error) or type(error).__name__

    async def _write(self, socket: ClientConnection) -> None:
        try:
            while (data := await self._outbox.get()) is not None:
                await socket.send(data)
            await socket.close()
        except WebSocketException:
            return  # The reader gets the same error, and reports it.

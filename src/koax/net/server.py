"""The WebSocket server: the only part of a server that knows of sockets."""

import asyncio
import errno
import logging
import signal
import sqlite3
import ssl
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from ipaddress import ip_address, ip_network
from itertools import chain
from pathlib import Path
from typing import Any, Self

from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.server import ServerConnection, broadcast, serve

from koax.core.journey.content import Content
from koax.net.address import DEFAULT_PORT, LOOPBACK, Address
from koax.net.dispatcher import Dispatcher
from koax.net.limits import Limits
from koax.net.origins import Origins
from koax.net.room_store import RoomStore
from koax.net.site_responses import respond
from koax.text.translation import _

HANDSHAKE_SECONDS = 5
DOWNLOAD_SECONDS = 180
DOWNLOAD_CHUNK = 64 * 1024
PING_SECONDS = 10
SLACK = 2
"""The transport's limits are this many times the dispatcher's, so that it can refuse by name."""

log = logging.getLogger(__name__)
transport_log = logging.getLogger(f"{__name__}.transport")
transport_log.setLevel(logging.CRITICAL)  # Or any stranger's broken handshake would fill the log.


class CannotServe(OSError):
    """Its message names the cause, in the player's language."""


class PortInUse(CannotServe):
    pass


def tls_context(certificate: Path, key: Path | None) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key)
    except OSError as error:
        message = _("The certificate or its key cannot be used ({cause}).")
        raise CannotServe(message.format(cause=error)) from error
    return context


def address_group(host: str) -> str:
    """What the limits count as one address. An IPv6 subscriber has a whole /64."""
    return str(ip_network((host, 64), strict=False)) if ip_address(host).version == 6 else host


class SocketPeer:
    def __init__(self, connection: ServerConnection, backlog_bytes: int) -> None:
        self._connection, self._backlog_bytes = connection, backlog_bytes
        self._closing: asyncio.Task[None] | None = None

    def send(self, data: bytes) -> None:
        """`broadcast` never waits for a slow reader, and so nothing but this bounds its queue."""
        transport = self._connection.transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > self._backlog_bytes:
            transport.abort()
        else:
            broadcast([self._connection], data)

    def close(self) -> None:
        self._closing = self._closing or self._connection.loop.create_task(self._connection.close())


class Server:
    """`async with Server(...) as server:` serves until the block ends. Raises `CannotServe`."""

    def __init__(
        self,
        content: Content,
        folder: Path,
        host: str = LOOPBACK,
        port: int = DEFAULT_PORT,
        *,
        tls: ssl.SSLContext | None = None,
        site: Path | None = None,
        origins: Origins | None = None,
        limits: Limits | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`site` is the folder of the built site, which is served on the same port."""
        self._content, self._folder, self._tls, self._clock = content, folder, tls, clock
        self._limits = limits or Limits()
        self.site, self._origins = site, origins or Origins()
        self._downloads: set[ServerConnection] = set()
        self._has_explained_origins = False
        self.address = Address(host, port, tls is not None)
        """With port 0, the one that was chosen, once it serves."""

    async def __aenter__(self) -> Self:
        try:
            room_store = RoomStore(self._folder, self._content, self._limits)
            self.dispatcher = Dispatcher(self._content, room_store, self._limits, self._clock)
            self.stored_rooms = room_store.count()
        except (OSError, sqlite3.Error) as error:
            message = _("The rooms in {folder} cannot be opened ({cause}).")
            raise CannotServe(message.format(folder=self._folder, cause=error)) from error
        try:
            self._sockets = await serve(
                self._handle_connection,
                self.address.host,
                self.address.port,
                ssl=self._tls,
                ssl_handshake_timeout=HANDSHAKE_SECONDS if self._tls else None,
                process_request=self._handle_request,
                compression=None,
                server_header=None,
                open_timeout=DOWNLOAD_SECONDS,  # To the library, a download is a handshake.
                close_timeout=1,
                ping_interval=PING_SECONDS,
                ping_timeout=PING_SECONDS,
                max_size=SLACK * self._limits.message_bytes,
                create_connection=_bounded_connection(self._limits),
                logger=transport_log,
            )
        except (OSError, UnicodeError) as error:
            self.dispatcher.close()
            if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
                message = _(
                    "Another program is using port {port}. Close it, or choose another port."
                )
                raise PortInUse(message.format(port=self.address.port)) from error
            message = _("Nothing can listen at {address} ({cause}).")
            raise CannotServe(message.format(address=self.address, cause=error)) from error
        port = next(iter(self._sockets.sockets)).getsockname()[1]
        self.address = self.address._replace(port=port)
        self._heartbeat = asyncio.create_task(self._poll_forever())
        return self

    async def __aexit__(self, *_exception: object) -> None:
        self._heartbeat.cancel()
        self.dispatcher.close()
        for download in self._downloads:
            download.transport.abort()
        self._sockets.close()
        await self._sockets.wait_closed()

    def stop(self) -> None:
        """Make `until_stopped` return. Any thread or signal handler may call this."""
        with suppress(RuntimeError):  # The loop has closed already.
            self._heartbeat.get_loop().call_soon_threadsafe(self._heartbeat.cancel)

    def stop_on_signals(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_details: self.stop())

    async def until_stopped(self) -> None:
        await asyncio.wait([self._heartbeat])
        if not self._heartbeat.cancelled():
            self._heartbeat.result()

    async def _poll_forever(self) -> None:
        while True:
            await asyncio.sleep(self.dispatcher.poll())

    async def _handle_request(
        self, connection: ServerConnection, request: Request
    ) -> Response | None:
        """Send a file of the site, refuse a stranger's page, or let a WebSocket open."""
        if "Upgrade" not in request.headers:
            self._downloads.add(connection)
            try:
                await _send_and_close(
                    connection, await asyncio.to_thread(respond, self.site, request)
                )
            finally:
                self._downloads.discard(connection)
            return None
        host = ",".join(request.headers.get_all("Host"))
        origins = request.headers.get_all("Origin")  # A desktop client sends none.
        if all(self._origins.allow(origin, host) for origin in origins):
            return None
        if not self._has_explained_origins:
            self._has_explained_origins = True
            log.warning("A page from %.100r was refused. --origin lets one in.", origins[0])
        return connection.respond(HTTPStatus.FORBIDDEN, "This page may not use this server.\n")

    async def _handle_connection(self, connection: ServerConnection) -> None:
        peer = SocketPeer(connection, self._limits.backlog_bytes)
        self.dispatcher.connect(peer, address_group(connection.remote_address[0]))
        try:
            with suppress(ConnectionClosed):
                while True:
                    self.dispatcher.receive(peer, await connection.recv(decode=False))
        finally:
            self.dispatcher.disconnect(peer)


async def _send_and_close(connection: ServerConnection, response: Response) -> None:
    """The library would buffer the whole body, and cut it off after its one second for closing."""
    transport, body = connection.transport, response.body
    response.body = b""
    chunks = (body[start : start + DOWNLOAD_CHUNK] for start in range(0, len(body), DOWNLOAD_CHUNK))
    with suppress(OSError):
        for chunk in chain([response.serialize()], chunks):
            if not transport.is_closing():
                transport.write(chunk)
                await connection.drain()
    transport.close()
    await connection.wait_closed()


def _bounded_connection(limits: Limits) -> type[ServerConnection]:
    """Limits what the dispatcher never sees: unfinished handshakes, and unread pongs."""
    sockets: Counter[str] = Counter()
    accepted: set[ServerConnection] = set()

    class BoundedConnection(ServerConnection):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            """Sockets are counted here, since TLS delays `connection_made` or never reaches it."""
            if len(accepted) >= limits.sockets:
                raise ConnectionRefusedError  # The event loop then drops the socket.
            super().__init__(*arguments, **options)
            accepted.add(self)
            self._handshake_timer = self.loop.call_later(
                HANDSHAKE_SECONDS + 1, accepted.discard, self
            )

        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            self._handshake_timer.cancel()
            self._handshake_timer = self.loop.call_later(HANDSHAKE_SECONDS, self._drop_if_silent)
            self._address_group = address_group((self.remote_address or (LOOPBACK,))[0])
            sockets[self._address_group] += 1
            if sockets[self._address_group] > SLACK * limits.connections_an_address:
                self.transport.abort()

        def _drop_if_silent(self) -> None:
            if self.request is None:
                self.transport.abort()

        def data_received(self, data: bytes) -> None:
            super().data_received(data)
            if self.transport.get_write_buffer_size() > limits.backlog_bytes:
                self.transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            super().connection_lost(exc)
            self._handshake_timer.cancel()
            accepted.discard(self)
            sockets[self._address_group] -= 1
            if not sockets[self._address_group]:
                del sockets[self._address_group]

    return BoundedConnection

"""Runs a game server on this machine for as long as the window is open."""

from typing import NamedTuple

from koax.core.journey.content import Content
from koax.net.adapters import network_addresses
from koax.net.address import LOOPBACK, Address
from koax.net.background import dial
from koax.net.client import Transport
from koax.net.server_process import ServerProcess
from koax.storage.paths import server_folder
from koax.website.location import built_site

EVERY_INTERFACE = "0.0.0.0"
ANY_PORT = 0


class ServerConfig(NamedTuple):
    content: Content
    ports: tuple[int, ...]
    """The server listens on the first of these that is free."""
    lets_others_in: bool


class Hosting:
    def __init__(self, config: ServerConfig) -> None:
        """Returns at once, while the server starts."""
        self.config, self._site = config, built_site()
        self.serves_page = self._site is not None
        self._server = self._start(config.ports)

    @property
    def address(self) -> Address:
        """Waits until the server listens, or raises `CannotServe`."""
        return self._server.address.result()

    @property
    def listening(self) -> bool:
        return self._server.address.done() and self.failure is None

    @property
    def failure(self) -> str | None:
        """Why the server could not start, if it could not."""
        error = self._server.address.exception() if self._server.address.done() else None
        return str(error) if error else None

    def public_addresses(self) -> list[Address]:
        """The addresses at which other players can reach the server."""
        hosts = network_addresses() if self.config.lets_others_in else []
        return [Address(host, self.address.port) for host in hosts] or [self.address]

    def satisfies(self, config: ServerConfig) -> bool:
        if self.failure or config._replace(ports=self.config.ports) != self.config:
            return False
        if not self.listening:
            return config.ports == self.config.ports
        return ANY_PORT in config.ports or self.address.port in config.ports

    def dial(self) -> Transport:
        """Restarts the server on the same port if its process has died."""
        if self.listening and not self._server.running:
            self._server.close()
            self._server = self._start((self.address.port,))
        return dial(self._server.address)

    def close(self) -> None:
        self._server.close()

    def _start(self, ports: tuple[int, ...]) -> ServerProcess:
        host = EVERY_INTERFACE if self.config.lets_others_in else LOOPBACK
        return ServerProcess(self.config.content, server_folder(), host, ports, self._site)

"""A server on this machine, for as long as the window is open."""

import socket
from contextlib import suppress
from typing import NamedTuple

from koax.core.catalogue import Content
from koax.net.address import LOOPBACK, Address
from koax.net.background import BackgroundServer
from koax.net.server import Server
from koax.storage.home import server_folder

EVERY_INTERFACE = "0.0.0.0"


class Offer(NamedTuple):
    content: Content
    port: int
    lets_others_in: bool


class Hosting:
    def __init__(self, offer: Offer) -> None:
        """Raises `CannotServe`."""
        host = EVERY_INTERFACE if offer.lets_others_in else LOOPBACK
        self._server = BackgroundServer(Server(offer.content, server_folder(), host, offer.port))
        port = self._server.address.port
        self.offer = offer._replace(port=port)
        self.address = Address(LOOPBACK, port)
        self.public_address = Address(_own_name(), port) if offer.lets_others_in else self.address

    def close(self) -> None:
        self._server.close()


def _own_name() -> str:
    """This machine's number on its network, or failing that its name."""
    name = socket.gethostname()
    with suppress(OSError):
        numbers = socket.gethostbyname_ex(name)[2]
        return next((each for each in numbers if not each.startswith("127.")), name)
    return name

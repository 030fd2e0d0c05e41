"""The interface of a WebSocket to a game server."""

from typing import Protocol


class Socket(Protocol):
    """No method blocks or raises. Messages are binary."""

    @property
    def failure(self) -> str | None:
        """Why it has ended, if it has. Whatever came before that can still be received."""

    def send(self, data: bytes) -> None:
        """What is sent before the socket has opened waits until then."""

    def receive(self) -> list[bytes]:
        """The messages that have arrived since the last call."""

    def close(self) -> None: ...

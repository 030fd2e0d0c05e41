"""`Socket` on the browser's WebSocket."""

from koax.client.platform.web.bridge import Page


class WebSocket:
    def __init__(self, page: Page, url: str) -> None:
        self._socket = page.openSocket(url)

    @property
    def failure(self) -> str | None:
        return self._socket.failure or None

    def send(self, data: bytes) -> None:
        self._socket.send(data)

    def receive(self) -> list[bytes]:
        return [message.to_bytes() for message in self._socket.receive()]

    def close(self) -> None:
        self._socket.close()

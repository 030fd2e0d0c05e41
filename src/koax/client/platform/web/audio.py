"""`Audio` as commands for the page's Web Audio, which fetches each sound when it is needed."""

from koax.client.platform.audio import FADE_SECONDS, FULL_VOLUME, GENERIC_EFFECT
from koax.client.platform.web.bridge import Bridge


class WebAudio:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._loops: dict[str, str | None] = {}
        self._played_this_frame: set[str] = set()

    def music(self, name: str | None) -> None:
        self._loop("music", name)

    def ambience(self, name: str | None) -> None:
        self._loop("ambience", name)

    def play(self, name: str) -> None:
        if name not in self._played_this_frame:
            self._played_this_frame.add(name)
            self._bridge.send("playEffect", name, GENERIC_EFFECT)

    def preload(self) -> None:
        """The page decodes every effect, off the frame's thread, once it may make a sound."""

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        self._bridge.send(
            "setVolumes", FULL_VOLUME * master * music, FULL_VOLUME * master * effects
        )

    def update(self, seconds: float) -> None:
        self._played_this_frame.clear()

    def close(self) -> None:
        self.music(None)
        self.ambience(None)

    def _loop(self, layer: str, name: str | None) -> None:
        if self._loops.get(layer) != name:
            self._loops[layer] = name
            self._bridge.send("loop", layer, name, FADE_SECONDS)

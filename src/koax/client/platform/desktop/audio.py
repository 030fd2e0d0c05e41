"""Music, ambience and effects, on top of pygame's mixer.

`pygame.mixer.music` streams one file at a time, so it cannot cross-fade: here a track is a whole
`Sound`.
"""

import logging
import math
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import pygame

from koax.client.platform.audio import FADE_SECONDS, FULL_VOLUME, GENERIC_EFFECT
from koax.client.platform.desktop.track_decoder import load_track, open_mixer

_LOOP_CHANNELS = 8
_EFFECT_CHANNELS = 16

log = logging.getLogger(__name__)


@dataclass
class _Loop:
    """A track that is being decoded or heard."""

    decoding: Future[pygame.mixer.Sound]
    channel: pygame.mixer.Channel | None = None
    fade: float = 0.0


class _CrossFader:
    """Loops one wanted track, and fades the others out and forgets them."""

    def __init__(self, decoder: ThreadPoolExecutor, channels: range) -> None:
        self._decoder = decoder
        self._channels = [pygame.mixer.Channel(number) for number in channels]
        self._loops: dict[Path, _Loop] = {}
        self._wanted: Path | None = None

    def select(self, track: Path | None) -> None:
        self._wanted = track
        if track is not None and track not in self._loops:
            self._loops[track] = _Loop(self._decoder.submit(load_track, track))

    def update(self, seconds: float, volume: float) -> None:
        self._start_wanted_track()
        # The old track plays on until the new one can be heard, so that there is no gap.
        waiting = self._wanted is not None and self._loops[self._wanted].channel is None
        step = 0.0 if waiting else seconds / FADE_SECONDS
        for track, loop in list(self._loops.items()):
            loop.fade = _clamp(loop.fade + (step if track == self._wanted else -step))
            if track != self._wanted and loop.fade == 0:
                self._forget(track)
            elif loop.channel is not None:
                # A sine keeps the summed power of two crossing tracks constant.
                loop.decoding.result().set_volume(volume * math.sin(loop.fade * math.pi / 2))

    def clear(self) -> None:
        self._wanted = None
        for track in list(self._loops):
            self._forget(track)

    def _start_wanted_track(self) -> None:
        if self._wanted is None:
            return
        loop = self._loops[self._wanted]
        if loop.channel is not None or not loop.decoding.done():
            return
        if error := loop.decoding.exception():
            log.warning("Cannot play %s: %s", self._wanted, error)
            self._wanted = None
            return
        loop.channel = next((free for free in self._channels if not free.get_busy()), None)
        if loop.channel is not None:
            # Starting resets a channel to full volume, so the fade is applied to the sound.
            sound = loop.decoding.result()
            sound.set_volume(0)
            loop.channel.play(sound, loops=-1)

    def _forget(self, track: Path) -> None:
        loop = self._loops.pop(track)
        loop.decoding.cancel()
        if loop.channel is not None:
            loop.channel.stop()


class PygameAudio:
    """`Audio` on SDL_mixer. With no sound device, every method does nothing."""

    def __init__(self, assets: Path) -> None:
        self._tracks = {path.stem: path for path in assets.glob("music/*.ogg")}
        self._effect_files = {path.stem: path for path in assets.glob("sounds/*.ogg")}
        self._effects: dict[Path, pygame.mixer.Sound] = {}
        self._played_this_frame: set[Path] = set()
        self._music_volume = self._effects_volume = FULL_VOLUME
        self._decoder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="audio")
        try:
            open_mixer()
        except pygame.error as error:
            log.info("Playing silently: %s", error)
            self._open = False
            return
        self._open = True
        pygame.mixer.set_num_channels(_LOOP_CHANNELS + _EFFECT_CHANNELS)
        pygame.mixer.set_reserved(_LOOP_CHANNELS)
        self._music = _CrossFader(self._decoder, range(0, _LOOP_CHANNELS, 2))
        self._ambience = _CrossFader(self._decoder, range(1, _LOOP_CHANNELS, 2))

    def music(self, name: str | None) -> None:
        if self._open:
            self._music.select(self._tracks.get(name) if name else None)

    def ambience(self, name: str | None) -> None:
        if self._open:
            self._ambience.select(self._tracks.get(name) if name else None)

    def play(self, name: str) -> None:
        path = self._effect_files.get(name) or self._effect_files.get(GENERIC_EFFECT)
        if not self._open or path is None or path in self._played_this_frame:
            return
        self._played_this_frame.add(path)
        effect = self._effect(path)
        effect.set_volume(self._effects_volume)
        effect.play()

    def preload(self) -> None:
        for path in self._effect_files.values() if self._open else ():
            self._effect(path)

    def set_volumes(self, master: float, music: float, effects: float) -> None:
        self._music_volume = FULL_VOLUME * _clamp(master) * _clamp(music)
        self._effects_volume = FULL_VOLUME * _clamp(master) * _clamp(effects)

    def update(self, seconds: float) -> None:
        self._played_this_frame.clear()
        if self._open:
            self._music.update(seconds, self._music_volume)
            self._ambience.update(seconds, self._effects_volume)

    def close(self) -> None:
        if not self._open:
            return
        self._open = False
        self._music.clear()
        self._ambience.clear()
        self._decoder.shutdown()
        self._effects.clear()
        pygame.mixer.quit()

    def _effect(self, path: Path) -> pygame.mixer.Sound:
        if path not in self._effects:
            self._effects[path] = pygame.mixer.Sound(path)
        return self._effects[path]


def _clamp(value: float) -> float:
    return min(1.0, max(0.0, value))

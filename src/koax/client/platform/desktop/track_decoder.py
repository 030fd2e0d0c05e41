"""Decodes a track of music in a child process, which runs this module as a script.

SDL_mixer holds its playback lock while it decodes an OGG file, which would interrupt the music and
block the frame even from a thread. So the child turns the track into a WAV file, which loads
without the lock. This module imports nothing from Koax, so that the child starts quickly.
"""

import os
import subprocess
import sys
import wave
from array import array
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

_SAMPLE_RATE = 44_100
_SEAM_FRAMES = 128


def close_seam(stereo: "array[int]") -> None:
    """Bend the last samples of a loop to meet the first.

    Vorbis rounds the two ends of a file differently, which leaves a small step between them.
    """
    for side in (0, 1):
        step = stereo[side] - (2 * stereo[side - 2] - stereo[side - 4])
        for back in range(1, _SEAM_FRAMES):
            stereo[side - 2 * back] += round(step * (1 - back / _SEAM_FRAMES))


def open_mixer() -> None:
    pygame.mixer.init(_SAMPLE_RATE, size=-16, channels=2, allowedchanges=0)


def load_track(track: Path) -> pygame.mixer.Sound:
    # A standalone build has no Python to run a script with. It starts itself, with this flag.
    script = ["--decode-track"] if getattr(sys, "frozen", False) else ["-P", __file__]
    with TemporaryDirectory(prefix="koax-") as folder:
        decoded = Path(folder, "track.wav")
        subprocess.run(
            [sys.executable, *script, track, decoded],
            env=os.environ | {"SDL_AUDIODRIVER": "dummy"},
            capture_output=True,
            check=True,
        )
        return pygame.mixer.Sound(decoded)


def decode(track: str, decoded: str) -> None:
    open_mixer()
    samples = array("h", pygame.mixer.Sound(track).get_raw())
    close_seam(samples)
    with wave.open(decoded, "wb") as output:
        output.setparams((2, 2, _SAMPLE_RATE, 0, "NONE", ""))
        output.writeframes(samples)


if __name__ == "__main__":
    decode(*sys.argv[1:])

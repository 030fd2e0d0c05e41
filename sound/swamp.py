"""Synthesises the swamp's ambience: wind in the reeds, water, crickets, marsh gas and frogs."""

import math
import random
from collections.abc import Iterator

from sound.synth import Signal, bubble, interleave, koax, mix, noise, rasp, swell, tone

SECONDS = 48

ECHOES = ((0.0, 1.0), (0.13, 0.25), (0.29, 0.12), (0.47, 0.05))


def perform() -> Signal:
    """Interleaved stereo samples. Late calls run past `SECONDS`, and wrap round in the loop."""
    left, right = [], []
    for start, gain, signal in _calls():
        bearing = random.uniform(0.1, 0.9) * math.pi / 2
        left.append((start, gain * math.cos(bearing), signal))
        right.append((start, gain * math.sin(bearing), signal))
    return interleave(mix(*left), mix(*right))


def _calls() -> Iterator[tuple[float, float, Signal]]:
    # For each voice: its sound, the mean seconds between its calls, and its greatest gain.
    voices = (
        (_wind, 3, 0.3),
        (_lapping, 2, 0.15),
        (_cricket, 1.5, 0.035),
        (_marsh_gas, 4, 0.16),
        (_marsh_frog, 6, 0.4),
        (_bullfrog, 8, 0.4),
    )
    for voice, interval, gain in voices:
        for turn in range(round(SECONDS / interval)):
            yield (turn + random.random()) * interval, gain * random.uniform(0.4, 1), voice()


def _distant(signal: Signal) -> Signal:
    return mix(*((delay, gain, signal) for delay, gain in ECHOES))


def _wind() -> Signal:
    return swell(noise(9, random.uniform(150, 450), random.uniform(150, 450), 3))


def _lapping() -> Signal:
    return swell(noise(1.6, random.uniform(400, 700), random.uniform(700, 1300), 2), 0.35)


def _cricket() -> Signal:
    pitch = random.uniform(3900, 4700)
    pulse = swell(tone(0.025, pitch, pitch * 0.97))
    return mix(
        *((0.36 * chirp + 0.033 * beat, 1, pulse) for chirp in range(5) for beat in range(4))
    )


def _marsh_gas() -> Signal:
    bubbles = ((random.uniform(0, 0.6), 1, bubble(random.uniform(180, 650))) for _ in range(4))
    return _distant(mix(*bubbles))


def _marsh_frog() -> Signal:
    """Bre-ke-ke-kex, ko-ax, ko-ax."""
    pitch = random.uniform(450, 800)
    ke = rasp(0.08, pitch * 1.5, pitch * 1.4, 110)
    return _distant(
        mix(
            *((0.11 * beat, 0.6, ke) for beat in range(3)),
            (0.33, 0.8, rasp(0.16, pitch * 1.9, pitch * 1.7, 110)),
            (0.7, 1, koax(pitch)),
            (1.15, 0.9, koax(pitch)),
        )
    )


def _bullfrog() -> Signal:
    pitch = random.uniform(170, 260)
    call = rasp(0.5, pitch, pitch * 1.2, random.uniform(45, 70))
    return _distant(mix((0, 1, call), (0.7, 0.8, call)))

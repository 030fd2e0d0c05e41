"""A small synthesiser: oscillators, envelopes, and the instruments built from them."""

import math
import random
from collections import deque
from collections.abc import Sequence
from itertools import accumulate

RATE = 44_100

Signal = list[float]


def amplitude(decibels: float) -> float:
    return math.pow(10, decibels / 20)


def hertz(note: str) -> float:
    """The pitch of a note such as "A4" or "Eb3"."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")
    return 440 * math.pow(2, (semitone - 9) / 12 + int(note[-1]) - 4)


def glide(seconds: float, start: float, end: float) -> Signal:
    """One value for each sample, moving from `start` to `end` by equal ratios."""
    count = round(seconds * RATE)
    return [start * math.pow(end / start, index / count) for index in range(count)]


def tone(seconds: float, start: float, end: float, partials: Sequence[float] = (1,)) -> Signal:
    """A gliding tone, with the given strength for each of its harmonics."""
    phases = accumulate(math.tau * pitch / RATE for pitch in glide(seconds, start, end))
    return [
        sum(strength * math.sin(number * phase) for number, strength in enumerate(partials, 1))
        for phase in phases
    ]


def resonate(signal: Signal, start: float, end: float, sharpness: float) -> Signal:
    """A state-variable band-pass filter with a gliding centre; the result peaks at 1."""
    low = band = 0.0
    filtered = []
    for sample, centre in zip(signal, glide(len(signal) / RATE, start, end), strict=True):
        step = 2 * math.sin(math.pi * centre / RATE)
        low += step * band
        band += step * (sample - low - band / sharpness)
        filtered.append(band)
    peak = max(map(abs, filtered))
    return [sample / peak for sample in filtered]


def noise(seconds: float, start: float, end: float, sharpness: float = 1.5) -> Signal:
    white = [random.uniform(-1, 1) for _ in range(round(seconds * RATE))]
    return resonate(white, start, end, sharpness)


def struck(signal: Signal, damping: float = 5) -> Signal:
    """A millisecond's attack and an exponential decay, which ends at exactly nothing."""
    count = len(signal)
    return [
        sample
        * min(1, index * 1000 / RATE)
        * math.exp(-damping * index / count)
        * (1 - index / count)
        for index, sample in enumerate(signal)
    ]


def swell(signal: Signal, crest: float = 0.5) -> Signal:
    """Rise from nothing until the fraction `crest` of the length, then fall to nothing."""
    count = len(signal)
    return [
        sample
        * math.sin(math.pi / 2 * min(at / count / crest, (1 - at / count) / (1 - crest))) ** 2
        for at, sample in enumerate(signal)
    ]


def saturate(signal: Signal, drive: float) -> Signal:
    """Round off the peaks: a blow gains weight, and overtones that small speakers can play."""
    return [math.tanh(drive * sample) for sample in signal]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Sum parts, each given as (start in seconds, gain, signal)."""
    total: Signal = []
    for start, gain, signal in parts:
        offset = round(start * RATE)
        total += [0.0] * (offset + len(signal) - len(total))
        for index, sample in enumerate(signal, offset):
            total[index] += gain * sample
    return total


def interleave(left: Signal, right: Signal) -> Signal:
    return [sample for pair in zip(left, right, strict=True) for sample in pair]


def lyre(note: str, seconds: float = 0.6) -> Signal:
    """A Karplus-Strong string: a loop of noise that is smoothed each time it goes round."""
    period = round(RATE / hertz(note) + 0.5)
    grain = [random.uniform(-0.4, 0.4) for _ in range(period)]
    bias = sum(grain) / period
    string = deque(
        0.6 * math.sin(math.tau * index / period) + speck - bias
        for index, speck in enumerate(grain)
    )
    samples = []
    for _ in range(round(seconds * RATE)):
        samples.append(string.popleft())
        string.append((samples[-1] + string[0]) / 2)
    return struck(samples, damping=3)


def strum(notes: str, gap: float, seconds: float = 0.6) -> Signal:
    return mix(*((gap * order, 1, lyre(note, seconds)) for order, note in enumerate(notes.split())))


def reed(note: str, seconds: float) -> Signal:
    pitch = hertz(note)
    return swell(tone(seconds, pitch * 0.99, pitch, (0.4, 0.2, 0.35, 0.1, 0.15, 0.05)), crest=0.15)


def ring(pitch: float, seconds: float, modes: Sequence[float]) -> Signal:
    """A struck object. `modes` are its overtones' ratios; the higher ones decay sooner."""
    return mix(
        *(
            (0, 1 / order, struck(tone(seconds / math.sqrt(order), pitch * mode, pitch * mode)))
            for order, mode in enumerate(modes, 1)
        )
    )


def bronze(pitch: float, seconds: float) -> Signal:
    return ring(pitch, seconds, (1, 1.51, 2.76, 2.79, 4.07, 5.4))


def clay(pitch: float, seconds: float = 0.08) -> Signal:
    tap = struck(noise(0.015, 3000, 2000))
    return mix((0, 1, ring(pitch, seconds, (1, 2.3, 3.7))), (0, 0.5, tap))


def drum(pitch: float, seconds: float) -> Signal:
    """A frame drum: a skin whose pitch sags, its overtones, and the slap of the hand."""
    return mix(
        (0, 1, struck(tone(seconds, pitch * 1.3, pitch * 0.6))),
        (0, 0.5, ring(pitch * 1.6, seconds * 0.6, (1, 1.34, 1.66, 2.2))),
        (0, 0.6, struck(noise(0.06, 1500, 500))),
    )


def bubble(pitch: float, seconds: float = 0.09) -> Signal:
    return struck(tone(seconds, pitch, pitch * 2.2), damping=3)


def rasp(seconds: float, start: float, end: float, pulses_a_second: float) -> Signal:
    """A train of clicks through a resonant filter whose pitch glides, as in a croak."""
    period = round(RATE / pulses_a_second)
    clicks = [float(index % period == 0) for index in range(round(seconds * RATE))]
    throat = resonate(clicks, start, end, sharpness=9)
    mouth = resonate(clicks, start * 2.4, end * 2.1, sharpness=12)
    return swell(mix((0, 1, throat), (0, 0.5, mouth)), crest=0.3)


def koax(pitch: float) -> Signal:
    return mix(
        (0, 0.7, rasp(0.08, pitch, pitch * 0.9, 130)),
        (0.1, 1, rasp(0.24, pitch * 1.1, pitch * 1.7, 85)),
    )

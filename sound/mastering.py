"""Close loops, set levels and encode OGG files, with ffmpeg."""

import math
import re
import subprocess
from array import array
from pathlib import Path
from typing import NamedTuple

from sound.synth import RATE, Signal, amplitude, interleave

LOOP_CEILING_DB = -2.0
EFFECT_CEILING_DB = -5.0

_RAW = ["-f", "f32le", "-ar", str(RATE), "-ac", "2"]


class Levels(NamedTuple):
    lufs: float
    true_peak: float


def write_loop(path: Path, stereo: Signal, seconds: float, lufs: float) -> None:
    """Write a loop with one fixed gain, since a gain that varied would differ across the seam."""
    loop = fold(stereo, 2 * round(seconds * RATE))
    levels = measure(loop)
    gain = lufs - levels.lufs
    if levels.true_peak + gain > LOOP_CEILING_DB:
        raise SystemExit(f"{path.stem} would peak at {levels.true_peak + gain:.1f} dB: soften it")
    _encode(path, loop, amplitude(gain))


def write_effect(path: Path, mono: Signal, decibels: float) -> None:
    """Write an effect whose loudest 50 ms have this RMS level, or less if its peak demands."""
    window = RATE // 20
    loudest = max(math.hypot(*mono[at : at + window]) for at in range(0, len(mono), window // 4))
    to_level = amplitude(decibels) * math.sqrt(window) / loudest
    to_ceiling = amplitude(EFFECT_CEILING_DB) / max(map(abs, mono))
    _encode(path, interleave(mono, mono), min(to_level, to_ceiling))


def fold(samples: Signal, length: int) -> Signal:
    """Add what rings on past `length` to the start, where it will be heard as the loop repeats."""
    loop = [0.0] * length
    for index, sample in enumerate(samples):
        loop[index % length] += sample
    return loop


def measure(stereo: Signal) -> Levels:
    """Integrated loudness and true peak, by EBU R 128."""
    meter = ["-af", "apad=whole_dur=0.5,ebur128=peak=true:framelog=verbose", "-f", "null", "-"]
    report = _ffmpeg([*_RAW, "-i", "-", *meter], stereo).stderr.decode()
    lufs, true_peak = re.findall(r"(?:I|Peak): +(\S+)", report.split("Summary:")[-1])
    return Levels(float(lufs), float(true_peak))


def decode(path: Path) -> Signal:
    """Interleaved stereo samples of a sound file."""
    return array("f", _ffmpeg(["-i", str(path), *_RAW, "-"], []).stdout).tolist()


def _encode(path: Path, stereo: Signal, gain: float) -> None:
    path.parent.mkdir(exist_ok=True)
    # Without -bitexact each file gets a random serial number, and git sees a change.
    output = ["-af", f"volume={gain}", "-c:a", "libvorbis", "-q:a", "4", "-bitexact", "-y"]
    _ffmpeg([*_RAW, "-i", "-", *output, str(path)], stereo)


def _ffmpeg(arguments: list[str], samples: Signal) -> subprocess.CompletedProcess[bytes]:
    raw = array("f", samples).tobytes()
    return subprocess.run(["ffmpeg", *arguments], input=raw, capture_output=True, check=True)

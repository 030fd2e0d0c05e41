"""Turn an ABC score into samples, through abc2midi and FluidSynth."""

import re
import subprocess
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

from sound.mastering import decode
from sound.synth import RATE, Signal

# A stone hall: large, with the highs damped.
REVERB = {"room-size": 0.75, "damp": 0.35, "width": 0.9, "level": 0.75}


def duration(score: Path) -> float:
    """Seconds to the last bar line. A score has one metre and one tempo, and no repeat signs."""
    header, first_voice, *_ = re.split(r"^V:.*$", score.read_text("utf-8"), flags=re.MULTILINE)
    fields = dict(line.split(":", 1) for line in header.splitlines())
    beat, beats_a_minute = fields["Q"].split("=")
    beats = first_voice.count("|") * Fraction(fields["M"]) / Fraction(beat)
    return float(beats * 60 / int(beats_a_minute))


def perform(score: Path, sound_font: Path) -> Signal:
    """Interleaved stereo samples of the score, with the reverb ringing on past its end."""
    with TemporaryDirectory() as folder:
        midi, wav = Path(folder, "score.mid"), Path(folder, "score.wav")
        report = subprocess.check_output(["abc2midi", score, "-o", midi], text=True)
        # abc2midi exits with 0 even when a bar has the wrong length.
        if re.search("Error|Warning", report):
            raise SystemExit(f"{score.name}: {report}")
        options = ["-ni", "-q", "-r", str(RATE), "-O", "float", "-F", str(wav)]
        options += [f"-osynth.reverb.{name}={value}" for name, value in REVERB.items()]
        subprocess.run(["fluidsynth", *options, sound_font, midi], check=True)
        return decode(wav)

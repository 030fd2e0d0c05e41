"""Render the music, ambience and effects into the game's assets, and print their levels."""

import argparse
import random
from pathlib import Path

from sound import mastering, music, swamp
from sound.effects import EFFECTS

ROOT = Path(__file__).parent
ASSETS = ROOT.parent / "src" / "koax" / "client" / "assets"
SCORES = {path.stem: path for path in sorted(ROOT.glob("scores/*.abc"))}
NAMES = [*SCORES, "swamp", *EFFECTS]

MUSIC_LUFS = -20.0
AMBIENCE_LUFS = -30.0


def render(name: str, sound_font: Path) -> Path:
    # A seed for each name: a sound comes out the same whatever else is rendered with it.
    random.seed(name)
    path = ASSETS / ("sounds" if name in EFFECTS else "music") / f"{name}.ogg"
    if name in EFFECTS:
        recipe, decibels = EFFECTS[name]
        mastering.write_effect(path, recipe(), decibels)
    elif name in SCORES:
        score = SCORES[name]
        samples = music.perform(score, sound_font)
        mastering.write_loop(path, samples, music.duration(score), MUSIC_LUFS)
    else:
        mastering.write_loop(path, swamp.perform(), swamp.SECONDS, AMBIENCE_LUFS)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m sound", description=__doc__)
    parser.add_argument("names", nargs="*", help="what to render (default: everything)")
    parser.add_argument(
        "--sound-font", type=Path, default=Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in NAMES]:
        parser.error(f"no sound called {', '.join(unknown)}; choose from {', '.join(NAMES)}")
    has_no_music = arguments.names and SCORES.keys().isdisjoint(arguments.names)
    if not (has_no_music or arguments.sound_font.is_file()):
        parser.error(f"no sound font at {arguments.sound_font}")
    for name in arguments.names or NAMES:
        path = render(name, arguments.sound_font)
        levels = mastering.measure(mastering.decode(path))
        print(f"{name:12}{levels.lufs:7.1f} LUFS{levels.true_peak:7.1f} dBTP")


if __name__ == "__main__":
    main()

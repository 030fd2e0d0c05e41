"""Run a command in the project's environment, fetching uv and the dependencies if need be.

python run.py koax       plays the game
python run.py pytest     runs the tests
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
# uv gets an environment of its own, since many systems refuse `pip install` outside one.
UV_HOME = ROOT / ".uv"


def find_uv() -> str:
    programs = UV_HOME / ("Scripts" if os.name == "nt" else "bin")
    found = shutil.which("uv") or shutil.which("uv", path=programs)
    if found:
        return found
    venv.create(UV_HOME, with_pip=True)
    subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", "uv"], check=True)
    return str(programs / "uv")


if __name__ == "__main__":
    command = sys.argv[1:] or ["koax"]
    sys.exit(subprocess.call([find_uv(), "run", "--project", ROOT, *command]))

"""Run a command in the project's environment, fetching uv and the dependencies if need be.

python3 run.py koax       plays the game
python3 run.py pytest     runs the tests

On Windows, type `py` for `python3`.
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
LAB_COMMANDS = {"sim", "weigh", "compare", "audit"}


def find_uv() -> str:
    programs = UV_HOME / ("Scripts" if os.name == "nt" else "bin")
    found = shutil.which("uv") or shutil.which("uv", path=programs)
    if found:
        return found
    # Several builds of Python for macOS cannot run from a copy; on Windows a link needs privileges.
    venv.create(UV_HOME, with_pip=True, symlinks=os.name != "nt")
    subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", "uv<1"], check=True)
    return str(programs / "uv")


def dependency_options(command: list[str]) -> list[str]:
    """Tell uv to install only what `koax` needs. Any other command gets the developers' tools."""
    if command[0] != "koax":
        return []
    return ["--no-dev", "--extra", "lab"] if LAB_COMMANDS.intersection(command) else ["--no-dev"]


if __name__ == "__main__":
    command = sys.argv[1:] or ["koax"]
    options = ["--project", ROOT, *dependency_options(command)]
    sys.exit(subprocess.call([find_uv(), "run", *options, *command]))

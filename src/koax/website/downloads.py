"""Fetches the two pinned packages that are made for the browser, and checks their hashes."""

import hashlib
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from koax.storage.paths import cache_folder, write_atomically

PYODIDE_VERSION = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
# These follow from Pyodide's version: see `info` in its pyodide-lock.json.
PYTHON_VERSION, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
MSGSPEC_VERSION = "0.23.0"
MSGSPEC_SHA256 = "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"


class CannotBuild(Exception):
    """Its message says what is missing or wrong, for the terminal."""


def pyodide_package() -> Path:
    """The npm package of Pyodide, which is CPython compiled to WebAssembly."""
    path = _folder() / f"pyodide-{PYODIDE_VERSION}.tgz"
    if not _is_intact(path, PYODIDE_SHA256):
        command = [node_program("npm"), "pack", f"pyodide@{PYODIDE_VERSION}"]
        _download(command, path, PYODIDE_SHA256)
    return path


def msgspec_wheel() -> Path:
    """The only compiled library that the game needs there."""
    path = _folder() / f"msgspec-{MSGSPEC_VERSION}-{PLATFORM}.whl"
    if not _is_intact(path, MSGSPEC_SHA256):
        target = ["--platform", PLATFORM, "--python-version", PYTHON_VERSION]
        command = [*_pip(), "download", "--no-deps", *target, f"msgspec=={MSGSPEC_VERSION}"]
        _download(command, path, MSGSPEC_SHA256)
    return path


def node_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise CannotBuild(
        f"Building the site needs {name}, which was not found. "
        "It comes with Node.js: install that from https://nodejs.org, and try again."
    )


def _pip() -> list[str]:
    # An environment that uv has made has no pip of its own.
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip3") or shutil.which("pip"):
        return [found]
    raise CannotBuild(
        "Building the site needs pip, which was not found. Install it, and try again."
    )


def _folder() -> Path:
    return cache_folder() / "downloads"


def _is_intact(path: Path, sha256: str) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == sha256


def _download(command: list[str], path: Path, sha256: str) -> None:
    """The command must leave the file in its working folder."""
    with TemporaryDirectory(prefix="koax-") as scratch:
        run = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace")
        fetched = next(Path(scratch).glob(f"*{path.suffix}"), None)
        if run.returncode or fetched is None:
            raise CannotBuild(
                f"{path.name} could not be downloaded. The first build needs the network.\n"
                f"{' '.join(command)}\n{run.stderr.strip()}"
            )
        if not _is_intact(fetched, sha256):
            raise CannotBuild(f"{path.name} does not have the expected hash, so it was not used.")
        write_atomically(path, fetched.read_bytes())

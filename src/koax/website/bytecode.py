"""Compiles Python for the browser, which would otherwise spend half of each start on that.

Bytecode belongs to one version of Python, so Pyodide itself compiles it, in Node.js.
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from koax.website.downloads import CannotBuild, node_program

SCRIPT = Path(__file__).with_name("compile.mjs")


def compiled(
    pyodide: dict[str, bytes], stdlib: dict[str, bytes], game: dict[str, bytes]
) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The standard library and the game, with a .pyc in place of each .py."""
    with TemporaryDirectory(prefix="koax-") as scratch:
        folder = Path(scratch)
        _write(folder / "pyodide", pyodide)
        for name, files in (("stdlib", stdlib), ("game", game)):
            _write(folder / name, {path: data for path, data in files.items() if _is_source(path)})
        command = [node_program("node"), str(SCRIPT), scratch]
        run = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if run.returncode:
            cause = run.stderr.strip()[-1000:]
            raise CannotBuild(f"Pyodide failed in Node.js, which must be 20 or newer.\n{cause}")
        return _with_bytecode(stdlib, folder / "stdlib"), _with_bytecode(game, folder / "game")


def _is_source(name: str) -> bool:
    return name.endswith(".py")


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _with_bytecode(files: dict[str, bytes], folder: Path) -> dict[str, bytes]:
    return dict(
        (f"{name}c", (folder / f"{name}c").read_bytes()) if _is_source(name) else (name, data)
        for name, data in files.items()
    )

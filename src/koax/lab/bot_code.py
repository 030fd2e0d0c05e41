"""Sends the source of a bot in the current folder to Dask's workers, which lack the folder."""

import sys
from collections.abc import Callable
from importlib import invalidate_caches
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import TypeVar

from koax.bots.loading import load_class

Result = TypeVar("Result")
Sources = dict[str, bytes]
"""Python files by their path within the folder."""


def local_sources(bot: str) -> Sources:
    """Load a bot, and read the modules and packages of the current folder that it imports."""
    before, folder = set(sys.modules), Path.cwd()
    load_class(bot)
    files: set[Path] = set()
    for name in {bot.partition(":")[0], *(sys.modules.keys() - before)}:
        top = folder / name.partition(".")[0]
        file = Path(getattr(sys.modules[name], "__file__", None) or "")
        if file == top.with_suffix(".py"):
            files.add(file)
        elif file.is_relative_to(top) and top.name != "koax":
            files.update(top.rglob("*.py"))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def with_sources(sources: Sources, work: Callable[[range], Result], numbers: range) -> Result:
    """Runs on a worker. Each task brings the files, so a worker that joins late has them too."""
    _installed.replace_with(sources)
    return work(numbers)


class _InstalledSources:
    """A worker outlives a job, and must not play the next with the bot as it was before an edit."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._sources: Sources = {}
        self._folder: TemporaryDirectory[str] | None = None

    def replace_with(self, sources: Sources) -> None:
        with self._lock:
            if sources == self._sources:
                return
            if self._folder:
                sys.path.remove(self._folder.name)
                self._folder.cleanup()
            stale = {Path(path).parts[0].removesuffix(".py") for path in self._sources | sources}
            for name in [name for name in list(sys.modules) if name.partition(".")[0] in stale]:
                del sys.modules[name]
            self._sources, self._folder = sources, TemporaryDirectory(prefix="koax-bot-")
            for path, source in sources.items():
                file = Path(self._folder.name, path)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(source)
            sys.path.insert(0, self._folder.name)
            invalidate_caches()


_installed = _InstalledSources()

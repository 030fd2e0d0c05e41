"""Says how to add optional dependencies, in a command that fits how Koax was installed.

Koax is on no package index, where `koax[lab]` could be anybody's package. So a command names
either the source that this copy came from, or only the libraries that it lacks.
"""

import json
import os
import shlex
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import Distribution, distribution
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import urlsplit
from urllib.request import url2pathname

from koax.cli.common import fail

PYTHON = "py" if os.name == "nt" else "python3"


class Installation(NamedTuple):
    package: Distribution
    environment: Path
    python: str
    has_pip: bool
    is_standalone: bool

    @classmethod
    def running(cls) -> Self:
        has_pip, is_standalone = find_spec("pip") is not None, hasattr(sys, "frozen")
        return cls(distribution("koax"), Path(sys.prefix), sys.executable, has_pip, is_standalone)

    def advice_on_lab_extra(self, arguments: Sequence[str]) -> str:
        """`arguments` are those of the `koax` command that needed it."""
        if self.is_standalone:
            return f"A standalone folder cannot take it. {self.advice_on_run_py(arguments)}"
        if self._run_py():
            return self.advice_on_run_py(arguments)
        return f"Add it with:\n  {_command(self._install_lab_extra())}"

    def advice_on_run_py(self, arguments: Sequence[str], group: str | None = None) -> str:
        """Only the source's `pyproject.toml` knows the groups of dependencies."""
        run_py, options = self._run_py(), ["--group", group] if group else []
        lead = "This installs it:" if run_py else "In a clone of the source, run:"
        words = [PYTHON, str(run_py or "run.py"), *options, "koax", *arguments]
        return f"{lead}\n  {_command(words)}"

    def _run_py(self) -> Path | None:
        """If this is the environment that it manages."""
        path = self.environment.parent / "run.py"
        is_ours = self._source_url() == self.environment.parent.as_uri()
        return path if is_ours and self.environment.name == ".venv" and path.is_file() else None

    def _install_lab_extra(self) -> list[str]:
        requirements = (each.partition(";") for each in self.package.requires or ())
        libraries = [library.strip() for library, _, marker in requirements if "lab" in marker]
        if (self.environment / "pipx_metadata.json").exists():
            return ["pipx", "inject", self.environment.name, *libraries]
        if (self.environment / "uv-receipt.toml").exists() and (source := self._source_url()):
            return ["uv", "tool", "install", "--force", f"koax[lab] @ {source}"]
        if self.has_pip:
            return [self.python, "-m", "pip", "install", *libraries]
        if shutil.which("uv"):
            return ["uv", "pip", "install", "--python", self.python, *libraries]
        return ["pip", "--python", self.python, "install", *libraries]

    def _source_url(self) -> str | None:
        """The URL that it was installed from, unless that is a file which is gone."""
        origin = json.loads(self.package.read_text("direct_url.json") or "{}")
        url: str | None = origin.get("url")
        if url is None:
            return None
        if url.startswith("file:") and not Path(url2pathname(urlsplit(url).path)).exists():
            return None
        if vcs := origin.get("vcs_info"):
            revision = vcs.get("requested_revision")
            return f"{vcs['vcs']}+{url}" + (f"@{revision}" if revision else "")
        return url


@contextmanager
def needing_lab_extra(option: str) -> Iterator[None]:
    """Stop with advice if an import inside it fails."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = Installation.running().advice_on_lab_extra(sys.argv[1:])
        fail(f"{option} needs {error.name}, which comes with the lab extra. {advice}")


def _command(words: Sequence[str]) -> str:
    if os.name != "nt":
        return shlex.join(words)
    # Both of Windows' shells take double quotes, and the program's name must have none.
    return " ".join([words[0], *(f'"{e}"' if shlex.quote(e) != e else e for e in words[1:])])

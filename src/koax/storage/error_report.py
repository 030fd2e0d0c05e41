"""Writes a report after an unexpected error, with its traceback and a replay."""

import platform
import tempfile
from collections.abc import Callable, Mapping
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from traceback import format_exception

from koax.core.game import RULES_VERSION
from koax.storage.paths import home_folder
from koax.storage.replay_file import SUFFIX, Replay

REPORT_NAME = "report.txt"
REPLAY_NAME = f"replay{SUFFIX}"


def write_report(
    error: BaseException, details: Mapping[str, str], reproduction: Callable[[], Replay] | None
) -> Path:
    """Return the new folder that holds it. Raises `OSError`."""
    reports, now = home_folder() / "reports", datetime.now()
    reports.mkdir(parents=True, exist_ok=True)
    folder = Path(tempfile.mkdtemp(prefix=f"{now:%Y-%m-%d}-", dir=reports))
    facts = {
        "when": f"{now:%Y-%m-%d %H:%M:%S}",
        "koax": f"{version('koax')}, rules {RULES_VERSION}",
        "python": f"{platform.python_implementation()} {platform.python_version()}",
        "system": platform.platform(),
        "msgspec": version("msgspec"),
        **details,
        "replay": _write_replay(reproduction, folder) if reproduction else "none",
    }
    lines = [f"{name}: {fact}\n" for name, fact in facts.items()]
    text = "".join([*lines, "\n", *format_exception(error)])
    (folder / REPORT_NAME).write_text(text, encoding="utf-8", errors="backslashreplace")
    return folder


def _write_replay(reproduction: Callable[[], Replay], folder: Path) -> str:
    try:
        reproduction().write(folder / REPLAY_NAME)
    except Exception as error:  # The bug may be in recording, and its traceback is still wanted.
        return f"could not be written: {error!r}"
    return f"koax replay {REPLAY_NAME} --verify"

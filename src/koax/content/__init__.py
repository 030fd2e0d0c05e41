"""Loads and checks content. The game's own is in `data/`, and loads as a mod does."""

import json
from collections.abc import Iterable
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import convert

from koax.core.catalogue import KINDS, Content

ModPath = str | PathLike[str]
BASE = Path(__file__).parent / "data"


def load_content(mods: Iterable[ModPath] = ()) -> Content:
    return _load(tuple(mods))


@cache
def _load(mods: tuple[ModPath, ...]) -> Content:
    entries: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
    for mod in map(Path, (BASE, *mods)):
        for file in sorted(mod.rglob("*.json")) if mod.is_dir() else [mod]:
            for kind, items in json.loads(file.read_bytes()).items():
                for item in items:
                    entries[kind][item["id"]] = convert(item, KINDS[kind])
    return Content(entries, [Path(mod).stem for mod in mods])

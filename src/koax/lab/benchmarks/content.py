"""How long content takes to load, and that this grows no faster than the content does."""

import json
from typing import Any

from koax.content import Mod, base_mod
from koax.content.loading import build_afresh
from koax.content.type_info import Marks, entry_shapes, map_marked
from koax.core.content_kinds import KINDS
from koax.lab.benchmarks.measurement import Measurement, cost, seconds_per_call

TIMES = 10


def measure() -> list[Measurement]:
    once, many = [base_mod()], multiplied(TIMES)
    # The rounds alternate and are equally long, so that a busy machine slows both alike.
    rounds = [
        (
            seconds_per_call(lambda: _load(once), TIMES, rounds=1),
            seconds_per_call(lambda: _load(many), 1, rounds=1),
        )
        for _ in range(5)
    ]
    small, large = (min(seconds) for seconds in zip(*rounds, strict=True))
    return [
        cost("Loading the game's content", small * 1000, "ms"),
        cost("Loading ten times the content", large / small, "times as long", TIMES),
    ]


def _load(mods: list[Mod]) -> None:
    """As when the game starts: the types are yet to be inspected."""
    entry_shapes.cache_clear()
    build_afresh(mods)


def multiplied(times: int) -> list[Mod]:
    """The game's content, and copies of it under other ids until there is `times` as much."""
    return [base_mod(), *(_copy(f"_{number}") for number in range(1, times))]


def _copy(suffix: str) -> Mod:
    files = {}
    for path, data in base_mod().files.items():
        lists = {
            kind: [_renamed(entry, kind, suffix) for entry in entries]
            for kind, entries in json.loads(data).items()
            if kind in KINDS and kind != "tuning"  # There can be only one.
        }
        files[path] = json.dumps(lists).encode()
    return Mod(f"copy{suffix}", files)


def _renamed(entry: dict[str, Any], kind: str, suffix: str) -> Any:
    def rename(marks: Marks, text: str) -> str:
        name, plus, upgrades = text.partition("+")
        return name + suffix + plus + upgrades if "names" in marks else text

    copy = map_marked(entry, KINDS[kind], rename) | {"id": entry["id"] + suffix}
    copy.pop("replaces", None)
    return copy

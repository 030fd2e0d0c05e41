"""Puts each mod after those that it requires, and checks that they are all there."""

from collections.abc import Iterator, Sequence

from koax.content.mods import Mod
from koax.content.problems import Place, Report, quote


def find_required(name: str, mods: Sequence[Mod]) -> Mod | None:
    """The mod that a manifest's `requires` means by this name."""
    wanted = name.casefold()
    named = [mod for mod in mods if mod.name.casefold() == wanted]
    once_named = (mod for mod in mods if wanted in map(str.casefold, mod.names))
    return named[0] if named else next(once_named, None)


def required_by(mod: Mod, mods: Sequence[Mod]) -> list[Mod]:
    """Those of `mods` that it requires, directly or not. In a circle, it is one of them."""
    found, waiting = list[Mod](), [mod]
    while waiting:
        for required in _directly_required(waiting.pop(), mods):
            if required not in found:
                found.append(required)
                waiting.append(required)
    return found


def in_load_order(mods: Sequence[Mod]) -> list[Mod]:
    """As given, except that a mod waits for those that it requires. A circle comes last."""
    ordered = list[Mod]()
    waiting = [(mod, list(_directly_required(mod, mods))) for mod in mods]
    while waiting:
        ready = (each for each in waiting if all(required in ordered for required in each[1]))
        first = next(ready, waiting[0])
        waiting.remove(first)
        ordered.append(first[0])
    return ordered


def check_requirements(mods: Sequence[Mod]) -> None:
    """Raises `ContentError`, before anything is said of the entries that a missing mod has."""
    report = Report()
    for index, mod in enumerate(mods):
        for number, name in enumerate(mod.manifest.requires):
            place, required = _in_manifest(mod).at("requires", number), find_required(name, mods)
            if required is None:
                message = f"it needs the mod {quote(name)}: switch that on, or give its path too"
                report.add_unknown(place, message, name, (e.name for e in mods if e is not mod))
            elif required is mod:
                report.add(place, "a mod cannot require itself")
            elif mod in required_by(required, mods):
                report.add(place, f"{quote(name)} needs this mod in turn, so neither can be first")
        for earlier in mods[:index]:
            if (mod.manifest.id or earlier.manifest.id) and mod.is_version_of(earlier):
                other = quote(earlier.file_name or earlier.name)
                message = f"{other} is another copy of the mod {quote(mod.name)}: give only one"
                report.add(_in_manifest(mod), message)
    report.raise_if_any()


def _directly_required(mod: Mod, mods: Sequence[Mod]) -> Iterator[Mod]:
    return filter(None, (find_required(name, mods) for name in mod.manifest.requires))


def _in_manifest(mod: Mod) -> Place:
    return mod.place(mod.manifest_path) if mod.manifest_path else Place(mod.name)

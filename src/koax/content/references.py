"""Finds the ids in saved data, and updates those that newer content has replaced."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from koax.content.type_info import Marks, map_marked
from koax.core.journey.content import Content
from koax.core.rules.content import POWER_KINDS

POWERS = "powers"
"""Stands for a kind where an id may be that of any power."""


class Missing(NamedTuple):
    kind: str
    id: str


def current_id(content: Content, kind: str, old: str) -> str | None:
    """The id itself if it exists; or that of the entry that took its place; or None."""
    known = _known(content, kind)
    if old in known:
        return old
    base, plus, upgrades = old.partition("+")
    for each in POWER_KINDS if kind == POWERS else (kind,):
        for entry in content.entries[each].values():
            if base in getattr(entry, "replaces", ()) and entry.id + plus + upgrades in known:
                return f"{entry.id}{plus}{upgrades}"
    return None


def update_ids(content: Content, data: Any, annotation: Any) -> tuple[Any, list[Missing]]:
    """Bring the ids in JSON values of a type up to date, and list those that name nothing."""
    missing: dict[Missing, None] = {}

    def update(marks: Marks, text: str) -> str:
        if "names" not in marks:
            return text
        current = current_id(content, marks["names"], text)
        if current is None:
            missing[Missing(marks["names"], text)] = None
        return current or text

    return map_marked(data, annotation, update), list(missing)


def _known(content: Content, kind: str) -> Mapping[str, object]:
    if kind == "cards":
        return content.card_forms
    return content.powers if kind == POWERS else content.entries[kind]

"""Collects the texts in content that need translating."""

from collections import defaultdict
from functools import partial

from msgspec import to_builtins

from koax.content.type_info import Marks, map_marked
from koax.core.content_kinds import KINDS
from koax.core.journey.content import Content


def translatable_strings(content: Content) -> dict[str, list[str]]:
    """Each text, in the order of the entries, with those that use it: `["cards.fireball"]`."""
    users: defaultdict[str, list[str]] = defaultdict(list)

    def note(entry: str, marks: Marks, text: str) -> str:
        if text and marks.get("translated") and entry not in users[text]:
            users[text].append(entry)
        return text

    for kind, entries in content.entries.items():
        for name, entry in entries.items():
            map_marked(to_builtins(entry), KINDS[kind], partial(note, f"{kind}.{name}"))
    return dict(users)

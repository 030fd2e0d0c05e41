"""Notes on a mod's rules that work, but perhaps not as they read. They do not fail the check."""

from collections.abc import Iterator

from koax.content.checks.completeness import statuses_held_once
from koax.content.checks.dead_conditions import Finding
from koax.content.checks.effect_order import notes_on_trigger_order
from koax.content.problems import Problem, quote
from koax.content.raw_content import RawContent
from koax.core.rules.content import POWER_KINDS


def find_notes(raw: RawContent) -> list[Problem]:
    """Of the entries that mods have written or changed."""
    modded = {
        raw.places[kind][name]
        for kind, entries in raw.entries.items()
        for name in entries
        if not raw.is_under_mods(kind, name)
    }
    return [
        Problem(file=place.file, entry=place.entry, field=place.field, message=message)
        for place, message, _is_fatal in _findings(raw)
        if place._replace(steps=()) in modded
    ]


def note_on_held_stacks(status: str) -> str:
    return (
        f"{quote(status)} stacks, but held in this way it counts as one stack, which has no badge "
        'and cannot be spent. For real stacks, give a status that inflicts them on "enter"'
    )


def _findings(raw: RawContent) -> Iterator[Finding]:
    for kind in POWER_KINDS:
        for name, power in raw.entries[kind].items():
            yield from notes_on_trigger_order(power, raw.places[kind][name])
    for place, name in statuses_held_once(raw):
        if (status := raw.entries["statuses"].get(name)) and status.max_stacks > 1:
            yield Finding(place, note_on_held_stacks(name))

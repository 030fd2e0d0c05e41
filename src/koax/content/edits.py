"""What each mod adds, changes and replaces, and where a later mod undoes an earlier one's work."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from koax.content.load_order import required_by
from koax.content.mods import Mod

Action = Literal["adds", "changes", "replaces"]
ACTIONS: tuple[Action, ...] = ("adds", "changes", "replaces")
ART = "art"
"""Stands for a kind where the edit is a picture. Its id is then as `cards/fireball`."""


class Edit(Struct, frozen=True, omit_defaults=True):
    mod: str
    action: Action
    kind: str
    id: str
    assigned: tuple[str, ...] = ()
    """The fields to which a patch gives a value."""
    extended: tuple[str, ...] = ()
    """The lists to which a patch appends."""
    games_id: str | None = None
    """What the game's own entry of this id is now called, if both stay."""

    @property
    def fields(self) -> tuple[str, ...]:
        return self.assigned + self.extended


class Collision(Struct, frozen=True):
    kind: str
    id: str
    fields: tuple[str, ...]
    """Those that the loser changed in vain; or none, if its whole entry is lost."""
    loser: str
    winner: str


def find_collisions(edits: Sequence[Edit], mods: Sequence[Mod]) -> Iterator[Collision]:
    """A mod that requires another overrides it on purpose, which is no collision."""
    beneath = {mod.name: {each.name for each in required_by(mod, mods)} for mod in mods}
    standing: defaultdict[tuple[str, str], list[Edit]] = defaultdict(list)
    for edit in edits:
        earlier, is_whole = standing[edit.kind, edit.id], edit.action != "changes"
        for other in earlier:
            lost = tuple(each for each in other.fields if is_whole or _overwrites(edit, each))
            if (is_whole or lost) and other.mod not in beneath[edit.mod]:
                yield Collision(edit.kind, edit.id, lost, other.mod, edit.mod)
        if is_whole:
            earlier.clear()
        earlier.append(edit)


def _overwrites(edit: Edit, field: str) -> bool:
    """Setting `weapon` overwrites `weapon.die` too."""
    return any(f"{field}.".startswith(f"{each}.") for each in edit.assigned)

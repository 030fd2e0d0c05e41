"""Whether entries and pictures find each other. If not, a slip would only show as a stand-in."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePath, PurePosixPath

from koax.content.draft import Draft
from koax.content.problems import quote

OWN_ART = Path(__file__).parents[1] / "client" / "assets" / "art"

PICTURED = {
    "cards": ("cards",),
    "figures": ("classes", "enemies"),
    "equipment": ("equipment",),
    "dice": ("mana_dice",),
    "events": ("events",),
}
"""The kinds of art that are named after entries, and the kinds of those entries."""

NAMED = (
    ("classes", "art", "figures", "{}"),
    ("enemies", "art", "figures", "{}"),
    ("events", "art", "events", "{}"),
    ("maps", "art", "backgrounds", "{}_1"),
    ("skills", "icon", "icons", "{}"),
    ("statuses", "icon", "icons", "{}"),
)
"""A kind of entry, its field that names a picture, the kind of that, and how the name is made."""


def check_illustrations(draft: Draft) -> None:
    own_paths = list(OWN_ART.glob("*/*.svg"))
    _pictures_are_used(draft, _by_kind(own_paths))
    _named_pictures_exist(draft, _by_kind([*own_paths, *map(PurePosixPath, draft.pictures)]))


def _by_kind(paths: Iterable[PurePath]) -> dict[str, set[str]]:
    names: defaultdict[str, set[str]] = defaultdict(set)
    for path in paths:
        names[path.parent.name].add(path.stem)
    return names


def _pictures_are_used(draft: Draft, own: dict[str, set[str]]) -> None:
    for art, kinds in PICTURED.items():
        entries = (entry for kind in kinds for entry in draft.entries[kind].values())
        used = own[art] | {getattr(entry, "art", None) or entry.id for entry in entries}
        for path, place in draft.pictures.items():
            picture = PurePosixPath(path)
            if picture.parent.name == art and picture.stem not in used:
                message = f"nothing in {' or '.join(kinds)} uses this picture"
                draft.report.add_unknown(place, message, picture.stem, used)


def _named_pictures_exist(draft: Draft, pictures: dict[str, set[str]]) -> None:
    for kind, field, art, form in NAMED:
        for name, entry in draft.entries[kind].items():
            given = getattr(entry, field)
            if given and (picture := form.format(given)) not in pictures[art]:
                place = draft.places[kind][name].at(field)
                message = f"there is no picture {quote(picture)} in art/{art}"
                draft.report.add_unknown(place, message, picture, pictures[art])

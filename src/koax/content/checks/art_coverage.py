"""Finds pictures that no entry uses, and entries that name a missing picture."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePath, PurePosixPath

from koax.content.checks.blank_art import undrawn_parts
from koax.content.problems import nearest, quote
from koax.content.raw_content import RawContent

BASE_ART = Path(__file__).parents[2] / "client" / "assets" / "art"

ART_NAMED_AFTER_ENTRIES = {
    "cards": ("cards",),
    "figures": ("classes", "enemies"),
    "equipment": ("equipment",),
    "relics": ("relics",),
    "dice": ("mana_dice",),
    "events": ("events",),
}
"""The kinds of art that are named after entries, and the kinds of those entries."""

ART_FIELDS = (
    ("cards", "art", "cards", "{}"),
    ("equipment", "art", "equipment", "{}"),
    ("mana_dice", "art", "dice", "{}"),
    ("classes", "art", "figures", "{}"),
    ("enemies", "art", "figures", "{}"),
    ("relics", "art", "relics", "{}"),
    ("hazards", "art", "tiles", "{}"),
    ("events", "art", "events", "{}"),
    ("maps", "art", "backgrounds", "{}_1"),
    ("encounters", "backdrop", "backgrounds", "{}"),
    ("prizes", "icon", "icons", "{}"),
    ("skills", "icon", "icons", "{}"),
    ("statuses", "icon", "icons", "{}"),
    ("oaths", "icon", "icons", "{}"),
)
"""Each row: a kind of entry, its field that names a picture, the art folder, the name's format."""

SCENERY = {
    "backgrounds": ("1", "2", "map", "arena"),
    "tiles": ("floor_1", "floor_2", "rock", "column", "pool"),
}
"""The kinds of art that are named after a map, and how those names end."""


def check_art_coverage(raw: RawContent) -> None:
    own_paths = list(BASE_ART.glob("*/*.svg"))
    _check_pictures_are_used(raw, pictures_by_kind(own_paths))
    pictures = pictures_by_kind([*own_paths, *map(PurePosixPath, raw.pictures)])
    _check_named_pictures_exist(raw, pictures)
    _check_scenery_names(raw, pictures)
    for place, data in raw.safe_pictures:
        for message in undrawn_parts(data):
            raw.report.add(place, message)


def pictures_by_kind(paths: Iterable[PurePath]) -> dict[str, set[str]]:
    names: defaultdict[str, set[str]] = defaultdict(set)
    for path in paths:
        names[path.parent.name].add(path.stem)
    return names


def _check_pictures_are_used(raw: RawContent, own: dict[str, set[str]]) -> None:
    for art, kinds in ART_NAMED_AFTER_ENTRIES.items():
        entries = (entry for kind in kinds for entry in raw.entries[kind].values())
        used = own[art] | {entry.art or entry.id for entry in entries}
        for path, place in raw.pictures.items():
            picture = PurePosixPath(path)
            if picture.parent.name == art and picture.stem not in used:
                message = f"nothing in {' or '.join(kinds)} uses this picture"
                raw.report.add_unknown(place, message, picture.stem, used)


def _check_scenery_names(raw: RawContent, pictures: dict[str, set[str]]) -> None:
    """Report an unused picture only if a map lacks one with a similar name."""
    maps = [each.art or each.id for each in raw.entries["maps"].values()]
    backdrops = {each.backdrop for each in raw.entries["encounters"].values()}
    for path, place in raw.pictures.items():
        art, name = PurePosixPath(path).parent.name, PurePosixPath(path).stem
        wanted = {f"{map_name}_{ending}" for map_name in maps for ending in SCENERY.get(art, ())}
        is_spare = name not in wanted | backdrops and not (BASE_ART / art / f"{name}.svg").exists()
        if is_spare and (meant := nearest(name, wanted - pictures[art])):
            raw.report.add(place, "no map uses this picture", meant)


def _check_named_pictures_exist(raw: RawContent, pictures: dict[str, set[str]]) -> None:
    for kind, field, art, form in ART_FIELDS:
        for name, entry in raw.entries[kind].items():
            given = getattr(entry, field)
            if given and (picture := form.format(given)) not in pictures[art]:
                place = raw.places[kind][name].at(field)
                message = f"there is no picture {quote(picture)} in art/{art}"
                raw.report.add_unknown(place, message, picture, pictures[art])

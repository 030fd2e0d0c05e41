"""Checks a mod's pictures: their paths, their safety, and the joints of puppets."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from koax.content.checks.svg_safety import BadPicture, local_name, vet_svg
from koax.content.problems import Place, Report, quote

ART_KINDS = (
    "backgrounds",
    "cards",
    "dice",
    "relics",
    "effects",
    "equipment",
    "events",
    "figures",
    "frames",
    "icons",
    "story",
    "tiles",
)
PUPPET_PARTS = (
    "body",
    "head",
    "head_2",
    "head_3",
    "jaw",
    "arm",
    "arm_back",
    "weapon",
    "leg_front",
    "leg_back",
    "tail",
    "wing",
)
_DRAWN = ("g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "use", "text")


def check_picture(path: str, data: bytes, place: Place, report: Report) -> None:
    folders = path.split("/")[:-1]
    if len(folders) != 2 or folders[0] != "art" or path != path.lower():
        report.add(place, "a picture must be at art/KIND/ID.svg, all in lower case")
    elif folders[1] not in ART_KINDS:
        report.add_unknown(place, f"unknown kind of art {quote(folders[1])}", folders[1], ART_KINDS)
    try:
        root = vet_svg(data)
    except BadPicture as error:
        report.add(place, str(error))
        return
    box = _numbers(root.get("viewBox", ""))
    if len(box) != 4 or not all(0 < side < 1e6 for side in box[2:]):
        report.add(place, 'its <svg> needs a viewBox, such as viewBox="0 0 160 120"')
    elif folders == ["art", "figures"]:
        _check_puppet(root, box, place, report)


def _check_puppet(root: Element, box: list[float], place: Place, report: Report) -> None:
    """A figure with no joints moves in one piece. One with joints shows only its parts."""
    parts = [child for child in root if "data-pivot" in child.attrib]
    if len(parts) < sum("data-pivot" in each.attrib for each in root.iter()):
        report.add(place, "a group with a data-pivot must lie directly inside <svg>")
    if not parts:
        return
    names = [part.get("id", "") for part in parts]
    for name in dict.fromkeys(names):
        if name not in PUPPET_PARTS:
            report.add_unknown(place, f"a puppet has no part {quote(name)}", name, PUPPET_PARTS)
    for message in _puppet_problems(root, dict(zip(names, parts, strict=True)), box):
        report.add(place, message)
    if len(set(names)) < len(names):
        report.add(place, "two parts of the puppet have the same id")


def _puppet_problems(root: Element, parts: dict[str, Element], box: list[float]) -> Iterator[str]:
    if "body" not in parts:
        yield 'a puppet needs a part with id="body"'
    if any("data-pivot" not in each.attrib and local_name(each.tag) in _DRAWN for each in root):
        yield "something is drawn outside the parts of the puppet, and would not be shown"
    left, top, width, height = box
    for name, part in parts.items():
        pivot = _numbers(part.attrib["data-pivot"])
        if len(pivot) != 2 or not (0 <= pivot[0] - left <= width and 0 <= pivot[1] - top <= height):
            yield f'the data-pivot of {quote(name)} must be "X Y", a point inside the viewBox'


def _numbers(text: str) -> list[float]:
    try:
        return [float(number) for number in text.replace(",", " ").split()]
    except ValueError:
        return []

"""Finds the parts of a mod's pictures that the renderer would not draw."""

import re
from collections.abc import Iterator
from importlib.util import find_spec
from xml.etree.ElementTree import Element, tostring

from koax.content.checks.svg_safety import local_name, vet_svg
from koax.content.problems import quote

TEXTS = ("text", "flowRoot")
SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "use")
TRIAL_SIDE = 64
# A colour after the bracket is a fallback, which is drawn.
_PAINT = re.compile(r"""(?:fill|stroke)\s*:\s*url\(['"]?#([^'")]+)['"]?\)\s*(?:;|$)""")


def undrawn_parts(data: bytes) -> Iterator[str]:
    """`data` must already have passed `vet_svg`."""
    root = vet_svg(data)
    problems = [*dict.fromkeys(_element_problems(root))]
    yield from problems
    if find_spec("resvg_py") is None:
        return  # In a browser, which has no renderer to try the picture with at once.
    try:
        is_blank = _pixels(root) == _pixels(Element(root.tag, root.attrib))
    except ValueError as error:
        yield f"it cannot be drawn: {error}"
        return
    # A picture with no shapes at all is a way to hide one of the game's own.
    if is_blank and not problems and any(local_name(each.tag) in SHAPES for each in root.iter()):
        yield "it draws nothing: its shapes are hidden, have no size or lie outside the viewBox"


def _element_problems(root: Element) -> Iterator[str]:
    ids = {each.get("id") for each in root.iter()}
    # Illustrator writes a <foreignObject> in a <switch>, with the real picture after it.
    optional = {child for each in root.iter() if local_name(each.tag) == "switch" for child in each}
    for element in root.iter():
        tag = local_name(element.tag)
        if tag in TEXTS and "".join(element.itertext()).strip() and element not in optional:
            yield f"<{tag}> is not drawn, since pictures have no fonts: turn it into paths"
        elif tag in ("foreignObject", "image") and element not in optional:
            yield f"<{tag}> is not drawn: use SVG's own shapes"
        elif tag == "use":
            for name, link in element.attrib.items():
                if local_name(name) == "href" and link[1:] not in ids:
                    yield f"a <use> draws nothing: no element has the id {quote(link[1:])}"
        for paint in _PAINT.findall(";".join(map(":".join, element.attrib.items()))):
            if paint not in ids:
                yield f"a fill or a stroke is left out: no element has the id {quote(paint)}"


def _pixels(root: Element) -> bytes:
    import resvg_py  # Playing without a window needs no renderer.

    svg = tostring(root, encoding="unicode")
    return resvg_py.svg_to_bytes(svg, width=TRIAL_SIDE, height=TRIAL_SIDE, skip_system_fonts=True)

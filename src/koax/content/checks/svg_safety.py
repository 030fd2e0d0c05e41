"""Checks that a mod's SVG is safe before it is rendered.

resvg follows any `href` and DTD entity to local files, and deep nesting crashes it.
"""

import io
import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

MAX_PICTURE_BYTES = 20_000_000
MAX_NESTING = 32


class BadPicture(ValueError):
    """A picture that must not be rendered. The message says why."""


def vet_svg(data: bytes) -> Element:
    """Return the root of a picture that is safe to render, or raise BadPicture."""
    if len(data) > MAX_PICTURE_BYTES:
        raise BadPicture(f"it is larger than {MAX_PICTURE_BYTES // 1_000_000} MB")
    depth = 0
    try:
        for event, element in iterparse(io.BytesIO(data), ("start", "end"), forbid_dtd=True):
            depth += 1 if event == "start" else -1
            if depth > MAX_NESTING:
                raise BadPicture(f"its elements nest more than {MAX_NESTING} deep")
            _vet_links(element)
    except BadPicture:
        raise
    except DefusedXmlException:
        raise BadPicture("it has a DTD (<!DOCTYPE ...>)") from None
    except (ParseError, LookupError, ValueError) as error:  # The last two: unknown encodings.
        raise BadPicture(f"it is not well-formed XML: {error}") from None
    root: Element = element  # The last element to end.
    if local_name(root.tag) != "svg":
        raise BadPicture("its outermost element is not <svg>")
    return root


def local_name(name: str) -> str:
    """A tag or attribute without its namespace."""
    return name.rpartition("}")[2]


def _vet_links(element: Element) -> None:
    for name, value in element.attrib.items():
        # Windows would resolve "#/../secret.png" as a path.
        if local_name(name) == "href" and not re.fullmatch(r"#[^/\\]*", value):
            raise BadPicture(f"it links outside itself, to {value[:60]!r}: an href must be #id")

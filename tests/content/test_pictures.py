import pytest

from koax.content.checks.svg_safety import MAX_PICTURE_BYTES, BadPicture, vet_svg


def svg(inside=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces}>{inside}</svg>"


def nested(depth):
    return svg("<g>" * (depth - 1) + "</g>" * (depth - 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [svg('<use href="#a"/>'), nested(32)], ids=["link", "deep"])
def test_a_self_contained_picture_passes(text, encoding):
    assert len(vet_svg(text.encode(encoding))) == 1


BAD = [
    ("<!DOCTYPE svg>" + svg(), "DTD"),
    ('<!DOCTYPE svg [<!ENTITY a "b">]>' + svg("&a;"), "DTD"),
    (nested(33), "nest more than 32"),
    (svg('<image href="other.png"/>'), "other.png"),
    (svg('<use xlink:href="other.svg#a"/>'), "other.svg"),
    (svg('<image href="#/../other.png"/>'), "links outside"),
    ("<svg><g></svg>", "line 1"),
    ("", "not well-formed"),
    ('<?xml version="1.0" encoding="frog"?><svg/>', "not well-formed"),
    ("<html/>", "not <svg>"),
]


@pytest.mark.parametrize(("text", "reason"), BAD, ids=[reason for _, reason in BAD])
def test_a_bad_picture_is_refused_with_its_reason(text, reason):
    with pytest.raises(BadPicture, match=reason):
        vet_svg(text.encode())


def test_a_huge_picture_is_refused_unread():
    with pytest.raises(BadPicture, match="20 MB"):
        vet_svg(bytes(MAX_PICTURE_BYTES + 1))

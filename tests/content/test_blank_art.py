"""`koax check` reports the art that would not be drawn, and the mod still loads."""

import pytest

from koax.content import Mod, base_mod, check_content
from koax.content.checks.art_coverage import BASE_ART
from tests.content.modding import completeness_problems, entry, mod
from tests.content.test_art import picture

DOT = '<circle id="dot" cx="5" cy="5" r="4"/>'


def icon(inner):
    return picture(inner, "art/icons/dot.svg")


@pytest.mark.parametrize(
    ("inner", "cause"),
    [
        ('<text y="9">A</text>', "turn it into paths"),
        (DOT + "<text><tspan>A</tspan></text><text>B</text>", "turn it into paths"),
        (DOT + "<foreignObject/>", "<foreignObject> is not drawn"),
        (DOT + '<use href="#dto"/>', 'no element has the id "dto"'),
        (DOT + '<rect width="3" height="3" fill="url(#sky)"/>', 'no element has the id "sky"'),
        (DOT + '<path d="M0 0H9" style="stroke: url(\'#sky\'); opacity: 1"/>', 'the id "sky"'),
        ('<circle cx="50" cy="50" r="4"/>', "it draws nothing"),
        ('<rect fill="red"/>', "it draws nothing"),
    ],
)
def test_what_would_not_be_drawn_is_reported(inner, cause):
    (problem,) = completeness_problems(icon(inner))
    assert problem.file == "drawn/art/icons/dot.svg"
    assert cause in problem.message


def test_a_picture_that_the_renderer_refuses_is_reported():
    (problem,) = completeness_problems(
        picture(DOT, "art/icons/dot.svg", 'viewBox="0 0 9 9" width="0"')
    )
    assert "cannot be drawn" in problem.message


@pytest.mark.parametrize(
    "inner",
    [
        "",
        DOT + "<text> </text>",
        DOT + '<use href="#dot"/>',
        f"<switch><foreignObject/>{DOT}</switch>",
        '<rect width="3" height="3" fill="url(#sky) red"/>',
    ],
)
def test_what_editors_leave_behind_passes(inner):
    assert check_content([base_mod(), icon(inner)]).mods == ("drawn",)


@pytest.mark.parametrize("one_in", [10, pytest.param(1, marks=pytest.mark.long)])
def test_the_games_own_art_is_all_drawn(one_in):
    paths = sorted(BASE_ART.glob("*/*.svg"))[::one_in]
    files = {path.relative_to(BASE_ART.parent).as_posix(): path.read_bytes() for path in paths}
    assert check_content([base_mod(), Mod("own", files)]).mods == ("own",)


def test_a_misspelled_tile_is_pointed_out():
    lethe = mod(maps=[entry("lethe", order=9, boss=["king_stork"])])
    found = completeness_problems(lethe, picture(DOT, "art/tiles/lethe_rocks.svg"))
    assert [each.suggestion for each in found if each.file.endswith(".svg")] == ["lethe_rock"]

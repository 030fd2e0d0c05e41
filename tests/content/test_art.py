import pytest

from koax.client.ui.graphics.art import ASSETS
from koax.content import Mod, load_content
from koax.content.checks.art import ART_KINDS
from tests.content.modding import problems

BODY = '<g id="body" data-pivot="5 5"/>'


def picture(inner="", path="art/figures/imp.svg", box='viewBox="0 0 10 10"'):
    return Mod(
        "drawn", {path: f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{inner}</svg>'.encode()}
    )


def test_the_games_own_art_would_pass_as_a_mod():
    files = {
        path.relative_to(ASSETS.parent).as_posix(): path.read_bytes()
        for path in ASSETS.rglob("*.svg")
    }
    assert load_content([Mod("own", files)]).mods == ("own",)
    assert {path.split("/")[1] for path in files} == set(ART_KINDS)


def test_a_figure_needs_no_joints():
    assert load_content([picture('<circle r="4"/>')]).mods == ("drawn",)


@pytest.mark.parametrize(
    ("mod", "cause"),
    [
        (picture('<image href="notes.png"/>'), "links outside itself"),
        (picture("<g>" * 40 + "</g>" * 40), "nest more than 32"),
        (picture("<g>"), "not well-formed"),
        (picture(box=""), "needs a viewBox"),
        (picture(box='viewBox="0 0 0 nan"'), "needs a viewBox"),
        (picture(path="art/card/imp.svg"), 'did you mean "cards"'),
        (picture(path="art/imp.svg"), "art/KIND/ID.svg"),
        (picture(path="art/cards/Imp.svg"), "lower case"),
        (picture('<g id="head" data-pivot="5 5"/>'), 'needs a part with id="body"'),
        (picture(BODY + '<g id="haed" data-pivot="5 5"/>'), 'did you mean "head"'),
        (picture(BODY + '<g id="head" data-pivot="5"/>'), "a point inside the viewBox"),
        (picture(BODY + '<g id="head" data-pivot="5 11"/>'), "a point inside the viewBox"),
        (picture(BODY + BODY), "the same id"),
        (picture(BODY + '<circle r="4"/>'), "would not be shown"),
        (picture(f"<g>{BODY}</g>"), "directly inside <svg>"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_is_refused_with_its_cause(mod, cause):
    (problem,) = problems(mod)
    assert problem.file == f"drawn/{next(iter(mod.files))}"
    assert cause in str(problem)

"""`koax check` finds lines and chapters that no player would ever see whole."""

import pytest

from tests.content.modding import completeness_problems, entry, mod, problems

LINE = {"id": "hello", "by": "frog", "on": "road", "say": ["Hello."]}
STORK = {"by": "king_stork", "on": "boss_entrance"}
PAGE = {"art": "the_pond", "text": "Once."}


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        ({"by": "frgo"}, "by", 'did you mean "frog"'),
        ({"by": "charon"}, "by", "the speaker is a class"),
        (STORK | {"by": "corpse_toad"}, "by", "the speaker is a boss"),
        ({"when": {"killer": "king_stork"}}, "when.killer", "known only at"),
        ({"on": "wipe", "when": {"wiped": False}}, "when.wiped", "always true"),
        ({"on": "set_out", "when": {"map": "cocytus"}}, "when.map", "sets out on"),
        ({"when": {"told": "prologue", "untold": "prologue"}}, "when.untold", "both"),
        (STORK | {"when": {"kind": "hunt"}}, "when.kind", "no fight is like that"),
        ({"say": ["Mind {killer}."]}, "say[0]", "nothing fills {killer}"),
        ({"say": ["Two\nlines."]}, "say[0]", "cannot fit"),
        ({"say": ["蛙" * 60]}, "say[0]", "cannot fit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_line_that_is_never_said_or_cannot_fit_is_reported(change, field, cause):
    (problem,) = completeness_problems(mod(lines=[LINE | change]))
    assert (problem.entry, problem.field) == ("lines.hello", field)
    assert cause in str(problem)


def test_a_line_that_is_too_long_does_not_load():
    (problem,) = problems(mod(lines=[LINE | {"say": ["a" * 111]}]))
    assert "110" in str(problem)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"after": "tale"}, "after"),
        ({"after": "the_ledger", "unless": "prologue"}, "unless"),
        ({"pages": [PAGE | {"art": "the_pnod"}]}, "pages[0].art"),
        ({"pages": [PAGE | {"text": "a" * 400}] * 2}, "pages"),
    ],
)
def test_a_chapter_that_is_never_told_or_cannot_fit_is_reported(change, field):
    chapter = entry("tale", on=["victory"], pages=[PAGE]) | change
    (problem,) = completeness_problems(mod(chapters=[chapter]))
    assert (problem.entry, problem.field) == ("chapters.tale", field)

import pygame
import pytest

from koax.client.app.backend import install_backend
from koax.client.kit import Button, Icon, Label, Rect, Scene, Span, theme
from koax.client.ui.graphics import text

LONG = "The quick brown frog jumps over the lazy hound of the underworld"


def showing(*widgets):
    return type("Showing", (Scene,), {"build": lambda self: widgets})


def fit(content, box, size=18):
    return text.fit(text.pieces(content), theme.BODY, box, size, 11)


def words(block):
    return ["".join(str(atom.content) for atom in line) for line in block.lines]


@pytest.fixture(autouse=True)
def started_fonts():
    install_backend()


def test_text_wraps_at_spaces_before_it_shrinks():
    block = fit(LONG, (200, 200))
    assert block.size == 18 and block.width <= 200
    assert " ".join(words(block)) == LONG


def test_text_shrinks_to_fit_but_never_below_the_legible_size():
    assert fit(LONG, (200, 50)).fits and fit(LONG, (200, 50)).size < 18
    assert not fit(LONG, (60, 20)).fits and fit(LONG, (60, 20)).size == 11


def test_a_word_wider_than_its_box_is_cut_and_nothing_is_lost():
    block = fit("w" * 60, (100, 300))
    assert block.fits and "".join(words(block)) == "w" * 60


def test_a_number_is_never_shown_in_part():
    block = fit("100", (14, 20))
    assert words(block) == ["100"] and block.width <= 14
    assert not block.fits, "the audit must still report it"


def test_punctuation_stays_with_the_span_before_it():
    block = fit(["Deal a lot of ", Span("damage", theme.BAD), "."], (165, 100))
    assert words(block)[-1] == "damage."


@pytest.mark.parametrize("name", ["<b>{x}</b> [red]%s", "a\0b\ud800", "\u200b", "🐸", " "])
def test_any_name_is_drawn_as_text(launch, name):
    player = launch(showing(Label(Rect(100, 100, 400, 50), [Icon("coin"), name])))
    assert player.texts() == [name]


def test_signs_have_shapes_of_their_own(launch):
    def pixels(sign):
        block = fit(sign, (99, 99))
        return pygame.image.tobytes(text.paint(block, theme.BODY, None), "RGBA")

    missing = "\u4e00"
    signs = [*"×−–•…→←↑↓ãç", missing]
    assert len({pixels(sign) for sign in signs}) == len(signs)


def test_the_audit_finds_each_kind_of_fault(launch):
    player = launch(
        showing(
            Label(Rect(100, 100, 60, 20), LONG),
            Label(Rect(100, 200, 40, 60), "Salamander"),
            Label(Rect(100, 300, 200, 30), "Under"),
            Label(Rect(110, 305, 200, 30), "Over"),
            Button("a", Rect(500, 300, 200, 50), "", print),
            Button("b", Rect(1200, 300, 200, 50), "", print),
            Button("twin", Rect(500, 300, 200, 50), "", print),
        )
    )
    assert set(player.faults()) == {
        f"{LONG!r} does not fit its box",
        "'Salamander' is broken in two",
        "'Under' overlaps 'Over'",
        "'a' overlaps 'twin'",
        "'b' leaves the stage",
        "no way leads to 'twin'",
    }

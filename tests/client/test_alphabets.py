"""Text in every script: from the game's fonts, from the system's, or as numbered boxes."""

import shutil
import subprocess

import pygame
import pytest

from koax.client.app.backend import install_backend
from koax.client.kit import Action, Label, Rect, Scene, TextField, theme
from koax.client.platform.desktop import fonts as desktop_fonts
from koax.client.ui.graphics import fonts, text
from koax.client.ui.graphics.runs import letters

STYLES = [theme.NAME, theme.BODY, theme.FLAVOR, theme.FIGURE]
SHIPPED = ["Żółć", "Nguyễn", "Lửa", "Жаба", "Їжак", "Βάτραχος", "ᾠδή"]
OTHERS = [
    "青蛙",
    "王子",
    "カエル",
    "개구리",
    "שלום",
    "דניה",
    "عالم",
    "سمير",
    "🐸",
    "🎲",
    "मेंढक",
    "กบ",
]
JAPANESE = "昔々、あるところに「蛙の王子」が住んでいました。彼は毎日、沼を渡りました。"


def forget_fonts():
    for cached in (desktop_fonts._system_file, text._runs, text._words, text.fit):
        cached.cache_clear()


@pytest.fixture(autouse=True)
def fresh_fonts():
    install_backend()
    forget_fonts()
    yield
    forget_fonts()


@pytest.fixture
def bare_system(monkeypatch):
    monkeypatch.setattr(desktop_fonts, "_system_files", list)


@pytest.fixture(params=["with no fonts", "with its fonts"])
def any_system(request):
    if request.param == "with no fonts":
        request.getfixturevalue("bare_system")


def needs_a_font_for(words):
    """Asks the system, and not the code under test."""
    command = ["fc-list", ":charset=" + " ".join(f"{ord(each):x}" for each in words)]
    if not (shutil.which("fc-list") and subprocess.check_output(command)):
        pytest.skip(f"needs a font for {words}")


def fit(words, style=theme.BODY, width=2000):
    return text.fit((words,), style, (width, 2000), 20, 20)


def picture(words, style=theme.BODY):
    return text.paint(fit(words, style), style, None)


def pixels(surface):
    return surface.size, pygame.image.tobytes(surface, "RGBA")


def lines(block):
    return ["".join(atom.content for atom in line) for line in block.lines]


@pytest.mark.parametrize("style", STYLES)
def test_latin_greek_and_cyrillic_need_nothing_of_the_system(monkeypatch, style):
    monkeypatch.setattr(
        desktop_fonts, "_system_files", lambda: pytest.fail("it listed the system's fonts")
    )
    for word in [*SHIPPED, "Ação×−–•…"]:
        [[atom]] = fit(word, style).lines
        assert atom.font
    alphabet = "".join(dict.fromkeys("".join(SHIPPED).lower()))
    assert len({pixels(picture(letter, style)) for letter in alphabet}) == len(alphabet)


@pytest.mark.parametrize("style", STYLES)
def test_different_names_look_different(any_system, style):
    names = [*SHIPPED, *OTHERS, "👍", "👍🏽", "\U000f1234", "\U000f1235"]
    assert len({pixels(picture(name, style)) for name in names}) == len(names)


@pytest.mark.parametrize("word", ["青蛙", "שלום", "عالم", "🐸"])
def test_other_scripts_come_from_the_systems_fonts(word):
    needs_a_font_for(word)
    assert not text.lacks_letters(word)
    assert fonts.unshipped_letters(f"Жаба → {word}\n") == word


def test_a_broken_or_missing_system_font_is_passed_over(monkeypatch, tmp_path):
    needs_a_font_for("ש")
    (tmp_path / "broken.ttf").write_bytes(b"not a font")
    files = [tmp_path / "broken.ttf", tmp_path / "gone.ttf", *desktop_fonts._system_files()]
    monkeypatch.setattr(desktop_fonts, "_system_files", lambda: files)
    assert not text.lacks_letters("ש")


def test_arabic_letters_are_joined():
    needs_a_font_for("سمير")
    assert fit("سمير").width < 0.8 * sum(fit(letter).width for letter in "سمير")


def test_devanagari_consonants_are_joined(bare_system):
    assert fit("क्ष").width < 0.8 * (fit("क").width + fit("ष").width)


def test_hebrew_reads_from_the_right_and_its_numbers_from_the_left():
    needs_a_font_for("שלום")
    one, two = "שלום", "(עולם)"
    [line] = fit(f"Hi {one} 12 {two} there").lines
    shown = [atom.content for atom in text._in_screen_order(line) if atom.content != " "]
    assert shown == ["Hi", two, "12", one, "there"]
    # The tall letter comes first, so the highest ink is on the right.
    word = picture("לםםם")
    top = word.subsurface(0, word.get_bounding_rect(128).top, word.width, 1)
    assert top.get_bounding_rect(128).x > word.width / 2


@pytest.mark.parametrize("word", [*SHIPPED, *OTHERS, "Rã青蛙🐸שלום"])
def test_the_ink_fills_the_size_that_was_measured(any_system, word):
    block, ink = fit(word), picture(word).get_bounding_rect(64)
    margin = block.size // 4
    assert pygame.Rect(margin, margin, block.width, block.height).inflate(4, 4).contains(ink)
    assert ink.w > block.width - block.size * 0.6


def test_japanese_wraps_with_no_spaces(any_system):
    block = fit(JAPANESE, width=130)
    assert block.fits and "".join(lines(block)) == JAPANESE
    assert all(len(line) >= 4 for line in lines(block)[:-1])


@pytest.mark.parametrize("width", range(70, 200, 20))
def test_japanese_punctuation_stays_with_its_word(width):
    needs_a_font_for(JAPANESE)
    for line in lines(fit(JAPANESE, width=width)):
        assert line[0] not in "、。」" and line[-1] != "「"


def test_a_letter_keeps_its_marks_and_an_emoji_its_parts():
    parts = ["น้", "e\u0301", "👍🏽", "👨\u200d👩\u200d👧", "🇧🇷", "🇬🇷", "❤\ufe0f"]
    assert letters("".join(parts)) == parts


def test_a_key_hint_is_in_the_keyboards_own_alphabet(launch, bare_system):
    player = launch(Scene)
    player.key(pygame.KSCAN_W, keycode=ord("ц"))
    hint = player.app.input.hint(Action.UP)
    assert hint.lower() == "ц" and not text.lacks_letters(hint)


def test_numbered_boxes_are_explained_when_shown_and_while_typed(launch, bare_system):
    class Form(Scene):
        name = "Жаба"

        def build(self):
            yield Label(Rect(100, 300, 500, 50), self.name)
            yield TextField("name", Rect(100, 100, 500, 50), "", "", print)

    player = launch(Form)
    assert not player.sees("no font")
    player.scene.name = "青蛙"
    player.scene.refresh()
    player.look()
    player.wait(0.2)
    assert player.sees("no font")
    player.wait(10)
    player.choose("name")
    assert not player.sees("no font")
    player.type("蛙")
    assert player.sees("no font") and player.faults() == []

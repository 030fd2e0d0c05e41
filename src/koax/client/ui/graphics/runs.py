"""Splitting a word into runs, each of which is drawn in one font and one direction."""

from typing import NamedTuple
from unicodedata import bidirectional, category, east_asian_width, normalize

from koax.client.platform.backend import installed
from koax.client.platform.fonts import Font, is_blank
from koax.client.ui.graphics import fonts
from koax.client.ui.theme import Face

_JOINER = "\u200d"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)
_OPENING = ("Ps", "Pi")
_CLOSING = ("Pe", "Pf", "Po", "Lm")


class Run(NamedTuple):
    text: str
    font: Font | None
    """None for a single character that no font has."""
    may_start_line: bool = False
    """Whether a line may break before it, although there is no space there."""


def split_word(word: str, face: Face) -> list[Run]:
    if word.isascii():
        return [Run(word, fonts.own_font(face))]
    word = normalize("NFC", word)
    if font := fonts.shipped_font(word, face):  # A word looks best in one font.
        return [Run(word, font)]
    runs: list[Run] = []
    # A bracket or a quote that opens the word takes the direction of its first letter.
    opening = _font_for(next(filter(str.isalpha, word), " "), face, None)
    for letter in letters(word):
        last = runs[-1] if runs else None
        font = _font_for(letter, face, last.font if last else opening)
        if font is None:
            runs += [_alone(each, face) for each in letter if not is_blank(each)]
        elif last and _breaks_between(last.text[-1], letter[0], last.font == font):
            runs.append(Run(letter, font, may_start_line=True))
        elif last and last.font == font:
            runs[-1] = last._replace(text=last.text + letter)
        else:
            runs.append(Run(letter, font))
    return runs


def letters(text: str) -> list[str]:
    """What a reader takes for one letter: a character with its marks, or a whole emoji."""
    found: list[str] = []
    for character in text:
        if found and _continues(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def is_wide(character: str) -> bool:
    """Chinese, Japanese, Korean and emoji, which are written with no spaces."""
    return east_asian_width(character) in ("W", "F")


def _continues(letter: str, character: str) -> bool:
    if ord(character) in _FLAG_LETTERS:
        return len(letter) == 1 and ord(letter) in _FLAG_LETTERS
    kind = category(character)
    joined = letter.endswith(_JOINER) and kind.startswith("S")
    return joined or kind.startswith("M") or kind == "Cf" or ord(character) in _SKIN_TONES


def _breaks_between(before: str, after: str, same_font: bool) -> bool:
    allowed = category(before) not in _OPENING and category(after) not in _CLOSING
    return allowed and (is_wide(before) or is_wide(after) or (after.isalpha() and not same_font))


def _font_for(letter: str, face: Face, before: Font | None) -> Font | None:
    direction = bidirectional(letter[0])
    is_punctuation = direction not in ("L", "R", "AL", "EN", "AN")
    if is_punctuation and before and before.right_to_left and fonts.has_letters(before, letter):
        return before
    if font := fonts.shipped_font(letter, face):
        return font
    # Letters join only within a run, so a word stays in its font for as long as it can.
    stays = before and before.script and fonts.has_letters(before, letter)
    font = before if stays else installed().fonts.system_font(letter)
    return font and fonts.for_script_of(letter, font)._replace(
        right_to_left=direction in ("R", "AL")
    )


def _alone(character: str, face: Face) -> Run:
    """One part of a letter that no font has whole."""
    return Run(character, _font_for(character, face, None), may_start_line=True)

"""Lays out and paints text in a box: wrapped, aligned, and shrunk until it fits.

Colour and icons come as structured pieces. Nothing is parsed out of a string, so whatever a
player types stays text.
"""

import re
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from koax.client.platform.backend import installed
from koax.client.platform.fonts import Font
from koax.client.platform.graphics import Area, Image, Pixel, Size
from koax.client.ui.graphics import fonts
from koax.client.ui.graphics.runs import Run, letters, split_word
from koax.client.ui.theme import BLACK, Color, Face, Style
from koax.client.ui.vector import Vector


class Span(NamedTuple):
    """A run of text that stands out."""

    text: str
    color: Color | None = None
    bold: bool = False


class Icon(NamedTuple):
    """A picture in a line of text."""

    name: str
    kind: str = "icons"


Piece = str | Span | Icon
Text = str | Sequence[Piece]

SMALLEST = 11
"""The smallest legible size, in logical units."""
LEADING = 1.24
ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1, "top": 0, "middle": 0.5, "bottom": 1}
"""The share of the spare room that comes before the text."""

# Arrows are drawn: a shape, and the angle of each.
_ARROW = ((-40, -7), (8, -7), (8, -26), (42, 0), (8, 26), (8, 7), (-40, 7))
_ARROWS = dict(zip(fonts.ARROWS, (0, 90, 180, 270), strict=True))
_ATOMS = re.compile(r"[\n →↓←↑]|[^\n →↓←↑]+")
_NUMBER = re.compile(r"[-+−–×/%\d]+")
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f\ud800-\udfff]")


class Atom(NamedTuple):
    """A word or a run of one, a space, an arrow or an icon, measured."""

    content: str | Icon
    face: Face
    color: Color
    width: int
    font: Font | None = None
    may_start_line: bool = False


class Block(NamedTuple):
    """Text broken into lines. Measures are in pixels."""

    lines: tuple[tuple[Atom, ...], ...]
    size: int
    width: int
    height: int
    fits: bool


def pieces(text: Text) -> tuple[Piece, ...]:
    return (text,) if isinstance(text, str | Span | Icon) else tuple(text)


def plain(text: Text) -> str:
    """The words alone."""
    words = (piece for piece in pieces(text) if not isinstance(piece, Icon))
    return "".join(piece if isinstance(piece, str) else piece.text for piece in words)


def lacks_letters(text: str) -> bool:
    """Whether no font has some of it, which is then drawn as numbered boxes."""
    return any(run.font is None for word in _split(text) for run in _runs(word, "text"))


@lru_cache(maxsize=2048)
def fit(text: tuple[Piece, ...], style: Style, box: Size, size: int, smallest: int) -> Block:
    """The largest setting that fits; or the smallest, with words cut where they must be."""
    while size > smallest:
        block = _wrap(_atoms(text, style, size), size, box)
        if block.fits:
            return block
        size -= max(1, size // 14)
    atoms = _atoms(text, style, smallest)
    block = _wrap([part for atom in atoms for part in _cut(atom, smallest, box[0])], smallest, box)
    if not block.fits and smallest > 1 and _NUMBER.fullmatch(plain(text)):
        # Part of a number reads as another number, so it is set too small instead.
        return fit(text, style, box, smallest - 1, smallest - 1)._replace(fits=False)
    return block


def paint(block: Block, style: Style, icon: Callable[[Icon, int], Image]) -> Image:
    """The block as a picture, with an equal margin all round for accents and the outline."""
    margin, pitch = block.size // 4, _pitch(block.size)
    graphics = installed().graphics
    surface = graphics.new((block.width + 2 * margin, block.height + 2 * margin))
    share = ALIGNMENTS[style.align]
    for number, line in enumerate(block.lines):
        x = margin + round((block.width - _width(line)) * share)
        top = margin + number * pitch
        for atom in _in_screen_order(line):
            if isinstance(atom.content, Icon):
                picture = icon(atom.content, pitch)
                graphics.draw(surface, picture, _corner(picture, x + pitch // 2, top + pitch // 2))
            elif atom.content in _ARROWS:
                arrow = _arrow(_ARROWS[atom.content], atom.color, block.size)
                graphics.draw(surface, arrow, (x, top + (pitch - block.size) // 2))
            elif atom.content != " " and atom.width:
                word, drop = _word_image(atom.content, atom.font, atom.color, block.size)
                graphics.draw(surface, word, (x, top + drop))
            x += atom.width
    if not style.outline:
        return surface
    edge = max(1, round(block.size / 12))
    outlined = graphics.outline(surface, BLACK, edge, 8 if edge < 4 else 18)
    graphics.draw(outlined, surface, (edge, edge))
    return outlined


def forget_layouts() -> None:
    """Free what is cached of the text that has been shown."""
    for cached in (fit, _words, _runs, _measure, _word_image):
        cached.cache_clear()


def _atoms(text: tuple[Piece, ...], style: Style, size: int) -> list[Atom]:
    atoms: list[Atom] = []
    for piece in text:
        if isinstance(piece, Icon):
            atoms.append(Atom(piece, style.face, style.color, _pitch(size)))
        elif isinstance(piece, str):
            atoms += _words(piece, style.face, style.color, size)
        else:
            face = "bold" if piece.bold else style.face
            atoms += _words(piece.text, face, piece.color or style.color, size)
    return atoms


@lru_cache(maxsize=4096)
def _words(run: str, face: Face, color: Color, size: int) -> tuple[Atom, ...]:
    """A panel whose text has changed mostly still has the same runs."""
    return tuple(
        Atom(text, face, color, _measure(text, font, size), font, may_start_line)
        for word in _split(run)
        for text, font, may_start_line in _runs(word, face)
    )


def _split(text: str) -> list[str]:
    return _ATOMS.findall(_UNPRINTABLE.sub(" ", text))


@lru_cache(maxsize=4096)
def _runs(word: str, face: Face) -> list[Run]:
    return [Run(word, fonts.own_font(face))] if word in _ARROWS else split_word(word, face)


def _cut(atom: Atom, size: int, room: int) -> Iterator[Atom]:
    """Split a word that is wider than its box into lines."""
    if isinstance(atom.content, Icon) or atom.width <= room:
        yield atom
        return
    part = ""
    for letter in letters(atom.content):
        if part and _measure(part + letter, atom.font, size) > room:
            yield atom._replace(content=part, width=_measure(part, atom.font, size))
            yield atom._replace(content="\n", width=0)
            part = ""
        part += letter
    yield atom._replace(content=part, width=_measure(part, atom.font, size))


def _wrap(atoms: list[Atom], size: int, box: Size) -> Block:
    lines: list[list[Atom]] = [[]]
    used, last_break = 0, 0
    for atom in atoms:
        line = lines[-1]
        if atom.content == "\n":
            lines.append([])
            used, last_break = 0, 0
            continue
        if atom.content == " " or (atom.may_start_line and line and line[-1].content != " "):
            last_break = len(line)
        line.append(atom)
        used += atom.width
        if used > box[0] and last_break and atom.content != " ":
            at_space = line[last_break].content == " "
            lines[-1:] = line[:last_break], line[last_break + at_space :]
            used, last_break = _width(lines[-1]), 0
    width, height = max(map(_width, lines)), len(lines) * _pitch(size)
    # The leading above the first line and below the last holds no ink, and may stick out.
    fits = width <= box[0] and height - size // 6 <= box[1]
    return Block(tuple(map(tuple, lines)), size, width, height, fits)


def _width(line: Sequence[Atom]) -> int:
    return sum([atom.width for atom in line])


def _pitch(size: int) -> int:
    return round(size * LEADING)


def _in_screen_order(line: Sequence[Atom]) -> list[Atom]:
    """Left to right on the screen: each stretch of Arabic or Hebrew words is turned round."""
    ordered = list(line)
    backward = [at for at, atom in enumerate(line) if atom.font and atom.font.right_to_left]
    if not backward:
        return ordered
    forward = [at for at, atom in enumerate(line) if at not in backward and _has_letters(atom)]
    for _, stretch in groupby(backward, key=partial(bisect, forward)):
        places = list(stretch)
        span = slice(places[0], places[-1] + 1) if forward else slice(None)
        ordered[span] = reversed(ordered[span])
    return ordered


def _has_letters(atom: Atom) -> bool:
    return isinstance(atom.content, str) and any(map(str.isalpha, atom.content))


@lru_cache(maxsize=16384)
def _measure(word: str, font: Font | None, size: int) -> int:
    if word == "\n":
        return 0
    return size if font is None or word in _ARROWS else installed().fonts.measure(word, font, size)


@lru_cache(maxsize=1024)
def _word_image(word: str, font: Font | None, color: Color, size: int) -> tuple[Image, int]:
    """Its picture, and how far down its line that goes."""
    if font is None:
        return _numbered_box(word, color, size), (_pitch(size) - size) // 2
    picture, baseline = installed().fonts.render(word, font, size, color)
    return picture, round(size * 0.96) - baseline


def _numbered_box(character: str, color: Color, size: int) -> Image:
    """Stands for a character that no font has. Its code point tells it from any other."""
    code = f"{ord(character):04X}"
    graphics, half = installed().graphics, len(code) // 2
    box = graphics.new((100, 100), f"{color}00")  # Clear black would darken the scaled edges.
    graphics.fill(box, color, Area(3, 0, 94, 100))
    graphics.fill(box, f"{color}00", Area(8, 5, 84, 90))
    for digits, y in ((code[:half], 29), (code[half:], 71)):
        picture, _ = installed().fonts.render(digits, fonts.own_font("bold"), 46, color)
        graphics.draw(box, picture, _corner(picture, 50, y))
    return graphics.scaled(box, (size, size))


def _arrow(degrees: int, color: Color, size: int) -> Image:
    corners = [Vector(50, 50) + Vector(*point).rotate(degrees) for point in _ARROW]
    return installed().graphics.shape(size, color, corners)


def _corner(picture: Image, center_x: int, center_y: int) -> Pixel:
    return center_x - picture.width // 2, center_y - picture.height // 2

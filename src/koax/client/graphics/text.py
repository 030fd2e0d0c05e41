"""Setting text in a box: wrapped, aligned, and shrunk until it fits.

Colour and icons come as structured pieces. Nothing is parsed out of a string, so whatever a
player types stays text.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import fontpkg
import pygame
from pygame import Surface

from koax.client.graphics import ornament
from koax.client.graphics.art import Size
from koax.client.theme import BLACK, Color, Face, Style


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

_FILES = {
    "title": ("Cinzel", 400, "normal"),
    "text": ("Atkinson Hyperlegible", 400, "normal"),
    "bold": ("Atkinson Hyperlegible", 700, "normal"),
    "italic": ("Atkinson Hyperlegible", 400, "italic"),
}
# Neither font has arrows, so they are drawn: a shape, and the angle of each.
_ARROW = ((-40, -7), (8, -7), (8, -26), (42, 0), (8, 26), (8, 7), (-40, 7))
_ARROWS = {"→": 0, "↓": 90, "←": 180, "↑": 270}
_ATOMS = re.compile(r"[\n →↓←↑]|[^\n →↓←↑]+")
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f\ud800-\udfff]")


class Atom(NamedTuple):
    """A word, a space, an arrow or an icon, measured."""

    content: str | Icon
    face: Face
    color: Color
    width: int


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


@lru_cache(maxsize=2048)
def fit(text: tuple[Piece, ...], style: Style, box: Size, size: int, smallest: int) -> Block:
    """The largest setting that fits; or the smallest, with words cut where they must be."""
    while size > smallest:
        block = _wrap(_atoms(text, style, size), size, box)
        if block.fits:
            return block
        size -= max(1, size // 14)
    atoms = _atoms(text, style, smallest)
    return _wrap([part for atom in atoms for part in _cut(atom, smallest, box[0])], smallest, box)


def paint(block: Block, style: Style, icon: Callable[[Icon, int], Surface]) -> Surface:
    """The block as a picture, with an equal margin all round for accents and the outline."""
    margin, pitch = block.size // 4, _pitch(block.size)
    surface = Surface((block.width + 2 * margin, block.height + 2 * margin), pygame.SRCALPHA)
    share = {"left": 0, "center": 0.5, "right": 1}[style.align]
    for number, line in enumerate(block.lines):
        x = margin + round((block.width - _width(line)) * share)
        top = margin + number * pitch
        for atom in line:
            if isinstance(atom.content, Icon):
                picture = icon(atom.content, pitch)
                surface.blit(picture, picture.get_rect(center=(x + pitch // 2, top + pitch // 2)))
            elif atom.content in _ARROWS:
                arrow = _arrow(_ARROWS[atom.content], atom.color, block.size)
                surface.blit(arrow, (x, top + (pitch - block.size) // 2))
            elif atom.content != " " and atom.width:
                word, drop = _inked(atom.content, atom.face, atom.color, block.size)
                surface.blit(word, (x, top + drop))
            x += atom.width
    if not style.outline:
        return surface
    edge = max(1, round(block.size / 12))
    outlined = ornament.outline(surface, BLACK, edge, 8 if edge < 4 else 18)
    outlined.blit(surface, (edge, edge))
    return outlined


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
    words = _ATOMS.findall(_UNPRINTABLE.sub(" ", run))
    return tuple(Atom(word, face, color, _measure(word, face, size)) for word in words)


def _cut(atom: Atom, size: int, room: int) -> Iterator[Atom]:
    """Split a word that is wider than its box into lines."""
    if isinstance(atom.content, Icon) or atom.width <= room:
        yield atom
        return
    part = ""
    for letter in atom.content:
        if part and _measure(part + letter, atom.face, size) > room:
            yield atom._replace(content=part, width=_measure(part, atom.face, size))
            yield atom._replace(content="\n", width=0)
            part = ""
        part += letter
    yield atom._replace(content=part, width=_measure(part, atom.face, size))


def _wrap(atoms: list[Atom], size: int, box: Size) -> Block:
    lines: list[list[Atom]] = [[]]
    used, last_space = 0, 0
    for atom in atoms:
        line = lines[-1]
        if atom.content == "\n":
            lines.append([])
            used, last_space = 0, 0
            continue
        if atom.content == " ":
            last_space = len(line)
        line.append(atom)
        used += atom.width
        if used > box[0] and last_space and atom.content != " ":
            lines[-1:] = line[:last_space], line[last_space + 1 :]
            used, last_space = _width(lines[-1]), 0
    width, height = max(map(_width, lines)), len(lines) * _pitch(size)
    # The leading above the first line and below the last holds no ink, and may stick out.
    fits = width <= box[0] and height - size // 6 <= box[1]
    return Block(tuple(map(tuple, lines)), size, width, height, fits)


def _width(line: Sequence[Atom]) -> int:
    return sum([atom.width for atom in line])


def _pitch(size: int) -> int:
    return round(size * LEADING)


@lru_cache(maxsize=16384)
def _measure(word: str, face: Face, size: int) -> int:
    if word == "\n":
        return 0
    return size if word in _ARROWS else _font(face, size).size(word)[0]


@lru_cache(maxsize=1024)
def _inked(word: str, face: Face, color: Color, size: int) -> tuple[Surface, int]:
    """Its picture, and how far down its line that goes."""
    font = _font(face, size)
    return font.render(word, True, color), round(size * 0.96) - font.get_ascent()


@lru_cache(maxsize=128)
def _font(face: Face, size: int) -> pygame.Font:
    font = pygame.Font(fontpkg.path(*_FILES[face]), size)
    font.bold = face == "title"  # SDL loads only the lightest weight of a variable font.
    return font


def _arrow(degrees: int, color: Color, size: int) -> Surface:
    def draw(surface: Surface, factor: int) -> None:
        points = [pygame.Vector2(point).rotate(degrees) + (50, 50) for point in _ARROW]  # noqa: RUF005
        pygame.draw.polygon(surface, color, [point * size * factor / 100 for point in points])

    return ornament.smooth((size, size), color, draw)

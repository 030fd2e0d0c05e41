"""`Rect` and `Vector` are checked against pygame's, whose methods the manual promises."""

import random

import pygame
import pytest

from koax.client.kit import Rect
from koax.client.ui.vector import Vector

PUBLIC = [name for name in dir(pygame.FRect) if not name.startswith("_")]
ATTRIBUTES = [name for name in PUBLIC if not callable(getattr(pygame.FRect, name))]


def numbers(rng, count):
    """Halves, which are exact in pygame's single precision, and small enough to meet often."""
    return tuple(rng.randint(1, 24) / 2 for _ in range(count))


def a_rect(rng):
    x, y, w, h = numbers(rng, 4)
    return rng.choice([(x, y, w, h), ((x, y), (w, h)), [(x, y, w, h)], [pygame.FRect(x, y, w, h)]])


def a_pair(rng):
    return rng.choice([numbers(rng, 2), [numbers(rng, 2)]])


def rects(rng):
    return [[numbers(rng, 4) for _ in range(3)]]


ARGUMENTS = {
    "copy normalize": lambda rng: (),
    "move move_ip inflate inflate_ip collidepoint scale_by scale_by_ip": a_pair,
    "clamp clamp_ip clip union union_ip fit update contains colliderect": a_rect,
    "unionall unionall_ip collidelist collidelistall collideobjects collideobjectsall": rects,
    "collidedict collidedictall": lambda rng: [dict.fromkeys(*rects(rng), 1)],
}
METHODS = {name: make for names, make in ARGUMENTS.items() for name in names.split()}


def plain(value):
    is_rect = isinstance(value, Rect | pygame.FRect)
    return pytest.approx(tuple(value), abs=1e-4) if is_rect else value


def test_every_method_of_pygames_rect_is_compared():
    assert {*METHODS, *ATTRIBUTES, "move_to", "clipline"} == set(PUBLIC)


@pytest.mark.parametrize("name", METHODS)
def test_a_method_does_what_pygames_does(name):
    rng = random.Random(name)
    for _ in range(200):
        start, arguments = a_rect(rng), METHODS[name](rng)
        ours, theirs = Rect(*start), pygame.FRect(*start)
        result = getattr(ours, name)(*arguments)
        result = tuple(result) if isinstance(result, Rect) else result
        assert result == plain(getattr(theirs, name)(*arguments)), (start, arguments)
        assert tuple(ours) == plain(theirs)


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_an_attribute_reads_and_moves_as_pygames_does(name):
    ours, theirs = Rect(1, 2, 5, 9), pygame.FRect(1, 2, 5, 9)
    assert getattr(ours, name) == getattr(theirs, name)
    value = getattr(pygame.FRect(20, 30, 7, 3), name)
    if name != "relcenter":
        assert ours.move_to(**{name: value}) == theirs.move_to(**{name: value})
    setattr(ours, name, value)
    setattr(theirs, name, value)
    assert ours == theirs


@pytest.mark.parametrize("line", [(-3, 1, 9, 4), (9, 2, -3, 2), (1, 1, 2, 3), (7, 0, 7, 9)])
def test_a_line_is_clipped_as_pygame_clips_it(line):
    expected = pygame.FRect(0, 0, 5, 5).clipline(*line)
    assert Rect(0, 0, 5, 5).clipline(*line) == tuple(map(pytest.approx, expected))


def test_a_rect_is_a_sequence_that_pygame_accepts():
    rect = Rect(5, 5, -3, 2)
    rect.normalize()
    rect[3] = 4
    assert pygame.FRect(rect) == (2, 5, 3, 4) and rect[:2] == [2, 5]
    assert (3, 6, 1, 1) in rect and not Rect(1, 1, 0, 5) and rect != "rect"


@pytest.mark.parametrize("wrong", [(1,), (1, 2), (1, 2, 3), ("abcd",), ((),), (None,)])
def test_what_is_no_rectangle_is_refused(wrong):
    with pytest.raises(TypeError):
        Rect(*wrong)


def test_vectors_agree_with_pygames():
    rng = random.Random(0)
    for _ in range(200):
        start, end, degrees = numbers(rng, 2), numbers(rng, 2), rng.randrange(-720, 720, 15)
        ours, theirs = (
            [
                *(end + 2 * vector - vector / 4),
                *(-vector).rotate(degrees).normalize(),
                *vector.lerp(end, 0.3),
                *vector.move_towards(end, 4),
                vector.dot(end),
                vector.distance_to(end),
            ]
            for vector in (Vector(*start), pygame.Vector2(start))
        )
        assert ours == pytest.approx(theirs)

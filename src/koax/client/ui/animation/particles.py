"""Particles: sparks and drifting specks. They never use the game's random generator."""

import math
import random
from dataclasses import dataclass
from functools import partial

from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.layout import STAGE, Point, around
from koax.client.ui.theme import CREAM, Color
from koax.client.ui.vector import Vector

MAX_PARTICLES = 240

_scatter = random.Random(1)
_MOTES = [(_scatter.random(), _scatter.random(), _scatter.random()) for _ in range(28)]


@dataclass(slots=True)
class _Particle:
    place: Point
    velocity: Point
    color: Color
    size: float
    gravity: float
    life: float


class Particles:
    def __init__(self) -> None:
        self._random = random.Random(0)
        self._alive: list[_Particle] = []

    def emit(self, at: Point, color: Color, count: int, speed: float, gravity: float) -> None:
        between = self._random.uniform
        for index in range(min(count, MAX_PARTICLES - len(self._alive))):
            velocity = Vector(speed * between(0.25, 1), 0).rotate(between(0, 360))
            shade = color if index % 4 else CREAM
            self._alive.append(
                _Particle(at, velocity, shade, between(5, 11), gravity, between(0.4, 0.9))
            )

    def update(self, seconds: float) -> None:
        drag = 0.12**seconds
        for particle in self._alive:
            # In plain numbers, since this runs for hundreds of particles on every frame.
            (x, y), (across, down) = particle.place, particle.velocity
            across, down = across * drag, down * drag + particle.gravity * seconds
            particle.velocity = across, down
            particle.place = x + across * seconds, y + down * seconds
            particle.life -= seconds
        self._alive = [particle for particle in self._alive if particle.life > 0]

    def draw(self, canvas: Canvas) -> None:
        for particle in self._alive:
            size = math.ceil(particle.size * min(1, particle.life * 2.5))
            canvas.dot(particle.place, size, particle.color)


def draw_motes(canvas: Canvas, color: Color) -> None:
    """Fireflies, embers or snow-dust: a function of the time alone."""
    for x, y, character in _MOTES:
        phase = canvas.time * (0.4 + character) + character * 40
        height = (y - canvas.time * (0.006 + character * 0.014)) % 1
        place = x * STAGE.w + 26 * math.sin(phase * 0.6), height * STAGE.h
        shine = math.sin(height * math.pi) * (0.6 + 0.4 * math.sin(phase * 2))
        look = 8 + round(character * 3) * 2, color, round(shine, 1)
        paint = partial(_draw_mote, canvas, place, *look)
        canvas.sprite(("mote", look), around(place, 30), paint)


def _draw_mote(canvas: Canvas, place: Point, radius: int, color: Color, shine: float) -> None:
    canvas.glow(place, radius, color, alpha=shine * 0.6)
    canvas.glow(place, 3, CREAM, alpha=shine)

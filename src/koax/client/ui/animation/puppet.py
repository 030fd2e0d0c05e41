"""An animated figure: its SVG is cut into parts, which turn about their joints."""

import zlib
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from koax.client.platform.backend import installed
from koax.client.platform.graphics import Area, Image, Size
from koax.client.ui import theme
from koax.client.ui.animation import rig
from koax.client.ui.animation.moves import MOVES, MoveName, Pose
from koax.client.ui.graphics.art import ArtLibrary
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.layout import Point, Rect, around
from koax.client.ui.vector import Vector

FEET = 430 / 440
"""How far down its picture a figure stands."""
WIDEST = 640 / 440
POSES_PRELOADED = 16
_CARRIED_BY = {"weapon": "arm", "jaw": "head"}
_LEGS = ("leg_back", "leg_front")


@dataclass(frozen=True, eq=False)
class _Joint:
    """A part at one size. Places are in pixels from the point between the feet."""

    part: rig.Part
    crop: Area
    center: Vector
    pivot: Vector


class _Cutout(NamedTuple):
    """A part as it is turned now, and its corner's place from between the feet."""

    picture: Image
    left: float
    top: float
    is_leg: bool


class Puppet:
    """Set `facing` (1 is right, -1 left), `aura` and `ghost` at any time."""

    def __init__(
        self,
        figure: str,
        height: float,
        *,
        facing: int = 1,
        elite: bool = False,
        ghost: bool = False,
    ) -> None:
        self.figure, self.height, self.elite = figure, height, elite
        self.facing, self.ghost = facing, ghost
        self.aura: theme.Color | None = None
        self.move: MoveName = "idle"
        # Figures that stand together should not breathe in step.
        self._elapsed = zlib.crc32(figure.encode()) % 100 / 40
        self._stance: MoveName = "idle"
        self._last: tuple[object, list[_Cutout]] = None, []

    def play(self, move: MoveName) -> float:
        """Start a move, and return its length. "idle" and "walk" go on; "death" is final.

        Those two wait for any other move to end, so they can be asked for on every frame.
        """
        if MOVES[move].loops:
            self._stance = move
            if MOVES[self.move].loops:
                self.move = move
        elif self.move != "death":
            self.move, self._elapsed = move, 0
        return MOVES[move].seconds

    def revive(self) -> None:
        self.move = self._stance = "idle"

    @property
    def gone(self) -> bool:
        return self.move == "death" and self._elapsed >= MOVES["death"].seconds

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        move = MOVES[self.move]
        if not move.loops and self.move != "death" and self._elapsed >= move.seconds:
            self.move, self._elapsed = self._stance, 0

    def rect(self, feet: Point) -> Rect:
        """Roughly where it is when it stands there, for a hotspot or a missile's aim."""
        return around(
            (feet[0], feet[1] - self.height * 0.48), self.height * 0.75, self.height * 0.96
        )

    def preload(self, canvas: Canvas) -> None:
        """Render its parts, and the silhouettes that its auras are made from."""
        for joint in self._joints(canvas):
            self._upright(canvas, joint, None)
            self._silhouette(canvas, joint)

    def render_parts(self, canvas: Canvas) -> Iterator[Image]:
        """The slow half of `preload`, a picture at a time."""
        for part in rig.cut(self._svg(canvas), self.elite):
            yield canvas.library.render(part.svg, self._box(canvas))

    def rehearse(self, canvas: Canvas, moves: Sequence[MoveName]) -> None:
        """Preload the poses of some moves. Turning a large figure's parts takes much of a frame."""
        stand_in = copy(self)
        for move in moves:
            stand_in.move = move
            for pose in range(POSES_PRELOADED):
                stand_in._elapsed = MOVES[move].seconds * pose / POSES_PRELOADED
                stand_in.draw(canvas, (0, 0))

    def draw(self, canvas: Canvas, feet: Point, *, alpha: float = 1, shadow: bool = True) -> None:
        if self.ghost:
            self._draw_ghost(canvas, feet, alpha)
            return
        pose = MOVES[self.move].pose(self._elapsed)
        alpha *= 1 - pose.get("fade", 0)
        if alpha <= 0:
            return
        if shadow:
            under = feet[0] + pose.get("x", 0) * self.facing * self.height / 100, feet[1]
            ground = around(under, self.height * 0.72, self.height * 0.11)
            canvas.ellipse(ground, theme.BLACK, alpha=0.4 * alpha)
        x, y = canvas.to_pixel(feet)
        unit = self.height * canvas.scale / 100
        x, drop = x + pose.get("x", 0) * unit * self.facing, pose.get("y", 0) * unit
        # A crouch bends the knees: it does not push the feet into the ground.
        body, legs = y + drop, y + min(drop, 0)
        # An outline is a silhouette behind the figure, so it would stain one that is seen through.
        outline = self.aura if alpha >= 1 else None
        for picture, left, top, is_leg in self._cutouts(canvas, pose, outline):
            at = round(x + left), round(top + (legs if is_leg else body))
            canvas.graphics.draw(canvas.surface, picture, at, alpha)

    def portrait(self, canvas: Canvas, rect: Rect, *, gray: bool = False, facing: int = 0) -> None:
        """Its head on a round medallion that fits the rectangle, facing as it does unless told."""
        facing = facing or self.facing
        side = min(canvas.area(rect).size)
        key = "portrait", self.figure, self.elite, facing, side, gray

        def make() -> Image:
            picture = _portrait(canvas, self._svg(canvas), self.elite, side)
            picture = canvas.graphics.flipped(picture, facing < 0)
            return canvas.graphics.grayed(picture) if gray else picture

        canvas.stamp(canvas.cache.get(key, make), canvas.to_pixel(rect.center))

    def _svg(self, canvas: Canvas) -> str:
        return canvas.library.source("figures", self.figure)

    def _box(self, canvas: Canvas) -> Size:
        return canvas.pixels(self.height * WIDEST) + 1, canvas.pixels(self.height)

    def _joints(self, canvas: Canvas) -> tuple[_Joint, ...]:
        return _measure(canvas.library, self._svg(canvas), self.elite, self._box(canvas))

    def _cutouts(self, canvas: Canvas, pose: Pose, outline: theme.Color | None) -> list[_Cutout]:
        """Back to front. From one frame to the next they are mostly the same."""
        joints, lit = self._joints(canvas), pose.get("flash", 0) > 0.3 and canvas.flashes
        angles = tuple([_rounded_angle(pose.get(joint.part.name, 0)) for joint in joints])
        look = joints, angles, lit, outline, self.facing
        if look != self._last[0]:
            cutouts = []
            for aura in (outline, None) if outline else (None,):
                for joint, angle, (x, y) in _bend(joints, angles):
                    picture = self._turned(canvas, joint, angle, aura, lit and not aura)
                    left, top = x * self.facing - picture.width / 2, y - picture.height / 2
                    cutouts.append(_Cutout(picture, left, top, joint.part.name in _LEGS))
            self._last = look, cutouts
        return self._last[1]

    def _key(self, joint: _Joint) -> tuple[object, ...]:
        return joint.part.svg, self.height

    def _upright(self, canvas: Canvas, joint: _Joint, aura: theme.Color | None) -> Image:
        def make() -> Image:
            if aura:
                return canvas.graphics.tinted(self._silhouette(canvas, joint), aura)
            whole = canvas.library.render(joint.part.svg, self._box(canvas))
            return canvas.graphics.copy(whole, joint.crop)

        return canvas.cache.get(("part", self._key(joint), aura), make)

    def _silhouette(self, canvas: Canvas, joint: _Joint) -> Image:
        width = canvas.pixels(2 + self.height / 90)
        return canvas.cache.get(
            ("silhouette", self._key(joint)),
            lambda: canvas.graphics.outline(self._upright(canvas, joint, None), theme.CREAM, width),
        )

    def _turned(
        self, canvas: Canvas, joint: _Joint, angle: int, aura: theme.Color | None, lit: bool
    ) -> Image:
        def make() -> Image:
            upright = self._upright(canvas, joint, aura)
            picture = canvas.graphics.flipped(upright, self.facing < 0)
            turn = angle * self.facing
            if lit:
                canvas.graphics.blend(picture, "#785038", "add")
            # An outline or a flash can do without the slower, smoother rotation.
            if aura or lit or not angle:
                return canvas.graphics.optimize(canvas.graphics.rotated_roughly(picture, turn))
            return canvas.graphics.optimize(canvas.graphics.rotated(picture, turn))

        key = "turned", self._key(joint), aura, lit, angle, self.facing
        return canvas.cache.get(key, make)

    def _draw_ghost(self, canvas: Canvas, feet: Point, alpha: float) -> None:
        def make() -> Image:
            whole = canvas.library.render(self._svg(canvas), self._box(canvas))
            pale = canvas.graphics.grayed(canvas.graphics.flipped(whole, self.facing < 0))
            canvas.graphics.blend(pale, "#3c9678", "add")
            return pale

        picture = canvas.cache.get(("ghost", self.figure, self.height, self.facing), make)
        center = feet[0], feet[1] - self.height * (FEET - 0.5 + 0.015 * canvas.pulse(2.4))
        canvas.stamp(picture, canvas.to_pixel(center), 0.6 * alpha)


def _rounded_angle(angle: float) -> int:
    """Angles come in steps, coarser for wide swings, so that few rotations need keeping."""
    return round(angle) if abs(angle) < 4 else round(angle / 4) * 4


@lru_cache(maxsize=128)
def _measure(library: ArtLibrary, svg: str, elite: bool, box: Size) -> tuple[_Joint, ...]:
    joints = []
    for part in rig.cut(svg, elite):
        whole = library.render(part.svg, box)
        crop = installed().graphics.visible_area(whole).grown(1).clip(Area(0, 0, *whole.size))
        feet = Vector(whole.width / 2, whole.height * FEET)
        center = Vector(crop.x + crop.w / 2, crop.y + crop.h / 2)
        pivot = Vector(part.pivot[0] * whole.width, part.pivot[1] * whole.height)
        joints.append(_Joint(part, crop, center - feet, pivot - feet))
    return tuple(joints)


@lru_cache(maxsize=2048)
def _bend(joints: tuple[_Joint, ...], angles: tuple[int, ...]) -> list[tuple[_Joint, int, Point]]:
    """Each joint with its whole turn, and where that puts its middle."""
    turned = list(zip(joints, angles, strict=True))
    carriers = {joint.part.name: (joint.pivot, angle) for joint, angle in turned}
    bent = []
    for joint, angle in turned:
        name = joint.part.name
        center = joint.pivot + (joint.center - joint.pivot).rotate(angle)
        pivot, carried = carriers.get(_CARRIED_BY.get(name, ""), (joint.pivot, 0))
        center = pivot + (center - pivot).rotate(carried)
        bent.append((joint, angle + carried, (center.x, center.y)))
    return bent


def _portrait(canvas: Canvas, svg: str, elite: bool, side: int) -> Image:
    library, graphics, gauge = canvas.library, canvas.graphics, 200
    parts = rig.cut(svg, elite)
    head = next((part.svg for part in parts if part.name == "head"), svg)
    bounds = graphics.visible_area(library.render(head, (2 * gauge, gauge)), 128)
    zoom = side * 0.92 / max((bounds.w + bounds.h) / 2, gauge * 0.3)
    height = round(gauge * zoom)
    whole = library.render(rig.gild(svg) if elite else svg, (2 * height, height))
    medallion = graphics.new((side, side), theme.TERRACOTTA)
    x, y = bounds.center
    graphics.draw(medallion, whole, (int(side / 2 - x * zoom), int(side / 2 - y * zoom)))
    graphics.draw(medallion, graphics.ellipse((side, side), theme.BLACK, max(2, side // 22)))
    return graphics.masked(medallion, graphics.ellipse((side, side), "#ffffff", 0))

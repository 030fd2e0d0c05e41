"""Draws a skill tree as an olive tree, with gold along the way to each owned skill."""

import random
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from koax.client.screens.skill_tree.layout import FORK, TreeLayout
from koax.client.ui.toolkit import Canvas, Point, Vector, theme
from koax.core.party.definitions import Skill

SEGMENTS = 18
FAR_LEAVES = 760
FAR_COLORS = ("#b5521f", "#a8481f", "#c8622d", "#9a3d1c")
GROUND = 690
LEAF_COLORS = (theme.BLACK, theme.BLACK, theme.DARK_RED, "#5c2416")


class Limb(NamedTuple):
    path: list[Vector]
    half_widths: tuple[float, float]
    """Its half width at each end."""
    golden: bool = False


def paint_tree(
    canvas: Canvas, layout: TreeLayout, fate: Sequence[Skill], held: Collection[str]
) -> None:
    rng = random.Random(0)
    _paint_foliage(canvas, layout, rng)
    twigs = list(_twigs(layout, fate, held))
    for skill in fate:
        for angle in range(-165, 0, 30):
            way = Vector(1, 0).rotate(angle + rng.uniform(-9, 9))
            stalk = way * layout.radius * 0.8 + layout.places[skill.id]
            color = theme.GOLD if skill.id in held else rng.choice(LEAF_COLORS)
            _leaf(canvas, stalk, way * layout.radius * rng.uniform(0.9, 1.25), color)
    boughs = list(_branches(layout, fate, held))
    for limb in (*boughs, *twigs):
        for step in range(4, SEGMENTS - 1, 3):
            along = (limb.path[step + 1] - limb.path[step]).normalize()
            way = along.rotate(rng.uniform(35, 65) * (-1) ** step)
            _leaf(canvas, limb.path[step], way * rng.uniform(32, 46), rng.choice(LEAF_COLORS))
    wood = [*_trunk(), *boughs, *twigs]
    for ink, edge in ((theme.CREAM, 1.3), (theme.BLACK, 0)):
        for limb in wood:
            canvas.polygon(_outline(limb, edge), ink)
    for limb in wood:
        line = [(point.x, point.y) for point in limb.path]
        canvas.line(line, theme.GOLD if limb.golden else theme.DARK_RED, 3 if limb.golden else 1.2)


def _paint_foliage(canvas: Canvas, layout: TreeLayout, rng: random.Random) -> None:
    """Draw pale leaves in the background, which join the branches into one crown."""
    crown = [*layout.hubs.values(), *(at for at in layout.places.values() if at[1] < FORK[1])]
    for _leaf_number in range(FAR_LEAVES):
        way = Vector(1, 0).rotate(rng.uniform(-200, 20))
        stalk = way * rng.uniform(15, 85) + rng.choice(crown)
        stalk = Vector(stalk.x, max(stalk.y, 108))
        _leaf(canvas, stalk, way.rotate(rng.uniform(-35, 35)) * 36, rng.choice(FAR_COLORS))


def _trunk() -> Iterator[Limb]:
    """The trunk, as strands that part into roots."""
    x, y = FORK
    for side, reach, half_width in ((-1, 150, 3), (1, 165, 3), (-1, 78, 9), (1, 84, 9)):
        top, knee = (x, y - 10), (x + side * 4, GROUND - 20)
        path = _curve(top, (x + side * 50, y + 90), knee, (x + side * reach, GROUND))
        yield Limb(path, (18, half_width))
    yield Limb(_curve((x, GROUND), (x, y + 200), (x, y + 100), FORK), (44, 18))


def _branches(layout: TreeLayout, fate: Sequence[Skill], held: Collection[str]) -> Iterator[Limb]:
    for branch, (x, y) in layout.hubs.items():
        reach = x - FORK[0]
        start = FORK[0] + max(-20, min(20, reach / 10)), FORK[1] + 150
        bends = (start[0] + reach * 0.02, FORK[1] - 60), (x - reach * 0.3, y + 84)
        if abs(reach) < 100:
            bends = (start[0], FORK[1] + 30), (x, y + 20)
        golden = any(skill.branch == branch and skill.id in held for skill in fate)
        yield Limb(_curve(start, *bends, (x, y)), (22, 10), golden)


def _twigs(layout: TreeLayout, fate: Sequence[Skill], held: Collection[str]) -> Iterator[Limb]:
    """A twig to each skill from every fate skill that it needs, or else from its branch's hub."""
    ids, scale = {skill.id for skill in fate}, layout.radius / 27
    for skill in fate:
        end = layout.places[skill.id]
        starts = [(layout.places[need], 6) for need in skill.needs if need in ids]
        for (x, y), half_width in starts or [(layout.hubs[skill.branch or ""], 9)]:
            rise = max(y - end[1], 20) * 0.6
            path = _curve((x, y), (x, y - rise), (end[0], end[1] + rise), end)
            yield Limb(path, (half_width * scale, (half_width - 2.5) * scale), skill.id in held)


def _curve(*controls: Point) -> list[Vector]:
    a, b, c, d = map(Vector._make, controls)
    shares = (step / SEGMENTS for step in range(SEGMENTS + 1))
    return [
        a * (1 - t) ** 3 + b * 3 * t * (1 - t) ** 2 + c * 3 * t**2 * (1 - t) + d * t**3
        for t in shares
    ]


def _outline(limb: Limb, edge: float) -> list[Vector]:
    left, right = [], []
    for step, point in enumerate(limb.path):
        along = limb.path[min(step + 1, SEGMENTS)] - limb.path[max(step - 1, 0)]
        half_width = (
            limb.half_widths[0] + (limb.half_widths[1] - limb.half_widths[0]) * step / SEGMENTS
        )
        side = along.normalize().rotate(90) * (half_width + edge)
        left.append(point + side)
        right.append(point - side)
    return left + right[::-1]


def _leaf(canvas: Canvas, stalk: Vector, blade: Vector, color: theme.Color) -> None:
    swell = ((0, 0), (0.25, 0.1), (0.5, 0.16), (0.75, 0.12), (1, 0))
    across = blade.rotate(90)
    edges = [[stalk + blade * t + across * w * side for t, w in swell] for side in (1, -1)]
    canvas.polygon(edges[0] + edges[1][::-1], color)

"""Works out the position of each skill on a class's tree from its prerequisites."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from statistics import fmean
from typing import NamedTuple

from koax.client.ui.toolkit import Point, Rect
from koax.core.journey.content import Content
from koax.core.party.definitions import Skill

CROWN = Rect(30, 112, 1220, 280)
DROOP = 46
"""How much lower the crown hangs at its edges."""
FORK = (640.0, 404.0)
"""Where the trunk divides."""
TRUNK_FOOT, TRUNK_PITCH, TRUNK_RADIUS = 656, 46, 22
LARGEST_RADIUS = 27
MOST_ROWS, WIDEST_ROW = 7, 6
ROOM_FOR_A_NAME = (96, 86)


class TreeLayout(NamedTuple):
    places: dict[str, Point]
    """The position of every skill, including those on the trunk."""
    hubs: dict[str, Point]
    """By branch, where its limb first forks."""
    radius: float
    name_width: float
    """The room under a fate skill for its name; 0 in a crown too crowded for names."""


def lay_out_tree(content: Content, hero_class: str) -> TreeLayout:
    definition, fate = content.classes[hero_class], content.fate_skills[hero_class]
    depths = _depths(fate)
    boughs = {
        branch.id: _rows([skill for skill in fate if skill.branch == branch.id], depths)
        for branch in definition.branches
    }
    columns = {name: max([2, *map(len, rows)]) for name, rows in boughs.items()}
    across = CROWN.w / sum(columns.values())
    up = CROWN.h / max(3, *map(len, boughs.values()))

    places: dict[str, Point] = {
        skill: (FORK[0], TRUNK_FOOT - step * TRUNK_PITCH)
        for step, skill in enumerate(definition.trunk)
    }
    hubs, left = {}, CROWN.x
    for name, rows in boughs.items():
        width = columns[name] * across
        hubs[name] = _drooping(left + width / 2, CROWN.bottom - 14)
        for height, xs in enumerate(_place_rows(rows, left + width / 2, across)):
            y = CROWN.bottom - 84 - height * (CROWN.h - 94) / max(CROWN.h / up - 1, 1)
            places |= {skill: _drooping(x, y) for skill, x in xs.items()}
        left += width
    named = across >= ROOM_FOR_A_NAME[0] and up >= ROOM_FOR_A_NAME[1]
    radius = min(LARGEST_RADIUS, 0.4 * across, 0.33 * up)
    return TreeLayout(places, hubs, radius, min(across - 8, 150) if named else 0)


def _drooping(x: float, y: float) -> Point:
    return x, y + DROOP * ((x - CROWN.centerx) / (CROWN.w / 2)) ** 2


def _depths(fate: Sequence[Skill]) -> dict[str, int]:
    """For each fate skill, the length of its longest chain of prerequisites."""
    by_id = {skill.id: skill for skill in fate}

    @cache
    def depth(skill: str) -> int:
        return max((depth(need) + 1 for need in by_id[skill].needs if need in by_id), default=0)

    return {skill: depth(skill) for skill in by_id}


def _rows(skills: Sequence[Skill], depths: Mapping[str, int]) -> list[list[Skill]]:
    """A row for each depth; or, where that cannot fit, even rows in order of depth."""
    levels = sorted({depths[skill.id] for skill in skills})
    rows = [[skill for skill in skills if depths[skill.id] == level] for level in levels]
    if len(rows) <= MOST_ROWS and all(len(each) <= WIDEST_ROW for each in rows):
        return rows
    ordered, length = [skill for each in rows for skill in each], math.ceil(len(skills) / MOST_ROWS)
    return [ordered[start : start + length] for start in range(0, len(ordered), length)]


def _place_rows(
    rows: Sequence[Sequence[Skill]], middle: float, pitch: float
) -> list[dict[str, float]]:
    """Give each skill an x near those of its prerequisites, so that few twigs cross."""
    needed = {need for each in rows for skill in each for need in skill.needs}
    placed: dict[str, float] = {}

    def preferred_x(skill: Skill) -> float:
        x = fmean([placed[need] for need in skill.needs if need in placed] or [middle])
        # Of two siblings, the one that other skills need goes nearer the middle.
        return x + (middle - x) / 100 if skill.id in needed else x

    placed_rows = []
    for skills in rows:
        centre = preferred_x(skills[0]) if len(skills) == 1 else middle
        xs = {
            skill.id: centre + (place - (len(skills) - 1) / 2) * pitch
            for place, skill in enumerate(sorted(skills, key=preferred_x))
        }
        placed |= xs
        placed_rows.append(xs)
    return placed_rows

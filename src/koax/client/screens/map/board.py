"""Lays out and draws the map's nodes and paths."""

from collections import Counter
from itertools import pairwise

from koax.client.ui.toolkit import Canvas, Hotspot, Point, Rect, around, theme
from koax.client.views.battle_view import puppet_for
from koax.client.views.relics import draw_relic
from koax.core.journey.content import Content
from koax.core.journey.map_layout import MapLayout, Node, NodeState
from koax.core.rules.powers import Enemy

BOARD = Rect(330, 100, 626, 590)
ROW_HEIGHT = 73
"""Eight rows show, so every choice of a map can be seen from its start."""
LANES_WIDTH = 584
RADIUS, BOSS_RADIUS, BADGE_RADIUS = 26, 34, 15


def node_rect(layout: MapLayout, node: Node, line: Rect) -> Rect:
    """The node's rectangle within `line`, the strip of the board for its row."""
    x = line.centerx
    if sum(each.row == node.row for each in layout.nodes) > 1:
        # A fixed offset for each node, so that the map does not look like a grid.
        nudge = (node.id * 37 + node.row * 11) % 37 - 18
        x += LANES_WIDTH / max(1, layout.width) * (node.column - (layout.width - 1) / 2) + nudge
    return around((x, line.centery), 2 * (BOSS_RADIUS if node.kind == "boss" else RADIUS))


def reachable_from(layout: MapLayout, start: int) -> set[int]:
    """The ids of `start` and of every node that can be reached from it."""
    reached = {start}
    for node in layout.nodes:
        if node.id in reached:
            reached.update(node.exits)
    return reached


def draw_paths(
    canvas: Canvas, layout: MapLayout, path: tuple[int, ...], places: list[Point], studied: int
) -> None:
    """Draw the paths taken in gold, those still open in black, and the rest faint.

    The way to the node `studied`, if it is the next, and all ways on from it are lit.
    """
    ahead, walked = reachable_from(layout, path[-1]), set(pairwise(path))
    onward = reachable_from(layout, studied) if studied != path[-1] else set()
    for node in layout.nodes:
        for to in node.exits:
            ends = [places[node.id], places[to]]
            if (node.id, to) in walked:
                canvas.line(ends, theme.BLACK, 9)
                canvas.line(ends, theme.GOLD, 5)
            elif node.id in ahead and (node.id in onward or (node.id, to) == (path[-1], studied)):
                canvas.line(ends, theme.BLACK, 8)
                canvas.line(ends, theme.CREAM, 3)
            elif node.id in ahead:
                canvas.line(ends, theme.BLACK, 6)
                canvas.dotted(ends, theme.CREAM if node.id == path[-1] else theme.TERRACOTTA, 3, 9)
            else:
                canvas.dotted(ends, theme.UMBER, 4, 10)


def draw_node(
    content: Content,
    node: Node,
    emblem: Enemy | None,
    state: NodeState,
    canvas: Canvas,
    spot: Hotspot,
    *,
    passed: bool,
) -> None:
    """`passed` is for a node that can no longer be reached."""
    center, radius = spot.rect.center, spot.rect.w / 2
    if state == "available":
        canvas.glow(center, radius * 3, theme.CREAM, alpha=0.6 + 0.4 * canvas.pulse())
        canvas.circle(center, radius + 6 + 3 * canvas.pulse(), theme.CREAM, width=2)
    if spot.focused:
        canvas.circle(center, radius + 12, theme.BLACK)
        canvas.circle(center, radius + 10, theme.GOLD, width=5)

    def paint() -> None:
        _draw_face(canvas, emblem, node, state, passed, spot.rect)
        if state == "completed":
            canvas.icon("check", (center[0] + radius * 0.9, center[1] - radius * 0.55), 22)
        elif not passed:
            _draw_badges(canvas, content, node, center, radius)

    canvas.sprite(
        ("node", node, emblem and emblem.id, state, passed),
        spot.rect.inflate(4 * BADGE_RADIUS, 32),
        paint,
    )


def _draw_face(
    canvas: Canvas, emblem: Enemy | None, node: Node, state: NodeState, passed: bool, rect: Rect
) -> None:
    """The head of whoever waits there, or else the icon of the stop."""
    center, radius = rect.center, rect.w / 2
    dangerous = node.kind in ("elite", "boss")
    if node.kind == "elite" and not passed:
        canvas.circle(center, radius + 8, theme.BLACK)
        canvas.circle(center, radius + 6, theme.BAD)
    canvas.circle(center, radius + 2, theme.UMBER if passed else theme.BLACK)
    if not passed:
        rim = {"available": theme.CREAM, "completed": theme.GOLD}.get(state)
        canvas.circle(center, radius, rim or (theme.BAD if dangerous else theme.CLAY))
        canvas.circle(center, radius - 3, theme.DARK_RED if dangerous else theme.BLACK)
    if emblem and not passed:
        puppet_for(emblem, rect.h).portrait(canvas, rect.inflate(-5, -5))
    else:
        icon = "boss" if node.kind == "boss" else node.fight or node.kind
        canvas.art("icons", icon, around(center, rect.w * 0.72), gray=passed, alpha=1 - passed / 2)


def emblems(content: Content, layout: MapLayout) -> dict[int, Enemy]:
    """By node, the enemy whose head stands for its fight: a rare one, and new to its row."""
    counts = Counter(enemy for each in content.encounters.values() for enemy in {*each.enemy_ids})
    shown, found = Counter[tuple[int, str]](), {}
    fights = [(node, content.encounters[node.encounter]) for node in layout.nodes if node.encounter]
    # Those with the least choice choose first.
    for node, fight in sorted(fights, key=lambda each: len(each[1].enemy_ids)):
        candidates = fight.enemy_ids if fight.kind == "skirmish" else fight.enemy_ids[:1]
        enemy = min(candidates, key=lambda each: (shown[node.row, each], counts[each]))
        shown[node.row, enemy] += 1
        found[node.id] = content.enemies[enemy]
    return found


def _draw_badges(
    canvas: Canvas, content: Content, node: Node, center: Point, radius: float
) -> None:
    """The kind of fight on the left, what the stop pays on the right, and an elite's skull."""
    (x, y), offset = center, radius + BADGE_RADIUS / 2
    if node.fight and (node.encounter or node.kind == "boss"):
        _draw_badge(canvas, node.fight, (x - offset, y + 6), theme.CLAY)
    if node.prize:
        _draw_badge(canvas, content.prizes[node.prize].icon, (x + offset, y + 6), theme.GOLD)
    if node.relic:
        place = x + offset + 2, y - 20 if node.prize else y + 6
        draw_relic(canvas, content.relics[node.relic], around(place, 2 * BADGE_RADIUS + 8))
    if node.kind == "elite":
        canvas.icon("elite", (x, y - radius - 1), 26)


def _draw_badge(canvas: Canvas, icon: str, center: Point, rim: theme.Color) -> None:
    canvas.circle(center, BADGE_RADIUS + 1, theme.BLACK)
    canvas.circle(center, BADGE_RADIUS, rim, width=2)
    canvas.icon(icon, center, 1.5 * BADGE_RADIUS)

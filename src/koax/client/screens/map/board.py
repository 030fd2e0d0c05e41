"""Lays out and draws the map's nodes and paths, and words their tooltips."""

from itertools import pairwise
from typing import assert_never, get_args

from koax.client.ui.toolkit import Canvas, Hotspot, Point, Rect, Tip, around, theme
from koax.core.fields import FightKind
from koax.core.journey.journey import Journey
from koax.core.journey.mapgen import MapLayout, Node, NodeKind, NodeState
from koax.core.rules.encounter import FIGHT_KINDS
from koax.text.translation import _

BOARD = Rect(330, 100, 626, 590)
ROW_HEIGHT, LANE_WIDTH = 84, 140
RADIUS, BOSS_RADIUS = 25, 36

NodeIcon = NodeKind | FightKind


LEGEND_ICONS: tuple[NodeIcon, ...] = tuple(
    kind for kind in (*FIGHT_KINDS, *get_args(NodeKind)) if kind not in ("fight", "boss")
)


def icon_tip(icon: NodeIcon) -> Tip:
    """The name and the meaning of an icon on the map."""
    match icon:
        case "duel":
            name, meaning = (
                _("Duel"),
                _("One hero against one enemy. Read its cards, and pick yours."),
            )
        case "skirmish":
            name, meaning = _("Skirmish"), _("The whole party against a horde. Plan each round.")
        case "hunt":
            name, meaning = (
                _("Hunt"),
                _("A great beast, in real time. Swap heroes to set off reactions."),
            )
        case "elite":
            name, meaning = _("Elite"), _("A harder fight, for a relic and a better reward.")
        case "event":
            name, meaning = _("Event"), _("A meeting, and a choice whose stakes are shown.")
        case "shop":
            name, meaning = _("Shop"), _("Cards, relics, equipment, healing and upgrades.")
        case "rest":
            name, meaning = _("Rest"), _("Restore the party's health, or mend one wound.")
        case "charon":
            name, meaning = (
                _("Charon"),
                _("The fallen return, levels rise, and the living are saved."),
            )
        case "boss":
            name, meaning = _("Boss"), _("Beat it for a great relic, and to leave this map.")
        case "fight":
            raise AssertionError("an ordinary fight has the icon of its kind of fight")
        case _:
            assert_never(icon)
    return Tip(name, meaning)


def node_tip(node: Node) -> Tip:
    if node.fight and node.kind != "fight":
        tier, fight = icon_tip(node.kind), icon_tip(node.fight)
        return Tip(f"{tier.title}: {fight.title}", f"{fight.body}\n{tier.body}")
    return icon_tip(node.fight or node.kind)


def node_rect(layout: MapLayout, node: Node, line: Rect) -> Rect:
    """The node's rectangle within `line`, the strip of the board for its row."""
    x = line.centerx
    if sum(each.row == node.row for each in layout.nodes) > 1:
        # A fixed offset for each node, so that the map does not look like a grid.
        nudge = (node.id * 37 + node.row * 11) % 37 - 18
        x += LANE_WIDTH * (node.column - (layout.width - 1) / 2) + nudge
    return around((x, line.centery), 2 * (BOSS_RADIUS if node.kind == "boss" else RADIUS))


def reachable_from(layout: MapLayout, start: int) -> set[int]:
    """The ids of `start` and of every node that can be reached from it."""
    reached = {start}
    for node in layout.nodes:
        if node.id in reached:
            reached.update(node.exits)
    return reached


def draw_paths(
    canvas: Canvas, layout: MapLayout, path: tuple[int, ...], places: list[Point]
) -> None:
    """Draw the paths taken in gold, those still open in black, and the rest faint."""
    ahead, walked = reachable_from(layout, path[-1]), set(pairwise(path))
    for node in layout.nodes:
        for to in node.exits:
            ends = [places[node.id], places[to]]
            if (node.id, to) in walked:
                canvas.line(ends, theme.BLACK, 9)
                canvas.line(ends, theme.GOLD, 5)
            elif node.id in ahead:
                canvas.line(ends, theme.BLACK, 6)
                canvas.dotted(ends, theme.CREAM if node.id == path[-1] else theme.TERRACOTTA, 3, 9)
            else:
                canvas.dotted(ends, theme.UMBER, 4, 10)


def draw_node(node: Node, state: NodeState, passed: bool, canvas: Canvas, spot: Hotspot) -> None:
    """`passed` is for a node that can no longer be reached."""
    center, radius = spot.rect.center, spot.rect.w / 2
    if state == "available":
        canvas.glow(center, radius * 3, theme.CREAM, alpha=0.6 + 0.4 * canvas.pulse())
        canvas.circle(center, radius + 8 + 3 * canvas.pulse(), theme.CREAM, width=2)
        radius += 2 + 2 * canvas.pulse()
    if spot.focused:
        canvas.circle(center, spot.rect.w / 2 + 16, theme.BLACK)
        canvas.circle(center, spot.rect.w / 2 + 14, theme.GOLD, width=5)
    dangerous = node.kind in ("elite", "boss")
    rim = theme.CREAM if state == "available" else theme.GOLD if state == "completed" else None
    canvas.circle(center, radius + 2, theme.UMBER if passed else theme.BLACK)
    if not passed:
        canvas.circle(center, radius, rim or theme.CLAY)
        canvas.circle(center, radius - 3, theme.DARK_RED if dangerous else theme.BLACK)
    icon = "boss" if node.kind == "boss" else node.fight or node.kind
    canvas.art("icons", icon, around(center, spot.rect.w * 0.72), gray=passed, alpha=1 - passed / 2)
    badge = center[0] + radius * 0.9, center[1] - radius * 0.55
    if state == "completed":
        canvas.icon("check", badge, 22)
    elif dangerous and node.fight and not passed:
        canvas.icon("elite" if node.kind == "elite" else node.fight, badge, 26)


def danger_tip(journey: Journey) -> Tip:
    return Tip(
        _("Danger {steps}").format(steps=journey.menace),
        _("Enemies grow stronger with each step of danger. It rises as the party climbs."),
    )

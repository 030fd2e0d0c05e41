"""The web of paths: where each node stands, how it looks, and what it says of itself."""

from itertools import pairwise

from koax.client.ui.toolkit import Canvas, Hotspot, Point, Rect, Tip, around, theme
from koax.core.journey.journey import Journey
from koax.core.journey.mapgen import MapLayout, Node, NodeState
from koax.text.translation import N_, _

BOARD = Rect(330, 100, 626, 590)
ROW_HEIGHT, LANE_WIDTH = 84, 140
RADIUS, BOSS_RADIUS = 25, 36

SIGNS = {
    "duel": (N_("Duel"), N_("One hero against one enemy. Read its cards, and pick yours.")),
    "skirmish": (N_("Skirmish"), N_("The whole party against a horde. Plan each round.")),
    "hunt": (N_("Hunt"), N_("A great beast, in real time. Swap heroes to set off reactions.")),
    "elite": (N_("Elite"), N_("A harder fight, with a better reward.")),
    "event": (N_("Event"), N_("A meeting, and a choice whose stakes are shown.")),
    "shop": (N_("Shop"), N_("Buy cards, equipment and mana dice. Sell equipment.")),
    "rest": (N_("Rest"), N_("Restore the party's health, or mend one wound.")),
    "charon": (N_("Charon"), N_("The fallen return, levels rise, and the living are saved.")),
    "boss": (N_("Boss"), N_("Beat it to leave this map.")),
}
"""By icon: the name and the meaning of each sign on the map."""


def sign_tip(sign: str) -> Tip:
    name, meaning = SIGNS[sign]
    return Tip(_(name), _(meaning))


def node_tip(node: Node) -> Tip:
    if node.fight and node.kind != "fight":
        rank, fight = SIGNS[node.kind], SIGNS[node.fight]
        return Tip(f"{_(rank[0])}: {_(fight[0])}", f"{_(fight[1])}\n{_(rank[1])}")
    return sign_tip(node.fight or node.kind)


def node_rect(layout: MapLayout, node: Node, line: Rect) -> Rect:
    """Its place in the strip of the board that its row has."""
    x = line.centerx
    if sum(each.row == node.row for each in layout.nodes) > 1:
        # A fixed nudge, so that the paths look trodden and not ruled.
        nudge = (node.id * 37 + node.row * 11) % 37 - 18
        x += LANE_WIDTH * (node.column - (layout.width - 1) / 2) + nudge
    return around((x, line.centery), 2 * (BOSS_RADIUS if node.kind == "boss" else RADIUS))


def ahead_of(layout: MapLayout, start: int) -> set[int]:
    """A node, and all to which some path leads from it."""
    reached = {start}
    for node in layout.nodes:
        if node.id in reached:
            reached.update(node.exits)
    return reached


def draw_paths(
    canvas: Canvas, layout: MapLayout, path: tuple[int, ...], places: list[Point]
) -> None:
    """The way that was walked in gold, the ways still open in black, and the rest faint."""
    ahead, walked = ahead_of(layout, path[-1]), set(pairwise(path))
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
    sign = "boss" if node.kind == "boss" else node.fight or node.kind
    canvas.art("icons", sign, around(center, spot.rect.w * 0.72), gray=passed, alpha=1 - passed / 2)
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

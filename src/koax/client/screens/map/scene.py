"""The map screen, where the party picks its next node."""

import math
from collections.abc import Iterator
from functools import partial
from typing import assert_never

from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.session import Session
from koax.client.screens.map import board, notes
from koax.client.screens.map.boss_panel import BossPanel
from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Piece,
    Point,
    Rect,
    ScrollList,
    Tip,
    Widget,
    ease_in_out,
    grid,
    lerp,
    theme,
)
from koax.client.views.short_text import shortened
from koax.client.views.tooltips import lines
from koax.core.journey.commands import Travel
from koax.core.journey.events import Travelled
from koax.core.journey.map_layout import Node
from koax.core.journey.travel import ChoosingPath
from koax.core.messages import Event
from koax.text.names import name_of
from koax.text.translation import _, translate_content

TITLE = Rect(24, 108, 290, 150)
NOTE = Rect(24, 264, 290, 248)
LEGEND = Rect(24, 518, 290, 166)
BOSS = Rect(966, 108, 290, 576)
WALKER_HEIGHT, WALK_SECONDS = 64, 0.9
CENTERED = theme.SMALL.but(align="center")
TIGHT = CENTERED.but(size=13)
"""The note leaves a line out rather than shrink below this."""


class MapScene(JourneyScene):
    phase_kind = ChoosingPath

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.background = f"{self.scenery}_map"
        journey = self.journey
        # The game is already at the next node while the party still walks there.
        self._layout, self._path = journey.layout, journey.path
        self._heading_for, self._walked = journey.node.id, 0.0
        self._scrolled = False
        self._emblems = board.emblems(self.content, journey.layout)
        self._walkers = [self.hero_puppet(hero, WALKER_HEIGHT) for hero in journey.party.living]
        self._boss = BossPanel(self.content, journey.boss, BOSS)
        self.first_focus = f"node:{journey.node.exits[0]}"

    def enter(self) -> None:
        if self.journey.depth and len(self._path) == 1:
            self.app.toast(notes.danger_leap(self.journey), icon="skull")

    def build_stage(self) -> Iterator[Widget]:
        rows = range(self._layout.nodes[-1].row, -1, -1)
        self._board = ScrollList(
            "board", board.BOARD, rows, self._build_row, row_height=board.ROW_HEIGHT, gap=0
        )
        yield self._board
        if not self._scrolled:
            # Start with the party's row at the bottom, to show the most rows ahead.
            self._board.scroll_to(len(rows) - self.journey.node.row - self._board.shown)
            self._scrolled = True
        yield from self._build_title()
        yield from self._build_legend()
        yield from self._boss.build()

    def _build_row(self, row: int, line: Rect) -> Iterator[Widget]:
        still_open = {*board.reachable_from(self._layout, self._path[-1]), *self._path}
        for node in self._layout.nodes:
            if node.row == row:
                yield self._node_spot(node, line, passed=node.id not in still_open)

    def _node_spot(self, node: Node, line: Rect, passed: bool) -> Widget:
        state, emblem = self.journey.node_state(node.id), self._emblems.get(node.id)
        match state:
            case "available":
                barred = self.session.barred()
            case "completed":
                barred = _("The party has been here.")
            case "locked":
                barred = _("No path leads there now.") if passed else _("It lies further on.")
            case _:
                assert_never(state)
        return Hotspot(
            f"node:{node.id}",
            board.node_rect(self._layout, node, line),
            partial(board.draw_node, self.content, node, emblem, state, passed=passed),
            partial(self.send, Travel(node.id)),
            ring=None,
            previews=True,
            disabled=barred,
        )

    def _build_title(self) -> Iterator[Widget]:
        journey, maps = self.journey, len(self.content.crossing)
        stage = (
            _("Map {number} of {maps}").format(number=journey.depth + 1, maps=maps)
            if journey.depth < maps
            else _("Endless map {number}").format(number=journey.depth + 1 - maps)
        )
        name, x, width = name_of(self.content, "maps", journey.map), TITLE.x + 24, TITLE.w - 48
        lore = Tip(name, translate_content(journey.map_definition.flavour))
        danger = notes.danger_tip(journey)
        seed = _("Seed: {seed}").format(seed=shortened(self.game.setup.seed, 18))
        yield Panel(TITLE)
        yield Label(Rect(x + 14, 120, width - 28, 22), stage, CENTERED.but(color=theme.MUTED))
        yield Label(Rect(x, 140, width, 54), name, theme.HEADING.but(size=22), key="map", tip=lore)
        steps: list[Piece] = [Icon("skull"), " ", str(danger.title)]
        yield Label(Rect(x, 196, width, 28), steps, CENTERED.but(size=18), key="danger", tip=danger)
        yield Label(Rect(x, 222, width, 24), seed, CENTERED.but(color=theme.MUTED))

    def _build_legend(self) -> Iterator[Widget]:
        yield Panel(LEGEND, finish="plain")
        prompt = _("Pick a glowing stop.")
        words = Rect(LEGEND.x + 14, LEGEND.y + 8, LEGEND.w - 28, 34)
        yield Label(words, self.session.barred() or prompt, CENTERED.but(size=17, color=theme.GOLD))
        rows = math.ceil(len(notes.LEGEND_ICONS) / 2)
        cells = grid(Rect(words.x, words.bottom, words.w, 114), 2, rows, 2)
        for icon, cell in zip(notes.LEGEND_ICONS, cells, strict=False):
            tip = notes.icon_tip(icon)
            yield Hotspot(f"legend:{icon}", cell, partial(_draw_legend_entry, icon, tip), tip=tip)

    def fits(self) -> bool:
        # A replay may pass a whole node between two frames.
        return super().fits() and self.journey.path == self._path

    def show(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Travelled) and event.node < len(self._layout.nodes):
                self._walk_to(self._layout.nodes[event.node])

    def _walk_to(self, node: Node) -> None:
        self._heading_for, places = node.id, self._places()
        leftwards = places[node.id][0] < places[self._path[-1]][0]

        def stride(progress: float) -> None:
            self._walked = ease_in_out(progress)
            for walker in self._walkers:
                walker.play("walk" if progress < 1 else "idle")
                walker.facing = -1 if leftwards else 1

        self.app.audio.play("step")
        self.timeline.during(WALK_SECONDS, stride).wait(0.15)

    def update(self, seconds: float) -> None:
        self._boss.update(seconds)
        super().update(seconds)

    def _places(self) -> list[Point]:
        """The centre of each node, by id, as the board is now scrolled."""
        centers = {spot.key: spot.rect.center for spot in self._board.children()}
        return [centers[f"node:{node.id}"] for node in self._layout.nodes]

    @property
    def _studied(self) -> int:
        """The node that has the focus, or else the party's own."""
        return int(self.focused_id("node") or self._path[-1])

    def draw(self, canvas: Canvas) -> None:
        canvas.still((self._board.first, self._studied), self._draw_paths)

    def _draw_paths(self, canvas: Canvas) -> None:
        with canvas.clipped(board.BOARD.inflate(0, 8)):
            board.draw_paths(canvas, self._layout, self._path, self._places(), self._studied)

    def _draw_note(self, canvas: Canvas, node: Node) -> None:
        """Explain the focused node in a side panel, since a tooltip would hide paths."""
        title, about, pays = notes.note_on(self.journey, node)
        room = NOTE.inflate(-28, -20)
        canvas.panel(NOTE, "plain")
        canvas.text(title, Rect(room.topleft, (room.w, 30)), theme.HEADING.but(size=21))
        paid = min(canvas.measure(lines(*pays), room.w, CENTERED)[1], room.h / 2) if pays else 0
        above = Rect(room.x, room.y + 32, room.w, room.h - 40 - paid)
        while len(about) > 2 and canvas.measure(lines(*about), room.w, TIGHT)[1] > above.h:
            about.pop()
        canvas.text(lines(*about), above, CENTERED)
        canvas.text(lines(*pays), Rect(room.x, room.bottom - paid, room.w, paid), CENTERED)

    def draw_over(self, canvas: Canvas) -> None:
        node = self._layout.nodes[self._studied]
        canvas.sprite(("note", node), NOTE.inflate(16, 12), partial(self._draw_note, canvas, node))
        places = self._places()
        x, y = lerp(places[self._path[-1]], places[self._heading_for], self._walked)
        if board.BOARD.collidepoint(x, y):
            for place, walker in reversed(list(enumerate(self._walkers))):
                walker.draw(canvas, (x + 36 * ((len(self._walkers) - 1) / 2 - place), y + 32))


def _draw_legend_entry(icon: str, tip: Tip, canvas: Canvas, spot: Hotspot) -> None:
    rect = spot.rect
    canvas.icon(icon, (rect.x + 16, rect.centery), 25)
    canvas.text(tip.title, Rect(rect.x + 36, rect.y, rect.w - 36, rect.h), theme.SMALL)

"""The map: the party picks a path, in full view of the boss at its end."""

from collections.abc import Iterator
from functools import partial

from koax.client.kit import (
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Piece,
    Rect,
    Step,
    Tabs,
    Tip,
    Widget,
    ease_in_out,
    grid,
    lerp,
    theme,
)
from koax.client.parts.fighters import puppet_for
from koax.client.parts.words import shortened
from koax.client.scenes.journey import map_board as board
from koax.client.scenes.journey.card_chip import card_chip
from koax.client.scenes.journey.frame import JourneyScene
from koax.client.session import Session
from koax.core.journey.chart import Node
from koax.core.journey.commands import Travel
from koax.core.journey.events import Travelled
from koax.core.journey.travel import Crossroads
from koax.core.messages import Event
from koax.core.rules.powers import Enemy
from koax.text.names import name_of
from koax.text.powers import describe_power
from koax.text.translation import _, translate_content

TITLE = Rect(24, 108, 290, 170)
LEGEND = Rect(24, 516, 290, 168)
BOSS = Rect(966, 108, 290, 576)
WALKER_HEIGHT, WALK_SECONDS = 66, 0.9
CENTERED = theme.SMALL.but(align="center")


class MapScene(JourneyScene):
    phase_kind = Crossroads

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.background = f"{self.scenery}_map"
        journey = self.journey
        # The game is already at the next node while the party still walks there.
        self._chart, self._path = journey.chart, journey.path
        self._party_at = board.place(self._chart, journey.node)
        self._walkers = [self.heroes_puppet(hero, WALKER_HEIGHT) for hero in journey.party.living]
        self._fights = [self.content.encounters[each] for each in journey.region.boss]
        self._show_boss(0)
        self.first_focus = f"node:{journey.node.exits[0]}"

    def enter(self) -> None:
        if not self.session.barred():
            words = _("Pick a glowing stop. Every path climbs to the boss, and none leads back.")
            self.teach("map", [Step(words, at=self.first_focus, until="travelled")])

    def build_stage(self) -> Iterator[Widget]:
        ahead = board.ahead_of(self._chart, self._path[-1])
        for node in self._chart.nodes:
            yield self._node_spot(node, passed=node.id not in {*ahead, *self._path})
        yield from self._build_title()
        yield from self._build_legend()
        yield from self._build_boss()

    def _node_spot(self, node: Node, passed: bool) -> Widget:
        state = self.journey.node_state(node.id)
        barred = {
            "available": self.session.barred(),
            "completed": _("The party has been here."),
            "locked": _("No path leads there now.") if passed else _("It lies further on."),
        }[state]
        return Hotspot(
            f"node:{node.id}",
            board.node_rect(self._chart, node),
            partial(board.draw_node, node, state, passed),
            partial(self.send, Travel(node.id)),
            ring=40,
            tip=board.node_tip(node),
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
        lore = Tip(name, translate_content(journey.region.flavour))
        danger = board.danger_tip(journey)
        seed = _("Seed: {seed}").format(seed=shortened(self.game.setup.seed, 22))
        yield Panel(TITLE)
        yield Label(Rect(x + 14, 120, width - 28, 22), stage, CENTERED.but(color=theme.MUTED))
        yield Label(Rect(x, 144, width, 58), name, theme.HEADING, key="map", tip=lore)
        steps: list[Piece] = [Icon("skull"), " ", str(danger.title)]
        yield Label(Rect(x, 208, width, 28), steps, CENTERED.but(size=18), key="danger", tip=danger)
        yield Label(Rect(x + 14, 240, width - 28, 24), seed, CENTERED.but(color=theme.MUTED))

    def _build_legend(self) -> Iterator[Widget]:
        yield Panel(LEGEND, finish="plain")
        signs = [sign for sign in board.SIGNS if sign != "boss"]
        for sign, cell in zip(signs, grid(LEGEND.inflate(-28, -22), 2, 4, 4), strict=True):
            tip = board.sign_tip(sign)
            yield Hotspot(f"legend:{sign}", cell, partial(_draw_sign, sign, tip), tip=tip)

    def _build_boss(self) -> Iterator[Widget]:
        content, fight, boss = self.content, self._fights[self._boss_shown], self._boss
        name, x, width = name_of(content, "enemies", boss.id), BOSS.x + 20, BOSS.w - 40
        yield Panel(BOSS)
        if len(self._fights) > 1:
            rounds = {number: str(number + 1) for number in range(len(self._fights))}
            yield Tabs("boss", Rect(x, 124, width, 34), rounds, self._boss_shown, self._show_boss)
        else:
            waits = _("At the end of the path")
            yield Label(Rect(x + 16, 124, width - 32, 30), waits, theme.FLAVOR)
        words = f"{translate_content(boss.flavour)}\n{describe_power(content, boss)}".strip()
        yield Hotspot("boss", Rect(x, 166, width, 196), self._draw_boss, tip=Tip(name, words))
        yield Label(Rect(x, 366, width, 36), name, theme.HEADING.but(size=22))
        kind: list[Piece] = [Icon(fight.kind), " ", str(board.sign_tip(fight.kind).title)]
        yield Label(Rect(x, 402, width, 26), kind, CENTERED.but(size=17))
        cells = grid(Rect(x, 436, width, 228), 2, 2, 8)
        for slot, (card, cell) in enumerate(zip(boss.cards, cells, strict=False)):
            yield card_chip(f"boss:card:{slot}", cell, content, content.card_forms[card])

    @property
    def _boss(self) -> Enemy:
        return self.content.enemies[self._fights[self._boss_shown].enemy_ids[0]]

    def _show_boss(self, fight: int) -> None:
        self._boss_shown = fight
        self._boss_puppet = puppet_for(self._boss, 150)
        self._boss_puppet.facing = -1

    def _draw_boss(self, canvas: Canvas, spot: Hotspot) -> None:
        canvas.tondo(spot.rect.center, 98)
        self._boss_puppet.draw(canvas, (spot.rect.centerx, spot.rect.bottom - 28), shadow=False)

    def fits(self) -> bool:
        # A replay may run through a whole stop between two frames.
        return super().fits() and self.journey.path == self._path

    def show(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Travelled) and event.node < len(self._chart.nodes):
                self.did("travelled")
                self._walk_to(self._chart.nodes[event.node])

    def _walk_to(self, node: Node) -> None:
        start, end = self._party_at, board.place(self._chart, node)

        def stride(progress: float) -> None:
            self._party_at = lerp(start, end, ease_in_out(progress))
            for walker in self._walkers:
                walker.play("walk" if progress < 1 else "idle")
                walker.facing = -1 if end[0] < start[0] else 1

        self.app.audio.play("step")
        self.timeline.during(WALK_SECONDS, stride).wait(0.15)

    def update(self, seconds: float) -> None:
        self._boss_puppet.update(seconds)
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self._path, lambda canvas: board.draw_paths(canvas, self._chart, self._path))

    def draw_over(self, canvas: Canvas) -> None:
        x, y = self._party_at
        for place, walker in reversed(list(enumerate(self._walkers))):
            walker.draw(canvas, (x + 30 * ((len(self._walkers) - 1) / 2 - place), y + 26))


def _draw_sign(sign: str, tip: Tip, canvas: Canvas, spot: Hotspot) -> None:
    rect = spot.rect
    canvas.icon(sign, (rect.x + 16, rect.centery), 28)
    canvas.text(tip.title, Rect(rect.x + 36, rect.y, rect.w - 36, rect.h), theme.SMALL)

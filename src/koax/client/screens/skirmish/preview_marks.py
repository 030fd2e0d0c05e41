"""Chooses the marks that show a previewed round, or one turn of it, on the board."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from koax.client.screens.skirmish.board import BoardView
from koax.client.screens.skirmish.hits import Hit
from koax.client.screens.skirmish.marks import (
    HORDE_PATH,
    IDLE,
    PLAN,
    THREAT,
    Arrow,
    Change,
    Ghost,
    Mark,
    Path,
    Push,
    Sign,
    Tile,
    zone,
)
from koax.client.screens.skirmish.round_preview import Threat
from koax.client.ui.toolkit import Vector, lerp, theme
from koax.client.views.battle_view import BattleView
from koax.core.messages import Event
from koax.core.skirmish import events as told
from koax.core.skirmish.actions import SHOVE
from koax.core.skirmish.board import NO_CELLS, cell_of
from koax.core.skirmish.skirmish import Skirmish

TURNED = "#ffa53d"
THREAT_LANE, PLAN_LANE = Vector(0.3, -0.1), Vector(-0.12, 0.08)
"""In cells. Arrows run off the middle, so that a blow and its answer do not lie on each other."""
TAIL_CLEARANCE, TIP_CLEARANCE = 0.16, Vector(0.36, 0.24)
"""In cells. A head stops short of the figure, or one struck from all sides would be hidden."""


class Marks(NamedTuple):
    under: list[Mark]
    over: list[Mark]
    """These are drawn over the figures, and under their health and signs."""
    moved: dict[int, int]
    """The cell of each fighter's ghost."""


def ghost_of(view: BattleView, fighter: int, cell: int) -> Ghost:
    puppet = view[fighter].puppet
    return Ghost(puppet.figure, puppet.height, puppet.facing, cell)


class MarkMaker:
    """`skirmish` is the state from which the events go on, and `view` shows it."""

    def __init__(self, board: BoardView, view: BattleView, skirmish: Skirmish) -> None:
        self._board, self._view, self._skirmish = board, view, skirmish
        self._start = {each.id: cell_of(each) for each in skirmish.fighters}
        self._unit = max(0.45, board.side / 80)

    def marks(
        self,
        events: Sequence[Event],
        hits: Sequence[Hit],
        threats: Mapping[int, Threat],
        detailed: Container[int | None],
    ) -> Marks:
        """Every threat and move; but for calm, only the attacks of the `detailed` heroes."""
        marks = Marks([*self._zones(hits, threats, detailed)], [], {})
        cells = dict(self._start)
        for event in events:
            self._add_move(marks, event, cells, detailed)
            self._add_ground(marks, event)
            if type(event) is told.AttackAimed:
                self._add_attack(marks, event, cells[event.fighter], hits, detailed)
        marks.moved.update({id: cells[id] for id, at in self._start.items() if cells[id] != at})
        marks.under.extend(ghost_of(self._view, *each) for each in marks.moved.items())
        marks.over.extend(self._blows(hits))
        return marks._replace(over=list(dict.fromkeys(marks.over)))

    def _zones(
        self, hits: Sequence[Hit], threats: Mapping[int, Threat], detailed: Container[int | None]
    ) -> Iterator[Mark]:
        board = self._board
        struck = NO_CELLS.union(*[each.cells for each in threats.values() if each.lands])
        hurtful = {hit.end for hit in hits if self._is_blow(hit) and not self._is_enemy(hit.target)}
        for cell in struck | hurtful:
            hazard = self._skirmish.hazard_at(cell)
            if hazard and hazard.footing == "deep" and cell not in hurtful:
                continue  # Nobody stands there, and hatching would hide the water.
            yield Tile("threat_hit" if cell in hurtful else "threat", cell)
        for enemy, threat in sorted(threats.items(), key=lambda e: (e[0] in detailed, e[1].lands)):
            if enemy in detailed:
                yield zone(board, threat.cells, theme.GOLD, 5 * self._unit)
            if threat.lands:
                yield zone(board, threat.cells, THREAT, 2.5 * self._unit)
            else:
                yield from (Tile("threat_stopped", cell) for cell in threat.cells - struck)

    def _is_enemy(self, fighter: int) -> bool:
        """Whoever joins in the middle of the round is not in the state yet, and is an enemy."""
        return fighter not in self._start or self._skirmish.fighters[fighter].hero is None

    def _is_blow(self, hit: Hit) -> bool:
        by_enemy = hit.source is not None and self._is_enemy(hit.source)
        return by_enemy and hit.start not in (None, hit.end)

    def _blows(self, hits: Sequence[Hit]) -> Iterator[Mark]:
        """Those that land on heroes come last, and so lie on top."""
        blows = sorted(filter(self._is_blow, hits), key=lambda e: not self._is_enemy(e.target))
        for hit in blows:
            assert hit.start is not None
            colour, width = (TURNED, 4) if self._is_enemy(hit.target) else (THREAT, 5)
            yield self._arrow(hit.start, hit.end, THREAT_LANE, colour, width)

    def _add_attack(
        self,
        marks: Marks,
        attack: told.AttackAimed,
        start: int,
        hits: Sequence[Hit],
        detailed: Container[int | None],
    ) -> None:
        if attack.cell == start:
            return
        if self._is_enemy(attack.fighter):
            # A blow that hits nobody has only a thin thread, to tell whose its cells are.
            if not any(hit.source == attack.fighter for hit in hits):
                marks.under.append(self._arrow(start, attack.cell, THREAT_LANE, IDLE, 3))
        elif attack.fighter in detailed and attack.origin != SHOVE:
            marks.over.append(self._arrow(start, attack.cell, PLAN_LANE, PLAN, 3.5))
            if attack.radius:
                battle = self._skirmish
                area = battle.board.around(attack.cell, attack.radius)
                colour = battle.content.elements[attack.element].colour
                marks.under.append(zone(self._board, area, colour, 3))

    def _add_move(
        self, marks: Marks, event: Event, cells: dict[int, int], detailed: Container[int | None]
    ) -> None:
        board = self._board
        match event:
            case told.Walked(fighter, path):
                cells[fighter] = path[-1]
                colour = HORDE_PATH if self._is_enemy(fighter) else PLAN
                width = (7 if fighter in detailed else 4) * self._unit
                marks.under.append(Path(tuple(map(board.centre, path)), colour, width))
            case told.Shoved(fighter, start, end):
                cells[fighter] = end
                marks.over.append(Push(*self._ends(start, end, PLAN_LANE), 7 * self._unit))
            case told.Collided(fighter, cell):
                edge = lerp(board.centre(cells[fighter]), board.centre(cell), 0.5)
                marks.over.append(Sign("collision", edge))
            case told.FightersPlaced(fighters, places):
                cells.update(zip(fighters, places, strict=True))

    def _add_ground(self, marks: Marks, event: Event) -> None:
        board = self._board
        match event:
            case told.GroundChanged(cells, hazard):
                kinds = self._skirmish.hazard_kinds
                marks.under.extend(
                    Change(cell, kinds[hazard] if hazard else None) for cell in cells
                )
            case told.GroundSurged(cells, element):
                marks.under.extend(Sign(element, board.centre(cell)) for cell in cells)
            case told.RisingBlocked(cell):
                marks.under.append(zone(board, frozenset([cell]), theme.GLOW, 4 * self._unit))

    def _arrow(self, start: int, end: int, lane: Vector, ink: theme.Color, width: float) -> Arrow:
        return Arrow(*self._ends(start, end, lane), ink, width * self._unit)

    def _ends(self, start: int, end: int, lane: Vector) -> tuple[Vector, Vector]:
        side = self._board.side
        tail, tip = (Vector(*self._board.centre(each)) for each in (start, end))
        ahead = (tip - tail).normalize()
        shift = Vector(lane.x * abs(ahead.y), lane.y * abs(ahead.x)) * side
        margin = Vector(ahead.x * TIP_CLEARANCE.x, ahead.y * TIP_CLEARANCE.y) * side
        # From below, the head goes further in, or the health bar would hide it.
        tip -= margin * (1 + min(0, ahead.y))
        return tail + shift + ahead * side * TAIL_CLEARANCE, tip + shift

"""The state of a Skirmish, and its door."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, cast

from msgspec import field

from koax.core.messages import Command, Reason, Rejected
from koax.core.party.battle import PartyBattle
from koax.core.rules.fighter import Fighter, Side
from koax.core.skirmish import initiative
from koax.core.skirmish.board import Board, Cells, board_of, cell_of, each_cell
from koax.core.skirmish.events import PlanCommitted
from koax.core.skirmish.initiative import Place
from koax.core.skirmish.messages import ActionDeclared, Cancel, Commit, Declare, IntentDeclared
from koax.core.skirmish.movement import lift, shove
from koax.core.skirmish.plans import cancel, declare, open_actions
from koax.core.skirmish.rounds import open_round, resolve_round
from koax.core.skirmish.spawning import spawn_fighters

if TYPE_CHECKING:
    from koax.core.party.hero import Hero
    from koax.core.skirmish.encounter import SkirmishEncounter


class Skirmish(PartyBattle, kw_only=True):
    """Its own fields are tuples that are replaced and never changed, so copies share them."""

    RIVER_TURN: ClassVar[int] = 15

    waiting: tuple[Place, ...] = ()
    acted: tuple[Place, ...] = ()
    """The two halves of the initiative queue. Between rounds, everyone is waiting."""
    intents: tuple[IntentDeclared, ...] = ()
    marks: tuple[tuple[int, int], ...] = ()
    """The centre and the radius of each area attack among the intents."""
    plans: tuple[ActionDeclared, ...] = ()
    """The actions of all the heroes, in the order in which they were declared."""
    committed: tuple[int, ...] = ()
    """Seats."""
    searched: tuple[int, ...] = ()
    """The cells of the crates that are open."""
    is_preview: bool = field(default=False, name="is_rehearsal")

    # Looking

    @cached_property
    def encounter(self) -> SkirmishEncounter:
        return cast("SkirmishEncounter", self.content.encounters[self.setup.encounter])

    @cached_property
    def ground(self) -> Board:
        return board_of(self.encounter.ground)

    @cached_property
    def crowds(self) -> dict[Side, Cells]:
        """Where each side stands. It follows from the fighters, and `movement` keeps it true."""
        crowds = {Side.HEROES: 0, Side.ENEMIES: 0}
        for fighter in self.fighters:
            if fighter.alive:
                crowds[fighter.side] |= 1 << cell_of(fighter)
        return crowds

    @property
    def marked(self) -> Cells:
        """The cells under this round's area attacks."""
        cells = 0
        for centre, radius in self.marks:
            cells |= self.ground.around(centre, radius)
        return cells

    @property
    def contested(self) -> bool:
        return all(self.crowds.values())

    @property
    def initiative(self) -> tuple[int, ...]:
        return tuple([place.fighter for place in self.waiting + self.acted])

    @property
    def heroes(self) -> list[Fighter]:
        """The living ones."""
        return [each for each in self.fighters if each.hero is not None and each.alive]

    @property
    def closed_crates(self) -> list[int]:
        return [cell for cell in each_cell(self.ground.crates) if cell not in self.searched]

    @property
    def deciding(self) -> list[int]:
        """The seats that the round is waiting for."""
        return sorted({hero.owner for hero in self.party.living}.difference(self.committed))

    def hero_of(self, fighter: Fighter) -> Hero:
        assert fighter.hero is not None
        return self.party.heroes[fighter.hero]

    def heroes_of(self, seat: int) -> list[Fighter]:
        """The living heroes of a seat, in the order in which they will act."""
        queue = (self.fighters[place.fighter] for place in self.waiting)
        return [
            each for each in queue if each.hero is not None and self.hero_of(each).owner == seat
        ]

    def standing_on(self, cells: Cells) -> list[Fighter]:
        if not cells:
            return []
        return [each for each in self.fighters if each.alive and cells >> cell_of(each) & 1]

    # The door

    def set_up(self) -> None:
        self.crowds = {Side.HEROES: 0, Side.ENEMIES: 0}
        spawn_fighters(self)
        open_round(self)

    def options(self) -> list[Command]:
        """To stay short, the list holds the actions of one hero a seat: the next who has any."""
        commands: list[Command] = []
        for seat in self.deciding:
            for fighter in self.heroes_of(seat):
                if actions := list(open_actions(self, fighter)):
                    commands += [Declare(fighter.id, (action,), seat=seat) for action in actions]
                    break
            commands.append(Commit(seat=seat))
        return commands

    def handle(self, command: Command) -> None:
        if not isinstance(command, Declare | Cancel | Commit):
            raise Rejected(Reason.WRONG_PHASE)
        if command.seat in self.committed:
            raise Rejected(Reason.ALREADY_COMMITTED)
        if isinstance(command, Declare):
            declare(self, self._own_hero(command), command.actions)
        elif isinstance(command, Cancel):
            cancel(self, self._own_hero(command), command.index)
        else:
            self._commit(command.seat)

    def _own_hero(self, command: Declare | Cancel) -> Fighter:
        known = 0 <= command.fighter < len(self.fighters)
        if not known or (hero := self.fighters[command.fighter].hero) is None:
            raise Rejected(Reason.NO_SUCH_HERO)
        if self.party.living_hero(hero).owner != command.seat:
            raise Rejected(Reason.WRONG_SEAT)
        return self.fighters[command.fighter]

    def _commit(self, seat: int) -> None:
        if seat not in self.deciding:
            raise Rejected(Reason.WRONG_SEAT)
        self.committed += (seat,)
        self.events.append(PlanCommitted(seat))
        if not self.deciding:
            resolve_round(self)

    # The hooks of the shared rules

    def push(self, source: Fighter, target: Fighter, cells: int) -> None:
        shove(self, source, target, cells)

    def on_stats_changed(self, fighter: Fighter) -> None:
        initiative.follow_speed(self, fighter)

    def on_death(self, fighter: Fighter) -> None:
        lift(self, fighter)
        initiative.leave(self, fighter)

"""The state of a Skirmish, and the handling of its commands."""

from __future__ import annotations

from collections.abc import Container
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Self, cast

from msgspec import field

from koax.core.messages import Command, Reason, Rejected
from koax.core.party.battle import PartyBattle
from koax.core.party.hero import Hero
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.party_protocol import PartyProtocol
from koax.core.skirmish import initiative
from koax.core.skirmish.board import NO_CELLS, Board, Cells, board_of, cell_of
from koax.core.skirmish.events import PlanCommitted
from koax.core.skirmish.initiative import Place
from koax.core.skirmish.messages import ActionDeclared, Cancel, Commit, Declare, IntentDeclared
from koax.core.skirmish.movement import shove, take_off_board
from koax.core.skirmish.plans import cancel, declare, legal_actions
from koax.core.skirmish.rounds import open_round, resolve_round
from koax.core.skirmish.spawning import spawn_fighters

if TYPE_CHECKING:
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
    """The seats that have committed their plans."""
    searched: tuple[int, ...] = ()
    """The cells of the crates that are open."""
    is_preview: bool = field(default=False, name="is_rehearsal")

    # Queries

    @cached_property
    def encounter(self) -> SkirmishEncounter:
        return cast("SkirmishEncounter", self.content.encounters[self.setup.encounter])

    @cached_property
    def board(self) -> Board:
        return board_of(self.encounter.ground)

    @cached_property
    def occupied(self) -> dict[Side, Cells]:
        """The cells of each side's living fighters. Never saved; `movement` updates it."""
        living = [each for each in self.fighters if each.alive]
        return {
            side: frozenset([cell_of(each) for each in living if each.side is side])
            for side in Side
        }

    @property
    def marked(self) -> Cells:
        """The cells under this round's area attacks."""
        return NO_CELLS.union(*[self.board.around(*mark) for mark in self.marks])

    @property
    def contested(self) -> bool:
        """Whether both sides still have a living fighter."""
        return all(self.occupied.values())

    @property
    def initiative(self) -> tuple[int, ...]:
        return tuple([place.fighter for place in self.waiting + self.acted])

    @property
    def heroes(self) -> list[Fighter]:
        """The living ones."""
        return [each for each in self.fighters if each.hero is not None and each.alive]

    @property
    def closed_crates(self) -> list[int]:
        return sorted(self.board.crates.difference(self.searched))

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

    def standing_on(self, cells: Container[int]) -> list[Fighter]:
        return [each for each in self.fighters if each.alive and cell_of(each) in cells]

    def copy(self, party: PartyProtocol) -> Self:
        twin = super().copy(party)
        twin.board, twin.occupied = self.board, self.occupied.copy()
        return twin

    # Commands

    def set_up(self) -> None:
        self.occupied = dict.fromkeys(Side, NO_CELLS)
        spawn_fighters(self)
        open_round(self)

    def options(self) -> list[Command]:
        """For each seat, Commit and the actions of its next hero with any, which keeps it short."""
        commands: list[Command] = []
        for seat in self.deciding:
            for fighter in self.heroes_of(seat):
                if actions := list(legal_actions(self, fighter)):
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
        initiative.update_speed(self, fighter)

    def on_death(self, fighter: Fighter) -> None:
        take_off_board(self, fighter)
        initiative.leave(self, fighter)

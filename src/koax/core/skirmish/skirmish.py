"""The state of a Skirmish, and the handling of its commands."""

from __future__ import annotations

from collections.abc import Container, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Self, cast

from msgspec import field

from koax.core.messages import Command, Reason, Rejected
from koax.core.party.battle import PartyBattle
from koax.core.party.hero import Hero
from koax.core.rules.cause import Cause
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.party_protocol import PartyProtocol
from koax.core.skirmish import credit, goals, initiative, pushing, waves
from koax.core.skirmish.board import NO_CELLS, Board, Cells, board_of, cell_of
from koax.core.skirmish.definitions import Goal, Hazard
from koax.core.skirmish.events import PlanCommitted
from koax.core.skirmish.goals import GoalState
from koax.core.skirmish.ground import HazardCell
from koax.core.skirmish.holds import holders
from koax.core.skirmish.initiative import QueuePlace
from koax.core.skirmish.layout import lay_out
from koax.core.skirmish.messages import (
    ActionDeclared,
    Cancel,
    Commit,
    Declare,
    IntentDeclared,
    Place,
)
from koax.core.skirmish.movement import take_off_board
from koax.core.skirmish.placing import place_hero
from koax.core.skirmish.plans import cancel, declare, legal_actions
from koax.core.skirmish.round_start import open_round, resolve_round
from koax.core.skirmish.spawning import Reserve, scaled_to_party, spawn_fighters
from koax.core.skirmish.waves import Rising

if TYPE_CHECKING:
    from koax.core.skirmish.encounter import SkirmishEncounter


class Skirmish(PartyBattle, kw_only=True):
    """Its own fields are tuples that are replaced and never changed, so copies share them."""

    RIVER_TURN: ClassVar[int] = 15

    waiting: tuple[QueuePlace, ...] = ()
    acted: tuple[QueuePlace, ...] = ()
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
    ground: tuple[str, ...] = ()
    """The rows that the seed has made of the encounter's, if it has anything to vary."""
    hazard_cells: tuple[HazardCell, ...] = ()
    goal: GoalState | None = None
    risings: tuple[Rising, ...] = ()
    reserve: tuple[Reserve, ...] = ()
    answerable: tuple[tuple[int, int], ...] = ()
    """Each enemy who has been pushed or killed in this round, and the hero who did it last."""
    horde_starts: tuple[tuple[int, int], ...] = ()
    """In the first round, each enemy and the cell on which it stood before it moved."""

    # Queries

    @cached_property
    def encounter(self) -> SkirmishEncounter:
        """The fight's definition."""
        return cast("SkirmishEncounter", super().encounter)

    @cached_property
    def board(self) -> Board:
        kinds = self.hazard_kinds
        closed = {cell for cell, hazard in self.hazards.items() if not kinds[hazard].is_walkable}
        closed |= set() if self.lantern is None else {self.lantern}
        return board_of(self.ground or self.encounter.ground).closing(frozenset(closed))

    @cached_property
    def hazards(self) -> dict[int, str]:
        """The id of the hazard on each cell that has one."""
        return {each.cell: each.hazard for each in self.hazard_cells}

    @cached_property
    def lantern(self) -> int | None:
        """Its cell, whether it is still lit or not."""
        return self.goal.cell if self.goal and self.goal_kind.task == "lantern" else None

    @property
    def hazard_kinds(self) -> Mapping[str, Hazard]:
        return self.content.entries["hazards"]

    @property
    def goal_kind(self) -> Goal:
        assert self.goal is not None
        return cast("Goal", self.content.entries["goals"][self.goal.id])

    @property
    def shove_cells(self) -> int:
        """How far a hero's shove pushes. It is 0 under rules that have no shove."""
        return self.tuning.skirmish.shove_cells if self.tuning.skirmish else 0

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
        """Whether a hero still lives, and there are enemies to fight, now or in a later wave."""
        if self.encounter.ends_with_leaders and self.leaders_are_dead:
            return False
        heroes, enemies = self.occupied.values()
        return bool(heroes and (enemies or self.risings or self.reserve))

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

    def is_occupied(self, cell: int) -> bool:
        heroes, enemies = self.occupied.values()
        return cell in heroes or cell in enemies

    def hazard_at(self, cell: int) -> Hazard | None:
        return self.hazard_kinds[self.hazards[cell]] if cell in self.hazards else None

    def is_solid(self, cell: int) -> bool:
        """Whether something other than a fighter stands in the way of a push or a shot."""
        if cell in self.hazards:
            return self.hazard_kinds[self.hazards[cell]].footing == "solid"
        return cell in self.board.solid or cell == self.lantern

    def is_leader(self, fighter: Fighter) -> bool:
        return fighter.id in self._leaders

    @property
    def leaders_are_dead(self) -> bool:
        """False for a horde that has none."""
        leaders = self._leaders
        return bool(leaders) and not any(self.fighters[each].alive for each in leaders)

    @property
    def _leaders(self) -> list[int]:
        """The leaders are the first enemies to be spawned."""
        count = len(self.encounter.leaders)
        return [each.id for each in self.fighters if each.hero is None][:count] if count else []

    def answerable_for(self, enemy: Fighter) -> Fighter | None:
        """The hero who has pushed or killed an enemy in this round."""
        hero = dict(self.answerable).get(enemy.id)
        return None if hero is None else self.fighters[hero]

    # Changes

    def make_answerable(self, hero: Fighter, enemy: Fighter) -> None:
        self.answerable = tuple(sorted((dict(self.answerable) | {enemy.id: hero.id}).items()))

    def lay_hazards(self, cells: tuple[HazardCell, ...]) -> None:
        self.hazard_cells = cells
        for derived in ("hazards", "lantern", "board"):
            self.__dict__.pop(derived, None)

    def copy(self, party: PartyProtocol) -> Self:
        twin = super().copy(party)
        twin.board, twin.occupied = self.board, self.occupied.copy()
        twin.hazards, twin.lantern = self.hazards, self.lantern
        return twin

    # Commands

    def set_up(self) -> None:
        self.occupied = dict.fromkeys(Side, NO_CELLS)
        lay_out(self)
        spawn_fighters(self)
        open_round(self)

    def options(self) -> list[Command]:
        """For each seat, Commit and the actions of its next hero with any, which keeps it short.

        If that hero is held, the actions of those after it follow, up to one who can walk.
        """
        commands: list[Command] = []
        for seat in self.deciding:
            for fighter in self.heroes_of(seat):
                if actions := list(legal_actions(self, fighter)):
                    commands += [Declare(fighter.id, (action,), seat=seat) for action in actions]
                    if not holders(self, fighter):
                        break
            commands.append(Commit(seat=seat))
        return commands

    def handle(self, command: Command) -> None:
        if not isinstance(command, Declare | Cancel | Place | Commit):
            raise Rejected(Reason.WRONG_PHASE)
        if command.seat in self.committed:
            raise Rejected(Reason.ALREADY_COMMITTED)
        if isinstance(command, Declare):
            declare(self, self._own_hero(command), command.actions)
        elif isinstance(command, Cancel):
            cancel(self, self._own_hero(command), command.index)
        elif isinstance(command, Place):
            place_hero(self, self._own_hero(command), command.cell)
        else:
            self._commit(command.seat)

    def _own_hero(self, command: Declare | Cancel | Place) -> Fighter:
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
        pushing.push(self, source, target, cells)

    def friendly_damage(self, hit: Cause, target: Fighter, damage: int) -> int:
        return credit.turned_damage(self, hit, target, damage)

    def credit_kill(self, killer: Fighter | None, victim: Fighter) -> Fighter | None:
        return credit.credit_kill(self, killer, victim)

    def on_stats_changed(self, fighter: Fighter) -> None:
        initiative.update_speed(self, fighter)

    def on_phase(self, enemy: Fighter) -> None:
        for wave in self.encounter.phase_waves if self.is_leader(enemy) else ():
            if wave.phase == enemy.phase:
                waves.call_up(self, scaled_to_party(self, wave.enemies))

    def on_death(self, fighter: Fighter) -> None:
        take_off_board(self, fighter)
        initiative.leave(self, fighter)
        if self.leaders_are_dead:
            waves.call_off(self)

    def finish(self) -> None:
        if not self.party.ended:
            goals.pay(self)
        super().finish()

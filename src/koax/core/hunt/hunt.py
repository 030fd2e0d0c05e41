"""The state of a Hunt, and what happens in each tick."""

from __future__ import annotations

from functools import cached_property
from math import isqrt
from typing import TYPE_CHECKING, ClassVar, Self, cast

from msgspec import field
from msgspec.structs import replace

from koax.core.hunt.ai import BeastState, deal_cards, run_enemy_ai, spawn_beast
from koax.core.hunt.arena import DEPTH, WIDTH, clamp_to_arena, scaled
from koax.core.hunt.deeds import count_reaction, note_auras
from koax.core.hunt.definitions import GREAT_BEAST
from koax.core.hunt.enemy_attacks import (
    Hazard,
    Missile,
    Threat,
    cancel_attacks,
    fly_missiles,
    land_threats,
    run_hazards,
)
from koax.core.hunt.mechanic_definitions import Deed
from koax.core.hunt.mechanics import ActiveMechanic, count_deed, update_mechanics
from koax.core.hunt.messages import Tick
from koax.core.hunt.movement import move_heroes, separate_bodies
from koax.core.hunt.stagger_window import stagger, update_window
from koax.core.hunt.team_commands import handle_team_command, options_of
from koax.core.hunt.teams import Team, bench, reserve_of, swap_in
from koax.core.messages import Command, Reason, Rejected
from koax.core.party.battle import PartyBattle
from koax.core.rules.cause import Cause
from koax.core.rules.fighter import Fighter
from koax.core.rules.party_protocol import PartyProtocol
from koax.core.rules.units import CELL, TICKS_PER_SECOND, TURN

if TYPE_CHECKING:
    from koax.core.hunt.encounter import HuntEncounter

BEAST_START = (WIDTH // 2 + 2 * CELL, DEPTH // 2)
HEROES_START = WIDTH // 2 - 5 * CELL // 2


class Hunt(PartyBattle, kw_only=True):
    TIMER_DELAY: ClassVar[int] = 0
    RIVER_TURN: ClassVar[int] = 5 * 60 * TICKS_PER_SECOND // TURN

    teams: list[Team] = field(default_factory=list)
    """In order of seat."""
    beast_states: list[BeastState] = field(default_factory=list, name="prowlers")
    """One for each living enemy."""
    threats: tuple[Threat, ...] = ()
    missiles: tuple[Missile, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    mechanic: ActiveMechanic | None = None
    """The one that is up."""
    meter: int = 0
    """From 0 to 100, at which the mechanic breaks."""
    fury: int = 0
    """The mechanics that have been failed, up to a limit."""
    loss_counted_from: int = 0
    """The beast's health when a mechanic with `after_loss` last ended, or 0 if none has."""

    @cached_property
    def encounter(self) -> HuntEncounter:
        """The fight's definition."""
        return cast("HuntEncounter", super().encounter)

    def copy(self, party: PartyProtocol) -> Self:
        twin = super().copy(party)
        twin.teams = [replace(team) for team in self.teams]
        twin.beast_states = [replace(beast_state) for beast_state in self.beast_states]
        return twin

    @property
    def beast(self) -> Fighter:
        """The great beast, whose death ends the Hunt."""
        return self.fighters[GREAT_BEAST]

    @property
    def active_heroes(self) -> list[Fighter]:
        """The heroes on the field."""
        return [hero for team in self.teams if (hero := self.fighters[team.active]).alive]

    def team_of(self, seat: int) -> Team | None:
        """The seat's team, while any of it lives."""
        for team in self.teams:
            if team.seat == seat and self.fighters[team.active].alive:
                return team
        return None

    def girth_of(self, enemy: Fighter) -> int:
        enemy_id = enemy.sheet.creature.id
        return next(beast.girth for beast in self.encounter.beasts if beast.enemy == enemy_id)

    def fit_to_encounter(self) -> None:
        """Bring a saved fight into line with patterns and mechanics that were edited since."""
        mechanics = self.encounter.mechanics
        if self.mechanic and not 0 <= self.mechanic.index < len(mechanics):
            self.mechanic = None
        known = [
            (at, place) for at, each in enumerate(mechanics) for place in range(len(each.moves))
        ]
        for state in self.beast_states:
            phases = self.encounter.beasts[state.beast].phases
            deal_cards(self, self.fighters[state.fighter], state.beast)
            state.phase = max(0, min(state.phase, len(phases) - 1))
            state.step %= len(phases[state.phase].pattern)
            state.next_moves = tuple(each for each in state.next_moves if each in known)

    def set_up(self) -> None:
        seats = sorted({hero.owner for hero in self.party.living})
        # The beast is added first, and its health depends on how many teams there are.
        self.teams = [Team(seat, (), 0) for seat in seats]
        spawn_beast(self, GREAT_BEAST, *BEAST_START)
        for place, team in enumerate(self.teams, 1):
            heroes = [self.add_hero(h.id) for h in self.party.living if h.owner == team.seat]
            team.members, team.active = tuple(hero.id for hero in heroes), heroes[0].id
            for hero in heroes:
                hero.x, hero.y = HEROES_START, DEPTH * place // (len(seats) + 1)
        for fighter in self.fighters:
            self.fire_enter_triggers(fighter)
        for team in self.teams:
            for hero in reserve_of(self, team):
                bench(hero)
        self._settle()

    def options(self) -> list[Command]:
        commands: list[Command] = [Tick()]
        for team in self.teams:
            if self.fighters[team.active].alive:
                commands += options_of(self, team)
        return commands

    def handle(self, command: Command) -> None:
        if type(command) is Tick and command.seat == 0:
            actor = None
            self._tick()
        elif type(command) is not Tick and (team := self.team_of(command.seat)):
            handle_team_command(self, team, command)
            actor = team.active
        else:
            raise Rejected(Reason.WRONG_SEAT)
        if self.events:  # Nobody falls or is stunned without an event.
            note_auras(self, actor)
            self._settle()

    def _tick(self) -> None:
        # Heroes run before the clock moves, so that a stun holds them through its last tick.
        move_heroes(self)
        self.advance(1)
        if window := self.encounter.window:
            update_window(self, window)
        if self.encounter.mechanics:
            update_mechanics(self)
        if self.hazards:
            run_hazards(self)
        if self.missiles:
            fly_missiles(self)
        land_threats(self)
        run_enemy_ai(self)
        separate_bodies(self)

    def _settle(self) -> None:
        """Finish the Hunt, or replace dead heroes and cancel the attacks of stunned enemies."""
        if self.party.ended or not self.beast.alive:
            self.threats = self.missiles = self.hazards = ()
            self.mechanic = None
            self.finish()
            return
        for team in self.teams:
            if not self.fighters[team.active].alive and (reserve := reserve_of(self, team)):
                swap_in(self, team, reserve[0], forced=True)
        for threat in self.threats:
            if (enemy := self.fighters[threat.attack.source]).stunned_until:
                cancel_attacks(self, enemy)

    def safe_ticks_after_wound(self) -> int:
        return self.tuning.safe_ticks_after_wound

    def push(self, source: Fighter, target: Fighter, cells: int) -> None:
        dx, dy = target.x - source.x, target.y - source.y
        # A pull stops at arm's length.
        gap = max(0, isqrt(dx * dx + dy * dy) - CELL)
        dx, dy = scaled(dx, dy, max(cells * CELL, -gap))
        target.x, target.y = clamp_to_arena(target.x + dx, target.y + dy)

    def on_reaction(self, hit: Cause) -> None:
        window = self.encounter.window
        if window and window.is_open(self.tick) and hit.other is self.beast and not hit.spent:
            stagger(self, window, hit)
        if hit.other and hit.other.hero is None and hit.owner.hero is not None and not hit.spent:
            count_reaction(self, hit)

    def on_death(self, fighter: Fighter) -> None:
        self.beast_states = [each for each in self.beast_states if each.fighter != fighter.id]
        cancel_attacks(self, fighter)
        for team in self.teams:
            if team.target == fighter.id:
                team.target = None
        if fighter.hero is None and (heroes := self.active_heroes):
            count_deed(self, min(heroes, key=fighter.distance_squared), Deed("kill"))

    def _enemy_powers(self, enemy_id: str) -> tuple[str, ...]:
        further_teams = len(self.teams) - 1 if enemy_id == self.encounter.beasts[0].enemy else 0
        return super()._enemy_powers(enemy_id) + (self.encounter.per_team,) * further_teams

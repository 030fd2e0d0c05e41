"""`Battle`: the state, clock and command handling that all three kinds of fight share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, Self

from msgspec import Struct, field
from msgspec.structs import replace

from koax.core.dice import Dice
from koax.core.fields import FightKind
from koax.core.messages import Command, Event, Reason, Rejected
from koax.core.rules.cause import Cause
from koax.core.rules.commands import Pause, Resume
from koax.core.rules.encounter import BattleSetup, Encounter
from koax.core.rules.enemy_phases import open_phase, start_phase_turn
from koax.core.rules.events import (
    BattleFinished,
    BattlePaused,
    BattleResumed,
    BattleStarted,
    Damaged,
    GameOver,
    RewardsGranted,
    RiverRose,
)
from koax.core.rules.fighter import Fighter, Side
from koax.core.rules.health import lose_health
from koax.core.rules.statuses import clear_aura, recover, run_statuses
from koax.core.rules.triggers import fire, run_queue
from koax.core.rules.units import NEVER, TURN

if TYPE_CHECKING:
    from koax.core.rules.boss_definitions import EnemyPhase
    from koax.core.rules.content import RulesContent
    from koax.core.rules.effects import Effects
    from koax.core.rules.party_protocol import PartyProtocol
    from koax.core.rules.tuning import Tuning

RIVER = "river"
"""The origin of the damage that the rising river deals."""
PAUSING = frozenset((Pause, Resume))


class Bound:
    """What `bind` gives a battle, and is never saved. msgspec does not take slots for fields."""

    __slots__ = ("content", "events", "party", "queue", "tuning")

    if TYPE_CHECKING:  # msgspec would try to resolve these.
        party: PartyProtocol
        content: RulesContent
        tuning: Tuning
        events: list[Event]
        queue: list[tuple[Effects, Cause]]


class Battle(Struct, Bound, kw_only=True, dict=True, tag=True):
    """A kind of fight supplies `set_up`, `options` and `handle`, and may override the hooks.

    The fields are the state. What `bind` adds is not, and is never saved.
    """

    TIMER_DELAY: ClassVar[int] = TURN
    """Where there are turns, a timer starts at the end of the turn that set it."""
    RIVER_TURN: ClassVar[int]

    setup: BattleSetup = field(name="challenge")
    dice: Dice
    fighters: list[Fighter] = []
    """A fighter's id is its index, so the dead stay."""
    tick: int = 0
    paused: bool = False
    won: bool | None = None
    """None until the fight has finished."""
    loot: int = 0
    """Coins: those picked up so far, and after a victory all that it pays."""

    def bind(self, party: PartyProtocol) -> Self:
        self.party = party
        self.content = party.content
        self.tuning = party.content.tuning
        self.events = []
        self.queue = []
        return self

    def copy(self, party: PartyProtocol) -> Self:
        """A copy that plays on with `party`, itself a copy."""
        fighters = [*map(replace, self.fighters)]
        return replace(self, dice=self.dice.copy(), fighters=fighters).bind(party)

    def reseed(self, entropy: int) -> None:
        """Replace every stream."""
        self.setup = replace(self.setup, entropy=entropy)
        self.dice = self.setup.dice()

    @property
    def encounter(self) -> Encounter:
        """The fight's definition."""
        return self.content.encounters[self.setup.encounter]

    @property
    def kind(self) -> FightKind:
        return self.encounter.kind

    # Commands in, events out

    def begin(self) -> list[Event]:
        self.events = [BattleStarted(self.setup.encounter)]
        self.set_up()
        return self.events

    def legal(self) -> list[Command]:
        if self.won is not None:
            return []
        return [Resume()] if self.paused else self.options()

    def apply(self, command: Command) -> list[Event]:
        if self.won is not None:
            raise Rejected(Reason.GAME_OVER)
        self.events = []
        if self.paused or type(command) in PAUSING:
            self._switch_pause(command)
        else:
            self.handle(command)
        return self.events

    def _switch_pause(self, command: Command) -> None:
        if self.paused != isinstance(command, Resume):
            raise Rejected(Reason.PAUSED if self.paused else Reason.NOT_PAUSED)
        if all(hero.owner != command.seat for hero in self.party.heroes):
            raise Rejected(Reason.WRONG_SEAT)
        self.paused = not self.paused
        self.events.append(BattlePaused() if self.paused else BattleResumed())

    # What each kind of fight supplies

    def set_up(self) -> None:
        raise NotImplementedError

    def options(self) -> list[Command]:
        """The commands that play on. Never empty."""
        raise NotImplementedError

    def handle(self, command: Command) -> None:
        """Carry out a command, or raise `Rejected` before changing anything."""
        raise NotImplementedError

    def push(self, source: Fighter, target: Fighter, cells: int) -> None:
        """Move `target` away from `source`, where a fight has room for that."""

    def friendly_damage(self, hit: Cause, target: Fighter, damage: int) -> int:
        """What a hit comes to on a fighter of its owner's side."""
        return damage

    def safe_ticks_after_wound(self) -> int:
        """How long nothing harms a hero who has stood again."""
        return 0

    def credit_kill(self, killer: Fighter | None, victim: Fighter) -> Fighter | None:
        """Who is credited with a death."""
        return killer

    def on_reaction(self, hit: Cause) -> None:
        """A hit has set off a reaction, and dealt its damage."""

    def on_stats_changed(self, fighter: Fighter) -> None:
        """A fighter's stats may have changed."""

    def on_phase(self, enemy: Fighter) -> None:
        """An enemy has passed to its next phase."""

    def on_death(self, fighter: Fighter) -> None:
        """A fighter has died."""

    # Fighters

    def add_hero(self, hero_id: int) -> Fighter:
        hero = self.party.heroes[hero_id]
        powers = self._hero_powers(hero_id)
        return self._add_fighter(Side.HEROES, hero_id, powers, hero.deck, hero.health)

    def add_enemy(self, enemy_id: str) -> Fighter:
        enemy = self.content.enemies[enemy_id]
        powers = self._enemy_powers(enemy_id) + _phase_powers(enemy.phases, 0)
        return self._add_fighter(Side.ENEMIES, None, powers, enemy.cards_in(0), NEVER)

    def _add_fighter(
        self,
        side: Side,
        hero: int | None,
        powers: tuple[str, ...],
        cards: tuple[str, ...],
        health: int,
    ) -> Fighter:
        sheet = self.content.sheet(powers)
        fighter = Fighter(
            id=len(self.fighters),
            side=side,
            hero=hero,
            sheet=sheet,
            health=0,
            cards=cards,
            ready_at=(0,) * len(cards),
        )
        self.set_health(fighter, health)
        if sheet.creature.innate:
            fighter.aura = fighter.innate = sheet.creature.innate
            fighter.aura_until = NEVER
        self.fighters.append(fighter)
        return fighter

    def set_health(self, fighter: Fighter, health: int) -> None:
        """The only way to change health in a fight, so that a hero and its fighter never differ."""
        most = fighter.sheet.max_health
        fighter.health = health if health < most else most
        if fighter.hero is not None:
            self.party.heroes[fighter.hero].health = fighter.health

    def fire_enter_triggers(self, fighter: Fighter) -> None:
        """Run a fighter's "enter" triggers once it has its place, and start its first turn."""
        if fighter.sheet.phases:
            open_phase(self, fighter)
            start_phase_turn(self, fighter)
        fire(self, "enter", Cause(fighter, None, ""))
        fire(self, "turn_start", Cause(fighter, None, ""))
        run_queue(self)

    def update_stats(self, fighter: Fighter) -> None:
        """Work out a fighter's sheet again, after its statuses, skills or hands have changed."""
        if fighter.hero is None:
            powers = self._enemy_powers(fighter.sheet.ids[0])
            powers += _phase_powers(fighter.sheet.phases, fighter.phase)
        else:
            powers = self._hero_powers(fighter.hero)
        for active in fighter.statuses:
            if fighter.hero is None or active.status not in self.setup.boons:
                powers += (active.status,)
        fighter.sheet = self.content.sheet(powers)
        self.set_health(fighter, fighter.health)
        self.on_stats_changed(fighter)

    def catch_up_with_hero(self, fighter: Fighter) -> None:
        """Update a fighter after its hero's wound or new skill, either of which may give health."""
        assert fighter.hero is not None
        fighter.health = max(fighter.health, self.party.heroes[fighter.hero].health)
        self.update_stats(fighter)

    def catch_up_with_party(self) -> list[Event]:
        """Take up skills that the heroes were given from outside the fight."""
        self.events = []
        for fighter in self.fighters:
            if fighter.hero is not None and fighter.alive:
                self.catch_up_with_hero(fighter)
        return self.events

    def _hero_powers(self, hero_id: int) -> tuple[str, ...]:
        powers = self.party.heroes[hero_id].sheet.ids + self.setup.boons
        rule = self.encounter.rule
        return (*powers, rule.status) if rule and rule.status else powers

    def _enemy_powers(self, enemy_id: str) -> tuple[str, ...]:
        return (enemy_id, *self._oaths_of(enemy_id)) + (self.tuning.menace,) * self.setup.menace

    def _oaths_of(self, enemy_id: str) -> list[str]:
        oaths, encounter = self.content.oaths, self.encounter
        return [e for e in self.party.enemy_oaths if oaths[e].binds_enemy(enemy_id, encounter)]

    @property
    def advantage(self) -> Mapping[tuple[str, str], int]:
        """1 where the first element wins a clash against the second, and -1 where it loses."""
        rule = self.encounter.rule
        is_reversed = rule and rule.reverses_elements
        return self.content.reversed_advantage if is_reversed else self.content.advantage

    def least_cooldown(self, fighter: Fighter) -> int:
        """The fewest turns that a card of this fighter's sits out."""
        return 0

    def allies_of(self, fighter: Fighter) -> list[Fighter]:
        return [each for each in self.fighters if each.on_field and each.side is fighter.side]

    def enemies_of(self, fighter: Fighter) -> list[Fighter]:
        return [each for each in self.fighters if each.on_field and each.side is not fighter.side]

    def enemy_who_dealt(self, blow: Damaged) -> str | None:
        """The id of its definition. None if a hero, the ground or the river dealt it."""
        source = None if blow.source is None else self.fighters[blow.source]
        return source.sheet.creature.id if source and source.hero is None else None

    # Time

    @property
    def has_turns(self) -> bool:
        """False for a fight in real time."""
        return self.TIMER_DELAY > 0

    @property
    def turn(self) -> int:
        """Counted from 1."""
        return self.tick // TURN + 1

    def advance(self, ticks: int) -> None:
        """Move the clock, at most to the end of this turn, and then run the timers."""
        self.tick = tick = self.tick + ticks
        turn_ended = tick % TURN == 0
        for fighter in self.fighters:
            if not fighter.alive:
                continue
            if fighter.aura and fighter.aura_until <= tick:
                clear_aura(self, fighter)
            if fighter.stunned_until and fighter.stunned_until <= tick:
                recover(self, fighter)
            if fighter.statuses:
                run_statuses(self, fighter)
            if turn_ended and fighter.on_field:
                fire(self, "turn_end", Cause(fighter, None, ""))
        if turn_ended and tick >= self.RIVER_TURN * TURN:
            self._deal_river_damage(self.river_damage_on(tick // TURN))
        run_queue(self)
        if turn_ended:
            self._start_turn()

    def river_damage_on(self, turn: int) -> int:
        """What the river deals at the end of a turn. It is 0 before the river has risen."""
        return self.tuning.river_damage * max(0, turn - self.RIVER_TURN + 1)

    def _start_turn(self) -> None:
        for fighter in self.fighters:
            if fighter.on_field:
                fire(self, "turn_start", Cause(fighter, None, ""))
        run_queue(self)
        for fighter in self.fighters:
            if fighter.sheet.phases:
                start_phase_turn(self, fighter)

    def _deal_river_damage(self, damage: int) -> None:
        self.events.append(RiverRose(damage))
        for fighter in [each for each in self.fighters if each.on_field]:
            lose_health(self, fighter, damage, source=None, origin=RIVER)

    # The end

    def finish(self) -> None:
        """End the fight, which the party has won unless it has ended."""
        if not self.party.ended:
            for fighter in [each for each in self.fighters if each.hero is not None]:
                fire(self, "victory", Cause(fighter, None, ""))
            run_queue(self)
        self.won = not self.party.ended
        self.events.append(BattleFinished(self.won))
        if not self.won:
            self.events.append(GameOver(self.setup.encounter))
            return
        reward = self.tuning.reward_for(self.encounter.tier)
        self.loot = max(0, self.party.stat("coins", reward.coins, self.setup.boons) + self.loot)
        self.events.append(RewardsGranted(reward.experience, self.loot))
        self.events += self.party.record_victory(reward.experience)


def _phase_powers(phases: tuple[EnemyPhase, ...], number: int) -> tuple[str, ...]:
    status = phases[number].status if phases else None
    return (status,) if status else ()

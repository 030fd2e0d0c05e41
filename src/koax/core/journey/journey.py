"""The state of a journey: where the party is, what it owns, and the choices that wait."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING, Self, cast

from msgspec import Struct, field
from msgspec.structs import replace

from koax.core.dice import Dice, derive
from koax.core.fields import DifficultyId, EncounterId, EndingId, MapId, RelicId, StatusId
from koax.core.fight_kinds import AnyBattle
from koax.core.journey.charon import AtCharon
from koax.core.journey.commands import Abandon, GoOn, HeroCommand, Inherit
from koax.core.journey.events import (
    BoonGained,
    CoinsChanged,
    ItemsChanged,
    JourneyAbandoned,
    MapEntered,
    MapRestarted,
)
from koax.core.journey.fighting import Fighting
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.map_layout import MapLayout, Node, NodeState
from koax.core.journey.node_contents import lay_out_map
from koax.core.journey.party_management import PartyCommand, manage_party
from koax.core.journey.phase import Phase
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rest import Rest
from koax.core.journey.rewards import Find, Promotion, Reward
from koax.core.journey.shop import Shop
from koax.core.journey.statistics import Statistics
from koax.core.journey.travel import ChoosingPath, NextMap
from koax.core.journey.wipe_and_victory import Ended, Victory, Wipe
from koax.core.messages import Command, Event, Reason, Rejected
from koax.core.party.hero import Hero
from koax.core.party.history import History
from koax.core.party.names import LocalNames
from koax.core.party.party import Party

if TYPE_CHECKING:
    from koax.core.journey.content import Content
    from koax.core.journey.definitions import MapDefinition
    from koax.core.rules.battle import Battle

AnyPhase = (
    ChoosingPath
    | Fighting
    | Promotion
    | Find
    | RelicOffer
    | Reward
    | Shop
    | Rest
    | AtMapEvent
    | AtCharon
    | NextMap
    | Wipe
    | Victory
    | Ended
)


class ActiveBoon(Struct, frozen=True):
    status: StatusId
    fights: int


class Checkpoint(Struct, frozen=True):
    """How things stood on arriving at this map: a wipe goes back to here."""

    heroes: tuple[Hero, ...] = ()
    coins: int = 0
    flags: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    relics: tuple[RelicId, ...] = ()


class Journey(Struct, kw_only=True, dict=True, tag=True):
    """Only the party, the battle and the statistics change in place; the rest is replaced."""

    entropy: int
    party: Party
    statistics: Statistics
    coins: int
    keeps_skills: bool
    battle: AnyBattle | None = None
    agenda: tuple[AnyPhase, ...] = ()
    """The choices that wait, of which the first is being made."""
    depth: int = 0
    map: MapId = ""
    layout: MapLayout = field(default=MapLayout(0, ()), name="chart")
    path: tuple[int, ...] = ()
    boons: tuple[ActiveBoon, ...] = ()
    flags: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    """Events and encounters met so far, which are not drawn again while there are others."""
    checkpoint: Checkpoint = Checkpoint()
    wipes: int = 0
    past_histories: tuple[History, ...] = ()
    legacy: int = 0
    """How many wipes and victories have offered a skill to keep. Each is a "legacy"."""
    paid_legacies: tuple[int, ...] = ()
    ending: EndingId | None = None
    local_names: LocalNames = ()
    difficulty: DifficultyId | None = None
    added_menace: int = 0
    """The steps of danger that the difficulty adds. Its oaths are the party's."""
    allowed_bosses: tuple[str, ...] | None = None
    """None for all of them."""
    boss_id: EncounterId | None = None
    """As drawn on entering this map."""
    introductory: bool = False
    """Whether the first map follows the tuning's `first_map_plans`."""

    def bind(self, content: Content) -> Self:
        self.content = content
        self.events: list[Event] = []
        self.party.bind(content)
        if self.battle:
            self.battle.bind(self.party)
        return self

    def copy(self) -> Journey:
        party = self.party.copy()
        battle = self.battle.copy(party) if self.battle else None
        twin = replace(self, party=party, battle=battle, statistics=replace(self.statistics))
        twin.content, twin.events = self.content, []
        return twin

    def reseed(self, entropy: int) -> None:
        self.entropy = entropy
        if self.battle:
            self.battle.reseed(entropy)

    # Queries

    @property
    def phase(self) -> AnyPhase:
        return self.agenda[0]

    @property
    def over(self) -> bool:
        return type(self.agenda[0]) is Ended

    @property
    def won(self) -> bool:
        return self.ending is not None

    @property
    def map_definition(self) -> MapDefinition:
        return self.content.maps[self.map]

    @property
    def boss(self) -> tuple[str, ...]:
        """The fights at the end of this map."""
        return self.map_definition.bosses.get(self.boss_id or "", self.map_definition.boss)

    def boss_at(self, depth: int) -> str:
        """The boss that the map at this depth draws, which a player may know beforehand."""
        crossing, allowed = self.content.crossing, self.allowed_bosses
        there = crossing[depth % len(crossing)]
        pool = [each for each in there.bosses if allowed is None or each in allowed]
        return Dice(derive(self.entropy, f"{depth} boss")).pick(pool or there.boss[:1])

    @property
    def node(self) -> Node:
        return self.layout.nodes[self.path[-1]]

    def node_state(self, node: int) -> NodeState:
        if node in self.path:
            return "completed"
        return "available" if node in self.node.exits else "locked"

    @property
    def menace(self) -> int:
        """Steps of danger here: they grow with the row, with the map, and on every endless map."""
        crossing, tuning = self.content.crossing, self.content.tuning
        endless = self.depth - len(crossing) + 1
        rows = max(0, self.node.row - 1)
        if endless > 0:
            steps = crossing[-1].menace + crossing[-1].menace_rise + endless * tuning.endless_menace
        else:
            here = self.map_definition
            steps = here.menace + here.menace_rise * rows // (self.layout.nodes[-1].row - 1)
        return max(0, steps + self.added_menace + rows // tuning.rows_per_menace)

    @property
    def boon_ids(self) -> tuple[str, ...]:
        return tuple(boon.status for boon in self.boons)

    def fights_left(self, boon: str) -> int:
        return next((each.fights for each in self.boons if each.status == boon), 0)

    def dice(self, purpose: str) -> Dice:
        """A stream of this node's own, which no roll made elsewhere has touched."""
        return Dice(derive(self.entropy, f"{self.depth} {self.wipes} {self.path[-1]} {purpose}"))

    # Commands in, events out

    def begin(self) -> list[Event]:
        opening = self.agenda
        self.enter_map(self.depth)
        if opening:
            self.move_on(*opening, self.phase)
        return self.events

    def legal(self) -> list[Command]:
        return self.agenda[0].options(self)

    def apply(self, command: Command) -> list[Event]:
        self.events = []
        phase = self.agenda[0]
        if isinstance(command, Inherit | Abandon | GoOn):
            self._check_seat(command)
            self._handle_meta_command(command)
        elif self.battle:
            phase.handle(self, command)
        elif self.over:
            raise Rejected(Reason.GAME_OVER)
        else:
            self._check_seat(command)
            if isinstance(command, PartyCommand):
                manage_party(self, command)
            else:
                phase.handle(self, command)
        return self.events

    def _check_seat(self, command: Command) -> None:
        seat = self.party.hero(command.hero).owner if isinstance(command, HeroCommand) else 0
        if command.seat != seat:
            raise Rejected(Reason.WRONG_SEAT)

    def _handle_meta_command(self, command: Inherit | Abandon | GoOn) -> None:
        if isinstance(command, Inherit):
            self._inherit(command)
        elif isinstance(command, GoOn):
            if self.phase != Ended(abandoned=False):
                raise Rejected(Reason.WRONG_PHASE)
            self.enter_map(self.depth + 1)
        elif self.over:
            raise Rejected(Reason.GAME_OVER)
        else:
            self.battle, self.agenda = None, (Ended(abandoned=True),)
            self.events.append(JourneyAbandoned())

    def _inherit(self, command: Inherit) -> None:
        if not self.keeps_skills:
            raise Rejected(Reason.WRONG_PHASE)
        for kept in self.content.keepable(command.kept):
            self.party.keep(kept)
        self.paid_legacies = tuple(sorted({*self.paid_legacies, *command.paid}))
        self.wipes = max(self.wipes, command.wipes)
        if self.battle:
            self.events += self.battle.catch_up_with_party()
        else:
            self.phase.open(self)

    # For the phases

    def move_on(self, *phases: Phase) -> None:
        """Replace the present phase with these. When nothing waits, the party chooses a path."""
        self.agenda = cast("tuple[AnyPhase, ...]", phases) + self.agenda[1:] or (ChoosingPath(),)
        self.agenda[0].open(self)

    def set_battle(self, battle: Battle) -> Battle:
        self.battle = cast("AnyBattle", battle.bind(self.party))
        return battle

    def add_coins(self, change: int) -> None:
        if change:
            self.coins += change
            self.events.append(CoinsChanged(change, self.coins))

    def report_items(self, hero_id: int) -> None:
        hero = self.party.heroes[hero_id]
        self.events.append(ItemsChanged(hero.id, hero.equipment, hero.mana_dice))

    def add_boon(self, status: str, fights: int) -> None:
        """One that is there already keeps the longer of the two times, as a status does."""
        fights = max(fights, self.fights_left(status))
        others = tuple(boon for boon in self.boons if boon.status != status)
        self.boons = (*others, ActiveBoon(status, fights))
        self.events.append(BoonGained(status, fights))

    def spend_boons(self) -> None:
        self.boons = tuple(
            ActiveBoon(each.status, each.fights - 1) for each in self.boons if each.fights > 1
        )

    def enter_map(self, depth: int) -> None:
        """Arrive at a new map: the fallen return, and everyone is whole again."""
        crossing = self.content.crossing
        self.depth, self.map = depth, crossing[depth % len(crossing)].id
        self.boss_id = self.boss_at(depth)
        self.events.append(MapEntered(self.map, depth))
        self.events += self.party.revive_fallen()
        for hero in self.party.living:
            hero.wounds, hero.health = 0, hero.max_health
        heroes = tuple(replace(hero) for hero in self.party.heroes)
        self.checkpoint = Checkpoint(heroes, self.coins, self.flags, self.seen, self.party.relics)
        self._lay_out_map()

    def wipe(self, phase: Wipe) -> None:
        self.wipes += 1
        self.agenda = ()
        self.move_on(phase)

    def restart_map(self, at: datetime | None) -> None:
        checkpoint = self.checkpoint
        self.past_histories += (self.party.history,)
        self.party = self.party.successor(checkpoint.heroes, checkpoint.relics, at)
        self.coins, self.flags, self.seen = checkpoint.coins, checkpoint.flags, checkpoint.seen
        self.boons = ()
        self.events += [MapRestarted(self.map), *self.party.history]
        self._lay_out_map()

    def _lay_out_map(self) -> None:
        self.path, self.agenda = (0,), ()
        boss = self.content.encounters[self.boss[0]]
        self.layout = lay_out_map(self, boss.kind)
        self.move_on(AtCharon())

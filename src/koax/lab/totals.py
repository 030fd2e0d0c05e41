"""Counts damage, reactions, wipes and picks over many runs.

The totals grow with the content, and not with the runs.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import Struct, field
from msgspec.structs import astuple

from koax.core.game import Game
from koax.core.journey.events import CardTaken, ItemTaken, RelicTaken
from koax.core.journey.statistics import turns_played
from koax.core.messages import Command, Event
from koax.core.party.battle import PartyBattle
from koax.core.party.history import SkillUnlocked
from koax.core.rules.cards import without_upgrades
from koax.core.rules.events import BattleFinished, BattleStarted, Damaged, GameOver, Reacted
from koax.core.rules.fighter import Side

Subject = tuple[str, str]
"""A kind of content and an id, such as `("cards", "fireball")`."""


class Totals(Struct):
    dealt: Counter[str] = field(default_factory=Counter)
    """Damage to enemies, by its origin."""
    suffered: Counter[str] = field(default_factory=Counter)
    reactions: Counter[str] = field(default_factory=Counter)
    """Those that heroes set off."""
    reacting: Counter[str] = field(default_factory=Counter)
    """The damage of the hits that set them off, by reaction."""
    lengths: Counter[tuple[str, int]] = field(default_factory=Counter)
    """Fights, by kind and number of turns."""
    wipes: Counter[str] = field(default_factory=Counter)
    """By encounter."""
    taken: Counter[Subject] = field(default_factory=Counter)
    """In how many runs each card, skill, item and relic was taken."""

    def add(self, other: "Totals") -> None:
        for mine, theirs in zip(astuple(self), astuple(other), strict=True):
            mine.update(theirs)


class Watcher:
    """Applies a bot's commands to one game, and adds their events to its totals."""

    def __init__(self, game: Game, apply: Callable[[Command], list[Event]]) -> None:
        self.totals = Totals()
        self.first_wipe: tuple[int, str] | None = None
        """How many maps had been crossed, and the encounter."""
        self._game, self._apply = game, apply
        self._battle: PartyBattle | None = game.battle
        self._reaction: Reacted | None = None
        """One whose hit is about to land."""
        self._watch(game.events)

    def apply(self, command: Command) -> None:
        self._watch(self._apply(command))

    def _watch(self, events: Sequence[Event]) -> None:
        for event in events:
            if (type(event) is Damaged or type(event) is Reacted) and self._battle:
                self._count_damage(self._battle, event)
            elif type(event) is BattleFinished and self._battle:
                self.totals.lengths[self._battle.kind, turns_played(self._battle, events)] += 1
            elif type(event) is BattleStarted:
                # A journey lets go of a battle in the step that ends it, so it is held here.
                self._battle = self._game.battle
            elif type(event) is GameOver:
                journey = self._game.journey
                self.totals.wipes[event.encounter] += 1
                self.first_wipe = self.first_wipe or (
                    journey.depth if journey else 0,
                    event.encounter,
                )
            elif type(event) is CardTaken:
                self.totals.taken["cards", without_upgrades(event.card)] = 1
            elif type(event) is ItemTaken:
                self.totals.taken[event.kind, event.item] = 1
            elif type(event) is RelicTaken:
                self.totals.taken["relics", event.relic] = 1
            elif type(event) is SkillUnlocked:
                self.totals.taken["skills", event.skill] = 1

    def _count_damage(self, battle: PartyBattle, event: Damaged | Reacted) -> None:
        totals = self.totals
        if isinstance(event, Damaged):
            hurts_heroes = battle.fighters[event.target].side is Side.HEROES
            by_origin = totals.suffered if hurts_heroes else totals.dealt
            by_origin[without_upgrades(event.origin)] += event.amount
            if self._reaction and self._reaction.target == event.target and not hurts_heroes:
                totals.reacting[self._reaction.reaction] += event.amount
            self._reaction = None
        elif battle.fighters[event.source].side is Side.HEROES:
            totals.reactions[event.reaction] += 1
            self._reaction = event

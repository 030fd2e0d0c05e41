"""Plays journeys and single fights for the audit, and records what each fight cost."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec import Struct

from koax.core.dice import Dice, derive
from koax.core.fight_kinds import AnyBattle
from koax.core.fight_setup import fight_setup
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.messages import Command, Event
from koax.core.party.history import HeroWounded
from koax.core.party.party import Party
from koax.core.rules.events import BattleFinished, BattleStarted, Damaged, Healed
from koax.core.rules.fighter import Side
from koax.core.setup import Setup
from koax.lab.job import Job

Choose = Callable[[Game], Command]
Wrapper = Callable[[Game, Choose, Dice], Command]
"""Decides in a bot's place, and asks the bot whenever it has no opinion of its own."""


def player(job: Job, seed: str, wrapper: Wrapper | None = None) -> Choose:
    choose, dice = job.make_bot(seed).choose, Dice(derive(seed, "wrapper"))
    return (lambda game: wrapper(game, choose, dice)) if wrapper else choose


def play_journey(game: Game, choose: Choose, max_wipes: int = 1) -> Game:
    while not game.over and game.wipes < max_wipes:
        game.apply(choose(game))
    return game


class FightCost(Struct):
    party_health: int
    """The sum of the living heroes' maximums, as the fight began."""
    damage: int = 0
    """Taken by heroes, less what they healed."""
    wounds: int = 0
    won: bool | None = None
    ticks: int = 0

    @classmethod
    def before(cls, party: Party) -> "FightCost":
        return cls(max(1, sum(hero.max_health for hero in party.living)))

    @property
    def health_lost(self) -> float:
        return min(1.0, max(0, self.damage) / self.party_health)

    def count(self, battle: AnyBattle, events: Iterable[Event]) -> None:
        """Count up to the end of the fight: the next may begin in the same step."""
        for event in events:
            if self.won is not None:
                return
            if type(event) is Damaged or type(event) is Healed:
                if battle.fighters[event.target].side is Side.HEROES:
                    self.damage += event.amount if type(event) is Damaged else -event.amount
            elif type(event) is HeroWounded:
                self.wounds += 1
            elif type(event) is BattleFinished:
                self.won, self.ticks = event.won, battle.tick


def play_fight(content: Content, setup: Setup, choose: Choose) -> FightCost:
    return play_out(Game.start(content, setup), choose)


def play_out(game: Game, choose: Choose) -> FightCost:
    """For a single fight that has only just begun."""
    battle, cost = game.battle, FightCost.before(game.party)
    assert battle is not None
    cost.count(battle, game.events)
    while not game.over:
        cost.count(battle, game.apply(choose(game)))
    return cost


class Variant(NamedTuple):
    """A way to play a fight again: with a habit, or with a rule switched off."""

    name: str
    wrapper: Wrapper | None = None
    edit: Callable[[Content], Content] = lambda content: content

    def health_lost(self, job: Job, seed: str, setup: Setup) -> float:
        choose = player(job, seed, self.wrapper)
        return play_fight(self.edit(job.content), setup, choose).health_lost


class JourneyFight(NamedTuple):
    setup: Setup
    """Starts the same fight by itself, with any content."""
    encounter: str
    kind: str
    map: str
    row: int
    cost: FightCost


def record_journey(game: Game, choose: Choose) -> list[JourneyFight]:
    """Play to the victory or the first wipe."""
    journey = game.journey
    assert journey is not None
    fights: list[JourneyFight] = []
    while not game.over and not game.wipes:
        battle = game.battle
        events = game.apply(choose(game))
        if battle:
            fights[-1].cost.count(battle, events)
        if game.battle and game.battle is not battle:
            met = game.battle.encounter
            cost = FightCost.before(game.party)
            start = max(at for at, event in enumerate(events) if type(event) is BattleStarted)
            cost.count(game.battle, events[start:])
            fights.append(
                JourneyFight(
                    fight_setup(game), met.id, met.kind, journey.map, journey.node.row, cost
                )
            )
    return fights

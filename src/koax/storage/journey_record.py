"""What the records show of a journey: its route, its fights and the party's final build."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct, field

from koax.core.game import Game
from koax.core.journey.events import (
    CardTaken,
    CardUpgraded,
    ChoiceMade,
    ItemTaken,
    MapEntered,
    MapRestarted,
    RelicTaken,
    Travelled,
)
from koax.core.journey.journey import Journey
from koax.core.journey.statistics import Statistics
from koax.core.messages import Event
from koax.core.party.battle import PartyBattle
from koax.core.party.hero import Hero
from koax.core.party.history import HeroDied, HeroWounded, SkillUnlocked
from koax.core.rules.events import BattleFinished, BattleStarted


class Fight(Struct, omit_defaults=True):
    encounter: str
    totals: Statistics = field(default_factory=Statistics)
    won: bool | None = None
    """None if it was left unfinished."""
    wounds: int = 0
    dead: tuple[str, ...] = ()
    """The names of the heroes who died in it."""


class Stop(Struct, omit_defaults=True):
    kind: str
    lane: int
    """From 0 for the map's left edge to 100 for its right."""
    health: int = 100
    """The party's, in percent, on leaving. The dead count with none."""
    event: str = ""
    fights: list[Fight] = []
    gains: list[tuple[str, str]] = []
    """The kind of content and the id of what was taken, bought, upgraded or learnt."""


class Leg(Struct):
    """One try at one map."""

    map: str
    stops: list[Stop]


class Route(Struct):
    legs: list[Leg] = []

    @classmethod
    def starting(cls, game: Game) -> Self:
        """An empty route from where a journey stands, which need not be its beginning."""
        route = cls()
        if game.journey:
            route.legs.append(Leg(game.journey.map, [_stop_at(game.journey)]))
            route.follow(game, [BattleStarted(game.battle.setup.encounter)] if game.battle else [])
        return route

    def follow(
        self, game: Game, events: Iterable[Event], battle: PartyBattle | None = None
    ) -> None:
        """Take in one step's events. `battle` is the one in which the step began."""
        if (journey := game.journey) is None:
            return
        for event in events:
            stop = self.legs[-1].stops[-1]
            if isinstance(event, MapEntered | MapRestarted):
                self.legs.append(Leg(event.map, [_stop_at(journey)]))
            elif type(event) is Travelled:
                self.legs[-1].stops.append(_stop_at(journey))
            elif type(event) is BattleStarted:
                battle = game.battle
                stop.fights.append(Fight(event.encounter))
            elif type(event) is ChoiceMade and stop.kind == "event":
                stop.event = stop.event or event.event
            elif gain := _gain(event):
                stop.gains.append(gain)
            elif battle and stop.fights:
                _count(stop.fights[-1], battle, event)
        heroes = game.party.heroes
        most = sum(hero.max_health for hero in heroes)
        self.legs[-1].stops[-1].health = min(100, 100 * sum(e.health for e in heroes) // most)


class HeroBuild(Struct, frozen=True):
    name: str
    hero_class: str
    alive: bool
    level: int
    xp: int
    deck: tuple[str, ...]
    skills: tuple[str, ...]
    equipment: tuple[str, ...]
    mana_dice: tuple[str, ...]

    @classmethod
    def of(cls, hero: Hero) -> Self:
        return cls(*(getattr(hero, name) for name in cls.__struct_fields__))


class JourneyRecord(Struct, frozen=True):
    """It names content by id, and those ids may be gone by the time that it is read."""

    route: Route
    heroes: tuple[HeroBuild, ...]
    relics: tuple[str, ...]

    @classmethod
    def of(cls, game: Game, route: Route) -> Self:
        return cls(route, tuple(map(HeroBuild.of, game.party.heroes)), game.party.relics)


def _stop_at(journey: Journey) -> Stop:
    node, layout = journey.node, journey.layout
    is_alone = sum(each.row == node.row for each in layout.nodes) == 1
    return Stop(node.kind, 50 if is_alone else 100 * node.column // max(1, layout.width - 1))


def _gain(event: Event) -> tuple[str, str] | None:
    match event:
        case CardTaken() | CardUpgraded():
            return "cards", event.card
        case ItemTaken():
            return event.kind, event.item
        case RelicTaken():
            return "relics", event.relic
        case SkillUnlocked():
            return "skills", event.skill
    return None


def _count(fight: Fight, battle: PartyBattle, event: Event) -> None:
    fight.totals.count(battle, (event,))
    if type(event) is HeroWounded:
        fight.wounds += 1
    elif type(event) is HeroDied:
        fight.dead += (event.name,)
    elif type(event) is BattleFinished:
        fight.won = event.won

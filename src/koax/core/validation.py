"""Checks that a loaded game state is consistent and playable. Its types are checked earlier."""

from collections.abc import Iterator

from koax.core.dice import Dice
from koax.core.game import Game
from koax.core.journey.fighting import Fighting
from koax.core.journey.journey import Journey
from koax.core.party.definitions import HeroClass
from koax.core.party.hero import Hero
from koax.core.party.history import PartyStarted
from koax.core.party.names import is_name
from koax.core.party.party import Party
from koax.core.rules.battle import Battle
from koax.core.rules.cards import DECK_SIZE
from koax.core.rules.fighter import Side
from koax.core.rules.powers import Enemy
from koax.core.rules.units import NEVER
from koax.core.skirmish.skirmish import Skirmish

Checks = Iterator[tuple[bool, str]]
"""Pairs of a condition and its error. Each may rely on those before it having held."""

LARGEST_COUNT = 100_000
"""Of levels, maps and steps of danger: the rules do work in proportion to these."""
TRIAL_COMMANDS = 200


def find_problem(game: Game, *, in_fight: bool) -> str | None:
    """The first inconsistency, if any. It reads no content, so unknown ids do not matter here."""
    return next((problem for holds, problem in _checks(game, in_fight) if not holds), None)


def validate_by_playing(game: Game) -> str | None:
    """Play a copy on for a while, and tell what goes wrong, if anything does."""
    twin, dice = game.copy(), Dice(0)
    try:
        for _ in range(TRIAL_COMMANDS):
            if not twin.over:
                twin.apply(dice.pick(twin.legal()))
    except Exception as error:
        return f"it does not play on ({error!r})"
    return None


def _checks(game: Game, in_fight: bool) -> Checks:
    yield from _party(game.party)
    if game.journey:
        yield from _journey(game.journey)
    if in_fight and game.battle:
        yield from _battle(game.battle, game.party)
    if in_fight and isinstance(game.battle, Skirmish):
        yield from _skirmish(game.battle)


def _party(party: Party) -> Checks:
    heroes = party.heroes
    yield bool(party.history) and isinstance(party.history[0], PartyStarted), "a party has no start"
    yield _numbered([hero.id for hero in heroes]), "the heroes are not numbered in order"
    yield party.ended != bool(party.living), "a party ends when, and only when, all are dead"
    yield (
        all(0 <= save.id < len(heroes) for save in party.saves),
        "Charon has saved an unknown hero",
    )
    for hero in (*heroes, *party.saves):
        yield from _hero(hero)


def _hero(hero: Hero) -> Checks:
    yield isinstance(hero.sheet.creature, HeroClass), "a hero has no class"
    yield len(hero.deck) == DECK_SIZE, f"a deck does not have {DECK_SIZE} cards"
    counts = (hero.health, hero.wounds, hero.level, hero.points, hero.owner)
    yield _counts(*counts) and 0 <= hero.xp <= NEVER, "a hero's figure is out of range"


def _journey(journey: Journey) -> Checks:
    nodes = journey.layout.nodes
    yield bool(journey.agenda), "the journey has nothing to do"
    yield isinstance(journey.phase, Fighting) == bool(journey.battle), "the fight is out of place"
    yield _numbered([node.id for node in nodes]), "the map is not numbered in order"
    exits = (node.id < each < len(nodes) for node in nodes for each in node.exits)
    yield all(exits) and all(node.exits for node in nodes[:-1]), "a path leads nowhere"
    yield _counts(*(node.row for node in nodes)), "a row is out of range"
    on_map = all(0 <= node < len(nodes) for node in journey.path)
    yield bool(journey.path) and on_map, "the party is off the map"
    counts = (journey.depth, journey.wipes, journey.legacy, abs(journey.added_menace))
    yield _counts(*counts) and 0 <= journey.coins <= NEVER, "a journey's figure is out of range"
    yield all(is_name(local) for _, local in journey.local_names), "a recruit's name is no name"
    heroes = journey.checkpoint.heroes
    restarts = _numbered([hero.id for hero in heroes]) and any(hero.alive for hero in heroes)
    yield restarts and len(heroes) <= len(journey.party.heroes), "nobody would restart the map"
    for hero in heroes:
        yield from _hero(hero)


def _battle(battle: Battle, party: Party) -> Checks:
    fighters, setup = battle.fighters, battle.setup
    yield _numbered([each.id for each in fighters]), "the fighters are not numbered in order"
    in_range = 0 <= battle.tick < NEVER and abs(setup.menace) <= LARGEST_COUNT
    yield in_range, "a fight's figure is out of range"
    for fighter in fighters:
        side, kind = (Side.ENEMIES, Enemy) if fighter.hero is None else (Side.HEROES, HeroClass)
        is_true = fighter.side is side and isinstance(fighter.sheet.creature, kind)
        yield is_true, "a fighter is on the wrong side"
        if fighter.hero is not None:
            yield 0 <= fighter.hero < len(party.heroes), "a fighter is no hero of the party"
        yield len(fighter.cards) == len(fighter.ready_at), "a card has no cooldown"
        yield 0 <= fighter.health <= NEVER, "a fighter's health is out of range"
        sources = (0 <= each.source < len(fighters) for each in fighter.statuses)
        yield all(sources), "a status comes from nobody"


def _skirmish(skirmish: Skirmish) -> Checks:
    ids = range(len(skirmish.fighters))
    yield all(each in ids for each in skirmish.initiative), "the queue holds an unknown fighter"
    named = [each for pair in skirmish.answerable for each in pair]
    yield all(each in ids for each in named), "a push names an unknown fighter"
    actions = [
        *((each.fighter, each.intent) for each in skirmish.intents),
        *((each.fighter, each.action) for each in skirmish.plans),
    ]
    for fighter, action in actions:
        yield (
            fighter in ids and getattr(action, "target", None) in (None, *ids),
            "a plan names an unknown fighter",
        )
        slots = range(len(skirmish.fighters[fighter].cards))
        yield getattr(action, "slot", 0) in slots, "a plan names no card"


def _numbered(ids: list[int]) -> bool:
    return bool(ids) and ids == list(range(len(ids)))


def _counts(*figures: int) -> bool:
    return all(0 <= each <= LARGEST_COUNT for each in figures)

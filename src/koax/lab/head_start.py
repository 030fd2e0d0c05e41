"""Sets up a game in the middle of a journey, with the party and the danger that belong there.

What a party has gained by some map depends on the content, mods included, so it is not looked up
in a table: the greedy bot plays the way there. So that it arrives, it plays at no danger, and is
carried past any fight that it loses even so.
"""

from functools import lru_cache
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from koax.bots import make_bot
from koax.core.dice import Dice, derive
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.journey.journey import Journey
from koax.core.journey.travel import ChoosingPath
from koax.core.journey.wipe_and_victory import Wipe
from koax.core.messages import Reason
from koax.core.new_game import MOST_MENACE
from koax.core.party.hero import Hero
from koax.core.rules.encounter import FIGHT_KINDS
from koax.core.setup import HeroSetup, Setup
from koax.core.setup_checks import SetupError, check_ids


class Place(NamedTuple):
    depth: int
    row: int
    """0 is the map's first Charon point."""
    menace: int


@lru_cache(maxsize=8)
def head_start(content: Content, setup: Setup, map_id: str, *, fresh: bool = False) -> Setup:
    """A journey from the start of this map, or the setup's fight as it is met on this map.

    Skills and relics that the setup names add to those gained. All else that it names stands.
    """
    check_ids("map", [map_id], content.maps, Reason.NO_PATH)
    if setup.fight is None:
        setup = replace(setup, map=map_id)
    elif setup.fight not in content.encounters and setup.fight in FIGHT_KINDS:
        setup = replace(setup, fight=_any_fight_on(content, map_id, setup.fight, setup.seed))
    Game.start(content, replace(setup, heroes=_rested(setup)))  # So that mistakes are told at once.
    place = _place_of(content, setup, map_id)
    if setup.fight:
        setup = replace(setup, menace=place.menace)
    if fresh or place.depth == place.row == 0:
        return setup
    journey = _travel_to(content, setup, place)
    party = journey.party
    # Whoever was recruited on the way stays behind: the heroes are those that were asked for.
    wanted = setup.heroes or [HeroSetup(each) for each in content.tuning.default_party]
    return replace(
        setup,
        heroes=tuple(map(_grown, wanted, party.heroes)),
        relics=tuple(dict.fromkeys((*(setup.relics or ()), *party.relics))) or UNSET,
        coins=journey.coins if setup.coins is UNSET else setup.coins,
    )


def _any_fight_on(content: Content, map_id: str, kind: str, seed: str) -> str:
    for tier in ("fight", "elite", "boss"):
        if pool := content.encounters_at(map_id, tier, kind):
            return Dice(derive(seed, "encounter")).pick(pool).id
    raise SetupError(Reason.NO_SUCH_ENCOUNTER, f"the map {map_id!r} has no {kind}")


def _place_of(content: Content, setup: Setup, map_id: str) -> Place:
    """A boss is met at the map's end, and any other fight half way up."""
    journey = _journey_of(
        Game.start(content, Setup(setup.seed, map=map_id, difficulty=setup.difficulty))
    )
    if setup.fight:
        nodes, is_boss = journey.layout.nodes, content.encounters[setup.fight].tier == "boss"
        row = nodes[-1].row if is_boss else nodes[-1].row // 2
        journey.path = (next(node.id for node in nodes if node.row == row),)
    return Place(journey.depth, journey.node.row, journey.menace)


def _travel_to(content: Content, setup: Setup, place: Place) -> Journey:
    seed = f"{setup.seed} on the way"
    start = Setup(
        seed,
        _rested(setup),
        oaths=setup.oaths,
        keeps_skills=False,
        relics=setup.relics,
        difficulty=setup.difficulty,
    )
    game, bot = Game.start(content, start), make_bot("greedy", seed)
    journey = _journey_of(game)
    journey.added_menace = -MOST_MENACE
    last_stop = journey.copy()
    while not _has_arrived(journey, place):
        if isinstance(journey.phase, ChoosingPath):
            last_stop = journey.copy()
        game.apply(bot.choose(game))
        if isinstance(journey.phase, Wipe):
            last_stop.path = journey.path
            game.state = journey = last_stop
            if journey.node.kind == "boss":
                journey.enter_map(journey.depth + 1)
    return journey


def _has_arrived(journey: Journey, place: Place) -> bool:
    if journey.depth < place.depth:
        return False
    # Maps can differ in length, so the way may end sooner than the place's row.
    row = min(place.row, journey.layout.nodes[-1].row)
    return row == 0 or (isinstance(journey.phase, ChoosingPath) and journey.node.row + 1 >= row)


def _journey_of(game: Game) -> Journey:
    assert game.journey is not None
    return game.journey


def _rested(setup: Setup) -> tuple[HeroSetup, ...] | None:
    return setup.heroes and tuple(replace(e, health=UNSET, wounds=UNSET) for e in setup.heroes)


def _grown(wanted: HeroSetup, hero: Hero) -> HeroSetup:
    gained = {
        "deck": hero.deck,
        "equipment": hero.equipment[: hero.sheet.capacity - (wanted.wounds or 0)],
        "mana_dice": hero.mana_dice,
        "marks": hero.marks or UNSET,
        "growth": hero.growth or UNSET,
        "xp": hero.xp,
        "level": hero.level,
    }
    left_open = {name: each for name, each in gained.items() if getattr(wanted, name) is UNSET}
    return replace(wanted, skills=hero.skills, **left_open)

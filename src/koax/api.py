"""The functions that start a game from Python."""

from collections.abc import Iterable
from datetime import datetime
from typing import TypeVar

from msgspec import UNSET, ValidationError
from msgspec.structs import replace

from koax.content import ModSources, load_content
from koax.core.fight_setup import fight_setup
from koax.core.game import Game
from koax.core.messages import with_checked_types
from koax.core.party.party import KeptSkill, Party
from koax.core.setup import HeroSetup, Setup

T = TypeVar("T")
Heroes = Iterable[str | HeroSetup] | HeroSetup | None


def new_journey(
    seed: str = "",
    *,
    heroes: Heroes = None,
    mods: ModSources = (),
    kept: Iterable[KeptSkill] = (),
    oaths: Iterable[str] = (),
    started_at: datetime | None = None,
    difficulty: str | None = None,
    carried: Iterable[KeptSkill] = (),
    locked: Iterable[str] = (),
) -> Game:
    """A journey from its first Charon point. `heroes` are 1 to 3 class ids.

    Unless told otherwise, it is at the standard difficulty, and nothing is locked.
    """
    setup = Setup(
        _seed(seed),
        _heroes(heroes),
        kept=tuple(kept),
        oaths=_ids(oaths),
        started_at=_date(started_at),
        difficulty=UNSET if difficulty is None else _typed("difficulty", difficulty, str),
        carried=tuple(carried) or UNSET,
        locked=_ids(locked) or UNSET,
    )
    return Game.start(load_content(mods), setup)


def new_fight(
    fight: str,
    seed: str = "",
    *,
    heroes: Heroes = None,
    mods: ModSources = (),
    oaths: Iterable[str] = (),
    menace: int = 0,
    boons: Iterable[str] = (),
    relics: Iterable[str] = (),
    coins: int = 0,
) -> Game:
    """One fight: an encounter's id, or "duel", "skirmish" or "hunt" for one that the seed picks."""
    setup = Setup(
        _seed(seed),
        _heroes(heroes),
        _fight(fight),
        _typed("menace", menace, int),
        oaths=_ids(oaths),
        boons=_ids(boons) or UNSET,
        relics=_ids(relics) or UNSET,
        coins=coins or UNSET,
    )
    return Game.start(load_content(mods), setup)


def fight_from(game: Game, fight: str | None = None, seed: str | None = None) -> Game:
    """A single fight with the party, boons and menace that `game` has now.

    It is the game's present fight from its start, unless `fight` names another. Without a `seed`,
    the present fight has the rolls that it had.
    """
    setup = fight_setup(game, None if fight is None else _fight(fight))
    if seed is not None:
        setup = replace(setup, seed=_seed(seed), entropy=UNSET)
    return Game.start(game.content, setup)


def new_party(started_at: datetime | None = None, *, mods: ModSources = ()) -> Party:
    """An empty party, of the very kind that a journey plays with."""
    return Party.start(load_content(mods), _date(started_at))


def _seed(seed: object) -> str:
    text = str(seed)
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ValueError(f"seed must be valid text, and {text!a} has a lone surrogate") from None
    return text


def _date(started_at: object) -> datetime | None:
    if not isinstance(started_at, datetime | None):
        raise TypeError(f"started_at must be a datetime, not {started_at!r}")
    return started_at


def _fight(fight: object) -> str:
    if not isinstance(fight, str):  # A setup with no fight is a journey.
        raise TypeError(f"fight must be an encounter's id or a kind of fight, not {fight!r}")
    return fight


def _heroes(heroes: Heroes) -> tuple[HeroSetup, ...] | None:
    if heroes is None:
        return None
    listed = (heroes,) if isinstance(heroes, HeroSetup) else _ids(heroes)
    return tuple(
        [
            HeroSetup(hero) if isinstance(hero, str) else _typed("a hero", hero, HeroSetup)
            for hero in listed
        ]
    )


def _typed(what: str, value: object, kind: type[T]) -> T:
    try:
        return with_checked_types(value, kind)
    except (TypeError, ValidationError) as error:
        raise TypeError(f"{what} cannot be {value!r}: {error}") from None


def _ids(ids: Iterable[T]) -> tuple[T | str, ...]:
    """One id by itself is not a list of its letters."""
    return (ids,) if isinstance(ids, str) else tuple(ids)

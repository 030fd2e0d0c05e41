"""The ways to start a game from Python."""

from collections.abc import Iterable
from datetime import datetime
from typing import TypeVar

from koax.content import ModSources, load_content
from koax.core.game import Game
from koax.core.party.party import KeptSkill, Party
from koax.core.setup import HeroSetup, Setup

T = TypeVar("T")


def new_journey(
    seed: str = "",
    *,
    heroes: Iterable[str | HeroSetup] | None = None,
    mods: ModSources = (),
    kept: Iterable[KeptSkill] = (),
    oaths: Iterable[str] = (),
    started_at: datetime | None = None,
) -> Game:
    """A journey from its first Charon point. `heroes` are 1 to 3 class ids."""
    setup = Setup(
        _seed(seed),
        _heroes(heroes),
        kept=tuple(kept),
        oaths=_ids(oaths),
        started_at=_date(started_at),
    )
    return Game.start(load_content(mods), setup)


def new_fight(
    fight: str,
    seed: str = "",
    *,
    heroes: Iterable[str | HeroSetup] | None = None,
    mods: ModSources = (),
    oaths: Iterable[str] = (),
) -> Game:
    """One fight: an encounter's id, or "duel", "skirmish" or "hunt" for one that the seed picks."""
    if not isinstance(fight, str):  # A setup with no fight is a journey.
        raise TypeError(f"fight must be an encounter's id or a kind of fight, not {fight!r}")
    return Game.start(
        load_content(mods), Setup(_seed(seed), _heroes(heroes), fight, oaths=_ids(oaths))
    )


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


def _heroes(heroes: Iterable[str | HeroSetup] | None) -> tuple[HeroSetup, ...] | None:
    if heroes is None:
        return None
    return tuple([HeroSetup(hero) if isinstance(hero, str) else hero for hero in _ids(heroes)])


def _ids(ids: Iterable[T]) -> tuple[T | str, ...]:
    """One id by itself is not a list of its letters."""
    return (ids,) if isinstance(ids, str) else tuple(ids)

"""Each function switches one rule off, by making content in which it has nothing to act on."""

from functools import lru_cache

from msgspec.structs import replace

from koax.core.hunt.encounter import HuntEncounter
from koax.core.journey.content import Content
from koax.core.rules.effects import Push
from koax.core.skirmish.board import CRATE, FLOOR, WALKABLE
from koax.core.skirmish.encounter import SkirmishEncounter
from koax.lab.audit.content_edits import without


@lru_cache(maxsize=2)
def no_terrain(content: Content) -> Content:
    """Crates stay, since they hold rewards."""

    def cleared(row: str) -> str:
        return "".join(sign if sign in WALKABLE + CRATE else FLOOR for sign in row)

    skirmishes = [
        replace(each, ground=tuple(map(cleared, each.ground)), features=())
        for each in content.encounters.values()
        if isinstance(each, SkirmishEncounter)
    ]
    return content.with_entries(encounters=skirmishes)


@lru_cache(maxsize=2)
def no_pushes(content: Content) -> Content:
    """Neither those of cards, weapons and skills, nor a Skirmish's shove."""
    rules = content.tuning.skirmish
    tuning = replace(content.tuning, skirmish=rules and replace(rules, shove_cells=0))
    return without(content.with_entries(tuning=[tuning]), lambda item: isinstance(item, Push))


@lru_cache(maxsize=2)
def no_windows(content: Content) -> Content:
    hunts = (each for each in content.encounters.values() if isinstance(each, HuntEncounter))
    return content.with_entries(encounters=[replace(each, window=None) for each in hunts])


@lru_cache(maxsize=2)
def no_tells(content: Content) -> Content:
    return content.with_entries(enemies=[replace(e, tells=()) for e in content.enemies.values()])


@lru_cache(maxsize=2)
def no_friends(content: Content) -> Content:
    rules = replace(content.tuning.duel, friend_calls=0)
    return content.with_entries(tuning=[replace(content.tuning, duel=rules)])

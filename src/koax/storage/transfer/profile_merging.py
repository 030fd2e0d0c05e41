"""Merges two devices' profiles, stories and settings. Merging the same again changes nothing."""

from collections.abc import Iterable
from typing import TypeVar
from uuid import uuid4

from msgspec import Struct
from msgspec.structs import asdict, astuple, replace

from koax.storage.profile import Codex, Lifetime, Profile, WaitingChoice
from koax.storage.profile_tracker import GAMES_REMEMBERED
from koax.storage.settings import Settings
from koax.storage.store import Store
from koax.story.memory import StoryMemory

T = TypeVar("T")

TALLIES = ("profile", "tallies")


class Tallies(Struct):
    """The lifetime totals, split by the device on which they were played: a grow-only counter.

    Adding two profiles' totals would count twice whatever has already travelled between them.
    """

    device: str
    by_device: dict[str, Lifetime] = {}


def tallies_of(store: Store) -> Tallies:
    """This device's share is whatever has not been imported."""
    stored = store.database.read(*TALLIES, Tallies)
    if stored is None:
        store.database.write({TALLIES: (stored := Tallies(uuid4().hex))})
    others = {key: each for key, each in stored.by_device.items() if key != stored.device}
    own = _difference(store.profile.lifetime, _total(others.values()))
    return Tallies(stored.device, {stored.device: own, **others})


def merge_tallies(mine: Tallies, theirs: Tallies) -> Tallies:
    merged = dict(mine.by_device)
    for device, tally in theirs.by_device.items():
        merged[device] = Lifetime(
            *map(max, astuple(merged.get(device, Lifetime())), astuple(tally))
        )
    return Tallies(mine.device, merged)


def merge_profiles(mine: Profile, theirs: Profile, before: Tallies, after: Tallies) -> Profile:
    """Whatever either has earned. For a choice, such as the difficulty, `mine` stands."""
    paid = mine.paid | {
        journey: _union(mine.paid.get(journey, ()), legacies)
        for journey, legacies in theirs.paid.items()
    }
    achievements = mine.achievements | {
        name: min(when, mine.achievements.get(name, when))
        for name, when in theirs.achievements.items()
    }
    bests = mine.bests | {
        name: max(best, mine.bests.get(name, best))
        for name, best in theirs.bests.items()
        if name not in achievements
    }
    higher = max(
        mine, theirs, key=lambda each: (each.hardest_won is not None, each.hardest_won or 0)
    )
    gained = _difference(_total(after.by_device.values()), _total(before.by_device.values()))
    unseen = [game for game in theirs.latest_games if game not in mine.latest_games]
    met = zip(astuple(mine.met), astuple(theirs.met), strict=True)
    return replace(
        mine,
        kept=_union(mine.kept, theirs.kept),
        paid=paid,
        waiting=_still_waiting([*mine.waiting, *theirs.waiting], paid),
        victories=list(_union(mine.victories, theirs.victories)),
        lifetime=_total([mine.lifetime, gained]),
        met=Codex(*(list(_union(own, other)) for own, other in met)),
        achievements=achievements,
        latest_games=(*unseen, *mine.latest_games)[-GAMES_REMEMBERED:],
        earned_in=theirs.earned_in | mine.earned_in,
        bests=bests,
        hardest_won=higher.hardest_won,
        climbed_in=higher.climbed_in,
        difficulty_step=theirs.difficulty_step
        if mine.difficulty_step is None
        else mine.difficulty_step,
        carried=mine.carried or theirs.carried,
    )


def merge_stories(mine: StoryMemory, theirs: StoryMemory) -> StoryMemory:
    return StoryMemory(
        said=theirs.said | mine.said,
        told=theirs.told | mine.told,
        meetings=theirs.meetings | mine.meetings,
        death=mine.death or theirs.death,
        last_killer=mine.last_killer or theirs.last_killer,
        won_in=mine.won_in or theirs.won_in,
    )


def merge_settings(mine: Settings, theirs: Settings) -> Settings:
    """An option that the player has changed here stands, and so do those of this display."""
    usual = asdict(Settings())
    changed = {name: value for name, value in asdict(mine).items() if value != usual[name]}
    lessons = list(_union(mine.lessons_done, theirs.lessons_done))
    display = {"full_screen": mine.full_screen, "full_resolution": mine.full_resolution}
    return replace(theirs, **changed | display | {"lessons_done": lessons})


def _still_waiting(
    choices: Iterable[WaitingChoice], paid: dict[str, tuple[int, ...]]
) -> list[WaitingChoice]:
    waiting: dict[tuple[str, int], WaitingChoice] = {}
    for each in choices:
        if each.legacy not in paid.get(each.journey, ()):
            earlier = waiting.get((each.journey, each.legacy), each)
            waiting[each.journey, each.legacy] = replace(
                each, offers=_union(earlier.offers, each.offers)
            )
    return list(waiting.values())


def _union(mine: Iterable[T], theirs: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys([*mine, *theirs]))


def _total(tallies: Iterable[Lifetime]) -> Lifetime:
    return Lifetime(*map(sum, zip(*map(astuple, tallies), strict=True)))


def _difference(larger: Lifetime, smaller: Lifetime) -> Lifetime:
    """Seconds are rounded, so that an error in their last digit is not taken for play."""
    pairs = zip(astuple(larger), astuple(smaller), strict=True)
    return Lifetime(*(max(0, round(more - less, 3)) for more, less in pairs))

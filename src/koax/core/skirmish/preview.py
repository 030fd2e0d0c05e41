"""What the round will do, from the real rules run on copies.

The round is played once with median rolls. Each action that rolls is also tried, from the moment
before it, with the other totals that its own dice can show.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from koax.core.dice import FixedDice
from koax.core.messages import Event
from koax.core.rules.events import Damaged, Died, StoodAgain
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.actions import Cast, HeroAction, Wield
from koax.core.skirmish.events import ActionLapsed
from koax.core.skirmish.intents import Intent, Onslaught
from koax.core.skirmish.plans import rehearsal
from koax.core.skirmish.rounds import perform, play_round
from koax.core.skirmish.skirmish import Skirmish


class Harm(Struct, frozen=True):
    """The health that an action takes from one fighter, who falls in `falls` of its outcomes."""

    fighter: int
    least: int
    most: int
    falls: int


class Foresight(Struct, frozen=True):
    """One action or intent. `events` are what it does with median rolls."""

    fighter: int
    action: HeroAction | Intent
    outcomes: int
    harms: tuple[Harm, ...]
    events: tuple[Event, ...]

    @property
    def lapses(self) -> bool:
        return type(self.events[-1]) is ActionLapsed


class Preview(Struct, frozen=True):
    """Whoever is dead or stunned when their turn comes has no foresight."""

    foresights: tuple[Foresight, ...]
    after: Skirmish
    """The end of the round, given median rolls. Its `events` are those of the whole round."""


def preview(skirmish: Skirmish) -> Preview:
    foresights: list[Foresight] = []

    def foresee(trial: Skirmish, fighter: Fighter, action: HeroAction | Intent) -> None:
        count, sides = _dice_of(trial, fighter, action)
        before = rehearsal(trial) if count else trial
        start = len(trial.events)
        perform(trial, fighter, action)
        events = tuple(trial.events[start:])
        tolls = {count * FixedDice().roll(sides): _Toll.of(events)}
        if count and type(events[-1]) is not ActionLapsed:
            _explore(before, fighter.id, action, count, sides, tolls)
        harms = _harms(tolls, count, sides)
        foresights.append(Foresight(fighter.id, action, sides**count, harms, events))

    after = rehearsal(skirmish)
    play_round(after, foresee)
    return Preview(tuple(foresights), after)


class _Toll(Struct):
    lost: dict[int, int]
    fallen: list[int]

    @classmethod
    def of(cls, events: Sequence[Event]) -> _Toll:
        toll = cls({}, [])
        for event in events:
            if type(event) is Damaged:
                toll.lost[event.target] = toll.lost.get(event.target, 0) + event.amount
            elif type(event) is Died or type(event) is StoodAgain:
                toll.fallen.append(event.fighter)
        return toll


class _LoadedDice(FixedDice):
    """Dice whose faces add up to `surplus` more than the least that they could."""

    surplus: int = 0

    def roll(self, sides: int) -> int:
        extra = min(self.surplus, sides - 1)
        self.surplus -= extra
        return 1 + extra


def _dice_of(skirmish: Skirmish, fighter: Fighter, action: HeroAction | Intent) -> tuple[int, int]:
    """How many dice an action has yet to roll, and their sides."""
    if isinstance(action, Wield | Cast):
        attack, count = action.attack(skirmish, fighter), 1
    elif isinstance(action, Onslaught):
        attack, count = action.card(skirmish, fighter), 0
    else:
        return 0, 1
    sheet = fighter.sheet
    return count + (sheet.melee_dice if attack.is_melee else sheet.ranged_dice), attack.sides


def _explore(
    before: Skirmish,
    fighter: int,
    action: HeroAction | Intent,
    count: int,
    sides: int,
    tolls: dict[int, _Toll],
) -> None:
    """Try the least and the greatest total, and both sides of each total at which someone falls.

    Between two totals that fell the same fighters, damage only grows, so no other need be tried.
    """

    def fallen_at(total: int) -> list[int]:
        if total not in tolls:
            trial = rehearsal(before)
            trial.dice = _LoadedDice(surplus=total - count)
            action.perform(trial, trial.fighters[fighter])
            tolls[total] = _Toll.of(trial.events)
        return tolls[total].fallen

    (median,) = tolls
    spans = [(count, median), (median, count * sides)]
    while spans:
        low, high = spans.pop()
        if fallen_at(low) != fallen_at(high) and high - low > 1:
            middle = (low + high) // 2
            spans += [(low, middle), (middle, high)]


def _harms(tolls: dict[int, _Toll], count: int, sides: int) -> tuple[Harm, ...]:
    totals, ways = sorted(tolls), _ways(count, sides)
    # A total that was tried stands for those up to the next.
    ends = [*totals[1:], len(ways)]
    shares = [(tolls[low], sum(ways[low:high])) for low, high in zip(totals, ends, strict=True)]
    harms = []
    for fighter in dict.fromkeys([fighter for toll, _ in shares for fighter in toll.lost]):
        lost = [toll.lost.get(fighter, 0) for toll, _ in shares]
        falls = sum([share for toll, share in shares if fighter in toll.fallen])
        harms.append(Harm(fighter, min(lost), max(lost), falls))
    return tuple(harms)


@lru_cache(maxsize=256)
def _ways(count: int, sides: int) -> tuple[int, ...]:
    """For each total from 0, the number of ways in which `count` dice can show it."""
    ways = [1]
    for _ in range(count):
        ways = [sum(ways[max(0, total - sides) : total]) for total in range(len(ways) + sides)]
    return tuple(ways)

"""Finds everything that one roll can lead to, by playing it out with loaded dice."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import lcm

from msgspec import Struct

from koax.core.dice import FixedDice
from koax.core.messages import Event
from koax.core.rules.events import Damaged

HIGHEST = 1_000_000
"""A surplus at which every die shows its highest face."""
MOST_CHANCES = 6
"""Each doubles the work, so any further chances of one play all go as the last of these did."""

_Branch = tuple[Fraction | int, Sequence[Event]]


class Outcome(Struct, frozen=True):
    """What happens in `ways` of all the ways in which the dice can fall."""

    ways: int
    events: tuple[Event, ...]


class LoadedDice(FixedDice):
    """Dice whose faces add up to `surplus` more than their least, filling the first die first."""

    surplus: int = 0
    sides: tuple[int, ...] = ()
    """The sides of each die that has been rolled."""
    successes: tuple[bool, ...] = ()
    """How the first chances go. Any others go as `otherwise` says."""
    otherwise: bool = False
    chances: tuple[int, ...] = ()
    """The percentage of each chance that has been taken."""

    def chance(self, percent: int) -> bool:
        taken, self.chances = len(self.chances), (*self.chances, percent)
        return self.successes[taken] if taken < len(self.successes) else self.otherwise

    def roll(self, sides: int) -> int:
        self.sides += (sides,)
        extra = min(self.surplus, sides - 1)
        self.surplus -= extra
        return 1 + extra


def explore(
    play: Callable[[LoadedDice], Sequence[Event]], first_die: tuple[int, ...] = ()
) -> list[Outcome]:
    """The outcomes of `play`, which runs rules on a fresh copy, from the lowest total upwards.

    `first_die` weighs each face of the first die, where they do not all count alike. Each
    `chance` in the rules is played both ways.

    If two totals give the same events but for the size of their damage, so does each total between
    them, with damage in between. So only the ends of such a stretch are played: both are among the
    outcomes, and the lower one stands for the totals that were passed over.
    """
    highest, sides = _branches(play, HIGHEST)
    ways = _ways(sides, first_die)
    least, most = next(surplus for surplus, count in enumerate(ways) if count), len(ways) - 1
    played, shapes = {most: highest}, {most: _shape(highest)}

    def shape_at(surplus: int) -> object:
        if surplus not in played:
            played[surplus] = _branches(play, surplus)[0]
            shapes[surplus] = _shape(played[surplus])
        return shapes[surplus]

    stretches = [(least, most)]
    while stretches:
        low, high = stretches.pop()
        if shape_at(low) != shape_at(high) and high - low > 1:
            middle = (low + high) // 2
            stretches += [(low, middle), (middle, high)]
    starts = sorted(played)
    scale = lcm(*[share.denominator for branches in played.values() for share, _ in branches])
    return [
        Outcome(int(sum(ways[start:end]) * scale * share), tuple(events))
        for start, end in zip(starts, [*starts[1:], len(ways)], strict=True)
        for share, events in played[start]
    ]


def _branches(
    play: Callable[[LoadedDice], Sequence[Event]], surplus: int
) -> tuple[list[_Branch], tuple[int, ...]]:
    """Each way in which the chances of one roll can go, and the dice rolled if they all fail."""
    branches: list[_Branch] = []
    scripts: list[tuple[bool, ...]] = [()]
    sides = None
    while scripts:
        script = scripts.pop()
        dice = LoadedDice(surplus=surplus, successes=script, otherwise=len(script) == MOST_CHANCES)
        events = play(dice)
        sides = dice.sides if sides is None else sides
        share: Fraction | int = 1
        for place, percent in enumerate(dice.chances[:MOST_CHANCES]):
            share *= Fraction(
                percent if place < len(script) and script[place] else 100 - percent, 100
            )
            if place >= len(script):
                scripts.append((*script, *[False] * (place - len(script)), True))
        if share:
            branches.append((share, events))
    return branches, sides or ()


def _shape(branches: list[_Branch]) -> object:
    return [(share, _without_damage(events)) for share, events in branches]


def total_ways(outcomes: Sequence[Outcome]) -> int:
    return sum([each.ways for each in outcomes])


def _without_damage(events: Sequence[Event]) -> list[object]:
    return [(each.target, each.origin) if type(each) is Damaged else each for each in events]


@lru_cache(maxsize=1024)
def _ways(dice: tuple[int, ...], first_die: tuple[int, ...]) -> tuple[int, ...]:
    """For each surplus from 0, the number of ways in which dice of these sides can show it."""
    ways = list(first_die) or [1]
    for sides in dice[1:] if first_die else dice:
        ends = range(1, len(ways) + sides)
        ways = [sum(ways[max(0, end - sides) : end]) for end in ends]
    return tuple(ways)

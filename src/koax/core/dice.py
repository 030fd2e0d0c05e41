"""Seeded streams of chance.

SplitMix64 is written out here because its output must never change with a Python version, and
because a stream that is one integer costs nothing to copy or to save.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Literal, TypeVar

from msgspec import Struct

T = TypeVar("T")
Luck = Literal["lowest", "median", "highest"]

_64_BITS = 0xFFFF_FFFF_FFFF_FFFF


def derive(seed: str | int, purpose: str) -> int:
    """Hash a seed apart for one purpose, since streams that are seeded alike are correlated."""
    return int.from_bytes(blake2b(f"{purpose}\0{seed}".encode(), digest_size=8).digest())


class Dice(Struct, gc=False):
    """One stream. Every draw goes through `roll`, so that a preview need replace only that."""

    state: int

    def roll(self, sides: int) -> int:
        """A whole number from 1 to `sides`."""
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _64_BITS
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _64_BITS
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _64_BITS
        return (bits ^ (bits >> 31)) % sides + 1

    def chance(self, percent: int) -> bool:
        return self.roll(100) <= percent

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options)) - 1]

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, drawn in proportion to its weight. At least one weight must be positive."""
        ticket = self.roll(sum(weights))
        index = 0
        while (ticket := ticket - weights[index]) > 0:
            index += 1
        return index

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        """`count` of the options in random order, or all of them if there are fewer."""
        left = list(options)
        return [left.pop(self.roll(len(left)) - 1) for _ in range(min(count, len(left)))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.sample(options, len(options))

    def copy(self) -> "Dice":
        return Dice(self.state)


class FixedDice(Dice):
    """Dice for previews: they use up no roll and reveal none."""

    state: int = 0
    luck: Luck = "median"

    def roll(self, sides: int) -> int:
        if self.luck == "median":
            return (sides + 1) // 2
        return 1 if self.luck == "lowest" else sides

    def copy(self) -> "FixedDice":
        return FixedDice(luck=self.luck)

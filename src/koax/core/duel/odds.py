"""The exact odds of one card's roll against another's."""

from functools import lru_cache


@lru_cache(maxsize=4096)
def winning_faces(lead: int, sides: int, their_sides: int) -> tuple[int, ...]:
    """For each face of a die that starts `lead` ahead, how many faces of the other it beats."""
    return tuple(max(0, min(their_sides, face + lead - 1)) for face in range(1, sides + 1))

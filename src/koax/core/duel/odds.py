"""The exact odds of one card's roll against another's."""

from functools import lru_cache


def ways_by_face(sides: int, twice: bool) -> range | tuple[int, ...]:
    """In how many ways a die shows each face. Rolled `twice`, it keeps the higher."""
    return range(1, 2 * sides, 2) if twice else (1,) * sides


@lru_cache(maxsize=4096)
def winning_faces(
    lead: int, sides: int, their_sides: int, twice: bool = False, theirs_twice: bool = False
) -> tuple[int, ...]:
    """For each face of a die that starts `lead` ahead, the ways in which it shows and wins."""
    theirs = ways_by_face(their_sides, theirs_twice)
    return tuple(
        ways * sum(theirs[: max(0, face + lead - 1)])
        for face, ways in enumerate(ways_by_face(sides, twice), 1)
    )

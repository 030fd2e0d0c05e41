"""What the story remembers about a player from one journey to the next."""

from hashlib import blake2b

from msgspec import Struct

from koax.core.journey.story_definitions import Facts, Meeting


class Death(Struct, frozen=True):
    facts: Facts
    blow: str
    """The `origin` of the last damage."""
    hero: str
    """The name of who died, or of the last to die."""


class StoryMemory(Struct):
    """Journeys are numbered from 1, as the profile counts them."""

    said: dict[str, int] = {}
    """By `line_key`, the journey in which a line was last said."""
    told: dict[str, int] = {}
    """By chapter, the journey in which it was told."""
    meetings: dict[str, Meeting] = {}
    """By encounter, how the last fight with a boss ended."""
    death: Death | None = None
    """The latest, until Charon has had his chance to speak of it."""
    last_killer: str | None = None
    won_in: int | None = None
    """The latest journey that was won."""


def line_key(text: str) -> str:
    """A line is known by its English words, so that a mod can reorder or regroup its lines."""
    return blake2b(text.encode(), digest_size=5).hexdigest()

"""Elements and their reactions."""

from typing import Annotated

from msgspec import Meta

from koax.core.fields import SHORT_LIST, Definition, ElementId, Percent
from koax.core.rules.effects import Effects


class Element(Definition, frozen=True, kw_only=True):
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
    beats: Annotated[tuple[ElementId, ...], SHORT_LIST] = ()
    """In a Duel, a card of this element wins against these whatever the rolls."""


class Reaction(Definition, frozen=True, kw_only=True):
    """What a hit of one element does to a fighter who bears the aura of another."""

    aura: ElementId
    hit: ElementId
    damage_percent: Percent = 100
    effects: Effects = ()

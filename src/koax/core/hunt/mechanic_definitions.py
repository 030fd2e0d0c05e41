"""The content definition of a beast's mechanic: when it rises, what breaks it, and its price."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from koax.core.fields import (
    SHORT_LIST,
    Amount,
    Chance,
    Data,
    ElementId,
    Few,
    Id,
    Name,
    ReactionId,
    StatusId,
)
from koax.core.hunt.definitions import AnyMove, Ticks
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.effects import Effects

FULL_METER = 100

DeedKind = Literal[
    "hit", "last_resort", "fizzle", "reaction", "relay", "swap", "dash", "dodge", "kill"
]
Points = Annotated[int, Meta(ge=-FULL_METER, le=FULL_METER)]
Share = Annotated[int, Meta(ge=1, le=100)]
Hint = Annotated[str, Meta(min_length=1, max_length=60, extra={"translated": True})]
Moves = Annotated[tuple[AnyMove, ...], Meta(max_length=8)]


class Deed(NamedTuple):
    """Something that a hero does, as a mechanic judges it."""

    kind: DeedKind
    element: str = NEUTRAL
    reaction: str | None = None
    aura: str | None = None
    """The one that the reaction used."""


class Weakness(Data, frozen=True, kw_only=True):
    """A deed that fills a mechanic's meter faster than usual. Every field given must hold."""

    on: Literal["hit", "reaction", "relay", "swap", "dash", "dodge", "kill"]
    element: ElementId | None = None
    reaction: ReactionId | None = None
    aura: ElementId | None = None
    last: Ticks | None = None
    """It counts only in the mechanic's last so many ticks."""
    worth: Share = FULL_METER

    def __post_init__(self) -> None:
        if (self.reaction or self.aura) and self.on not in ("reaction", "relay"):
            raise ValueError("`reaction` and `aura` go only with `on` reaction or relay")
        if self.element and self.on != "hit":
            raise ValueError("`element` goes only with `on` hit")

    def fits(self, deed: Deed, ticks_left: int) -> bool:
        return (
            deed.kind in _COUNT_AS.get(self.on, (self.on,))
            and self.element in (None, deed.element)
            and self.reaction in (None, deed.reaction)
            and self.aura in (None, deed.aura)
            and (self.last is None or ticks_left <= self.last)
        )


_COUNT_AS = {
    "hit": ("hit", "last_resort", "fizzle", "reaction", "relay"),
    "reaction": ("reaction", "relay"),
}


class UsualWorth(Data, frozen=True, kw_only=True):
    """The slower answers, for a party that lacks what the beast is weak to."""

    hit: Points = 3
    last_resort: Points = 8
    """In place of `hit`, for a hero who is alone, or a team with no two cards that react."""
    reaction: Points = 34
    relay: Points = 50
    fizzle: Points = -FULL_METER


class Mechanic(Data, frozen=True, kw_only=True):
    """A demand of the great beast: fill its meter before its time is up, or pay.

    In its effects, `percent` is a share of the beast's full health.
    """

    id: Id
    name: Name
    hint: Hint
    """What the screen tells the player to do."""

    first: Ticks | None = None
    every: Ticks | None = None
    after_loss: Share | None = None
    """It rises each time that the beast has lost this share of its health, not by the clock."""
    lasts: Ticks
    phases: Annotated[tuple[Few, ...], SHORT_LIST] = ()
    """With any, it rises only in these phases of the beast, counted from 0."""

    holds: bool = False
    """While it is up, the beast neither walks nor follows its pattern."""
    status: StatusId | None = None
    """The beast bears it while it is up."""
    weak_to: Annotated[tuple[Weakness, ...], Meta(max_length=3)] = ()
    worth: UsualWorth = UsualWorth()
    fizzle_ticks: Amount = 60
    """What each fizzle takes off its time."""

    raised: Effects = ()
    opening: Moves = ()
    stuns: Amount = 40
    """Ticks for which breaking it stuns the beast, however lately it was stunned."""
    broken: Effects = ()
    """The hero who breaks it is "self" here. In the other effects, the beast is."""
    backlash: Chance = 50
    """Failing it costs each hero on the field this share of full health, for each step of fury."""
    failed: Effects = ()
    punishment: Moves = ()

    def __post_init__(self) -> None:
        if (self.every is None) == (self.after_loss is None):
            raise ValueError("a mechanic needs either `every` or `after_loss`")
        if self.first and not self.every:
            raise ValueError("`first` goes only with `every`")
        if self.every and self.lasts >= self.every:
            raise ValueError("a mechanic must end before it rises again: `lasts` < `every`")

    @property
    def moves(self) -> Moves:
        return self.opening + self.punishment

    def ticks_to_rise(self, tick: int) -> int | None:
        """0 on a tick at which the clock raises it, and None if the clock never does."""
        if self.every is None:
            return None
        first = self.first or self.every
        return first - tick if tick <= first else (first - tick) % self.every

    def worth_of(self, deed: Deed, ticks_left: int, teams: int = 1) -> int:
        """Several teams share the slower answers, but a weakness counts in full for each."""
        usual: int = getattr(self.worth, deed.kind, 0)
        best = usual // teams
        for weakness in self.weak_to:
            if weakness.worth > best and weakness.fits(deed, ticks_left):
                best = weakness.worth
        return best

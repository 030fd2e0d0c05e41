"""The commands of a journey, outside its fights."""

from datetime import datetime
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from koax.core.messages import Command
from koax.core.party.definitions import ItemKind
from koax.core.party.party import KeptSkill
from koax.core.rules.cards import Way


class HeroCommand(Command, frozen=True):
    """A command that only the hero's owner may give. The rest are for seat 0, the host."""

    hero: int


class Travel(Command, frozen=True):
    node: int


class Leave(Command, frozen=True):
    """Decline whatever is still on offer, and go on."""


class ChooseSkill(HeroCommand, frozen=True):
    skill: str


class TakeCard(Command, frozen=True):
    offer: int
    hero: int
    slot: int


class UpgradeCard(Command, frozen=True):
    hero: int
    slot: int
    way: Way


class TakeCoins(Command, frozen=True):
    pass


class TakeFind(Command, frozen=True):
    hero: int


class TakeRelic(Command, frozen=True):
    offer: int


class Buy(Command, frozen=True):
    """`slot` is the card that a bought card replaces. A relic is for the whole party."""

    ware: int
    hero: int
    slot: int = 0


class BuyHealing(Command, frozen=True):
    """In a shop, restore some of the party's health."""


class BuyUpgrade(Command, frozen=True):
    hero: int
    slot: int
    way: Way


class Reroll(Command, frozen=True):
    """In a shop, pay for a new stock."""


class Sell(HeroCommand, frozen=True):
    index: int


class Recover(Command, frozen=True):
    """At a rest, restore the party's health."""


class Mend(Command, frozen=True):
    """At a rest, mend one wound."""

    hero: int


class StayUp(Command, frozen=True):
    """At a rest, go without sleep for the prize that the map showed there."""


class PayFare(Command, frozen=True):
    """At Charon, pay for one of a hero's returns, which removes its mark."""

    hero: int


class Choose(Command, frozen=True):
    choice: int


class LevelUp(HeroCommand, frozen=True):
    pass


class PullThread(HeroCommand, frozen=True):
    skill: str


class KeepSkill(Command, frozen=True):
    """`at` dates the party that begins after a wipe, since rules read no clock."""

    hero_class: str
    skill: str
    at: datetime | None = None
    carried: tuple[KeptSkill, ...] | UnsetType = UNSET
    """After a wipe, the kept skills to set out with, if only a few work. Unset, as before."""


class Restart(Command, frozen=True):
    """Go on after a wipe that has no skill to offer."""

    at: datetime | None = None
    carried: tuple[KeptSkill, ...] | UnsetType = UNSET
    """As for `KeepSkill`."""


# The rest are accepted and never listed, so that any run of listed commands comes to an end.


class TakeBackCard(HeroCommand, frozen=True):
    spare: int
    slot: int


class Rearrange(HeroCommand, frozen=True):
    first: int
    second: int


class HandOver(HeroCommand, frozen=True):
    index: int
    to: int
    kind: ItemKind = "equipment"


class Drop(HeroCommand, frozen=True):
    index: int
    kind: ItemKind = "equipment"


class Rename(HeroCommand, frozen=True):
    name: str


class Inherit(Command, frozen=True):
    """Tell a game from an older save what the profile has kept since.

    `paid` numbers this journey's legacies (its wipes and its victory) that have already paid.
    `wipes` is how many it has had in all: what they paid stays, and so they stay counted.
    """

    kept: tuple[KeptSkill, ...]
    paid: tuple[int, ...] = ()
    wipes: Annotated[int, Meta(ge=0, le=100_000)] = 0


class Abandon(Command, frozen=True):
    pass


class GoOn(Command, frozen=True):
    """After the victory, set out on the endless maps."""

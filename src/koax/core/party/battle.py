"""The base of every kind of fight: a `Battle` that knows the whole party, not only its protocol."""

from koax.core.party.content import PartyContent
from koax.core.party.party import Party
from koax.core.rules.battle import Battle, Bound


class _BoundToParty(Bound):
    """Only narrows two types. On the struct itself they would become saved fields."""

    __slots__ = ()
    party: Party
    content: PartyContent


class PartyBattle(_BoundToParty, Battle, kw_only=True):
    pass

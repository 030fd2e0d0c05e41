"""The definition of an unlock: cards, relics and bosses that an achievement opens."""

from collections.abc import Callable
from typing import Annotated, Self

from msgspec.structs import replace

from koax.core.fields import SHORT_LIST, AchievementId, CardId, Definition, EncounterId, RelicId


class Unlock(Definition, frozen=True, kw_only=True):
    """While it is locked, what it lists is never drawn at random. What names one still gives it."""

    achievement: AchievementId
    cards: Annotated[tuple[CardId, ...], SHORT_LIST] = ()
    relics: Annotated[tuple[RelicId, ...], SHORT_LIST] = ()
    bosses: Annotated[tuple[EncounterId, ...], SHORT_LIST] = ()

    @property
    def entries(self) -> list[tuple[str, str]]:
        """The kind and id of each thing that it opens."""
        lists = {"encounters": self.bosses, "cards": self.cards, "relics": self.relics}
        return [(kind, entry) for kind, entries in lists.items() for entry in entries]

    def only(self, wanted: Callable[[str, str], bool]) -> Self:
        """Without the entries whose kind and id are not `wanted`."""
        return replace(
            self,
            cards=tuple(each for each in self.cards if wanted("cards", each)),
            relics=tuple(each for each in self.relics if wanted("relics", each)),
            bosses=tuple(each for each in self.bosses if wanted("encounters", each)),
        )

"""The part of the content that the shared rules of a fight read. Higher layers extend it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Self, cast

from koax.core.rules.cards import Card
from koax.core.rules.elements import Element, Reaction
from koax.core.rules.encounter import Encounter
from koax.core.rules.powers import Creature, Enemy, Oath, Power, Relic, Status
from koax.core.rules.stat_sheet import StatSheet
from koax.core.rules.tuning import Tuning

Entries = Mapping[str, Mapping[str, Any]]
"""Definitions by kind, then by id."""

POWER_KINDS = ("statuses", "classes", "skills", "equipment", "enemies", "oaths", "relics")
TUNING_ID = "rules"
SHEETS_REMEMBERED = 4096


class RulesContent:
    """Frozen, and shared by all copies of a game. Every id that an entry names exists."""

    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self.tuning: Tuning = entries["tuning"][TUNING_ID]
        self.elements: Mapping[str, Element] = entries["elements"]
        self.reactions: Mapping[str, Reaction] = entries["reactions"]
        self.statuses: Mapping[str, Status] = entries["statuses"]
        self.cards: Mapping[str, Card] = entries["cards"]
        self.enemies: Mapping[str, Enemy] = entries["enemies"]
        self.encounters: Mapping[str, Encounter] = entries["encounters"]
        self.oaths: Mapping[str, Oath] = entries["oaths"]
        self.relics: Mapping[str, Relic] = entries["relics"]

        # What follows are indexes, so that the rules never search.
        self.powers: dict[str, Power] = {
            power.id: power for kind in POWER_KINDS for power in entries[kind].values()
        }
        self.ally_moments = frozenset(
            moment
            for power in self.powers.values()
            for trigger in power.triggers
            if trigger.by == "ally"
            for moment in trigger.moments
        )
        self.card_forms = {form.id: form for card in self.cards.values() for form in card.forms()}
        """Cards by id, the upgraded ones too."""
        self.healing_cards = frozenset(
            card.id
            for card in self.card_forms.values()
            if any(each.heals(self) for each in card.effects)
        )
        self.reaction_of: dict[tuple[str | None, str], Reaction] = {
            (reaction.aura, reaction.hit): reaction for reaction in self.reactions.values()
        }
        self.advantage: dict[tuple[str, str], int] = {}
        """1 where the first element beats the second, and -1 where it is beaten."""
        for element in self.elements.values():
            for beaten in element.beats:
                self.advantage[element.id, beaten], self.advantage[beaten, element.id] = 1, -1
        self.reversed_advantage = {pair: -edge for pair, edge in self.advantage.items()}
        self.sheet = lru_cache(SHEETS_REMEMBERED)(self._sheet)
        """The sheet of a creature's id followed by the ids of the powers that it holds."""

    def _sheet(self, ids: tuple[str, ...]) -> StatSheet:
        if ids[-1] in self.statuses and ids[-1] not in ids[:-1] and len(ids) > 1:
            # Statuses come and go all through a fight.
            return self.sheet(ids[:-1]).with_power(self.powers[ids[-1]])
        creature, *held = (self.powers[each] for each in ids)
        return StatSheet(cast("Creature", creature), held)

    def with_entries(self, **added: Iterable[Any]) -> Self:
        """New content with these entries added, by kind. One with a known id takes its place."""
        entries = dict(self.entries)
        for kind, definitions in added.items():
            entries[kind] = {**entries[kind], **{each.id: each for each in definitions}}
        return type(self)(entries)

    def react(self, one: str, other: str) -> bool:
        """Whether two elements react, in either order."""
        return (one, other) in self.reaction_of or (other, one) in self.reaction_of

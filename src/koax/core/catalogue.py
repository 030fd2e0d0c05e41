"""Content: every definition that a game is played with. It is frozen, and shared by all copies."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, cast

from koax.core.achievements import Achievement
from koax.core.fights import AnyEncounter
from koax.core.journey.definitions import Ending, Region, Story
from koax.core.party.definitions import Equipment, HeroClass, ManaDie, Skill
from koax.core.party.hero import ItemKind
from koax.core.party.party import KeptSkill
from koax.core.rules.cards import Card
from koax.core.rules.elements import Element, Reaction
from koax.core.rules.encounter import Encounter
from koax.core.rules.powers import Creature, Enemy, Oath, Power, Status
from koax.core.rules.sheet import Sheet
from koax.core.tuning import Tuning

KINDS: dict[str, Any] = {
    "tuning": Tuning,
    "elements": Element,
    "reactions": Reaction,
    "statuses": Status,
    "cards": Card,
    "classes": HeroClass,
    "skills": Skill,
    "equipment": Equipment,
    "mana_dice": ManaDie,
    "enemies": Enemy,
    "encounters": AnyEncounter,
    "events": Story,
    "maps": Region,
    "endings": Ending,
    "oaths": Oath,
    "achievements": Achievement,
}
"""The lists that a content file may hold, and the type of their entries."""

POWER_KINDS = ("statuses", "classes", "skills", "equipment", "enemies", "oaths")
TUNING_ID = "rules"
SHEETS_REMEMBERED = 4096


class Content:
    """Built from entries that have been checked: every id that one names exists."""

    def __init__(self, entries: Mapping[str, Mapping[str, Any]], mods: Sequence[str] = ()) -> None:
        self.entries = entries
        """By kind, then by id."""
        self.mods = tuple(mods)
        """The names of the mods that went into it."""

        self.tuning: Tuning = entries["tuning"][TUNING_ID]
        self.elements: Mapping[str, Element] = entries["elements"]
        self.reactions: Mapping[str, Reaction] = entries["reactions"]
        self.statuses: Mapping[str, Status] = entries["statuses"]
        self.cards: Mapping[str, Card] = entries["cards"]
        self.classes: Mapping[str, HeroClass] = entries["classes"]
        self.skills: Mapping[str, Skill] = entries["skills"]
        self.equipment: Mapping[str, Equipment] = entries["equipment"]
        self.mana_dice: Mapping[str, ManaDie] = entries["mana_dice"]
        self.enemies: Mapping[str, Enemy] = entries["enemies"]
        self.encounters: Mapping[str, Encounter] = entries["encounters"]
        self.events: Mapping[str, Story] = entries["events"]
        self.maps: Mapping[str, Region] = entries["maps"]
        self.endings: Mapping[str, Ending] = entries["endings"]
        self.oaths: Mapping[str, Oath] = entries["oaths"]
        self.achievements: Mapping[str, Achievement] = entries["achievements"]

        # What follows are indexes, so that the rules never search.
        self.powers: dict[str, Power] = {
            power.id: power for kind in POWER_KINDS for power in entries[kind].values()
        }
        self.card_forms = {form.id: form for card in self.cards.values() for form in card.forms()}
        """Cards by id, the upgraded ones too."""
        self.reward_cards = tuple(card for card in self.cards.values() if card.reward)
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
        self.fate_skills: dict[str, list[Skill]] = {hero_class: [] for hero_class in self.classes}
        for skill in self.skills.values():
            if skill.hero_class:
                self.fate_skills[skill.hero_class].append(skill)
        self.crossing = tuple(sorted(self.maps.values(), key=lambda region: region.order))
        self.sheet = lru_cache(SHEETS_REMEMBERED)(self._sheet)
        """The sheet of a creature's id followed by the ids of the powers that it holds."""

    def _sheet(self, ids: tuple[str, ...]) -> Sheet:
        creature, *held = (self.powers[each] for each in ids)
        return Sheet(cast("Creature", creature), held)

    def items(self, kind: ItemKind) -> Mapping[str, Equipment | ManaDie]:
        return self.equipment if kind == "equipment" else self.mana_dice

    def encounters_at(self, region: str, tier: str, kind: str | None) -> list[Encounter]:
        place = (region, tier, kind)
        return [
            each for each in self.encounters.values() if (each.map, each.tier, each.kind) == place
        ]

    def react(self, one: str, other: str) -> bool:
        """Whether two elements react, in either order."""
        return (one, other) in self.reaction_of or (other, one) in self.reaction_of

    def keepable(self, kept: Iterable[KeptSkill]) -> tuple[KeptSkill, ...]:
        """A profile may hold skills of a mod that is switched off. They wait for its return."""
        known = (
            each for each in kept if each.hero_class in self.classes and each.skill in self.skills
        )
        return tuple(dict.fromkeys(known))

"""The part of the content that heroes are made of: classes, skills, equipment and mana dice."""

from collections.abc import Mapping

from koax.core.party.definitions import Equipment, HeroClass, ItemKind, ManaDie, Skill
from koax.core.rules.content import Entries, RulesContent


class PartyContent(RulesContent):
    def __init__(self, entries: Entries) -> None:
        super().__init__(entries)
        self.classes: Mapping[str, HeroClass] = entries["classes"]
        self.skills: Mapping[str, Skill] = entries["skills"]
        self.equipment: Mapping[str, Equipment] = entries["equipment"]
        self.mana_dice: Mapping[str, ManaDie] = entries["mana_dice"]
        self.reward_cards = tuple(card for card in self.cards.values() if card.reward)
        self.fate_skills: dict[str, list[Skill]] = {hero_class: [] for hero_class in self.classes}
        for skill in self.skills.values():
            if skill.hero_class:
                self.fate_skills[skill.hero_class].append(skill)

    def items(self, kind: ItemKind) -> Mapping[str, Equipment | ManaDie]:
        return self.equipment if kind == "equipment" else self.mana_dice

    def reward_items(self, kind: ItemKind) -> list[str]:
        """The ids of those that are found and sold."""
        return [item.id for item in self.items(kind).values() if item.reward]

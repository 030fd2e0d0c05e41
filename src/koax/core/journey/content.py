"""`Content`: all the definitions that a game is played with, maps and map events included."""

from collections.abc import Iterable, Mapping, Sequence

from koax.core.journey.achievement_definitions import Achievement
from koax.core.journey.definitions import Ending, MapDefinition, MapEvent, Prize
from koax.core.journey.difficulty import STANDARD, Difficulty, DifficultyRules, rules_of
from koax.core.journey.story_definitions import Chapter, Lines
from koax.core.journey.unlocks import Unlock
from koax.core.party.content import PartyContent
from koax.core.party.party import KeptSkill
from koax.core.rules.content import Entries
from koax.core.rules.encounter import Encounter
from koax.core.skirmish.definitions import Goal, Hazard


class Content(PartyContent):
    def __init__(self, entries: Entries, mods: Sequence[str] = ()) -> None:
        super().__init__(entries)
        self.mods = tuple(mods)
        """The names of the mods that went into it."""
        self.events: Mapping[str, MapEvent] = entries["events"]
        self.hazards: Mapping[str, Hazard] = entries["hazards"]
        self.goals: Mapping[str, Goal] = entries["goals"]
        self.prizes: Mapping[str, Prize] = entries["prizes"]
        self.maps: Mapping[str, MapDefinition] = entries["maps"]
        self.endings: Mapping[str, Ending] = entries["endings"]
        self.achievements: Mapping[str, Achievement] = entries["achievements"]
        self.lines: Mapping[str, Lines] = entries["lines"]
        self.chapters: Mapping[str, Chapter] = entries["chapters"]
        self.unlocks: Mapping[str, Unlock] = entries["unlocks"]
        self.difficulties: Mapping[str, Difficulty] = entries["difficulties"]
        self.ladder = tuple(sorted(self.difficulties.values(), key=lambda each: each.step))
        self.standard_difficulty = next((e.id for e in self.ladder if e.step == STANDARD), None)
        self.crossing = tuple(sorted(self.maps.values(), key=lambda each: each.order))
        self.boss_ids = tuple(boss for each in self.crossing for boss in each.bosses)

    def encounters_at(self, map_id: str, tier: str, kind: str | None) -> list[Encounter]:
        place = (map_id, tier, kind)
        return [
            each for each in self.encounters.values() if (each.map, each.tier, each.kind) == place
        ]

    def difficulty_rules(self, difficulty: str | None) -> DifficultyRules:
        """None, as in a game from before there were difficulties, has no rules."""
        if difficulty is None:
            return DifficultyRules()
        return rules_of(self.difficulties[difficulty], self.ladder)

    def keepable(self, kept: Iterable[KeptSkill]) -> tuple[KeptSkill, ...]:
        """A profile may hold skills of a mod that is switched off. They wait for its return."""
        known = (
            each for each in kept if each.hero_class in self.classes and each.skill in self.skills
        )
        return tuple(dict.fromkeys(known))

"""The kinds of content, and the type of the entries of each."""

from typing import Any

from koax.core.fight_kinds import AnyEncounter
from koax.core.journey.achievement_definitions import Achievement
from koax.core.journey.definitions import Ending, MapDefinition, MapEvent, Prize
from koax.core.journey.difficulty import Difficulty
from koax.core.journey.story_definitions import Chapter, Lines
from koax.core.journey.unlocks import Unlock
from koax.core.party.definitions import Equipment, HeroClass, ManaDie, Skill
from koax.core.rules.cards import Card
from koax.core.rules.elements import Element, Reaction
from koax.core.rules.powers import Enemy, Oath, Relic, Status
from koax.core.rules.tuning import Tuning
from koax.core.skirmish.definitions import Goal, Hazard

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
    "relics": Relic,
    "enemies": Enemy,
    "hazards": Hazard,
    "goals": Goal,
    "encounters": AnyEncounter,
    "events": MapEvent,
    "prizes": Prize,
    "maps": MapDefinition,
    "endings": Ending,
    "oaths": Oath,
    "difficulties": Difficulty,
    "achievements": Achievement,
    "lines": Lines,
    "chapters": Chapter,
    "unlocks": Unlock,
}
"""The lists that a content file may hold, and the type of their entries."""

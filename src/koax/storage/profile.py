"""The player's profile: kept skills, the ladder, statistics, the codex and achievements.

A "legacy" is a journey's numbered chance to keep a skill: one for each wipe and one for the
victory. It has "paid" once the player has picked the skill.
"""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct, field

from koax.content.references import current_id
from koax.core.journey.content import Content
from koax.core.journey.difficulty import STANDARD
from koax.core.journey.statistics import Statistics
from koax.core.party.party import KeptSkill


class Lifetime(Statistics):
    """Totals of everything that was played, single fights included."""

    journeys: int = 0
    wipes: int = 0
    seconds: float = 0


class WaitingChoice(Struct, frozen=True):
    """A skill that a wipe or a victory has earned, and that the player is yet to pick."""

    journey: str
    legacy: int
    offers: tuple[KeptSkill, ...]


class Codex(Struct):
    """The ids of what has been met, in that order."""

    cards: list[str] = []
    enemies: list[str] = []
    encounters: list[str] = []
    reactions: list[str] = []
    relics: list[str] = []
    equipment: list[str] = []
    statuses: list[str] = []


class Profile(Struct):
    kept: tuple[KeptSkill, ...] = ()
    paid: dict[str, tuple[int, ...]] = {}
    """By journey, the numbers of the legacies that have paid."""
    waiting: list[WaitingChoice] = []
    victories: list[str] = []
    """The journeys won, each once however often its last fight was loaded."""
    lifetime: Lifetime = field(default_factory=Lifetime)
    met: Codex = field(default_factory=Codex)
    achievements: dict[str, datetime] = {}
    """When each was earned."""
    enabled_mods: tuple[str, ...] = ()
    latest_games: tuple[str, ...] = ()
    """The games whose start has been counted, so that rejoining one does not count it again."""
    earned_in: dict[str, str] = {}
    """By achievement, the key of the game that earned it."""
    bests: dict[str, int] = {}
    """By achievement that is not yet earned, the nearest that a game has come to its goal."""
    hardest_won: int | None = None
    """The highest step of the ladder that has been won with no wipe."""
    climbed_in: str = ""
    """The key of the game that won it."""
    difficulty_step: int | None = None
    """Where the next journey starts unless the player chooses. None before the first journey."""
    carried: tuple[KeptSkill, ...] = ()
    """The kept skills that the player last chose to carry."""

    def hardest_open(self, content: Content) -> int:
        """The step above the hardest won. The standard one is always open."""
        won = self.hardest_won
        if won is None or won < STANDARD:
            return STANDARD
        return next((each.step for each in content.ladder if each.step > won), won)

    def climb(self, content: Content, step: int, game: str) -> None:
        """Count a win with no wipe. One above what is open, as with a friend, is one step."""
        step = min(step, self.hardest_open(content))
        if self.hardest_won is None or step > self.hardest_won:
            self.hardest_won, self.climbed_in = step, game
            if self.difficulty_step is not None:
                self.difficulty_step = self.hardest_open(content)

    def kept_in(self, content: Content) -> tuple[KeptSkill, ...]:
        return _as_known_to(content, self.kept)

    def has_paid(self, journey: str, legacy: int) -> bool:
        return legacy in self.paid.get(journey, ())

    def wipes_rewarded(self, journey: str) -> int:
        """How many wipes of a journey have given a kept skill, or have one waiting to be picked."""
        waiting = [each.legacy for each in self.waiting if each.journey == journey]
        legacies = max([*self.paid.get(journey, ()), *waiting], default=-1) + 1
        return max(0, legacies - (journey in self.victories))

    def offer(self, journey: str, legacy: int, offers: Iterable[KeptSkill]) -> None:
        """Add a waiting choice. If an older save reaches it again, the two are merged."""
        if not self.has_paid(journey, legacy):
            earlier = self._withdraw(journey, legacy)
            merged = tuple(dict.fromkeys([*earlier, *offers]))
            self.waiting.append(WaitingChoice(journey, legacy, merged))

    def pay(self, journey: str, legacy: int, skill: KeptSkill) -> None:
        self._withdraw(journey, legacy)
        self.paid[journey] = (*self.paid.get(journey, ()), legacy)
        self.kept += (skill,)

    def waiting_choices(self, content: Content) -> list[WaitingChoice]:
        """The choices that can be made now, each with the skills that are still to be had."""
        choices, kept = [], self.kept_in(content)
        for each in self.waiting:
            offers = [skill for skill in _as_known_to(content, each.offers) if skill not in kept]
            if offers:
                choices.append(WaitingChoice(each.journey, each.legacy, tuple(offers)))
        return choices

    def _withdraw(self, journey: str, legacy: int) -> tuple[KeptSkill, ...]:
        for each in self.waiting:
            if (each.journey, each.legacy) == (journey, legacy):
                self.waiting.remove(each)
                return each.offers
        return ()


def _as_known_to(content: Content, skills: Iterable[KeptSkill]) -> tuple[KeptSkill, ...]:
    """Those that this content has, under the ids that it now gives them."""
    return content.keepable(
        KeptSkill(
            current_id(content, "classes", each.hero_class) or each.hero_class,
            current_id(content, "skills", each.skill) or each.skill,
        )
        for each in skills
    )

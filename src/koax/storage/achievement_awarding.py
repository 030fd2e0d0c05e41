"""Works out which achievements a game's events earn, and grants them."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from koax.core.game import Game
from koax.core.journey.achievement_definitions import FIGHTER_FIELDS, Achievement
from koax.core.journey.content import Content
from koax.core.journey.difficulty import STANDARD
from koax.core.journey.events import SkillKept
from koax.core.journey.statistics import Statistics
from koax.core.messages import Event
from koax.core.party.battle import PartyBattle
from koax.core.party.party import KeptSkill
from koax.storage.profile import Profile


class Occasion(NamedTuple):
    """An event, and what an achievement may ask about it besides the game and the profile."""

    event: Event
    battle: PartyBattle | None
    fight: Statistics
    seconds: float


class AchievementAwarder:
    def __init__(self, profile: Profile, game: Game, key: str) -> None:
        self._profile, self._game, self._key = profile, game, key
        self._unearned: dict[str, list[Achievement]] = {}
        for achievement in game.content.achievements.values():
            if achievement.id not in profile.achievements:
                self._unearned.setdefault(achievement.on, []).append(achievement)

    def award(self, occasion: Occasion) -> list[Achievement]:
        candidates = self._unearned.get(type(occasion.event).__name__, [])
        earned = [
            each
            for each in candidates
            if each.id not in self._profile.achievements
            and self._is_earned(each, lambda fact: self._fact(fact, occasion))
        ]
        for achievement in earned:
            candidates.remove(achievement)
            _grant(self._profile, achievement)
            self._profile.earned_in[achievement.id] = self._key
        return earned

    def _is_earned(self, achievement: Achievement, fact: Callable[[str], object]) -> bool:
        """If only its goal is missed, note how near this came."""
        goal, bests = achievement.goal, self._profile.bests
        if not all(e.is_met_by(fact(e.fact)) for e in achievement.needs if e is not goal):
            return False
        if goal is None or goal.is_met_by(value := fact(goal.fact)):
            return True
        if isinstance(value, int) and value > bests.get(achievement.id, 0):
            bests[achievement.id] = value
        return False

    def _fact(self, fact: str, occasion: Occasion) -> object:
        event, battle, fight, seconds = occasion
        scope, _, name = fact.partition(".")
        if scope == "event":
            value = getattr(event, name)
            names_a_fighter = name in FIGHTER_FIELDS and isinstance(value, int)
            return battle.fighters[value].side if battle and names_a_fighter else value
        if scope == "fight":
            return getattr(fight, name)
        if scope == "journey":
            return _journey_fact(self._game, name, seconds)
        return profile_fact(self._profile, fact)


def award_for_kept_skills(
    profile: Profile, content: Content, *, just_kept: bool
) -> list[Achievement]:
    """Award as if `SkillKept` had been seen for each kept skill, outside any journey."""

    def fact(name: str, kept: KeptSkill, count: int) -> object:
        own = {
            "event.hero_class": kept.hero_class,
            "event.skill": kept.skill,
            "lifetime.kept_skills": count,
        }
        # Other totals have moved on since, unless this one was kept just now.
        is_latest = just_kept and count == len(profile.kept)
        return own.get(name, profile_fact(profile, name) if is_latest else None)

    earned = [
        each
        for each in content.achievements.values()
        if each.on == SkillKept.__name__ and each.id not in profile.achievements
        if any(
            all(need.is_met_by(fact(need.fact, kept, count)) for need in each.needs)
            for count, kept in enumerate(profile.kept, 1)
        )
    ]
    for achievement in earned:
        _grant(profile, achievement)
    return earned


def _grant(profile: Profile, achievement: Achievement) -> None:
    profile.achievements[achievement.id] = datetime.now().replace(microsecond=0)
    profile.bests.pop(achievement.id, None)


def difficulty_step_of(game: Game) -> int:
    difficulty = game.journey and game.content.difficulties.get(game.journey.difficulty or "")
    return difficulty.step if difficulty else STANDARD


def profile_fact(profile: Profile, fact: str) -> int | None:
    """The value of a `lifetime` or `met` fact, or None for any other."""
    scope, _, name = fact.partition(".")
    if scope == "met":
        return len(getattr(profile.met, name))
    if scope != "lifetime":
        return None
    counted = {"victories": len(profile.victories), "kept_skills": len(profile.kept)}
    return counted[name] if name in counted else int(getattr(profile.lifetime, name))


def _journey_fact(game: Game, name: str, seconds: float) -> int | None:
    """The value of a `journey` fact. None in a single fight, so no need is met."""
    journey, party = game.journey, game.party
    if journey is None:
        return None
    facts = {
        "wipes": journey.wipes,
        "coins": journey.coins,
        "depth": journey.depth,
        "oaths": sum(game.content.oaths[e].optional for e in party.hero_oaths + party.enemy_oaths),
        "heroes": len(party.heroes),
        "living": len(party.living),
        "difficulty": difficulty_step_of(game),
        "minutes": int(seconds // 60),
    }
    return facts[name] if name in facts else int(getattr(journey.statistics, name))

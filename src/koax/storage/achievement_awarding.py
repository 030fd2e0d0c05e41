"""Awards achievements, and updates the codex and lifetime statistics, from a game's events."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime

from koax.core.game import Game
from koax.core.journey.achievement_definitions import FIGHTER_FIELDS, Achievement
from koax.core.journey.content import Content
from koax.core.journey.difficulty import STANDARD
from koax.core.journey.events import JourneyWon, LegacyOffered, SkillKept
from koax.core.journey.statistics import Statistics
from koax.core.messages import Event
from koax.core.party.battle import PartyBattle
from koax.core.party.history import PartyStarted
from koax.core.party.party import KeptSkill
from koax.core.rules.events import BattleStarted, GameOver, Reacted, StatusGained
from koax.core.rules.fighter import Side
from koax.storage.profile import Profile

GAMES_REMEMBERED = 20


class AchievementTracker:
    def __init__(self, profile: Profile, game: Game, key: str, fight: Statistics) -> None:
        self.profile, self.game, self.key = profile, game, key
        self.fight = fight
        """The statistics of the present fight, or of the last."""
        self._unearned: dict[str, list[Achievement]] = {}
        for achievement in game.content.achievements.values():
            if achievement.id not in profile.achievements:
                self._unearned.setdefault(achievement.on, []).append(achievement)

    def begin(self) -> list[Achievement]:
        """Follow a game from where it was started or joined. Its start counts once."""
        game, profile = self.game, self.profile
        name = f"{self.key} {game.setup.seed}"
        if name in profile.latest_games:
            return self.follow([e for e in game.events if type(e) is BattleStarted], None, 0)
        profile.latest_games = (*profile.latest_games, name)[-GAMES_REMEMBERED:]
        profile.lifetime.journeys += game.journey is not None
        if game.journey and game.journey.keeps_skills:
            profile.difficulty_step = _difficulty_step(game)
            profile.carried = game.setup.carried or profile.carried
        is_at_start = bool(game.events) and type(game.events[0]) is PartyStarted
        fight = [each for each in game.events if type(each) is BattleStarted]
        return self.follow(game.events if is_at_start else [*game.party.history, *fight], None, 0)

    def follow(
        self, events: Sequence[Event], battle: PartyBattle | None, seconds: float
    ) -> list[Achievement]:
        """Return the achievements that a step earns. `battle` is the one in which it began."""
        earned = []
        if events:  # First, since an award may count what this very step brought.
            self._update_codex(battle)
        for event in events:
            if type(event) is BattleStarted:
                # A boss's next fight starts in the very step that finishes the one before.
                battle, self.fight = self.game.battle, Statistics()
            if battle:
                self.fight.count(battle, (event,))
                self.profile.lifetime.count(battle, (event,))
            self._update_profile(event)
            earned += self._award(event, battle, seconds)
        return earned

    def _update_profile(self, event: Event) -> None:
        profile = self.profile
        match event:
            case BattleStarted(encounter):
                _add_new(profile.met.encounters, [encounter])
                self._meet_lasting_statuses()
            case StatusGained(status=status):
                _add_new(profile.met.statuses, [status])
            case Reacted(reaction):
                _add_new(profile.met.reactions, [reaction])
            case GameOver() if self.game.journey:
                profile.lifetime.wipes += 1
            case JourneyWon():
                _add_new(profile.victories, [self.key])
                if not self.game.wipes:
                    profile.climb(self.game.content, _difficulty_step(self.game), self.key)
            case LegacyOffered(legacy, offers):
                profile.offer(self.key, legacy, offers)
            case SkillKept(legacy, hero_class, skill):
                profile.pay(self.key, legacy, KeptSkill(hero_class, skill))

    def _meet_lasting_statuses(self) -> None:
        """Those that fighters bring into a fight, such as boons, which no event announces."""
        game = self.game
        held = (
            (power for each in game.battle.fighters for power in each.sheet.ids)
            if game.battle
            else ()
        )
        _add_new(
            self.profile.met.statuses, (each for each in held if each in game.content.statuses)
        )

    def _update_codex(self, battle: PartyBattle | None) -> None:
        """A card is met when a hero or an enemy holds it; a relic or a piece, when a hero does."""
        game, met = self.game, self.profile.met
        battles = [game.battle] if battle is game.battle else [battle, game.battle]
        fighters = [fighter for each in battles if each for fighter in each.fighters]
        enemies = [fighter for fighter in fighters if fighter.side is Side.ENEMIES]
        decks = [*(hero.deck for hero in game.party.heroes), *(enemy.cards for enemy in enemies)]
        _add_new(met.relics, game.party.relics)
        _add_new(met.equipment, (piece for hero in game.party.heroes for piece in hero.equipment))
        _add_new(met.enemies, (enemy.sheet.creature.id for enemy in enemies))
        _add_new(
            met.cards, (game.content.card_forms[card].base_id for deck in decks for card in deck)
        )

    def _award(self, event: Event, battle: PartyBattle | None, seconds: float) -> list[Achievement]:
        candidates = self._unearned.get(type(event).__name__, [])
        earned = [
            each
            for each in candidates
            if each.id not in self.profile.achievements
            and self._is_earned(each, lambda fact: self._fact(fact, event, battle, seconds))
        ]
        for achievement in earned:
            candidates.remove(achievement)
            _grant(self.profile, achievement)
            self.profile.earned_in[achievement.id] = self.key
        return earned

    def _is_earned(self, achievement: Achievement, fact: Callable[[str], object]) -> bool:
        """If only its goal is missed, note how near this came."""
        goal, bests = achievement.goal, self.profile.bests
        if not all(e.is_met_by(fact(e.fact)) for e in achievement.needs if e is not goal):
            return False
        if goal is None or goal.is_met_by(value := fact(goal.fact)):
            return True
        if isinstance(value, int) and value > bests.get(achievement.id, 0):
            bests[achievement.id] = value
        return False

    def _fact(self, fact: str, event: Event, battle: PartyBattle | None, seconds: float) -> object:
        scope, _, name = fact.partition(".")
        if scope == "event":
            value = getattr(event, name)
            names_a_fighter = name in FIGHTER_FIELDS and isinstance(value, int)
            return battle.fighters[value].side if battle and names_a_fighter else value
        if scope == "fight":
            return getattr(self.fight, name)
        if scope == "journey":
            return _journey_fact(self.game, name, seconds)
        return profile_fact(self.profile, fact)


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


def _difficulty_step(game: Game) -> int:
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
        "difficulty": _difficulty_step(game),
        "minutes": int(seconds // 60),
    }
    return facts[name] if name in facts else int(getattr(journey.statistics, name))


def _add_new(known: list[str], ids: Iterable[str]) -> None:
    for each in ids:
        if each not in known:
            known.append(each)

"""Updates the profile from a game's events: statistics, codex, ladder and achievements."""

from collections.abc import Iterable, Sequence

from koax.core.game import Game
from koax.core.journey.achievement_definitions import Achievement
from koax.core.journey.events import JourneyWon, LegacyOffered, SkillKept
from koax.core.journey.statistics import Statistics
from koax.core.messages import Event
from koax.core.party.battle import PartyBattle
from koax.core.party.history import PartyStarted
from koax.core.party.party import KeptSkill
from koax.core.rules.events import BattleStarted, GameOver, Reacted, StatusGained
from koax.core.rules.fighter import Side
from koax.storage.achievement_awarding import AchievementAwarder, Occasion, difficulty_step_of
from koax.storage.profile import Profile

GAMES_REMEMBERED = 20


class ProfileTracker:
    def __init__(self, profile: Profile, game: Game, key: str, fight: Statistics) -> None:
        self.profile, self.game, self.key = profile, game, key
        self.fight = fight
        """The statistics of the present fight, or of the last."""
        self._achievements = AchievementAwarder(profile, game, key)

    def begin(self) -> list[Achievement]:
        """Follow a game from where it was started or joined. Its start counts once."""
        game, profile = self.game, self.profile
        name = f"{self.key} {game.setup.seed}"
        if name in profile.latest_games:
            return self.follow([e for e in game.events if type(e) is BattleStarted], None, 0)
        profile.latest_games = (*profile.latest_games, name)[-GAMES_REMEMBERED:]
        profile.lifetime.journeys += game.journey is not None
        if game.journey and game.journey.keeps_skills:
            profile.difficulty_step = difficulty_step_of(game)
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
            earned += self._achievements.award(Occasion(event, battle, self.fight, seconds))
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
                    profile.climb(self.game.content, difficulty_step_of(self.game), self.key)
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


def _add_new(known: list[str], ids: Iterable[str]) -> None:
    for each in ids:
        if each not in known:
            known.append(each)

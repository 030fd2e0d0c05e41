"""A bot's career, heard as the screens would tell it."""

from typing import NamedTuple

from koax.bots import make_bot
from koax.core.game import Game
from koax.core.journey.charon import AtCharon
from koax.core.journey.story_definitions import CHARON
from koax.core.rules.events import BattleStarted
from koax.core.setup import HeroSetup, Setup
from koax.story.memory import StoryMemory
from koax.story.narrator import Narrator


class Heard(NamedTuple):
    journey: int
    speaker: str
    text: str
    """Empty where Charon or a boss had the floor, and nothing to say."""


class Career:
    def __init__(self, content):
        self.content, self.memory = content, StoryMemory()
        self.heard, self.chapters, self.games = [], [], []

    def play(self, seed, heroes=None, most_wipes=2):
        """One more journey, which is given up after some wipes."""
        party = heroes and tuple(map(HeroSetup, heroes))
        game, bot = Game.start(self.content, Setup(seed, party)), make_bot("greedy", seed)
        self.games.append(game)
        narrator = Narrator(game, self.memory, len(self.games), lambda: None)
        screen = None
        while True:
            journey = game.journey
            if (now := (type(journey.phase), journey.path, journey.wipes)) != screen:
                screen = now
                self._listen_between_fights(narrator, game)
            if any(isinstance(each, BattleStarted) for each in game.events):
                self._listen_to_boss(narrator, self.content.encounters[game.battle.setup.encounter])
            if game.over or game.wipes >= most_wipes:
                return game
            battle = game.battle
            narrator.follow(game.apply(bot.choose(game)), battle)

    def _listen_between_fights(self, narrator, game):
        if game.battle:
            return
        if chapter := narrator.take_chapter():
            self.chapters.append((len(self.games), chapter.id))
        if isinstance(game.journey.phase, AtCharon):
            said = Heard(len(self.games), CHARON, narrator.greeting())
            if not said.text or said not in self.heard[-2:]:  # His screen may open again.
                self.heard.append(said)
        else:
            narrator.remark()
        self._note(narrator.unread)
        narrator.unread.clear()

    def _listen_to_boss(self, narrator, encounter):
        if encounter.tier == "boss":
            speech = narrator.boss_line("boss_entrance")
            self._note(speech)
            if not speech:
                self.heard.append(Heard(len(self.games), encounter.enemy_ids[0], ""))

    def _note(self, speech):
        self.heard += [Heard(len(self.games), each.speaker, each.text) for each in speech]

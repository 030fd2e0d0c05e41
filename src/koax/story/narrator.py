"""Follows one game's events, and says who speaks, and what, when a screen asks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, get_args

from msgspec.structs import replace

from koax.core.game import Game
from koax.core.journey.events import JourneyWon, MapEntered, MapRestarted, RelicTaken, Travelled
from koax.core.journey.rest import Rest
from koax.core.journey.shop import Shop
from koax.core.journey.story_definitions import (
    CHARON,
    PLACEHOLDER,
    BossMoment,
    Chapter,
    ChapterMoment,
    CharonMoment,
    Facts,
    LineMoment,
)
from koax.core.journey.travel import ChoosingPath
from koax.core.messages import Event
from koax.core.party import history
from koax.core.party.battle import PartyBattle
from koax.core.rules.battle import RIVER
from koax.core.rules.events import BattleFinished, Damaged
from koax.story.memory import Death, StoryMemory
from koax.story.picking import Cue, Said, due_chapter, pick_line
from koax.text.names import name_of, origin_name
from koax.text.translation import _, translate_content

NEWS: tuple[LineMoment, ...] = (
    *("wipe", "victory", "set_out", "restart", "new_map"),
    *("died", "joined", "revived", "wounded", "rank", "boss_ahead"),
)
"""What a hero remarks on at any stop, the most pressing first."""
SMALL_TALK: tuple[LineMoment, ...] = ("relic", "shop", "rest", "fight_won", "road")
QUIET_STOPS = 2
"""Small talk waits for this many stops after any remark."""
LOW_HEALTH_PERCENT, FULL_HEALTH_PERCENT = 40, 90
THIN_PURSE, FAT_PURSE = 30, 150
HERO_EVENTS: dict[type[Event], LineMoment] = {
    history.HeroWounded: "wounded",
    history.HeroDied: "died",
    history.HeroRevived: "revived",
    history.HeroRankChanged: "rank",
    history.HeroAdded: "joined",
}


class Spoken(NamedTuple):
    speaker: str
    """The id of a class or an enemy, or `CHARON`."""
    name: str
    text: str


Speech = tuple[Spoken, ...]
"""A line, perhaps with a reply, in the player's language. Empty for silence."""


class Narrator:
    def __init__(
        self, game: Game, memory: StoryMemory, journey: int, save: Callable[[], object]
    ) -> None:
        """`journey` is how many the player has begun. `save` is called when `memory` changes."""
        self._game, self._memory, self._journey, self._save = game, memory, journey, save
        self.unread: list[Spoken] = []
        """The remarks that a screen is yet to finish showing."""
        self._cues: dict[LineMoment, Cue] = {}
        """What has happened at this stop."""
        self._chapter_moments: set[ChapterMoment] = set()
        self._stops_since_remark = QUIET_STOPS
        self._greeting: str | None = None
        self._encounter = game.battle.setup.encounter if game.battle else None
        self.follow(game.events, None)

    def follow(self, events: Sequence[Event], battle: PartyBattle | None) -> None:
        """Take note of one step. `battle` is the one in which it began."""
        blow: Damaged | None = None
        for event in events:
            if isinstance(event, Damaged):
                blow = event
            elif isinstance(event, BattleFinished) and battle:
                self._note_result(battle.setup.encounter, won=event.won)
            elif isinstance(event, history.HeroEntry):
                self._note_hero(event)
                if isinstance(event, history.HeroDied) and battle and blow:
                    self._note_death(event, battle, blow)
            else:
                self._note_travel(event)
        if now := self._game.battle:
            self._encounter = now.setup.encounter

    # What screens ask

    def boss_line(self, moment: BossMoment, phase: int | None = None) -> Speech:
        if self._encounter is None:
            return ()
        return self._speak(Cue(moment, replace(self._fight_facts(self._encounter), phase=phase)))

    def greeting(self) -> str:
        """Charon's, the same for as long as the party is at this jetty. A reply joins `unread`."""
        if self._greeting is None:
            death, self._memory.death = self._memory.death, None
            cues = [self._death_cue("after_death", death)] if death else []
            cues += [Cue("first_jetty")] if "set_out" in self._cues else []
            speech = self._speak(*cues, Cue("jetty"))
            self._greeting = speech[0].text if speech else ""
            self.unread += speech[1:]
            if death:
                self._save()
        return self._greeting

    def remark(self) -> None:
        """Add to `unread` a boss's last word, and at most one remark of the heroes' a stop."""
        cues = self._cues
        ends = [cues.pop(each) for each in get_args(BossMoment) if each in cues]
        self.unread += self._speak(*ends)
        if self._stops_since_remark == 0:
            return
        cues |= {each: Cue(each) for each in self._place_moments()}
        moments = NEWS + (SMALL_TALK if self._stops_since_remark >= QUIET_STOPS else ())
        if speech := self._speak(*(cues[each] for each in moments if each in cues)):
            self.unread += speech
            self._stops_since_remark = 0

    def take_chapter(self, *, setting_out: bool = False) -> Chapter | None:
        """The chapter that what has happened brings, if any. It then counts as told.

        `setting_out` is for a single fight that leads into a journey.
        """
        if setting_out:
            self._chapter_moments.add("set_out")
        moments, self._chapter_moments = self._chapter_moments, set()
        chapter = due_chapter(self._game.content, self._memory, self._journey, moments)
        if chapter:
            self._memory.told[chapter.id] = self._journey
            self._save()
        return chapter

    # Following events

    def _note_travel(self, event: Event) -> None:
        match event:
            case Travelled():
                self._cues, self._greeting = {}, None
                self.unread.clear()
                self._stops_since_remark += 1
            case MapEntered(depth=0):
                # A party that was wiped out may have been left there for a new journey.
                death = self._memory.death
                self._begin_map("set_out", "set_out")
                self._chapter_moments |= {"after_wipe"} if death and death.facts.wiped else set()
            case MapEntered():
                self._begin_map("new_map", "new_map")
            case MapRestarted():
                self.unread.clear()
                self._begin_map("restart", "after_wipe")
            case RelicTaken(relic):
                self._cues["relic"] = Cue("relic", Facts(relic=relic))
            case JourneyWon():
                self._cues["victory"] = Cue("victory")
                self._chapter_moments.add("victory")
                self._memory.won_in = self._journey
                self._save()

    def _begin_map(self, moment: LineMoment, chapter_moment: ChapterMoment) -> None:
        self._cues, self._greeting = {moment: Cue(moment)}, None
        self._stops_since_remark += 1
        self._chapter_moments.add(chapter_moment)

    def _note_hero(self, event: history.HeroEntry) -> None:
        if moment := HERO_EVENTS.get(type(event)):
            hero = self._game.party.heroes[event.hero]
            self._cues[moment] = Cue(moment, Facts(about=hero.hero_class), (("{hero}", hero.name),))

    def _note_death(self, event: history.HeroDied, battle: PartyBattle, blow: Damaged) -> None:
        if self._game.journey is None:
            return
        killer = battle.enemy_who_dealt(blow)
        facts = replace(
            self._fight_facts(battle.setup.encounter),
            about=battle.party.heroes[event.hero].hero_class,
            killer=killer,
            element=blow.element,
            cause="river" if blow.origin == RIVER else "enemy" if killer else "other",
            again=killer is not None and killer == self._memory.last_killer,
            wiped=False,
        )
        self._memory.death = Death(facts, blow.origin, event.name)
        self._cues["died"] = self._death_cue("died", self._memory.death)

    def _note_result(self, encounter: str, *, won: bool) -> None:
        memory, facts = self._memory, self._fight_facts(encounter)
        if self._game.journey is None:
            return
        if won:
            self._cues["fight_won"] = Cue("fight_won", facts)
        elif memory.death:
            memory.death = replace(memory.death, facts=replace(memory.death.facts, wiped=True))
            self._cues = {"wipe": self._death_cue("wipe", memory.death)}
        if facts.tier == "boss":
            moment: BossMoment = "boss_defeat" if won else "boss_victory"
            self._cues.pop("boss_defeat", None)
            self._cues[moment] = Cue(moment, facts)
            memory.meetings[encounter] = "party_won" if won else "party_lost"
        # Noted once the fight is over, so that two deaths in one fight are not "again".
        if memory.death:
            memory.last_killer = memory.death.facts.killer
        self._save()

    # Facts

    def _place_moments(self) -> list[LineMoment]:
        journey = self._game.journey
        match journey.phase if journey else None:
            case Shop():
                return ["shop"]
            case Rest():
                return ["rest"]
            case ChoosingPath() if journey:
                ahead = {journey.layout.nodes[each].kind for each in journey.node.exits}
                return ["boss_ahead" if ahead == {"boss"} else "road"]
            case _:
                return []

    def _fight_facts(self, encounter_id: str) -> Facts:
        encounter = self._game.content.encounters[encounter_id]
        meeting = self._memory.meetings.get(encounter_id, "never")
        return Facts(
            encounter=encounter_id,
            kind=encounter.kind,
            tier=encounter.tier,
            last_meeting=meeting if encounter.tier == "boss" else None,
        )

    def _death_cue(self, moment: LineMoment, death: Death) -> Cue:
        content, killer = self._game.content, death.facts.killer
        words = {"{hero}": death.hero}
        if killer and killer in content.enemies:
            words["{killer}"] = name_of(content, "enemies", killer)
            words["{blow}"] = origin_name(content, death.blow)
        return Cue(moment, death.facts, tuple(words.items()))

    def _with_party_facts(self, facts: Facts) -> Facts:
        journey, heroes = self._game.journey, self._game.party.heroes
        left = sum(hero.health for hero in heroes if hero.alive)
        percent = 100 * left // sum(hero.max_health for hero in heroes)
        if percent <= LOW_HEALTH_PERCENT or percent >= FULL_HEALTH_PERCENT:
            facts = replace(facts, health="low" if percent <= LOW_HEALTH_PERCENT else "full")
        if journey and (journey.coins <= THIN_PURSE or journey.coins >= FAT_PURSE):
            facts = replace(facts, purse="thin" if journey.coins <= THIN_PURSE else "fat")
        if self._journey > 1:
            won = self._memory.won_in == self._journey - 1
            facts = replace(facts, last_journey="won" if won else "lost")
        return replace(facts, map=journey.map if journey else None)

    # Speaking

    def _speak(self, *cues: Cue) -> Speech:
        """For the first of these on which anybody has something to say."""
        game = self._game
        living = [hero.hero_class for hero in game.party.living]
        for cue in cues:
            party = living or [hero.hero_class for hero in game.party.heroes]
            speech = pick_line(
                game.content,
                self._memory,
                self._journey,
                cue._replace(facts=self._with_party_facts(cue.facts)),
                speakers=self._speakers(cue, party),
                party=party,
            )
            if speech:
                self._save()
                return tuple(self._spoken(each, cue) for each in speech)
        return ()

    def _speakers(self, cue: Cue, party: Sequence[str]) -> Sequence[str]:
        if cue.moment in get_args(CharonMoment):
            return [CHARON]
        if cue.moment in get_args(BossMoment) and cue.facts.encounter:
            return self._game.content.encounters[cue.facts.encounter].enemy_ids
        return party

    def _spoken(self, said: Said, cue: Cue) -> Spoken:
        # Only the line's own placeholders are filled: a hero's name may hold braces too.
        words = dict(cue.words)
        text = PLACEHOLDER.sub(lambda found: words.get(found[0], ""), translate_content(said.text))
        return Spoken(said.by, self._name_of(said.by), text)

    def _name_of(self, speaker: str) -> str:
        content, party = self._game.content, self._game.party
        for hero in (*party.living, *party.heroes):
            if hero.hero_class == speaker:
                return hero.name
        return name_of(content, "enemies", speaker) if speaker in content.enemies else _("Charon")

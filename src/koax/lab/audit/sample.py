"""One seed's baseline journey, played once and shared by all the sections."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from koax.core.dice import Dice, derive
from koax.core.game import Game
from koax.core.messages import Command
from koax.core.party.party import Party
from koax.core.rules.encounter import FIGHT_KINDS
from koax.lab.audit.content_edits import strings_in
from koax.lab.audit.decision_kinds import decision_kind
from koax.lab.audit.playing import (
    FightCost,
    JourneyFight,
    play_fight,
    play_journey,
    player,
    record_journey,
)
from koax.lab.job import Job

FIGHTS_OF_A_KIND = 3
"""How many are taken from each journey to be played again."""


class Baseline(NamedTuple):
    won: bool
    party: Party
    """As it ended."""
    fights: list[JourneyFight]
    decisions: set[str]
    """The kinds that came up."""
    shown: set[str]
    """Every id in what the journey set before the party."""


class Sample:
    def __init__(self, job: Job, number: int, only: frozenset[str] = frozenset()) -> None:
        self.job, self.number, self.seed = job, number, job.seed_of(number)
        self._only = only
        self._led_by: dict[str, tuple[bool, Party]] = {}

    def is_wanted(self, change: str) -> bool:
        """Whether to measure a kind of decision, or a habit."""
        return not self._only or change in self._only

    @cached_property
    def baseline(self) -> Baseline:
        game, choose = self.job.start(self.number), player(self.job, self.seed)
        decisions: set[str] = set()
        shown: set[str] = set()

        def watch(game: Game) -> Command:
            assert game.journey is not None
            if kind := decision_kind(game):
                decisions.add(kind)
                if game.battle is None:
                    shown.update(strings_in((game.journey.phase, *game.legal())))
            return choose(game)

        fights = record_journey(game, watch)
        shown.update(each.encounter for each in fights)
        return Baseline(game.won, game.party, fights, decisions, shown)

    @cached_property
    def fights(self) -> list[tuple[JourneyFight, FightCost]]:
        """Some of the journey's fights, and what each costs the bot when played by itself."""
        dice, job = Dice(derive(self.seed, "fights")), self.job
        met = self.baseline.fights
        return [
            (fight, play_fight(job.content, fight.setup, player(job, self.seed)))
            for kind in FIGHT_KINDS
            for fight in dice.sample([each for each in met if each.kind == kind], FIGHTS_OF_A_KIND)
        ]

    @cached_property
    def winning_parties(self) -> list[Party]:
        """Of the baseline, and of a journey in which each class in turn takes the first place."""
        classes = [*self.job.content.classes]
        guest = classes[self.number % len(classes)]
        leaders = dict.fromkeys([self.baseline.party.heroes[0].hero_class, guest])
        return [party for won, party in map(self.led_by, leaders) if won]

    def led_by(self, hero_class: str) -> tuple[bool, Party]:
        """Whether the journey is won with this class in the first place, and how its party ends."""
        first, *company = (hero.hero_class for hero in self.job.start(0).party.heroes)
        if hero_class == first:
            return self.baseline.won, self.baseline.party
        if hero_class not in self._led_by:
            game = replace(self.job, heroes=(hero_class, *company)).start(self.number)
            play_journey(game, player(self.job, self.seed))
            self._led_by[hero_class] = game.won, game.party
        return self._led_by[hero_class]

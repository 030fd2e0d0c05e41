"""Close fights, in which one card, skill or item has room to show.

A fight that is always won, or always lost, says nothing of what the heroes hold. So each line-up
meets its enemies at the menace where it wins about half the time.
"""

from functools import lru_cache
from typing import NamedTuple, cast

from msgspec import Struct
from msgspec.structs import replace

from koax.bots import make_bot
from koax.core.dice import Dice, derive
from koax.core.fight_kinds import AnyBattle
from koax.core.game import Game
from koax.core.party.definitions import MANA_DIE_SLOTS
from koax.core.party.party import Party
from koax.core.rules.cards import DECK_SIZE
from koax.core.rules.encounter import BattleSetup
from koax.core.setup import Setup
from koax.core.single_fight import SingleFight
from koax.lab.job import Job
from koax.lab.totals import Subject

WHOLE = 1000
"""Health lost is counted in thousandths."""
FIRST_MENACE = 8
STAIRCASE = (2.5, 2.0, 1.6, 1.4, 1.25, 1.15, 1.1)
"""A win multiplies the menace by the next of these, and a loss divides it."""
REDRAWS = 5
LAST_TURN = 60
"""A fight that is not won by then is lost. A bot can dodge a beast for minutes, at any menace."""


class Outcome(NamedTuple):
    won: bool
    health_lost: int


class Trial(Struct, frozen=True):
    """One fight, with its rolls. The first hero bears what is being weighed."""

    job: Job
    encounter: str
    heroes: tuple[str, ...]
    menace: int = 0
    seed: str = ""
    slot: int = 0
    """Where a card goes."""

    def play(self, *gifts: Subject) -> Outcome:
        content = self.job.content
        party = self._muster(gifts)
        before = _health_in_hand(party)
        setup = BattleSetup(self.encounter, derive(self.seed, "trial"), self.menace)
        battle = content.encounters[self.encounter].new_battle(setup).bind(party)
        bout = SingleFight(party, cast("AnyBattle", battle))
        game = Game(content, Setup(self.seed, fight=self.encounter), bout, bout.begin())
        bot = make_bot(self.job.bot, self.seed)
        while not game.over and battle.turn <= LAST_TURN:
            game.apply(bot.choose(game))
        return Outcome(game.won, WHOLE * max(0, before - _health_in_hand(party)) // before)

    def _muster(self, gifts: tuple[Subject, ...]) -> Party:
        content = self.job.content
        party = Party.start(content)
        for number, hero_class in enumerate(self.heroes):
            party.add(f"Hero {number}", hero_class, outfitted=True)
        bearer = party.heroes[0]
        # One hand is left free, so that a piece pushes nothing out of the other.
        bearer.set_items(content, "equipment", bearer.equipment[:1])
        for kind, gift in gifts:
            if kind == "cards":
                bearer.replace_card(self.slot, gift)
            elif kind == "skills":
                bearer.learn(content, gift)
            elif kind == "equipment":
                bearer.set_items(content, "equipment", (gift, *bearer.equipment))
            else:
                bearer.set_items(content, "mana_dice", (gift, *bearer.mana_dice)[:MANA_DIE_SLOTS])
        bearer.health = bearer.max_health
        return party


def draw_trial(job: Job, encounters: tuple[str, ...], bearer: str, number: int) -> Trial:
    seed = job.seed_of(number)
    dice = Dice(derive(seed, "draw"))
    slot = dice.roll(DECK_SIZE) - 1
    for _ in range(REDRAWS):
        trial, winnable = _close_fight(job, dice.pick(encounters), bearer)
        if winnable:
            break
    return replace(trial, seed=seed, slot=slot)


@lru_cache(maxsize=4096)
def _close_fight(job: Job, encounter: str, bearer: str) -> tuple[Trial, bool]:
    """The search has rolls of its own, so that it favours neither side of a pair."""
    content, dice = job.content, Dice(derive(job.seed, f"{encounter} {bearer}"))
    # In a Duel a companion might do all the fighting.
    alone = content.encounters[encounter].kind == "duel"
    trial = Trial(job, encounter, (bearer,) if alone else (bearer, dice.pick([*content.classes])))
    level, winnable = FIRST_MENACE + 1.0, False
    for step in STAIRCASE:
        won = replace(trial, menace=int(level) - 1, seed=f"search {dice.roll(2**62)}").play().won
        level = level * step if won else max(1.0, level / step)
        winnable |= won
    return replace(trial, menace=int(level) - 1), winnable


def _health_in_hand(party: Party) -> int:
    """With the half that a hero stands again with, for each wound that can be spared."""
    return sum(
        hero.health + max(0, hero.sheet.wound_limit - hero.wounds - 1) * hero.max_health // 2
        for hero in party.living
    )

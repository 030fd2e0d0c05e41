"""The fights on which a card, skill or item is weighed, and the search that makes them close.

A fight that is always won, or always lost, says nothing of what the heroes hold. So each party
meets its enemies at the menace where it wins about half the time.
"""

from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple, cast

from msgspec import Struct, json
from msgspec.structs import replace

from koax.core.dice import Dice, derive
from koax.core.game import Game
from koax.core.new_game import first_state
from koax.core.party.definitions import MANA_DIE_SLOTS, ItemKind
from koax.core.party.hero import Hero
from koax.core.party.history import EquipmentDiscarded
from koax.core.party.party import Party
from koax.core.rules.cards import DECK_SIZE
from koax.core.rules.encounter import BattleSetup
from koax.core.rules.events import CardPlayed
from koax.core.setup import Setup
from koax.core.single_fight import SingleFight
from koax.lab.job import Job
from koax.lab.totals import Subject

WHOLE = 1000
"""Health lost is counted in thousandths."""
FIRST_MENACE = 8
MENACE_STEPS = (2.5, 2.0, 1.6, 1.4, 1.25, 1.15, 1.1)
"""A win multiplies the menace by the next of these, and a loss divides it."""
REDRAWS = 5
LAST_TURN = 60
"""A fight that is not won by then is lost. A bot can dodge a beast for minutes, at any menace."""


class Outcome(NamedTuple):
    won: bool
    health_lost: int
    cards_played: frozenset[str]
    """By the bearer."""
    events: bytes
    """A digest of all that happened."""


class Trial(Struct, frozen=True):
    """One fight, with its rolls."""

    job: Job
    encounter: str
    heroes: tuple[str, ...]
    """The classes of fresh heroes, who fight if the job has no heroes of its own."""
    menace: int = 0
    seed: str = ""
    bearer: int = 0
    """The hero who is given what is being weighed."""
    slot: int = 0
    """Where a card goes."""
    removed: Subject | None = None
    """What is taken from the bearer first."""

    def play(self, *added: Subject) -> Outcome:
        content, party = self.job.content, self.party(*added)
        before = _health_left(party)
        boons = tuple(dict.fromkeys(self.job.boons))
        entropy, coins = derive(self.seed, "trial"), self.job.coins or 0
        setup = BattleSetup(self.encounter, entropy, self.menace, boons, coins)
        fight = SingleFight.of(party, setup)
        battle = fight.battle
        game = Game(content, Setup(self.seed, fight=self.encounter), fight, fight.begin())
        bot, events = self.job.make_bot(self.seed), list(game.events)
        while not game.over and battle.turn <= LAST_TURN:
            events += game.apply(bot.choose(game))
        played = frozenset(
            event.card
            for event in events
            if type(event) is CardPlayed and battle.fighters[event.fighter].hero == self.bearer
        )
        # Dropping a piece after a wound is not the piece taking effect.
        happened = json.encode([each for each in events if type(each) is not EquipmentDiscarded])
        lost = WHOLE * max(0, before - _health_left(party)) // before
        return Outcome(game.won, lost, played, blake2b(happened, digest_size=8).digest())

    def party(self, *added: Subject) -> Party:
        content = self.job.content
        relics = [each for each in self.job.relics if ("relics", each) != self.removed]
        relics += [entry for kind, entry in added if kind == "relics" and entry not in relics]
        heroes = self.job.heroes or self.heroes
        job = replace(self.job, fight=self.encounter, map=None, heroes=heroes, relics=tuple(relics))
        party = first_state(content, job.setup(0)).party
        bearer = party.heroes[self.bearer]
        missing_health = bearer.max_health - bearer.health
        if not self.job.heroes:
            # One hand is left free, so that a piece pushes nothing out of the other.
            bearer.set_items(content, "equipment", bearer.equipment[:1])
        if self.removed:
            self._remove(bearer, *self.removed)
        for kind, entry in added:
            if kind == "cards":
                bearer.replace_card(self.slot, entry)
            elif kind == "skills":
                bearer.learn(content, entry)
            elif kind == "equipment":
                pieces = (entry, *bearer.equipment)[: bearer.capacity]
                bearer.set_items(content, "equipment", pieces)
            elif kind == "mana_dice":
                bearer.set_items(content, "mana_dice", (entry, *bearer.mana_dice)[:MANA_DIE_SLOTS])
        if bearer.alive:
            bearer.health = max(1, bearer.max_health - missing_health)
        return party

    def _remove(self, bearer: Hero, kind: str, entry: str) -> None:
        content = self.job.content
        if kind == "cards":
            # A deck is always full, so a starting card takes its place: if possible, a new one.
            others = [card for card in bearer.definition.deck if card != entry]
            spare = [card for card in others if card not in bearer.deck]
            bearer.replace_card(self.slot, (*spare, *others, entry)[0])
        elif kind == "skills":
            bearer.skills = tuple(skill for skill in bearer.skills if skill != entry)
            bearer.update_stats(content)
        elif kind != "relics":
            bearer.remove_item(content, cast("ItemKind", kind), self.slot)


def draw_trial(
    job: Job, encounters: tuple[str, ...], bearer: str, number: int, menace: int | None = None
) -> Trial:
    """`bearer` is the class of the first fresh hero. With no `menace`, the fight is made close."""
    seed = job.seed_of(number)
    dice = Dice(derive(seed, "draw"))
    slot = dice.roll(max(1, DECK_SIZE - len(job.cards))) - 1
    for _ in range(REDRAWS):
        trial, winnable = _fight_at_menace(
            job, dice.pick(encounters), "" if job.heroes else bearer, menace
        )
        if winnable:
            break
    return replace(trial, seed=seed, slot=slot)


@lru_cache(maxsize=4096)
def _fight_at_menace(
    job: Job, encounter: str, bearer: str, menace: int | None
) -> tuple[Trial, bool]:
    """The search has rolls of its own, so that it favours neither side of a pair."""
    content, dice = job.content, Dice(derive(job.seed, f"{encounter} {bearer}"))
    # In a Duel a companion might do all the fighting.
    alone = content.encounters[encounter].kind == "duel"
    trial = Trial(job, encounter, (bearer,) if alone else (bearer, dice.pick([*content.classes])))
    if menace is not None:
        return replace(trial, menace=menace), True
    level, winnable = FIRST_MENACE + 1.0, False
    for step in MENACE_STEPS:
        won = replace(trial, menace=int(level) - 1, seed=f"search {dice.roll(2**62)}").play().won
        level = level * step if won else max(1.0, level / step)
        winnable |= won
    return replace(trial, menace=int(level) - 1), winnable


def _health_left(party: Party) -> int:
    """With the half that a hero stands again with, for each wound that can be spared."""
    return sum(
        hero.health + max(0, hero.sheet.wound_limit - hero.wounds - 1) * hero.max_health // 2
        for hero in party.living
    )

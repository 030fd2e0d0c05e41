"""How fixed habits fare against a cunning enemy with the same deck and health.

Run `python -m koax.lab.habits` for the table in the manual.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from koax.bots.duel import command_of
from koax.content import load_content
from koax.core.duel.duel import Duel, DuelEncounter
from koax.core.duel.messages import GUARD
from koax.core.game import Game
from koax.core.journey.content import Content
from koax.core.rules.cards import Card
from koax.core.rules.events import Reacted
from koax.core.rules.modifiers import Modifier
from koax.core.rules.powers import Enemy
from koax.core.setup import HeroSetup, Setup

HEALTH = 45
MIRROR = "mirror"

Habit = Callable[[list[Card], list[int], int], int]
"""From the deck, its ready slots (at least one) and the last slot played, to a pick."""

HABITS: dict[str, Habit] = {
    "highest mean": lambda deck, ready, last: max(ready, key=lambda s: deck[s].twice_mean_roll),
    "first ready": lambda deck, ready, last: ready[0],
    "slot order": lambda deck, ready, last: next((s for s in ready if s > last), ready[0]),
    "always Guard": lambda deck, ready, last: GUARD,
}


class Record(NamedTuple):
    """Means over the Duels."""

    wins: float
    turns: float
    reactions: float
    enemy_guards: float


def mirror_decks(content: Content) -> dict[str, tuple[str, ...]]:
    """The starting decks, and those of the elite duellists."""
    elites = (
        each.enemy
        for each in content.encounters.values()
        if isinstance(each, DuelEncounter) and each.tier == "elite"
    )
    return {each.id: tuple(each.deck) for each in content.classes.values()} | {
        enemy: content.enemies[enemy].cards for enemy in elites
    }


def mirror_content(content: Content, deck: tuple[str, ...]) -> Content:
    """A hero and an enemy who differ only in who picks for them. The first fall decides."""
    first, second, third, fourth = deck
    hero = replace(
        next(iter(content.classes.values())),
        health=HEALTH,
        defence=0,
        deck=(first, second, third, fourth),
        equipment=(),
        triggers=(),
        modifiers=(Modifier(stat="wound_limit", add=-1),),
    )
    enemy = Enemy(id=MIRROR, name="Mirror", health=HEALTH, cards=deck, mind="cunning")
    encounter = DuelEncounter(id=MIRROR, name="Mirror", enemy=MIRROR)
    return content.with_entries(classes=[hero], enemies=[enemy], encounters=[encounter])


def measure(content: Content, deck: tuple[str, ...], habit: Habit, duels: int) -> Record:
    mirror = mirror_content(content, deck)
    heroes = (HeroSetup(next(iter(mirror.classes))),)
    cards = [mirror.card_forms[card] for card in deck]
    wins = turns = reactions = guards = 0
    for number in range(duels):
        game, last = Game.start(mirror, Setup(f"mirror {number}", heroes, MIRROR)), GUARD
        duel = game.battle
        assert isinstance(duel, Duel) and duel.champion is not None
        while not game.over:
            ready = duel.legal_picks(duel.champion)[:-1]
            pick = habit(cards, ready, last) if ready else GUARD
            last = pick if ready else last
            events = game.apply(command_of(duel, pick))
            reactions += sum(isinstance(event, Reacted) for event in events)
        wins += game.won
        turns += len(duel.past)
        guards += sum(past.clash.enemy_pick == GUARD for past in duel.past)
    return Record(wins / duels, turns / duels, reactions / duels, guards / duels)


def main(duels: int = 1000) -> None:
    content = load_content()
    print(f"| deck | {' | '.join(HABITS)} | turns | reactions | enemy Guards |")
    for name, deck in mirror_decks(content).items():
        records = [measure(content, deck, habit, duels) for habit in HABITS.values()]
        cells = [f"{record.wins:.1%}" for record in records]
        cells += [f"{figure:.1f}" for figure in records[0][1:]]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()

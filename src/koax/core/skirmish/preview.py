"""The Skirmish's preview: what each action of the round will do, from the rules run on copies.

The round is played with median rolls. Each action that rolls is also tried, from the state before
it, with every roll of its own dice. For what all the dice together can do, see `outcomes`.
"""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from koax.core.dice import FixedDice, Luck
from koax.core.messages import Event
from koax.core.preview import results
from koax.core.preview.cards import try_attack
from koax.core.preview.rolls import LoadedDice, Outcome, explore, total_ways
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.actions import Brace, Cast, HeroAction, Shove, UseItem, Wield
from koax.core.skirmish.board import NO_CELLS, Cells
from koax.core.skirmish.events import ActionLapsed, TurnEnded
from koax.core.skirmish.intents import EnemyAttack, Intent
from koax.core.skirmish.rounds import next_to_act, perform, play_round, play_turns, run_timers
from koax.core.skirmish.simulation import preview_copy
from koax.core.skirmish.skirmish import Skirmish


class Harm(Struct, frozen=True):
    """The health that an action takes from one fighter, who falls in `falls` of its outcomes."""

    fighter: int
    least: int
    most: int
    falls: int


class ActionPreview(Struct, frozen=True):
    """One action or intent. `events` are what it does with median rolls."""

    fighter: int
    action: HeroAction | Intent
    outcomes: int
    harms: tuple[Harm, ...]
    events: tuple[Event, ...]
    possible: tuple[Outcome, ...]
    """What it does with each roll."""
    cells: Cells = NO_CELLS
    """Where an enemy's blow lands, after all that comes before it."""

    @property
    def lapses(self) -> bool:
        return type(self.events[-1]) is ActionLapsed


class Preview(Struct, frozen=True):
    """Whoever is dead or stunned when their turn comes is not among the `actions`."""

    actions: tuple[ActionPreview, ...]
    after: Skirmish
    """The end of the round, given median rolls. Its `events` are those of the whole round."""
    unlucky_round: list[Event]
    """The events of the whole round if the heroes roll lowest and the enemies highest."""

    @property
    def closing_losses(self) -> dict[int, int]:
        """The health that the ground, waves, statuses and the river take after the last turn."""
        events = self.after.events
        ends = [index for index, event in enumerate(events) if type(event) is TurnEnded]
        return results.health_lost(events[max(ends, default=0) :])


class Step(Struct, frozen=True):
    """One turn of the round with median rolls, or with no `fighter` the round's end."""

    fighter: int | None
    events: tuple[Event, ...]
    after: Skirmish


class _WatchedDice(FixedDice):
    rolled: bool = False

    def roll(self, sides: int) -> int:
        self.rolled = True
        return super().roll(sides)


def preview(skirmish: Skirmish) -> Preview:
    actions: list[ActionPreview] = []

    def perform_and_record(trial: Skirmish, fighter: Fighter, action: HeroAction | Intent) -> None:
        can_roll = isinstance(action, Wield | Cast | Brace | UseItem | Shove | EnemyAttack)
        before = preview_copy(trial) if can_roll else trial
        trial.dice = dice = _WatchedDice()
        start = len(trial.events)
        cells = action.cells(trial, fighter) if isinstance(action, EnemyAttack) else NO_CELLS
        perform(trial, fighter, action)
        events = tuple(trial.events[start:])

        def play(loaded: LoadedDice) -> list[Event]:
            again = preview_copy(before)
            again.dice = loaded
            perform(again, again.fighters[fighter.id], action)
            return again.events

        possible = tuple(explore(play)) if dice.rolled and can_roll else (Outcome(1, events),)
        ways, harms = total_ways(possible), _harms(possible)
        cells = NO_CELLS if type(events[-1]) is ActionLapsed else cells
        actions.append(ActionPreview(fighter.id, action, ways, harms, events, possible, cells))

    after = preview_copy(skirmish)
    play_round(after, perform_and_record)
    rolls = any(each.outcomes > 1 for each in actions)
    return Preview(tuple(actions), after, _unlucky_round(skirmish) if rolls else after.events)


def steps(skirmish: Skirmish) -> list[Step]:
    """The round a turn at a time, in the order of the queue."""
    trial, found = preview_copy(skirmish), []
    while fighter := next_to_act(trial):
        play_turns(trial, perform, until=fighter.id)
        found.append(Step(fighter.id, tuple(trial.events), trial))
        trial = preview_copy(trial)
    run_timers(trial)
    return [*found, Step(None, tuple(trial.events), trial)]


def attack_events(
    skirmish: Skirmish, hero: Fighter, ability: Wield | Cast, target: Fighter, luck: Luck
) -> list[Event]:
    """What a weapon or card would do to the target alone, whatever its reach and cost."""
    trial = preview_copy(skirmish)
    trial.dice = FixedDice(luck=luck)
    slot = ability.slot if isinstance(ability, Cast) else None
    try_attack(trial, hero.id, ability.attack(skirmish, hero), "", target.id, slot=slot)
    return trial.events


def can_harm(skirmish: Skirmish, hero: Fighter, ability: Wield | Cast, target: Fighter) -> bool:
    """Whether its highest roll would get past the target's immunity and hide."""
    return results.lands(attack_events(skirmish, hero, ability, target, "highest"), "", target.id)


def _unlucky_round(skirmish: Skirmish) -> list[Event]:
    def perform_with_luck(trial: Skirmish, fighter: Fighter, action: HeroAction | Intent) -> None:
        trial.dice = FixedDice(luck="highest" if fighter.hero is None else "lowest")
        perform(trial, fighter, action)

    trial = preview_copy(skirmish)
    play_round(trial, perform_with_luck)
    return trial.events


def _harms(possible: Sequence[Outcome]) -> tuple[Harm, ...]:
    losses = [results.health_lost(each.events) for each in possible]
    if not any(losses):
        return ()
    fallen = [(results.falls(each.events), each.ways) for each in possible]
    harms = []
    for fighter in dict.fromkeys([fighter for lost in losses for fighter in lost]):
        lost = [each.get(fighter, 0) for each in losses]
        falls = sum([ways for who, ways in fallen if fighter in who])
        harms.append(Harm(fighter, min(lost), max(lost), falls))
    return tuple(harms)

"""The damage calculator: exact odds, and damage from the real rules run on a copy."""

from __future__ import annotations

from msgspec import Struct

from koax.core.dice import Dice, FixedDice, Luck
from koax.core.duel.clash import clash
from koax.core.duel.cunning import open_picks
from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, STUNNED
from koax.core.duel.odds import winning_faces
from koax.core.rules.cards import Card
from koax.core.rules.events import Damaged, Reacted
from koax.core.rules.fighter import Fighter


class Prospect(Struct, frozen=True):
    """What one side stands to do: it wins in `wins` of the matchup's `outcomes`."""

    wins: int = 0
    least: int = 0
    most: int = 0
    """The health that the other side then loses, with reactions and after shields."""
    reaction: str | None = None


class Matchup(Struct, frozen=True):
    advantage: int
    """1 if the hero's card has it, -1 if the enemy's has, and otherwise 0."""
    outcomes: int
    hero: Prospect
    enemy: Prospect


class _ScriptedDice(FixedDice):
    """Shows the given faces first."""

    faces: tuple[int, ...] = ()

    def roll(self, sides: int) -> int:
        if not self.faces:
            return super().roll(sides)
        face, self.faces = self.faces[0], self.faces[1:]
        return face


def enemy_picks(duel: Duel) -> list[int]:
    """Everything that the enemy might do this turn."""
    return [STUNNED] if duel.enemy.stunned_until else open_picks(duel, duel.enemy)


def forecast(duel: Duel, hero_pick: int, enemy_pick: int) -> Matchup:
    """What happens if these two picks meet."""
    assert duel.champion is not None
    ours, theirs = _card(duel, duel.champion, hero_pick), _card(duel, duel.enemy, enemy_pick)
    our_sides, their_sides = ours.sides if ours else 1, theirs.sides if theirs else 1
    advantage = (
        duel.content.advantage.get((ours.element, theirs.element), 0) if ours and theirs else 0
    )

    if ours and theirs and not advantage:
        lead = _base(duel, duel.champion, ours) - _base(duel, duel.enemy, theirs)
        our_wins = winning_faces(lead, our_sides, their_sides)
        their_wins = winning_faces(-lead, their_sides, our_sides)
    else:
        our_wins = (their_sides if ours and advantage >= 0 else 0,) * our_sides
        their_wins = (our_sides if theirs and advantage <= 0 else 0,) * their_sides

    picks = hero_pick, enemy_pick
    return Matchup(
        advantage,
        our_sides * their_sides,
        _prospect(duel, picks, our_wins, for_hero=True),
        _prospect(duel, picks, their_wins, for_hero=False),
    )


def _card(duel: Duel, fighter: Fighter, pick: int) -> Card | None:
    return duel.content.card_forms[fighter.cards[pick]] if pick < GUARD else None


def _base(duel: Duel, fighter: Fighter, card: Card) -> int:
    return card.value + (duel.tuning.guard_bonus if fighter.poised else 0)


def _prospect(
    duel: Duel, picks: tuple[int, int], wins: tuple[int, ...], for_hero: bool
) -> Prospect:
    faces = [face for face, beaten in enumerate(wins, 1) if beaten]
    if not faces:
        return Prospect()

    def dice_for(face: int, luck: Luck) -> Dice:
        # The loser shows a 1, which every winning face beats. The hero's card is rolled first.
        shown = (face, 1) if for_hero else (1, face)
        rolled = tuple(each for each, pick in zip(shown, picks, strict=True) if pick < GUARD)
        return _ScriptedDice(luck=luck, faces=rolled)

    least, _ = _try(duel, picks, dice_for(faces[0], "lowest"), for_hero)
    most, reaction = _try(duel, picks, dice_for(faces[-1], "highest"), for_hero)
    return Prospect(sum(wins), least, most, reaction)


def _try(duel: Duel, picks: tuple[int, int], dice: Dice, for_hero: bool) -> tuple[int, str | None]:
    trial = duel.copy(duel.party.copy())
    trial.dice = dice
    assert trial.champion is not None
    clash(trial, trial.champion, picks[0], trial.enemy, picks[1])
    loser = trial.enemy.id if for_hero else trial.champion.id
    damage = sum(
        each.amount for each in trial.events if isinstance(each, Damaged) and each.target == loser
    )
    reactions = (each.reaction for each in trial.events if isinstance(each, Reacted))
    return damage, next(reactions, None)

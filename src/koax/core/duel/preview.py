"""The Duel's preview: exact odds and results for a pair of picks, from turns played on copies."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from koax.core.dice import Dice, FixedDice
from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, STUNNED, Clashed
from koax.core.duel.odds import ways_by_face, winning_faces
from koax.core.messages import Event
from koax.core.preview import results
from koax.core.preview.rolls import LoadedDice, explore, total_ways
from koax.core.rules.events import Shielded, Stunned
from koax.core.rules.fighter import Fighter, Side

Range = tuple[int, int]
"""The least and the most."""


class ClashResult(Struct, frozen=True):
    """The turn if one side wins, or on a tie: that is `wins` of the matchup's `outcomes`."""

    wins: int = 0
    dealt: Range = (0, 0)
    taken: Range = (0, 0)
    """The health that the enemy and the hero lose, to anything."""
    fall: results.Fall | None = None
    """The worst that can come to the hero."""
    can_win_duel: bool = False
    hits: Fraction = Fraction(0)
    """The chance that the clash goes this way, and the winner's card then has an effect."""
    reaction: str | None = None
    """What the winner sets off whenever its card has an effect."""
    can_stun: bool = False


class Matchup(Struct, frozen=True):
    advantage: int
    """1 if the hero's card has it, -1 if the enemy's has, and otherwise 0."""
    outcomes: int
    hero: ClashResult
    enemy: ClashResult
    tie: ClashResult
    backfires: bool = False
    """The card lands on a Guard, and that gives the enemy a shield."""

    @property
    def possible_results(self) -> list[ClashResult]:
        return [each for each in (self.hero, self.enemy, self.tie) if each.wins]

    @property
    def fall(self) -> results.Fall | None:
        return results.worst_fall(each.fall for each in self.possible_results)

    @property
    def at_stake(self) -> Range | None:
        """The health that the hero loses, over the results that cost any."""
        costs = [each.taken for each in self.possible_results if each.taken[1]]
        return (min(costs)[0], max(most for _, most in costs)) if costs else None


class _ClashDice(FixedDice):
    """Shows `faces` for the cards. The rest, and any face that is None, come from `others`."""

    faces: tuple[int | None, ...] = ()
    others: Dice | None = None

    def roll(self, sides: int) -> int:
        face, self.faces = (self.faces or (None,))[0], self.faces[1:]
        return face or (self.others.roll(sides) if self.others else 1)

    def chance(self, percent: int) -> bool:
        return self.others is not None and self.others.chance(percent)


def possible_picks(duel: Duel, fighter: Fighter) -> list[int]:
    return [STUNNED] if fighter.stunned_until else duel.legal_picks(fighter)


def preview_matchup(
    duel: Duel, hero_pick: int, enemy_pick: int, friend: int | None = None
) -> Matchup:
    """What happens if these two picks meet, the hero's with the help of any `friend`."""
    return _MatchupBuilder(duel, hero_pick, enemy_pick, friend).matchup()


class _MatchupBuilder:
    def __init__(self, duel: Duel, hero_pick: int, enemy_pick: int, friend: int | None) -> None:
        assert duel.champion is not None
        self._duel, self._hero, self._picks = duel, duel.champion, (hero_pick, enemy_pick)
        self._cards = [
            duel.content.card_forms[fighter.cards[pick]] if pick < GUARD else None
            for fighter, pick in ((self._hero, hero_pick), (duel.enemy, enemy_pick))
        ]
        self._friend, self._twice = friend, friend is not None
        self._our_sides, self._their_sides = (card.sides if card else 1 for card in self._cards)
        self._our_ways = ways_by_face(self._our_sides, self._twice)
        self._outcomes = sum(self._our_ways) * self._their_sides

    def matchup(self) -> Matchup:
        ours, theirs = self._our_sides, self._their_sides
        clash, events = self._play(1, 1)
        lead = clash.hero_roll - clash.enemy_roll
        if clash.ruling in ("roll", "tie"):
            our_wins = winning_faces(lead, ours, theirs, twice=self._twice)
            their_wins = winning_faces(-lead, theirs, ours, theirs_twice=self._twice)
        else:
            won, lost = clash.winner is Side.HEROES, clash.winner is Side.ENEMIES
            our_wins = tuple(ways * theirs * won for ways in self._our_ways)
            their_wins = (sum(self._our_ways) * lost,) * theirs
        tie = ClashResult()
        if ties := self._outcomes - sum(our_wins) - sum(their_wins):
            faces = 1 + max(0, -lead), 1 + max(0, lead)
            turns = explore(lambda dice: self._play(*faces, dice)[1])
            tie = self._result(ties, [each.events for each in turns])
        advantage = (1 if any(our_wins) else -1) if clash.ruling == "advantage" else 0
        hero, enemy = self._win(self._hero, our_wins), self._win(self._duel.enemy, their_wins)
        return Matchup(advantage, self._outcomes, hero, enemy, tie, self._backfires(events))

    def _backfires(self, turn: Sequence[Event]) -> bool:
        """A shield that would come even if the hero guarded is not the card's doing."""
        enemy = self._duel.enemy

        def shields(events: Sequence[Event]) -> bool:
            return any(type(each) is Shielded and each.target == enemy.id for each in events)

        if self._picks[1] != GUARD or not self._cards[0] or enemy.shield or not shields(turn):
            return False
        return not shields(_MatchupBuilder(self._duel, GUARD, GUARD, None)._play(1, 1)[1])

    def _play(
        self, our_face: int | None, their_face: int | None, others: Dice | None = None
    ) -> tuple[Clashed, list[Event]]:
        trial = self._duel.copy(self._duel.party.copy())
        # A second die shows a 1, so the first is the one that is kept.
        ours = (our_face, 1) if self._twice else (our_face,) if self._cards[0] else ()
        theirs = (their_face,) if self._cards[1] else ()
        trial.dice = _ClashDice(faces=ours + theirs, others=others)
        clash = trial.resolve(*self._picks, self._friend)
        return clash, [each for each in trial.events if each is not clash]

    def _win(self, winner: Fighter, wins_by_face: tuple[int, ...]) -> ClashResult:
        for_hero, wins = winner is self._hero, sum(wins_by_face)
        card, loser = self._cards[not for_hero], (self._duel.enemy if for_hero else self._hero).id
        if not wins or card is None:
            return ClashResult()

        def play(dice: LoadedDice) -> list[Event]:
            # The loser's face changes nothing, so it shows a 1, which every winning face beats.
            return (self._play(None, 1, dice) if for_hero else self._play(1, None, dice))[1]

        outcomes = explore(play, wins_by_face)
        hits = [each for each in outcomes if results.lands(each.events, card.id, loser)]
        stuns = (event for each in hits for event in each.events if type(event) is Stunned)
        return replace(
            self._result(wins, [each.events for each in outcomes]),
            hits=Fraction(wins * total_ways(hits), self._outcomes * total_ways(outcomes)),
            reaction=results.sure_reaction(self._duel.content, hits, winner.id, loser),
            can_stun=any(each.target == loser for each in stuns),
        )

    def _result(self, wins: int, turns: list[Sequence[Event]]) -> ClashResult:
        hero, enemy = self._hero.id, self._duel.enemy.id
        losses, falls = [*map(results.health_lost, turns)], [*map(results.falls, turns)]
        dealt, taken = ([lost.get(each, 0) for lost in losses] for each in (enemy, hero))
        is_last = len(self._duel.party.living) == 1
        return ClashResult(
            wins=wins,
            dealt=(min(dealt), max(dealt)),
            taken=(min(taken), max(taken)),
            fall=results.worst_fall([fallen.get(hero) for fallen in falls]),
            can_win_duel=any(
                enemy in each and not (is_last and each.get(hero) == "death") for each in falls
            ),
        )

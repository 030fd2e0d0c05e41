"""The novice bot: a person's first journeys. It follows the screen's advice, and slips."""

from fractions import Fraction
from typing import assert_never

from koax.bots import hunt_novice
from koax.bots.base import Bot
from koax.bots.duel import command_of
from koax.bots.hunt import next_command
from koax.bots.journey import choose as choose_between_fights
from koax.bots.skirmish import next_declaration, suggested_actions
from koax.core.duel.duel import Duel
from koax.core.duel.friends import ready_friends
from koax.core.duel.messages import GUARD, ChooseChampion
from koax.core.duel.preview import preview_matchup
from koax.core.duel.reading import CLEAR_LEAD, lead_in
from koax.core.duel.tells import enemy_picks
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.journey.commands import Leave, Sell
from koax.core.messages import Command
from koax.core.rules.commands import Resume
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.actions import HeroAction
from koax.core.skirmish.skirmish import Skirmish

SLIP_PERCENT = 10
IN_DOUBT = Fraction(1, 2)
"""A Duel's card whose lead is under this, either way, is worth a friend's help."""
POOR_CHOICE_PERCENT = 25
"""Between fights the screen gives no advice, so slips are more common."""


class NoviceBot(Bot):
    def choose(self, game: Game) -> Command:
        battle = game.battle
        if battle is not None and battle.paused:
            return Resume()
        match battle:
            case None:
                return self._between_fights(game)
            case Duel():
                return self._duel(battle)
            case Skirmish():
                return self._skirmish(battle)
            case Hunt():
                return self._hunt(battle)
            case _:
                assert_never(battle)

    def _slips(self) -> bool:
        return self.dice.chance(SLIP_PERCENT)

    def _between_fights(self, game: Game) -> Command:
        """A slip is a poor choice among what is offered, and never walking away from all of it."""
        journey, legal = game.journey, game.legal()
        assert journey is not None
        offers = [command for command in legal if not isinstance(command, Leave | Sell)]
        if offers and self.dice.chance(POOR_CHOICE_PERCENT):
            return self.dice.pick(offers)
        return choose_between_fights(journey, legal, self.dice)

    def _duel(self, duel: Duel) -> Command:
        """The hero whom the screen puts forward, and the card with the best word over it."""
        if duel.champion is None:
            living = duel.party.living
            fittest = max(living, key=lambda hero: (-hero.wounds, hero.health / hero.max_health))
            return ChooseChampion((self.dice.pick(living) if self._slips() else fittest).id)
        picks = duel.legal_picks(duel.champion)
        cards = [pick for pick in picks if pick != GUARD]
        if not cards or self._slips():
            return command_of(duel, self.dice.pick(picks))
        answers = [pick for pick in enemy_picks(duel) if pick < GUARD] or enemy_picks(duel)

        def odds(card: int) -> tuple[Fraction, int]:
            matchups = [preview_matchup(duel, card, answer) for answer in answers]
            return lead_in(matchups), sum(sum(each.hero.dealt) for each in matchups)

        (lead, _dealt), best = max((odds(card), card) for card in cards)
        # As the lesson says: Guard if no card looks good, and a friend for a roll in doubt.
        backfires = answers == [GUARD] and preview_matchup(duel, best, GUARD).backfires
        if backfires or (lead < -CLEAR_LEAD and not duel.champion.poised):
            return command_of(duel, GUARD)
        friends = ready_friends(duel) if abs(lead) < IN_DOUBT else []
        return command_of(duel, best, friends[0] if friends else None)

    def _skirmish(self, skirmish: Skirmish) -> Command:
        """Suggest for each hero. A slip leaves out a hero's last action."""

        def plan_turn(skirmish: Skirmish, fighter: Fighter) -> tuple[HeroAction, ...]:
            actions = suggested_actions(skirmish, fighter)
            return actions[:-1] if len(actions) > 1 and self._slips() else actions

        return next_declaration(skirmish, skirmish.deciding[0], plan_turn)

    def _hunt(self, hunt: Hunt) -> Command:
        return next_command(
            hunt, lambda team: hunt_novice.command_for(hunt, team, self.dice, SLIP_PERCENT)
        )

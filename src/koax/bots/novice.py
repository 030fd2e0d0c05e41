"""The novice bot: a person's first journeys. It follows the screen's advice, and slips."""

from fractions import Fraction
from typing import assert_never

from koax.bots.base import Bot
from koax.bots.duel import command_of
from koax.bots.hunt import BEAT, TICK, way_to_go
from koax.bots.journey import choose as choose_between_fights
from koax.bots.skirmish import suggested_actions
from koax.core.duel.ai_cunning import legal_picks
from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, ChooseChampion
from koax.core.duel.preview import preview_matchup
from koax.core.duel.tells import enemy_picks
from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Steer, Strike, Swap
from koax.core.hunt.preview import preview_attack
from koax.core.hunt.teams import Team, reach_of, reaches, reserve_of, target_of, weapon_for
from koax.core.journey.commands import Leave, Sell
from koax.core.messages import Command
from koax.core.rules.commands import PlayCard, Resume
from koax.core.rules.fighter import Fighter
from koax.core.skirmish.messages import Commit, Declare
from koax.core.skirmish.skirmish import Skirmish

SLIP_PERCENT = 10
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
        """The hero whom the screen puts forward, and the card with the best odds printed on it."""
        if duel.champion is None:
            living = duel.party.living
            fittest = max(living, key=lambda hero: (-hero.wounds, hero.health / hero.max_health))
            return ChooseChampion((self.dice.pick(living) if self._slips() else fittest).id)
        picks = legal_picks(duel, duel.champion)
        cards = [pick for pick in picks if pick != GUARD]
        if not cards or self._slips():
            return command_of(duel, self.dice.pick(picks))
        answers = [pick for pick in enemy_picks(duel) if pick < GUARD] or enemy_picks(duel)

        def odds(card: int) -> tuple[Fraction, int]:
            matchups = [preview_matchup(duel, card, answer) for answer in answers]
            lead = sum((each.hero.hits - each.enemy.hits for each in matchups), Fraction(0))
            return lead, sum(sum(each.hero.dealt) for each in matchups)

        return command_of(duel, max(cards, key=odds) if len(cards) > 1 else cards[0])

    def _skirmish(self, skirmish: Skirmish) -> Command:
        """Suggest for each hero. A slip leaves out a hero's last action."""
        seat, planned = skirmish.deciding[0], {each.fighter for each in skirmish.plans}
        for fighter in skirmish.heroes_of(seat):
            if fighter.id not in planned and (actions := suggested_actions(skirmish, fighter)):
                kept = actions[:-1] if len(actions) > 1 and self._slips() else actions
                return Declare(fighter.id, kept, seat=seat)
        return Commit(seat=seat)

    def _hunt(self, hunt: Hunt) -> Command:
        if hunt.tick % BEAT == 0:
            for team in hunt.teams:
                if command := self._for_team(hunt, team):
                    return command
        return TICK

    def _for_team(self, hunt: Hunt, team: Team) -> Command | None:
        """Play what the card bar lights up, swap when it is dark, and save nothing for later."""
        hero, tick, seat = hunt.fighters[team.active], hunt.tick, team.seat
        if not hero.alive or hero.stunned_until:
            return None
        target = target_of(hunt, team)
        ready, weapon = _ready(hunt, hero, target), weapon_for(hunt, hero, target)[1]
        attacks = [hunt.content.card_forms[hero.cards[slot]] for slot in ready]
        if tick >= team.card_at:
            near = [
                s for s, a in zip(ready, attacks, strict=True) if reaches(hunt, hero, a, target)
            ]
            if near:
                return PlayCard(self._hinted(hunt, team, near), seat=seat)
        can_strike = weapon.element != target.innate and reaches(hunt, hero, weapon, target)
        if tick >= team.strike_at and can_strike:
            return Strike(seat=seat)
        wants_swap = not ready and any(_ready(hunt, h, target) for h in reserve_of(hunt, team))
        if tick >= team.swap_at and wants_swap:
            return Swap(seat=seat)
        if tick >= team.steer_at:
            reach = reach_of(hunt, hero, attacks[0] if attacks else weapon, target)
            way = way_to_go(hunt, hero, target, reach)
            if way != (team.dx, team.dy):
                return Steer(*way, seat=seat)
        return None

    def _hinted(self, hunt: Hunt, team: Team, slots: list[int]) -> int:
        """A card whose hint names a reaction, or else the first that has an effect."""
        if len(slots) == 1 or self._slips():
            return self.dice.pick(slots)

        def hint(slot: int) -> tuple[bool, bool]:
            preview = preview_attack(hunt, team, hunt.fighters[team.active], slot)
            return bool(preview.reaction or preview.staggers), bool(preview.hits)

        return max(slots, key=hint)


def _ready(hunt: Hunt, hero: Fighter, target: Fighter) -> list[int]:
    """The slots that are neither cooling nor marked "Immune"."""
    cards = hunt.content.card_forms
    return [
        slot
        for slot, ready_at in enumerate(hero.ready_at)
        if ready_at <= hunt.tick and cards[hero.cards[slot]].element != target.innate
    ]

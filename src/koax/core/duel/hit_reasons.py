"""Tells why a Duel's hit was as large as it was, from the state before its turn."""

from typing import NamedTuple

from msgspec.structs import replace

from koax.core.duel.clash import as_it_lands, glances, meet
from koax.core.duel.duel import Duel
from koax.core.duel.friends import call_friend
from koax.core.duel.messages import Clashed
from koax.core.preview.card_now import Boost, damage_boosts, reaction_boosts
from koax.core.rules.attacks import hit_count, playing
from koax.core.rules.damage import defence_against
from koax.core.rules.fighter import Side


class HitReasons(NamedTuple):
    """The steps from the winning roll to the health that is lost, in order."""

    roll: int
    excess: int
    """The card's value past the clash's limit."""
    percent: int
    """Under 100 if the target is of the card's element."""
    further_dice: int
    hits: int
    boosts: tuple[Boost, ...]
    """Those of the first hit."""
    defence: int
    reaction: tuple[Boost, ...]
    guarded: bool
    shield: int


def hit_reasons(before: Duel, clash: Clashed, friend: int | None = None) -> HitReasons:
    """For a clash that had a winner.

    Triggers act between the picks and the hit, so the turn is played that far on a copy. It has
    the same dice, and so the same chances come off.
    """
    trial = before.copy(before.party.copy())
    hero, enemy, rules = trial.fighters[clash.champion], trial.enemy, trial.tuning.duel
    winner, slot, roll, loser = (
        (hero, clash.hero_pick, clash.hero_roll, enemy)
        if clash.winner is Side.HEROES
        else (enemy, clash.enemy_pick, clash.enemy_roll, hero)
    )
    played = trial.content.card_forms[winner.cards[slot]]
    if friend is not None:
        call_friend(trial, friend)
    meet(trial, hero, clash.hero_pick, enemy, clash.enemy_pick, twice=friend is not None)
    card = as_it_lands(trial, played, roll, loser)[0]
    hit = replace(playing(winner, slot, card), other=loser)
    return HitReasons(
        roll=roll,
        excess=rules.excess(played),
        percent=rules.innate_percent if glances(trial, played, loser) else 100,
        further_dice=sum(trial.dice.roll(card.sides) for _ in range(winner.sheet.extra_dice(card))),
        hits=hit_count(trial, playing(winner, slot, card), card),
        boosts=damage_boosts(trial, hit, loser),
        defence=defence_against(trial, hit, loser),
        reaction=reaction_boosts(trial, hit, loser),
        guarded=loser.guarding,
        shield=loser.shield,
    )

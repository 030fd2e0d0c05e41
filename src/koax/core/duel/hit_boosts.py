"""Tells why a Duel's hit was as large as it was, from the state before its turn."""

from msgspec.structs import replace

from koax.core.duel.duel import Duel
from koax.core.duel.messages import GUARD, Clashed
from koax.core.preview.card_now import Boost, damage_boosts, reaction_boosts
from koax.core.rules.attacks import play_card, playing
from koax.core.rules.cause import Cause
from koax.core.rules.fighter import Side
from koax.core.rules.triggers import fire, run_queue


def hit_boosts(before: Duel, clash: Clashed) -> tuple[Boost, ...]:
    """Those of the winning card's first hit.

    Triggers act between the picks and the hit, so the turn is played that far on a copy. It has
    the same dice, and so the same chances come off.
    """
    if clash.winner is None:
        return ()
    trial = before.copy(before.party.copy())
    hero, enemy, cards = trial.fighters[clash.champion], trial.enemy, trial.content.card_forms
    sides = (hero, clash.hero_pick, enemy), (enemy, clash.enemy_pick, hero)
    for fighter, pick, _foe in sides:
        if pick < GUARD:
            play_card(trial, fighter, pick, cards[fighter.cards[pick]])
        fighter.guarding = pick == GUARD
    for fighter, _pick, foe in sides:
        if fighter.guarding:
            fire(trial, "guard", Cause(fighter, None, ""))
        elif clash.ruling != "unopposed":
            won = fighter.side is clash.winner
            fire(trial, "clash_won" if won else "clash_lost", Cause(fighter, foe, ""))
    run_queue(trial)
    winner, slot, loser = sides[clash.winner is Side.ENEMIES]
    hit = replace(playing(winner, slot, cards[winner.cards[slot]]), other=loser)
    return damage_boosts(trial, hit, loser) + reaction_boosts(trial, hit, loser)

"""Previews of a single card or weapon: the effects that still work, and a trial attack."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from koax.core.party.content import PartyContent
from koax.core.rules.attacks import land, play_card
from koax.core.rules.battle import Battle
from koax.core.rules.cards import Attack, Card
from koax.core.rules.effects import Effect


def acting_card(
    content: PartyContent,
    cards: Sequence[str],
    heals_used: Sequence[int],
    slot: int,
    idle: tuple[type[Effect], ...] = (),
) -> Card:
    """The card less its used-up healing, and less the `idle` kinds of effect."""
    card = content.card_forms[cards[slot]]
    spent = heals_used.count(slot) >= content.tuning.heals_per_card
    acting = tuple(
        each
        for each in card.effects
        if not (isinstance(each, idle) or (spent and each.heals(content)))
    )
    return card if acting == card.effects else replace(card, effects=acting)


def try_attack(
    trial: Battle, attacker: int, attack: Attack, origin: str, target: int, *, slot: int | None
) -> None:
    """Play a card, or with no `slot` a weapon, on a copy, whatever its reach and cooldown."""
    fighter = trial.fighters[attacker]
    if slot is None:
        roll = attack.roll(trial.dice)
    else:
        roll = play_card(trial, fighter, slot, trial.content.card_forms[fighter.cards[slot]])
    land(trial, fighter, attack, origin, [trial.fighters[target]], roll, slot=slot)

"""How the heroes who sit a Duel out help its champion."""

from __future__ import annotations

from typing import TYPE_CHECKING

from koax.core.duel.messages import FriendHelped
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.statuses import leave_aura

if TYPE_CHECKING:
    from koax.core.duel.duel import Duel


def ready_friends(duel: Duel) -> list[int]:
    """The ids of the heroes who could help now."""
    champion, called = duel.champion, duel.friends_called
    if champion is None or len(called) >= duel.tuning.duel.friend_calls:
        return []
    return [
        hero.id
        for hero in duel.party.heroes
        if hero.id != champion.hero and hero.id not in called and hero.alive
    ]


def lent_aura(duel: Duel, friend: int) -> str | None:
    """The commonest element of the friend's deck, and of equals the first. None if none sticks."""
    cards = (duel.content.card_forms[card] for card in duel.party.heroes[friend].deck)
    elements = [card.element for card in cards if card.element != NEUTRAL]
    return None if duel.enemy.innate else max(elements, key=elements.count, default=None)


def call_friend(duel: Duel, friend: int) -> None:
    """All of the help but the second die, which the clash rolls."""
    duel.friends_called += (friend,)
    duel.events.append(FriendHelped(friend))
    if aura := lent_aura(duel, friend):
        leave_aura(duel, duel.enemy, aura)

"""The commands and events of a Duel."""

from typing import Literal

from koax.core.fields import CardId
from koax.core.messages import Command, Event
from koax.core.rules.fighter import Side

GUARD = 4
"""A pick is a slot of the deck, or this one past its end."""
STUNNED = 5

Ruling = Literal["advantage", "roll", "tie", "unopposed", "no_card"]


class ChooseChampion(Command, frozen=True):
    hero: int


class Guard(Command, frozen=True):
    """Play no card. For a stunned hero this only lets the turn pass."""


class PlayWithFriend(Command, frozen=True):
    """Play the card in `slot` with the help of `friend`, a hero who is sitting the Duel out."""

    slot: int
    friend: int


class FriendHelped(Event, frozen=True):
    hero: int


class ChampionEntered(Event, frozen=True):
    hero: int
    fighter: int


class Clashed(Event, frozen=True):
    """Both picks are shown. A roll is 0 where no card was played."""

    turn: int
    champion: int
    hero_pick: int
    enemy_pick: int
    hero_roll: int
    enemy_roll: int
    ruling: Ruling
    winner: Side | None
    spare_roll: int = 0
    """With a friend's help, the lower of the hero's two rolls."""
    enemy_card: CardId | None = None

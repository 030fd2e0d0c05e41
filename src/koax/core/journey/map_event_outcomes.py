"""The costs and gains that a choice in a map event, or a prize, can have.

A new outcome is one class here, named in `AnyOutcome`, and its words in `koax.text.map_events`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from koax.core.dice import Dice, FixedDice
from koax.core.fields import (
    SHORT_LIST,
    CardId,
    Change,
    ClassId,
    Data,
    ElementId,
    EncounterId,
    EquipmentId,
    EventId,
    Id,
    ManaDieId,
    Positive,
    RelicId,
    Some,
    StatusId,
)
from koax.core.journey.belongings import upgradable_slots
from koax.core.journey.events import RelicLost
from koax.core.journey.fighting import Fighting, announce_levels
from koax.core.journey.hero_health import change_health, mend
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.marks import add_mark, remove_mark
from koax.core.journey.random_offers import CARDS_OFFERED, draw_cards, draw_items, draw_relics
from koax.core.journey.recruits import has_room_for_recruit, recruit
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rewards import Find, Promotion, Reward
from koax.core.rules.cards import Rarity

if TYPE_CHECKING:
    from koax.core.journey.journey import Journey
    from koax.core.journey.phase import Phase
    from koax.core.party.definitions import ItemKind
    from koax.core.party.hero import Hero


class Outcome(Data, frozen=True, kw_only=True, tag_field="do", tag=str.lower):
    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        """Change the journey, and return any choices that this leaves to the player."""
        raise NotImplementedError

    def is_possible(self, journey: Journey) -> bool:
        return True

    @property
    def is_always_possible(self) -> bool:
        return type(self).is_possible is Outcome.is_possible

    @property
    def is_loss(self) -> bool:
        return False

    def has_effect(self, journey: Journey) -> bool:
        """For a gain: whether the party would have anything from it now."""
        return True


class Coins(Outcome, frozen=True, kw_only=True):
    """A loss takes what there is."""

    amount: Change

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        journey.add_coins(max(self.amount, -journey.coins))
        return ()

    @property
    def is_loss(self) -> bool:
        return self.amount < 0


class Pay(Outcome, frozen=True, kw_only=True):
    coins: Positive

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        journey.add_coins(-min(self.coins, journey.coins))
        return ()

    def is_possible(self, journey: Journey) -> bool:
        return journey.coins >= self.coins

    @property
    def is_loss(self) -> bool:
        return True


class Health(Outcome, frozen=True, kw_only=True):
    """Every living hero gains or loses a share of full health, and keeps at least 1."""

    percent: Change

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        for hero in journey.party.living:
            share = hero.max_health * abs(self.percent) // 100
            change_health(journey, hero, share if self.percent > 0 else -share)
        return ()

    @property
    def is_loss(self) -> bool:
        return self.percent < 0

    def has_effect(self, journey: Journey) -> bool:
        return any(hero.health < hero.max_health for hero in journey.party.living)


class Wound(Outcome, frozen=True, kw_only=True):
    """The healthiest hero who can survive a wound takes one."""

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        if hero := max(self._able(journey), key=lambda each: each.health, default=None):
            health = hero.health
            journey.events += journey.party.wound(hero.id)
            hero.health = min(health, hero.health)
        return ()

    def is_possible(self, journey: Journey) -> bool:
        return bool(self._able(journey))

    @property
    def is_loss(self) -> bool:
        return True

    def _able(self, journey: Journey) -> list[Hero]:
        return [hero for hero in journey.party.living if hero.wounds + 1 < hero.sheet.wound_limit]


class Cure(Outcome, frozen=True, kw_only=True):
    """One wound of the most wounded hero is mended."""

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        if self.is_possible(journey):
            mend(journey, max(journey.party.living, key=lambda hero: hero.wounds))
        return ()

    def is_possible(self, journey: Journey) -> bool:
        return any(hero.wounds for hero in journey.party.living)


class Experience(Outcome, frozen=True, kw_only=True):
    amount: Some

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        journey.events += journey.party.gain_xp(
            [(each, self.amount) for each in journey.party.living]
        )
        announce_levels(journey)
        return (Promotion(),)


def _find(journey: Journey, dice: Dice, kind: ItemKind, named: str | None) -> list[Find]:
    found = [named] if named else draw_items(journey.content, dice, kind, 1)
    return [Find(kind, item) for item in found]


class Piece(Outcome, frozen=True, kw_only=True):
    """A piece of equipment is found: this one, or one at random."""

    equipment: EquipmentId | None = None

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        return _find(journey, dice, "equipment", self.equipment)

    def has_effect(self, journey: Journey) -> bool:
        return bool(self.apply(journey, FixedDice()))


class Die(Outcome, frozen=True, kw_only=True):
    """A mana die is found: this one, or one at random."""

    die: ManaDieId | None = None

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        return _find(journey, dice, "mana_dice", self.die)

    def has_effect(self, journey: Journey) -> bool:
        return bool(self.apply(journey, FixedDice()))


class Forfeit(Outcome, frozen=True, kw_only=True):
    """The party gives up a piece of equipment: this one, or one at random."""

    equipment: EquipmentId | None = None

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        for hero, index in dice.sample(self._places(journey), 1):
            journey.events += journey.party.forfeit(hero, index)
        return ()

    def is_possible(self, journey: Journey) -> bool:
        return bool(self._places(journey))

    @property
    def is_loss(self) -> bool:
        return True

    def _places(self, journey: Journey) -> list[tuple[int, int]]:
        return [
            (hero.id, index)
            for hero in journey.party.living
            for index, piece in enumerate(hero.equipment)
            if self.equipment in (None, piece)
        ]


class Cards(Outcome, frozen=True, kw_only=True):
    """One card may be taken: of these, or of three drawn at random, perhaps of one kind."""

    cards: Annotated[tuple[CardId, ...], SHORT_LIST] = ()
    element: ElementId | None = None
    rarity: Rarity | None = None

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        named = tuple(dice.sample(self.cards, CARDS_OFFERED))
        party, depth = journey.party, journey.depth
        return (Reward(named or draw_cards(party, dice, self.element, depth, self.rarity)),)

    def has_effect(self, journey: Journey) -> bool:
        return bool(self.cards or draw_cards(journey.party, FixedDice(), self.element))


class Upgrade(Outcome, frozen=True, kw_only=True):
    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        return (Reward(upgrade=True),)

    def has_effect(self, journey: Journey) -> bool:
        return bool(upgradable_slots(journey.party))


class FindRelic(Outcome, frozen=True, kw_only=True, tag="relic"):
    """One relic may be taken: this one, or one of `choices` drawn at random."""

    relic: RelicId | None = None
    choices: Annotated[int, Meta(ge=1, le=3)] = 1

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        return (RelicOffer(self._offer(journey, dice)),)

    def has_effect(self, journey: Journey) -> bool:
        return any(each not in journey.party.relics for each in self._offer(journey, FixedDice()))

    def _offer(self, journey: Journey, dice: Dice) -> tuple[str, ...]:
        return (self.relic,) if self.relic else draw_relics(journey.party, dice, self.choices)


class LoseRelic(Outcome, frozen=True, kw_only=True, tag="lose_relic"):
    """The party gives up a relic: this one, or the one that it has held longest."""

    relic: RelicId | None = None

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        if relic := self.relic_lost(journey):
            journey.party.remove_relic(relic)
            journey.events.append(RelicLost(relic))
        return ()

    def is_possible(self, journey: Journey) -> bool:
        return self.relic_lost(journey) is not None

    @property
    def is_loss(self) -> bool:
        return True

    def relic_lost(self, journey: Journey) -> str | None:
        return next((each for each in journey.party.relics if self.relic in (None, each)), None)


class NextEvent(Outcome, frozen=True, kw_only=True, tag="event"):
    """Another map event follows at once, unless the journey has met it: so no chain is endless."""

    event: EventId

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        if not self.has_effect(journey):
            return ()
        journey.seen += (self.event,)
        return (AtMapEvent(self.event),)

    def has_effect(self, journey: Journey) -> bool:
        return self.event not in journey.seen


class Boon(Outcome, frozen=True, kw_only=True):
    """Every hero bears a status, good or bad, through the next fights."""

    status: StatusId
    fights: Some

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        journey.add_boon(self.status, self.fights)
        return ()

    def has_effect(self, journey: Journey) -> bool:
        return journey.fights_left(self.status) < self.fights


class Mark(Outcome, frozen=True, kw_only=True):
    """Every living hero bears a status, good or bad, for the rest of the journey."""

    status: StatusId

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        for hero in journey.party.living:
            add_mark(journey, hero, self.status)
        return ()

    def has_effect(self, journey: Journey) -> bool:
        living = journey.party.living
        return any(hero.can_be_marked(journey.content, self.status) for hero in living)


class Absolve(Outcome, frozen=True, kw_only=True):
    """Every living hero is rid of every harmful mark, unpaid fares included."""

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        for hero, status in self.marks_removed(journey):
            remove_mark(journey, hero, status)
        return ()

    def is_possible(self, journey: Journey) -> bool:
        return bool(self.marks_removed(journey))

    def marks_removed(self, journey: Journey) -> list[tuple[Hero, str]]:
        statuses, living = journey.content.statuses, journey.party.living
        return [(hero, mark) for hero in living for mark in hero.marks if statuses[mark].harmful]


class Recruit(Outcome, frozen=True, kw_only=True):
    """A hero joins: of this class, or of one that the party lacks."""

    hero_class: ClassId | None = None

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        if self.is_possible(journey):
            journey.events += recruit(journey.party, dice, self.hero_class, journey.local_names)
        return ()

    def is_possible(self, journey: Journey) -> bool:
        return has_room_for_recruit(journey.party)


class Flag(Outcome, frozen=True, kw_only=True):
    """The journey remembers something, which later events and the endings can ask for."""

    flag: Id

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        if self.flag not in journey.flags:
            journey.flags += (self.flag,)
        return ()

    def has_effect(self, journey: Journey) -> bool:
        return self.flag not in journey.flags


class Fight(Outcome, frozen=True, kw_only=True):
    encounter: EncounterId

    def apply(self, journey: Journey, dice: Dice) -> Sequence[Phase]:
        return (Fighting(self.encounter),)


AnyOutcome = (
    Coins
    | Pay
    | Health
    | Wound
    | Cure
    | Experience
    | Piece
    | Die
    | Forfeit
    | Cards
    | Upgrade
    | FindRelic
    | LoseRelic
    | NextEvent
    | Boon
    | Mark
    | Absolve
    | Recruit
    | Flag
    | Fight
)
Outcomes = Annotated[tuple[AnyOutcome, ...], SHORT_LIST]

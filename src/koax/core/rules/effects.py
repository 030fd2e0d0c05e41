"""The effects that cards, reactions, statuses, skills, items and oaths are made of.

A new effect is one class here, named in `AnyEffect`, and its words in `koax.text.effects`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from msgspec.structs import replace

from koax.core.fields import (
    SHORT_LIST,
    Amount,
    Chance,
    Change,
    Data,
    ElementId,
    Percent,
    Positive,
    Some,
    Stacks,
    StatusId,
)
from koax.core.rules import statuses
from koax.core.rules.cause import NEUTRAL, Cause
from koax.core.rules.conditions import When
from koax.core.rules.damage import deal, pierce
from koax.core.rules.events import CardGrew, CooldownsChanged, Looted, ManaChanged, Shielded
from koax.core.rules.health import heal
from koax.core.rules.modifiers import current_stat
from koax.core.rules.scaling import Per, times
from koax.core.rules.targets import Who
from koax.core.rules.triggers import fire
from koax.core.rules.units import MELEE_REACH, NEVER, TURN

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle
    from koax.core.rules.content import RulesContent
    from koax.core.rules.fighter import Fighter

LARGEST_SIZE = 1_000_000
"""An amount can scale with its own result, as a shield does with shield."""


class Effect(Data, frozen=True, kw_only=True, tag_field="do", tag=str.lower):
    is_rescue: ClassVar[bool] = False
    works_on_the_dead: ClassVar[bool] = False
    spends_stacks: ClassVar[bool] = False

    to: Who = "other"
    radius: Amount = MELEE_REACH
    """For the recipients that go by distance, in thousandths of a cell."""
    when: When | None = None
    chance: Chance = 100

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        raise NotImplementedError

    def heals(self, content: RulesContent) -> bool:
        """Whether a card that does this counts against its limit of heals."""
        return False


class Measured(Effect, frozen=True, kw_only=True):
    """An effect whose size is a fixed amount, plus a share of the damage that caused it."""

    amount: Amount = 0
    percent: Percent = 0
    per: Per | None = None
    """Scales `amount`."""

    def size(self, battle: Battle, cause: Cause) -> int:
        size = self.amount * times(self.per, battle, cause) + cause.amount * self.percent // 100
        return min(size, LARGEST_SIZE)


class Damage(Measured, frozen=True, kw_only=True):
    element: ElementId = NEUTRAL
    piercing: bool = False
    """Only shields lessen it, and it neither leaves an aura nor reacts."""

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        hit = Cause(cause.owner, fighter, cause.origin, element=self.element)
        size = self.size(battle, cause)
        if size and fighter.side is not cause.owner.side:
            size = current_stat(battle, replace(cause, other=fighter), "effect_damage", size)
        if size and self.piercing:
            pierce(battle, hit, fighter, size)
        elif size:
            deal(battle, hit, fighter, size)


class Heal(Measured, frozen=True, kw_only=True):
    is_rescue: ClassVar[bool] = True

    to: Who = "self"

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        size = self.size(battle, cause)
        if self.per and not size:
            return
        amount = current_stat(battle, cause, "healing", size)
        lasts = amount and fighter.hero is not None and fighter.health < fighter.sheet.max_health
        if not lasts or _within_limit(battle.tuning.heals_per_source, "heal", cause, fighter):
            heal(battle, fighter, amount)

    def heals(self, content: RulesContent) -> bool:
        return True


class Shield(Measured, frozen=True, kw_only=True):
    to: Who = "self"

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        size = self.size(battle, cause)
        if self.per and not size:
            return
        gained = min(current_stat(battle, cause, "shielding", size), LARGEST_SIZE - fighter.shield)
        fighter.shield += gained
        battle.events.append(Shielded(fighter.id, gained, fighter.shield))


class Shatter(Effect, frozen=True, kw_only=True):
    """Take a shield away."""

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        if fighter.shield:
            battle.events.append(Shielded(fighter.id, -fighter.shield, 0))
            fighter.shield = 0


class Stun(Effect, frozen=True, kw_only=True):
    ticks: Positive = 30

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        statuses.stun(battle, cause.owner, fighter, self.ticks)


class Inflict(Effect, frozen=True, kw_only=True):
    """Give a status, good or bad."""

    status: StatusId
    turns: Some | None = None
    """With none, it lasts the whole fight."""
    stacks: Stacks = 1
    per: Per | None = None
    """Scales `stacks`."""

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        if stacks := self.stacks * times(self.per, battle, cause):
            giving = replace(cause, status=self.status)
            stacks = max(1, current_stat(battle, giving, "stacks", stacks))
            ticks = None if self.turns is None else self.turns * TURN
            statuses.inflict(battle, cause.owner, fighter, self.status, ticks, stacks)

    def heals(self, content: RulesContent) -> bool:
        return any(isinstance(each, Heal) for each in content.statuses[self.status].each_turn)


class Spend(Effect, frozen=True, kw_only=True):
    """Take stacks of a status away: so many, or all of them. Later effects can count them."""

    spends_stacks: ClassVar[bool] = True

    to: Who = "self"
    status: StatusId
    stacks: Stacks | None = None

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        if spent := statuses.remove_stacks(battle, fighter, self.status, self.stacks):
            fire(battle, "spend", replace(cause, status=self.status, stacks=spent))
            cause.stacks += spent


class Cleanse(Effect, frozen=True, kw_only=True):
    """Wash off the aura and harmful statuses, or else strip the helpful ones."""

    to: Who = "self"
    of: Literal["harmful", "helpful"] = "harmful"

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        harmful, known = self.of == "harmful", battle.content.statuses
        if harmful:
            statuses.clear_aura(battle, fighter)
        ending = [each for each in fighter.statuses if known[each.status].harmful == harmful]
        statuses.end_statuses(battle, fighter, ending)


class Imbue(Effect, frozen=True, kw_only=True):
    """Leave an aura without a hit, and so without a reaction."""

    element: ElementId

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        statuses.leave_aura(battle, fighter, self.element, cause)


class Push(Effect, frozen=True, kw_only=True):
    """Drive away from "self", or with a negative distance pull closer."""

    cells: Change

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        if fighter is not cause.owner:
            battle.push(cause.owner, fighter, self.cells)


class Cooldown(Effect, frozen=True, kw_only=True):
    """Shorten (negative) or lengthen the wait of the cards that are sitting out."""

    to: Who = "self"
    turns: Change
    played: bool = False
    """Only the card that "self" has just played."""

    def __post_init__(self) -> None:
        if self.played and self.to != "self":
            raise ValueError('`played` goes only with `to` "self"')

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        # Nothing comes back within the turn: a card is played at most once a turn.
        soonest = battle.tick + TURN
        ready_at = tuple(
            max(soonest, tick + self.turns * TURN)
            if (slot == cause.slot if self.played else soonest < tick) and tick < NEVER
            else tick
            for slot, tick in enumerate(fighter.ready_at)
        )
        if ready_at != fighter.ready_at:
            fighter.ready_at = ready_at
            battle.events.append(CooldownsChanged(fighter.id, ready_at))


class Mana(Effect, frozen=True, kw_only=True):
    to: Who = "self"
    amount: Change

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        fighter.mana = max(0, min(battle.tuning.max_mana, fighter.mana + self.amount))
        battle.events.append(ManaChanged(fighter.id, fighter.mana))


class Loot(Effect, frozen=True, kw_only=True):
    """Change the coins that a victory pays."""

    works_on_the_dead: ClassVar[bool] = True
    to: Who = "self"
    coins: Change

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        if self.coins < 0 or _within_limit(battle.tuning.loots_per_source, "loot", cause, fighter):
            battle.loot += self.coins
            battle.events.append(Looted(fighter.id, self.coins))


class Grow(Effect, frozen=True, kw_only=True):
    """The card in question grows for the rest of the journey. `Per` can count its growth."""

    to: Who = "self"
    amount: Some = 1

    def apply(self, battle: Battle, cause: Cause, fighter: Fighter) -> None:
        card = cause.attack.base_id if cause.attack and not cause.suffered else ""
        if not card or fighter.hero is None:
            return
        if _within_limit(battle.tuning.growths_per_source, "grow", cause, fighter):
            hero = battle.party.heroes[fighter.hero]
            hero.grow(card, self.amount)
            battle.events.append(CardGrew(fighter.id, card, hero.growth_of(card)))


def _within_limit(limit: int | None, gain: str, cause: Cause, fighter: Fighter) -> bool:
    """Count a gain that outlasts the fight, and tell whether its source may still give it."""
    return limit is None or cause.has_own_limit or fighter.count(f"{gain} {cause.origin}") <= limit


AnyEffect = (
    Damage
    | Heal
    | Shield
    | Shatter
    | Stun
    | Inflict
    | Spend
    | Cleanse
    | Imbue
    | Push
    | Cooldown
    | Mana
    | Loot
    | Grow
)
Effects = Annotated[tuple[AnyEffect, ...], SHORT_LIST]

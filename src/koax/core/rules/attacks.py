"""Playing a card and landing an attack, the same way in every kind of fight."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from koax.core.messages import Reason, Rejected
from koax.core.rules.cards import Attack, Card
from koax.core.rules.cause import Cause
from koax.core.rules.damage import deal
from koax.core.rules.events import CardPlayed
from koax.core.rules.triggers import fire, run_queue
from koax.core.rules.units import TURN

if TYPE_CHECKING:
    from koax.core.rules.battle import Battle
    from koax.core.rules.effects import Effects
    from koax.core.rules.fighter import Fighter


def ready_card(battle: Battle, fighter: Fighter, slot: int) -> Card:
    """The card in `slot`, or a refusal if the fighter cannot play it now."""
    if not 0 <= slot < len(fighter.cards):
        raise Rejected(Reason.NO_SUCH_CARD)
    if fighter.stunned_until:
        raise Rejected(Reason.STUNNED)
    if fighter.ready_at[slot] > battle.tick:
        raise Rejected(Reason.CARD_NOT_READY)
    return battle.content.card_forms[fighter.cards[slot]]


def spend_card(battle: Battle, fighter: Fighter, slot: int, card: Card) -> None:
    """Put a card on cooldown. Its "play" triggers are queued, not run."""
    ready_at = list(fighter.ready_at)
    ready_at[slot] = tick = battle.tick + (card.cooldown + 1) * TURN
    fighter.ready_at = tuple(ready_at)
    battle.events.append(CardPlayed(fighter.id, slot, card.id, tick))
    fire(
        battle, "play", Cause(fighter, None, card.id, element=card.element, attack=card, slot=slot)
    )


def play_card(battle: Battle, fighter: Fighter, slot: int, card: Card) -> int:
    """Spend a card and return its roll."""
    spend_card(battle, fighter, slot, card)
    roll = card.roll(battle.dice) + battle.tuning.roll_bonus(fighter.poised)
    fighter.poised = False
    return roll


def land(
    battle: Battle,
    attacker: Fighter,
    attack: Attack,
    origin: str,
    targets: Iterable[Fighter],
    roll: int,
    slot: int | None = None,
) -> None:
    """Hit each target with one roll, its bonuses and its effects, and run all that follows.

    `origin` is the id of the card or weapon, and `slot` is given for a card.
    """
    for _ in range(attacker.sheet.extra_dice(attack)):
        roll += battle.dice.roll(attack.sides)
    effects = attack.effects
    if slot is not None and attacker.cards[slot] in battle.content.healing_cards:
        effects = _within_heal_limit(battle, attacker, slot, effects)
    blow = Cause(attacker, None, origin, element=attack.element, attack=attack, slot=slot)
    for target in targets:
        if not target.on_field:
            continue
        hit = replace(blow, other=target)
        blocked = target.guarding or target.shield > 0
        landed = deal(battle, hit, target, _with_bonuses(roll, hit, target))
        if effects:
            battle.queue.append((effects, landed or replace(hit, spent=True)))
            # What the attack does to its own side happens once, however many it hits.
            effects = tuple([effect for effect in effects if effect.to == "other"])
        if landed:
            if landed.spent:
                blow.spared += (target.id,)
            target.poised = target.poised or target.guarding
            _fire_hit_triggers(battle, landed, target, blocked)
    run_queue(battle)


def _fire_hit_triggers(battle: Battle, hit: Cause, target: Fighter, blocked: bool) -> None:
    suffered = _as_suffered(hit, target)
    fire(battle, "hit", hit)
    fire(battle, "hurt", suffered)
    if blocked:
        fire(battle, "block", suffered)


def _as_suffered(hit: Cause, target: Fighter) -> Cause:
    """The same hit, as its target's triggers and modifiers see it."""
    return replace(hit, owner=target, other=hit.owner, slot=None, spent=False, spared=())


def _with_bonuses(roll: int, hit: Cause, target: Fighter) -> int:
    percent = 100
    for modifier in hit.owner.sheet.damage:
        if modifier.when is None or modifier.when.holds(hit):
            roll += modifier.add
            percent += modifier.percent
    for modifier in target.sheet.damage_taken:
        if modifier.when is None or modifier.when.holds(_as_suffered(hit, target)):
            roll += modifier.add
            percent += modifier.percent
    return roll * percent // 100 if roll > 0 and percent > 0 else 0


def _within_heal_limit(battle: Battle, fighter: Fighter, slot: int, effects: Effects) -> Effects:
    """Count a card's healing, and leave it out once it is used up, so that stalling never pays."""
    if fighter.heals_used.count(slot) < battle.tuning.heals_per_card:
        fighter.heals_used += (slot,)
        return effects
    return tuple(effect for effect in effects if not effect.heals(battle.content))

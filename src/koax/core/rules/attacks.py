"""Playing a card and landing an attack, the same way in every kind of fight."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from koax.core.messages import Reason, Rejected
from koax.core.rules.cards import MAX_HITS, Attack, Card
from koax.core.rules.cause import Cause
from koax.core.rules.damage import deal
from koax.core.rules.events import CardPlayed
from koax.core.rules.modifiers import NO_BONUS, Bonus, current_stat, modifiers_of
from koax.core.rules.triggers import fire, run_queue
from koax.core.rules.units import NEVER, TURN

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


def playing(fighter: Fighter, slot: int, card: Card) -> Cause:
    return Cause(fighter, None, card.id, element=card.element, attack=card, slot=slot)


def spend_card(battle: Battle, fighter: Fighter, slot: int, card: Card) -> None:
    """Put a card on cooldown. Its "play" triggers are queued, not run."""
    cause = playing(fighter, slot, card)
    ready_at = list(fighter.ready_at)
    ready_at[slot] = tick = (
        NEVER if card.once else battle.tick + cooldown_ticks(battle, cause, card)
    )
    fighter.ready_at = tuple(ready_at)
    battle.events.append(CardPlayed(fighter.id, slot, card.id, tick))
    fire(battle, "play", cause)


def cooldown_ticks(battle: Battle, playing: Cause, card: Card) -> int:
    """From playing a card until it is ready: the rest of this turn, and then its cooldown."""
    turns = current_stat(battle, playing, "cooldown", card.cooldown)
    return (max(turns, battle.least_cooldown(playing.owner)) + 1) * TURN


def roll_base(battle: Battle, fighter: Fighter, slot: int, card: Card) -> int:
    """What a card's die would be added to, if it were played now."""
    value = current_stat(battle, playing(fighter, slot, card), "roll", card.value)
    return value + battle.tuning.roll_bonus(fighter.poised)


def play_card(battle: Battle, fighter: Fighter, slot: int, card: Card) -> int:
    """Spend a card and return its roll."""
    base = roll_base(battle, fighter, slot, card)
    spend_card(battle, fighter, slot, card)
    fighter.poised = False
    return base + battle.dice.roll(card.sides)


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
    cause = Cause(attacker, None, origin, element=attack.element, attack=attack, slot=slot)
    hits = hit_count(battle, cause, attack)
    for target in targets:
        if target.on_field:
            if _hit_target(battle, replace(cause, other=target), target, roll, hits, effects):
                cause.spared += (target.id,)
            if effects:
                # What the attack does to its own side happens once, however many it hits.
                effects = tuple([effect for effect in effects if effect.to == "other"])
    run_queue(battle)
    attacker.moved = 0


def hit_count(battle: Battle, cause: Cause, attack: Attack) -> int:
    """How many hits the roll of an attack is split into."""
    hits = current_stat(battle, cause, "hits", attack.hits)
    return 1 if hits <= 1 else min(MAX_HITS, hits)


def _hit_target(
    battle: Battle, hit: Cause, target: Fighter, roll: int, hits: int, effects: Effects
) -> bool:
    """Split a roll into hits, queue the effects after the last, and tell if the target fell."""
    share, total, reaction = -(-roll // hits), 0, None
    for number in range(1, hits + 1):
        blocked = target.guarding or target.shield > 0
        damage = with_bonuses(battle, share, hit, target)
        landed = deal(battle, hit, target, damage, more_hits=number < hits)
        if landed is None:
            if effects:
                battle.queue.append((effects, replace(hit, spent=True)))
            return False
        total, reaction = total + landed.amount, reaction or landed.reaction
        if effects and (landed.spent or number == hits):
            battle.queue.append((effects, replace(landed, amount=total, reaction=reaction)))
        target.poised = target.poised or target.guarding
        _fire_hit_triggers(battle, landed, target, blocked)
        if landed.spent:
            return True
    return False


def _fire_hit_triggers(battle: Battle, hit: Cause, target: Fighter, blocked: bool) -> None:
    suffered = hit.as_suffered_by(target)
    fire(battle, "hit", hit)
    fire(battle, "hurt", suffered)
    if blocked:
        fire(battle, "block", suffered)


def with_bonuses(battle: Battle, roll: int, hit: Cause, target: Fighter) -> int:
    """The damage of one hit, before the target's defence and any reaction."""
    if not target.sheet.damage_taken:
        return current_stat(battle, hit, "damage", roll)
    return damage_bonus(battle, hit, target).applied_to(roll)


def damage_bonus(battle: Battle, hit: Cause, target: Fighter) -> Bonus:
    """The attacker's modifiers of damage, with the target's of damage taken."""
    bonus = NO_BONUS.with_modifiers(battle, hit, modifiers_of(hit, "damage"))
    return bonus.with_modifiers(battle, hit.as_suffered_by(target), target.sheet.damage_taken)


def _within_heal_limit(battle: Battle, fighter: Fighter, slot: int, effects: Effects) -> Effects:
    """Count a card's healing, and leave it out once it is used up, so that stalling never pays."""
    if fighter.heals_used.count(slot) < battle.tuning.heals_per_card:
        fighter.heals_used += (slot,)
        return effects
    return tuple(effect for effect in effects if not effect.heals(battle.content))

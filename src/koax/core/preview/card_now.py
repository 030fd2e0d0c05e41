"""What a card would do if it were played now, and which powers change its damage."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from koax.core.dice import FixedDice
from koax.core.party.battle import PartyBattle
from koax.core.rules.attacks import (
    cooldown_ticks,
    damage_bonus,
    hit_count,
    playing,
    roll_base,
    spend_card,
)
from koax.core.rules.battle import Battle
from koax.core.rules.cause import Cause
from koax.core.rules.fighter import Fighter
from koax.core.rules.modifiers import NO_BONUS, Bonus, Stat
from koax.core.rules.scaling import Per
from koax.core.rules.triggers import run_queue
from koax.core.rules.units import TURN


class Boost(NamedTuple):
    """What one card, power or reaction does to the damage of a hit."""

    origin: str
    bonus: Bonus


class CardNow(NamedTuple):
    roll_bonus: int
    cooldown: int
    hits: int
    growth: int
    damage: Bonus
    """On each hit, before defence and any reaction."""
    boosts: tuple[Boost, ...]
    condition_holds: bool | None
    """Whether any condition of the card's own does. None if it has none that can be told yet."""


def card_now(battle: PartyBattle, fighter: Fighter, slot: int, target: Fighter) -> CardNow:
    card = battle.content.card_forms[fighter.cards[slot]]
    roll_bonus = roll_base(battle, fighter, slot, card) - card.value
    cooldown = cooldown_ticks(battle, playing(fighter, slot, card), card) // TURN - 1
    if battle.kind == "duel" and "play" in fighter.sheet.triggers:
        # Only in a Duel do these triggers act before the hit. No chance is counted on.
        battle = battle.copy(battle.party.copy())
        battle.dice = FixedDice(luck="highest")
        fighter, target = battle.fighters[fighter.id], battle.fighters[target.id]
        spend_card(battle, fighter, slot, card)
        run_queue(battle)
    cause = playing(fighter, slot, card)
    hits = hit_count(battle, cause, card)
    hit = replace(cause, other=target)
    damage = damage_bonus(battle, hit, target)
    # An effect's condition is asked after the hit, which may itself have made it hold.
    held = [each.when.holds(battle, hit) for each in card.modifiers if each.when]
    boosts = damage_boosts(battle, hit, target)
    growth = Per(count="growth").times(battle, hit)
    return CardNow(roll_bonus, cooldown, hits, growth, damage, boosts, any(held) if held else None)


def damage_boosts(battle: Battle, hit: Cause, target: Fighter) -> tuple[Boost, ...]:
    """Those that hold for this hit: the card's own, its owner's, and then the target's."""
    suffered = hit.as_suffered_by(target)
    return (*_boosts(battle, hit, "damage"), *_boosts(battle, suffered, "damage_taken"))


def reaction_boosts(battle: Battle, hit: Cause, target: Fighter) -> tuple[Boost, ...]:
    """What the reaction that this hit sets off, if any, adds to it."""
    reaction = battle.content.reaction_of.get((target.aura, hit.element))
    if reaction is None:
        return ()
    own = Boost(reaction.id, Bonus(multiply=reaction.damage_percent))
    boosts = own, *_boosts(battle, replace(hit, reaction=reaction.id), "reaction_damage")
    return tuple(each for each in boosts if each.bonus != NO_BONUS)


def _boosts(battle: Battle, cause: Cause, stat: Stat) -> Iterator[Boost]:
    sources = [(each, battle.content.powers[each].modifiers) for each in cause.owner.sheet.ids]
    if cause.attack and not cause.suffered:
        sources.insert(0, (cause.origin, cause.attack.modifiers))
    bonuses: dict[str, Bonus] = {}
    for origin, modifiers in sources:
        if acting := [each for each in modifiers if each.stat == stat]:
            bonuses[origin] = bonuses.get(origin, NO_BONUS).with_modifiers(battle, cause, acting)
    return (Boost(origin, bonus) for origin, bonus in bonuses.items() if bonus != NO_BONUS)

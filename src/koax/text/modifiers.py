"""Rule text for modifiers."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from koax.core.party.content import PartyContent
from koax.core.rules.modifiers import Modifier, Stat
from koax.text.conditions import limited
from koax.text.grammar import decimal, seconds, signed
from koax.text.scaling import scaled
from koax.text.translation import N_, _

STATS: dict[Stat, str] = {
    "max_health": N_("{change} health"),
    "defence": N_("{change} defence"),
    "hide": N_("{change} hide: smaller blows do nothing"),
    "speed": N_("{change} speed"),
    "move": N_("{change} movement"),
    "reach": N_("{change} reach at range"),
    "actions": N_("{change} to actions a turn"),
    "free_actions": N_("{change} to free actions: a move, use or rearrange that costs none"),
    "mana": N_("{change} mana each round"),
    "capacity": N_("{change} room for equipment"),
    "wound_limit": N_("{change} to wounds survived"),
    "melee_dice": N_("{change} to the dice of melee weapons and cards"),
    "ranged_dice": N_("{change} to the dice of ranged weapons and cards"),
    "damage": N_("{change} damage"),
    "damage_taken": N_("{change} damage taken"),
    "effect_damage": N_("{change} damage from effects, such as Poison"),
    "reaction_damage": N_("{change} damage on a reaction"),
    "roll": N_("{change} to card rolls"),
    "hits": N_("{change} hits, which split the roll"),
    "cooldown": N_("{change} to cooldowns"),
    "stacks": N_("{change} to stacks given"),
    "aura_ticks": N_("{change} to the time that auras last"),
    "lasting_auras": N_("reactions leave the aura in place"),
    "healing": N_("{change} to healing"),
    "shielding": N_("{change} to shields"),
    "coins": N_("{change} to the coins of a victory"),
    "prices": N_("{change} to shop prices"),
}
ONE_MORE: dict[Stat, str] = {
    "actions": N_("one more action a turn in a Skirmish"),
    "free_actions": N_("the first move, use or rearrange of a turn is free"),
    "hits": N_("attacks split into one more hit"),
    "capacity": N_("carry one more piece"),
    "wound_limit": N_("survive one more wound"),
    "melee_dice": N_("one more die on melee weapons and cards"),
    "ranged_dice": N_("one more die on ranged weapons and cards"),
}
"""Plainer words for the usual change of these figures."""


def modifier_clauses(content: PartyContent, modifiers: Iterable[Modifier]) -> list[str]:
    return [clause for modifier in _summed(modifiers) for clause in _clauses(content, modifier)]


def _summed(modifiers: Iterable[Modifier]) -> Iterable[Modifier]:
    """Two upgrades of +15% read as +30%."""
    sums: dict[object, Modifier] = {}
    for each in modifiers:
        key = each.stat, each.per, each.when
        so_far = sums.get(key) or Modifier(stat=each.stat)
        sums[key] = replace(
            each,
            add=so_far.add + each.add,
            percent=so_far.percent + each.percent,
            multiply=so_far.multiply * each.multiply // 100,
        )
    return sums.values()


def _clauses(content: PartyContent, modifier: Modifier) -> Iterator[str]:
    changes = [(_addition(modifier), modifier.per)] if modifier.add else []
    if modifier.percent:
        changes.append((signed(modifier.percent) + "%", modifier.per))
    if modifier.multiply != 100:
        changes.append(("\N{MULTIPLICATION SIGN}" + decimal(modifier.multiply / 100), None))
    for change, per in changes:
        words = ONE_MORE.get(modifier.stat) if change == "+1" else None
        clause = scaled(content, _(words or STATS[modifier.stat]).format(change=change), per)
        yield limited(content, clause, modifier.when, suffered=modifier.stat == "damage_taken")


def _addition(modifier: Modifier) -> str:
    if modifier.stat == "aura_ticks":
        return signed(modifier.add)[0] + seconds(abs(modifier.add))
    return signed(modifier.add)

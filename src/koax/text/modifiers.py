"""Rule text for modifiers."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from koax.core.party.content import PartyContent
from koax.core.rules.conditions import When
from koax.core.rules.modifiers import Modifier, Stat
from koax.text.conditions import attacks_named, if_facts, with_attacks
from koax.text.grammar import decimal, listed, seconds, signed, turns
from koax.text.names import name_of
from koax.text.scaling import scaled
from koax.text.translation import N_, _, ngettext

STATS: dict[Stat, str] = {
    "max_health": N_("{change} health"),
    "defence": N_("{change} defence"),
    "hide": N_("{change} to the least damage that a hit needs to hurt it"),
    "speed": N_("{change} speed"),
    "move": N_("{change} movement"),
    "reach": N_("{change} reach for ranged attacks"),
    "actions": N_("{change} to actions a turn"),
    "free_actions": N_("{change} to the moves and uses of items that are free in a Skirmish turn"),
    "mana": N_("{change} mana each round"),
    "capacity": N_("{change} room for equipment"),
    "wound_limit": N_("{change} to wounds survived"),
    "melee_dice": N_("{change} to the dice of melee weapons and cards"),
    "ranged_dice": N_("{change} to the dice of ranged weapons and cards"),
    "damage": N_("{change} damage"),
    "damage_taken": N_("{change} damage taken"),
    "effect_damage": N_("{change} damage from statuses and effects"),
    "reaction_damage": N_("{change} damage on a reaction"),
    "roll": N_("{change} to card rolls"),
    "hits": N_("{change} to the hits that attacks split into"),
    "cooldown": N_("{change} to cooldowns"),
    "stacks": N_("{change} to the stacks of any status gained or inflicted"),
    "aura_ticks": N_("{change} to the time that auras last"),
    "lasting_auras": N_("reactions leave the aura in place"),
    "healing": N_("{change} healing"),
    "shielding": N_("{change} to all shield gained or given"),
    "coins": N_("{change} coins from victories"),
    "prices": N_("{change} to shop prices"),
}
ONE_MORE: dict[Stat, str] = {
    "actions": N_("one more action a turn in a Skirmish"),
    "free_actions": N_(
        "in a Skirmish, the first move, or use or swap of an item, is free each turn"
    ),
    "capacity": N_("carry one more piece"),
    "wound_limit": N_("survive one more wound"),
    "melee_dice": N_("one more die on melee weapons and cards"),
    "ranged_dice": N_("one more die on ranged weapons and cards"),
}
"""Plainer words for the usual change of these figures."""
OF_ONE_STATUS: dict[Stat, str] = {
    "effect_damage": N_("{change} damage from {status}"),
    "stacks": N_("{change} {status} each time that any is given"),
}
"""For a modifier whose condition has `of_status`."""


def modifier_clauses(content: PartyContent, modifiers: Iterable[Modifier]) -> list[str]:
    """Neighbours that share a condition share a clause."""
    clauses: list[str] = []
    for when, alike in groupby(_summed(modifiers), _condition_to_tell):
        changes = [change for modifier in alike for change in _changes(content, modifier)]
        if when is None:
            clauses += changes
        elif changes:
            clauses.append(if_facts(content, listed(changes), when))
    return clauses


def _condition_to_tell(modifier: Modifier) -> When | None:
    """What `_changes` leaves unsaid."""
    if modifier.when is None:
        return None
    rest = replace(modifier.when, element=None, reach=None, cards_only=False, card=None)
    rest = replace(rest, of_status=None) if modifier.stat in OF_ONE_STATUS else rest
    return None if rest == When() else rest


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


def _changes(content: PartyContent, modifier: Modifier) -> Iterator[str]:
    for total in (partial(_addition, modifier), partial(_percentage, modifier)):
        if change := total(1):
            yield scaled(content, _change(content, modifier, change), modifier.per, total)
    if modifier.multiply != 100:
        factor = decimal(modifier.multiply / 100)
        yield _change(content, modifier, "\N{MULTIPLICATION SIGN}" + factor)


def _change(content: PartyContent, modifier: Modifier, change: str) -> str:
    stat, when = modifier.stat, modifier.when
    if when and when.of_status and stat in OF_ONE_STATUS:
        status = name_of(content, "statuses", when.of_status)
        clause = _(OF_ONE_STATUS[stat]).format(change=change, status=status)
    elif stat == "hits" and change == f"+{modifier.add}":
        attacks = attacks_named(content, when) if when else ""
        if when and (when.reach or when.cards_only) and not when.card:
            return _more_hits(attacks, modifier.add)
        clause = _more_hits(_("attacks"), modifier.add)
    elif stat in ONE_MORE and change == "+1":
        clause = _(ONE_MORE[stat])
    elif change == signed(modifier.add) and (plain := _by_count(stat, modifier.add)):
        clause = plain
    else:
        clause = _(STATS[stat]).format(change=change)
    return with_attacks(content, clause, when, suffered=stat in ("damage_taken", "defence"))


def _more_hits(attacks: str, count: int) -> str:
    words = ngettext(
        "{attacks} split into one more hit", "{attacks} split into {count} more hits", count
    )
    return words.format(attacks=attacks, count=count)


def _by_count(stat: Stat, add: int) -> str:
    """Plainer words for adding to some figures, or else empty."""
    count = abs(add)
    match stat:
        case "cooldown":
            words = (
                _("cooldowns are {turns} longer") if add > 0 else _("cooldowns are {turns} shorter")
            )
            return words.format(turns=turns(count))
        case "wound_limit" if add < 0:
            words = ngettext("die one wound sooner", "die {count} wounds sooner", count)
        case "capacity" if add < 0:
            words = ngettext("carry one piece less", "carry {count} fewer pieces", count)
        case "hide" if add > 0:
            words = _("hits of less than {count} damage do nothing to it")
        case _:
            return ""
    return words.format(count=count)


def _addition(modifier: Modifier, times: int) -> str:
    add = modifier.add * times
    if add and modifier.stat == "aura_ticks":
        return signed(add)[0] + seconds(abs(add))
    return signed(add) if add else ""


def _percentage(modifier: Modifier, times: int) -> str:
    return signed(modifier.percent * times) + "%" if modifier.percent else ""

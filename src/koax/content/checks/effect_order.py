"""Finds rules that read a status, or anything else, at another time than their author expects."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from koax.content.checks.dead_conditions import Finding
from koax.content.problems import Place, quote
from koax.core.rules.conditions import Facts, When
from koax.core.rules.effects import (
    AnyEffect,
    Cleanse,
    Damage,
    Heal,
    Imbue,
    Inflict,
    Measured,
    Shatter,
    Shield,
    Spend,
    Stun,
)
from koax.core.rules.powers import Power


def check_use_after_spending(
    effect: AnyEffect, earlier: Sequence[AnyEffect], place: Place
) -> Iterator[Finding]:
    """An effect that counts, or asks for, a status of which the `earlier` ones left nothing."""
    per = effect.per if isinstance(effect, Measured | Inflict) else None
    for who, prefix in (("self", ""), ("other", "other_")):
        gone = _spent_whole(earlier, who)
        if per and per.count == f"{prefix}stacks" and per.status in gone:
            message = f"is always 0: an earlier effect spends all of {quote(per.status)}"
            advice = 'To count what it took, write "per": {"count": "spent"}'
            yield Finding(place.at("per", "count"), f"{message}. {advice}")
        if effect.when and (asked := getattr(effect.when, f"{prefix}status")) in gone:
            message = f"never holds: an earlier effect spends all of {quote(asked)}"
            yield Finding(place.at("when", f"{prefix}status"), f'{message}. Put the "spend" last')


def _spent_whole(effects: Sequence[AnyEffect], who: str) -> set[str]:
    gone: set[str] = set()
    for effect in effects:
        if isinstance(effect, Inflict):
            gone.discard(effect.status)
        elif isinstance(effect, Spend) and effect.to == who:
            is_sure = effect.when is None and effect.chance == 100
            if is_sure and effect.stacks is None:
                gone.add(effect.status)
    return gone


def notes_on_trigger_order(power: Power, place: Place) -> Iterator[Finding]:
    """All the conditions of a moment's triggers are tested before any of their effects run."""
    noted: set[int] = set()
    for (first, earlier), (second, later) in combinations(enumerate(power.triggers), 2):
        is_shared = earlier.by == later.by and set(earlier.moments) & set(later.moments)
        if not (is_shared and later.when) or second in noted:
            continue
        if any(_changes(e, facts) for e in earlier.effects for facts in _parts(later.when)):
            noted.add(second)
            yield Finding(
                place.at("triggers", second, "when"),
                f"is tested before the effects of triggers[{first}] run, so it does not see what "
                'they change. If it should, put the "when" on each of this trigger\'s effects',
            )


def _parts(when: When) -> list[Facts]:
    return [when, *when.any_of, *([when.unless] if when.unless else [])]


def _changes(effect: AnyEffect, facts: Facts) -> bool:
    """Whether the effect may change something that these facts ask about."""
    mine = effect.to in ("self", "allies")
    status = facts.status if mine else facts.other_status
    health = facts.health_below if mine else facts.other_health_below
    match effect:
        case Inflict() | Spend():
            return effect.status == status
        case Cleanse():
            return bool(status or (not mine and facts.other_aura))
        case Damage():
            return bool(health or (facts.shielded if mine else facts.other_dead))
        case Heal():
            return bool(health)
        case Shield() | Shatter():
            return mine and facts.shielded
        case Stun():
            return not mine and facts.other_stunned
        case Imbue():
            return not mine and bool(facts.other_aura)
    return False

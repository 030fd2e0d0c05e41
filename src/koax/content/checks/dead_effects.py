"""Finds effects, triggers and modifiers that can never do anything.

A new effect, recipient or stat fails mypy until it is handled here, and a new field that holds
effects fails tests/content/test_dead_effects.py.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, assert_never, cast, get_args

from koax.content.checks import situations
from koax.content.checks.dead_conditions import (
    Finding,
    check_condition,
    check_scale,
    narrowed,
    too_many_stacks,
    works,
)
from koax.content.checks.effect_order import check_use_after_spending
from koax.content.checks.situations import Situation, only
from koax.content.problems import Place, quote
from koax.content.raw_content import RawContent
from koax.core.rules.cards import Attack, Upgrade
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.content import POWER_KINDS
from koax.core.rules.effects import (
    AnyEffect,
    Cleanse,
    Cooldown,
    Damage,
    Effects,
    Grow,
    Heal,
    Imbue,
    Inflict,
    Loot,
    Mana,
    Measured,
    Push,
    Shatter,
    Shield,
    Spend,
    Stun,
)
from koax.core.rules.modifiers import Modifier, SituationalStat, Stat
from koax.core.rules.powers import Enemy, Oath, Power, Trigger
from koax.core.rules.targets import Who
from koax.core.rules.triggers import Moment


def check_effects(raw: RawContent) -> None:
    for finding in _findings(raw):
        raw.report.add(finding.place, finding.message)


def _findings(raw: RawContent) -> Iterator[Finding]:
    for kind in POWER_KINDS:
        for power, place in _entries(raw, kind):
            yield from _check_power(raw, power, place)
    for attack, earlier, hit, place in _attacks(raw):
        for index, modifier in enumerate(attack.modifiers):
            yield from _check_attack_modifier(raw, modifier, hit, place.at("modifiers", index))
        yield from chain(*_check_list(raw, attack.effects, hit, place.at("effects"), earlier))
    for effects, situation, place in _other_effects(raw):
        yield from chain(*_check_list(raw, effects, situation, place))


def _entries(raw: RawContent, kind: str) -> Iterator[tuple[Any, Place]]:
    """A mod that replaces a status is not at fault for the game's entries that relied on it."""
    for name, entry in raw.entries[kind].items():
        if not raw.is_under_mods(kind, name):
            yield entry, raw.places[kind][name]


def _attacks(raw: RawContent) -> Iterator[tuple[Attack | Upgrade, Effects, Situation, Place]]:
    """Each comes with the effects that are sure to run before its own."""
    for card, place in _entries(raw, "cards"):
        hit = situations.of_attack("on this card", card.forms())
        yield card, (), hit, place
        yield card.stronger, card.effects, hit, place.at("stronger")
        for index, upgrade in enumerate(card.different):
            earlier = card.effects + (card.different[0].effects if index else ())
            yield upgrade, earlier, hit, place.at("different", index)
    for tuning, place in _entries(raw, "tuning"):
        hit = situations.of_attack("with empty hands", [tuning.empty_hands])
        yield tuning.empty_hands, (), hit, place.at("empty_hands")
    for piece, place in _entries(raw, "equipment"):
        if piece.weapon:
            hit = situations.of_attack("on this weapon", [piece.weapon])
            yield piece.weapon, (), hit, place.at("weapon")


def _other_effects(raw: RawContent) -> Iterator[tuple[Effects, Situation, Place]]:
    for piece, place in _entries(raw, "equipment"):
        if piece.use:
            use = situations.AIMED_USE if piece.use.reach else situations.UNAIMED_USE
            yield piece.use.effects, use, place.at("use", "effects")
    for status, place in _entries(raw, "statuses"):
        pulse = situations.EACH_TURN._replace(statuses=only(status.id))
        yield status.each_turn, pulse, place.at("each_turn")
    for enemy, place in _entries(raw, "enemies"):
        for index, phase in enumerate(enemy.phases):
            yield phase.effects, situations.NEW_PHASE, place.at("phases", index, "effects")
    yield from _effects_of_mechanics(raw)
    for die, place in _entries(raw, "mana_dice"):
        for index, face in enumerate(die.faces):
            yield face.effects, situations.FACE, place.at("faces", index, "effects")
    for hazard, place in _entries(raw, "hazards"):
        yield hazard.effects, situations.HAZARD, place.at("effects")
    for reaction, place in _entries(raw, "reactions"):
        yield reaction.effects, situations.in_reaction(reaction), place.at("effects")


def _effects_of_mechanics(raw: RawContent) -> Iterator[tuple[Effects, Situation, Place]]:
    for encounter, place in _entries(raw, "encounters"):
        for index, mechanic in enumerate(encounter.mechanics if encounter.kind == "hunt" else ()):
            for field in ("raised", "broken", "failed"):
                situation = situations.MECHANIC._replace(of_enemies=field != "broken")
                yield getattr(mechanic, field), situation, place.at("mechanics", index, field)


def _check_power(raw: RawContent, power: Power, place: Place) -> Iterator[Finding]:
    of_enemies = isinstance(power, Enemy) or (isinstance(power, Oath) and power.binds != "heroes")
    for index, modifier in enumerate(power.modifiers):
        at = place.at("modifiers", index)
        if of_enemies and _is_hero_only(modifier.stat):
            message = f"changes nothing: only heroes have {quote(modifier.stat)}"
            yield Finding(at.at("figure"), message)
        else:
            situation = _situation_of(modifier)
            yield from _check_modifier(
                raw, modifier, situation and situation._replace(of_enemies=of_enemies), at
            )
    for index, trigger in enumerate(power.triggers):
        yield from _check_trigger(raw, trigger, of_enemies, place.at("triggers", index))


def _situation_of(modifier: Modifier) -> Situation | None:
    """None for a fixed stat, which has no condition or scale."""
    if modifier.stat in get_args(SituationalStat):
        return situations.in_modifier(cast("SituationalStat", modifier.stat))
    return None


def _check_attack_modifier(
    raw: RawContent, modifier: Modifier, hit: Situation, place: Place
) -> list[Finding]:
    situation, stat = _situation_of(modifier), modifier.stat
    if (
        situation is None
        or stat in ("damage_taken", "defence")
        or (stat in ("roll", "cooldown") and not hit.is_playing)
    ):
        message = f"changes nothing {hit.words}: the attack does not use {quote(stat)}"
        return [Finding(place.at("figure"), f"{message}. Inflict a status that changes it")]
    situation = situation._replace(
        is_playing=hit.is_playing, cards=hit.cards, elements=hit.elements, reaches=hit.reaches
    )
    return _check_modifier(raw, modifier, situation, place)


def _check_modifier(
    raw: RawContent, modifier: Modifier, situation: Situation | None, place: Place
) -> list[Finding]:
    if not (modifier.add or modifier.percent or modifier.multiply != 100):
        return [Finding(place, 'changes nothing: it needs an "add", a "percent" or a "multiply"')]
    if modifier.per and not (modifier.add or modifier.percent):
        return [Finding(place.at("per"), 'scales nothing: it needs an "add" or a "percent"')]
    if situation is None:
        return []
    return [
        *check_condition(raw, situation, modifier.when, place),
        *check_scale(raw, narrowed(raw, situation, modifier.when), modifier.per, place),
    ]


def _check_trigger(
    raw: RawContent, trigger: Trigger, of_enemies: bool, place: Place
) -> Iterator[Finding]:
    """A part is dead only if it is so at every moment, and a moment only if nothing works at it."""
    if not trigger.effects:
        yield Finding(place.at("effects"), "is empty, so the trigger does nothing")
        return
    if not trigger.chance:
        yield Finding(place.at("chance"), "is 0, so the trigger does nothing")
        return
    fields = [place.at("on"), *(place.at("or_on", i) for i in range(len(trigger.or_on)))]
    results: dict[Place, tuple[list[Finding], bool]] = {}
    for field, moment in zip(fields, (trigger.on, *trigger.or_on), strict=True):
        if reason := _why_never(moment, trigger, of_enemies):
            yield Finding(field, f"never comes: {reason}")
        else:
            situation = _at_moment(raw, moment, trigger)._replace(of_enemies=of_enemies)
            results[field] = _check_at_moment(raw, trigger, situation, place)
    if not results:
        return
    first, *others = (findings for findings, _works in results.values())
    always = [
        finding
        for finding in first
        if all(finding.place in [each.place for each in findings] for findings in others)
    ]
    yield from always
    for field, (findings, does_something) in results.items():
        if not (does_something or always):
            cause = next(each for each in findings if each.is_fatal)
            yield Finding(field, f"does nothing, since {cause.place.field} {cause.message}")


def _why_never(moment: Moment, trigger: Trigger, of_enemies: bool) -> str | None:
    if of_enemies and moment in ("wound", "swap", "victory"):
        return f"{quote(moment)} is only for heroes"
    if trigger.by == "ally" and moment == "fall":
        return 'only the one who falls answers it. Allies can answer "wound" and "death"'
    if trigger.by == "ally" and situations.at_moment(moment).fights == only("duel"):
        return "there are no allies in a Duel"
    return None


def _at_moment(raw: RawContent, moment: Moment, trigger: Trigger) -> Situation:
    situation = situations.at_moment(moment)
    if moment == "react":
        hits = frozenset(each.hit for each in raw.entries["reactions"].values())
        situation = situation._replace(elements=hits)
    if trigger.by == "self":
        return situation
    return situation._replace(
        words=f"{situation.words} by an ally",
        has_ally=True,
        fights=situation.fights - {"duel"},
        dead="ally" if situation.dead == "self" else situation.dead,
    )


def _check_at_moment(
    raw: RawContent, trigger: Trigger, situation: Situation, place: Place
) -> tuple[list[Finding], bool]:
    """The findings, and whether any effect is left that does something."""
    findings = check_condition(raw, situation, trigger.when, place)
    if not works(findings):
        return findings, False
    situation = narrowed(raw, situation, trigger.when)
    by_effect = _check_list(raw, trigger.effects, situation, place.at("effects"))
    return [*findings, *chain.from_iterable(by_effect)], any(map(works, by_effect))


def _check_list(
    raw: RawContent, effects: Effects, situation: Situation, place: Place, earlier: Effects = ()
) -> list[list[Finding]]:
    """The findings of each effect."""
    return [
        _check_effect(raw, effect, earlier + effects[:index], situation, place.at(index))
        for index, effect in enumerate(effects)
    ]


def _check_effect(
    raw: RawContent,
    effect: AnyEffect,
    earlier: Sequence[AnyEffect],
    situation: Situation,
    place: Place,
) -> list[Finding]:
    if any(each.spends_stacks for each in earlier):
        situation = situation._replace(has_stacks=True)
    findings = check_condition(raw, situation, effect.when, place)
    if works(findings):
        situation = narrowed(raw, situation, effect.when)
    if isinstance(effect, Measured | Inflict):
        findings += check_scale(raw, situation, effect.per, place)
    findings += check_use_after_spending(effect, earlier, place)
    problems = [*_recipient_problems(effect, situation), *_effect_problems(raw, effect, situation)]
    if not effect.chance:
        problems.append(("chance", "is 0, so the effect never happens"))
    return findings + [Finding(place.at(field), message) for field, message in problems]


def _recipient_problems(effect: AnyEffect, situation: Situation) -> Iterator[tuple[str, str]]:
    to = quote(effect.to)
    if _needs_other(effect.to) and not situation.has_other:
        hint = 'Give a "to" such as "self" or "enemies"'
        yield "to", f'{to} reaches nobody: there is no "other" {situation.words}. {hint}'
    elif effect.to == "ally" and not situation.has_ally:
        yield "to", f'{to} reaches nobody: it needs a trigger with "by": "ally"'
    elif effect.to == situation.dead and not (effect.works_on_the_dead and effect.to == "self"):
        yield "to", f"{to} reaches nobody: {to} is dead {situation.words}"


def _effect_problems(
    raw: RawContent, effect: AnyEffect, situation: Situation
) -> Iterator[tuple[str, str]]:
    """Each field that makes this kind of effect do nothing, with the reason."""
    match effect:
        case Damage() | Heal() | Shield():
            yield from _size_problems(effect, situation)
        case Imbue():
            if effect.element == NEUTRAL:
                yield "element", f"does nothing: {quote(NEUTRAL)} leaves no aura"
        case Push():
            if effect.to == "self" != situation.dead:
                yield "to", 'does nothing: a push drives others away from "self"'
        case Grow():
            if not situation.is_playing or situation.of_enemies:
                yield "do", f"grows nothing: no hero is playing a card {situation.words}"
        case Inflict() | Spend():
            if reason := too_many_stacks(raw, effect.status, effect.stacks or 1):
                yield "stacks", f"is more than anyone can hold: {reason}"
        case Cooldown(played=True) if not situation.knows_slot:
            yield "played", f'reaches no card: "self" is playing none {situation.words}'
        case Shatter() | Stun() | Cleanse() | Cooldown() | Mana() | Loot():
            pass
        case _:
            assert_never(effect)


def _size_problems(effect: Measured, situation: Situation) -> Iterator[tuple[str, str]]:
    if effect.percent and not situation.has_amount:
        yield "percent", f"is always 0: there is no damage or healing {situation.words}"
    elif not (effect.amount or effect.percent):
        yield "amount", 'is 0: the effect needs an "amount" or a "percent"'
    elif effect.per and not effect.amount:
        yield "per", 'scales nothing: it needs an "amount"'


def _needs_other(who: Who) -> bool:
    match who:
        case "other" | "near_other" | "chain":
            return True
        case "self" | "ally" | "allies" | "enemies" | "near_self" | "around_self":
            return False
        case _:
            assert_never(who)


def _is_hero_only(stat: Stat) -> bool:
    """Whether the rules never read this stat of an enemy."""
    match stat:
        case "actions" | "free_actions" | "mana" | "capacity" | "wound_limit" | "coins" | "prices":
            return True
        case (
            "max_health" | "defence" | "hide" | "speed" | "move" | "reach" | "healing" | "shielding"
        ):
            return False
        case "melee_dice" | "ranged_dice" | "damage" | "damage_taken" | "effect_damage":
            return False
        case "reaction_damage" | "roll" | "hits" | "cooldown" | "stacks":
            return False
        case "aura_ticks" | "lasting_auras":
            return False
        case _:
            assert_never(stat)

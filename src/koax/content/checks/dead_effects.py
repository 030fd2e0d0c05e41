"""Finds effects, triggers and modifiers that can never do anything.

An effect runs with a `Cause`, and each place in the rules fills in only part of one. A `Situation`
says which part. A new effect, moment, recipient or stat fails mypy until it is handled here, and a
new condition or a new field that holds effects fails tests/content/test_dead_effects.py.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, assert_never

from koax.content.problems import Place, quote
from koax.content.raw_content import RawContent
from koax.core.rules.cards import Attack, Card
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.conditions import When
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
    Push,
    Shatter,
    Shield,
    Spend,
    Stun,
)
from koax.core.rules.modifiers import Modifier, Stat
from koax.core.rules.powers import Enemy, Oath, Power
from koax.core.rules.targets import Who
from koax.core.rules.triggers import Moment

CONDITION_NEEDS_OTHER = {
    "fight": False,
    "card": False,
    "of_status": False,
    "stacks": False,
    "other_stacks": False,  # It comes only with `other_status`.
    "other_dead": True,
    "unless": False,
    "any_of": False,
    "element": False,
    "reaction": False,
    "reach": False,
    "cards_only": False,
    "health_below": False,
    "status": False,
    "shielded": False,
    "other_health_below": True,
    "other_status": True,
    "other_aura": True,
    "other_stunned": True,
}
"""Every field of `When`. Add a new one here, and any other limit on it to `_condition_problems`."""


class Situation(NamedTuple):
    """What can be true when some effects run. A set that is None allows anything."""

    words: str
    """Names the situation in a problem's message."""
    has_other: bool = True
    has_amount: bool = False
    can_be_card: bool = False
    elements: frozenset[str] | None = frozenset([NEUTRAL])
    reaches: frozenset[str] | None = frozenset()
    reactions: frozenset[str] | None = frozenset()
    has_status: bool = False
    has_ally: bool = False
    dead: str | None = None
    """Which of "self" and "other" has died."""


def _attack(words: str) -> Situation:
    return Situation(
        words, has_amount=True, can_be_card=True, elements=None, reaches=None, reactions=None
    )


def situation_at(moment: Moment) -> Situation:
    """What the rules put in the `Cause` when they fire this moment."""
    words = f"on {quote(moment)}"
    match moment:
        case "enter" | "turn_start" | "turn_end" | "guard" | "swap" | "victory":
            situation = Situation(words, has_other=False)
        case "play":
            situation = Situation(
                words, has_other=False, can_be_card=True, elements=None, reaches=None
            )
        case "hit" | "react":
            situation = _attack(words)
        case "hurt" | "block":
            situation = _attack(words)._replace(can_be_card=False)
        case "stun" | "wound" | "clash_won" | "clash_lost":
            situation = Situation(words)
        case "status_gained" | "inflict":
            situation = Situation(words, has_status=True)
        case "spend":
            # It keeps the cause of whatever spent the stacks.
            situation = _attack(words)._replace(has_status=True)
        case "heal":
            situation = Situation(words, has_other=False, has_amount=True)
        case "kill":
            situation = Situation(words, dead="other")
        case "fall":
            situation = Situation(words, has_amount=True, elements=None)
        case "death":
            situation = Situation(words, dead="self")
        case _:
            assert_never(moment)
    return situation


CONDITIONAL_STATS: dict[Stat, Situation] = {
    # A roll is modified before it can set off a reaction.
    "damage": _attack('in a modifier of "damage"')._replace(reactions=frozenset()),
    "damage_taken": _attack('in a modifier of "damage_taken"')._replace(
        reactions=frozenset(), can_be_card=False
    ),
}
"""Other stats are read in many situations, so any condition on them may hold."""
EACH_TURN = Situation('in "each_turn"', has_status=True)
FACE = Situation("on the face of a die", has_other=False)
AIMED_USE = Situation('in a "use"')
UNAIMED_USE = Situation('in a "use" with no "reach"', has_other=False)


def check_effects(raw: RawContent) -> None:
    for kind in POWER_KINDS:
        for power, place in _entries(raw, kind):
            _check_power(raw, power, place)
    for effects, situation, place in _effects_outside_triggers(raw):
        _check_effects(raw, effects, situation, place)


def _entries(raw: RawContent, kind: str) -> Iterator[tuple[Any, Place]]:
    return ((entry, raw.places[kind][name]) for name, entry in raw.entries[kind].items())


def _effects_outside_triggers(raw: RawContent) -> Iterator[tuple[Effects, Situation, Place]]:
    for card, place in _entries(raw, "cards"):
        hit = _hit_of("on this card", card.forms())
        yield card.effects, hit, place.at("effects")
        yield card.stronger.effects, hit, place.at("stronger", "effects")
        for index, upgrade in enumerate(card.different):
            yield upgrade.effects, hit, place.at("different", index, "effects")
    for tuning, place in _entries(raw, "tuning"):
        hit = _hit_of("with empty hands", [tuning.empty_hands])
        yield tuning.empty_hands.effects, hit, place.at("empty_hands", "effects")
    for piece, place in _entries(raw, "equipment"):
        if piece.weapon:
            hit = _hit_of("on this weapon", [piece.weapon])
            yield piece.weapon.effects, hit, place.at("weapon", "effects")
        if piece.use:
            use = AIMED_USE if piece.use.reach else UNAIMED_USE
            yield piece.use.effects, use, place.at("use", "effects")
    for status, place in _entries(raw, "statuses"):
        yield status.each_turn, EACH_TURN, place.at("each_turn")
    for die, place in _entries(raw, "mana_dice"):
        for index, face in enumerate(die.faces):
            yield face.effects, FACE, place.at("faces", index, "effects")
    for reaction, place in _entries(raw, "reactions"):
        hit = _attack("in this reaction")._replace(
            elements=frozenset([reaction.hit]), reactions=frozenset([reaction.id])
        )
        yield reaction.effects, hit, place.at("effects")


def _hit_of(words: str, forms: Sequence[Attack]) -> Situation:
    return _attack(words)._replace(
        can_be_card=isinstance(forms[0], Card),
        elements=frozenset(form.element for form in forms),
        reaches=frozenset("melee" if form.is_melee else "ranged" for form in forms),
    )


def _check_power(raw: RawContent, power: Power, place: Place) -> None:
    of_enemies = isinstance(power, Enemy) or (isinstance(power, Oath) and power.binds == "enemies")
    for index, modifier in enumerate(power.modifiers):
        _check_modifier(raw, modifier, place.at("modifiers", index), of_enemies)
    for index, trigger in enumerate(power.triggers):
        at = place.at("triggers", index)
        situation = situation_at(trigger.on)._replace(has_ally=trigger.by == "ally")
        if trigger.by == "ally" and situation.dead == "self":
            situation = situation._replace(dead="ally")
        if trigger.on == "react":
            hits = frozenset(each.hit for each in raw.entries["reactions"].values())
            situation = situation._replace(elements=hits)
        if trigger.on == "wound" and of_enemies:
            raw.report.add(at.at("on"), "never comes: only a hero stands again after a wound")
        elif not trigger.effects:
            raw.report.add(at.at("effects"), "is empty, so the trigger does nothing")
        elif narrowed := _narrowed(raw, situation, trigger.when, at):
            _check_effects(raw, trigger.effects, narrowed, at.at("effects"))


def _check_modifier(raw: RawContent, modifier: Modifier, place: Place, of_enemies: bool) -> None:
    if not (modifier.add or modifier.percent or modifier.multiply != 100):
        raw.report.add(place, 'changes nothing: it needs an "add", a "percent" or a "multiply"')
    elif of_enemies and _is_hero_only(modifier.stat):
        message = f"changes nothing: only heroes have {quote(modifier.stat)}"
        raw.report.add(place.at("figure"), message)
    elif modifier.stat in CONDITIONAL_STATS:
        _narrowed(raw, CONDITIONAL_STATS[modifier.stat], modifier.when, place)


def _check_effects(raw: RawContent, effects: Effects, situation: Situation, place: Place) -> None:
    for index, effect in enumerate(effects):
        _narrowed(raw, situation, effect.when, place.at(index))
        problems = [*_recipient_problems(effect, situation), *_effect_problems(effect, situation)]
        for field, message in problems:
            raw.report.add(place.at(index, field), message)


def _recipient_problems(effect: AnyEffect, situation: Situation) -> Iterator[tuple[str, str]]:
    to = quote(effect.to)
    if _needs_other(effect.to) and not situation.has_other:
        hint = 'Give a "to" such as "self" or "enemies"'
        yield "to", f'{to} reaches nobody: there is no "other" {situation.words}. {hint}'
    elif effect.to == "ally" and not situation.has_ally:
        yield "to", f'{to} reaches nobody: it needs a trigger with "by": "ally"'
    elif effect.to == situation.dead and not (effect.works_on_the_dead and effect.to == "self"):
        yield "to", f"{to} reaches nobody: {to} is dead {situation.words}"


def _effect_problems(effect: AnyEffect, situation: Situation) -> Iterator[tuple[str, str]]:
    """Each field that makes this kind of effect do nothing, with the reason."""
    match effect:
        case Damage() | Heal() | Shield():
            if effect.percent and not situation.has_amount:
                yield "percent", f"is always 0: there is no damage or healing {situation.words}"
            elif not (effect.amount or effect.percent):
                yield "amount", 'is 0: the effect needs an "amount" or a "percent"'
        case Imbue():
            if effect.element == NEUTRAL:
                yield "element", f"does nothing: {quote(NEUTRAL)} leaves no aura"
        case Push():
            if effect.to == "self" != situation.dead:
                yield "to", 'does nothing: a push drives others away from "self"'
        case Grow():
            if not situation.can_be_card:
                yield "do", f"grows nothing: there is no card {situation.words}"
        case Spend() | Shatter() | Stun() | Inflict() | Cleanse() | Cooldown() | Mana() | Loot():
            pass
        case _:
            assert_never(effect)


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


def _narrowed(
    raw: RawContent, situation: Situation, when: When | None, place: Place
) -> Situation | None:
    """Narrow the situation by a condition. If it can never hold, report that and return None."""
    if when is None:
        return situation
    for field, reason in _condition_problems(raw, situation, when):
        raw.report.add(place.at("when", field), f"never holds {situation.words}: {reason}")
        return None
    reaction = raw.entries["reactions"].get(when.reaction or "")
    element = reaction.hit if reaction else when.element
    return situation._replace(
        elements=frozenset([element]) if element else situation.elements,
        reaches=frozenset([when.reach]) if when.reach else situation.reaches,
        reactions=frozenset([when.reaction]) if when.reaction else situation.reactions,
    )


def _condition_problems(
    raw: RawContent, situation: Situation, when: When
) -> Iterator[tuple[str, str]]:
    yield from _other_problems(situation, when)
    for field in ("health_below", "other_health_below"):
        if getattr(when, field) == 0:
            yield field, "health is never under 0"
    if when.of_status and not situation.has_status:
        yield "of_status", "no status is gained, given or spent, or is acting"
    if when.cards_only and not situation.can_be_card:
        yield "cards_only", '"self" is playing no card'
    for field, asked, possible in (
        ("element", when.element, situation.elements),
        ("reach", when.reach, situation.reaches),
        ("reaction", when.reaction, situation.reactions),
    ):
        if asked and possible is not None and asked not in possible:
            choices = " or ".join(map(quote, sorted(possible)))
            yield field, f"the {field} is {choices}" if choices else f"there is no {field}"
    if reaction := raw.entries["reactions"].get(when.reaction or ""):
        elements = [when.element] if when.element else situation.elements
        if elements is not None and reaction.hit not in elements:
            yield "reaction", f"only a hit of {quote(reaction.hit)} sets it off"


def _other_problems(situation: Situation, when: When) -> Iterator[tuple[str, str]]:
    for field in When.__struct_fields__:
        if CONDITION_NEEDS_OTHER[field] and getattr(when, field) and not situation.has_other:
            yield field, 'there is no "other"'

"""Rule text for skills, statuses, oaths, creatures, equipment, mana dice and reactions."""

from koax.core.journey.content import Content
from koax.core.party.content import PartyContent
from koax.core.party.definitions import Equipment, ManaDie, Skill, Use
from koax.core.rules.elements import Reaction
from koax.core.rules.powers import Creature, Enemy, Oath, Power, Status, Trigger
from koax.text.cards import describe_attack
from koax.text.effects import describe_effects, effects_clause, gain_limits, is_lethal
from koax.text.grammar import cells, decimal, paragraph, sentence, sentences
from koax.text.modifiers import modifier_clauses
from koax.text.names import name_of
from koax.text.skirmish_rules import enemy_traits
from koax.text.translation import N_, _, translate_content
from koax.text.triggers import trigger_clause

BOUND = {
    "heroes": N_("Every hero: {rules}"),
    "enemies": N_("Every enemy: {rules}"),
    "elites": N_("Every elite: {rules}"),
    "bosses": N_("Every boss: {rules}"),
}


def describe_power(content: PartyContent, power: Power) -> str:
    """Empty for a creature or a piece that has nothing special about it."""
    rules = sentences(power_clauses(content, power))
    if isinstance(power, Enemy):
        return paragraph([*enemy_traits(power), rules])
    if isinstance(power, Oath):
        return _(BOUND[power.binds]).format(rules=rules)
    return rules


def power_clauses(content: PartyContent, power: Power) -> list[str]:
    if power.rule_text:
        clauses = [translate_content(power.rule_text).removesuffix(".")]
    else:
        clauses = modifier_clauses(content, power.modifiers)
        clauses += [_trigger(content, power, each) for each in power.triggers]
    if isinstance(power, Status) and power.each_turn:
        pulse = effects_clause(content, power.each_turn, for_bearer=True)
        clauses.insert(0, _("each turn, {effects}").format(effects=pulse))
        clauses += gain_limits(content, power.each_turn)
    if isinstance(power, Status) and power.max_stacks > 1:
        clauses.append(_("stacks up to {count}").format(count=power.max_stacks))
    if isinstance(power, Creature) and power.innate:
        element = name_of(content, "elements", power.innate)
        clauses.insert(
            0, _("always has an aura of {element}, and is immune to it").format(element=element)
        )
    if isinstance(power, Skill) and power.rescue:
        clauses.append(_("works once a journey"))
    if isinstance(power, Skill) and power.payout:
        clauses.append(_("when taken, gives one reward"))
    return clauses


def _trigger(content: PartyContent, power: Power, trigger: Trigger) -> str:
    first = trigger.effects[0] if trigger.effects else None
    if (
        isinstance(power, Enemy)
        and first
        and trigger == Trigger(on="play", effects=(first,))
        and is_lethal(first)
        and (first.to, first.when, first.chance) == ("self", None, 100)
    ):
        return _("its own attack kills it")
    return trigger_clause(content, trigger, is_one_time=power.is_one_time)


def describe_equipment(content: Content, piece: Equipment) -> str:
    """A line each for its attack, what it does in hand, and its use."""
    lines = []
    if piece.weapon:
        limits = sentences(gain_limits(content, piece.weapon.effects))
        rules = paragraph([describe_attack(content, piece.weapon), limits])
        lines.append(_("Weapon: {rules}").format(rules=rules))
    if passive := describe_power(content, piece):
        lines.append(_("In hand: {rules}").format(rules=passive))
    if piece.use:
        lines.append(_("Use in a Skirmish: {rules}").format(rules=_use(content, piece.use)))
    return "\n".join(lines)


def describe_mana_die(content: Content, die: ManaDie) -> str:
    lines = [_("Mana: {faces}.").format(faces=", ".join(str(face.mana) for face in die.faces))]
    by_count: dict[int, list[str]] = {}
    for face in dict.fromkeys(face for face in die.faces if face.effects):
        by_count.setdefault(die.faces.count(face), []).append(effects_clause(content, face.effects))
    for count, clauses in by_count.items():
        one = _("On {count} of its {faces} faces, {effects}.")
        several = _("Each on {count} of its {faces} faces: {effects}.")
        words = several if clauses[1:] else one
        lines.append(words.format(count=count, faces=len(die.faces), effects="; ".join(clauses)))
    effects = [effect for face in die.faces for effect in face.effects]
    lines += map(sentence, gain_limits(content, effects))
    return "\n".join(lines)


def describe_reaction(content: PartyContent, reaction: Reaction) -> str:
    factor = decimal(reaction.damage_percent / 100)
    multiplied = _("Damage \N{MULTIPLICATION SIGN} {factor}.").format(factor=factor)
    effects = describe_effects(content, reaction.effects)
    return paragraph([multiplied if factor != "1" or not effects else "", effects])


def _use(content: Content, use: Use) -> str:
    reach = _("reaches {cells}").format(cells=cells(use.reach)) if use.reach else ""
    once = _("One use.") if use.consumed else sentences(gain_limits(content, use.effects))
    return paragraph([describe_effects(content, use.effects), sentence(reach), once])

"""Rule text for skills, statuses, oaths, creatures, equipment, mana dice and reactions."""

from collections.abc import Iterable, Iterator

from koax.core.journey.content import Content
from koax.core.party.content import PartyContent
from koax.core.party.definitions import Equipment, ManaDie, Skill, Use
from koax.core.rules.effects import AnyEffect, Cleanse, Damage, Inflict, Stun
from koax.core.rules.elements import Reaction
from koax.core.rules.powers import Creature, Oath, Power, Status, Trigger
from koax.core.rules.stat_sheet import Modifier, Stat
from koax.core.rules.triggers import Moment
from koax.text.cards import describe_attack
from koax.text.conditions import limited
from koax.text.effects import describe_effects, effects_clause, gain_limits
from koax.text.grammar import cells, decimal, paragraph, seconds, sentence, sentences, signed, turns
from koax.text.names import name_of
from koax.text.translation import N_, _, ngettext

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
    "healing": N_("{change} to healing"),
    "shielding": N_("{change} to shields"),
    "coins": N_("{change} to the coins of a victory"),
    "prices": N_("{change} to shop prices"),
}
ONE_MORE: dict[Stat, str] = {
    "actions": N_("one more action a turn in a Skirmish"),
    "free_actions": N_("the first move, use or rearrange of a turn is free"),
    "capacity": N_("carry one more piece"),
    "wound_limit": N_("survive one more wound"),
    "melee_dice": N_("one more die on melee weapons and cards"),
    "ranged_dice": N_("one more die on ranged weapons and cards"),
}
"""Plainer words for the usual change of these figures."""

MOMENTS: dict[Moment, str] = {
    "enter": N_("on entering a fight"),
    "turn_end": N_("at the end of each turn"),
    "play": N_("on playing a card"),
    "hit": N_("on a hit"),
    "hurt": N_("when hit"),
    "block": N_("when hit on guard or shield"),
    "react": N_("on setting off a reaction"),
    "stun": N_("on stunning a foe"),
    "heal": N_("when healed"),
    "kill": N_("on a kill"),
    "fall": N_("on reaching 0 health"),
    "wound": N_("on rising from a wound"),
    "death": N_("on death"),
}
"""They say no "you", since an enemy's nature is told in the same words as a hero's skill."""


def describe_power(content: PartyContent, power: Power) -> str:
    """Empty for a creature or a piece that has nothing special about it."""
    clauses = [each for modifier in power.modifiers for each in _modifier(content, modifier)]
    clauses += [_trigger(content, trigger) for trigger in power.triggers]
    if isinstance(power, Status) and power.each_turn:
        pulse = effects_clause(content, power.each_turn, for_bearer=True)
        clauses.insert(0, _("each turn, {effects}").format(effects=pulse))
        clauses += gain_limits(content, power.each_turn)
    if isinstance(power, Creature) and power.innate:
        element = name_of(content, "elements", power.innate)
        clauses.insert(0, _("innate {element} aura: immune to {element}").format(element=element))
    if isinstance(power, Skill) and power.rescue:
        clauses.append(_("works once a journey"))
    if isinstance(power, Skill) and power.payout:
        scene = name_of(content, "events", power.payout)
        clauses.append(_("pays once, when taken: {scene}").format(scene=scene))
    rules = sentences(clauses)
    if isinstance(power, Oath):
        bound = _("Every hero: {rules}") if power.binds == "heroes" else _("Every enemy: {rules}")
        return bound.format(rules=rules)
    return rules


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
    for face in dict.fromkeys(face for face in die.faces if face.effects):
        lines.append(
            _("{count} in {faces}: {effects}.").format(
                count=die.faces.count(face),
                faces=len(die.faces),
                effects=effects_clause(content, face.effects),
            )
        )
    effects = [effect for face in die.faces for effect in face.effects]
    lines += map(sentence, gain_limits(content, effects))
    return "\n".join(lines)


def describe_reaction(content: PartyContent, reaction: Reaction) -> str:
    factor = decimal(reaction.damage_percent / 100)
    multiplied = _("Damage \N{MULTIPLICATION SIGN} {factor}.").format(factor=factor)
    effects = describe_effects(content, reaction.effects)
    return paragraph([multiplied if factor != "1" or not effects else "", effects])


def glossary(content: PartyContent, effects: Iterable[AnyEffect]) -> dict[str, str]:
    """The terms that these effects' words use, and what each means."""
    terms = {}
    for effect in effects:
        if effect.to == "chain":
            terms[_("More foes")] = _("With none near, the same foe suffers it once more.")
        match effect:
            case Inflict(status=status):
                meaning = describe_power(content, content.statuses[status])
                terms[name_of(content, "statuses", status)] = meaning
            case Stun(ticks=ticks):
                meaning = _("Costs the next turn, or {seconds} in a Hunt.")
                terms[_("Stun")] = meaning.format(seconds=seconds(ticks))
            case Damage(piercing=True):
                terms[_("Piercing")] = _("Ignores defence, and neither leaves an aura nor reacts.")
            case Cleanse(of="harmful"):
                terms[_("Cleanse")] = _("Washes off the aura and harmful statuses.")
    return terms


def _modifier(content: PartyContent, modifier: Modifier) -> Iterator[str]:
    changes = [signed(modifier.add)] if modifier.add else []
    changes += [signed(modifier.percent) + "%"] if modifier.percent else []
    for change in changes:
        words = ONE_MORE.get(modifier.stat) if change == "+1" else None
        clause = _(words or STATS[modifier.stat]).format(change=change)
        yield limited(content, clause, modifier.when, suffered=modifier.stat == "damage_taken")


def _trigger(content: PartyContent, trigger: Trigger) -> str:
    periodic = trigger.every > 1 and trigger.on == "turn_end" and trigger.when is None
    moment = (
        _("every {turns}").format(turns=turns(trigger.every))
        if periodic
        else _(MOMENTS[trigger.on])
    )
    clause = _("{moment}, {effects}").format(
        moment=limited(content, moment, trigger.when),
        effects=effects_clause(content, trigger.effects),
    )
    notes = []
    if trigger.every > 1 and not periodic:
        notes.append(_("one time in every {count}").format(count=trigger.every))
    if trigger.limit:
        limit = ngettext("once a fight", "up to {count} times a fight", trigger.limit)
        notes.append(limit.format(count=trigger.limit))
    else:
        notes += gain_limits(content, trigger.effects)
    return f"{clause} ({', '.join(notes)})" if notes else clause


def _use(content: Content, use: Use) -> str:
    reach = _("reaches {cells}").format(cells=cells(use.reach)) if use.reach else ""
    once = _("One use.") if use.consumed else sentences(gain_limits(content, use.effects))
    return paragraph([describe_effects(content, use.effects), sentence(reach), once])

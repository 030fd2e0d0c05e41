"""Rule text for skills, statuses, oaths, creatures, equipment, mana dice and reactions."""

from collections.abc import Iterable

from msgspec.structs import replace

from koax.core.journey.content import Content
from koax.core.party.content import PartyContent
from koax.core.party.definitions import Equipment, ManaDie, Skill, Use
from koax.core.rules.effects import AnyEffect, Cleanse, Damage, Grow, Inflict, Spend, Stun
from koax.core.rules.elements import Reaction
from koax.core.rules.powers import Creature, Oath, Power, Status, Trigger
from koax.core.rules.triggers import Moment
from koax.text.cards import describe_attack
from koax.text.conditions import limited
from koax.text.effects import by_chance, describe_effects, effects_clause, gain_limits
from koax.text.grammar import cells, decimal, either, paragraph, seconds, sentence, sentences, turns
from koax.text.modifiers import modifier_clauses
from koax.text.names import name_of
from koax.text.translation import N_, _, ngettext

MOMENTS: dict[Moment, str] = {
    "enter": N_("on entering a fight"),
    "turn_start": N_("at the start of each turn"),
    "turn_end": N_("at the end of each turn"),
    "play": N_("on playing a card"),
    "hit": N_("on a hit"),
    "hurt": N_("when hit"),
    "block": N_("when hit on guard or shield"),
    "react": N_("on setting off a reaction"),
    "stun": N_("on stunning a foe"),
    "heal": N_("when healed"),
    "guard": N_("on guarding"),
    "swap": N_("on swapping in"),
    "clash_won": N_("on winning a clash"),
    "clash_lost": N_("on losing a clash"),
    "status_gained": N_("on gaining {status}"),
    "inflict": N_("on inflicting {status}"),
    "spend": N_("on spending {status}"),
    "kill": N_("on a kill"),
    "fall": N_("on reaching 0 health"),
    "wound": N_("on rising from a wound"),
    "death": N_("on death"),
    "victory": N_("on victory"),
}
"""They say no "you", since an enemy's nature is told in the same words as a hero's skill."""
ALLY_MOMENTS: dict[Moment, str] = {
    "enter": N_("when an ally enters the fight"),
    "turn_start": N_("when an ally starts a turn"),
    "turn_end": N_("when an ally ends a turn"),
    "play": N_("when an ally plays a card"),
    "hit": N_("when an ally hits"),
    "hurt": N_("when an ally is hit"),
    "block": N_("when an ally is hit on guard or shield"),
    "react": N_("when an ally sets off a reaction"),
    "stun": N_("when an ally stuns a foe"),
    "heal": N_("when an ally is healed"),
    "guard": N_("when an ally guards"),
    "swap": N_("when an ally swaps in"),
    "clash_won": N_("when an ally wins a clash"),
    "clash_lost": N_("when an ally loses a clash"),
    "status_gained": N_("when an ally gains {status}"),
    "inflict": N_("when an ally inflicts {status}"),
    "spend": N_("when an ally spends {status}"),
    "kill": N_("when an ally kills"),
    "fall": N_("when an ally reaches 0 health"),
    "wound": N_("when an ally rises from a wound"),
    "death": N_("when an ally dies"),
    "victory": N_("when an ally is victorious"),
}


def describe_power(content: PartyContent, power: Power) -> str:
    """Empty for a creature or a piece that has nothing special about it."""
    clauses = modifier_clauses(content, power.modifiers)
    clauses += [_trigger(content, trigger, power.is_one_time) for trigger in power.triggers]
    if isinstance(power, Status) and power.each_turn:
        pulse = effects_clause(content, power.each_turn, for_bearer=True)
        clauses.insert(0, _("each turn, {effects}").format(effects=pulse))
        clauses += gain_limits(content, power.each_turn)
    if isinstance(power, Status) and power.max_stacks > 1:
        clauses.append(_("stacks up to {count}").format(count=power.max_stacks))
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
            case Inflict(status=status) | Spend(status=status):
                meaning = describe_power(content, content.statuses[status])
                terms[name_of(content, "statuses", status)] = meaning
            case Stun(ticks=ticks):
                meaning = _("Costs the next turn, or {seconds} in a Hunt.")
                terms[_("Stun")] = meaning.format(seconds=seconds(ticks))
            case Grow():
                terms[_("Growth")] = _("A card keeps its growth for the rest of the journey.")
            case Damage(piercing=True):
                terms[_("Piercing")] = _("Ignores defence, and neither leaves an aura nor reacts.")
            case Cleanse(of="harmful"):
                terms[_("Cleanse")] = _("Washes off the aura and harmful statuses.")
    return terms


def _trigger(content: PartyContent, trigger: Trigger, is_one_time: bool) -> str:
    when, words = trigger.when, MOMENTS if trigger.by == "self" else ALLY_MOMENTS
    periodic = (
        trigger.every > 1 and trigger.moments == ("turn_end",) and when is None and words is MOMENTS
    )
    moment = either(_(words[each]) for each in trigger.moments)
    if words is MOMENTS and trigger.moments == ("guard", "swap"):
        moment = _("on guarding or swapping in")
    elif periodic:
        moment = _("every {turns}").format(turns=turns(trigger.every))
    elif "{status}" in moment:
        named = name_of(content, "statuses", when.of_status) if when and when.of_status else ""
        moment, when = (
            moment.format(status=named or _("a status")),
            when and replace(when, of_status=None),
        )
    moment = limited(content, moment, when)
    effects = by_chance(effects_clause(content, trigger.effects), trigger.chance)
    clause = _("{moment}, {effects}").format(moment=moment, effects=effects)
    notes = []
    if trigger.every > 1 and not periodic:
        notes.append(_("once in every {count}").format(count=trigger.every))
    if trigger.limit and trigger.moments != ("victory",):
        limit = ngettext("once a fight", "up to {count} times a fight", trigger.limit)
        notes.append(limit.format(count=trigger.limit))
    elif not (is_one_time or trigger.moments in (("victory",), ("enter",))):
        notes += gain_limits(content, trigger.effects)
    return f"{clause} ({', '.join(notes)})" if notes else clause


def _use(content: Content, use: Use) -> str:
    reach = _("reaches {cells}").format(cells=cells(use.reach)) if use.reach else ""
    once = _("One use.") if use.consumed else sentences(gain_limits(content, use.effects))
    return paragraph([describe_effects(content, use.effects), sentence(reach), once])

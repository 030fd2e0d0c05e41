"""Reads a card or a power for what it gives and what it feeds on.

It errs towards silence: what is ambiguous, such as a condition under `not`, is left out.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from koax.core.party.definitions import Equipment
from koax.core.rules import effects as do
from koax.core.rules.cards import Attack, Card
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.conditions import Facts, When
from koax.core.rules.content import RulesContent
from koax.core.rules.drawbacks import is_harmful, is_penalty
from koax.core.rules.encounter import FIGHT_KINDS
from koax.core.rules.modifiers import Modifier
from koax.core.rules.powers import Power, Trigger
from koax.core.rules.scaling import Per

Topic = Literal[
    "foe_status",
    "own_status",
    "ailment",  # any harmful status on a foe
    "shield",
    "foe_stunned",
    "healed",
    "lost_health",
    "aura",
    # The rest are deeds, which count only for the hero who does them.
    "spending",
    "stacking",
    "inflicting",
    "stunning",
    "shielding",
    "healing",
    "effect_damage",
    "hits",
    "card",  # an attack with one particular card
    "card_held",  # of an element
    "element",  # an attack of it
    "reaction",
]
"""The most telling come first."""

EVERY_FIGHT: frozenset[str] = frozenset(FIGHT_KINDS)
MOMENT_FIGHTS = {
    "guard": {"duel", "skirmish"},
    "swap": {"hunt"},
    "clash_won": {"duel"},
    "clash_lost": {"duel"},
}
WITH_A_FOE = {
    *("hit", "hurt", "block", "react", "stun", "inflict", "clash_won", "clash_lost"),
    *("damage", "damage_taken", "defence", "effect_damage", "reaction_damage"),
}
"""The moments and stats in which "other" is a living foe."""
WITH_OWN_ATTACK = {"play", "hit", "react", "damage", "reaction_damage", "roll", "hits", "cooldown"}
FED_BY: dict[str, Topic] = {
    "react": "reaction",
    "stun": "stunning",
    "heal": "healed",
    "block": "shield",
    "status_gained": "own_status",
    "inflict": "inflicting",
    "spend": "spending",
    "reaction_damage": "reaction",
    "lasting_auras": "reaction",
    "effect_damage": "effect_damage",
    "shielding": "shielding",
    "healing": "healing",
    "stacks": "stacking",
}
"""What brings each moment about, and what each stat improves."""


class Gift(NamedTuple):
    topic: Topic
    subject: str | None = None
    """The status, element, card or reaction in question."""
    shared: bool = False
    """Whether the giver's allies profit from it too."""
    fights: frozenset[str] = EVERY_FIGHT
    attack: Attack | None = None
    """The attack that gives it, if one does."""


class Need(NamedTuple):
    topic: Topic
    subject: str | None = None
    """None if any will do."""
    from_ally: bool = False
    fights: frozenset[str] = EVERY_FIGHT
    only: tuple[Facts, ...] = ()
    """Conditions that the giving attack must meet."""

    def is_met_by(self, gift: Gift) -> bool:
        return (
            self.topic == gift.topic
            and self.subject in (None, gift.subject)
            and bool(self.fights & gift.fights)
            and all(_allows(facts, gift) for facts in self.only)
        )


Keyword = Gift | Need


class _Context(NamedTuple):
    """The moment, stat or attack within which something is read."""

    fights: frozenset[str] = EVERY_FIGHT
    has_foe: bool = False
    statuses: tuple[str, ...] = ()
    """Those whose own rules are being read, so that one which gives itself is read once."""

    def under(self, when: When | None) -> "_Context":
        if when is None:
            return self
        fights = self.fights & {when.fight} if when.fight else self.fights
        if when.unless and when.unless == Facts(fight=when.unless.fight):
            fights -= {when.unless.fight}
        return self._replace(fights=fights)


def keywords_of(content: RulesContent, thing: Attack | Power) -> list[Keyword]:
    if isinstance(thing, Attack):
        return list(_of_attack(content, thing))
    weapon = thing.weapon if isinstance(thing, Equipment) else None
    return [
        *_of_power(content, thing, _Context()),
        *(_of_attack(content, weapon) if weapon else ()),
    ]


def reaction_gifts(content: RulesContent, reaction: str, attack: Attack) -> list[Keyword]:
    """What comes of setting off a reaction with this attack."""
    effects = _of_effects(content, content.reactions[reaction].effects, _Context(has_foe=True))
    return [Gift("reaction", reaction, attack=attack), *(e for e in effects if type(e) is Gift)]


def _allows(facts: Facts, gift: Gift) -> bool:
    attack = gift.attack
    if facts.of_status not in (None, gift.subject) or facts.reaction not in (None, gift.subject):
        return False
    if attack is None:
        return not (facts.element or facts.card or facts.reach)
    return (
        facts.element in (None, attack.element)
        and facts.card in (None, attack.base_id)
        and facts.reach in (None, "melee" if attack.is_melee else "ranged")
        and (isinstance(attack, Card) or not facts.cards_only)
    )


def _of_attack(content: RulesContent, attack: Attack) -> Iterator[Keyword]:
    context = _Context(has_foe=True)
    yield Gift("element", attack.element, attack=attack)
    if isinstance(attack, Card):
        yield Gift("card", attack.base_id, attack=attack)
        yield Gift("card_held", attack.element)
    if attack.element != NEUTRAL:
        yield Gift("aura", attack.element, shared=True)
    if attack.hits > 1:
        yield Gift("hits", attack=attack)
    for modifier in attack.modifiers:
        # They hold for this attack alone, so no other attack's deed feeds them.
        if not is_penalty(modifier):
            within = context._replace(has_foe=modifier.stat in WITH_A_FOE).under(modifier.when)
            yield from _state_needs(modifier.when, modifier.per, within)
    yield from _of_effects(content, attack.effects, context)


def _of_power(content: RulesContent, power: Power, context: _Context) -> Iterator[Keyword]:
    for modifier in power.modifiers:
        if not is_penalty(modifier):
            yield from _of_modifier(modifier, context)
    for trigger in power.triggers:
        for keyword in _of_trigger(content, trigger, context):
            if type(keyword) is Gift or not is_harmful(content, trigger):
                yield keyword


def _of_modifier(modifier: Modifier, context: _Context) -> Iterator[Keyword]:
    stat, when = modifier.stat, modifier.when
    context = context._replace(has_foe=stat in WITH_A_FOE).under(when)
    yield from _state_needs(when, modifier.per, context)
    yield from _deed_needs(stat, when, context)
    if stat == "damage" and modifier.add > 0 and not (when and (when.unless or when.any_of)):
        yield Need("hits", fights=context.fights, only=(when,) if when else ())
    if stat == "hits" and modifier.add > 0 and when in (None, When(cards_only=True)):
        yield Gift("hits", fights=context.fights)


def _of_trigger(content: RulesContent, trigger: Trigger, context: _Context) -> Iterator[Keyword]:
    when, by_ally = trigger.when, trigger.by == "ally"
    for moment in trigger.moments:
        fights = context.fights & MOMENT_FIGHTS.get(moment, EVERY_FIGHT)
        within = _Context(fights, moment in WITH_A_FOE, context.statuses).under(when)
        yield from _state_needs(when, None, within)
        deeds = list(_deed_needs(moment, when, within))
        if moment == "hit" and not trigger.limit and not (when and (when.unless or when.any_of)):
            deeds.append(Need("hits", fights=within.fights, only=(when,) if when else ()))
        yield from (need._replace(from_ally=by_ally) for need in deeds)
        yield from _of_effects(content, trigger.effects, within)


def _deed_needs(occasion: str, when: When | None, context: _Context) -> Iterator[Need]:
    """What a moment waits for, or a stat improves."""
    for facts in when.any_of if when and when.any_of else [Facts()]:
        only, fights = (when or Facts(), facts), context.fights
        if occasion in FED_BY and not (when and when.unless):
            yield Need(FED_BY[occasion], fights=fights, only=only)
        if occasion in WITH_OWN_ATTACK:
            for each in only:
                if each.element:
                    yield Need("element", each.element, fights=fights, only=only)
                if each.card:
                    yield Need("card", each.card, fights=fights, only=only)
                if each.reaction:
                    yield Need("reaction", each.reaction, fights=fights, only=only)


def _state_needs(when: When | None, per: Per | None, context: _Context) -> Iterator[Need]:
    """What a condition or a scale looks for on the hero, on the foe or in the deck."""
    # Each entry is a topic, its subject, and a value that is true if it is looked for.
    own: list[tuple[Topic, str | None, object]] = []
    foe: list[tuple[Topic, str | None, object]] = []
    for facts in (when, *when.any_of) if when else ():
        own += [
            ("own_status", facts.status, facts.status),
            ("shield", None, facts.shielded),
            ("lost_health", None, facts.health_below),
        ]
        foe += [
            ("foe_status", facts.other_status, facts.other_status),
            ("aura", facts.other_aura, facts.other_aura),
            ("foe_stunned", None, facts.other_stunned),
        ]
    if per:
        own += [
            ("own_status", per.status, per.count == "stacks"),
            ("shield", None, per.count == "shield"),
            ("lost_health", None, per.count == "missing_health"),
            ("card_held", per.element, per.count == "cards"),
        ]
        foe += [
            ("foe_status", per.status, per.count == "other_stacks"),
            ("ailment", None, per.count == "other_statuses"),
        ]
    for topic, subject, wanted in own + foe if context.has_foe else own:
        if wanted and subject not in context.statuses:
            yield Need(topic, subject, fights=context.fights)


def _of_effects(
    content: RulesContent, effects: Sequence[do.AnyEffect], context: _Context
) -> Iterator[Keyword]:
    for place, effect in enumerate(effects):
        if isinstance(effect, do.Inflict) and (
            do.Spend(status=effect.status, to=effect.to) in effects[place:]
        ):
            continue  # It is all spent before anything could feed on it.
        within = context.under(effect.when)
        on_foe = effect.to in ("enemies", "near_self") or (
            context.has_foe and effect.to in ("other", "near_other", "chain")
        )
        if not (on_foe or effect.to in ("self", "allies")):
            continue
        if on_foe or not isinstance(effect, do.Damage | do.Stun):
            per = effect.per if isinstance(effect, do.Measured | do.Inflict) else None
            yield from _state_needs(effect.when, per, within)
        for topic, subject, shared in _gifts(content, effect, on_foe):
            yield Gift(topic, subject, shared, within.fights)
        if isinstance(effect, do.Inflict) and effect.status not in within.statuses:
            yield from _of_status(content, effect.status, on_foe, within)


def _gifts(
    content: RulesContent, effect: do.AnyEffect, on_foe: bool
) -> Iterator[tuple[Topic, str | None, bool]]:
    """The topic and the subject of each, and whether allies share it."""
    to_all = effect.to == "allies"
    match effect:
        case do.Inflict(status=status):
            if content.statuses[status].max_stacks > 1:
                yield "stacking", status, False
            if on_foe:
                yield from (("foe_status", status, True), ("inflicting", status, False))
            else:
                yield "own_status", status, to_all
            if on_foe and content.statuses[status].harmful:
                yield "ailment", None, True
        case do.Spend(status=status):
            yield "spending", status, False
        case do.Stun() if on_foe:
            yield from (("foe_stunned", None, True), ("stunning", None, False))
        case do.Imbue(element=element) if on_foe:
            yield "aura", element, True
        case do.Damage() if on_foe:
            yield "effect_damage", None, False
        case do.Damage():
            yield "lost_health", None, to_all
        case do.Shield() if not on_foe:
            yield from (("shield", None, to_all), ("shielding", None, False))
        case do.Heal() if not on_foe:
            yield from (("healed", None, to_all), ("healing", None, False))


def _of_status(
    content: RulesContent, status: str, on_foe: bool, context: _Context
) -> Iterator[Keyword]:
    """Whoever gives a status has a hand in what it does."""
    definition = content.statuses[status]
    pulses = [each for each in definition.each_turn if each.to == "other"]
    if on_foe and any(isinstance(each, do.Damage) for each in pulses):
        yield Gift("effect_damage", status, fights=context.fights)
    if not on_foe and any(isinstance(each, do.Heal) for each in pulses):
        yield from (Gift(topic, fights=context.fights) for topic in ("healed", "healing"))
    if not on_foe and not definition.harmful:
        within = _Context(context.fights, statuses=(*context.statuses, status))
        # Haste's flat bonus would otherwise tie every giver of Haste to every flurry of hits.
        yield from (each for each in _of_power(content, definition, within) if each.topic != "hits")

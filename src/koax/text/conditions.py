"""Rule text for conditions, as phrases that follow a clause."""

from collections.abc import Iterator

from msgspec.structs import replace

from koax.core.party.content import PartyContent
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.conditions import Facts, When
from koax.text.grammar import either, listed
from koax.text.names import fight_name, name_of
from koax.text.translation import N_, _

_ATTACKS = {
    (None, False): ("", N_("{element}")),
    (None, True): (N_("cards"), N_("{element} cards")),
    ("melee", False): (N_("melee attacks"), N_("melee {element} attacks")),
    ("melee", True): (N_("melee cards"), N_("melee {element} cards")),
    ("ranged", False): (N_("ranged attacks"), N_("ranged {element} attacks")),
    ("ranged", True): (N_("ranged cards"), N_("ranged {element} cards")),
}
"""By reach and `cards_only`: of any element, and of one."""
_ONE_ATTACK = {
    (None, False): ("", N_("{element}")),
    (None, True): (N_("a card"), N_("any {element} card")),
    ("melee", False): (N_("a melee attack"), N_("a melee {element} attack")),
    ("melee", True): (N_("a melee card"), N_("a melee {element} card")),
    ("ranged", False): (N_("a ranged attack"), N_("a ranged {element} attack")),
    ("ranged", True): (N_("a ranged card"), N_("a ranged {element} card")),
}
"""The same, for a moment at which there is just one."""


def limited(
    content: PartyContent, clause: str, when: When | None, *, names_foe: bool = False
) -> str:
    """The clause under its condition. With `names_foe`, the condition calls the foe "it"."""
    return if_facts(content, with_attacks(content, clause, when), when, names_foe=names_foe)


def with_attacks(
    content: PartyContent,
    clause: str,
    when: When | None,
    *,
    suffered: bool = False,
    one: bool = False,
) -> str:
    """The part of a condition that is about the attack. Damage is `suffered` *from* one."""
    if when and (attacks := attacks_named(content, when, one=one)):
        pattern = _("{clause} from {attacks}") if suffered else _("{clause} with {attacks}")
        return pattern.format(clause=clause, attacks=attacks)
    return clause


def if_facts(
    content: PartyContent,
    clause: str,
    when: When | None,
    *,
    names_foe: bool = False,
    aside: bool = False,
) -> str:
    """The rest of a condition. As an `aside` it is set off by a comma, since more will follow."""
    if when is None:
        return clause
    statuses = [when.of_status] if when.of_status else []
    if not statuses and all(each == Facts(of_status=each.of_status) for each in when.any_of):
        statuses = [each.of_status for each in when.any_of if each.of_status]
        when = replace(when, any_of=())
    if statuses:
        status = either(name_of(content, "statuses", each) for each in statuses)
        clause = _("{clause} ({status} only)").format(clause=clause, status=status)
    if when.fight:
        clause = _("{clause} in a {fight}").format(clause=clause, fight=fight_name(when.fight))
    alternatives = either(_all_facts(content, each) for each in when.any_of)
    if facts := listed([*_facts(content, when, names_foe), alternatives]):
        words = _("{clause}, if {facts}") if aside else _("{clause} if {facts}")
        clause = words.format(clause=clause, facts=facts)
    if when.unless:
        words = _("{clause}, unless {facts}") if aside else _("{clause} unless {facts}")
        clause = words.format(clause=clause, facts=_all_facts(content, when.unless))
    return clause


def stacks_of(content: PartyContent, status: str, stacks: int) -> str:
    """As in "3 Poison"."""
    return _("{count} {status}").format(count=stacks, status=name_of(content, "statuses", status))


def attacks_named(content: PartyContent, when: Facts, *, one: bool = False) -> str:
    """As in "melee Fire cards", or `one` of them. Empty if any attack will do."""
    if when.card:
        return name_of(content, "cards", when.card)
    any_element, one_element = (_ONE_ATTACK if one else _ATTACKS)[when.reach, when.cards_only]
    if when.element == NEUTRAL and not any_element:
        return _("no element") if one else _("Neutral attacks")
    if when.element:
        return _(one_element).format(element=name_of(content, "elements", when.element))
    return _(any_element)


def _all_facts(content: PartyContent, when: Facts) -> str:
    """Inside `any` and `not`, the attack and the fight are told as facts like the rest."""
    facts = []
    if attacks := attacks_named(content, when):
        is_kind = when.reach or when.cards_only
        words = _("using {attacks}") if is_kind else _("it is {attacks}")
        facts.append(words.format(attacks=attacks))
    if when.of_status:
        facts.append(
            _("it is {status}").format(status=name_of(content, "statuses", when.of_status))
        )
    if when.fight:
        facts.append(_("it is a {fight}").format(fight=fight_name(when.fight)))
    return listed([*facts, *_facts(content, when)])


def _facts(content: PartyContent, when: Facts, names_foe: bool = False) -> Iterator[str]:
    if when.reaction:
        yield _("it sets off {name}").format(name=name_of(content, "reactions", when.reaction))
    if when.health_below is not None:
        yield _("under {percent}% health").format(percent=when.health_below)
    if when.status and when.stacks > 1:
        yield _("holding {stacks}").format(stacks=_at_least(content, when.status, when.stacks))
    elif when.status:
        yield _("affected by {status}").format(status=name_of(content, "statuses", when.status))
    if when.shielded:
        yield _("shielded")
    yield from _facts_of_other(content, when, _("it") if names_foe else _("the foe"))


def _facts_of_other(content: PartyContent, when: Facts, foe: str) -> Iterator[str]:
    if when.other_health_below is not None:
        yield _("{foe} is under {percent}% health").format(foe=foe, percent=when.other_health_below)
    if when.other_status:
        status = _at_least(content, when.other_status, when.other_stacks)
        yield _("{foe} has {status}").format(foe=foe, status=status)
    if when.other_aura:
        element = name_of(content, "elements", when.other_aura)
        yield _("{foe} has an aura of {element}").format(foe=foe, element=element)
    if when.other_stunned:
        yield _("{foe} is stunned").format(foe=foe)
    if when.other_dead:
        yield _("it kills")


def _at_least(content: PartyContent, status: str, stacks: int) -> str:
    name = name_of(content, "statuses", status)
    return _("{count}+ {status}").format(count=stacks, status=name) if stacks > 1 else name

"""Rule text for conditions, as phrases that follow a clause."""

from collections.abc import Iterator

from koax.core.party.content import PartyContent
from koax.core.rules.cause import When
from koax.text.grammar import listed
from koax.text.names import name_of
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


def limited(
    content: PartyContent, clause: str, when: When | None, *, suffered: bool = False
) -> str:
    """The clause under its condition. `suffered` is for damage taken, which comes *from* a hit."""
    if when is None:
        return clause
    any_element, one_element = _ATTACKS[when.reach, when.cards_only]
    attacks = _(any_element)
    if when.element:
        attacks = _(one_element).format(element=name_of(content, "elements", when.element))
    if attacks:
        pattern = _("{clause} from {attacks}") if suffered else _("{clause} with {attacks}")
        clause = pattern.format(clause=clause, attacks=attacks)
    if facts := listed(_facts(content, when)):
        clause = _("{clause} if {facts}").format(clause=clause, facts=facts)
    return clause


def _facts(content: PartyContent, when: When) -> Iterator[str]:
    if when.reaction:
        yield _("it sets off {name}").format(name=name_of(content, "reactions", when.reaction))
    if when.health_below is not None:
        yield _("own health is under {percent}%").format(percent=when.health_below)
    if when.status:
        yield _("affected by {status}").format(status=name_of(content, "statuses", when.status))
    if when.shielded:
        yield _("shielded")
    if when.other_health_below is not None:
        yield _("the foe's health is under {percent}%").format(percent=when.other_health_below)
    if when.other_status:
        status = name_of(content, "statuses", when.other_status)
        yield _("the foe has {status}").format(status=status)
    if when.other_aura:
        element = name_of(content, "elements", when.other_aura)
        yield _("the foe's aura is {element}").format(element=element)
    if when.other_stunned:
        yield _("the foe is stunned")

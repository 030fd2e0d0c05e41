"""Words for what an offer works with in a party."""

from collections.abc import Iterable
from typing import Literal, assert_never

from koax.core.party.content import PartyContent
from koax.core.synergy.links import Link
from koax.text.grammar import listed
from koax.text.names import name_of
from koax.text.translation import _, ngettext, translate_content

PARTNERS_NAMED = 2

GeneralTopic = Literal[
    "ailment",
    "shield",
    "shielding",
    "foe_stunned",
    "stunning",
    "healed",
    "healing",
    "lost_health",
    "hits",
    "reaction",
]
"""The topics whose words name no particular status, element or card."""


def describe_links(content: PartyContent, links: Iterable[Link]) -> list[str]:
    """A short line for each thing that is given or fed on, in the order of the links."""
    partners: dict[tuple[bool, str], dict[str, None]] = {}
    for link in links:
        names = partners.setdefault((link.offer_gives, _what(content, link)), {})
        names[_partner(content, link)] = None
    feeds, feeds_on = _("Provides {what} for {partners}"), _("Uses {what} from {partners}")
    return [
        ((feeds if gives else feeds_on) if what else _("Works with {partners}")).format(
            what=what, partners=_some_of(list(names))
        )
        for (gives, what), names in partners.items()
    ]


def _some_of(names: list[str]) -> str:
    if len(names) <= PARTNERS_NAMED:
        return listed(names)
    more = ngettext("{count} other", "{count} others", len(names) - 1)
    return listed([names[0], more.format(count=len(names) - 1)])


def _partner(content: PartyContent, link: Link) -> str:
    if link.partner_kind == "powers":
        name = translate_content(content.powers[link.partner].name)
        is_class = link.partner in content.classes
        return _("the {hero_class}'s trait").format(hero_class=name) if is_class else name
    return name_of(content, link.partner_kind, link.partner)


def _what(content: PartyContent, link: Link) -> str:
    """Empty where the one names the other."""
    subject = link.subject or ""
    match link.topic:
        case "foe_status" | "own_status" | "stacking" | "inflicting":
            return name_of(content, "statuses", subject)
        case "aura" | "card_held" | "element":
            return name_of(content, "elements", subject)
        case "spending":
            return _("spent {status}").format(status=name_of(content, "statuses", subject))
        case "effect_damage":
            return name_of(content, "statuses", subject) if subject else _("effect damage")
        case "card":
            return ""
        case _:
            return _general_name(link.topic)


def _general_name(topic: GeneralTopic) -> str:
    match topic:
        case "ailment":
            return _("ailments")
        case "shield" | "shielding":
            return _("shields")
        case "foe_stunned" | "stunning":
            return _("stuns")
        case "healed" | "healing":
            return _("heals")
        case "lost_health":
            return _("lost health")
        case "hits":
            return _("several hits")
        case "reaction":
            return _("reactions")
        case _:
            assert_never(topic)

"""Describes a class's own mechanic, for wherever a class is chosen."""

from koax.client.ui.toolkit import Piece, Span, Tip, theme
from koax.client.views.tooltips import flavour, lines, power_terms
from koax.core.party.content import PartyContent
from koax.core.party.definitions import HeroClass
from koax.text.powers import describe_power
from koax.text.translation import translate_content


def class_mechanic(content: PartyContent, hero_class: HeroClass) -> list[Piece]:
    """Its trait, and what the statuses that the trait builds do."""
    trait = describe_power(content, hero_class)
    return lines(trait and [Span(trait, theme.GOLD)], power_terms(content, hero_class))


def class_tip(content: PartyContent, hero_class: HeroClass) -> Tip:
    body = lines(class_mechanic(content, hero_class), flavour(hero_class.flavour))
    return Tip(translate_content(hero_class.name), body)

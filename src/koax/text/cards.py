"""Rule text for attacks, cards and upgrades."""

from collections.abc import Iterator

from koax.core.party.content import PartyContent
from koax.core.rules.cards import Attack, Card, Way
from koax.text.effects import describe_effects, gain_limits, heal_limit
from koax.text.grammar import cells, paragraph, sentence, sentences, signed, span, turns
from koax.text.modifiers import modifier_clauses
from koax.text.names import name_of
from koax.text.skirmish_rules import describe_aim
from koax.text.translation import N_, _, translate_content

RARITY_NAMES = {
    "common": N_("Common"),
    "uncommon": N_("Uncommon"),
    "rare": N_("Rare"),
    "great": N_("Great"),
}
"""Of cards and of relics."""
WAY_NAMES: dict[Way, str] = {"stronger": N_("Stronger"), "different": N_("Different")}


def roll_of(attack: Attack) -> str:
    """As in "5 + d8"."""
    return f"{attack.value} + {attack.die}" if attack.value else attack.die


def roll_range(attack: Attack, bonus: int = 0) -> str:
    return span(attack.value + bonus + 1, attack.value + bonus + attack.sides)


def reach_of(attack: Attack) -> str:
    if attack.reach == "melee":
        return _("melee")
    return _("reaches {cells}").format(cells=cells(attack.reach))


def area_of(attack: Attack) -> str:
    """Empty for an attack that hits its target alone."""
    if not attack.area:
        return ""
    return _("also hits within {cells} of the target").format(cells=cells(attack.area))


def cooldown_of(card: Card) -> str:
    if card.once:
        return _("once a fight")
    if not card.cooldown:
        return _("no cooldown")
    return _("sits out {turns}").format(turns=turns(card.cooldown))


def describe_card(content: PartyContent, card: Card) -> str:
    """The rule text on its face: what it does besides its roll. Empty for a plain blow."""
    once = _("Once a fight.") if card.once else ""
    return paragraph([describe_aim(content, card), _attack_rules(content, card), once])


def _hits(attack: Attack) -> str:
    return _("splits into {count} hits").format(count=attack.hits) if attack.hits > 1 else ""


def _attack_rules(content: PartyContent, attack: Attack) -> str:
    written, modifiers, effects = "", attack.modifiers, attack.effects
    if isinstance(attack, Card) and attack.rule_text:
        # The author's words cannot know of upgrades, so what those add is still told.
        plain, form = content.cards[attack.base_id], content.card_forms[attack.id]
        written = sentence(translate_content(attack.rule_text).removesuffix("."))
        modifiers = form.modifiers[len(plain.modifiers) :]
        effects = form.effects[len(plain.effects) :]
    bonuses = sentences(modifier_clauses(content, modifiers))
    parts = [sentence(_hits(attack)), written, bonuses, describe_effects(content, effects)]
    return paragraph(parts)


def describe_attack(content: PartyContent, attack: Attack) -> str:
    """All of a weapon's attack or a card's, for where no face shows its figures."""
    roll = _("{element}, rolls {roll}").format(
        element=name_of(content, "elements", attack.element), roll=roll_of(attack)
    )
    figures = sentences([roll, reach_of(attack), area_of(attack)])
    return paragraph([figures, _attack_rules(content, attack)])


def describe_limits(content: PartyContent, card: Card) -> str:
    """What it costs to play a card."""
    limits = [cooldown_of(card), _("costs {mana} mana in a Skirmish").format(mana=card.mana)]
    if card.id in content.healing_cards:
        limits.append(heal_limit(content.tuning.heals_per_card))
    others = [effect for effect in card.effects if not effect.heals(content)]
    return sentences([*limits, *gain_limits(content, others)])


def describe_upgrade(content: PartyContent, card: Card, way: Way) -> str:
    """What would change, read from the upgraded card itself."""
    after = card.upgraded(way)
    gained = describe_effects(content, after.effects[len(card.effects) :])
    bonuses = modifier_clauses(content, after.modifiers[len(card.modifiers) :])
    changes = sentences([*_changes(content, card, after), *bonuses])
    return paragraph([changes, gained]) or _("No change.")


def _changes(content: PartyContent, before: Card, after: Card) -> Iterator[str]:
    if after.element != before.element:
        yield _("becomes {element}").format(element=name_of(content, "elements", after.element))
    if after.die != before.die:
        yield _("rolls a {new}, not a {old}").format(new=after.die, old=before.die)
    figures = (
        (_("{change} to its roll"), after.value - before.value),
        (_("{change} cooldown"), after.cooldown - before.cooldown),
        (_("{change} mana cost"), after.mana - before.mana),
        (_("{change} area"), after.area - before.area),
    )
    yield from (words.format(change=signed(change)) for words, change in figures if change)
    if after.hits != before.hits:
        yield _hits(after) or _("becomes a single hit")
    if after.once != before.once:
        yield _("once a fight") if after.once else _("no longer once a fight")
    if after.reach != before.reach:
        yield _("becomes melee") if after.is_melee else reach_of(after)

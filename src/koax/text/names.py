"""The display names of content, fighters and ranks."""

from koax.core.fields import FightKind
from koax.core.hunt.stagger_window import STAGGER
from koax.core.journey.content import Content
from koax.core.party.battle import PartyBattle
from koax.core.party.content import PartyContent
from koax.core.party.names import LocalNames
from koax.core.party.ranks import Rank
from koax.core.rules.battle import RIVER
from koax.core.rules.cards import Card
from koax.core.skirmish.actions import SHOVE
from koax.core.skirmish.pushing import COLLISION
from koax.core.skirmish.waves import RISING
from koax.text.translation import N_, _, translate_content

RANKS = {
    Rank.BLUE: N_("blue"),
    Rank.YELLOW: N_("yellow"),
    Rank.ORANGE: N_("orange"),
    Rank.RED: N_("red"),
}
SKIRMISH_ORIGINS = {SHOVE: N_("Shove"), COLLISION: N_("Collision"), RISING: N_("Blocking a wave")}
FIGHTS: dict[FightKind, str] = {"duel": N_("Duel"), "skirmish": N_("Skirmish"), "hunt": N_("Hunt")}


def name_of(content: PartyContent, kind: str, entry_id: str) -> str:
    """The name of an entry, such as `("equipment", "katana")`. Cards may be upgraded ones.

    An old history may name an entry that has since been removed: its id then stands in.
    """
    if kind == "cards" and entry_id in content.card_forms:
        return card_name(content.card_forms[entry_id])
    entry = content.entries[kind].get(entry_id)
    return translate_content(entry.name) if entry else entry_id.replace("_", " ")


def card_name(card: Card, *, is_enemy: bool = False) -> str:
    """With a plus for each upgrade; but not an enemy's, which the player never saw upgraded."""
    return translate_content(card.name) + ("" if is_enemy else "+" * len(card.upgrades))


def origin_name(content: PartyContent, origin: str, *, is_enemy: bool = False) -> str:
    """The card, weapon, status, skill, reaction or die that an event gives as its origin."""
    if origin == RIVER:
        return _("The river")
    if origin == STAGGER:
        return _("Stagger")
    if origin in SKIRMISH_ORIGINS:
        return _(SKIRMISH_ORIGINS[origin])
    if origin in content.card_forms:
        return card_name(content.card_forms[origin], is_enemy=is_enemy)
    for entries in (
        content.powers,
        content.reactions,
        content.mana_dice,
        content.entries["hazards"],
    ):
        if origin in entries:
            return translate_content(entries[origin].name)
    return _("Empty hands")


def fighter_name(battle: PartyBattle, fighter_id: int) -> str:
    fighter = battle.fighters[fighter_id]
    if fighter.hero is None:
        return translate_content(fighter.sheet.creature.name)
    return battle.party.heroes[fighter.hero].name


def local_names(content: Content) -> LocalNames:
    """For a `Setup`, so that heroes whom nobody names are named in the player's language."""
    names = (name for each in content.classes.values() for name in (each.name, *each.recruit_names))
    return tuple((name, local) for name in names if (local := translate_content(name)) != name)


def rank_name(rank: Rank) -> str:
    return _(RANKS[rank])


def fight_name(kind: FightKind) -> str:
    return _(FIGHTS[kind])

"""Builds the party that a `Setup` describes, and refuses one that the rules do not allow."""

from collections.abc import Sequence
from datetime import datetime, tzinfo
from functools import lru_cache

from msgspec import UNSET

from koax.core.journey.content import Content
from koax.core.journey.difficulty import DifficultyRules
from koax.core.journey.unlocks import Unlock
from koax.core.messages import Reason
from koax.core.party.content import PartyContent
from koax.core.party.definitions import MANA_DIE_SLOTS
from koax.core.party.hero import Hero
from koax.core.party.names import LocalNames, localised
from koax.core.party.party import KeptSkill, Locked, Party
from koax.core.party.ranks import rank_at
from koax.core.rules.cards import DECK_SIZE
from koax.core.setup import LARGEST_STARTING_PARTY, LARGEST_TABLE, HeroSetup, Setup
from koax.core.setup_checks import SetupError, check_ids, check_range

MOST_GROWTH = 100_000
MOST_XP = 100_000
MOST_LEVELS = 1000


def new_party(
    content: Content,
    setup: Setup,
    usual: tuple[str, ...],
    rules: DifficultyRules,
    locked: Sequence[Unlock],
) -> Party:
    """`usual` are the classes of the heroes, if the setup names none."""
    heroes = usual if setup.heroes is None else setup.heroes
    alone = setup.fight is None and not any(hero.owner for hero in setup.heroes or ())
    most = LARGEST_STARTING_PARTY if alone else LARGEST_TABLE
    check_range("the number of heroes", len(heroes), 1, most, Reason.PARTY_SIZE)
    kept = tuple(setup.kept) if setup.keeps_skills else ()
    party = _cached_party(
        content,
        tuple(heroes),
        kept,
        kept_limit=rules.kept_skills,
        carried=tuple(setup.carried or ()),
        oaths=(*setup.oaths, *rules.oaths),
        relics=tuple(setup.relics or ()),
        local_names=setup.local_names,
        at=setup.started_at,
        zone=setup.started_at and setup.started_at.tzinfo,
    ).copy()
    if locked:
        party.locked = Locked(
            tuple(card for each in locked for card in each.cards),
            tuple(relic for each in locked for relic in each.relics),
        )
    return party


@lru_cache(maxsize=32)
def _cached_party(
    content: Content,
    heroes: tuple[str | HeroSetup, ...],
    kept: tuple[KeptSkill, ...],
    *,
    kept_limit: int | None,
    carried: tuple[KeptSkill, ...],
    oaths: tuple[str, ...],
    relics: tuple[str, ...],
    local_names: LocalNames,
    at: datetime | None,
    zone: tzinfo | None,
) -> Party:
    """The lab starts thousands of games with the same party, so each gets a copy of this one.

    `zone` tells apart two dates that are the same moment, and are written differently.
    """
    party = Party.start(content, at)
    party.kept, party.kept_limit = content.keepable(kept), kept_limit
    party.carry(carried)
    # What the whole party holds is set here, before any hero's sheet is worked out.
    check_ids("relic", relics, content.relics, Reason.NO_SUCH_ITEM)
    party.relics = tuple(dict.fromkeys(relics))
    check_ids("oath", oaths, content.oaths, Reason.NO_SUCH_OATH)
    for oath in dict.fromkeys(oaths):
        if content.oaths[oath].binds == "heroes":
            party.hero_oaths += (oath,)
        else:
            party.enemy_oaths += (oath,)
    for each in heroes:
        _add_hero(party, HeroSetup(each) if isinstance(each, str) else each, local_names)
    if not party.living:
        raise SetupError(Reason.PARTY_ENDED, "every hero is dead")
    party.rank = rank_at(max(hero.xp for hero in party.living))
    return party


def _add_hero(party: Party, wanted: HeroSetup, local_names: LocalNames) -> None:
    content, name = party.content, wanted.name
    check_ids("class", [wanted.hero_class], content.classes, Reason.NO_SUCH_CLASS)
    check_ids("card", wanted.deck or (), content.card_forms, Reason.NO_SUCH_CARD)
    check_ids("skill", wanted.skills or (), content.skills, Reason.SKILL_NOT_OFFERED)
    check_ids("equipment", wanted.equipment or (), content.equipment, Reason.NO_SUCH_ITEM)
    check_ids("mana die", wanted.mana_dice or (), content.mana_dice, Reason.NO_SUCH_ITEM)
    if name is None:
        name = party.unused_name(localised([content.classes[wanted.hero_class].name], local_names))
    party.add(name, wanted.hero_class, owner=wanted.owner, outfitted=wanted.equipment is UNSET)

    hero = party.heroes[-1]
    hero.deck = hero.deck if wanted.deck is UNSET else wanted.deck
    hero.mana_dice = hero.mana_dice if wanted.mana_dice is UNSET else wanted.mana_dice
    hero.xp, hero.wounds = wanted.xp or 0, wanted.wounds or 0
    hero.recruited = wanted.recruited or False
    for card, growth in wanted.growth or ():
        check_ids("card", [card], content.cards, Reason.NO_SUCH_CARD)
        check_range(f"the growth of {card}", growth, 0, MOST_GROWTH)
        hero.grow(card, growth)
    if wanted.marks:
        check_ids("status", wanted.marks, content.statuses, Reason.NO_SUCH_ITEM)
        hero.set_marks(content, wanted.marks)
    for skill in wanted.skills or ():
        hero.learn(content, skill)
    if wanted.level is not UNSET:
        _set_level(content, hero, wanted.level)
    if wanted.equipment is not UNSET:
        hero.set_items(content, "equipment", wanted.equipment)
    if wanted.health is not UNSET:
        hero.health, hero.alive = wanted.health, wanted.health != 0
    elif wanted.equipment is not UNSET:
        hero.health = hero.max_health

    whose = f"{hero.name}'s"
    check_range(f"{whose} number of cards", len(hero.deck), DECK_SIZE, DECK_SIZE)
    check_range(f"{whose} number of mana dice", len(hero.mana_dice), 0, MANA_DIE_SLOTS)
    check_range(f"{whose} health", hero.health, 0, hero.max_health)
    check_range(f"{whose} wounds", hero.wounds, 0, hero.sheet.wound_limit - hero.alive)
    check_range(f"{whose} number of pieces of equipment", len(hero.equipment), 0, hero.capacity)
    check_range(f"{whose} xp", hero.xp, 0, MOST_XP)


def _set_level(content: PartyContent, hero: Hero, level: int) -> None:
    """As if its points had bought its skills, so that a deep one closes the other branches."""
    check_range(f"{hero.name}'s level", level, 1, MOST_LEVELS)
    hero.level = hero.level_announced = level
    skills = (content.skills[each] for each in hero.skills)
    hero.deep_branch = next((skill.branch for skill in skills if skill.deep), None)

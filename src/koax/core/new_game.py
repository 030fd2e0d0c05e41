"""Builds the first state of a journey or a fight from a `Setup`."""

from datetime import datetime, tzinfo
from functools import lru_cache
from unicodedata import normalize

from msgspec import UNSET

from koax.core.dice import Dice, derive
from koax.core.journey.content import Content
from koax.core.journey.journey import Journey
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.map_event_outcomes import Flag
from koax.core.journey.statistics import Statistics
from koax.core.journey.unlocks import Unlock
from koax.core.messages import Reason
from koax.core.party.content import PartyContent
from koax.core.party.definitions import MANA_DIE_SLOTS
from koax.core.party.hero import Hero
from koax.core.party.names import LocalNames, localised, tidy_name
from koax.core.party.party import KeptSkill, Locked, Party
from koax.core.party.ranks import rank_at
from koax.core.rules.cards import DECK_SIZE
from koax.core.rules.encounter import FIGHT_KINDS, BattleSetup, Encounter
from koax.core.setup import LARGEST_STARTING_PARTY, LARGEST_TABLE, HeroSetup, Setup
from koax.core.setup_checks import SetupError, check_ids, check_range
from koax.core.single_fight import SingleFight

MOST_MENACE = 1000
MOST_COINS = 1_000_000
MOST_GROWTH = 100_000
MOST_XP = 100_000
MOST_LEVELS = 1000


def first_state(content: Content, setup: Setup) -> Journey | SingleFight:
    """Raises `Rejected` for a setup that this content does not allow."""
    entropy = setup.entropy
    if entropy is UNSET:
        # Keyboards spell the same accented seed in different ways.
        entropy = derive(normalize("NFC", setup.seed), "seed")
    if setup.fight is None:
        return _new_journey(content, setup, entropy)
    if setup.map or setup.event or setup.flags:
        message = "a map, an event and flags are for a journey, and not for a single fight"
        raise SetupError(Reason.WRONG_PHASE, message)
    encounter = content.encounters.get(setup.fight) or _any_of_kind(content, setup.fight, entropy)
    party = _new_party(content, setup, encounter.usual_heroes or content.tuning.default_party)
    if setup.menace:
        check_range("menace", setup.menace, -MOST_MENACE, MOST_MENACE)
    boons: tuple[str, ...] = ()
    if setup.boons:
        check_ids("boon", setup.boons, content.statuses, Reason.NOT_OFFERED)
        boons = tuple(dict.fromkeys(setup.boons))
    coins = _coins(setup, 0)
    return SingleFight.of(party, BattleSetup(encounter.id, entropy, setup.menace, boons, coins))


def _new_journey(content: Content, setup: Setup, entropy: int) -> Journey:
    hurt = any(hero.health is not UNSET or hero.wounds for hero in setup.heroes or ())
    if hurt or setup.boons:
        message = "health, wounds and boons are for a single fight: a journey begins rested"
        raise SetupError(Reason.WRONG_PHASE, message)
    difficulty = _difficulty(content, setup)
    check_ids("encounter", setup.just_met or (), content.encounters, Reason.NO_SUCH_ENCOUNTER)
    opening = () if setup.event is UNSET else (setup.event,)
    check_ids("event", opening, content.events, Reason.NOT_OFFERED)
    needed = (flag for event in opening for flag in content.events[event].needs.flags)
    return Journey(
        entropy=entropy,
        party=_new_party(content, setup, content.tuning.default_party),
        statistics=Statistics(),
        coins=_coins(setup, content.tuning.starting_coins),
        keeps_skills=setup.keeps_skills,
        difficulty=difficulty,
        added_menace=content.difficulty_rules(difficulty).menace,
        introductory=setup.introductory or False,
        seen=(*(setup.just_met or ()), *opening),
        depth=_first_depth(content, setup),
        agenda=tuple(map(AtMapEvent, opening)),
        flags=tuple(dict.fromkeys((*_flags(content, setup), *needed))),
        allowed_bosses=_allowed_bosses(content, setup),
        local_names=tuple((name, tidy_name(local)) for name, local in setup.local_names),
    ).bind(content)


def _first_depth(content: Content, setup: Setup) -> int:
    if setup.map is UNSET:
        return 0
    check_ids("map", [setup.map], content.maps, Reason.NO_PATH)
    return [each.id for each in content.crossing].index(setup.map)


def _flags(content: Content, setup: Setup) -> tuple[str, ...]:
    if not setup.flags:
        return ()
    choices = (choice for event in content.events.values() for choice in event.choices)
    outcomes = (e for each in choices for e in (*each.cost, *each.outcomes, *each.failure))
    known = sorted({each.flag for each in outcomes if isinstance(each, Flag)})
    check_ids("flag", setup.flags, known, Reason.NOT_OFFERED)
    return setup.flags


def _difficulty(content: Content, setup: Setup) -> str | None:
    if setup.difficulty is UNSET:
        return content.standard_difficulty
    check_ids("difficulty", [setup.difficulty], content.difficulties, Reason.NOT_OFFERED)
    return setup.difficulty


def _locked_unlocks(content: Content, setup: Setup) -> list[Unlock]:
    check_ids("unlock", setup.locked or (), content.unlocks, Reason.NOT_OFFERED)
    return [content.unlocks[each] for each in setup.locked or ()]


def _allowed_bosses(content: Content, setup: Setup) -> tuple[str, ...] | None:
    check_ids("boss", setup.bosses or (), content.boss_ids, Reason.NO_SUCH_ENCOUNTER)
    locked = {boss for each in _locked_unlocks(content, setup) for boss in each.bosses}
    if setup.bosses is UNSET and not locked:
        return None
    wanted = content.boss_ids if setup.bosses is UNSET else setup.bosses
    return tuple(boss for boss in wanted if boss not in locked)


def _coins(setup: Setup, usual: int) -> int:
    if setup.coins is UNSET:
        return usual
    check_range("coins", setup.coins, 0, MOST_COINS)
    return setup.coins


def _any_of_kind(content: Content, kind: str, entropy: int) -> Encounter:
    """One of the mildest encounters of a kind, since the heroes are fresh."""
    for tier in ("fight", "elite"):
        for map_definition in content.crossing:
            if pool := content.encounters_at(map_definition.id, tier, kind):
                return Dice(derive(entropy, "encounter")).pick(pool)
    check_ids("fight", [kind], [*FIGHT_KINDS, *content.encounters], Reason.NO_SUCH_ENCOUNTER)
    raise SetupError(Reason.NO_SUCH_ENCOUNTER, f"no map has a {kind} other than its boss")


def _new_party(content: Content, setup: Setup, usual: tuple[str, ...]) -> Party:
    heroes = usual if setup.heroes is None else setup.heroes
    alone = setup.fight is None and not any(hero.owner for hero in setup.heroes or ())
    most = LARGEST_STARTING_PARTY if alone else LARGEST_TABLE
    check_range("the number of heroes", len(heroes), 1, most, Reason.PARTY_SIZE)
    kept = tuple(setup.kept) if setup.keeps_skills else ()
    rules = content.difficulty_rules(_difficulty(content, setup))
    oaths, names, at = (*setup.oaths, *rules.oaths), setup.local_names, setup.started_at
    relics, zone = tuple(setup.relics or ()), at and at.tzinfo
    party = _first_party(
        content,
        tuple(heroes),
        kept,
        kept_limit=rules.kept_skills,
        carried=tuple(setup.carried or ()),
        oaths=oaths,
        relics=relics,
        local_names=names,
        at=at,
        zone=zone,
    ).copy()
    if locked := _locked_unlocks(content, setup):
        party.locked = Locked(
            tuple(card for each in locked for card in each.cards),
            tuple(relic for each in locked for relic in each.relics),
        )
    return party


@lru_cache(maxsize=32)
def _first_party(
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

"""Builds the first state of a journey or a fight from a `Setup`."""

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
from koax.core.new_party import new_party
from koax.core.party.names import tidy_name
from koax.core.party.party import Party
from koax.core.rules.encounter import FIGHT_KINDS, BattleSetup, Encounter
from koax.core.setup import Setup
from koax.core.setup_checks import SetupError, check_ids, check_range
from koax.core.single_fight import SingleFight

MOST_MENACE = 1000
MOST_COINS = 1_000_000


def first_state(content: Content, setup: Setup) -> Journey | SingleFight:
    """Raises `Rejected` for a setup that this content does not allow."""
    entropy = setup.entropy
    if entropy is UNSET:
        # Keyboards spell the same accented seed in different ways.
        entropy = derive(normalize("NFC", setup.seed), "seed")
    if setup.fight is None:
        return _new_journey(content, setup, entropy)
    return _new_fight(content, setup, setup.fight, entropy)


def _new_fight(content: Content, setup: Setup, fight: str, entropy: int) -> SingleFight:
    if setup.map or setup.event or setup.flags:
        message = "a map, an event and flags are for a journey, and not for a single fight"
        raise SetupError(Reason.WRONG_PHASE, message)
    encounter = content.encounters.get(fight) or _any_of_kind(content, fight, entropy)
    party = _party(content, setup, encounter.usual_heroes or content.tuning.default_party)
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
        party=_party(content, setup, content.tuning.default_party),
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


def _party(content: Content, setup: Setup, usual: tuple[str, ...]) -> Party:
    rules = content.difficulty_rules(_difficulty(content, setup))
    return new_party(content, setup, usual, rules, _locked_unlocks(content, setup))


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

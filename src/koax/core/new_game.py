"""From a `Setup` to the first state of a journey or a fight."""

from datetime import datetime, tzinfo
from functools import lru_cache
from typing import cast
from unicodedata import normalize

from koax.core.dice import Dice, derive
from koax.core.fight_kinds import AnyBattle
from koax.core.journey.content import Content
from koax.core.journey.journey import Journey
from koax.core.journey.statistics import Statistics
from koax.core.messages import Reason, Rejected
from koax.core.party.names import LocalNames, localised, tidy_name
from koax.core.party.party import KeptSkill, Party
from koax.core.rules.encounter import BattleSetup, Encounter
from koax.core.setup import LARGEST_STARTING_PARTY, LARGEST_TABLE, HeroSetup, Setup
from koax.core.single_fight import SingleFight


def first_state(content: Content, setup: Setup) -> Journey | SingleFight:
    # Keyboards spell the same accented seed in different ways.
    entropy = derive(normalize("NFC", setup.seed), "seed")
    if setup.fight is None:
        return Journey(
            entropy=entropy,
            party=_muster(content, setup, content.tuning.default_party),
            statistics=Statistics(),
            coins=content.tuning.starting_coins,
            keeps_skills=setup.keeps_skills,
            local_names=tuple((name, tidy_name(local)) for name, local in setup.local_names),
        ).bind(content)
    encounter = content.encounters.get(setup.fight) or _any_of_kind(content, setup.fight, entropy)
    party = _muster(content, setup, encounter.usual_heroes or content.tuning.default_party)
    battle = encounter.new_battle(BattleSetup(encounter.id, entropy, setup.menace)).bind(party)
    return SingleFight(party, cast("AnyBattle", battle))


def _any_of_kind(content: Content, kind: str, entropy: int) -> Encounter:
    """One of the mildest encounters of a kind, since the heroes are fresh."""
    for tier in ("fight", "elite"):
        for map_definition in content.crossing:
            if pool := content.encounters_at(map_definition.id, tier, kind):
                return Dice(derive(entropy, "encounter")).pick(pool)
    raise Rejected(Reason.NO_SUCH_ENCOUNTER)


def _muster(content: Content, setup: Setup, usual: tuple[str, ...]) -> Party:
    heroes = usual if setup.heroes is None else setup.heroes
    alone = setup.fight is None and not any(hero.owner for hero in setup.heroes or ())
    if not 1 <= len(heroes) <= (LARGEST_STARTING_PARTY if alone else LARGEST_TABLE):
        raise Rejected(Reason.PARTY_SIZE)
    kept = tuple(setup.kept) if setup.keeps_skills else ()
    oaths, names, at = tuple(setup.oaths), setup.local_names, setup.started_at
    return _first_party(content, tuple(heroes), kept, oaths, names, at, at and at.tzinfo).copy()


@lru_cache(maxsize=32)
def _first_party(
    content: Content,
    heroes: tuple[str | HeroSetup, ...],
    kept: tuple[KeptSkill, ...],
    oaths: tuple[str, ...],
    local_names: LocalNames,
    at: datetime | None,
    zone: tzinfo | None,
) -> Party:
    """The lab starts thousands of games with the same party, so each gets a copy of this one.

    `zone` tells apart two dates that are the same moment, and are written differently.
    """
    party = Party.start(content, at)
    party.kept = content.keepable(kept)
    for oath in dict.fromkeys(oaths):
        if oath not in content.oaths:
            raise Rejected(Reason.NO_SUCH_OATH)
        if content.oaths[oath].binds == "heroes":
            party.hero_oaths += (oath,)
        else:
            party.enemy_oaths += (oath,)
    for each in heroes:
        hero = HeroSetup(each) if isinstance(each, str) else each
        if hero.hero_class not in content.classes:
            raise Rejected(Reason.NO_SUCH_CLASS)
        name = hero.name
        if name is None:
            name = party.unused_name(
                localised([content.classes[hero.hero_class].name], local_names)
            )
        party.add(name, hero.hero_class, owner=hero.owner, outfitted=True)
    return party

"""Makes a saved game playable again when content that it names is gone or has changed."""

from collections.abc import Container, Iterable
from itertools import cycle
from typing import assert_never

from msgspec.structs import replace

from koax.core.game import Game
from koax.core.hunt.hunt import Hunt
from koax.core.journey.charon import AtCharon
from koax.core.journey.content import Content
from koax.core.journey.fighting import Fighting
from koax.core.journey.journey import AnyPhase, Journey
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.map_layout import Node
from koax.core.journey.relics import RelicOffer
from koax.core.journey.rest import Rest
from koax.core.journey.rewards import Find, Promotion, Reward
from koax.core.journey.shop import Shop
from koax.core.journey.travel import ChoosingPath, NextMap
from koax.core.journey.wipe_and_victory import Ended, Victory, Wipe
from koax.core.party.hero import Hero
from koax.core.party.party import KeptSkill
from koax.core.rules.encounter import BattleSetup
from koax.core.single_fight import SingleFight


def drop_from_party(game: Game) -> list[str]:
    """Remove missing content from every hero. Returns the names of those refunded a point."""
    content, party = game.content, game.party
    before = [hero.points for hero in party.heroes]
    for hero in _every_hero(game):
        _drop_from_hero(content, hero, party.kept)
    party.kept = content.keepable(party.kept)
    party.carry(party.carried)
    party.relics = _only_known(content.relics, party.relics)
    party.hero_oaths = _only_known(content.oaths, party.hero_oaths)
    party.enemy_oaths = _only_known(content.oaths, party.enemy_oaths)
    return [hero.name for hero, had in zip(party.heroes, before, strict=True) if hero.points > had]


def drop_from_journey(journey: Journey) -> None:
    """Remove missing content from the map and from the pending phases."""
    content, was_at = journey.content, journey.phase
    journey.boons = tuple(boon for boon in journey.boons if boon.status in content.statuses)
    relics = _only_known(content.relics, journey.checkpoint.relics)
    journey.checkpoint = replace(journey.checkpoint, relics=relics)
    nodes = tuple(_node_without_missing(content, node) for node in journey.layout.nodes)
    journey.layout = replace(journey.layout, nodes=nodes)
    if journey.map not in content.maps:
        journey.map = content.crossing[journey.depth % len(content.crossing)].id
    if journey.difficulty not in content.difficulties:
        journey.difficulty = content.standard_difficulty
    if journey.ending is not None and journey.ending not in content.endings:
        journey.ending = min(content.endings.values(), key=lambda ending: ending.merit).id
    fights = [phase.encounter for phase in journey.agenda if isinstance(phase, Fighting)]
    if any(each not in content.encounters for each in fights):
        # Skipping the fight would be a free victory, so the party chooses its path again.
        journey.battle, journey.path = None, journey.path[:-1] or journey.path
        journey.agenda = (ChoosingPath(),)
        return
    phases = [_without_missing(journey, phase) for phase in journey.agenda]
    journey.agenda = tuple(phase for phase in phases if phase is not None) or (ChoosingPath(),)
    # Reopening these two draws new skill offers, or moves on if no choice is left.
    if phases[0] is None or isinstance(was_at, AtCharon | Promotion):
        journey.phase.open(journey)


def update_hero_stats(game: Game) -> None:
    """A saved sheet does not say the kind of each power, and a mod may have taken one's id."""
    for hero in _every_hero(game):
        _update_stats(game.content, hero)


def fit_to_tuning(game: Game, *, in_fight: bool) -> None:
    """Clamp health and attack patterns to content that has changed since the game was saved."""
    battle = game.battle if in_fight else None
    if game.over and not battle:
        return
    fighters = battle.fighters if battle else []
    for fighter in fighters:
        fighter.health = min(fighter.health, fighter.sheet.max_health)
    # In a fight, statuses count towards a hero's maximum.
    fighting = {each.hero: each.sheet.max_health for each in fighters}
    for hero in _every_hero(game):
        is_present = hero is game.party.heroes[hero.id]
        most = fighting.get(hero.id, hero.max_health) if is_present else hero.max_health
        hero.health = min(hero.health, most)
    if isinstance(battle, Hunt) and battle.won is None:
        battle.fit_to_encounter()


def restart_fight(game: Game) -> None:
    """Begin the present fight again, with the party as it stands."""
    state = game.state
    if isinstance(state, SingleFight):
        old = state.battle.setup
        boons = _only_known(game.content.statuses, old.boons)
        setup = BattleSetup(old.encounter, old.entropy, game.setup.menace, boons, old.coins)
        state.battle = SingleFight.of(state.party, setup).battle
        game.events = state.begin()
    else:
        game.events = state.events = []
        state.phase.open(state)


def _every_hero(game: Game) -> list[Hero]:
    """Those of the party, as Charon saved them, and as a wipe would bring them back."""
    checkpoint = game.journey.checkpoint.heroes if game.journey else ()
    return [*game.party.heroes, *game.party.saves, *checkpoint]


def _drop_from_hero(content: Content, hero: Hero, kept: Container[KeptSkill]) -> None:
    gone = [skill for skill in hero.skills if skill not in content.skills]
    hero.points += sum(KeptSkill(hero.hero_class, skill) not in kept for skill in gone)
    if hero.hero_class not in content.classes:
        hero.hero_class = content.tuning.default_party[0]
    hero_class = content.classes[hero.hero_class]
    hero.skills = _only_known(content.skills, hero.skills)
    hero.carried_skills = _only_known(content.skills, hero.carried_skills)
    hero.spent_skills = _only_known(content.skills, hero.spent_skills)
    if hero.threads != _only_known(content.skills, hero.threads):
        hero.threads = ()
    cards = zip(hero.deck, cycle(hero_class.deck))
    hero.deck = tuple(card if card in content.card_forms else first for card, first in cards)
    hero.spare_cards = _only_known(content.card_forms, hero.spare_cards)
    hero.equipment = _only_known(content.equipment, hero.equipment)
    hero.mana_dice = _only_known(content.mana_dice, hero.mana_dice)
    hero.oaths = _only_known(content.oaths, hero.oaths)
    hero.marks = _only_known(content.statuses, hero.marks)
    hero.relics = _only_known(content.relics, hero.relics)
    hero.growth = tuple(each for each in hero.growth if each[0] in content.cards)
    owned = (content.skills[skill] for skill in hero.skills)
    if not any(skill.deep and skill.branch == hero.deep_branch for skill in owned):
        hero.deep_branch = None
    _update_stats(content, hero)
    hero.drop_empty_steps()


def _update_stats(content: Content, hero: Hero) -> None:
    health = hero.health
    hero.update_stats(content)
    hero.health = health  # A boon may keep it above this maximum: see `fit_to_tuning`.


def _node_without_missing(content: Content, node: Node) -> Node:
    """A fight whose encounter is gone draws another when the party arrives."""
    return replace(
        node,
        encounter=_if_known(content.encounters, node.encounter),
        prize=_if_known(content.prizes, node.prize),
        relic=_if_known(content.relics, node.relic),
    )


def _without_missing(journey: Journey, phase: AnyPhase) -> AnyPhase | None:
    content = journey.content
    match phase:
        case Find():
            return phase if phase.item in content.items(phase.kind) else None
        case AtMapEvent():
            return phase if phase.event in content.events else None
        case Reward():
            return replace(phase, cards=_only_known(content.card_forms, phase.cards))
        case RelicOffer():
            return replace(phase, relics=_only_known(content.relics, phase.relics))
        case Shop():
            known = {**content.entries, "cards": content.card_forms}
            return replace(phase, wares=tuple(w for w in phase.wares if w.item in known[w.kind]))
        case Fighting():
            prize = _if_known(content.prizes, phase.prize)
            return replace(phase, prize=prize, relic=_if_known(content.relics, phase.relic))
        case Rest():
            return Rest(_if_known(content.prizes, phase.prize))
        case Wipe():
            killer = phase.killer if phase.killer in content.enemies else None
            is_known = phase.encounter in content.encounters
            encounter = phase.encounter if is_known else journey.boss[0]
            return replace(phase, encounter=encounter, killer=killer)
        case ChoosingPath() | Promotion() | AtCharon() | NextMap() | Victory() | Ended():
            return phase
        case _:
            assert_never(phase)


def _if_known(known: Container[str], entry: str | None) -> str | None:
    return entry if entry is not None and entry in known else None


def _only_known(known: Container[str], ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(each for each in ids if each in known)

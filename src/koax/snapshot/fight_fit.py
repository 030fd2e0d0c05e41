"""Tells whether a saved fight can go on with content that may have been edited since."""

from koax.core.hunt.encounter import HuntEncounter
from koax.core.hunt.hunt import Hunt
from koax.core.journey.content import Content
from koax.core.rules.battle import Battle
from koax.core.skirmish.actions import Search, Walk
from koax.core.skirmish.board import board_of, cell_of
from koax.core.skirmish.encounter import SkirmishEncounter
from koax.core.skirmish.intents import Blow
from koax.core.skirmish.skirmish import Skirmish


def fight_fits(content: Content, battle: Battle) -> bool:
    """The battle need not be bound."""
    encounter = content.encounters.get(battle.setup.encounter)
    if encounter is None or encounter.kind != type(battle).__name__.lower():
        return False
    if any(each.phase not in range(len(each.sheet.phases) or 1) for each in battle.fighters):
        return False
    if battle.won is None and isinstance(battle, Hunt) and isinstance(encounter, HuntEncounter):
        return _beasts_fit(battle, encounter)
    if isinstance(battle, Skirmish) and isinstance(encounter, SkirmishEncounter):
        return battle.won is not None or (
            _board_fits(battle, encounter) and _aims_fit(content, battle)
        )
    return True


def _beasts_fit(hunt: Hunt, encounter: HuntEncounter) -> bool:
    listed = dict(enumerate(encounter.enemy_ids))
    present = {each.id: each.sheet.creature.id for each in hunt.fighters if each.hero is None}
    living = [present[each.id] for each in hunt.fighters if each.hero is None and each.alive]
    return all(each in listed.values() for each in living) and all(
        each.beast in listed and listed[each.beast] == present.get(each.fighter)
        for each in hunt.beast_states
    )


def _board_fits(skirmish: Skirmish, encounter: SkirmishEncounter) -> bool:
    if not skirmish.ground and encounter.varies_by_seed:
        return False  # It was begun before the encounter varied.
    board = board_of(skirmish.ground or encounter.ground)
    planned = [each.action for each in skirmish.plans]
    walked_on = [cell_of(fighter) for fighter in skirmish.fighters if fighter.alive]
    walked_on += [action.cell for action in planned if isinstance(action, Walk)]
    walked_on += [*skirmish.hazards, *[each.cell for each in skirmish.risings]]
    searched = [action.cell for action in planned if isinstance(action, Search)]
    return board.floor.issuperset(walked_on) and board.crates.issuperset(searched)


def _aims_fit(content: Content, skirmish: Skirmish) -> bool:
    """Whether the card of each announced strike still has an aim."""
    cards = [
        content.card_forms.get(skirmish.fighters[each.fighter].cards[each.intent.slot])
        for each in skirmish.intents
        if isinstance(each.intent, Blow)
    ]
    return all(card and card.aim for card in cards)

"""Checks Skirmish grounds, hazards, side goals and aimed cards against each other."""

from collections.abc import Iterator

from koax.content.problems import quote
from koax.content.raw_content import RawContent
from koax.core.rules.content import TUNING_ID
from koax.core.skirmish.definitions import Goal, Hazard
from koax.core.skirmish.encounter import SkirmishEncounter


def check_grounds_can_be_walked(raw: RawContent) -> None:
    """An encounter checks its own floor, but only its hazards know which of them close it."""
    hazards = raw.entries["hazards"]
    for encounter in _skirmishes(raw):
        signs = {each.sign: hazards.get(each.hazard) for each in encounter.features if each.hazard}
        passable = "".join(sign for sign, each in signs.items() if not each or each.is_walkable)
        if problem := encounter.floor_problem(passable):
            closed = [each.id for each in signs.values() if each and not each.is_walkable]
            if closed and raw.is_under_mods("encounters", encounter.id):
                # A mod has changed a hazard of one of the game's own grounds.
                place = raw.last_written(("hazards", name) for name in closed)
                raw.report.add(place.at("footing"), f"in {quote(encounter.id)}, {problem}")
            else:
                message = f"{problem}, for its hazards"
                raw.add_problem("encounters", encounter.id, ("ground",), message)


def check_skirmish_rules(raw: RawContent) -> None:
    """What loads and plays, but can never do what it says."""
    for encounter in _skirmishes(raw):
        for index, feature in enumerate(encounter.features):
            if not feature.scatter and (
                not feature.hazard or feature.sign not in "".join(encounter.ground)
            ):
                message = f'does nothing: draw {quote(feature.sign)} in "ground", or "scatter" it'
                raw.add_problem("encounters", encounter.id, ("features", index), message)
        for index, name in enumerate(encounter.goals):
            if (goal := raw.entries["goals"].get(name)) and (why := _unmet(raw, encounter, goal)):
                message = f"{quote(name)} can never be met here: {why}"
                raw.add_problem("encounters", encounter.id, ("goals", index), message)
    for name, hazard in raw.entries["hazards"].items():
        for index, change in enumerate(hazard.changes):
            if change.into == name and not change.damage:
                message = 'does nothing: give it "damage", or another "into"'
                raw.add_problem("hazards", name, ("changes", index), message)
    _check_aims_are_enemies(raw)


def _skirmishes(raw: RawContent) -> list[SkirmishEncounter]:
    encounters = raw.entries["encounters"].values()
    return [each for each in encounters if isinstance(each, SkirmishEncounter)]


def _unmet(raw: RawContent, encounter: SkirmishEncounter, goal: Goal) -> str | None:
    hazards = list(_hazards_of(raw, encounter))
    is_deep = any(each.footing == "deep" for each in hazards)
    harms = any(each.damage or any(change.damage for change in each.changes) for each in hazards)
    tuning = raw.entries["tuning"].get(TUNING_ID)
    if goal.task == "sinkings" and not is_deep:
        return "the ground has no deep hazard"
    if goal.task == "ground_kills" and not (is_deep or harms):
        return "the ground has no hazard that kills"
    if goal.task == "blocks" and not encounter.most_standing:
        return 'waves are announced only with "most_standing"'
    if goal.task in ("collisions", "turned_blows") and tuning and not tuning.skirmish:
        return 'the tuning has no "skirmish"'
    return None


def _hazards_of(raw: RawContent, encounter: SkirmishEncounter) -> Iterator[Hazard]:
    """Those that its ground starts with or its enemies leave, and all that these can become."""
    enemies = (raw.entries["enemies"].get(each) for each in encounter.enemy_ids)
    cards = (raw.entries["cards"].get(card) for enemy in enemies if enemy for card in enemy.cards)
    names = [each.hazard for each in encounter.features]
    names += [card.aim.leaves for card in cards if card and card.aim]
    for name in names:
        if hazard := raw.entries["hazards"].get(name or ""):
            names += [change.into for change in hazard.changes if change.into not in names]
            yield hazard


def _check_aims_are_enemies(raw: RawContent) -> None:
    played = {
        card.partition("+")[0] for enemy in raw.entries["enemies"].values() for card in enemy.cards
    }
    for name, card in raw.entries["cards"].items():
        if not card.aim:
            continue
        if card.reward and name not in played:
            message = "does nothing: only an enemy aims a card, and none has this one"
            raw.add_problem("cards", name, ("aim",), message)
        if card.area and card.aim.shape not in ("cell", "sight"):
            message = f'does nothing with the shape {quote(card.aim.shape)}: use "cell"'
            raw.add_problem("cards", name, ("area",), message)
        if card.aim.shape == "self" and any(each.to == "other" for each in card.effects):
            message = 'a card of the shape "self" hits nobody, so each effect needs another "to"'
            raw.add_problem("cards", name, ("effects",), message)

"""The checks between entries that all content must pass to load, or a game could crash or hang."""

from koax.content.checks.skill_trees import check_trees
from koax.content.checks.skirmishes import check_grounds_can_be_walked
from koax.content.problems import Place, quote
from koax.content.raw_content import RawContent
from koax.core.journey.definitions import Requirement
from koax.core.journey.map_event_outcomes import Fight, NextEvent
from koax.core.messages import Rejected
from koax.core.party.names import tidy_name
from koax.core.rules.cards import DECK_SIZE
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.content import POWER_KINDS, TUNING_ID


def check_consistency(raw: RawContent) -> None:
    _check_required_entries(raw)
    _check_power_ids_are_unique(raw)
    _check_removed_ids_have_one_replacement(raw)
    _check_element_advantages(raw)
    _check_reactions_are_unique(raw)
    _check_duel_decks(raw)
    _check_hero_names(raw)
    _check_rescues_are_limited(raw)
    _check_payouts_start_no_fight(raw)
    check_trees(raw)
    check_grounds_can_be_walked(raw)


def _check_required_entries(raw: RawContent) -> None:
    for name in raw.entries["tuning"]:
        if name != TUNING_ID:
            raw.add_problem("tuning", name, ("id",), f"the only tuning is {quote(TUNING_ID)}")
    if not raw.all_readable:
        return
    for kind, name in (("tuning", TUNING_ID), ("elements", NEUTRAL)):
        if name not in raw.entries[kind]:
            raw.report.add(Place("", kind), f"there must be an entry {quote(name)}")
    for kind in ("maps", "endings"):
        if not raw.entries[kind]:
            raw.report.add(Place("", kind), "there must be at least one")
    endings = raw.entries["endings"]
    if endings and not any(ending.needs == Requirement() for ending in endings.values()):
        place = raw.last_written(("endings", name) for name in endings)
        message = "one ending must need nothing, so that every victory has one"
        raw.report.add(place.at("needs"), message)


def _check_power_ids_are_unique(raw: RawContent) -> None:
    kinds: dict[str, str] = {}
    for kind in POWER_KINDS:
        for name in raw.places[kind]:
            if (first := kinds.setdefault(name, kind)) != kind:
                shared = ", ".join(POWER_KINDS)
                message = f"is in both {first} and {kind}, but these share their ids: {shared}"
                raw.add_conflict((first, name), (kind, name), "id", f"{quote(name)} {message}")


def _check_removed_ids_have_one_replacement(raw: RawContent) -> None:
    for kind, entries in raw.entries.items():
        replacements: dict[str, str] = {}
        for name, entry in entries.items():
            for removed in getattr(entry, "replaces", ()):
                if (first := replacements.setdefault(removed, name)) != name:
                    message = f"both {quote(first)} and {quote(name)} replace {quote(removed)}"
                    raw.add_conflict((kind, first), (kind, name), "replaces", message)


def _check_element_advantages(raw: RawContent) -> None:
    elements = raw.entries["elements"]
    for name, element in elements.items():
        for beaten in element.beats:
            if name <= beaten and beaten in elements and name in elements[beaten].beats:
                message = f"{quote(name)} cannot both beat {quote(beaten)} and lose to it"
                raw.add_conflict(("elements", name), ("elements", beaten), "beats", message)


def _check_reactions_are_unique(raw: RawContent) -> None:
    claims: dict[tuple[str, str], str] = {}
    for name, reaction in raw.entries["reactions"].items():
        if (first := claims.setdefault((reaction.aura, reaction.hit), name)) != name:
            pair = f"{reaction.hit} on an aura of {reaction.aura}"
            message = f"both {quote(first)} and {quote(name)} are the reaction to {pair}"
            raw.add_conflict(("reactions", first), ("reactions", name), "hit", message)


def _check_duel_decks(raw: RawContent) -> None:
    for name, encounter in raw.entries["encounters"].items():
        if encounter.kind != "duel":
            continue
        enemy = raw.entries["enemies"].get(encounter.enemy)
        if enemy and len(enemy.cards) != DECK_SIZE:
            message = f"{quote(enemy.id)} fights the Duel {quote(name)}, so it needs exactly"
            place = raw.last_written([("enemies", enemy.id), ("encounters", name)])
            field = "cards" if place is raw.places["enemies"][enemy.id] else "enemy"
            raw.report.add(place.at(field), f"{message} {DECK_SIZE} cards")


def _check_hero_names(raw: RawContent) -> None:
    for name, hero_class in raw.entries["classes"].items():
        for index, text in enumerate((hero_class.name, *hero_class.recruit_names)):
            try:
                tidy_name(text)
            except Rejected:
                steps = ("recruit_names", index - 1) if index else ("name",)
                raw.add_problem("classes", name, steps, "a hero's name must be one line of text")


def _check_rescues_are_limited(raw: RawContent) -> None:
    """Two fighters who are rescued every time would never finish their fight."""
    for kind in POWER_KINDS:
        for name, power in raw.entries[kind].items():
            for index, trigger in enumerate(power.triggers):
                heals = any(each.is_rescue for each in trigger.effects)
                if (
                    "fall" in trigger.moments
                    and heals
                    and not trigger.limit
                    and not power.is_one_time
                ):
                    message = "is missing: healing on a fall needs one, or the fight may never end"
                    raw.add_problem(kind, name, ("triggers", index, "limit"), message)


def _check_payouts_start_no_fight(raw: RawContent) -> None:
    for name, skill in raw.entries["skills"].items():
        if skill.payout and _can_start_a_fight(raw, skill.payout):
            message = f"{quote(skill.payout)} can start a fight, but a payout plays at Charon"
            raw.add_problem("skills", name, ("payout",), message)


def _can_start_a_fight(raw: RawContent, first: str) -> bool:
    """Whether this event can, or any that follows from it."""
    waiting, met = [first], {first}
    while waiting:
        map_event = raw.entries["events"].get(waiting.pop())
        for choice in map_event.choices if map_event else ():
            for outcome in (*choice.cost, *choice.outcomes, *choice.failure):
                if isinstance(outcome, Fight):
                    return True
                if isinstance(outcome, NextEvent) and outcome.event not in met:
                    met.add(outcome.event)
                    waiting.append(outcome.event)
    return False

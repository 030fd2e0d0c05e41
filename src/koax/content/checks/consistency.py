"""What must hold between entries, or a game could crash or never end. No content loads without."""

from koax.content.checks.skill_trees import check_trees
from koax.content.problems import Place, quote
from koax.content.raw_content import RawContent
from koax.core.journey.definitions import Requirement
from koax.core.journey.map_event_outcomes import Fight
from koax.core.messages import Rejected
from koax.core.party.names import tidy_name
from koax.core.rules.cards import DECK_SIZE
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.content import POWER_KINDS, TUNING_ID


def check_soundness(raw: RawContent) -> None:
    _essentials_exist(raw)
    _powers_share_their_ids(raw)
    _removed_ids_have_one_heir(raw)
    _advantage_goes_one_way(raw)
    _a_pair_has_one_reaction(raw)
    _duellists_have_a_deck(raw)
    _heroes_can_bear_their_names(raw)
    _rescues_run_out(raw)
    _payouts_are_peaceful(raw)
    check_trees(raw)


def _essentials_exist(raw: RawContent) -> None:
    for name in raw.entries["tuning"]:
        if name != TUNING_ID:
            raw.fault("tuning", name, ("id",), f"the only tuning is {quote(TUNING_ID)}")
    if not raw.is_whole:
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


def _powers_share_their_ids(raw: RawContent) -> None:
    kinds: dict[str, str] = {}
    for kind in POWER_KINDS:
        for name in raw.places[kind]:
            if (first := kinds.setdefault(name, kind)) != kind:
                shared = ", ".join(POWER_KINDS)
                message = f"is in both {first} and {kind}, but these share their ids: {shared}"
                raw.clash((first, name), (kind, name), "id", f"{quote(name)} {message}")


def _removed_ids_have_one_heir(raw: RawContent) -> None:
    for kind, entries in raw.entries.items():
        heirs: dict[str, str] = {}
        for name, entry in entries.items():
            for removed in getattr(entry, "replaces", ()):
                if (first := heirs.setdefault(removed, name)) != name:
                    message = f"both {quote(first)} and {quote(name)} replace {quote(removed)}"
                    raw.clash((kind, first), (kind, name), "replaces", message)


def _advantage_goes_one_way(raw: RawContent) -> None:
    elements = raw.entries["elements"]
    for name, element in elements.items():
        for beaten in element.beats:
            if name <= beaten and beaten in elements and name in elements[beaten].beats:
                message = f"{quote(name)} cannot both beat {quote(beaten)} and lose to it"
                raw.clash(("elements", name), ("elements", beaten), "beats", message)


def _a_pair_has_one_reaction(raw: RawContent) -> None:
    claims: dict[tuple[str, str], str] = {}
    for name, reaction in raw.entries["reactions"].items():
        if (first := claims.setdefault((reaction.aura, reaction.hit), name)) != name:
            pair = f"{reaction.hit} on an aura of {reaction.aura}"
            message = f"both {quote(first)} and {quote(name)} are the reaction to {pair}"
            raw.clash(("reactions", first), ("reactions", name), "hit", message)


def _duellists_have_a_deck(raw: RawContent) -> None:
    for name, encounter in raw.entries["encounters"].items():
        if encounter.kind != "duel":
            continue
        enemy = raw.entries["enemies"].get(encounter.enemy)
        if enemy and len(enemy.cards) != DECK_SIZE:
            message = f"{quote(enemy.id)} fights the Duel {quote(name)}, so it needs exactly"
            place = raw.last_written([("enemies", enemy.id), ("encounters", name)])
            field = "cards" if place is raw.places["enemies"][enemy.id] else "enemy"
            raw.report.add(place.at(field), f"{message} {DECK_SIZE} cards")


def _heroes_can_bear_their_names(raw: RawContent) -> None:
    for name, hero_class in raw.entries["classes"].items():
        for index, text in enumerate((hero_class.name, *hero_class.recruit_names)):
            try:
                tidy_name(text)
            except Rejected:
                steps = ("recruit_names", index - 1) if index else ("name",)
                raw.fault("classes", name, steps, "a hero's name must be one line of text")


def _rescues_run_out(raw: RawContent) -> None:
    """Not even the rising river could end a fight between two who always get up again."""
    for kind in POWER_KINDS:
        for name, power in raw.entries[kind].items():
            for index, trigger in enumerate(power.triggers):
                rescues = trigger.on == "fall" and any(each.is_rescue for each in trigger.effects)
                if rescues and not trigger.limit and not power.is_one_time:
                    message = "is missing: healing on a fall needs one, or the fight may never end"
                    raw.fault(kind, name, ("triggers", index, "limit"), message)


def _payouts_are_peaceful(raw: RawContent) -> None:
    for name, skill in raw.entries["skills"].items():
        map_event = raw.entries["events"].get(skill.payout)
        for choice in map_event.choices if map_event else ():
            stakes = (*choice.cost, *choice.outcomes, *choice.failure)
            if any(isinstance(outcome, Fight) for outcome in stakes):
                message = f"{quote(skill.payout)} can start a fight, but a payout plays at Charon"
                raw.fault("skills", name, ("payout",), message)
                break

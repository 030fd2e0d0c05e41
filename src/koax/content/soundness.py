"""What must hold between entries, or a game could crash or never end. No content loads without."""

from koax.content.draft import Draft
from koax.content.problems import Place, quote
from koax.content.trees import check_trees
from koax.core.journey.definitions import Requirement
from koax.core.journey.outcomes import Fight
from koax.core.messages import Rejected
from koax.core.party.names import tidy_name
from koax.core.rules.cards import DECK_SIZE
from koax.core.rules.cause import NEUTRAL
from koax.core.rules.content import POWER_KINDS, TUNING_ID


def check_soundness(draft: Draft) -> None:
    _essentials_exist(draft)
    _powers_share_their_ids(draft)
    _removed_ids_have_one_heir(draft)
    _advantage_goes_one_way(draft)
    _a_pair_has_one_reaction(draft)
    _duellists_have_a_deck(draft)
    _heroes_can_bear_their_names(draft)
    _rescues_run_out(draft)
    _payouts_are_peaceful(draft)
    check_trees(draft)


def _essentials_exist(draft: Draft) -> None:
    for name in draft.entries["tuning"]:
        if name != TUNING_ID:
            draft.fault("tuning", name, ("id",), f"the only tuning is {quote(TUNING_ID)}")
    if not draft.is_whole:
        return
    for kind, name in (("tuning", TUNING_ID), ("elements", NEUTRAL)):
        if name not in draft.entries[kind]:
            draft.report.add(Place("", kind), f"there must be an entry {quote(name)}")
    for kind in ("maps", "endings"):
        if not draft.entries[kind]:
            draft.report.add(Place("", kind), "there must be at least one")
    endings = draft.entries["endings"]
    if endings and not any(ending.needs == Requirement() for ending in endings.values()):
        place = draft.last_written(("endings", name) for name in endings)
        message = "one ending must need nothing, so that every victory has one"
        draft.report.add(place.at("needs"), message)


def _powers_share_their_ids(draft: Draft) -> None:
    kinds: dict[str, str] = {}
    for kind in POWER_KINDS:
        for name in draft.places[kind]:
            if (first := kinds.setdefault(name, kind)) != kind:
                shared = ", ".join(POWER_KINDS)
                message = f"is in both {first} and {kind}, but these share their ids: {shared}"
                draft.clash((first, name), (kind, name), "id", f"{quote(name)} {message}")


def _removed_ids_have_one_heir(draft: Draft) -> None:
    for kind, entries in draft.entries.items():
        heirs: dict[str, str] = {}
        for name, entry in entries.items():
            for removed in getattr(entry, "replaces", ()):
                if (first := heirs.setdefault(removed, name)) != name:
                    message = f"both {quote(first)} and {quote(name)} replace {quote(removed)}"
                    draft.clash((kind, first), (kind, name), "replaces", message)


def _advantage_goes_one_way(draft: Draft) -> None:
    elements = draft.entries["elements"]
    for name, element in elements.items():
        for beaten in element.beats:
            if name <= beaten and beaten in elements and name in elements[beaten].beats:
                message = f"{quote(name)} cannot both beat {quote(beaten)} and lose to it"
                draft.clash(("elements", name), ("elements", beaten), "beats", message)


def _a_pair_has_one_reaction(draft: Draft) -> None:
    claims: dict[tuple[str, str], str] = {}
    for name, reaction in draft.entries["reactions"].items():
        if (first := claims.setdefault((reaction.aura, reaction.hit), name)) != name:
            pair = f"{reaction.hit} on an aura of {reaction.aura}"
            message = f"both {quote(first)} and {quote(name)} are the reaction to {pair}"
            draft.clash(("reactions", first), ("reactions", name), "hit", message)


def _duellists_have_a_deck(draft: Draft) -> None:
    for name, encounter in draft.entries["encounters"].items():
        if encounter.kind != "duel":
            continue
        enemy = draft.entries["enemies"].get(encounter.enemy)
        if enemy and len(enemy.cards) != DECK_SIZE:
            message = f"{quote(enemy.id)} fights the Duel {quote(name)}, so it needs exactly"
            place = draft.last_written([("enemies", enemy.id), ("encounters", name)])
            field = "cards" if place is draft.places["enemies"][enemy.id] else "enemy"
            draft.report.add(place.at(field), f"{message} {DECK_SIZE} cards")


def _heroes_can_bear_their_names(draft: Draft) -> None:
    for name, hero_class in draft.entries["classes"].items():
        for index, text in enumerate((hero_class.name, *hero_class.recruit_names)):
            try:
                tidy_name(text)
            except Rejected:
                steps = ("recruit_names", index - 1) if index else ("name",)
                draft.fault("classes", name, steps, "a hero's name must be one line of text")


def _rescues_run_out(draft: Draft) -> None:
    """Not even the rising river could end a fight between two who always get up again."""
    for kind in POWER_KINDS:
        for name, power in draft.entries[kind].items():
            for index, trigger in enumerate(power.triggers):
                rescues = trigger.on == "fall" and any(each.is_rescue for each in trigger.effects)
                if rescues and not trigger.limit and not power.is_one_time:
                    message = "is missing: healing on a fall needs one, or the fight may never end"
                    draft.fault(kind, name, ("triggers", index, "limit"), message)


def _payouts_are_peaceful(draft: Draft) -> None:
    for name, skill in draft.entries["skills"].items():
        story = draft.entries["events"].get(skill.payout)
        for choice in story.choices if story else ():
            stakes = (*choice.cost, *choice.outcomes, *choice.failure)
            if any(isinstance(outcome, Fight) for outcome in stakes):
                message = f"{quote(skill.payout)} can start a fight, but a payout plays at Charon"
                draft.fault("skills", name, ("payout",), message)
                break

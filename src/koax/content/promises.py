"""What finished content also promises. A mod that is still being made can be played without."""

from collections.abc import Iterator

from koax.content.dead_effects import check_effects
from koax.content.draft import Draft
from koax.content.illustrations import check_illustrations
from koax.content.needs import check_needs
from koax.content.problems import Place, quote
from koax.content.threads import POINTS_PROMISED, find_shortage
from koax.content.trees import MAX_FATE_SKILLS, fate_skills
from koax.core.journey.definitions import Choice, Requirement, Story
from koax.core.journey.outcomes import Boon, Flag
from koax.core.party.fate import THREADS

NODE_FIGHTS = (
    ("fight", "duel"),
    ("fight", "skirmish"),
    ("elite", "duel"),
    ("elite", "skirmish"),
    ("elite", "hunt"),
)
"""The tier and kind of every fight that a map may ask for, short of its boss."""


def check_promises(draft: Draft) -> None:
    if draft.is_whole:
        _every_node_has_something_waiting(draft)
        _every_flag_is_set_somewhere(draft)
        _requirements_can_be_met(draft)
        _stakes_can_come_about(draft)
        _three_threads_stay_open(draft)
        check_illustrations(draft)
        check_needs(draft)
        _lasting_statuses_do_something(draft)
        check_effects(draft)


def _every_node_has_something_waiting(draft: Draft) -> None:
    waiting = {(each.map, each.tier, each.kind) for each in draft.entries["encounters"].values()}
    stories = draft.entries["events"].values()
    with_events = {name for each in stories if each.needs == Requirement() for name in each.maps}
    for name in draft.entries["maps"]:
        for tier, kind in NODE_FIGHTS:
            if (name, tier, kind) not in waiting:
                message = f'no encounter of kind "{kind}" and tier "{tier}" waits on this map'
                draft.fault("maps", name, (), message)
        if name not in with_events:
            draft.fault("maps", name, (), "no event that needs nothing waits on this map")


def _every_flag_is_set_somewhere(draft: Draft) -> None:
    flags = {flag for story in draft.entries["events"].values() for flag in _flags_set(story)}
    for place, needs in _requirements(draft):
        for field, asked in (("flags", needs.flags), ("without_flags", needs.without_flags)):
            for index, flag in enumerate(asked):
                if flag not in flags:
                    message = f"no event sets the flag {quote(flag)}"
                    draft.report.add_unknown(place.at(field, index), message, flag, flags)


def _flags_set(story: Story) -> Iterator[str]:
    for choice in story.choices:
        stakes = (*choice.cost, *choice.outcomes, *choice.failure)
        yield from (outcome.flag for outcome in stakes if isinstance(outcome, Flag))


def _requirements(draft: Draft) -> Iterator[tuple[Place, Requirement]]:
    for name, story in draft.entries["events"].items():
        yield draft.places["events"][name].at("needs"), story.needs
    for choice, place in _choices(draft):
        yield place.at("needs"), choice.needs
    for name, ending in draft.entries["endings"].items():
        yield draft.places["endings"][name].at("needs"), ending.needs


def _requirements_can_be_met(draft: Draft) -> None:
    for place, needs in _requirements(draft):
        if needs.nobody_lost and needs.somebody_lost:
            draft.report.add(place, 'never holds: it asks for "nobody_lost" and "somebody_lost"')
        for flag in sorted({*needs.flags} & {*needs.without_flags}):
            draft.report.add(place, f"never holds: it is both with and without {quote(flag)}")


def _stakes_can_come_about(draft: Draft) -> None:
    for choice, place in _choices(draft):
        if choice.chance == 100 and choice.failure:
            draft.report.add(place.at("failure"), 'never happens without a "chance" under 100')
        if choice.chance == 0 and choice.outcomes:
            draft.report.add(place.at("outcomes"), 'never happen: the "chance" is 0')


def _choices(draft: Draft) -> Iterator[tuple[Choice, Place]]:
    for name, story in draft.entries["events"].items():
        for index, choice in enumerate(story.choices):
            yield choice, draft.places["events"][name].at("choices", index)


def _lasting_statuses_do_something(draft: Draft) -> None:
    """Only a status that an effect has inflicted runs its `each_turn`."""
    for place, name in _lasting_statuses(draft):
        status = draft.entries["statuses"].get(name)
        if status and status.each_turn and not (status.modifiers or status.triggers):
            message = f'{quote(name)} does nothing here: only "inflict" runs its "each_turn"'
            draft.report.add(place, f'{message}. Give it a trigger on "turn_end"')


def _lasting_statuses(draft: Draft) -> Iterator[tuple[Place, str]]:
    for name, tuning in draft.entries["tuning"].items():
        yield draft.places["tuning"][name].at("menace"), tuning.menace
    for name, encounter in draft.entries["encounters"].items():
        if encounter.kind == "hunt":
            yield draft.places["encounters"][name].at("per_team"), encounter.per_team
    for choice, place in _choices(draft):
        for field in ("cost", "outcomes", "failure"):
            for index, outcome in enumerate(getattr(choice, field)):
                if isinstance(outcome, Boon):
                    yield place.at(field, index, "status"), outcome.status


def _three_threads_stay_open(draft: Draft) -> None:
    for name, tree in fate_skills(draft).items():
        if len(tree) <= MAX_FATE_SKILLS and (shortage := find_shortage(tree)):
            owned, offered = (", ".join(each) or "nothing" for each in shortage[1:])
            message = (
                f"{THREADS} threads must be open for each of the first {POINTS_PROMISED} points, "
                f"but a hero of level {shortage.level} who has taken {owned} is offered "
                f"{'only ' if shortage.offered else ''}{offered}"
            )
            draft.fault("classes", name, (), message)

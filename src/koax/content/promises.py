"""What finished content also promises. A mod that is still being made can be played without."""

from collections.abc import Iterator

from koax.content.draft import Draft
from koax.content.illustrations import check_illustrations
from koax.content.needs import check_needs
from koax.content.problems import Place, quote
from koax.content.threads import POINTS_PROMISED, find_shortage
from koax.content.trees import MAX_FATE_SKILLS, fate_skills
from koax.core.journey.definitions import Requirement, Story
from koax.core.journey.outcomes import Flag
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
        _three_threads_stay_open(draft)
        check_illustrations(draft)
        check_needs(draft)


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
        place = draft.places["events"][name]
        yield place.at("needs"), story.needs
        for index, choice in enumerate(story.choices):
            yield place.at("choices", index, "needs"), choice.needs
    for name, ending in draft.entries["endings"].items():
        yield draft.places["endings"][name].at("needs"), ending.needs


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

"""The extra checks of `koax check`. An unfinished mod that fails them can still be played."""

from collections.abc import Iterator

from koax.content.checks.achievements import check_achievements
from koax.content.checks.art_coverage import check_art_coverage
from koax.content.checks.dead_effects import check_effects
from koax.content.checks.skill_offers import describe_shortage
from koax.content.checks.skill_trees import MAX_FATE_SKILLS, fate_skills
from koax.content.checks.skirmishes import check_skirmish_rules
from koax.content.checks.story import check_story
from koax.content.problems import Place, quote
from koax.content.raw_content import RawContent
from koax.core.journey.definitions import Choice, Requirement
from koax.core.journey.map_event_outcomes import AnyOutcome, Boon, Flag, Mark
from koax.core.rules.content import TUNING_ID

NODE_FIGHTS = (
    ("fight", "duel"),
    ("fight", "skirmish"),
    ("elite", "duel"),
    ("elite", "skirmish"),
    ("elite", "hunt"),
)
"""The tier and kind of every fight that a map must have, except its boss."""


def check_completeness(raw: RawContent) -> None:
    if raw.all_readable:
        _check_maps_have_encounters_and_events(raw)
        _check_flags_are_set(raw)
        _check_requirements_can_be_met(raw)
        _check_outcomes_can_happen(raw)
        _check_skill_offers(raw)
        check_art_coverage(raw)
        check_achievements(raw)
        check_story(raw)
        _check_lasting_statuses(raw)
        _check_marks(raw)
        check_effects(raw)
        check_skirmish_rules(raw)


def _check_maps_have_encounters_and_events(raw: RawContent) -> None:
    available = {(each.map, each.tier, each.kind) for each in raw.entries["encounters"].values()}
    map_events = raw.entries["events"].values()
    with_events = {name for each in map_events if each.needs == Requirement() for name in each.maps}
    for name in raw.entries["maps"]:
        for tier, kind in NODE_FIGHTS:
            if (name, tier, kind) not in available:
                message = f'no encounter of kind "{kind}" and tier "{tier}" waits on this map'
                raw.add_problem("maps", name, (), message)
        if name not in with_events:
            raw.add_problem("maps", name, (), "no event that needs nothing waits on this map")


def _check_flags_are_set(raw: RawContent) -> None:
    flags = {outcome.flag for outcome, _ in _outcomes(raw) if isinstance(outcome, Flag)}
    for place, needs in _requirements(raw):
        for field, asked in (("flags", needs.flags), ("without_flags", needs.without_flags)):
            for index, flag in enumerate(asked):
                if flag not in flags:
                    message = f"no event sets the flag {quote(flag)}"
                    raw.report.add_unknown(place.at(field, index), message, flag, flags)


def _requirements(raw: RawContent) -> Iterator[tuple[Place, Requirement]]:
    for name, map_event in raw.entries["events"].items():
        yield raw.places["events"][name].at("needs"), map_event.needs
    for choice, place in _choices(raw):
        yield place.at("needs"), choice.needs
    for name, ending in raw.entries["endings"].items():
        yield raw.places["endings"][name].at("needs"), ending.needs


def _check_requirements_can_be_met(raw: RawContent) -> None:
    for place, needs in _requirements(raw):
        if needs.nobody_lost and needs.somebody_lost:
            raw.report.add(place, 'never holds: it asks for "nobody_lost" and "somebody_lost"')
        for flag in sorted({*needs.flags} & {*needs.without_flags}):
            raw.report.add(place, f"never holds: it is both with and without {quote(flag)}")


def _check_outcomes_can_happen(raw: RawContent) -> None:
    for choice, place in _choices(raw):
        if choice.chance == 100 and choice.failure:
            raw.report.add(place.at("failure"), 'never happens without a "chance" under 100')
        if choice.chance == 0 and choice.outcomes:
            raw.report.add(place.at("outcomes"), 'never happen: the "chance" is 0')


def _choices(raw: RawContent) -> Iterator[tuple[Choice, Place]]:
    for name, map_event in raw.entries["events"].items():
        for index, choice in enumerate(map_event.choices):
            yield choice, raw.places["events"][name].at("choices", index)


def _check_lasting_statuses(raw: RawContent) -> None:
    """Only a status that an effect has inflicted runs its `each_turn`."""
    for place, name in [*_statuses_that_repeat(raw), *statuses_held_once(raw)]:
        status = raw.entries["statuses"].get(name)
        if status and status.each_turn and not (status.modifiers or status.triggers):
            message = f'{quote(name)} does nothing here: only "inflict" runs its "each_turn"'
            raw.report.add(place, f'{message}. Give it a trigger on "turn_end"')


def _statuses_that_repeat(raw: RawContent) -> Iterator[tuple[Place, str]]:
    """Where a status is held without being inflicted, perhaps several times over."""
    for name, tuning in raw.entries["tuning"].items():
        yield raw.places["tuning"][name].at("menace"), tuning.menace
        if tuning.revival:
            yield raw.places["tuning"][name].at("revival", "mark"), tuning.revival.mark
    for name, encounter in raw.entries["encounters"].items():
        if encounter.kind == "hunt":
            yield raw.places["encounters"][name].at("per_team"), encounter.per_team
    for outcome, place in _outcomes(raw):
        if isinstance(outcome, Mark):
            yield place.at("status"), outcome.status


def statuses_held_once(raw: RawContent) -> Iterator[tuple[Place, str]]:
    """Where a status is held without being inflicted, and only once: as a boon is."""
    for name, enemy in raw.entries["enemies"].items():
        for index, phase in enumerate(enemy.phases):
            if phase.status:
                yield raw.places["enemies"][name].at("phases", index, "status"), phase.status
    for name, encounter in raw.entries["encounters"].items():
        if encounter.rule and encounter.rule.status:
            yield raw.places["encounters"][name].at("rule", "status"), encounter.rule.status
    for outcome, place in _outcomes(raw):
        if isinstance(outcome, Boon):
            yield place.at("status"), outcome.status


def _check_marks(raw: RawContent) -> None:
    """As with a relic, gaining one must not leave a hero over a limit."""
    marks = [(each.status, place) for each, place in _outcomes(raw) if isinstance(each, Mark)]
    for name, tuning in raw.entries["tuning"].items():
        if tuning.revival:
            marks.append((tuning.revival.mark, raw.places["tuning"][name].at("revival")))
    for name, place in marks:
        status = raw.entries["statuses"].get(name)
        if status and any(each.stat in ("capacity", "wound_limit") for each in status.modifiers):
            raw.report.add(place, "a mark cannot change `capacity` or `wound_limit`")


def _outcomes(raw: RawContent) -> Iterator[tuple[AnyOutcome, Place]]:
    for choice, place in _choices(raw):
        for field in ("cost", "outcomes", "failure"):
            for index, outcome in enumerate(getattr(choice, field)):
                yield outcome, place.at(field, index)
    for name, prize in raw.entries["prizes"].items():
        for index, outcome in enumerate(prize.outcomes):
            yield outcome, raw.places["prizes"][name].at("outcomes", index)


def _check_skill_offers(raw: RawContent) -> None:
    """A tree that is partly the game's gets only a note: a new version may have reshaped it."""
    tuning = raw.entries["tuning"].get(TUNING_ID)
    for name, tree in fate_skills(raw).items():
        is_shared = any(raw.is_under_mods("skills", skill.id) for skill in tree)
        if (
            tuning
            and not is_shared
            and len(tree) <= MAX_FATE_SKILLS
            and (message := describe_shortage(tree, tuning))
        ):
            raw.add_problem("classes", name, (), message)

"""Picks the line for a moment, and the chapter that is due."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from koax.core.dice import derive
from koax.core.journey.content import Content
from koax.core.journey.story_definitions import (
    PLACEHOLDER,
    Chapter,
    ChapterMoment,
    Exchange,
    Facts,
    LineMoment,
    Lines,
    When,
)
from koax.story.memory import StoryMemory, line_key

SILENT_JOURNEYS = 3
"""Once said, a line is not said again in that journey, nor in this many more."""


class Cue(NamedTuple):
    """A chance for somebody to speak."""

    moment: LineMoment
    facts: Facts = Facts()
    words: tuple[tuple[str, str], ...] = ()
    """What stands in for each placeholder, such as `{killer}`."""


class Said(NamedTuple):
    by: str
    text: str
    """In English, with its placeholders."""


OWN_MOMENTS = ("wounded", "revived", "rank", "joined")
"""At these the speaker is the hero to whom it happened, unless the line is `about` another."""


def pick_line(
    content: Content,
    memory: StoryMemory,
    journey: int,
    cue: Cue,
    *,
    speakers: Collection[str],
    party: Sequence[str],
) -> tuple[Said, ...]:
    """A line with its reply if it has one, or nothing. It is noted in `memory` as said."""

    def preference(candidate: tuple[Lines, tuple[Said, ...]]) -> tuple[int, ...]:
        lines, (first, *_reply) = candidate
        when, last_said = lines.when, memory.said.get(line_key(first.text))
        conditions = len(when.facts) + len(when.party) + bool(when.told)
        # The last term is a shuffle that uses none of the game's dice.
        shuffle = derive(len(memory.said), first.text)
        return not lines.once, last_said is not None, -conditions, last_said or 0, shuffle

    candidates = [
        (lines, speech)
        for lines in content.lines.values()
        if lines.on == cue.moment and lines.by in speakers and _suits(lines, cue)
        if _holds(lines.when, cue.facts, memory, party)
        for speech in _speeches(lines, party)
        if all(
            _is_rested(each, lines, memory, journey) and _is_filled(each, cue) for each in speech
        )
    ]
    if not candidates:
        return ()
    _lines, speech = min(candidates, key=preference)
    memory.said |= {line_key(each.text): journey for each in speech}
    return speech


def due_chapter(
    content: Content, memory: StoryMemory, journey: int, moments: Collection[ChapterMoment]
) -> Chapter | None:
    """The first that may be told at any of these moments."""
    told = memory.told
    for chapter in content.chapters.values():
        after = chapter.after
        if (
            chapter.id not in told
            and chapter.unless not in told
            and any(moment in moments for moment in chapter.on)
            and (after is None or (after in told and journey >= told[after] + chapter.wait))
        ):
            return chapter
    return None


def _suits(lines: Lines, cue: Cue) -> bool:
    return cue.moment not in OWN_MOMENTS or cue.facts.about == (lines.when.about or lines.by)


def _holds(when: When, facts: Facts, memory: StoryMemory, party: Sequence[str]) -> bool:
    return (
        all(getattr(facts, name) == value for name, value in when.facts.items())
        and all(each in party for each in when.party)
        and (when.told is None or when.told in memory.told)
        and when.untold not in memory.told
    )


def _speeches(lines: Lines, party: Sequence[str]) -> Iterator[tuple[Said, ...]]:
    for each in lines.say:
        if not isinstance(each, Exchange):
            yield (Said(lines.by, each),)
        elif party.count(each.reply_by) > (each.reply_by == lines.by):
            yield Said(lines.by, each.text), Said(each.reply_by, each.reply)


def _is_rested(said: Said, lines: Lines, memory: StoryMemory, journey: int) -> bool:
    last = memory.said.get(line_key(said.text))
    return last is None or (not lines.once and journey - last > SILENT_JOURNEYS)


def _is_filled(said: Said, cue: Cue) -> bool:
    return all(each in dict(cue.words) for each in PLACEHOLDER.findall(said.text))

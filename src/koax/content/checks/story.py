"""Finds lines that are never said, chapters that are never told, and words that cannot fit."""

from collections.abc import Iterator
from pathlib import Path
from typing import get_args
from unicodedata import east_asian_width

from koax.content.checks.art_coverage import BASE_ART
from koax.content.problems import Place, quote
from koax.content.raw_content import RawContent
from koax.core.journey.story_definitions import (
    CHARON,
    LONGEST_CHAPTER,
    LONGEST_LINE,
    PLACEHOLDER,
    BossMoment,
    Chapter,
    CharonMoment,
    Exchange,
    Lines,
)
from koax.core.rules.encounter import Encounter

BOSS_MOMENTS = get_args(BossMoment)
DEATHS = ("died", "wipe", "after_death")
FIGHTS = ("fight_won", *BOSS_MOMENTS, *DEATHS)
ABOUT_A_HERO = ("wounded", "revived", "rank", "joined", *DEATHS)
KNOWN_AT = {
    **dict.fromkeys(("encounter", "kind", "tier", "last_meeting"), FIGHTS),
    **dict.fromkeys(("killer", "element", "cause", "again", "wiped"), DEATHS),
    "about": ABOUT_A_HERO,
    "phase": ("boss_phase",),
    "relic": ("relic",),
}
"""The conditions that only some moments can meet."""
FILLED_AT = {"{hero}": ABOUT_A_HERO, "{killer}": DEATHS, "{blow}": DEATHS}


def check_story(raw: RawContent) -> None:
    """The game's own entries are left alone under a mod, which may have replaced their bosses."""
    for name, lines in raw.entries["lines"].items():
        if not raw.is_under_mods("lines", name):
            place = raw.places["lines"][name]
            _check_speaker(raw, lines, place.at("by"))
            for field, why in _dead_conditions(raw, lines):
                raw.report.add(place.at("when", field), f"never holds: {why}")
            for text, where in _texts(lines, place):
                _check_text(raw, lines, text, where)
    for name, chapter in raw.entries["chapters"].items():
        if not raw.is_under_mods("chapters", name):
            _check_chapter(raw, chapter, raw.places["chapters"][name])


def _check_speaker(raw: RawContent, lines: Lines, place: Place) -> None:
    if lines.on in BOSS_MOMENTS:
        who, speakers = "a boss", {each for one in _bosses(raw) for each in one.enemy_ids}
    elif lines.on in get_args(CharonMoment):
        who, speakers = quote(CHARON), {CHARON}
    else:
        who, speakers = "a class", set(raw.entries["classes"])
    if lines.by not in speakers:
        message = f"never speaks: at {quote(lines.on)} the speaker is {who}"
        raw.report.add_unknown(place, message, lines.by, speakers)


def _bosses(raw: RawContent) -> list[Encounter]:
    return [each for each in raw.entries["encounters"].values() if each.tier == "boss"]


def _dead_conditions(raw: RawContent, lines: Lines) -> Iterator[tuple[str, str]]:
    when = lines.when
    for field in when.facts:
        if lines.on not in KNOWN_AT.get(field, (lines.on,)):
            yield field, f"it is known only at {', '.join(map(quote, KNOWN_AT[field]))}"
    if when.told and when.told == when.untold:
        yield "untold", f"{quote(when.told)} cannot be both told and untold"
    if when.killer and when.cause not in (None, "enemy"):
        yield "cause", 'with a "killer" the cause is "enemy"'
    if when.wiped is not None and (lines.on, when.wiped) in (("died", True), ("wipe", False)):
        yield "wiped", f"it is always {str(not when.wiped).lower()} at {quote(lines.on)}"
    if lines.on == "set_out" and when.map not in (None, _first_map(raw)):
        yield "map", f"a journey sets out on {quote(_first_map(raw))}"
    if lines.on in FIGHTS:
        yield from _no_such_fight(raw, lines)


def _first_map(raw: RawContent) -> str:
    return str(min(raw.entries["maps"].values(), key=lambda each: each.order).id)


def _no_such_fight(raw: RawContent, lines: Lines) -> Iterator[tuple[str, str]]:
    """Narrow the fights down, condition by condition, and name the one that leaves none."""
    when, fights = lines.when, list(raw.entries["encounters"].values())
    if lines.on in BOSS_MOMENTS:
        fights = [each for each in _bosses(raw) if lines.by in each.enemy_ids]
    tests = {
        "encounter": lambda fight: fight.id == when.encounter,
        "kind": lambda fight: fight.kind == when.kind,
        "tier": lambda fight: fight.tier == when.tier,
        "last_meeting": lambda fight: fight.tier == "boss",
    }
    for field, test in tests.items():
        if fights and field in when.facts and not (fights := list(filter(test, fights))):
            yield field, "no fight is like that and also meets the rest of this entry"


def _texts(lines: Lines, place: Place) -> Iterator[tuple[str, Place]]:
    for index, each in enumerate(lines.say):
        if isinstance(each, Exchange):
            yield each.text, place.at("say", index, "text")
            yield each.reply, place.at("say", index, "reply")
        else:
            yield each, place.at("say", index)


def _check_text(raw: RawContent, lines: Lines, text: str, place: Place) -> None:
    known = [each for each, moments in FILLED_AT.items() if lines.on in moments]
    for each in PLACEHOLDER.findall(text):
        if each not in known:
            message = f"is never said: nothing fills {each} at {quote(lines.on)}"
            raw.report.add_unknown(place, message, each, known)
    if "\n" in text:
        raw.report.add(place, "cannot fit: it is shown on one line, so it can hold no line break")
    elif _width(text) > LONGEST_LINE:
        raw.report.add(place, f"cannot fit: it is wider than {LONGEST_LINE} Latin letters")


def _check_chapter(raw: RawContent, chapter: Chapter, place: Place) -> None:
    if sum(_width(page.text) for page in chapter.pages) > LONGEST_CHAPTER:
        message = f"cannot fit: together they are longer than {LONGEST_CHAPTER} Latin letters"
        raw.report.add(place.at("pages"), message)
    drawn = {Path(each).stem for each in raw.pictures if each.startswith("art/story/")}
    drawn |= {each.stem for each in (BASE_ART / "story").glob("*.svg")}
    for index, page in enumerate(chapter.pages):
        if page.art not in drawn:
            message = f"there is no picture {quote(page.art)} in art/story"
            raw.report.add_unknown(place.at("pages", index, "art"), message, page.art, drawn)
    before: list[str] = []
    earlier: Chapter | None = chapter
    while earlier and earlier.after and earlier.after not in before:
        before.append(earlier.after)
        earlier = raw.entries["chapters"].get(earlier.after)
    if chapter.id in before:
        raw.report.add(place.at("after"), "is never told: it comes after itself")
    elif chapter.unless in before:
        raw.report.add(place.at("unless"), "is never told: it also comes after that chapter")


def _width(text: str) -> int:
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in text)

"""The ladder of difficulties: each adds its rules to those of the one before."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from msgspec import Meta

from koax.core.fields import SHORT_LIST, Definition, Few, OathId, Prose

Step = Annotated[int, Meta(ge=-20, le=100)]
STANDARD = 0


class Difficulty(Definition, frozen=True, kw_only=True):
    step: Step
    """Its place on the ladder: 0 is the standard one, and those below it are gentler."""
    text: Prose = ""
    """What it adds, in a sentence with no figures. The figures are told from its oaths."""
    oaths: Annotated[tuple[OathId, ...], SHORT_LIST] = ()
    menace: Annotated[int, Meta(ge=-100, le=100)] = 0
    """Steps of danger that it adds to every fight of a journey."""
    kept_skills: Few | None = None
    """From here on, a hero sets out with at most so many kept skills."""


class DifficultyRules(NamedTuple):
    """What a difficulty comes to, with all that it builds on."""

    difficulties: tuple[Difficulty, ...] = ()
    """From the standard one to the chosen one."""
    oaths: tuple[str, ...] = ()
    menace: int = 0
    kept_skills: int | None = None


def rules_of(chosen: Difficulty, ladder: Iterable[Difficulty]) -> DifficultyRules:
    between = (
        each
        for each in ladder
        if STANDARD <= each.step < chosen.step or chosen.step < each.step <= STANDARD
    )
    included = (*sorted(between, key=lambda each: abs(each.step)), chosen)
    limits = [each.kept_skills for each in included if each.kept_skills is not None]
    return DifficultyRules(
        included,
        tuple(dict.fromkeys(oath for each in included for oath in each.oaths)),
        sum(each.menace for each in included),
        limits[-1] if limits else None,
    )

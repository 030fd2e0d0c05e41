"""Problems found in content: where each is, its message, and the report that collects them."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

MAX_PROBLEMS = 1_000
# Looking for a near name is slow, and a broken file must still be refused quickly.
PROBLEMS_WITH_SUGGESTIONS = 100
NAMES_COMPARED = 400
LONGEST_QUOTE = 60


class Problem(Struct, frozen=True, kw_only=True):
    file: str
    line: int | None = None
    column: int | None = None
    entry: str = ""
    """Its kind and id, as `cards.fireball`; or its position, as `cards[3]`."""
    field: str = ""
    """The path within the entry, as `effects[0].status`."""
    message: str
    suggestion: str | None = None
    """The valid name that is nearest to what was written."""

    def __str__(self) -> str:
        position = f", line {self.line}, column {self.column}" if self.line else ""
        hint = f" (did you mean {quote(self.suggestion)}?)" if self.suggestion else ""
        parts = (self.file + position, self.entry, self.field, self.message + hint)
        return printable(": ".join(filter(None, parts)))


class ContentError(ValueError):
    """Content that cannot be played with. As text, it has one line for each problem."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = tuple(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Place(NamedTuple):
    file: str
    entry: str = ""
    steps: tuple[str | int, ...] = ()

    def at(self, *steps: str | int) -> "Place":
        return Place(self.file, self.entry, self.steps + steps)

    @property
    def field(self) -> str:
        steps = (f"[{step}]" if isinstance(step, int) else f".{clip(step)}" for step in self.steps)
        return "".join(steps).removeprefix(".")


class Report:
    """Gathers problems, so that whoever wrote the content learns of them all at once."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def add(self, place: Place, message: str, suggestion: str | None = None) -> None:
        self.add_problem(
            Problem(
                file=place.file,
                entry=place.entry,
                field=place.field,
                message=message,
                suggestion=suggestion,
            )
        )

    def add_unknown(self, place: Place, message: str, name: str, known: Iterable[str]) -> None:
        """Add a problem about an unknown name, and suggest the nearest known one."""
        worth_it = len(self.problems) < PROBLEMS_WITH_SUGGESTIONS
        self.add(place, message, nearest(name, known) if worth_it else None)

    def add_problem(self, problem: Problem) -> None:
        if len(self.problems) == MAX_PROBLEMS:
            last = Problem(file=problem.file, message=f"stopped after {MAX_PROBLEMS} problems")
            raise ContentError([*self.problems, last])
        self.problems.append(problem)

    def advise_on_missing(self, start: int, advice: str) -> None:
        """Add advice to the first problem from `start` on that is about a missing field."""
        for index, problem in enumerate(self.problems[start:], start):
            if problem.message.startswith("is missing") and problem.field.isidentifier():
                self.problems[index] = replace(problem, message=f"{problem.message}. {advice}")
                return

    def raise_if_any(self) -> None:
        if self.problems:
            raise ContentError(self.problems)


def nearest(name: str, known: Iterable[str]) -> str | None:
    names = sorted(known)
    start = max(0, min(bisect(names, name) - NAMES_COMPARED // 2, len(names) - NAMES_COMPARED))
    neighbours = names[start : start + NAMES_COMPARED]
    return next(iter(get_close_matches(clip(name), neighbours, 1)), None)


def clip(text: str) -> str:
    """Shorten and escape a modder's text for use in a message."""
    return printable(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")


def quote(text: str) -> str:
    return f'"{clip(text)}"'


def printable(text: str) -> str:
    """Escape control characters and any others that a terminal could not show."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)

"""Parses a content file as JSON, and explains its syntax errors."""

import json
from collections import Counter
from typing import Any

from koax.content.problems import Problem

MAX_NESTING = 32


class BadSyntax(ValueError):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class RepeatingObject(dict[str, Any]):
    """A JSON object in which some keys were written more than once."""

    repeated: list[str]


def parse(file: str, data: bytes) -> object:
    """Repeated keys and NaN are let through, to be reported with their entry and field."""
    too_deep = Problem(file=file, message=f"its brackets nest more than {MAX_NESTING} deep")
    try:
        document = json.loads(data, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        message = f"not valid JSON: {_explain(error)}"
        problem = Problem(file=file, line=error.lineno, column=error.colno, message=message)
    except UnicodeDecodeError as error:
        problem = Problem(file=file, message=f"it must be saved as UTF-8 ({error})")
    except ValueError:
        problem = Problem(file=file, message="a number in it has thousands of digits")
    except RecursionError:
        problem = too_deep
    else:
        if not _nests_too_deep(document):
            return document
        problem = too_deep
    raise BadSyntax(problem)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    plain = dict(pairs)
    if len(plain) == len(pairs):
        return plain
    marked = RepeatingObject(plain)
    marked.repeated = [key for key, times in Counter(key for key, _ in pairs).items() if times > 1]
    return marked


def _explain(error: json.JSONDecodeError) -> str:
    """Explain the error, naming common mistakes such as comments and trailing commas."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not error.doc.strip():
        return "the file is empty"
    if before.endswith(",") and after.startswith(("]", "}")):
        return "the last item of a list or object takes no comma"
    if after.startswith(("//", "/*", "#")):
        return "it cannot hold comments"
    if after.startswith("```"):
        return "the ``` lines around an example are no part of it"
    if after.startswith(("'", "“", "”")):
        return 'text goes between straight double quotes (")'
    return error.msg.removesuffix(" at").removesuffix(" starting")


def _nests_too_deep(document: object) -> bool:
    level = [document]
    for _ in range(MAX_NESTING):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, (dict, list))
        ]
    return bool(level)

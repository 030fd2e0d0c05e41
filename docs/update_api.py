"""Writes the reference tables of api.md from the code: `python3 run.py python docs/update_api.py`.

Names, types and meanings are read from the source, since a field's docstring is not kept at run
time. The state's classes are found by following the types of its fields.
"""

import ast
import inspect
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, get_args

from msgspec import Struct
from msgspec.structs import fields

from koax.core.dice import Dice
from koax.core.game import State
from koax.core.message_types import COMMANDS, EVENTS
from koax.core.rules.stat_sheet import StatSheet
from koax.core.setup import HeroSetup
from koax.core.skirmish.actions import HeroAction
from koax.core.skirmish.intents import Intent

PAGE = Path(__file__).with_name("api.md")
GENERATED = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
ACTIONS, INTENTS = get_args(HeroAction), get_args(Intent)


class Member(NamedTuple):
    name: str
    type: str
    meaning: str


def updated(page: str) -> str:
    sections = {
        "hero": member_table(HeroSetup),
        "commands": signature_table("command", COMMANDS),
        "actions": signature_table("action", ACTIONS),
        "intents": signature_table("intent", INTENTS),
        "events": signature_table("event", EVENTS),
        "state": "\n".join(map(state_section, state_classes())),
    }
    return GENERATED.sub(lambda found: found[1] + sections[found[2]] + found[3], page)


def state_classes() -> list[type]:
    found: dict[type, None] = {}

    def visit(annotation: object) -> None:
        for part in get_args(annotation):
            visit(part)
        if annotation in (*found, Dice, *EVENTS, *ACTIONS, *INTENTS):
            return
        if annotation is StatSheet:
            found[annotation] = None
        elif isinstance(annotation, type) and issubclass(annotation, Struct):
            found[annotation] = None
            for field in fields(annotation):
                visit(field.type)

    visit(State)
    return list(found)


def state_section(kind: type) -> str:
    return "\n".join(filter(None, [f"### `{kind.__name__}`\n", summary(kind), member_table(kind)]))


def summary(kind: type) -> str:
    return f"{first_paragraph(kind.__doc__)}\n" if kind.__doc__ else ""


def member_table(kind: type) -> str:
    rows = [
        (f"`{each.name}`", each.type and f"`{each.type}`", each.meaning)
        for each in members(kind)
        if each.type != "Dice" and each.name != "entropy"  # A fork replaces these.
    ]
    return table(("name", "type", "meaning"), rows) if rows else ""


def signature_table(what: str, kinds: Iterable[type]) -> str:
    rows = []
    for kind in sorted(kinds, key=lambda kind: kind.__name__):
        known = {each.name: each for each in members(kind)}
        listed = [known[field.name] for field in fields(kind) if field.name in known]
        if what == "command":
            listed = [each for each in listed if each.name != "seat"]
        notes = [f"`{each.name}`: {each.meaning}" for each in listed if each.meaning]
        rows.append(
            (
                f"`{kind.__name__}`",
                ", ".join(f"`{each.name}: {each.type}`" for each in listed),
                " ".join([first_paragraph(kind.__doc__), *notes]).strip(),
            )
        )
    return table((what, "fields", "meaning"), rows)


def members(kind: type) -> list[Member]:
    """Its public fields and properties, the inherited ones first."""
    own = [base for base in reversed(kind.__mro__) if base.__module__.startswith("koax.")]
    found = {each.name: each for base in own for each in declared_in(base)}
    return [each for each in found.values() if not each.name.startswith("_")]


def declared_in(kind: type) -> Iterator[Member]:
    [definition] = ast.parse(inspect.getsource(kind)).body
    assert isinstance(definition, ast.ClassDef)
    if issubclass(kind, Struct):
        yield from assigned_in(definition.body)
    for node in definition.body:
        if isinstance(node, ast.FunctionDef) and node.returns:
            if node.name == "__init__":
                yield from assigned_in(node.body)
            elif any(ast.unparse(each).endswith("property") for each in node.decorator_list):
                meaning = first_paragraph(ast.get_docstring(node))
                yield Member(node.name, type_text(node.returns), meaning)


def assigned_in(body: list[ast.stmt]) -> Iterator[Member]:
    for node, following in pairwise([*body, ast.Pass()]):
        meaning = ""
        if isinstance(following, ast.Expr) and isinstance(following.value, ast.Constant):
            meaning = first_paragraph(str(following.value.value))
        if isinstance(node, ast.AnnAssign) and "ClassVar" not in ast.unparse(node.annotation):
            name = ast.unparse(node.target).removeprefix("self.")
            yield Member(name, type_text(node.annotation), meaning)
        elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Attribute):
            yield Member(node.targets[0].attr, "", meaning)


def type_text(annotation: ast.expr) -> str:
    text = re.sub(r"^Annotated\[(.*), Meta\(.*\)\]$", r"\1", ast.unparse(annotation))
    return text.replace(" | UnsetType", "").replace("Ids", "tuple[str, ...]")


def first_paragraph(docstring: str | None) -> str:
    return " ".join((docstring or "").strip().partition("\n\n")[0].split())


def table(heading: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = [heading, ("---",) * len(heading), *rows]
    cells = ((cell.replace("|", "\\|") for cell in line) for line in lines)
    return "".join(f"| {' | '.join(line)} |\n" for line in cells)


if __name__ == "__main__":
    PAGE.write_bytes(updated(PAGE.read_text("utf-8")).encode())

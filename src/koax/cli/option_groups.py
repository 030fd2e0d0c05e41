"""Lets commands share options: each field of a dataclass parameter becomes an option."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Any, get_type_hints


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """The command as Typer should see it. It is still called with each dataclass whole."""
    hints = get_type_hints(command, include_extras=True)
    groups = {name: e for name, e in hints.items() if isinstance(e, type) and is_dataclass(e)}
    parameters: list[Parameter] = []
    for name, parameter in signature(command).parameters.items():
        if group := groups.get(name):
            hints |= get_type_hints(group, include_extras=True)
        parameters += signature(group).parameters.values() if group else [parameter]

    @wraps(command)
    def call(**options: Any) -> None:
        for name, group in groups.items():
            options[name] = group(**{each.name: options.pop(each.name) for each in fields(group)})
        command(**options)

    parameters = [e.replace(kind=e.KEYWORD_ONLY, annotation=hints[e.name]) for e in parameters]
    call.__annotations__ = {each.name: each.annotation for each in parameters}
    call.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return call

"""Refuses, for every command, the options that would otherwise be dropped or misread."""

from collections import Counter
from inspect import signature
from pathlib import Path
from typing import Any, get_args

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

PATH_TYPES = (Path, Path | None, list[Path] | None)


class StrictCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _check_options(self, ctx, args)
        return super().parse_args(ctx, args)


class StrictGroup(TyperGroup):
    """Its own options are for opening the game, so no command may follow them."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        options, rest = _check_options(self, ctx, args)
        left = super().parse_args(ctx, args)
        if options and rest and (command := self.commands.get(rest[0])):
            flag, usage = options[0].opts[0], f"koax {command.name}"
            if any(flag in each.opts for each in command.params):
                message = f"write it after the command's name: {usage} {flag} ..."
            else:
                message = f"`{usage}` has no such option. See `{usage} --help`."
            raise typer.BadParameter(message, ctx, param_hint=flag)
        return left


def _check_options(
    command: TyperCommand | TyperGroup, context: Any, args: list[str]
) -> tuple[list[TyperOption], list[str]]:
    """Returns the options that were given, and the words that are left over."""
    assert command.callback is not None
    parameters = signature(command.callback).parameters
    values, rest, given = command.make_parser(context).parse_args(list(args))
    times = Counter(each for each in given if isinstance(each, TyperOption) and not each.is_flag)
    for option, count in times.items():
        if count > 1 and not option.multiple:
            raise typer.BadParameter("it can be given only once", context, option)
        name = str(option.name)
        kind, *_ = get_args(parameters[name].annotation)
        typed, is_path = values[name], kind in PATH_TYPES
        for value in typed if option.multiple else [typed]:
            if fault := _problem(value, is_path=is_path):
                raise typer.BadParameter(fault, context, option)
    return [each for each in given if isinstance(each, TyperOption)], rest


def _problem(value: str, *, is_path: bool) -> str | None:
    if is_path:  # Any bytes may name a file, but none at all would mean the current folder.
        return None if value else "it is empty"
    try:
        value.encode()
    except UnicodeEncodeError:
        return "it is not valid text: the terminal must be set to UTF-8"
    return None

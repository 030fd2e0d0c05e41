"""`koax bench` measures this machine against the project's targets."""

from importlib import import_module
from pkgutil import iter_modules
from platform import machine, python_implementation, python_version
from typing import Annotated

import typer

from koax.cli.common import Json, fail, print_json
from koax.lab import benchmarks
from koax.lab.benchmarks.figure import Figure

ON_REQUEST = ("peers",)
SUITES = [module.name for module in iter_modules(benchmarks.__path__) if module.name != "figure"]


def bench(
    suites: Annotated[
        list[str] | None, typer.Argument(help=f"Any of: {', '.join(SUITES)}.", show_default="all")
    ] = None,
    peers: Annotated[bool, typer.Option("--peers", help="Measure beside other engines.")] = False,
    as_json: Json = False,
) -> None:
    """Run the benchmarks."""
    chosen = [*(suites or ()), *(ON_REQUEST if peers else ())]
    if unknown := set(chosen) - set(SUITES):
        raise typer.BadParameter(f"no benchmark named {', '.join(sorted(unknown))}")
    interpreter = f"{python_implementation()} {python_version()} on {machine()}"
    if not as_json:
        typer.echo(interpreter)
    figures: list[Figure] = []
    for suite in chosen or [each for each in SUITES if each not in ON_REQUEST]:
        try:
            module = import_module(f"{benchmarks.__name__}.{suite}")
        except ModuleNotFoundError as error:
            fail(f"This needs {error.name}. Install it with: uv sync --inexact --group peers")
        for figure in module.measure():
            figures.append(figure)
            if not as_json:
                typer.echo(_line(figure))
    if as_json:
        print_json({"interpreter": interpreter, "figures": figures})


def _line(figure: Figure) -> str:
    value = f"{figure.value:,.{0 if figure.value >= 100 else 2}f}"
    line = f"{figure.name:<62} {value:>9} {figure.unit:<5}"
    if figure.target is None:
        return line
    bound = "at least" if figure.higher_is_better else "at most"
    return f"{line} {bound} {figure.target:,g}: {'met' if figure.met else 'MISSED'}"

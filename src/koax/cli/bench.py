"""`koax bench` measures this machine against the project's targets."""

import sys
from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules
from platform import machine, python_implementation, python_version
from typing import Annotated

import typer

from koax.cli.common import Json, fail, print_json
from koax.cli.installation import Installation
from koax.lab import benchmarks
from koax.lab.benchmarks.measurement import CannotMeasure, Measurement

ON_REQUEST = {"peers": "peers", "web": "browser"}
"""The suites that run only if named, and the group of dependencies that each needs."""
SUITES = [
    module.name for module in iter_modules(benchmarks.__path__) if module.name != "measurement"
]


def bench(
    suites: Annotated[
        list[str] | None, typer.Argument(help=f"Any of: {', '.join(SUITES)}.", show_default="all")
    ] = None,
    peers: Annotated[bool, typer.Option("--peers", help="Measure beside other engines.")] = False,
    as_json: Json = False,
) -> None:
    """Run the benchmarks."""
    chosen = [*(suites or ()), *(["peers"] if peers else [])]
    if unknown := set(chosen) - set(SUITES):
        raise typer.BadParameter(f"no benchmark named {', '.join(sorted(unknown))}")
    interpreter = f"{python_implementation()} {python_version()} on {machine()}"
    if not as_json:
        typer.echo(interpreter)
    measurements: list[Measurement] = []
    for suite in chosen or [each for each in SUITES if each not in ON_REQUEST]:
        for measurement in _measure(suite):
            measurements.append(measurement)
            if not as_json:
                typer.echo(_line(measurement))
    if as_json:
        print_json({"interpreter": interpreter, "figures": measurements})


def _measure(suite: str) -> Iterator[Measurement]:
    try:
        module = import_module(f"{benchmarks.__name__}.{suite}")
    except ModuleNotFoundError as error:
        group = ON_REQUEST.get(suite, "dev")
        advice = Installation.running().advice_on_run_py(sys.argv[1:], group)
        fail(f"This needs {error.name}. {advice}")
    try:
        yield from module.measure()
    except CannotMeasure as error:
        fail(error)


def _line(measurement: Measurement) -> str:
    value = f"{measurement.value:,.{0 if measurement.value >= 100 else 2}f}"
    line = f"{measurement.name:<62} {value:>9} {measurement.unit:<5}"
    if measurement.target is None:
        return line
    bound = "at least" if measurement.higher_is_better else "at most"
    return f"{line} {bound} {measurement.target:,g}: {'met' if measurement.met else 'MISSED'}"

"""The `koax` command. Each subcommand has a module, which imports its work only when it runs."""

import io
import sys

import typer

from koax.cli.audit import audit
from koax.cli.bench import bench
from koax.cli.check import check
from koax.cli.compare import compare
from koax.cli.join import join
from koax.cli.listing import list_content
from koax.cli.mod import mod
from koax.cli.option_groups import with_option_groups
from koax.cli.parsing import StrictCommand, StrictGroup
from koax.cli.play import play
from koax.cli.replay import replay
from koax.cli.serve import serve
from koax.cli.sim import sim
from koax.cli.web import web
from koax.cli.weigh import weigh

app = typer.Typer(cls=StrictGroup, add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(with_option_groups(play))
for command in (sim, compare, weigh, audit, replay, check, bench, serve, join, web):
    app.command(cls=StrictCommand)(with_option_groups(command))
app.command("list", cls=StrictCommand)(list_content)
app.add_typer(mod, name="mod")


def main() -> None:
    # A name may hold letters that the output cannot encode, as in a pipe on Windows.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="koax")

"""The `koax` command. Each subcommand has a module, which imports its work only when it runs."""

import typer

from koax.cli.bench import bench
from koax.cli.check import check
from koax.cli.play import play
from koax.cli.replay import replay

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play)
app.command()(replay)
app.command()(check)
app.command()(bench)


def main() -> None:
    app()

"""The `koax` command. Each subcommand has a module, which imports its work only when it runs."""

import typer

from koax.cli.check import check
from koax.cli.play import play

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play)
app.command()(check)


def main() -> None:
    app()

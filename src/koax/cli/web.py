"""`koax web` opens the game in a browser, or writes the site for a static host."""

import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from koax.cli.common import fail


def web(
    out: Annotated[
        Path | None,
        typer.Option(file_okay=False, help="Only write the site to this folder, for a host."),
    ] = None,
    build: Annotated[
        bool, typer.Option("--build", help="Only build the site, for hosted rooms to serve.")
    ] = False,
) -> None:
    """Play in a browser, served from this machine until interrupted."""
    from koax.website.location import built_site, site_folder

    if out and build:
        raise typer.BadParameter("it does not go with --out", param_hint="--build")
    site = out or site_folder()
    if out or built_site() is None:
        _build(site)
    if out or build:
        typer.echo(f"The site is in {site}")
    else:
        _serve(site)


def _build(site: Path) -> None:
    from koax.website.build import build_site
    from koax.website.downloads import CannotBuild

    typer.echo("Building the site...")
    try:
        build_site(site)
    except CannotBuild as error:
        fail(error)


def _serve(site: Path) -> None:
    from koax.website.local_server import LocalServer
    from koax.website.location import WEB_PORT

    try:
        server = LocalServer(site, WEB_PORT)
    except OSError as error:
        fail(
            f"Port {WEB_PORT} cannot be used ({error}). Is `koax web` running already? "
            "It takes no other port, since the browser keeps your saves under this one."
        )
    with server, suppress(KeyboardInterrupt):
        typer.echo(f"Play at {server.url} (Ctrl+C stops)")
        # With some browsers, opening returns only when they close.
        Thread(target=webbrowser.open, args=(server.url,), daemon=True).start()
        server.serve_forever()

"""`koax serve` holds rooms for online play."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from koax.cli.common import Mods, checked_mods, fail
from koax.net.address import DEFAULT_PORT, LOOPBACK
from koax.net.limits import Limits

if TYPE_CHECKING:
    from koax.net.server import Server

USUAL = Limits()


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = LOOPBACK,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 for any.")] = DEFAULT_PORT,
    certificate: Annotated[
        Path | None, typer.Option(help="Serve TLS with this PEM certificate chain.")
    ] = None,
    key: Annotated[Path | None, typer.Option(help="Its private key, if in another file.")] = None,
    data: Annotated[
        Path | None,
        typer.Option(help="The folder for rooms and replays.", show_default="beside the saves"),
    ] = None,
    rooms: Annotated[int, typer.Option(min=1, help="The most rooms in use.")] = USUAL.rooms,
    behind_proxy: Annotated[
        bool,
        typer.Option("--behind-proxy", help="Let one address have every room and connection."),
    ] = False,
    origin: Annotated[
        list[str] | None,
        typer.Option(help="Also accept players from this web page. Can be repeated."),
    ] = None,
    site: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            file_okay=False,
            help="Serve the page from this folder, made by `koax web --out`.",
            show_default="that of `koax web --build`",
        ),
    ] = None,
    mods: Mods = None,
) -> None:
    """Hold rooms for online play, until interrupted."""
    from koax.content import load_content
    from koax.net import event_loop
    from koax.net.origins import Origins
    from koax.net.server import CannotServe, Server, tls_context
    from koax.storage.paths import server_folder
    from koax.website.location import built_site

    if key and not certificate:
        raise typer.BadParameter("it goes with --certificate", param_hint="--key")
    if not host:
        raise typer.BadParameter("name an address to listen at", param_hint="--host")
    if site and not (site / "index.html").is_file():
        raise typer.BadParameter("the folder holds no built site", param_hint="--site")
    try:
        origins = Origins(origin or ())
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--origin") from error
    content = load_content(checked_mods(mods))
    limits = Limits(rooms=rooms).for_one_address() if behind_proxy else Limits(rooms=rooms)
    try:
        tls = tls_context(certificate, key) if certificate else None
        server = Server(
            content,
            data or server_folder(),
            host,
            port,
            tls=tls,
            site=site or built_site(),
            origins=origins,
            limits=limits,
        )
        event_loop.run(_run(server))
    except CannotServe as error:
        fail(error)


async def _run(server: Server) -> None:
    async with server:
        server.stop_on_signals()
        typer.echo(f"Serving at {server.address}")
        if server.site:
            typer.echo(f"Browsers play at {server.address.link()}")
        else:
            typer.echo("No page is served to browsers: `koax web --build` makes it.")
        typer.echo(f"Rooms stored: {server.stored_rooms}. Ctrl+C saves and stops.")
        await server.until_stopped()

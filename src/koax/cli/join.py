"""`koax join URL` opens the game in a friend's room."""

from typing import Annotated

import typer

from koax.cli.common import Mods, fail
from koax.cli.play import Language


def join(
    url: Annotated[
        str,
        typer.Argument(
            help="An invitation, or ws://HOST:PORT/CODE. With no code, it opens a room."
        ),
    ],
    name: Annotated[str | None, typer.Option(help="What the others call you.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Look on, and take no seat.")] = False,
    mods: Mods = None,
    lang: Annotated[Language | None, typer.Option(case_sensitive=False)] = None,
) -> None:
    """Join a room, or go back to your seat in it."""
    from koax.net.address import BadAddress, read_address
    from koax.net.protocol import LONGEST_NAME

    try:
        address, room = read_address(url)
    except BadAddress as error:
        raise typer.BadParameter(str(error), param_hint="URL") from error
    if watch and not room:
        raise typer.BadParameter("it needs a room's code in the URL", param_hint="--watch")
    if name is not None and not (0 < len(name.strip()) <= LONGEST_NAME and name.isprintable()):
        raise typer.BadParameter(f"1 to {LONGEST_NAME} characters", param_hint="--name")

    from koax.client.app import launch
    from koax.client.screens.online.host_or_join import join_invitation

    try:
        launch.play(
            mods=mods or [],
            language=lang.value if lang else None,
            then=lambda home: join_invitation(home, address, room, name, watch=watch),
        )
    except launch.CannotPlay as error:
        fail(error)

"""The lobby's header: the room's code, and the links that lead into the room."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from koax.client.ui.toolkit import (
    Button,
    Label,
    Panel,
    Piece,
    Rect,
    SceneStack,
    ScrollText,
    Span,
    Tip,
    Widget,
    theme,
)
from koax.net.address import Address
from koax.net.client import Client
from koax.text.translation import _, ngettext

if TYPE_CHECKING:
    from koax.net.hosting import Hosting

HEADER = Rect(40, 36, 1200, 116)
INVITATION = Rect(384, 48, 680, 92)
COPY = Rect(1072, 62, 148, 64)
ADDRESSES_THAT_FIT = 3


def build_invitation(
    app: SceneStack, client: Client, addresses: Sequence[Address], hosting: Hosting | None
) -> Iterator[Widget]:
    links = [address.link(client.room) for address in addresses]
    yield Panel(HEADER)
    yield Label(Rect(60, 52, 320, 28), _("Room code"), theme.FLAVOR)
    yield Label(Rect(60, 78, 320, 58), client.room, theme.Style("bold", 38, theme.GOLD, "center"))
    how: list[Piece] = [
        ngettext("Send friends this link:", "Send friends one of these links:", len(links))
    ]
    for place, link in enumerate(links):
        how += ["  " if place else "\n", Span(link, theme.GOLD, bold=True)]
    if not client.connected:
        how = [Span(_("The connection is lost. Calling again…"), theme.BAD)]
    elif hosting and hosting.config.lets_others_in:
        how += ["\n", _("It works on your network, while this window stays open.")]
    elif hosting:
        how += ["\n", _("It works on this computer only, while this window stays open.")]
    style = theme.BODY.but(size=17)
    if len(links) > ADDRESSES_THAT_FIT:
        yield ScrollText("addresses", INVITATION, [how], style)
    else:
        yield Label(INVITATION, how, style.but(align="center"))
    about = _("Friends open it in a browser, or paste it into Koax as the server's address.")
    if hosting and not hosting.serves_page:
        about = _(
            "Friends paste it into Koax as the server's address. For it to open in a browser "
            "too, run “koax web --build” and start Koax again."
        )
    copy, tip = partial(_copy, app, "\n".join(links), about), Tip(_("Copy link"), about)
    yield Button("copy", COPY, _("Copy link"), copy, style=theme.NAME.but(size=17), tip=tip)


def _copy(app: SceneStack, links: str, about: str) -> None:
    if app.input.source.set_clipboard(links):
        app.toast(_("The link is copied."), icon="link")
    else:
        app.notice(_("The link could not be copied"), f"{links}\n\n{about}")

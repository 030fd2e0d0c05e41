"""The overlay that lists the player's saved seats, to rejoin or forget one."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from koax.client.screens.common.home import HomeLike
from koax.client.screens.online.saved_seats import Memory, Ticket
from koax.client.ui.toolkit import (
    Action,
    Button,
    Canvas,
    Hotspot,
    Panel,
    Rect,
    Scene,
    ScrollList,
    Tip,
    Widget,
    inset,
    row,
    theme,
)
from koax.client.views.short_text import clock, shortened
from koax.core.journey.content import Content
from koax.core.rules.encounter import FIGHT_KINDS
from koax.text.names import fight_name, name_of
from koax.text.online import seat_expiry
from koax.text.translation import _

FRAME = Rect(150, 44, 980, 632)
LIST = Rect(186, 122, 908, 464)
FOOT = Rect(186, 600, 908, 50)
LEFT_WIDTH = 400


def ticket_tip(ticket: Ticket) -> Tip:
    lines = (", ".join(ticket.players), ticket.address, _expiry(ticket))
    return Tip(ticket.room, "\n".join(filter(None, lines)))


def _expiry(ticket: Ticket) -> str:
    """A seat in a lobby has no expiry date: it lasts only while the others wait."""
    if not ticket.started:
        return _("You left it in the lobby.")
    return "" if ticket.kept_until is None else seat_expiry(ticket.kept_until, time.time())


class SeatListScene(Scene):
    overlay = True

    def __init__(
        self, home: HomeLike, content: Content, memory: Memory, go_back: Callable[[Ticket], object]
    ) -> None:
        super().__init__(home.app)
        self._store, self._content = home.store, content
        self._memory, self._go_back = memory, go_back

    def build(self) -> Iterator[Widget]:
        yield Panel(FRAME, _("Your seats"))
        tickets = self._memory.offered()
        yield ScrollList("seats", LIST, tickets, self._build_row, row_height=86, vacancies=True)
        place = row(FOOT, 1, width=260)[0]
        yield Button("back", place, _("Back"), self.close, shortcut=Action.BACK)

    def _build_row(self, ticket: Ticket, area: Rect) -> Iterator[Widget]:
        plaque = Rect(area.x + 4, area.y + 2, area.w - 80, area.h - 4)
        paint, pick = partial(self._draw_seat, ticket), partial(self._pick, ticket)
        yield Hotspot(f"seat:{ticket.room}", plaque, paint, pick, tip=ticket_tip(ticket))
        place = Rect(plaque.right + 12, area.centery - 28, 56, 56)
        ask, tip = partial(self._ask_to_forget, ticket), Tip(_("Forget this seat"))
        yield Button(f"forget:{ticket.room}", place, "", ask, icon="skull", tip=tip)

    def _draw_seat(self, ticket: Ticket, canvas: Canvas, spot: Hotspot) -> None:
        canvas.panel(spot.rect, "button")
        area, small = inset(spot.rect, 18, 8), theme.SMALL.but(size=16)
        left = Rect(area.x, area.y + 2, LEFT_WIDTH, 32)
        right = Rect(left.right + 8, left.y, area.w - LEFT_WIDTH - 8, 32)
        title = shortened(", ".join(ticket.players), 24) or ticket.room
        canvas.text(title, left, theme.NAME.but(size=21))
        facts = f"{shortened(self._what_is_played(ticket), 30)}  •  {clock(ticket.seconds)}"
        canvas.text(facts, left.move(0, 31), small)
        where = _("This computer") if ticket.hosted_here else shortened(ticket.address, 26)
        canvas.text(f"{ticket.room}  •  {where}", right, small.but(align="right"))
        canvas.text(_expiry(ticket), right.move(0, 31), small.but(align="right", color=theme.MUTED))

    def _what_is_played(self, ticket: Ticket) -> str:
        if not ticket.players:
            return _("Play online")
        if ticket.fight is None:
            return _("The journey")
        kind = next((each for each in FIGHT_KINDS if each == ticket.fight), None)
        return fight_name(kind) if kind else name_of(self._content, "encounters", ticket.fight)

    def _pick(self, ticket: Ticket) -> None:
        self.close()
        self._go_back(ticket)

    def _ask_to_forget(self, ticket: Ticket) -> None:
        words = _("You will never be able to play in {room} again.").format(room=ticket.room)
        forget = partial(self._forget, ticket)
        self.app.confirm(_("Forget this seat?"), words, forget, yes=_("Forget"))

    def _forget(self, ticket: Ticket) -> None:
        self._memory.forget(ticket)
        self._memory.keep(self._store)
        if not self._memory.tickets:
            self.close()

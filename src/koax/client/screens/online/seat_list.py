"""The overlay that lists the player's saved seats, to rejoin or forget one."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from koax.client.screens.common.deletable_list import FOOT, FRAME, LIST, ROW_HEIGHT, split_row
from koax.client.screens.common.home import HomeLike
from koax.client.screens.online.saved_seats import OnlineSettings, SavedSeat
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Panel,
    Rect,
    Scene,
    ScrollList,
    Tip,
    Widget,
    back_button,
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

LEFT_WIDTH = 400


def seat_tip(saved_seat: SavedSeat) -> Tip:
    lines = (", ".join(saved_seat.players), saved_seat.address, _expiry(saved_seat))
    return Tip(saved_seat.room, "\n".join(filter(None, lines)))


def _expiry(saved_seat: SavedSeat) -> str:
    """A seat in a lobby has no expiry date: it lasts only while the others wait."""
    if not saved_seat.started:
        return _("You left it in the lobby.")
    return "" if saved_seat.kept_until is None else seat_expiry(saved_seat.kept_until, time.time())


class SeatListScene(Scene):
    overlay = True

    def __init__(
        self,
        home: HomeLike,
        content: Content,
        settings: OnlineSettings,
        rejoin: Callable[[SavedSeat], object],
    ) -> None:
        super().__init__(home.app)
        self._store, self._content = home.store, content
        self._settings, self._rejoin = settings, rejoin

    def build(self) -> Iterator[Widget]:
        yield Panel(FRAME, _("Your seats"))
        seats = self._settings.listed_seats()
        yield ScrollList(
            "seats", LIST, seats, self._build_row, row_height=ROW_HEIGHT, vacancies=True
        )
        place = row(FOOT, 1, width=260)[0]
        yield back_button(place, self.close)

    def _build_row(self, saved_seat: SavedSeat, area: Rect) -> Iterator[Widget]:
        plaque, button = split_row(area)
        paint, pick = partial(self._draw_seat, saved_seat), partial(self._pick, saved_seat)
        yield Hotspot(f"seat:{saved_seat.room}", plaque, paint, pick, tip=seat_tip(saved_seat))
        ask, tip = partial(self._ask_to_forget, saved_seat), Tip(_("Forget this seat"))
        yield Button(f"forget:{saved_seat.room}", button, "", ask, icon="skull", tip=tip)

    def _draw_seat(self, saved_seat: SavedSeat, canvas: Canvas, spot: Hotspot) -> None:
        canvas.panel(spot.rect, "button")
        area, small = inset(spot.rect, 18, 8), theme.SMALL.but(size=16)
        left = Rect(area.x, area.y + 2, LEFT_WIDTH, 32)
        right = Rect(left.right + 8, left.y, area.w - LEFT_WIDTH - 8, 32)
        title = shortened(", ".join(saved_seat.players), 24) or saved_seat.room
        canvas.text(title, left, theme.NAME.but(size=21))
        facts = f"{shortened(self._what_is_played(saved_seat), 30)}  •  {clock(saved_seat.seconds)}"
        canvas.text(facts, left.move(0, 31), small)
        where = _("This computer") if saved_seat.hosted_here else shortened(saved_seat.address, 26)
        canvas.text(f"{saved_seat.room}  •  {where}", right, small.but(align="right"))
        canvas.text(
            _expiry(saved_seat), right.move(0, 31), small.but(align="right", color=theme.MUTED)
        )

    def _what_is_played(self, saved_seat: SavedSeat) -> str:
        if not saved_seat.players:
            return _("Play online")
        if saved_seat.fight is None:
            return _("The journey")
        kind = next((each for each in FIGHT_KINDS if each == saved_seat.fight), None)
        return fight_name(kind) if kind else name_of(self._content, "encounters", saved_seat.fight)

    def _pick(self, saved_seat: SavedSeat) -> None:
        self.close()
        self._rejoin(saved_seat)

    def _ask_to_forget(self, saved_seat: SavedSeat) -> None:
        words = _("You will never be able to play in {room} again.").format(room=saved_seat.room)
        forget = partial(self._forget, saved_seat)
        self.app.confirm(_("Forget this seat?"), words, forget, yes=_("Forget"))

    def _forget(self, saved_seat: SavedSeat) -> None:
        self._settings.forget(saved_seat)
        self._settings.save(self._store)
        if not self._settings.seats:
            self.close()

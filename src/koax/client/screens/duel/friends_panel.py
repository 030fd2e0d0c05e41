"""The portraits of the heroes who sit the Duel out, by which the champion asks for their help."""

from collections.abc import Callable, Iterator
from functools import partial

from koax.client.screens.duel import layout
from koax.client.ui.toolkit import (
    Action,
    Canvas,
    Hotspot,
    Rect,
    Tip,
    Widget,
    around,
    draw_keycap,
    inset,
    theme,
)
from koax.client.views.battle_view import puppet_for
from koax.client.views.tooltips import lines
from koax.core.duel.duel import Duel
from koax.core.duel.friends import lent_aura, ready_friends
from koax.core.party.hero import Hero
from koax.text.duel import describe_help
from koax.text.translation import _

PITCH, PORTRAIT = 66, 56
STEP_FORWARD = 22
HEADING = theme.Style("bold", 13, theme.CREAM, "center")


class FriendsPanel:
    """Made anew each turn, so a choice that was not played is forgotten."""

    def __init__(self, duel: Duel, on_change: Callable[[], object]) -> None:
        assert duel.champion is not None
        self._duel, self._on_change = duel, on_change
        calls = duel.tuning.duel.friend_calls
        self._friends = [h for h in duel.party.living if calls and h.id != duel.champion.hero]
        self._puppets = {h.id: puppet_for(h.sheet.creature, PORTRAIT) for h in self._friends}
        self._auras = {h.id: lent_aura(duel, h.id) for h in self._friends}
        self._ready = ready_friends(duel)
        self._left = min(len(self._ready), calls - len(duel.friends_called))
        self._stunned = duel.champion.stunned_until > 0
        self.chosen: int | None = None

    def cycle(self) -> None:
        """To the next friend who can help, and after the last to none."""
        order = [None, *(() if self._stunned else self._ready)]
        self.chosen = order[(order.index(self.chosen) + 1) % len(order)]
        self._on_change()

    def widgets(self, barred: str | None) -> Iterator[Widget]:
        for hero, cell in zip(self._friends, self._cells(), strict=True):
            left = _("Help left in this Duel: {count}").format(count=self._left)
            yield Hotspot(
                f"friend:{hero.id}",
                cell,
                partial(self._paint, hero),
                partial(self._toggle, hero.id),
                ring=cell.w / 2,
                disabled=self._why_not(hero) or barred,
                tip=Tip(hero.name, lines(describe_help(self._duel, hero.id), left)),
            )

    def draw_heading(self, canvas: Canvas, hint: Callable[[Action], str]) -> None:
        if not self._left:
            return
        rect = Rect(layout.FRIENDS.x, self._cells()[0].y - 44, layout.FRIENDS.w, 26)
        canvas.panel(rect, "plain")
        style = HEADING.but(size=HEADING.size / canvas.text_scale)
        canvas.text(_("Help: {count}").format(count=self._left), inset(rect, 3, 2), style)
        with canvas.layer():
            draw_keycap(canvas, hint(Action.SWAP), (rect.centerx, rect.bottom + 6))

    def _cells(self) -> list[Rect]:
        area, count = layout.FRIENDS, len(self._friends)
        pitch = min(PITCH, area.h / max(1, count))
        side = pitch - (PITCH - PORTRAIT)
        return [
            around((area.centerx, area.bottom - pitch * (count - place - 0.5)), side)
            for place in range(count)
        ]

    def _why_not(self, hero: Hero) -> str | None:
        if hero.id in self._duel.friends_called:
            return _("Each friend helps once a Duel.")
        if hero.id not in self._ready:
            return _("No help is left in this Duel.")
        return _("Stunned: this turn is lost.") if self._stunned else None

    def _toggle(self, hero: int) -> None:
        self.chosen = None if self.chosen == hero else hero
        self._on_change()

    def _paint(self, hero: Hero, canvas: Canvas, spot: Hotspot) -> None:
        rect, ready = spot.rect, hero.id in self._ready
        if hero.id == self.chosen:
            rect = rect.move(STEP_FORWARD, 0)
            canvas.glow(rect.center, rect.w, theme.GLOW)
            canvas.ellipse(inset(rect, -7), theme.GLOW)
        canvas.ellipse(inset(rect, -2), theme.BLACK)
        self._puppets[hero.id].portrait(canvas, rect, gray=not ready)
        if ready and (aura := self._auras[hero.id]):
            corner = rect.right - 5, rect.bottom - 8
            with canvas.layer():
                canvas.circle(corner, 13, theme.BLACK)
                canvas.icon(aura, corner, 20)

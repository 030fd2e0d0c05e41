"""Draws the victory or defeat banner at the end of a fight."""

from koax.client.ui.toolkit import STAGE, Canvas, Icon, Rect, Text, ease_out, theme
from koax.core.rules.events import RewardsGranted
from koax.text.grammar import coins
from koax.text.translation import _

BAND = Rect(-STAGE.w, 500, 3 * STAGE.w, 207)
"""Wider than the stage, to cross a window of any shape, and low, to leave the fighters visible."""
ENTRANCE = 0.2
"""The fraction of the banner's time spent sliding in."""


def draw_banner(canvas: Canvas, won: bool, rewards: RewardsGranted | None, progress: float) -> None:
    shown = ease_out(min(1, progress / ENTRANCE))
    band = BAND.clip(Rect(canvas.to_stage((0, 0)), (canvas.surface.width / canvas.scale, STAGE.h)))
    canvas.box(band, theme.BLACK, alpha=shown)
    slide = (1 - shown) * STAGE.w
    canvas.meander(Rect(band.x - slide, band.top - 11, band.w, 22))
    canvas.meander(Rect(band.x + slide, band.bottom - 11, band.w, 22))
    title = theme.TITLE.but(size=72, color=theme.GOLD if won else theme.BAD)
    detail: Text = _("The swamp has claimed them all.")
    if rewards:
        experience = _("{amount} experience").format(amount=rewards.experience)
        detail = [
            Icon("experience"),
            f" {experience}      ",
            Icon("coin"),
            f" {coins(rewards.coins)}",
        ]
    for side in (-1, 1):
        canvas.icon("trophy" if won else "skull", (640 + side * 330, BAND.centery), 84, alpha=shown)
    with canvas.layer():
        words = _("Victory") if won else _("Defeat")
        canvas.text(words, Rect(370, BAND.y + 26, 540, 100), title, alpha=shown)
        canvas.text(
            detail,
            Rect(370, BAND.y + 128, 540, 40),
            theme.BODY.but(size=22, align="center"),
            alpha=shown,
        )

"""Tooltips, and where to put anything that floats beside a widget."""

from collections.abc import Sequence

from koax.client.ui import theme
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.graphics.text import Icon, Span, Text
from koax.client.ui.layout import STAGE, Rect, around, inset
from koax.client.ui.widgets.base import Widget

WIDTH, PADDING = 330, 14


def place_beside(
    target: Rect, size: tuple[float, float], gap: float, avoid: Sequence[Rect]
) -> Rect:
    """The side of the target on which least is covered, and the target itself least of all."""
    across, down = (target.w + size[0]) / 2 + gap, (target.h + size[1]) / 2 + gap
    sides = [
        around(target.center, *size).move(shift).clamp(inset(STAGE, 8))
        for shift in ((0, -down), (across, 0), (-across, 0), (0, down))
    ]

    def covered(side: Rect, rect: Rect) -> float:
        shared = side.clip(rect)
        return shared.w * shared.h

    return min(
        sides, key=lambda side: 50 * covered(side, target) + sum(covered(side, r) for r in avoid)
    )


def draw_tooltip(
    canvas: Canvas, widget: Widget, others: Sequence[Widget], lesson: Rect | None = None
) -> None:
    """The widget's tip, and why it is disabled. It is left out if it would hide a lesson."""
    title, body = widget.tip or ("", "")
    reason: Text = [Icon("lock"), " ", Span(widget.disabled, theme.BAD)] if widget.disabled else ""
    wanted = (
        (title, theme.NAME.but(size=17, color=theme.GOLD)),
        (body, theme.SMALL),
        (reason, theme.SMALL),
    )
    room = widget.tip_room.w - 2 * PADDING if widget.tip_room else WIDTH * canvas.text_scale
    parts = [(text, style, canvas.measure(text, room, style)) for text, style in wanted if text]
    if not parts:
        return
    width = max(size[0] for _, _, size in parts)
    height = min(sum(size[1] + 4 for _, _, size in parts) - 4, STAGE.h - 60)
    avoid = [other.rect for other in others if other.visible and other.focusable]
    avoid += [lesson] if lesson else []
    frame = place_beside(widget.rect, (width + 2 * PADDING, height + 2 * PADDING), 12, avoid)
    if free := widget.tip_room:
        frame = Rect(free.x, min(free.y, free.bottom - frame.h), frame.w, frame.h)
        frame = frame.clamp(inset(STAGE, 8))
    if lesson and frame.colliderect(lesson):
        return
    canvas.panel(frame, "plain")
    top = frame.y + PADDING
    with canvas.layer():
        for text, style, size in parts:
            tall = min(size[1], frame.bottom - PADDING - top)
            canvas.text(text, Rect(frame.x + PADDING, top, width, tall), style)
            top += tall + 4

"""Labels, panels, pictures, buttons, and the hotspot that a scene paints itself."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from koax.client.ui import theme
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.graphics.ornament import Finish
from koax.client.ui.graphics.text import Text, pieces
from koax.client.ui.input.actions import Action
from koax.client.ui.layout import Point, Rect, around, inset
from koax.client.ui.widgets.base import Widget
from koax.text.translation import _

KEYCAP = theme.Style("bold", 12, theme.BLACK, "center")


def keycap_width(canvas: Canvas, label: str) -> float:
    return max(22, min(canvas.measure(label, 200, KEYCAP)[0] + 10, 96))


def draw_keycap(canvas: Canvas, label: str, center: Point) -> None:
    """The name of a key or a button, as given by `app.input.hint(action)`, if there is one."""
    if not label:
        return
    rect = around(center, keycap_width(canvas, label), 20)

    def paint() -> None:
        canvas.box(inset(rect, -1.5).move(0, 0.5), theme.BLACK, radius=6)
        canvas.box(rect, theme.CREAM, radius=5)
        canvas.text(label, rect, KEYCAP)

    canvas.sprite(("keycap", label), rect.inflate(8, 8), paint)


@dataclass(eq=False)
class Ornament(Widget):
    """A widget that only shows something. It takes focus if it has both a key and a tip."""

    @property
    def focusable(self) -> bool:
        return bool(self.key and self.tip)

    def draw(self, canvas: Canvas) -> None:
        if self.focused:
            canvas.focus_ring(self.rect)


@dataclass(eq=False)
class Label(Ornament):
    rect: Rect
    text: Text
    style: theme.Style = theme.BODY
    _: KW_ONLY
    key: str = ""

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.text, self.rect, self.style)
        super().draw(canvas)


@dataclass(eq=False)
class Picture(Ornament):
    rect: Rect
    kind: str
    name: str
    _: KW_ONLY
    key: str = ""

    def draw(self, canvas: Canvas) -> None:
        canvas.art(self.kind, self.name, self.rect)
        super().draw(canvas)


@dataclass(eq=False)
class Panel(Ornament):
    """A framed panel. A title takes its top 68 units."""

    rect: Rect
    title: Text = ""
    finish: Finish = "glaze"
    _: KW_ONLY
    key: str = ""

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, self.finish)
        if self.title:
            light = self.finish in ("cream", "clay", "lit")
            style = theme.HEADING.but(color=theme.BLACK if light else None)
            canvas.text(
                self.title, Rect(self.rect.x + 32, self.rect.y + 14, self.rect.w - 64, 38), style
            )
            canvas.rule((self.rect.centerx, self.rect.y + 58), min(self.rect.w - 80, 420))
        super().draw(canvas)


@dataclass(eq=False)
class Button(Widget):
    key: str
    rect: Rect
    text: Text
    on_press: Callable[[], object]
    _: KW_ONLY
    icon: str | None = None
    selected: bool = False
    """Marks the chosen one of a set."""
    style: theme.Style = theme.NAME

    def press(self, point: Point | None) -> bool:
        self.on_press()
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.focused:  # Its focus ring pulses, so it cannot be cached.
            self._paint(canvas)
            return
        hint = self.shortcut and self.app.input.hint(self.shortcut)
        look = pieces(self.text), self.style, self.icon, hint, self.selected, bool(self.disabled)
        canvas.sprite(("button", look), self.rect.inflate(32, 32), partial(self._paint, canvas))

    def _paint(self, canvas: Canvas) -> None:
        lit = self.focused and not self.disabled
        canvas.panel(self.rect, "dull" if self.disabled else "lit" if lit else "button")
        if self.selected:
            canvas.box(inset(self.rect, 4), theme.GOLD, alpha=0.2, radius=4)
            canvas.diamond(self.rect.midbottom, 8, theme.BLACK)
            canvas.diamond(self.rect.midbottom, 6, theme.GOLD)
        if self.focused:
            canvas.focus_ring(self.rect)
        room = self._draw_marks(canvas, inset(self.rect, min(12, self.rect.w / 8), 4))
        resting = theme.GOLD if self.selected else theme.CREAM
        ink = theme.MUTED if self.disabled else theme.BLACK if lit else resting
        canvas.text(self.text, room, self.style.but(color=ink, align="center"))

    def _draw_marks(self, canvas: Canvas, room: Rect) -> Rect:
        """Draw the icon and the shortcut, and return the room that is left for the text."""
        if self.icon:
            side = min(self.rect.h - 14, self.rect.w - 14, 34)
            x = room.x + side / 2 if self.text else room.centerx
            canvas.icon(self.icon, (x, room.centery), side, alpha=0.45 if self.disabled else 1)
            room = Rect(room.x + side + 4, room.y, room.w - side - 4, room.h)
        if label := self.shortcut and self.app.input.hint(self.shortcut):
            width = keycap_width(canvas, label)
            if self.text and room.w - width > 70:
                draw_keycap(canvas, label, (room.right - width / 2, room.centery))
                room.w -= width + 4
            else:
                with canvas.layer():
                    draw_keycap(canvas, label, (self.rect.centerx, self.rect.bottom + 2))
        return room


@dataclass(eq=False)
class Hotspot(Widget):
    """Any place that can be pointed at: a card, a node of the map, a cell, a figure."""

    key: str
    rect: Rect
    paint: Callable[[Canvas, "Hotspot"], object] | None = None
    """Reads `rect`, `focused` and `disabled` from the hotspot."""
    on_press: Callable[[], object] | None = None
    _: KW_ONLY
    ring: float | None = 9
    """The corner radius of the focus ring. None if `paint` shows focus in its own way."""

    def press(self, point: Point | None) -> bool:
        if self.on_press:
            self.on_press()
        return self.on_press is not None

    def draw(self, canvas: Canvas) -> None:
        if self.paint:
            self.paint(canvas, self)
        if self.focused and self.ring is not None:
            canvas.focus_ring(self.rect, self.ring)


def back_button(rect: Rect, close: Callable[[], object]) -> Widget:
    return Button("back", rect, _("Back"), close, shortcut=Action.BACK)

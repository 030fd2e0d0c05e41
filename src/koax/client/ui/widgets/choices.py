"""Widgets that show a value and report a new one. The scene keeps the value."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Generic, Self, TypeVar

from koax.client.ui import theme
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.graphics.text import Text
from koax.client.ui.input.actions import DIRECTIONS, Action
from koax.client.ui.layout import Point, Rect, around, inset, row
from koax.client.ui.widgets.base import Widget
from koax.client.ui.widgets.basic import Button, draw_keycap
from koax.text.translation import _

T = TypeVar("T")


@dataclass(eq=False)
class Field(Widget):
    """A row with a label on the left and a control on the right; with no label, all control."""

    key: str
    rect: Rect
    label: Text

    def __post_init__(self) -> None:
        self.repeatable = True

    @property
    def control(self) -> Rect:
        room = inset(self.rect, 14, 5)
        taken = room.w * 0.4 if self.label else 0
        return Rect(room.x + taken, room.y, room.w - taken, room.h)

    @property
    def ink(self) -> theme.Color:
        return theme.MUTED if self.disabled else theme.GOLD if self.focused else theme.CREAM

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, "button" if self.focused else "well")
        if self.focused:
            canvas.focus_ring(self.rect)
        room = inset(self.rect, 16, 3)
        room.w = self.control.x - room.x - 8
        canvas.text(self.label, room, theme.BODY.but(color=self.ink))


@dataclass(eq=False)
class Toggle(Field):
    value: bool
    on_change: Callable[[bool], object]

    @property
    def control(self) -> Rect:
        return around((self.rect.right - 44, self.rect.centery), 56, 26)

    def press(self, point: Point | None) -> bool:
        self.on_change(not self.value)
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        track = self.control
        canvas.box(track, theme.TERRACOTTA if self.value else theme.BLACK, radius=13)
        canvas.box(track, theme.TERRACOTTA if self.value else theme.MUTED, radius=13, width=1.5)
        knob = (track.right - 13 if self.value else track.x + 13, track.centery)
        canvas.circle(knob, 9, theme.CREAM if self.value else theme.MUTED)
        if self.value:
            canvas.icon("check", (track.x + 17, track.centery), 18)


@dataclass(eq=False)
class Slider(Field):
    value: int
    on_change: Callable[[int], object]
    _: KW_ONLY
    maximum: int = 100
    step: int = 5

    claims = (Action.LEFT, Action.RIGHT)

    @property
    def track(self) -> Rect:
        return Rect(self.control.x + 10, self.rect.centery - 5, self.control.w - 76, 10)

    def act(self, action: Action) -> bool:
        if action in self.claims:
            self._set(self.value + DIRECTIONS[action][0] * self.step)
        return action in self.claims

    def press(self, point: Point | None) -> bool:
        return point is not None and point[0] >= self.control.x and self.drag(point)

    def drags_from(self, point: Point) -> bool:
        return True

    def drag(self, point: Point) -> bool:
        share = (point[0] - self.track.x) / self.track.w
        self._set(round(share * self.maximum / self.step) * self.step)
        return True

    def _set(self, value: int) -> None:
        value = max(0, min(value, self.maximum))
        if value != self.value:
            self.on_change(value)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        track, share = self.track, self.value / max(self.maximum, 1)
        canvas.bar(track, share)
        knob = (track.x + track.w * share, track.centery)
        for radius, color in ((13, theme.BLACK), (10, self.ink), (4, theme.DARK_RED)):
            canvas.diamond(knob, radius, color)
        figure = Rect(track.right + 14, self.control.y, 52, self.control.h)
        canvas.text(str(self.value), figure, theme.BODY.but(color=self.ink, align="right"))


@dataclass(eq=False)
class Chooser(Field, Generic[T]):
    options: Mapping[T, Text]
    value: T
    on_change: Callable[[T], object]

    claims = (Action.LEFT, Action.RIGHT)

    def act(self, action: Action) -> bool:
        if action in self.claims:
            self.on_change(_beside(self.options, self.value, DIRECTIONS[action][0]))
        return action in self.claims

    def press(self, point: Point | None) -> bool:
        backward = point is not None and abs(point[0] - self.control.x - 6) < 24
        return self.act(Action.LEFT if backward else Action.RIGHT)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        control, y = self.control, self.rect.centery
        for tip, side in ((control.x + 4, 1), (control.right - 4, -1)):
            base = tip + 12 * side
            canvas.polygon([(tip, y), (base, y - 8), (base, y + 8)], theme.TERRACOTTA)
        style = theme.BODY.but(color=self.ink, align="center")
        canvas.text(self.options[self.value], inset(control, 22, 2).move(0, -2), style)
        marks = around((control.centerx, self.rect.bottom - 7), control.w - 60, 2.5)
        for option, mark in zip(self.options, row(marks, len(self.options), 3, 14), strict=True):
            canvas.box(mark, theme.GOLD if option == self.value else theme.DARK_RED)


@dataclass(eq=False)
class TextField(Field):
    """Pressing it opens a dialog that takes typing and has a keyboard of its own."""

    value: str
    on_change: Callable[[str], object]
    _: KW_ONLY
    placeholder: str = ""
    max_length: int = 24

    def __post_init__(self) -> None:
        self.repeatable = False

    def press(self, point: Point | None) -> bool:
        self.edit(self.value)
        return True

    def edit(self, text: str) -> None:
        self.app.ask_text(self.label or _("Type"), text, self.on_change, self.max_length)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        control = self.control
        canvas.box(control, theme.BLACK, radius=4)
        canvas.icon("feather", (control.right - 18, control.centery), 22)
        room = Rect(control.x + 10, control.y, control.w - 44, control.h)
        style = theme.BODY if self.value else theme.FLAVOR.but(align="left")
        canvas.text(self.value or self.placeholder, room, style)


@dataclass(eq=False)
class Tabs(Widget, Generic[T]):
    """A button for each option, keyed "KEY:OPTION". The page actions turn them from anywhere."""

    key: str
    rect: Rect
    options: Mapping[T, Text]
    value: T
    on_change: Callable[[T], object]

    @property
    def focusable(self) -> bool:
        return False

    def mount(self, before: Self | None) -> None:
        cells = row(inset(self.rect, 44, 0), len(self.options), 8)
        self._buttons = [
            Button(
                f"{self.key}:{option}",
                cell,
                title,
                partial(self.on_change, option),
                selected=option == self.value,
                style=theme.NAME.but(size=17),
            )
            for (option, title), cell in zip(self.options.items(), cells, strict=True)
        ]

    def children(self) -> Sequence[Widget]:
        return self._buttons

    def turn(self, step: int) -> str:
        """Choose a neighbour, and return its button's key."""
        option = _beside(self.options, self.value, step)
        self.on_change(option)
        return f"{self.key}:{option}"

    def draw(self, canvas: Canvas) -> None:
        hint, y = self.app.input.hint, self.rect.centery
        draw_keycap(canvas, hint(Action.PAGE_PREVIOUS), (self.rect.x + 18, y))
        draw_keycap(canvas, hint(Action.PAGE_NEXT), (self.rect.right - 18, y))


def _beside(options: Mapping[T, Text], value: T, step: int) -> T:
    order = list(options)
    return order[(order.index(value) + step) % len(order)]

"""Shows a long list a part at a time, so that a screen opens as fast after years of play."""

from collections.abc import Sequence
from typing import TypeVar

from koax.client.ui.toolkit import Button, Rect, Scene, Widget, inset
from koax.text.translation import _

T = TypeVar("T")

PAGE = 50


class Paging:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.shown = PAGE

    def rows(self, items: Sequence[T]) -> list[T | None]:
        """The visible items, then None in the place of the button if there are more."""
        return [*items[: self.shown], *([None] if len(items) > self.shown else [])]

    def button(self, cell: Rect, last_key: str) -> Widget:
        """The "Show older" button. It moves focus to `last_key`, so the list does not jump."""

        def show_more() -> None:
            self.shown += PAGE
            self._scene.focus(last_key)

        return Button("older", inset(cell, 4, 8), _("Show older"), show_more)

"""The base class of widgets. They are built anew at each refresh of their scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol, Self

from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.graphics.text import Text
from koax.client.ui.input.actions import Action
from koax.client.ui.input.reader import InputReader
from koax.client.ui.layout import Point, Rect


class WidgetHost(Protocol):
    """What widgets need of the `SceneStack` that shows them."""

    canvas: Canvas
    input: InputReader

    def ask_text(
        self, title: Text, value: str, on_done: Callable[[str], object], max_length: int = ...
    ) -> None: ...


class Tip(NamedTuple):
    title: Text
    body: Text = ""


@dataclass(eq=False, kw_only=True)
class Widget:
    tip: Tip | None = None
    tip_room: Rect | None = None
    """A free place for its tooltip, in place of beside it. A taller tooltip grows upwards."""
    disabled: str | None = None
    """Why it cannot be used. It still takes focus, and says so."""
    shortcut: Action | None = None
    repeatable: bool = False
    """Whether a quick second press counts. Leave it off for anything that is a decision."""
    previews: bool = False
    """Whether pointing at it shows what a press would do. A first tap then only points."""

    focused: bool = field(default=False, init=False)
    visible: bool = field(default=True, init=False)
    parent: "Widget | None" = field(default=None, init=False)
    app: WidgetHost = field(init=False, repr=False)

    claims: ClassVar[tuple[Action, ...]] = ()
    """The directions that change its value, and so do not move focus."""
    floats: ClassVar[bool] = False
    """Whether it is meant to lie over other widgets, which the audit then allows."""

    if TYPE_CHECKING:
        # Each kind of widget declares these among its own positional fields.
        key: str = field(init=False)
        rect: Rect = field(init=False)

    @property
    def focusable(self) -> bool:
        return True

    def children(self) -> Sequence["Widget"]:
        return ()

    def mount(self, before: Self | None) -> None:
        """Prepare. `before` had its key before the refresh, and may hold state to keep."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def press(self, point: Point | None) -> bool:
        """Act on a click at a point, or on Confirm. False if it does nothing of the kind."""
        return False

    def drags_from(self, point: Point) -> bool:
        """Whether a drag that begins there is its own, as on a slider."""
        return False

    def drag(self, point: Point) -> bool:
        return False

    def act(self, action: Action) -> bool:
        """Take an action while it, or a child, has focus."""
        return False

    def scroll(self, rows: int) -> bool:
        return False

    def reveal(self, child: "Widget") -> None:
        """Bring a child into view."""

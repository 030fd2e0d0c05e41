"""The base class of menus with tabs, where each page has a list and the selected entry."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Label,
    Panel,
    Puppet,
    Rect,
    Scene,
    SceneStack,
    Tabs,
    Widget,
    around,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.battle_view import puppet_for
from koax.core.rules.powers import Creature
from koax.text.translation import _

BACK, HEAD = Rect(24, 38, 150, 46), Rect(190, 38, 1066, 46)
BODY = Rect(24, 96, 1232, 588)
NOTE = theme.SMALL.but(color=theme.MUTED)


def halves(left: float) -> tuple[Rect, Rect]:
    """Split the page into a list that is `left` wide, and a detail panel."""
    right = Rect(BODY.x + left + 12, BODY.y, BODY.w - left - 12, BODY.h)
    return Rect(BODY.topleft, (left, BODY.h)), right


class Page:
    """The entries of its list are keyed "entry:ID"."""

    title: str
    chosen: str = ""
    focus_on_confirm: str = ""
    """Where focus goes when an entry is confirmed."""

    def __init__(self, scene: "TabbedScene") -> None:
        self.scene = scene

    def build(self) -> Iterable[Widget]:
        raise NotImplementedError

    def entry(self, name: str, cell: Rect, paint: Callable[[Canvas, Rect], object]) -> Widget:
        def draw(canvas: Canvas, spot: Hotspot) -> None:
            canvas.panel(spot.rect, "button" if name == self.chosen else "well")
            paint(canvas, spot.rect)
            if name == self.chosen:
                canvas.box(spot.rect, theme.GOLD, radius=7, width=2)

        return Hotspot(f"entry:{name}", cell, draw, partial(self._choose, name))

    def _choose(self, name: str) -> None:
        self.chosen = name
        if self.scene.app.input.device != "mouse":
            self.scene.focus(self.focus_on_confirm)


class TabbedScene(Scene):
    motes = theme.GOLD
    closes_on_back = True

    def __init__(self, app: SceneStack) -> None:
        super().__init__(app)
        self.pages: Mapping[str, Page] = {}
        self.tab = ""
        self._puppets: dict[tuple[str, float, bool], Puppet] = {}

    @property
    def page(self) -> Page:
        return self.pages[self.tab]

    def enter(self) -> None:
        self.tab = next(iter(self.pages))
        self.first_focus = f"entry:{self.page.chosen}"

    def build(self) -> Iterator[Widget]:
        yield Button("back", BACK, _("Back"), self.close)
        if len(self.pages) > 1:
            titles = {key: page.title for key, page in self.pages.items()}
            yield Tabs("tab", HEAD, titles, self.tab, partial(setattr, self, "tab"))
        else:
            yield Label(Rect(240, 36, 800, 50), self.page.title, theme.TITLE.but(size=34))
        yield from self.page.build()

    def puppet(self, creature: Creature, height: float, *, ghost: bool = False) -> Puppet:
        """A cached puppet, which `update` animates."""
        key = creature.id, height, ghost
        if key not in self._puppets:
            self._puppets[key] = puppet_for(creature, height)
            self._puppets[key].ghost = ghost
        return self._puppets[key]

    def puppet_on_disc(self, puppet: Puppet, rect: Rect) -> Widget:
        def paint(canvas: Canvas, rect: Rect) -> None:
            canvas.tondo(rect.center, rect.w / 2)
            puppet.draw(canvas, (rect.centerx, rect.centery + puppet.height * 0.47), shadow=False)

        return Painting(rect, paint)

    def empty_page(self, words: str) -> Iterator[Widget]:
        """The widgets of a page whose list is empty."""
        charon = self._puppets.setdefault(("charon", 210, False), Puppet("charon", 210))
        yield Panel(around(BODY.center, 640, 470))
        yield self.puppet_on_disc(charon, around((640, 330), 280))
        yield Label(Rect(360, 486, 560, 110), words, theme.BODY.but(size=20, align="center"))

    def update(self, seconds: float) -> None:
        for puppet in self._puppets.values():
            puppet.update(seconds)
        # Focus selects an entry, but hovering must not: the mouse crosses entries to reach buttons.
        name = self.focused_id("entry")
        if name and name != self.page.chosen and self.app.input.device != "mouse":
            self.page.chosen = name
            self.refresh()

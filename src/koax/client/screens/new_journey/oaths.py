"""The overlay for choosing oaths, the optional rules that make a journey harder."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from koax.client.ui.toolkit import (
    Action,
    Button,
    Canvas,
    Hotspot,
    Label,
    Panel,
    Rect,
    Scene,
    SceneStack,
    ScrollList,
    Tip,
    Widget,
    theme,
)
from koax.core.journey.content import Content
from koax.core.rules.powers import Oath
from koax.text.powers import describe_power
from koax.text.translation import _, translate_content


class OathScene(Scene):
    overlay = True

    def __init__(
        self,
        app: SceneStack,
        content: Content,
        sworn: Sequence[str],
        on_change: Callable[[tuple[str, ...]], object],
    ) -> None:
        super().__init__(app)
        self._content, self._sworn, self._on_change = content, tuple(sworn), on_change

    def build(self) -> Iterator[Widget]:
        yield Panel(Rect(90, 44, 1100, 632), _("Oaths on the Styx"))
        note = _("Each makes the journey harder. Swear as many as you dare, or none.")
        yield Label(Rect(130, 112, 1020, 30), note, theme.FLAVOR.but(size=18))
        oaths = [each for each in self._content.oaths.values() if each.optional]
        area = Rect(126, 152, 1028, 440)
        yield ScrollList("oaths", area, oaths, self._build_oath, row_height=101, columns=2, gap=12)
        yield Button("back", Rect(510, 606, 260, 48), _("Done"), self.close, shortcut=Action.BACK)

    def _build_oath(self, oath: Oath, cell: Rect) -> Widget:
        tip = Tip(translate_content(oath.name), translate_content(oath.flavour))
        paint, toggle = partial(self._draw_oath, oath), partial(self._toggle, oath.id)
        return Hotspot(f"oath:{oath.id}", cell, paint, toggle, tip=tip, repeatable=True)

    def _toggle(self, oath: str) -> None:
        others = tuple(each for each in self._sworn if each != oath)
        self._sworn = others if oath in self._sworn else (*others, oath)
        self._on_change(self._sworn)

    def _draw_oath(self, oath: Oath, canvas: Canvas, spot: Hotspot) -> None:
        rect, sworn = spot.rect, oath.id in self._sworn
        canvas.panel(rect, "lit" if sworn else "button")
        seal = rect.x + 48, rect.centery
        canvas.circle(seal, 34, theme.BLACK)
        canvas.icon(oath.icon or "oath", seal, 50, alpha=1 if sworn else 0.8)
        if sworn:
            canvas.icon("check", (seal[0] + 24, seal[1] + 22), 28)
        ink = theme.BLACK if sworn else None
        name = Rect(rect.x + 96, rect.y + 10, rect.w - 112, 28)
        canvas.text(translate_content(oath.name), name, theme.NAME.but(color=ink or theme.GOLD))
        rule = describe_power(self._content, oath)
        style = theme.PROSE.but(size=16, color=ink)
        canvas.text(rule, Rect(name.x, name.bottom + 2, name.w, 52), style)

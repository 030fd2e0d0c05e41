"""The overlay for choosing a difficulty, which also tells how to open the next."""

from collections.abc import Callable, Iterator
from functools import partial

from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Rect,
    Scene,
    SceneStack,
    ScrollList,
    ScrollText,
    Span,
    Text,
    Widget,
    around,
    back_button,
    theme,
)
from koax.client.ui.widgets.painting import Painting
from koax.client.views.difficulties import difficulty_icon, earlier_rules
from koax.client.views.tooltips import flavour, lines
from koax.core.journey.difficulty import Difficulty
from koax.storage.progress import Progress
from koax.text.progress import (
    describe_kept_limit,
    difficulty_figures,
    difficulty_label,
    difficulty_title,
)
from koax.text.translation import _, translate_content

FRAME, RUNGS = Rect(70, 40, 1140, 640), Rect(98, 112, 400, 548)
DETAIL = Rect(522, 112, 660, 486)


class LadderScene(Scene):
    overlay = True

    def __init__(
        self,
        app: SceneStack,
        progress: Progress,
        chosen: Difficulty,
        on_choose: Callable[[Difficulty], object],
    ) -> None:
        super().__init__(app)
        self._progress, self._content, self._on_choose = progress, progress.content, on_choose
        self._chosen = self._shown = chosen
        self._open = progress.difficulties
        self.first_focus = f"difficulty:{chosen.id}"

    def build(self) -> Iterator[Widget]:
        yield Panel(FRAME, _("How hard a crossing?"))
        ladder = self._content.ladder[::-1]
        yield ScrollList("ladder", RUNGS, ladder, self._build_rung, row_height=42, gap=4)
        yield from self._build_detail(self._shown)
        back = around((DETAIL.centerx, 634), 260, 48)
        yield back_button(back, self.close)

    def _why_locked(self, difficulty: Difficulty) -> str | None:
        if difficulty in self._open:
            return None
        below = [each for each in self._content.ladder if each.step < difficulty.step][-1]
        words = _("To open it, win at {difficulty} with no wipe.")
        return words.format(difficulty=difficulty_label(below))

    def _build_rung(self, difficulty: Difficulty, cell: Rect) -> Widget:
        paint, choose = partial(self._draw_rung, difficulty), partial(self._choose, difficulty)
        why = self._why_locked(difficulty)
        return Hotspot(f"difficulty:{difficulty.id}", cell, paint, choose, disabled=why)

    def _choose(self, difficulty: Difficulty) -> None:
        self._on_choose(difficulty)
        self.close()

    def _draw_rung(self, difficulty: Difficulty, canvas: Canvas, spot: Hotspot) -> None:
        rect, chosen = spot.rect, difficulty is self._chosen
        canvas.panel(rect, "well" if spot.disabled else "lit" if chosen else "button")
        icon = "lock" if spot.disabled else difficulty_icon(self._content, difficulty)
        canvas.circle((rect.x + 28, rect.centery), 17, theme.BLACK)
        canvas.icon(icon, (rect.x + 28, rect.centery), 26, alpha=0.6 if spot.disabled else 1)
        ink = theme.MUTED if spot.disabled else theme.BLACK if chosen else None
        name = Rect(rect.x + 54, rect.y + 3, rect.w - 96, rect.h - 6)
        canvas.text(difficulty_title(difficulty), name, theme.NAME.but(size=17, color=ink))
        if self._progress.has_won(difficulty):
            canvas.icon("trophy", (rect.right - 24, rect.centery), 28)

    def _build_detail(self, difficulty: Difficulty) -> Iterator[Widget]:
        content = self._content
        yield Panel(DETAIL, finish="well")
        seal = around((DETAIL.x + 80, DETAIL.y + 80), 124)
        yield Painting(seal, partial(_draw_seal, difficulty_icon(content, difficulty)))
        head = Rect(seal.right + 18, DETAIL.y + 14, DETAIL.w - 178, 36)
        yield Label(head, difficulty_title(difficulty), theme.HEADING.but(align="left"))
        words = lines(translate_content(difficulty.text), flavour(difficulty.flavour))
        yield Label(Rect(head.x, head.bottom + 4, head.w, 96), words, theme.PROSE.but(size=19))
        limit = content.difficulty_rules(difficulty.id).kept_skills
        rules: list[Text] = [
            *difficulty_figures(content, difficulty),
            [Icon("kept"), " ", describe_kept_limit(limit)],
        ]
        if earlier := earlier_rules(content, difficulty):
            rules += [[Span(_("And all that came before:"), theme.GOLD, bold=True)], *earlier]
        room = Rect(DETAIL.x + 14, DETAIL.y + 156, DETAIL.w - 22, DETAIL.h - 162)
        yield ScrollText(f"rules:{difficulty.id}", room, rules, theme.BODY.but(size=17))

    def update(self, seconds: float) -> None:
        if (name := self.focused_id("difficulty")) and name != self._shown.id:
            self._shown = self._content.difficulties[name]
            self.refresh()


def _draw_seal(icon: str, canvas: Canvas, rect: Rect) -> None:
    canvas.tondo(rect.center, rect.w / 2)
    canvas.circle(rect.center, rect.w * 0.36, theme.BLACK)
    canvas.icon(icon, rect.center, rect.w * 0.52)

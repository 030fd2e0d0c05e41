"""The screen for choosing one skill to keep for good, after a wipe or a victory."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Label,
    Panel,
    Rect,
    Scene,
    SceneStack,
    ScrollList,
    Widget,
    back_button,
    inset,
    theme,
)
from koax.client.views.battle_view import puppet_for
from koax.client.views.skills import SkillState, draw_medallion, draw_summary, terms_tip
from koax.core.journey.content import Content
from koax.core.party.party import KeptSkill
from koax.text.names import name_of
from koax.text.translation import _

COLUMNS, ROWS, ROW_HEIGHT, WIDEST = 3, 3, 146, 1240
NOTE = Rect(240, 94, 800, 56)
TIPS = Rect(16, 630, 500, 82)
PUPPET_XS = (400, 880, 230, 1050)


class KeepSkillScene(Scene):
    """Closes itself, and then gives `on_keep` the skill. Backing out leaves the choice waiting."""

    background = "loom"
    motes = theme.GOLD
    closes_on_back = True

    def __init__(
        self,
        app: SceneStack,
        content: Content,
        offers: Sequence[KeptSkill],
        on_keep: Callable[[KeptSkill], object],
    ) -> None:
        super().__init__(app)
        self._content, self._offers, self._on_keep = content, offers, on_keep
        classes = dict.fromkeys(offer.hero_class for offer in offers)
        shown_classes = classes if len(offers) <= 2 * COLUMNS else ()  # A third row leaves no room.
        self._puppets = [
            (puppet_for(content.classes[hero_class], 190, facing=1 if x < 640 else -1), (x, 680))
            for hero_class, x in zip(shown_classes, PUPPET_XS, strict=False)
        ]

    def build(self) -> Iterator[Widget]:
        yield Label(Rect(140, 36, 1000, 56), _("Keep one skill"), theme.TITLE)
        words = _(
            "Every hero of its class will set out with it. It is never lost, and closes no branch. "
            "On the hard difficulties, you choose a few kept skills to carry."
        )
        words = words if self._offers else _("There is no skill to keep.")
        yield Panel(NOTE, finish="plain")
        yield Label(inset(NOTE, 12, 3), words, theme.SMALL.but(size=17, align="center"))
        count = len(self._offers)
        columns = COLUMNS + 1 if count > COLUMNS * ROWS else max(1, min(COLUMNS, count))
        rows = min(ROWS, -(-count // columns))
        area = Rect(0, 0, min(WIDEST, 408 * columns), rows * (ROW_HEIGHT + 10))
        area.midtop = 640, 158
        yield ScrollList(
            "offers",
            area,
            self._offers,
            self._build_offer,
            row_height=ROW_HEIGHT,
            columns=columns,
            gap=10,
        )
        yield back_button(Rect(530, 634, 220, 48), self.close)

    def _build_offer(self, offer: KeptSkill, cell: Rect) -> Widget:
        key = f"keep:{offer.hero_class}:{offer.skill}"
        paint, ask = partial(self._draw_offer, offer), partial(self._ask, offer)
        tip = terms_tip(self._content, self._content.skills[offer.skill])
        return Hotspot(key, cell, paint, ask, tip=tip, tip_room=TIPS)

    def _draw_offer(self, offer: KeptSkill, canvas: Canvas, spot: Hotspot) -> None:
        content, rect = self._content, spot.rect
        skill = content.skills[offer.skill]
        canvas.panel(rect, "button")
        puppet = puppet_for(content.classes[offer.hero_class], 60)
        puppet.portrait(canvas, Rect(rect.x + 27, rect.y + 72, 46, 46))
        draw_medallion(canvas, skill, (rect.x + 50, rect.y + 38), 27, SkillState.KEPT.value.color)
        owner = name_of(content, "classes", offer.hero_class)
        canvas.text(owner, Rect(rect.x + 8, rect.y + 118, 84, 20), theme.SMALL.but(align="center"))
        draw_summary(canvas, content, skill, Rect(rect.x + 98, rect.y + 10, rect.w - 110, 126))

    def _ask(self, offer: KeptSkill) -> None:
        def keep() -> None:
            self.close()
            self._on_keep(offer)

        skill = name_of(self._content, "skills", offer.skill)
        words = _("Every {hero_class} will have it for good. This cannot be undone.")
        words = words.format(hero_class=name_of(self._content, "classes", offer.hero_class))
        self.app.confirm(_("Keep {skill}?").format(skill=skill), words, keep, yes=_("Keep it"))

    def update(self, seconds: float) -> None:
        for puppet, _feet in self._puppets:
            puppet.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        for puppet, feet in self._puppets:
            canvas.glow(puppet.rect(feet).center, 150, SkillState.KEPT.value.color, alpha=0.5)
            puppet.draw(canvas, feet)

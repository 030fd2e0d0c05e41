"""The screen that lists the party's history, with a page for each earlier party."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import assert_never

from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Action,
    Button,
    Canvas,
    Icon,
    Label,
    Piece,
    Rect,
    Scene,
    SceneStack,
    ScrollText,
    Span,
    Widget,
    back_button,
    inset,
    theme,
)
from koax.client.views.battle_view import puppet_for
from koax.core.journey.content import Content
from koax.core.party import history
from koax.text.history import describe_entry
from koax.text.translation import _

SCROLL = Rect(290, 58, 700, 548)
INK = theme.BODY.but(color=theme.BLACK)
PUPPET_PLACES = (((212, 676), 1), ((1068, 676), -1), ((84, 676), 1), ((1196, 676), -1))
"""Where the party's first heroes stand beside the scroll, and the way each faces."""


def _icon_of(entry: history.Entry) -> str:
    match entry:
        case history.PartyStarted():
            return "calendar"
        case history.HeroAdded():
            return "party"
        case history.EquipmentAcquired():
            return "hoard"
        case history.HeroWounded():
            return "wound"
        case history.EquipmentDiscarded():
            return "rearrange"
        case history.HeroDied():
            return "skull"
        case history.HeroRankChanged():
            return "experience"
        case history.SkillUnlocked():
            return "tree"
        case history.HeroRevived():
            return "charon"
        case history.PartyRankChanged():
            return "trophy"
        case history.PartyEnded():
            return "skull"
        case _:
            assert_never(entry)


class HistoryPagesScene(Scene):
    closes_on_back = True
    toggled_by = Action.HISTORY

    def __init__(
        self, app: SceneStack, content: Content, histories: Sequence[history.History]
    ) -> None:
        super().__init__(app)
        self._content, self._histories = content, histories
        self._turn_to(len(self._histories) - 1)

    def _turn_to(self, page: int) -> None:
        self._page, entries = page, self._histories[page]
        classes = self._content.classes
        joined = [each.hero_class for each in entries if isinstance(each, history.HeroAdded)]
        self._puppets = [
            (puppet_for(classes[hero_class], 160, facing=facing), feet)
            for hero_class, (feet, facing) in zip(joined, PUPPET_PLACES, strict=False)
            if hero_class in classes
        ]
        for puppet, _feet in self._puppets:
            puppet.ghost = isinstance(entries[-1], history.PartyEnded)

    def build(self) -> Iterator[Widget]:
        page, count = self._page, len(self._histories)
        title = _("Party {number} of {count}").format(number=page + 1, count=count)
        heading = Rect(SCROLL.x + 40, SCROLL.y + 22, SCROLL.w - 80, 40)
        style = theme.HEADING.but(color=theme.DARK_RED)
        yield Label(heading, title if count > 1 else _("The party's history"), style)
        paragraphs = [self._line(entry) for entry in self._histories[page]]
        text = Rect(SCROLL.x + 30, SCROLL.y + 84, SCROLL.w - 60, SCROLL.h - 108)
        yield ScrollText(f"entries:{page}", text, paragraphs, INK)
        yield Button(
            "earlier",
            Rect(290, 636, 224, 46),
            _("Earlier"),
            partial(self._turn_to, page - 1),
            shortcut=Action.PAGE_PREVIOUS,
            disabled=None if page else _("No party went before this one."),
        )
        yield back_button(Rect(528, 636, 224, 46), self.close)
        yield Button(
            "later",
            Rect(766, 636, 224, 46),
            _("Later"),
            partial(self._turn_to, page + 1),
            shortcut=Action.PAGE_NEXT,
            disabled=None if page + 1 < count else _("This is the present party."),
        )

    def _line(self, entry: history.Entry) -> list[Piece]:
        is_death = isinstance(entry, history.HeroDied | history.PartyEnded)
        words = Span(
            describe_entry(self._content, entry), theme.DARK_RED if is_death else None, is_death
        )
        return [Icon(_icon_of(entry)), "  ", words]

    def update(self, seconds: float) -> None:
        for puppet, _feet in self._puppets:
            puppet.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        for puppet, feet in self._puppets:
            canvas.glow(puppet.rect(feet).center, 170, theme.TERRACOTTA, alpha=0.5)
        for puppet, feet in self._puppets:
            puppet.draw(canvas, feet)
        canvas.panel(SCROLL, "cream")
        canvas.rule((SCROLL.centerx, SCROLL.y + 70), 420)
        for y in (SCROLL.top, SCROLL.bottom):
            roller = Rect(SCROLL.x - 14, y - 15, SCROLL.w + 28, 30)
            canvas.box(inset(roller, -22, 8), theme.CLAY, radius=7)
            canvas.box(roller, theme.TERRACOTTA, radius=8)
            canvas.meander(inset(roller, 6, 3))


class HistoryScene(HistoryPagesScene):
    """The history of the game that is being played."""

    def __init__(self, session: Session) -> None:
        game = session.game
        earlier = game.journey.past_histories if game.journey else ()
        super().__init__(session.app, game.content, (*earlier, game.party.history))

"""The screen of a map event: its text, its choices and the result of the one taken."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Hotspot,
    Icon,
    Label,
    Panel,
    Picture,
    Piece,
    Rect,
    ScrollList,
    ScrollText,
    Span,
    Text,
    Tip,
    Widget,
    column,
    inset,
    row,
    theme,
)
from koax.client.views.relics import relic_tip
from koax.client.views.tooltips import lines
from koax.core.journey.commands import Choose
from koax.core.journey.definitions import Choice, Requirement
from koax.core.journey.events import ChoiceMade
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.map_event_outcomes import FindRelic, LoseRelic
from koax.core.messages import Event
from koax.text.map_events import describe_choice, describe_outcomes, why_closed, why_offered
from koax.text.translation import _, translate_content

TONDO = Rect(40, 112, 420, 420)
PAGE = Rect(486, 108, 770, 576)
TEXT = Rect(PAGE.x + 36, PAGE.y + 74, PAGE.w - 72, PAGE.h - 100)
STORY = theme.PROSE.but(size=21)
CHOICE = theme.Style("bold", 19)
STAKES = theme.PROSE.but(size=17)
MOST_SHRUNK = 0.8
"""Text that would have to shrink below this share of its usual size scrolls instead."""
SHORTEST_STORY, SHORTEST_CHOICE, TALLEST_CHOICE = 110, 62, 104
USUAL_CHOICES = 4
"""Choices whose needs the party does not meet are shown only to make up this number."""
GAP, PADDING = 10, 8
HERO_HEIGHT, GROUND = 150, 690
READING_SECONDS = 3
"""How long a result stays up for someone who only watches."""


class MapEventScene(JourneyScene):
    phase_kind = AtMapEvent

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        phase = self.journey.phase
        assert isinstance(phase, AtMapEvent)
        self.background = f"{self.scenery}_2"
        self._phase, self._map_event = phase, self.content.events[phase.event]
        self._result: ChoiceMade | None = None
        self._unread = False
        self._why_here = self._reason(self._map_event.needs)
        self._shown = self._choices_to_show()
        first = min(self._map_event.open_choices(self.journey), default=self._shown[0])
        self.first_focus = f"choice:{first}"

    def _choices_to_show(self) -> list[int]:
        choices = self._map_event.choices
        unmet = [i for i, choice in enumerate(choices) if not choice.needs.holds(self.journey)]
        hidden = unmet[max(0, USUAL_CHOICES - (len(choices) - len(unmet))) :]
        return [index for index in range(len(choices)) if index not in hidden]

    def fits(self) -> bool:
        """The scene stays until its result has been read, though the game has moved on."""
        return self._unread or self.journey.phase is self._phase

    def build_stage(self) -> Iterator[Widget]:
        map_event = self._map_event
        yield Picture(TONDO, "events", map_event.art or map_event.id)
        yield Panel(PAGE, translate_content(map_event.name))
        yield from self._build_result(self._result) if self._result else self._build_choices()

    def _build_choices(self) -> Iterator[Widget]:
        """If space is short, the event's text scrolls first, and then the choices do too."""
        choices = [self._map_event.choices[index] for index in self._shown]
        words = lines(self._why_here, translate_content(self._map_event.text))
        needed = max(sum(self._heights(choice)) + 2 * PADDING for choice in choices)
        most = TEXT.h - SHORTEST_STORY
        pitch = min(max(needed, SHORTEST_CHOICE) + GAP, most)
        shown = min(len(choices), int(most // pitch))
        height = min(self.app.canvas.measure(words, TEXT.w, STORY)[1], TEXT.h - pitch * shown)
        yield self._prose("story", Rect(TEXT.topleft, (TEXT.w, height)), words, STORY)
        below = Rect(TEXT.x, TEXT.y + height + GAP, TEXT.w, TEXT.h - height - GAP)
        if shown == len(choices):
            cells = column(below, len(choices), GAP, max(TALLEST_CHOICE, needed))
            yield from map(self._choice, self._shown, cells)
        else:
            row_height = (below.h + GAP) // shown - GAP
            yield ScrollList(
                "choices", below, self._shown, self._choice, row_height=row_height, gap=GAP
            )

    def _choice(self, index: int, cell: Rect) -> Widget:
        choice = self._map_event.choices[index]
        closed = why_closed(self.journey, self._map_event, choice)
        above, below = self._heights(choice)
        stakes = self._stakes(choice, closed)
        return Hotspot(
            f"choice:{index}",
            cell,
            partial(_draw_choice, self._label(choice), stakes, closed, above / (above + below)),
            partial(self.send, Choose(index)),
            tip=self._relic_tip(choice),
            disabled=closed or self.session.barred(),
        )

    def _label(self, choice: Choice) -> list[Piece]:
        """A special choice begins with what the party has, or has done, to be offered it."""
        reason = self._reason(choice.needs)
        return [*reason, " ", _label_of(choice)] if reason else [_label_of(choice)]

    def _reason(self, needs: Requirement) -> list[Piece]:
        words = why_offered(self.content, needs) if needs.holds(self.journey) else ""
        return [Icon("link"), f" [{words}]"] if words else []

    def _relic_tip(self, choice: Choice) -> Tip | None:
        """Explains a relic that the choice gives or takes."""
        for outcome in (*choice.outcomes, *choice.cost):
            gained = outcome.relic if isinstance(outcome, FindRelic) else None
            lost = outcome.relic_lost(self.journey) if isinstance(outcome, LoseRelic) else None
            if relic := gained or lost:
                return relic_tip(self.content, self.content.relics[relic])
        return None

    def _heights(self, choice: Choice) -> tuple[float, float]:
        """The minimum heights of a choice's label and of its stakes."""
        stakes = self._stakes(choice, why_closed(self.journey, self._map_event, choice))
        width = TEXT.w - 64  # Inside the button's margins, and beside a scroll bar.
        return (
            self._least_height(self._label(choice), width, CHOICE),
            self._least_height(stakes, width, STAKES),
        )

    def _least_height(self, text: Text, width: float, style: theme.Style) -> float:
        canvas = self.app.canvas
        smallest = style.but(size=style.size * MOST_SHRUNK / canvas.text_scale)
        return canvas.measure(text, width, smallest)[1]

    def _prose(self, key: str, rect: Rect, text: Text, style: theme.Style) -> Widget:
        if self._least_height(text, rect.w, style) <= rect.h:
            return Label(rect, text, style)
        return ScrollText(key, rect, [text], style.but(size=min(style.size, STAKES.size)))

    def _stakes(self, choice: Choice, closed: str | None) -> list[Piece]:
        stakes = describe_choice(self.content, choice)
        return [Icon("lock"), " ", Span(closed, theme.BAD), " ", stakes] if closed else [stakes]

    def _build_result(self, result: ChoiceMade) -> Iterator[Widget]:
        choice = self._map_event.choices[result.choice]
        result_text, outcomes = (
            (choice.result, choice.outcomes)
            if result.succeeded
            else (choice.failure_result, choice.failure)
        )
        heading = Rect(TEXT.topleft, (TEXT.w, 56))
        yield self._prose("chosen", heading, _label_of(choice), theme.FLAVOR.but(size=19))
        style = theme.BODY.but(size=25, align="center")
        middle = Rect(TEXT.x, TEXT.y + 62, TEXT.w, 220)
        yield self._prose("result", middle, translate_content(result_text), style)
        if effects := describe_outcomes(self.content, (*choice.cost, *outcomes)):
            plaque = Rect(TEXT.x, TEXT.y + 292, TEXT.w, 106)
            ink = theme.GOLD if result.succeeded else theme.BAD
            yield Panel(plaque, finish="well")
            yield self._prose(
                "effects", inset(plaque, 18, 8), effects, style.but(size=19, color=ink)
            )
        go_on = Rect(TEXT.centerx - 140, TEXT.bottom - 58, 280, 54)
        yield Button("go_on", go_on, _("Go on"), self._finish_reading, icon="move")

    def _finish_reading(self) -> None:
        self._unread = False

    def show(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, ChoiceMade) and event.event == self._map_event.id:
                self._result, self._unread = event, True
                self.focus("go_on")
                if self._map_event.choices[event.choice].chance < 100:
                    self.app.audio.play("clash_won" if event.succeeded else "clash_lost")
                for hero in self.game.party.living:
                    puppet = self.hero_puppet(hero, HERO_HEIGHT)
                    puppet.play("cheer" if event.succeeded else "hurt")
                if self.session.barred():
                    self.timeline.wait(READING_SECONDS).call(self._finish_reading)

    def draw(self, canvas: Canvas) -> None:
        living = self.game.party.living
        for hero, cell in zip(living, row(TONDO, len(living), 0, 120), strict=True):
            self.hero_puppet(hero, HERO_HEIGHT).draw(canvas, (cell.centerx, GROUND))


def _label_of(choice: Choice) -> str:
    """The choice's text as one paragraph, since a button cannot scroll."""
    return " ".join(translate_content(choice.text).split())


def _draw_choice(
    label: list[Piece],
    stakes: list[Piece],
    closed: str | None,
    share: float,
    canvas: Canvas,
    spot: Hotspot,
) -> None:
    """`share` is how much of the height goes to its words, above the stakes."""
    lit = spot.focused and not spot.disabled
    canvas.panel(spot.rect, "dull" if closed else "lit" if lit else "button")
    room = inset(spot.rect, 18, PADDING)
    ink = theme.MUTED if closed else theme.BLACK if lit else None
    line = Rect(room.topleft, (room.w, room.h * share))
    canvas.text(label, line, CHOICE.but(color=ink))
    below = Rect(line.bottomleft, (room.w, room.h - line.h))
    canvas.text(stakes, below, STAKES.but(color=ink or theme.GOLD))

"""The rest screen: restore the party's health, mend one wound, or stay up for a prize."""

import math
from collections.abc import Generator, Iterator
from functools import partial

from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Icon,
    Label,
    Panel,
    Point,
    Puppet,
    Rect,
    Text,
    Widget,
    around,
    grid,
    row,
    theme,
)
from koax.client.views.short_text import shortened
from koax.client.views.tooltips import flavour, lines
from koax.core.journey.commands import Leave, Mend, Recover, StayUp
from koax.core.journey.events import HealthChanged, MarkGained, WoundMended
from koax.core.journey.rest import Rest, mend_gain, rest_gain
from koax.core.messages import Event
from koax.text.map_events import describe_prize
from koax.text.names import name_of
from koax.text.translation import _, translate_content

FIRE = (640, 510)
HERO_HEIGHT = 190
CHOICES = Rect(40, 156, 1200, 204)
CHOICE_WIDTH, BUTTON_HEIGHT = 372, 46


class RestScene(JourneyScene):
    phase_kind = Rest
    background = "rest"
    aligned_background = True
    music = "charon"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        phase = self.journey.phase
        assert isinstance(phase, Rest)
        self._prize = self.content.prizes[phase.prize] if phase.prize else None
        self._seats: dict[int, tuple[Puppet, Point]] = {}
        for place, hero in enumerate(self.game.party.living):
            ring, side = place // 2, 1 if place % 2 else -1
            puppet = self.hero_puppet(hero, HERO_HEIGHT)
            puppet.facing = -side
            self._seats[hero.id] = puppet, (FIRE[0] + side * (150 + 135 * ring), 596 - 16 * ring)

    def build_stage(self) -> Iterator[Widget]:
        journey, living = self.journey, self.journey.party.living
        title = _("Time for one thing")
        yield Label(Rect(140, 104, 1000, 46), title, theme.TITLE.but(size=32))
        for hero in living:
            x, y = self._seats[hero.id][1]
            if gain := rest_gain(journey, hero):
                box, style = around((x, y - HERO_HEIGHT + 2), 120, 34), theme.FIGURE
                yield Label(box, [Icon("health"), f" +{gain}"], style.but(color=theme.GOOD))
        cells = row(CHOICES, 3 if self._prize else 2, 20, CHOICE_WIDTH)
        yield from self._build_sleep(cells[0])
        yield from self._build_mending(cells[1])
        yield from self._build_prize(cells[-1])
        is_whole = not any(rest_gain(journey, hero) or hero.wounds for hero in living)
        leave = partial(self.send, Leave()) if is_whole and not self._prize else self._ask_leave
        box, barred = Rect(1040, 626, 200, 50), self.session.barred()
        yield Button("leave", box, _("Walk on"), leave, icon="move", disabled=barred)

    def _build_sleep(self, cell: Rect) -> Iterator[Widget]:
        words = _("Each hero regains {percent}% of full health.")
        words = words.format(percent=self.content.tuning.rest_percent)
        box = yield from _build_choice(cell, "health", _("Sleep"), words)
        rested = not any(rest_gain(self.journey, hero) for hero in self.game.party.living)
        why_not = self.session.barred() or (_("Everyone is at full health.") if rested else None)
        yield Button("recover", box, _("Sleep"), partial(self.send, Recover()), disabled=why_not)

    def _build_mending(self, cell: Rect) -> Iterator[Widget]:
        percent = self.content.tuning.mend_percent
        words = (
            _("One hero has one wound less, and regains {percent}% of full health.")
            if percent
            else _("One wound less. Nobody regains health.")
        )
        wounded = [hero for hero in self.game.party.living if hero.wounds]
        rows = 1 if len(wounded) <= 2 else 2
        title = _("Mend a wound")
        box = yield from _build_choice(cell, "wound", title, words.format(percent=percent), rows)
        if not wounded:
            yield Button("mend", box, title, self.refresh, disabled=_("Nobody is wounded."))
            return
        places = grid(box, math.ceil(len(wounded) / rows), rows, 4)
        for hero, place in zip(wounded, places, strict=False):
            name, gain = shortened(hero.name, 12), mend_gain(self.journey, hero)
            yield Button(
                f"mend:{hero.id}",
                place,
                f"{name} +{gain}" if gain else name,
                partial(self.send, Mend(hero.id)),
                style=theme.NAME.but(size=17),
                disabled=self.session.barred(),
            )

    def _build_prize(self, cell: Rect) -> Iterator[Widget]:
        if prize := self._prize:
            words = lines(describe_prize(self.content, prize), flavour(prize.flavour))
            box = yield from _build_choice(cell, prize.icon, translate_content(prize.name), words)
            stay_up = partial(self.send, StayUp())
            pays = any(outcome.has_effect(self.journey) for outcome in prize.outcomes)
            why_not = None if pays else _("The party would gain nothing by it.")
            barred = self.session.barred() or why_not
            yield Button("stay_up", box, _("Stay up"), stay_up, disabled=barred)

    def _ask_leave(self) -> None:
        leave = partial(self.send, Leave())
        self.app.confirm(_("Walk on without resting?"), _("No path leads back here."), leave)

    def show(self, events: list[Event]) -> None:
        for event in events:
            if (
                isinstance(event, HealthChanged | WoundMended | MarkGained)
                and event.hero in self._seats
            ):
                puppet, feet = self._seats[event.hero]
                words, place = self._callout(event), puppet.rect(feet).center
                if isinstance(event, WoundMended):
                    place = puppet.rect(feet).midtop
                puppet.play("cheer")
                self.effects.burst("heal", puppet.rect(feet).center, seconds=0.9)
                self.effects.floating(words, place, theme.GOOD)
                if not self.timeline.busy:
                    self.app.audio.play("heal")
                    self.timeline.wait(1.1)

    def _callout(self, event: HealthChanged | WoundMended | MarkGained) -> str:
        if isinstance(event, MarkGained):
            return name_of(self.content, "statuses", event.status)
        return f"{event.change:+}" if isinstance(event, HealthChanged) else _("Mended")

    def draw(self, canvas: Canvas) -> None:
        flicker = 0.25 + 0.15 * canvas.pulse(0.9) + 0.1 * canvas.pulse(0.37)
        canvas.glow(FIRE, 230, theme.GOLD, alpha=flicker)
        for puppet, feet in reversed(self._seats.values()):
            puppet.draw(canvas, feet)


def _build_choice(
    cell: Rect, icon: str, title: str, words: Text, button_rows: int = 1
) -> Generator[Widget, None, Rect]:
    """A panel that describes a choice. Returns the place for its buttons."""
    room = cell.inflate(-40, -28)
    height = BUTTON_HEIGHT if button_rows == 1 else 38 * button_rows
    yield Panel(cell, finish="plain")
    yield Label(Rect(room.topleft, (room.w, 34)), [Icon(icon), " ", title], theme.HEADING)
    middle = Rect(room.x, room.y + 36, room.w, room.h - 40 - height)
    yield Label(middle, words, theme.BODY.but(size=17, align="center"))
    return Rect(room.x, room.bottom - height, room.w, height)

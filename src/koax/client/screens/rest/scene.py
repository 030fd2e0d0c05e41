"""The rest screen: restore the party's health, or mend one wound."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.journey_scene import JourneyScene
from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import (
    Button,
    Canvas,
    Icon,
    Label,
    Point,
    Puppet,
    Rect,
    Tip,
    Widget,
    around,
    row,
    theme,
)
from koax.client.views.short_text import shortened
from koax.core.journey.commands import Leave, Mend, Recover
from koax.core.journey.events import HealthChanged, WoundMended
from koax.core.journey.rest import Rest, rest_gain
from koax.core.messages import Event
from koax.text.translation import _

FIRE = (640, 510)
HERO_HEIGHT = 190
CHOICES = Rect(40, 622, 1200, 56)


class RestScene(JourneyScene):
    phase_kind = Rest
    background = "rest"
    aligned_background = True
    music = "charon"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._seats: dict[int, tuple[Puppet, Point]] = {}
        for place, hero in enumerate(self.game.party.living):
            ring, side = place // 2, 1 if place % 2 else -1
            puppet = self.hero_puppet(hero, HERO_HEIGHT)
            puppet.facing = -side
            self._seats[hero.id] = puppet, (FIRE[0] + side * (150 + 135 * ring), 596 - 16 * ring)

    def build_stage(self) -> Iterator[Widget]:
        journey, barred = self.journey, self.session.barred()
        living = journey.party.living
        wounded = [hero for hero in living if hero.wounds]
        yield Label(Rect(240, 112, 800, 56), _("A night by the fire"), theme.TITLE)
        words = _("There is time for one thing: sleep to restore health, or mend one wound.")
        yield Label(Rect(290, 172, 700, 56), words, theme.BODY.but(align="center", outline=True))
        for hero in living:
            x, y = self._seats[hero.id][1]
            if gain := rest_gain(journey, hero):
                box, style = around((x, y - HERO_HEIGHT - 16), 120, 34), theme.FIGURE
                yield Label(box, [Icon("health"), f" +{gain}"], style.but(color=theme.GOOD))

        cells = iter(row(CHOICES, 2 + max(1, len(wounded)), 12, 270))
        share = _("Each hero regains {percent}% of full health.")
        rested = not any(rest_gain(journey, hero) for hero in living)
        yield Button(
            "recover",
            next(cells),
            _("Sleep"),
            partial(self.send, Recover()),
            icon="health",
            tip=Tip(_("Sleep"), share.format(percent=self.content.tuning.rest_percent)),
            disabled=barred or (_("Everyone is at full health.") if rested else None),
        )
        for hero in wounded:
            words = _("Mend {hero}").format(hero=shortened(hero.name, 12))
            tip = Tip(words, _("One wound less. Nobody regains health."))
            mend = partial(self.send, Mend(hero.id))
            key = f"mend:{hero.id}"
            yield Button(key, next(cells), words, mend, icon="wound", tip=tip, disabled=barred)
        if not wounded:
            words, why = _("Mend a wound"), _("Nobody is wounded.")
            yield Button("mend", next(cells), words, self.refresh, icon="wound", disabled=why)
        leave = partial(self.send, Leave()) if rested and not wounded else self._ask_leave
        yield Button("leave", next(cells), _("Walk on"), leave, icon="move", disabled=barred)

    def _ask_leave(self) -> None:
        leave = partial(self.send, Leave())
        self.app.confirm(_("Walk on without resting?"), _("No path leads back here."), leave)

    def show(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, HealthChanged | WoundMended) and event.hero in self._seats:
                puppet, feet = self._seats[event.hero]
                words = f"+{event.change}" if isinstance(event, HealthChanged) else _("Mended")
                puppet.play("cheer")
                self.effects.burst("heal", puppet.rect(feet).center, seconds=0.9)
                self.effects.floating(words, puppet.rect(feet).center, theme.GOOD)
                if not self.timeline.busy:
                    self.app.audio.play("heal")
                    self.timeline.wait(1.1)

    def draw(self, canvas: Canvas) -> None:
        flicker = 0.25 + 0.15 * canvas.pulse(0.9) + 0.1 * canvas.pulse(0.37)
        canvas.glow(FIRE, 230, theme.GOLD, alpha=flicker)
        for puppet, feet in reversed(self._seats.values()):
            puppet.draw(canvas, feet)

"""The plaque that shows a fight's rule and its boss's phase, and announces each new phase."""

from collections.abc import Callable

from koax.client.ui.toolkit import Canvas, Hotspot, Rect, ease_out, inset, theme
from koax.client.views.battle_view import BattleView
from koax.client.views.bosses import boss_tip, chief_of, rule_heading, speech_lines
from koax.client.views.fitting import name_to_fit
from koax.core.rules.encounter import Encounter
from koax.story.narrator import Speech
from koax.text.translation import _, translate_content

NOTICE_SECONDS, NOTICE_SLIDE = 5, 0.3
TALL_NOTICE = 120
"""A lower one lies over a fight that goes on: it is seen through, with its title at the side."""
HEADING = theme.SMALL.but(size=16)
WORDS = theme.SMALL.but(size=13, valign="top")
NOTICE_WORDS = theme.BODY.but(align="center")
PIP_PITCH = 15


class BossPlaque:
    """It follows the view and not events, so a rollback or a skip needs no care of its own."""

    def __init__(
        self,
        view: BattleView,
        encounter: Encounter,
        rect: Rect,
        notice: Rect,
        say: Callable[[int], Speech],
    ) -> None:
        """`say` gives the boss's words for a phase, counted from 1."""
        self._view, self._encounter, self._rect, self._say = view, encounter, rect, say
        self._notice = notice
        self._phases = chief_of(view.battle.content, encounter).phases
        self._announced = self.phase
        self._notice_left = 0.0
        self._speech: Speech = ()

    @property
    def phase(self) -> int:
        chief = self._encounter.enemy_ids[0]
        return next((each.phase for each in self._view if each.sheet.creature.id == chief), 0)

    def spot(self) -> Hotspot:
        tip = boss_tip(self._view.battle.content, self._encounter, self.phase)
        return Hotspot("boss_plaque", self._rect, self._draw, tip=tip)

    def update(self, seconds: float) -> None:
        self._notice_left = max(0, self._notice_left - seconds)
        if self.phase > self._announced:
            self._announced, self._notice_left = self.phase, NOTICE_SECONDS
            self._speech = self._say(self.phase + 1)

    def _draw(self, canvas: Canvas, spot: Hotspot) -> None:
        if self._notice_left and self._notice.colliderect(spot.rect):
            return
        key = "boss plaque", self._encounter.id, self.phase
        canvas.sprite(key, inset(spot.rect, -8), lambda: self._paint(canvas, spot.rect))

    def _paint(self, canvas: Canvas, rect: Rect) -> None:
        rule, room = self._encounter.rule, inset(rect, 12, 3)
        canvas.panel(rect, "plain")
        top = Rect(room.topleft, (room.w, 22))
        if rule:
            canvas.text(rule_heading(rule), Rect(top.topleft, (top.w * 0.48, top.h)), HEADING)
        if self._phases:
            self._paint_phase(canvas, Rect(top.centerx, top.y, top.w / 2, top.h))
        words = (rule or self._phases[self.phase]).text
        canvas.text(translate_content(words), Rect(room.x, top.bottom, room.w, room.h - 22), WORDS)

    def _paint_phase(self, canvas: Canvas, room: Rect) -> None:
        pips = room.right - PIP_PITCH * len(self._phases)
        for number in range(len(self._phases)):
            center = pips + PIP_PITCH * (number + 0.6), room.centery
            canvas.diamond(center, 6.5, theme.GOLD if number <= self.phase else theme.UMBER)
        name = self._title(self.phase)
        beside = Rect(room.x, room.y, pips - room.x - 4, room.h)
        style = HEADING.but(size=15, align="right")
        canvas.text(name_to_fit(canvas, name, beside.w, style), beside, style)

    def _title(self, phase: int) -> str:
        name = translate_content(self._phases[phase].name)
        return _("Phase {number}: {name}").format(number=phase + 1, name=name)

    def dismiss_notice(self) -> None:
        self._notice_left = min(self._notice_left, NOTICE_SLIDE)

    def draw_notice(self, canvas: Canvas) -> None:
        """The name and effect of a phase, and the boss's words, for a while after it begins."""
        left = self._notice_left
        if not left:
            return
        phase, speech = self._phases[self._announced], speech_lines(self._speech, theme.GOLD)
        shown = ease_out(min(left, NOTICE_SECONDS - left, NOTICE_SLIDE) / NOTICE_SLIDE)
        card = self._notice.move(0, -24 * (1 - shown))
        room = inset(card, 30, 8)
        title = self._title(self._announced)
        if card.h < TALL_NOTICE:
            heading, room = (
                Rect(room.x, room.y, 250, room.h),
                Rect(room.x + 260, room.y, room.w - 260, room.h),
            )
        else:
            heading, room = (
                Rect(room.x, room.y, room.w, 40),
                Rect(room.x, room.y + 40, room.w, room.h - 40),
            )
        effect = Rect(room.topleft, (room.w, room.h * (0.62 if speech else 1)))
        quote = Rect(room.x, effect.bottom, room.w, room.h - effect.h)
        with canvas.layer():
            canvas.panel(card, alpha=shown * (1 if card.h >= TALL_NOTICE else 0.75))
            canvas.text(title, heading, theme.HEADING, alpha=shown)
            canvas.text(translate_content(phase.text), effect, NOTICE_WORDS, alpha=shown)
            canvas.text(speech, quote, theme.FLAVOR.but(color=theme.BONE), alpha=shown)

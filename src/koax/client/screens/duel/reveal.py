"""Animates a clash: both picks fly to the middle, the dice roll, and one card wins."""

import math
from dataclasses import dataclass

from koax.client.screens.duel import layout
from koax.client.screens.duel.picks import as_it_clashes, draw_pick, roll_bonus
from koax.client.ui.animation import Timeline
from koax.client.ui.toolkit import (
    Canvas,
    Point,
    Rect,
    around,
    ease_out,
    inset,
    lerp,
    overshoot,
    theme,
)
from koax.client.views.battle_view import FighterView
from koax.client.views.cards import Face, draw_card_back
from koax.core.duel.messages import GUARD, Clashed
from koax.core.party.content import PartyContent
from koax.core.rules.cards import Card
from koax.core.rules.fighter import Side

DIE_SIZE, TUMBLES = 64, 9
LUNGE = 46
"""How far the winning card drives into the other."""


@dataclass
class Contender:
    side: Side
    fighter: FighterView
    pick: int
    card: Card | None
    roll: int
    home: Rect
    place: Rect

    @property
    def inward(self) -> int:
        return 1 if self.side is Side.HEROES else -1


class Reveal:
    """Each stage of it is a progress from 0 to 1, which the timeline drives."""

    def __init__(
        self,
        content: PartyContent,
        clash: Clashed,
        hero: FighterView,
        enemy: FighterView,
        verdict: str,
    ) -> None:
        def contender(side: Side, who: FighterView, pick: int, roll: int) -> Contender:
            card = content.card_forms[who.cards[pick]] if pick < GUARD else None
            homes = layout.HAND if side is Side.HEROES else layout.ENEMY_DECK
            place = layout.HERO_CARD if side is Side.HEROES else layout.ENEMY_CARD
            return Contender(side, who, pick, card, roll, homes[min(pick, GUARD)], place)

        self._content, self.clash, self._verdict = content, clash, verdict
        self.hero = contender(Side.HEROES, hero, clash.hero_pick, clash.hero_roll)
        self.enemy = contender(Side.ENEMIES, enemy, clash.enemy_pick, clash.enemy_roll)
        self._progress = dict.fromkeys(("flight", "roll", "strike"), 0.0)

    @property
    def winner(self) -> Contender | None:
        return next((each for each in self._both if each.side is self.clash.winner), None)

    def queue(self, timeline: Timeline, stage: str, seconds: float) -> Timeline:
        return timeline.during(seconds, lambda progress: self._progress.update({stage: progress}))

    def has_taken(self, fighter: FighterView, slot: int) -> bool:
        """Whether a card has left its slot. The enemy's leaves only when it is turned over."""
        return any(
            each.fighter is fighter and min(each.pick, GUARD) == slot and self._is_face_up(each)
            for each in self._both
        )

    def draw(self, canvas: Canvas) -> None:
        for each in sorted(self._both, key=lambda each: each is self.winner):
            with canvas.layer():
                self._draw_card(canvas, each)
        with canvas.layer():
            if self._progress["strike"]:
                self._draw_verdict(canvas)

    @property
    def _both(self) -> tuple[Contender, Contender]:
        return self.hero, self.enemy

    def _is_face_up(self, contender: Contender) -> bool:
        return contender is self.hero or self._progress["flight"] == 1

    def _draw_card(self, canvas: Canvas, each: Contender) -> None:
        # The enemy's card comes from its hand, face down: coming from its slot would give it away.
        start = each.home.center if each is self.hero else (layout.ENEMY_FEET[0], 300)
        rect = around(
            lerp(start, each.place.center, ease_out(self._progress["flight"])), *each.place.size
        )
        strike, winner = self._progress["strike"], self.winner
        lost = winner is not None and winner is not each
        if winner is each:
            rect.move_ip(each.inward * LUNGE * math.sin(math.pi * strike), -10 * strike)
            canvas.box(inset(rect, -7), theme.GOLD, alpha=strike, radius=14, width=8)
        elif lost:
            rect.move_ip(-each.inward * 22 * overshoot(strike), 10 * strike)
        if not self._is_face_up(each):
            draw_card_back(canvas, rect)
            return
        draw_pick(canvas, self._content, each.fighter, each.pick, rect)
        if lost and each.card:
            Face(canvas, rect).shade(0.55 * strike)
        if each.card and self._progress["roll"]:
            with canvas.layer():
                self._draw_die(
                    canvas, each, each.card, (rect.centerx - each.inward * 122, rect.centery)
                )

    def _draw_die(self, canvas: Canvas, each: Contender, card: Card, center: Point) -> None:
        """It tumbles in, and comes to rest on its face, with the whole roll under it."""
        progress = self._progress["roll"]
        left = 1 - ease_out(progress)
        bounce = abs(math.sin(progress * 3 * math.pi)) * 60 * (1 - progress)
        x, y = center[0] - each.inward * 70 * left, center[1] - 34 - bounce
        canvas.art("icons", card.die, around((x, y), DIE_SIZE), angle=each.inward * -720 * left)
        base = as_it_clashes(self._content, card).value + roll_bonus(each.fighter, each.pick)
        # A step that shares no factor with any die visits every face.
        tumbles_left = math.ceil(TUMBLES * left)
        face = (each.roll - base - 1 + 7 * tumbles_left) % card.sides + 1
        on_die = theme.Style("bold", 19, theme.BLACK, "center")
        canvas.text(str(face), around((x, y + (9 if card.die == "d4" else 1)), 36, 26), on_die)
        if each is self.hero and self.clash.spare_roll:
            self._draw_spare_die(canvas, card, self.clash.spare_roll - base, (x - 58, y + 8))
        if progress == 1:
            total = around((center[0], center[1] + 34), 76, 62)
            ink = theme.GOLD if each is self.winner and self._progress["strike"] else theme.CREAM
            canvas.panel(total, "plain")
            sum_of = theme.SMALL.but(size=13, color=theme.MUTED, align="center")
            canvas.text(f"{base} + {face}", Rect(total.x, total.y + 3, total.w, 18), sum_of)
            canvas.text(
                str(each.roll),
                Rect(total.x, total.y + 20, total.w, 40),
                theme.FIGURE.but(size=32, color=ink),
            )

    def _draw_spare_die(self, canvas: Canvas, card: Card, face: int, center: Point) -> None:
        """The lower of two dice, which fades once both have come to rest."""
        rested = self._progress["roll"] == 1
        alpha = 0.6 if rested else 1
        canvas.art("icons", card.die, around(center, DIE_SIZE * 0.75), alpha=alpha)
        if rested:
            style = theme.Style("bold", 15, theme.BLACK, "center")
            canvas.text(
                str(face), around((center[0], center[1] + 7 * (card.die == "d4")), 32, 24), style
            )

    def _draw_verdict(self, canvas: Canvas) -> None:
        shown, winner = self._progress["strike"], self.winner
        ink = theme.CREAM if winner is None else theme.GOOD if winner is self.hero else theme.BAD
        canvas.panel(layout.VERDICT, "plain", alpha=shown)
        canvas.text(
            self._verdict, inset(layout.VERDICT, 12, 3), theme.HEADING.but(color=ink), alpha=shown
        )

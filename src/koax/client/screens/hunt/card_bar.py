"""The bar along the bottom of a Hunt: the active hero, weapon, cards and reserve."""

from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from itertools import product
from math import ceil, sin

from koax.client.screens.hunt.dial import draw_dial
from koax.client.screens.hunt.hints import Hint, Hints, card_in_hunt
from koax.client.screens.hunt.hud import BADGE, draw_cached_plate, health_shown
from koax.client.screens.hunt.player_input import PlayerInput
from koax.client.ui.toolkit import (
    CARDS,
    Action,
    Canvas,
    Hotspot,
    Icon,
    Rect,
    SceneStack,
    Text,
    Tip,
    around,
    draw_keycap,
    inset,
    row,
    theme,
)
from koax.client.views.battle_view import BattleView
from koax.client.views.card_now import is_doubled
from koax.client.views.cards import card_tip, draw_card, draw_now_tag
from koax.client.views.drawing_cache import DrawingCache
from koax.client.views.fighters import draw_badges, draw_health_bar, fighter_tip
from koax.client.views.fitting import name_to_fit
from koax.client.views.tooltips import lines
from koax.core.hunt.advice import swap_is_needed_soon
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Dash, HuntReason, Strike, Swap, SwapTo
from koax.core.hunt.teams import (
    DASH_WAIT,
    STRIKE_GAP,
    SWAP_WAIT,
    Team,
    reserve_of,
    target_of,
    weapon_for,
)
from koax.core.messages import Command, Reason
from koax.core.preview.card_now import card_now
from koax.core.rules.attacks import cooldown_ticks, playing
from koax.core.rules.commands import PlayCard
from koax.core.rules.fighter import Fighter
from koax.core.rules.modifiers import NO_BONUS
from koax.core.rules.tuning import FISTS
from koax.core.rules.units import NEVER, TICKS_PER_SECOND, TURN
from koax.text.cards import describe_attack
from koax.text.grammar import seconds
from koax.text.names import origin_name
from koax.text.refusals import refusal
from koax.text.translation import N_, _

PLATE = Rect(16, 616, 232, 72)
DASH = around((288, 648), 66)
WEAPON = around((366, 648), 66)
THUMB_DASH, THUMB_WEAPON = around((1164, 368), 66), around((1238, 368), 66)
"""By touch, the left thumb is busy running."""
HAND = Rect(410, 556, 408, 133)
SLOTS = row(HAND, 4, gap=9)
NEXT = Rect(838, 574, 426, 114)
FACE = Rect(NEXT.x + 10, NEXT.y + 9, 92, 92)
FURTHER = Rect(1134, 518, 134, 48)
"""The second hero in reserve. The rest stand above."""
TAG = theme.Style("bold", 14, theme.BLACK, "center")
WAIT = theme.FIGURE.but(size=22, color=theme.BONE)
LIFT = 8
REFUSAL_SECONDS, SHAKE_SECONDS = 0.8, 0.3
SHORT_REFUSALS: dict[StrEnum, str] = {
    Reason.OUT_OF_REACH: N_("Too far"),
    Reason.STUNNED: N_("Stunned"),
    Reason.CARD_NOT_READY: N_("Not ready"),
    HuntReason.TOO_SOON: N_("Not ready"),
    HuntReason.DASH_NOT_READY: N_("Not ready"),
}
"""A card's tag has no room for a sentence."""


class CardBar:
    """The hand of one seat's team. Its painters read the fight as it stands."""

    def __init__(
        self,
        app: SceneStack,
        view: BattleView,
        player_input: PlayerInput,
        seat: int,
        press: Callable[[Command], object],
    ) -> None:
        self._app, self._view, self._player_input = app, view, player_input
        self._seat, self._press = seat, press
        self.drawing_cache = DrawingCache()
        self.hints = Hints()
        self._refused: dict[Command, tuple[StrEnum, float]] = {}
        """Why each key was last refused, and the seconds since."""

    def refuse(self, command: Command, reason: StrEnum) -> None:
        """Shake what the key stands for, and say why on it."""
        self._refused[command] = reason, 0

    def update(self, seconds: float) -> None:
        self._refused = {
            command: (reason, age + seconds)
            for command, (reason, age) in self._refused.items()
            if age < REFUSAL_SECONDS
        }

    @property
    def _hunt(self) -> Hunt:
        assert isinstance(self._view.battle, Hunt)
        return self._view.battle

    @property
    def _team(self) -> Team:
        return next(team for team in self._hunt.teams if team.seat == self._seat)

    @property
    def _hero(self) -> Fighter:
        return self._hunt.fighters[self._team.active]

    def build(self) -> Iterator[Hotspot]:
        seat = self._seat
        yield Hotspot("hero", PLATE, self._draw_hero, ring=None)
        dash, weapon = (THUMB_DASH, THUMB_WEAPON) if self._app.input.by_touch else (DASH, WEAPON)
        yield self._spot("dash", dash, self._draw_dash, Dash(seat=seat))
        yield self._spot("strike", weapon, self._draw_weapon, Strike(seat=seat))
        for slot, rect in enumerate(SLOTS):
            paint = partial(self._draw_card, slot)
            yield self._spot(f"card:{slot}", rect, paint, PlayCard(slot, seat=seat))
        for place, waiting in enumerate(reserve_of(self._hunt, self._team)):
            if place == 0:
                paint = partial(self._draw_next, waiting.id)
                yield self._spot("swap", NEXT, paint, Swap(seat=seat))
            else:
                rect = FURTHER.move(0, (1 - place) * (FURTHER.h + 6))
                paint = partial(self._draw_further, waiting.id, has_key=place == 1)
                yield self._spot(f"reserve:{place}", rect, paint, SwapTo(waiting.id, seat=seat))

    def tip(self, key: str) -> Tip:
        hunt, hero, view = self._hunt, self._hero, self._view
        kind, _colon, number = key.partition(":")
        if kind == "hero":
            return fighter_tip(view, view[hero.id], with_badges=True)
        if kind == "dash":
            words = _(
                "Leap the way that you run, through bodies and attacks. Ready again in {time}."
            )
            return Tip(_("Dash"), words.format(time=seconds(DASH_WAIT)))
        if kind == "strike":
            origin, weapon = weapon_for(hunt, hero, target_of(hunt, self._team))
            return Tip(origin_name(hunt.content, origin), describe_attack(hunt.content, weapon))
        if kind == "card":
            now = card_now(hunt, hero, int(number), target_of(hunt, self._team))
            title, body = card_tip(hunt.content, card_in_hunt(hunt, hero, int(number)), now)
            wait = _("In a Hunt it is ready again in {time}: its own turn, and its cooldown.")
            return Tip(title, lines(body, wait.format(time=seconds((now.cooldown + 1) * TURN))))
        waiting = reserve_of(hunt, self._team)[int(number or 0)]
        title, body = fighter_tip(view, view[waiting.id], with_badges=True)
        return Tip(title, lines(_("In reserve: takes no damage, and cooldowns run on."), body))

    def preload(self, canvas: Canvas) -> None:
        """Draw each hero as a swap will show them."""
        hunt = self._hunt
        for member in self._team.members:
            draw_cached_plate(canvas, self.drawing_cache, self._view[member], PLATE)
            self._draw_next(member, canvas, Hotspot("", NEXT))
            self._view[member].puppet.rehearse(canvas, ("walk", "attack"))
            self._view[member].puppet.portrait(canvas, inset(FACE, 7), gray=True, facing=1)
            for slot, dim in product(range(len(SLOTS)), (False, True)):
                card = card_in_hunt(hunt, hunt.fighters[member], slot)
                draw_card(canvas, hunt.content, card, SLOTS[0], disabled=dim, on_grid=False)

    def _spot(
        self, key: str, rect: Rect, paint: Callable[[Canvas, Hotspot], object], command: Command
    ) -> Hotspot:
        return Hotspot(key, rect, paint, partial(self._press, command), ring=None, repeatable=True)

    def _draw_hero(self, canvas: Canvas, spot: Hotspot) -> None:
        shown, rect = self._view[self._hero.id], spot.rect
        draw_cached_plate(canvas, self.drawing_cache, shown, rect)
        draw_badges(canvas, self._view, shown, Rect(rect.x + 6, rect.y - BADGE - 2, rect.w, BADGE))
        if not reserve_of(self._hunt, self._team):
            self._draw_refusal(canvas, rect, Swap(seat=self._seat))

    def _draw_dash(self, canvas: Canvas, spot: Hotspot) -> None:
        command = Dash(seat=self._seat)
        rect, wait = self._shaken(spot.rect, command), self._team.dash_at - self._hunt.tick
        rim = theme.CLAY if wait > 0 else theme.GOLD
        draw_dial(canvas, rect, 1 - wait / DASH_WAIT, rim, theme.UMBER)
        canvas.art("icons", "dash", inset(rect, 15), gray=wait > 0)
        self._draw_refusal(canvas, rect, command)
        self._draw_key(canvas, Action.DASH, spot.rect, command)

    def _draw_weapon(self, canvas: Canvas, spot: Hotspot) -> None:
        hunt, hero, command = self._hunt, self._hero, Strike(seat=self._seat)
        rect = self._shaken(spot.rect, command)
        origin, _weapon = weapon_for(hunt, hero, target_of(hunt, self._team))
        wait = self._team.strike_at - hunt.tick
        usable = wait <= 0 and self._hint(hero, None).usable
        rim, face = (theme.GOLD, theme.TERRACOTTA) if usable else (theme.CLAY, theme.UMBER)
        draw_dial(canvas, rect, 1 - wait / STRIKE_GAP, rim, face)
        piece = hunt.content.equipment.get(origin)
        kind, picture = ("equipment", piece.picture) if piece else ("cards", FISTS)
        canvas.art(kind, picture, inset(rect, 12), gray=not usable)
        self._draw_refusal(canvas, rect, command)
        self._draw_key(canvas, Action.STRIKE, spot.rect, command)

    def _draw_card(self, slot: int, canvas: Canvas, spot: Hotspot) -> None:
        hunt, hero = self._hunt, self._hero
        card, hint = card_in_hunt(hunt, hero, slot), self._hint(hero, slot)
        wait, dim = hero.ready_at[slot] - hunt.tick, not hint.usable
        command = PlayCard(slot, seat=self._seat)
        rect = self._shaken(spot.rect, command).move(0, -LIFT if hint.reaction or hint.worth else 0)
        if hint.reaction or hint.worth:
            rim = theme.MUTED if dim else theme.GLOW if hint.reaction else theme.GOLD
            canvas.box(inset(rect, -6), rim, radius=11, width=5)

        # The bonus changes with every hit, so it is left out of the picture that is kept.
        printed = hint.now and hint.now._replace(damage=NO_BONUS, boosts=(), condition_holds=None)

        def paint() -> None:
            canvas.box(rect, theme.BLACK)
            draw_card(canvas, hunt.content, card, rect, disabled=dim, now=printed, on_grid=False)

        canvas.box(inset(rect, -2), theme.BLACK, radius=6, width=4)
        self.drawing_cache.draw(canvas, (card.id, dim), (len(card.effects), printed), rect, paint)
        # There is time to read one sign. The tooltip has the rest.
        if hint.worth:
            _draw_worth(canvas, rect, hint.worth)
        elif hint.now and hint.usable and is_doubled(hint.now.damage):
            draw_now_tag(canvas, rect, hint.now._replace(condition_holds=None))
        if wait > 0:
            whole = cooldown_ticks(hunt, playing(hero, slot, card), card)
            _draw_cooling(canvas, rect, wait / whole, _wait_shown(hero.ready_at[slot], hunt.tick))
        if not self._draw_refusal(canvas, rect, command):
            _draw_hint(canvas, rect, hint)
        self._draw_key(canvas, CARDS[slot], spot.rect, command)

    def _draw_next(self, fighter: int, canvas: Canvas, spot: Hotspot) -> None:
        hunt, team, rect = self._hunt, self._team, spot.rect
        hero = hunt.fighters[fighter]
        wait = max(team.swap_at, self._hero.stunned_until) - hunt.tick
        hints = [self._hint(hero, slot) for slot in range(len(SLOTS))]
        invitation = "" if wait > 0 or swap_is_needed_soon(hunt) else self._invitation(hints)
        if invitation:
            canvas.box(inset(rect, -4), theme.GLOW, radius=10, width=6)
        canvas.panel(rect, "plain")
        rim = theme.CLAY if wait > 0 else theme.GOLD
        draw_dial(canvas, FACE, 1 - wait / SWAP_WAIT, rim, theme.BLACK)
        self._view[fighter].puppet.portrait(canvas, inset(FACE, 7), gray=wait > 0, facing=1)
        room = Rect(FACE.right + 8, rect.y + 6, 308, rect.h - 12)
        cards = tuple(
            (card, _wait_shown(ready_at, hunt.tick), bool(each.reaction or each.worth))
            for card, ready_at, each in zip(hero.cards, hero.ready_at, hints, strict=True)
        )
        paint = partial(self._draw_waiting_hand, canvas, fighter, cards, room)
        self.drawing_cache.draw(
            canvas, "next", (cards, health_shown(self._view[fighter])), room, paint
        )
        clear_of_reserve = Rect(rect.topleft, (FURTHER.x - rect.x - 8, rect.h))
        refused = self._draw_refusal(canvas, rect, Swap(seat=self._seat), clear_of_reserve)
        if invitation and not refused:
            _draw_tag(canvas, clear_of_reserve, [Icon("swap"), " ", invitation], theme.GLOW)
        self._draw_key(canvas, Action.SWAP, inset(FACE, 0, -2), Swap(seat=self._seat))

    def _invitation(self, hints: list[Hint]) -> str:
        """Why to swap now, if there is a reason. `hints` are those of the next hero's cards."""
        offers = [each for each in hints if each.reaction or each.worth]
        if best := max(offers, key=lambda each: (each.usable, each.worth), default=None):
            if not best.reaction:
                return _("Swap to answer the beast")
            near, far = _("Swap for {reaction}"), _("Swap and close in for {reaction}")
            return (near if best.usable else far).format(reaction=best.reaction)
        return ""

    def _only_answer(self, hero: Fighter) -> bool:
        """Whether a hero can fill the meter while the one on the field cannot."""
        is_up = self._hunt.mechanic is not None
        return is_up and self._can_fill_meter(hero) and not self._can_fill_meter(self._hero)

    def _can_fill_meter(self, hero: Fighter) -> bool:
        return any(self._hint(hero, slot).worth for slot in range(len(SLOTS)))

    def _draw_waiting_hand(
        self, canvas: Canvas, fighter: int, cards: tuple[tuple[str, str, bool], ...], room: Rect
    ) -> None:
        """Each card comes with the time that it has left to wait, and whether it would react."""
        shown = self._view[fighter]
        name, style = Rect(room.x + 4, room.y, 160, 26), theme.NAME.but(size=17)
        canvas.text(name_to_fit(canvas, shown.name, name.w, style), name, style)
        draw_health_bar(canvas, shown, Rect(room.right - 138, room.y + 4, 134, 20))
        cells = row(Rect(room.x + 4, room.y + 34, 300, 62), len(cards), gap=8)
        for (card_id, wait, reacts), cell in zip(cards, cells, strict=True):
            card = self._hunt.content.card_forms[card_id]
            if reacts:
                canvas.box(inset(cell, -3), theme.GLOW, radius=7)
            canvas.box(cell, theme.TERRACOTTA, radius=5)
            canvas.art("cards", card.picture, inset(cell, 2))
            canvas.circle((cell.x + 11, cell.y + 11), 12, theme.BLACK)
            canvas.icon(card.element, (cell.x + 11, cell.y + 11), 20)
            if wait:
                canvas.box(cell, theme.BLACK, alpha=0.7, radius=5)
                canvas.text(wait, cell, WAIT.but(size=18))

    def _draw_further(self, fighter: int, canvas: Canvas, spot: Hotspot, *, has_key: bool) -> None:
        hunt, command = self._hunt, SwapTo(fighter, seat=self._seat)
        hero, rect = hunt.fighters[fighter], self._shaken(spot.rect, command)
        waits = max(self._team.swap_at, self._hero.stunned_until) > hunt.tick
        if not (waits or swap_is_needed_soon(hunt)) and self._only_answer(hero):
            canvas.box(inset(rect, -4), theme.GLOW, radius=10, width=6)
        canvas.panel(rect, "plain")
        face = Rect(rect.x + 5, rect.y + 6, 36, 36)
        self._view[fighter].puppet.portrait(canvas, face, gray=waits, facing=1)
        draw_health_bar(canvas, self._view[fighter], Rect(rect.x + 45, rect.y + 7, 82, 9))
        for slot, cell in enumerate(row(Rect(rect.x + 44, rect.y + 21, 84, 20), len(SLOTS), 1)):
            card = hunt.content.card_forms[hero.cards[slot]]
            if (hint := self._hint(hero, slot)).reaction or hint.worth:
                canvas.circle(cell.center, 11, theme.GLOW, width=2)
            canvas.art("icons", card.element, cell, gray=hero.ready_at[slot] > hunt.tick)
        self._draw_refusal(canvas, rect, command)
        if has_key:
            with canvas.layer():
                draw_keycap(canvas, self._app.input.hint(Action.SWAP_BACK), (face.centerx, rect.y))

    def _shaken(self, rect: Rect, command: Command) -> Rect:
        _reason, age = self._refused.get(command, (None, SHAKE_SECONDS))
        return rect.move(round(6 * sin(age * 60) * max(0, 1 - age / SHAKE_SECONDS)), 0)

    def _draw_refusal(
        self, canvas: Canvas, rect: Rect, command: Command, tagged: Rect | None = None
    ) -> bool:
        """Returns whether there is one to show."""
        if command not in self._refused:
            return False
        reason = self._refused[command][0]
        words = _(SHORT_REFUSALS[reason]) if reason in SHORT_REFUSALS else refusal(reason)
        if isinstance(command, SwapTo) and reason is HuntReason.SWAP_NOT_READY:
            words = _("Not ready")
        canvas.box(inset(rect, -3), theme.BAD, radius=9, width=3)
        _draw_tag(canvas, tagged or rect.inflate(max(0, 78 - rect.w), 0), words, theme.BAD)
        return True

    def _draw_key(self, canvas: Canvas, action: Action, under: Rect, command: Command) -> None:
        if command in self._player_input.waiting:
            canvas.box(inset(under, -3), theme.GOLD, radius=9, width=3)
        with canvas.layer():
            draw_keycap(canvas, self._app.input.hint(action), under.midbottom)

    def _hint(self, hero: Fighter, slot: int | None) -> Hint:
        return self.hints.of(self._hunt, self._team, hero, slot)


def _draw_hint(canvas: Canvas, rect: Rect, hint: Hint) -> None:
    if hint.obstacle:
        _draw_tag(canvas, rect, hint.obstacle, theme.MUTED)
    elif hint.reaction:
        _draw_tag(canvas, rect, hint.reaction, theme.GLOW)
    elif hint.warning:
        canvas.box(rect, theme.BLACK, alpha=0.5)
        _draw_tag(canvas, rect, hint.warning, theme.BAD)
    elif hint.sets_up:
        _draw_tag(canvas, rect, f"→ {hint.sets_up}", theme.CREAM)


def _draw_worth(canvas: Canvas, card: Rect, worth: int) -> None:
    """In the meter's own gold."""
    pill = around((card.centerx, card.y + 52), 62, 22)
    canvas.box(inset(pill, -2), theme.BLACK, radius=9)
    canvas.box(pill, theme.GOLD, radius=7)
    with canvas.layer():
        canvas.text([Icon("star"), str(worth)], pill, TAG)


def _draw_cooling(canvas: Canvas, rect: Rect, share: float, wait: str) -> None:
    """A shade that drains downwards, and the seconds left."""
    left = rect.h * min(1, share)
    with canvas.clipped(Rect(rect.x, rect.bottom - left, rect.w, left)):
        canvas.box(rect, theme.BLACK, alpha=0.6)
    with canvas.layer():
        canvas.text(wait, Rect(rect.x, rect.y + 14, rect.w, 44), WAIT)


def _wait_shown(ready_at: int, tick: int) -> str:
    """Rounded up to a second."""
    if ready_at >= NEVER:
        return _("Spent")
    whole = ceil((ready_at - tick) / TICKS_PER_SECOND)
    return seconds(whole * TICKS_PER_SECOND) if whole > 0 else ""


def _draw_tag(canvas: Canvas, over: Rect, words: Text, colour: theme.Color) -> None:
    tag = Rect(over.x, over.y - 24, over.w, 22)
    canvas.box(tag, colour, radius=6)
    with canvas.layer():
        canvas.text(words, inset(tag, 3, 0), TAG)

"""Along the bottom: the hero on the field, the weapon, four cards, and who is next."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil

from koax.client.kit import (
    CARDS,
    Action,
    App,
    Canvas,
    Hotspot,
    Icon,
    Rect,
    Text,
    Tip,
    Widget,
    around,
    draw_keycap,
    inset,
    row,
    theme,
)
from koax.client.parts.cards import card_tip, draw_card
from koax.client.parts.fighters import draw_health_bar, draw_plate, fighter_tip
from koax.client.parts.tips import lines
from koax.client.parts.view import BattleView
from koax.client.scenes.hunt.pilot import Pilot
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Strike, Swap
from koax.core.hunt.teams import (
    FISTS,
    STRIKE_GAP,
    SWAP_WAIT,
    Team,
    reaches,
    reserve_of,
    target_of,
    weapon_for,
)
from koax.core.messages import Command
from koax.core.rules.cards import Card
from koax.core.rules.commands import PlayCard
from koax.core.rules.elements import Reaction
from koax.core.rules.fighter import Fighter
from koax.core.rules.units import TICKS_PER_SECOND, TURN
from koax.text.cards import describe_attack
from koax.text.grammar import seconds
from koax.text.names import name_of, origin_name
from koax.text.translation import _

PLATE = Rect(16, 616, 286, 72)
WEAPON = around((356, 646), 76)
HAND = Rect(410, 556, 408, 133)
SLOTS = row(HAND, 4, gap=9)
NEXT = Rect(838, 574, 426, 114)
FURTHER = Rect(1134, 518, 134, 48)
"""The second hero in reserve. The rest stand above."""
TAG = theme.Style("bold", 14, theme.BLACK, "center")
LIFT = 8


def reaction_from(hunt: Hunt, hero: Fighter, slot: int, target: Fighter) -> Reaction | None:
    """What that card would set off if it were played now."""
    element = hunt.content.card_forms[hero.cards[slot]].element
    if hero.ready_at[slot] > hunt.tick or element == target.innate:
        return None
    return hunt.content.reaction_of.get((target.aura, element))


class CardBar:
    """Built again at each swap. In between, its painters read the fight as it stands."""

    def __init__(
        self,
        app: App,
        view: BattleView,
        pilot: Pilot,
        seat: int,
        press: Callable[[Command], object],
    ) -> None:
        self._app, self._view, self._pilot, self._seat, self._press = app, view, pilot, seat, press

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

    def build(self) -> Iterator[Widget]:
        hunt, hero, seat, view = self._hunt, self._hero, self._seat, self._view
        tip = fighter_tip(view, view[hero.id], with_badges=True)
        yield Hotspot("hero", PLATE, self._draw_hero, tip=tip, ring=None)
        origin, weapon = weapon_for(hunt, hero, target_of(hunt, self._team))
        tip = Tip(origin_name(hunt.content, origin), describe_attack(hunt.content, weapon))
        yield self._spot("strike", WEAPON, self._draw_weapon, Strike(seat=seat), tip)
        for slot, rect in enumerate(SLOTS):
            tip = card_tip(hunt.content, hunt.content.card_forms[hero.cards[slot]])
            paint = partial(self._draw_card, slot)
            yield self._spot(f"card:{slot}", rect, paint, PlayCard(slot, seat=seat), tip)
        for place, waiting in enumerate(reserve_of(hunt, self._team)):
            title, body = fighter_tip(view, view[waiting.id], with_badges=True)
            tip = Tip(title, lines(_("In reserve: takes no damage, and cooldowns run on."), body))
            if place == 0:
                paint = partial(self._draw_next, waiting.id)
                yield self._spot("swap", NEXT, paint, Swap(seat=seat), tip)
            else:
                rect = FURTHER.move(0, (1 - place) * (FURTHER.h + 6))
                paint = partial(self._draw_further, waiting.id)
                yield Hotspot(f"reserve:{place}", rect, paint, tip=tip, ring=None)

    def _spot(
        self,
        key: str,
        rect: Rect,
        paint: Callable[[Canvas, Hotspot], object],
        command: Command,
        tip: Tip,
    ) -> Hotspot:
        press = partial(self._press, command)
        return Hotspot(key, rect, paint, press, tip=tip, ring=None, repeatable=True)

    def _draw_hero(self, canvas: Canvas, spot: Hotspot) -> None:
        draw_plate(canvas, self._view[self._hero.id], spot.rect)

    def _draw_weapon(self, canvas: Canvas, spot: Hotspot) -> None:
        hunt, hero, rect = self._hunt, self._hero, spot.rect
        target = target_of(hunt, self._team)
        origin, weapon = weapon_for(hunt, hero, target)
        wait = self._team.strike_at - hunt.tick
        usable = wait <= 0 and reaches(hunt, hero, weapon, target) and not hero.stunned_until
        _draw_dial(canvas, rect, 1 - wait / STRIKE_GAP, theme.GOLD if usable else theme.CLAY)
        canvas.circle(rect.center, rect.w / 2 - 7, theme.TERRACOTTA if usable else theme.UMBER)
        kind = "cards" if origin == FISTS else "equipment"
        canvas.art(kind, origin, inset(rect, 12), gray=not usable)
        self._draw_key(canvas, Action.STRIKE, rect, Strike(seat=self._seat))

    def _draw_card(self, slot: int, canvas: Canvas, spot: Hotspot) -> None:
        hunt, hero = self._hunt, self._hero
        card, target = hunt.content.card_forms[hero.cards[slot]], target_of(hunt, self._team)
        wait, reaction = hero.ready_at[slot] - hunt.tick, reaction_from(hunt, hero, slot, target)
        immune, near = card.element == target.innate, reaches(hunt, hero, card, target)
        rect = spot.rect.move(0, -LIFT if reaction else 0)
        if reaction:
            canvas.box(inset(rect, -4), theme.GLOW if near else theme.MUTED, radius=9)
        dim = wait <= 0 and (immune or not near or hero.stunned_until > 0)
        draw_card(canvas, hunt.content, card, rect, disabled=dim, on_grid=False)
        if wait > 0:
            _draw_cooling(canvas, rect, card, wait, 30)
        elif immune:
            _draw_tag(canvas, rect, _("Immune"), theme.MUTED)
        elif not near:
            _draw_tag(canvas, rect, _("Too far"), theme.MUTED)
        elif reaction:
            _draw_tag(canvas, rect, self._name(reaction), theme.GLOW)
        self._draw_key(canvas, CARDS[slot], spot.rect, PlayCard(slot, seat=self._seat))

    def _draw_next(self, fighter: int, canvas: Canvas, spot: Hotspot) -> None:
        hunt, team, shown, rect = self._hunt, self._team, self._view[fighter], spot.rect
        hero, target = hunt.fighters[fighter], target_of(hunt, team)
        wait = max(team.swap_at, self._hero.stunned_until) - hunt.tick
        reactions = [reaction_from(hunt, hero, slot, target) for slot in range(len(SLOTS))]
        hint = next(filter(None, reactions), None) if wait <= 0 else None
        if hint:
            canvas.box(inset(rect, -3), theme.GLOW, radius=9)
        canvas.panel(rect, "plain")
        face = Rect(rect.x + 10, rect.y + 9, 92, 92)
        _draw_dial(canvas, face, 1 - wait / SWAP_WAIT, theme.CLAY if wait > 0 else theme.GOLD)
        shown.puppet.portrait(canvas, inset(face, 7), gray=wait > 0)
        canvas.text(shown.name, Rect(face.right + 12, rect.y + 6, 160, 26), theme.NAME.but(size=17))
        draw_health_bar(canvas, shown, Rect(rect.right - 146, rect.y + 10, 134, 20))
        cells = row(Rect(face.right + 12, rect.y + 40, 300, 62), len(SLOTS), gap=8)
        for slot, cell in enumerate(cells):
            card = hunt.content.card_forms[hero.cards[slot]]
            if reactions[slot]:
                canvas.box(inset(cell, -3), theme.GLOW, radius=7)
            canvas.box(cell, theme.TERRACOTTA, radius=5)
            canvas.art("cards", card.base_id, inset(cell, 2))
            canvas.circle((cell.x + 11, cell.y + 11), 12, theme.BLACK)
            canvas.icon(card.element, (cell.x + 11, cell.y + 11), 20)
            if hero.ready_at[slot] > hunt.tick:
                _draw_cooling(canvas, cell, card, hero.ready_at[slot] - hunt.tick, 22)
        if hint:
            words: Text = [
                Icon("swap"),
                " ",
                _("Swap for {reaction}").format(reaction=self._name(hint)),
            ]
            _draw_tag(canvas, inset(rect, 100, 0), words, theme.GLOW)
        self._draw_key(canvas, Action.SWAP, inset(face, 0, -6), Swap(seat=self._seat))

    def _draw_further(self, fighter: int, canvas: Canvas, spot: Hotspot) -> None:
        hunt, rect = self._hunt, spot.rect
        hero, target = hunt.fighters[fighter], target_of(hunt, self._team)
        canvas.panel(rect, "plain")
        self._view[fighter].puppet.portrait(canvas, Rect(rect.x + 5, rect.y + 6, 36, 36))
        draw_health_bar(canvas, self._view[fighter], Rect(rect.x + 45, rect.y + 7, 82, 9))
        for slot, cell in enumerate(row(Rect(rect.x + 44, rect.y + 21, 84, 20), len(SLOTS), 1)):
            card = hunt.content.card_forms[hero.cards[slot]]
            if reaction_from(hunt, hero, slot, target):
                canvas.circle(cell.center, 11, theme.GLOW, width=2)
            canvas.art("icons", card.element, cell, gray=hero.ready_at[slot] > hunt.tick)

    def _draw_key(self, canvas: Canvas, action: Action, under: Rect, command: Command) -> None:
        if command in self._pilot.waiting:
            canvas.box(inset(under, -3), theme.GOLD, radius=9, width=3)
        with canvas.layer():
            draw_keycap(canvas, self._app.input.hint(action), under.midbottom)

    def _name(self, reaction: Reaction) -> str:
        return name_of(self._hunt.content, "reactions", reaction.id)


def _draw_dial(canvas: Canvas, rect: Rect, share: float, colour: theme.Color) -> None:
    canvas.circle(rect.center, rect.w / 2, theme.BLACK)
    if share >= 1:
        canvas.circle(rect.center, rect.w / 2 - 2, colour)
    else:
        canvas.pie(rect.center, rect.w / 2 - 2, share, colour)


def _draw_cooling(canvas: Canvas, rect: Rect, card: Card, wait: int, size: float) -> None:
    """A shade that drains downwards, and the seconds left."""
    left = rect.h * min(1, wait / ((card.cooldown + 1) * TURN))
    canvas.box(rect, theme.BLACK, alpha=0.3, radius=5)
    with canvas.clipped(Rect(rect.x, rect.bottom - left, rect.w, left)):
        canvas.box(rect, theme.BLACK, alpha=0.65, radius=5)
    shown = wait if wait < TICKS_PER_SECOND else ceil(wait / TICKS_PER_SECOND) * TICKS_PER_SECOND
    place = around((rect.centerx, rect.y + min(44, rect.h / 2)), rect.w, 44)
    with canvas.layer():
        canvas.text(seconds(shown), place, theme.FIGURE.but(size=size, color=theme.GOLD))


def _draw_tag(canvas: Canvas, over: Rect, words: Text, colour: theme.Color) -> None:
    tag = Rect(over.x, over.y - 22, over.w, 22)
    canvas.box(tag, colour, radius=6)
    with canvas.layer():
        canvas.text(words, inset(tag, 3, 0), TAG)

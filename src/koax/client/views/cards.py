"""Draws a card at any size, and builds its tooltip."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass
from typing import assert_never

from koax.client.ui.graphics.text import SMALLEST
from koax.client.ui.toolkit import (
    Canvas,
    Icon,
    Piece,
    Point,
    Rect,
    Span,
    Text,
    Tip,
    Widget,
    around,
    draw_keycap,
    inset,
    theme,
)
from koax.client.views.tooltips import flavour, has_room, lines, name_to_fit, terms
from koax.core.journey.content import Content
from koax.core.party.content import PartyContent
from koax.core.rules import effects as do
from koax.core.rules.cards import Card
from koax.core.rules.cause import NEUTRAL
from koax.text.cards import describe_attack, describe_card, describe_limits
from koax.text.fighters import describe_advantage
from koax.text.names import card_name
from koax.text.translation import current_language, translate_content

CARD_SIZE = WIDTH, HEIGHT = 150, 210
"""The units in which a face is laid out."""
SMALL_BELOW = 0.82
"""Under this scale there is room only for the picture, the name and the roll."""
LIFT = 12
MARGIN = 6
"""Space around a card for its shadow and its corner marks."""

INK = theme.Style("text", 14, theme.BLACK, "center")
NAME = theme.Style("bold", 16, theme.BLACK, "center")
NUMBER = theme.Style("bold", 16, theme.CREAM, "center")


class Face:
    """Draws a card's parts in card units, scaled to the largest size that fits a rectangle."""

    def __init__(self, canvas: Canvas, room: Rect) -> None:
        self.canvas = canvas
        self.scale = min(room.w / WIDTH, room.h / HEIGHT)
        self.rect = around(room.center, WIDTH * self.scale, HEIGHT * self.scale)
        self.small = self.scale < SMALL_BELOW

    def at(self, x: float, y: float) -> Point:
        return self.rect.x + x * self.scale, self.rect.y + y * self.scale

    def box(self, x: float, y: float, width: float, height: float) -> Rect:
        return Rect(self.at(x, y), (width * self.scale, height * self.scale))

    def write(self, text: Text, box: Rect, style: theme.Style) -> None:
        self.canvas.text(text, box, self.scaled(style))

    def scaled(self, style: theme.Style) -> theme.Style:
        return style.but(size=max(SMALLEST, style.size * self.scale))

    def keep(self, key: Hashable, paint: Callable[[], object]) -> None:
        """Draw through the sprite cache, since a card takes about thirty draw calls."""
        self.canvas.sprite((key, current_language()), inset(self.rect, -MARGIN), paint)

    def frame(self, element: str, picture: str | None, name: str, icon: str) -> None:
        canvas = self.canvas
        canvas.box(self.rect.move(0, 4), theme.BLACK, alpha=0.4, radius=9 * self.scale)
        canvas.art("frames", element if element in theme.ELEMENT_COLORS else NEUTRAL, self.rect)
        if picture:
            canvas.art("cards", picture, self.box(10, 10, 130, 84))
        else:
            canvas.art("icons", icon, self.box(10, 16, 130, 72))
        box = self.box(11, 96, 128, 60) if self.small else self.box(12, 96, 126, 22)
        if has_room(canvas, name, box, NAME):
            self.write(name, box, NAME.but(size=19) if self.small else NAME)
        else:
            self.write(name_to_fit(canvas, name, box.w, NAME), box, NAME)
        radius = max(11, 16 * self.scale)
        canvas.circle(self.at(19, 19), radius, theme.BLACK)
        canvas.circle(self.at(19, 19), radius, theme.CREAM, width=1.2)
        canvas.icon(icon, self.at(19, 19), radius * 1.5)

    def rules(self, *wordings: Text, top: float = 144, style: theme.Style = INK) -> None:
        """Write the first of these wordings that fits."""
        box = self.box(13, top, 124, 199 - top)
        self.write(
            next((each for each in wordings if has_room(self.canvas, each, box, style)), ""),
            box,
            style,
        )

    def band(self, text: Text) -> None:
        """Draw the black strip at the bottom of a small card."""
        band = self.box(10, 158, 130, 42)
        self.canvas.box(band, theme.BLACK)
        self.write(text, band, NUMBER.but(size=26))

    def shade(self, alpha: float) -> None:
        self.canvas.box(self.rect, theme.BLACK, alpha=alpha, radius=8 * self.scale)


def draw_card(
    canvas: Canvas,
    content: PartyContent,
    card: Card,
    rect: Rect,
    *,
    cooling: str = "",
    disabled: bool = False,
    bonus: int = 0,
    on_grid: bool = True,
) -> None:
    """`cooling` is the wait that is left, as it should be shown, and `bonus` adds to the value.

    Mana, reach and area are left out unless `on_grid`: in a Duel they mean nothing.
    """
    face = Face(canvas, rect)
    shaded = 0.6 if cooling else 0.45 if disabled else 0

    def paint() -> None:
        _draw_front(face, content, card, bonus, on_grid)
        face.shade(shaded)

    face.keep((card, id(content), bonus, on_grid, shaded), paint)
    if cooling:
        _draw_wait(face, cooling)


def draw_card_back(canvas: Canvas, rect: Rect) -> None:
    canvas.art("frames", "back", rect)


def card_tip(content: PartyContent, card: Card) -> Tip:
    body = lines(
        describe_attack(content, card),
        describe_limits(content, card),
        describe_advantage(content, card.element),
        terms(content, card.effects),
        flavour(card.flavour),
    )
    return Tip([Icon(card.element), " ", card_name(card)], body)


@dataclass(eq=False)
class CardSpot(Widget):
    """A card widget with a tooltip. It rises under focus if it can be pressed."""

    key: str
    rect: Rect
    content: Content
    card: Card
    on_press: Callable[[], object] | None = None
    _: KW_ONLY
    cooling: str = ""
    selected: bool = False

    def __post_init__(self) -> None:
        self.tip = self.tip or card_tip(self.content, self.card)

    def press(self, point: Point | None) -> bool:
        if self.on_press:
            self.on_press()
        return self.on_press is not None

    def draw(self, canvas: Canvas) -> None:
        rect = Face(canvas, self.rect).rect
        if self.focused and self.on_press and not self.disabled:
            rect = rect.move(0, -LIFT * rect.h / HEIGHT)
        if self.selected:
            canvas.box(inset(rect, -5), theme.GLOW, radius=12)
        dimmed = bool(self.disabled)
        draw_card(canvas, self.content, self.card, rect, cooling=self.cooling, disabled=dimmed)
        if self.focused:
            canvas.focus_ring(rect)
        if self.shortcut:
            with canvas.layer():
                draw_keycap(canvas, self.app.input.hint(self.shortcut), rect.midbottom)


def _draw_front(face: Face, content: PartyContent, card: Card, bonus: int, on_grid: bool) -> None:
    face.frame(card.element, card.base_id, translate_content(card.name), card.element)
    value = Span(str(card.value + bonus), theme.GOOD if bonus else None, True)
    roll: list[Piece] = [value, f"+{card.die}"] if card.value + bonus else [card.die]
    if face.small:
        face.band(roll)
        _draw_effect_icons(face, content, card)
    else:
        _draw_stats(face, card, roll, on_grid)
        _draw_rules(face, content, card)
    if on_grid:
        _draw_mana(face, card.mana)
    for index, mark in enumerate(card.marks):
        _draw_upgrade(face, face.at(128 - 22 * index, 82), mark)


def _draw_stats(face: Face, card: Card, roll: Text, on_grid: bool) -> None:
    """A black band: the roll, and then the cooldown. Reach and area sit on the picture."""
    face.canvas.box(face.box(10, 119, 130, 24), theme.BLACK)
    face.write([Icon(card.die), " ", *roll], face.box(14, 119, 84, 24), NUMBER.but(align="left"))
    wait: Text = [Icon("cooldown"), str(card.cooldown)]
    face.write(wait, face.box(98, 119, 37, 24), NUMBER.but(align="right"))
    if not on_grid:
        return
    marks: list[Text] = [[Icon("melee")] if card.is_melee else [Icon("ranged"), str(card.reach)]]
    if card.area:
        marks.append([Icon("area"), str(card.area)])
    for index, mark in enumerate(marks):
        tag = face.box(10, 74 - 21 * index, 22 if len(mark) == 1 else 36, 20)
        face.canvas.box(tag, theme.CREAM, radius=3)
        face.canvas.box(tag, theme.BLACK, radius=3, width=1)
        face.write(mark, tag, NUMBER.but(size=14, color=theme.BLACK))


def _draw_rules(face: Face, content: PartyContent, card: Card) -> None:
    if card.effects:
        icons = [
            piece for each in card.effects for piece in (Icon(_effect_icon(content, each)), " ")
        ]
        face.rules(describe_card(content, card), icons)
    elif card.flavour:
        quiet = theme.FLAVOR.but(size=12, color=theme.DARK_RED)
        face.rules(translate_content(card.flavour), style=quiet)
    else:
        face.canvas.rule(face.at(75, 171), 100 * face.scale)


def _draw_effect_icons(face: Face, content: PartyContent, card: Card) -> None:
    """A small card has no rule text, so its first effects are icons on the picture."""
    for index, effect in enumerate(card.effects[:2]):
        center = face.at(25 + 31 * index, 79)
        face.canvas.circle(center, 15 * face.scale, theme.BLACK)
        face.canvas.icon(_effect_icon(content, effect), center, 24 * face.scale)


def _effect_icon(content: PartyContent, effect: do.AnyEffect) -> str:  # noqa: C901 (a case each)
    match effect:
        case do.Grow():
            return "upgrade"
        case do.Inflict() | do.Spend():
            return content.statuses[effect.status].icon or effect.status
        case do.Imbue():
            return effect.element
        case do.Damage():
            return "attack"
        case do.Heal():
            return "health"
        case do.Shield():
            return "shield"
        case do.Shatter():
            return "exposed"
        case do.Stun():
            return "stun"
        case do.Cleanse():
            return "blessing"
        case do.Push():
            return "move"
        case do.Cooldown():
            return "cooldown"
        case do.Mana():
            return "mana"
        case do.Loot():
            return "coin"
        case _:
            assert_never(effect)


def _draw_mana(face: Face, mana: int) -> None:
    center, radius = face.at(131, 19), max(12, 15 * face.scale)
    face.canvas.diamond(center, radius + 2, theme.CREAM)
    face.canvas.diamond(center, radius, "#2b4f8f")
    face.write(str(mana), around(center, radius * 1.6), NUMBER)


def _draw_upgrade(face: Face, center: Point, mark: str) -> None:
    radius = 11 * face.scale
    face.canvas.circle(center, radius, theme.BLACK)
    face.canvas.circle(center, radius, theme.GOLD, width=1.5)
    face.canvas.icon("upgrade" if mark == "s" else "star", center, radius * 1.5)


def _draw_wait(face: Face, wait: str) -> None:
    box = face.box(26, 30, 98, 48)
    face.canvas.box(box, theme.BLACK, alpha=0.85, radius=box.h / 2)
    with face.canvas.layer():
        face.write([Icon("cooldown"), " ", wait], box, NUMBER.but(size=30, color=theme.GOLD))

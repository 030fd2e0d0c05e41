"""Draws a card at any size, and builds its tooltip."""

import re
from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple, assert_never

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
from koax.client.views.battle_view import puppet_for
from koax.client.views.card_now import TIMES, now_lines, now_tag
from koax.client.views.elements import drawn_as
from koax.client.views.fitting import has_room, name_to_fit
from koax.client.views.rarity import RARITY_COLORS, card_kind
from koax.client.views.tooltips import flavour, lines, terms
from koax.core.journey.content import Content
from koax.core.party.content import PartyContent
from koax.core.preview.card_now import CardNow
from koax.core.rules import effects as do
from koax.core.rules.cards import RARITIES, Card
from koax.core.rules.modifiers import NO_BONUS
from koax.core.rules.units import NEVER
from koax.text.cards import describe_attack, describe_card, describe_limits
from koax.text.fighters import describe_advantage
from koax.text.grammar import turns_until
from koax.text.names import card_name
from koax.text.translation import _, translate_content

CARD_SIZE = WIDTH, HEIGHT = 150, 210
"""The units in which a face is laid out."""
SMALL_BELOW = 0.82
"""Under this scale there is room only for the picture, the name and the roll."""
LIFT = 12
MARGIN = 6
"""Space around a card for its shadow and its corner marks."""
RULES_TOP, RULES_BOTTOM = 144, 199
RISES = (0, 14, 28, 42)
"""How much of its height the picture may give up to long rule text."""

PAPER = "#f3e2bc"
"""As in the frames' pictures."""
INK = theme.Style("text", 14, theme.BLACK, "center")
NAME = theme.Style("bold", 16, theme.BLACK, "center")
NUMBER = theme.Style("bold", 16, theme.CREAM, "center")


class _Figures(NamedTuple):
    """Those of a face that a fight or a journey can change."""

    cooldown: int
    hits: int
    roll_bonus: int
    growth: int


class Face:
    """Draws a card's parts in card units, scaled to the largest size that fits a rectangle."""

    def __init__(self, canvas: Canvas, room: Rect) -> None:
        self.canvas = canvas
        self.scale = min(room.w / WIDTH, room.h / HEIGHT)
        self.rect = around(room.center, WIDTH * self.scale, HEIGHT * self.scale)
        self.small = self.scale < SMALL_BELOW
        self.rise = 0
        """How far all that is under the picture has moved up."""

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
        self.canvas.sprite(key, inset(self.rect, -MARGIN), paint)

    def frame(self, element: str, picture: str | None, name: str, icon: str) -> None:
        canvas = self.canvas
        canvas.box(self.rect.move(0, 4), theme.BLACK, alpha=0.4, radius=9 * self.scale)
        canvas.art("frames", drawn_as(element), self.rect)
        rise = self.rise
        if rise:
            canvas.box(self.box(10, 94 - rise, 130, rise + 3), PAPER)
            canvas.box(self.box(10, 94 - rise, 130, 1.2), theme.BLACK)
        if picture:
            canvas.art("cards", picture, self.box(10, 10, 130, 84 - rise))
        else:
            canvas.art("icons", icon, self.box(10, 16, 130, 72 - rise))
        box = self.box(11, 96, 128, 60) if self.small else self.box(12, 96 - rise, 126, 22)
        if has_room(canvas, name, box, NAME):
            self.write(name, box, NAME.but(size=19) if self.small else NAME)
        else:
            self.write(name_to_fit(canvas, name, box.w, NAME), box, NAME)
        radius = max(11, 16 * self.scale)
        canvas.circle(self.at(19, 19), radius, theme.BLACK)
        canvas.circle(self.at(19, 19), radius, theme.CREAM, width=1.2)
        canvas.icon(icon, self.at(19, 19), radius * 1.5)

    def make_room(self, rules: Text) -> None:
        """Shrink the picture by as little as lets this text fit."""
        boxes = ((rise, self._rules_box(RULES_TOP - rise)) for rise in RISES)
        fitting = (rise for rise, box in boxes if has_room(self.canvas, rules, box, INK))
        self.rise = next(fitting, RISES[-1])

    def _rules_box(self, top: float) -> Rect:
        return self.box(12, top, 126, RULES_BOTTOM - top)

    def rules(self, *wordings: Text, top: float = RULES_TOP, style: theme.Style = INK) -> None:
        """Write the first of these wordings that fits."""
        box = self._rules_box(top - self.rise)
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
    now: CardNow | None = None,
    growth: int = 0,
    on_grid: bool = True,
) -> None:
    """`cooling` is the wait that is left, as it should be shown, and `now` is given in a fight.

    Mana, reach and area are left out unless `on_grid`: in a Duel they mean nothing.
    """
    face = Face(canvas, rect)
    shaded = 0.6 if cooling else 0.45 if disabled else 0
    figures = _Figures(card.cooldown, card.hits, 0, growth)
    if now:
        figures = _Figures(now.cooldown, now.hits, now.roll_bonus, now.growth)

    def paint() -> None:
        _draw_front(face, content, card, figures, on_grid)
        face.shade(shaded)
        if tagged:
            draw_now_tag(canvas, rect, tagged)

    tagged = None if cooling else now
    tag = tagged and (tagged.damage, tagged.condition_holds)
    face.keep((card, id(content), figures, on_grid, shaded, tag), paint)
    if cooling:
        _draw_wait(face, cooling)


def draw_now_tag(canvas: Canvas, rect: Rect, now: CardNow) -> None:
    """A Hunt draws it apart from the face, since there it changes with every hit."""
    if now.damage == NO_BONUS and now.condition_holds is None:
        return
    face = Face(canvas, rect)
    room = face.box(4, 36, 142, 30) if face.small else face.box(35, 22, 104, 24)

    def paint() -> None:
        if not (tag := now_tag(now)):
            return
        style = NUMBER.but(size=(23 if face.small else 17) / canvas.text_scale)
        width = canvas.measure(tag, WIDTH * 2, face.scaled(style))[0]
        box = around(room.center, min(room.w, width + 10), room.h)
        canvas.box(box, theme.BLACK, radius=box.h / 2)
        if now.condition_holds:
            canvas.box(box, theme.GOLD, radius=box.h / 2, width=1.5)
        with canvas.layer():
            face.write(tag, room, style)

    canvas.sprite(("now", now.damage, now.condition_holds), inset(room, -2), paint)


def wait_label(ready_at: int, tick: int) -> str:
    """For `cooling`: the turns that a card still sits out, or that it will not come back."""
    if ready_at >= NEVER:
        return _("Spent")
    return str(turns_until(ready_at, tick)) if ready_at > tick else ""


def draw_card_back(canvas: Canvas, rect: Rect) -> None:
    canvas.art("frames", "back", rect)


def card_tip(content: PartyContent, card: Card, now: CardNow | None = None) -> Tip:
    body = lines(
        card_kind(content, card),
        describe_attack(content, card),
        now_lines(content, card, now) if now else "",
        describe_limits(content, card),
        describe_advantage(content, card.element),
        terms(content, [card]),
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
    now: CardNow | None = None
    growth: int = 0

    def __post_init__(self) -> None:
        self.tip = self.tip or card_tip(self.content, self.card, self.now)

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
        draw_card(
            canvas,
            self.content,
            self.card,
            rect,
            cooling=self.cooling,
            disabled=dimmed,
            now=self.now,
            growth=self.growth,
        )
        if self.focused:
            canvas.focus_ring(rect)
        if self.shortcut:
            with canvas.layer():
                draw_keycap(canvas, self.app.input.hint(self.shortcut), rect.midbottom)


def _draw_front(
    face: Face, content: PartyContent, card: Card, figures: _Figures, on_grid: bool
) -> None:
    rules, bonus = "" if face.small else describe_card(content, card), figures.roll_bonus
    if rules:
        face.make_room(rules)
    face.frame(card.element, card.picture, translate_content(card.name), card.element)
    value = Span(str(card.value + bonus), _ink_of_change(bonus), True)
    roll: list[Piece] = [value, f"+{card.die}"] if card.value + bonus else [card.die]
    if face.small:
        face.band(roll)
        _draw_signs(face, content, card, figures.hits)
    else:
        _draw_stats(face, card, roll, figures.cooldown)
        _draw_tags(face, card, figures.growth, on_grid)
        _draw_rules(face, content, card, rules)
    _draw_rarity_and_class(face, content, card)
    if on_grid:
        _draw_mana(face, card.mana)
    for index, mark in enumerate(card.upgrades):
        _draw_upgrade(face, face.at(128 - 22 * index, 82 - face.rise * 0.95), mark)


def _ink_of_change(gain: int) -> theme.Color | None:
    return theme.GOOD if gain > 0 else theme.BAD if gain else None


def _draw_stats(face: Face, card: Card, roll: Text, cooldown: int) -> None:
    """A black band: the roll, and then the cooldown."""
    top = 119 - face.rise
    face.canvas.box(face.box(10, top, 130, 24), theme.BLACK)
    face.write([Icon(card.die), " ", *roll], face.box(14, top, 84, 24), NUMBER.but(align="left"))
    wait: Text = [
        Icon("cooldown"),
        Span(str(cooldown), _ink_of_change(card.cooldown - cooldown), True),
    ]
    if card.once:
        wait = [Span("1" + TIMES, theme.GOLD, True)]
    face.write(wait, face.box(98, top, 37, 24), NUMBER.but(align="right"))


def _draw_tags(face: Face, card: Card, growth: int, on_grid: bool) -> None:
    """Reach, area and growth sit on the picture: in a column, or in a row if it is low."""
    marks: list[Text] = []
    if on_grid:
        marks.append([Icon("melee")] if card.is_melee else [Icon("ranged"), str(card.reach)])
        marks += [[Icon("area"), str(card.area)]] if card.area else []
    marks += [[Icon("regrowth"), str(growth)]] if growth else []
    x, y = 10, 74 - face.rise
    for mark in marks:
        width = 22 if len(mark) == 1 else 36
        tag = face.box(x, y, width, 20)
        face.canvas.box(tag, theme.CREAM, radius=3)
        face.canvas.box(tag, theme.BLACK, radius=3, width=1)
        face.write(mark, tag, NUMBER.but(size=14, color=theme.BLACK))
        x, y = (x, y - 21) if y >= 55 else (x + width + 1, y)


def _draw_rarity_and_class(face: Face, content: PartyContent, card: Card) -> None:
    """A rim and gems for rarity (one if uncommon, two if rare), around the class's head."""
    canvas, scale, colour = face.canvas, face.scale, RARITY_COLORS[card.rarity]
    gems = RARITIES.index(card.rarity)
    if gems:
        canvas.box(face.rect, colour, radius=8 * scale, width=max(1.5, 2 * scale))
    places = [75 + 16 * index - 8 * (gems - 1) for index in range(gems)]
    if card.hero_class:
        places = [96, 54][:gems]
        canvas.circle(face.at(75, 9), 13 * scale, colour)
        head = around(face.at(75, 9), 23 * scale)
        puppet_for(content.classes[card.hero_class], HEIGHT).portrait(canvas, head)
    for x in places:
        canvas.diamond(face.at(x, 7), 9 * scale, theme.BLACK)
        canvas.diamond(face.at(x, 7), 6.5 * scale, colour)


def _draw_rules(face: Face, content: PartyContent, card: Card, rules: str) -> None:
    if rules:
        # What has no room gives way from the end, and the signs stand for all of it.
        sentences = re.split(r"(?<=\.) ", rules)
        signs: list[Piece] = ["… ", *map(Icon, _signs(content, card))]
        counts = range(len(sentences) - 1, 0, -1)
        face.rules(rules, *([" ".join(sentences[:count]), " ", *signs] for count in counts), signs)
    elif card.flavour:
        quiet = theme.FLAVOR.but(size=12, color=theme.DARK_RED)
        face.rules(translate_content(card.flavour), style=quiet)
    else:
        face.canvas.rule(face.at(75, 171), 100 * face.scale)


def _draw_signs(face: Face, content: PartyContent, card: Card, hits: int) -> None:
    """A small card has no rule text, so its hits and first rules are signs on the picture."""
    signs: list[Text] = [f"{hits}{TIMES}"] if hits > 1 else []
    signs += [[Icon(each)] for each in _signs(content, card)]
    for index, sign in enumerate(signs[:2]):
        center = face.at(25 + 31 * index, 79)
        face.canvas.circle(center, 15 * face.scale, theme.BLACK)
        if isinstance(sign[0], Icon):
            face.canvas.icon(sign[0].name, center, 24 * face.scale)
        else:
            face.write(sign, around(center, 34 * face.scale), NUMBER.but(size=18))


def _signs(content: PartyContent, card: Card) -> list[str]:
    """An icon for each status that its bonuses depend on, and for each of its effects."""
    statuses: list[str | None] = []
    for each in card.modifiers:
        statuses += [each.per.status] if each.per else []
        statuses += [each.when.status, each.when.other_status] if each.when else []
    icons = [content.statuses[each].icon or each for each in statuses if each]
    return list(dict.fromkeys(icons + [_effect_icon(content, each) for each in card.effects]))


def _effect_icon(content: PartyContent, effect: do.AnyEffect) -> str:  # noqa: C901 (a case each)
    match effect:
        case do.Grow():
            return "regrowth"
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
    face.canvas.diamond(center, radius, theme.MANA)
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
        words: Text = [Icon("cooldown"), " ", wait] if wait.isdigit() else wait
        face.write(words, box, NUMBER.but(size=30 if wait.isdigit() else 22, color=theme.GOLD))

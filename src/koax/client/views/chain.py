"""The list of skills, relics and statuses that have just gone off, in their order."""

from dataclasses import dataclass
from functools import partial

from koax.client.ui.toolkit import Canvas, Rect, Span, Text, around, ease_out, inset, theme
from koax.client.views.battle_view import puppet_for
from koax.client.views.fitting import has_room, name_to_fit
from koax.client.views.relics import draw_relic
from koax.core.party.content import PartyContent
from koax.core.rules.powers import Creature
from koax.text.names import origin_name

ROW, GAP = 36, 3
FLASH_SECONDS, SECONDS = 0.3, 2.6
NAME = theme.Style("bold", 17, theme.CREAM, "left")
NARROW_BELOW = 160


@dataclass(eq=False)
class Link:
    origin: str
    """The id of a power, a card or a reaction."""
    hostile: bool = False
    figure: str = ""
    """What it did to a hit, as in "+50%"."""
    count: int = 1
    age: float = 0

    @property
    def flash(self) -> float:
        """From 1 as it goes off, down to 0."""
        return max(0, 1 - self.age / FLASH_SECONDS)


class Chain:
    """One that goes off again flashes in its place and counts up, so that the list stays short."""

    def __init__(self, content: PartyContent) -> None:
        self._content = content
        self.links: list[Link] = []
        self.lasts = SECONDS

    def clear(self) -> None:
        self.links = []

    def add(self, link: Link) -> None:
        for each in self.links:
            if (each.origin, each.hostile, each.figure) == (link.origin, link.hostile, link.figure):
                each.count, each.age = each.count + 1, 0
                return
        self.links.append(link)

    def update(self, seconds: float) -> None:
        for each in self.links:
            each.age += seconds
        self.links = [each for each in self.links if each.age < self.lasts]

    def draw(self, canvas: Canvas, area: Rect, *, boosts: bool = False) -> None:
        """Those that were triggered, or with `boosts` those that have a figure, from the top down.

        If there are too many, those that went off longest ago give way.
        """
        links = [each for each in self.links if bool(each.figure) == boosts]
        newest = sorted(links, key=lambda each: each.age)[: int(area.h // (ROW + GAP))]
        for place, link in enumerate(each for each in links if each in newest):
            rect = Rect(area.x, area.y + place * (ROW + GAP), area.w, ROW)
            lit = link.flash > 0
            key = "link", link.origin, link.hostile, link.figure, link.count, lit
            rect = rect.move(0, -5 * ease_out(link.flash))
            canvas.sprite(key, inset(rect, -4), partial(self._paint, canvas, link, rect))

    def _paint(self, canvas: Canvas, link: Link, rect: Rect) -> None:
        ink = theme.BAD if link.hostile else theme.GOLD
        if link.flash:
            canvas.box(inset(rect, -3), theme.GLOW, radius=ROW / 2 + 3)
        canvas.box(rect, theme.UMBER if link.flash else theme.BLACK, radius=ROW / 2)
        canvas.box(rect, ink, radius=ROW / 2, width=1.5)
        self._draw_picture(canvas, link.origin, Rect(rect.x, rect.y, ROW, ROW))
        room = Rect(rect.x + ROW + 4, rect.y + 2, rect.w - ROW - 12, ROW - 4)
        style = NAME.but(size=13) if rect.w < NARROW_BELOW else NAME
        name = origin_name(self._content, link.origin)
        words: Text = [Span(link.figure, ink, True), " ", name] if link.figure else name
        if not has_room(canvas, words, room, style):
            words = name_to_fit(canvas, f"{link.figure} {name}".strip(), room.w, style)
        with canvas.layer():
            canvas.text(words, room, style)
        if link.count > 1:
            corner = around((rect.x + 7, rect.bottom - 7), 19)
            canvas.ellipse(corner, ink)
            with canvas.layer():
                digits = theme.Style("bold", 13 / canvas.text_scale, theme.BLACK, "center")
                canvas.text(str(min(link.count, 99)), corner.inflate(8, 4), digits)

    def _draw_picture(self, canvas: Canvas, origin: str, rect: Rect) -> None:
        content = self._content
        if origin in content.relics:
            draw_relic(canvas, content.relics[origin], rect)
        elif origin in content.card_forms:
            canvas.ellipse(rect, theme.TERRACOTTA)
            canvas.art("cards", content.card_forms[origin].picture, inset(rect, 1))
        elif origin in content.equipment:
            canvas.ellipse(rect, theme.TERRACOTTA)
            canvas.art("equipment", content.equipment[origin].picture, inset(rect, 4))
        elif isinstance(creature := content.powers.get(origin), Creature):
            puppet_for(creature, ROW).portrait(canvas, rect)
        else:
            icon = getattr(content.powers.get(origin), "icon", None) or origin
            canvas.icon(icon, rect.center, ROW * 0.76)

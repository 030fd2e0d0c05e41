"""The small picture and the tooltip of any card, relic, item, skill or fight, by kind and id."""

from collections.abc import Iterable

from koax.client.ui.toolkit import Canvas, Hotspot, Rect, Tip, Widget, around, inset, theme
from koax.client.views.battle_view import puppet_for
from koax.client.views.bosses import chief_of
from koax.client.views.cards import card_tip
from koax.client.views.items import draw_item, item_tip
from koax.client.views.relics import draw_relic, relic_tip
from koax.client.views.skills import draw_medallion
from koax.client.views.tooltips import flavour, lines
from koax.content.references import current_id
from koax.core.journey.content import Content
from koax.text.map_events import describe_skill
from koax.text.names import fight_name, name_of

Entry = tuple[str, str]
"""A kind of content and an id."""


def still_known(content: Content, entries: Iterable[Entry]) -> list[Entry]:
    """Under today's ids, and without those of a mod that is off."""
    current = ((kind, current_id(content, kind, entry)) for kind, entry in entries)
    return [(kind, entry) for kind, entry in current if entry]


def draw_entry(canvas: Canvas, content: Content, entry: Entry, rect: Rect) -> None:
    """In the largest square that fits. A card is square, and the rest are round."""
    (kind, name), square = entry, around(rect.center, min(rect.size))
    match kind:
        case "cards":
            card = content.card_forms[name]
            canvas.box(square, theme.BLACK, radius=6)
            canvas.box(inset(square, 1.5), theme.CREAM, radius=5)
            canvas.box(inset(square, 3.5), theme.TERRACOTTA, radius=3)
            canvas.art("cards", card.picture, inset(square, 3.5))
        case "relics":
            draw_relic(canvas, content.relics[name], square)
        case "equipment" | "mana_dice":
            draw_item(canvas, content.items(kind)[name], square)
        case "skills":
            draw_medallion(canvas, content.skills[name], square.center, square.w / 2)
        case _:
            chief = chief_of(content, content.encounters[name])
            puppet_for(chief, square.h).portrait(canvas, square, facing=-1)


def entry_tip(content: Content, entry: Entry) -> Tip:
    kind, name = entry
    match kind:
        case "cards":
            return card_tip(content, content.card_forms[name])
        case "relics":
            return relic_tip(content, content.relics[name])
        case "equipment" | "mana_dice":
            return item_tip(content, kind, name)
        case "skills":
            skill = content.skills[name]
            body = lines(describe_skill(content, skill), flavour(skill.flavour))
        case _:
            encounter = content.encounters[name]
            body = lines(fight_name(encounter.kind), flavour(encounter.flavour))
    return Tip(name_of(content, kind, name), body)


def entry_spot(key: str, rect: Rect, content: Content, entry: Entry) -> Widget:
    def paint(canvas: Canvas, spot: Hotspot) -> None:
        draw_entry(canvas, content, entry, spot.rect)

    ring = 7 if entry[0] == "cards" else rect.w / 2 + 3
    return Hotspot(key, rect, paint, ring=ring, tip=entry_tip(content, entry))

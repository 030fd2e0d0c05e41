"""Draws and describes equipment and mana dice."""

from koax.client.ui.toolkit import Canvas, Rect, Tip, around
from koax.client.views.tooltips import flavour, lines, terms
from koax.core.journey.content import Content
from koax.core.party.definitions import Equipment, ItemKind, ManaDie
from koax.text.glossary import Rule
from koax.text.names import name_of
from koax.text.powers import describe_equipment, describe_mana_die


def draw_item(canvas: Canvas, item: Equipment | ManaDie, rect: Rect, *, dim: bool = False) -> None:
    """Draw the item on a clay disc, as large as fits."""
    side = min(rect.size)
    canvas.tondo(rect.center, side / 2)
    kind, place = (
        "dice" if isinstance(item, ManaDie) else "equipment",
        around(rect.center, side * 0.74),
    )
    canvas.art(kind, item.picture, place, gray=dim, alpha=0.6 if dim else 1)


def describe_item(content: Content, kind: ItemKind, item: str) -> str:
    if kind == "equipment":
        return describe_equipment(content, content.equipment[item])
    return describe_mana_die(content, content.mana_dice[item])


def item_tip(content: Content, kind: ItemKind, item: str) -> Tip:
    entry = content.items(kind)[item]
    rules = describe_item(content, kind, item)
    body = lines(rules, terms(content, _rules_of(entry)), flavour(entry.flavour))
    return Tip(name_of(content, kind, item), body)


def _rules_of(item: Equipment | ManaDie) -> list[Rule]:
    if isinstance(item, ManaDie):
        return [effect for face in item.faces for effect in face.effects]
    return [item]

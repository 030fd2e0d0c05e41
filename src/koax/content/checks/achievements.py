"""Finds achievements that can never be earned, because they test for an impossible value."""

from collections.abc import Collection

from msgspec import inspect

from koax.content.problems import Place, quote
from koax.content.raw_content import RawContent
from koax.content.type_info import Shape, keywords, shape_of, split_metadata
from koax.core.hunt.stagger_window import STAGGER
from koax.core.journey.achievement_definitions import FIGHTER_FIELDS, Need
from koax.core.message_types import EVENTS
from koax.core.rules.battle import RIVER
from koax.core.rules.content import POWER_KINDS
from koax.core.rules.fighter import Side
from koax.core.rules.tuning import FISTS

KINDS_NAMED = {
    "aura": ("elements",),
    "card": ("cards",),
    "element": ("elements",),
    "encounter": ("encounters",),
    "ending": ("endings",),
    "prize": ("prizes",),
    "enemy": ("enemies",),
    "equipment": ("equipment",),
    "event": ("events",),
    "goal": ("goals",),
    "hazard": ("hazards",),
    "hero_class": ("classes",),
    "item": ("equipment", "mana_dice"),
    "map": ("maps",),
    "origin": ("cards", "reactions", "mana_dice", *POWER_KINDS),
    "power": POWER_KINDS,
    "reaction": ("reactions",),
    "relic": ("relics",),
    "replaced": ("cards",),
    "skill": ("skills",),
    "status": ("statuses",),
    "weapon": ("equipment",),
}
"""By the name of an event's field, the kinds of content whose ids it holds."""
OTHER_WORDS = {"origin": (FISTS, RIVER, STAGGER), "weapon": (FISTS,)}


def check_achievements(raw: RawContent) -> None:
    for name, achievement in raw.entries["achievements"].items():
        for index, need in enumerate(achievement.needs):
            if need.equals is not None:
                place = raw.places["achievements"][name].at("needs", index, "is")
                _check_need(raw, achievement.on, need, place)


def _check_need(raw: RawContent, event: str, need: Need, place: Place) -> None:
    scope, _, field = need.fact.partition(".")
    values = _values(raw, field, _field_shape(event, field)) if scope == "event" else ()
    if values is None or need.equals in values:
        return
    if not values:
        message = f"{quote(need.fact)} is not a word: a number is tested with `least` and `most`"
        raw.report.add(place, message)
    elif True in values:
        raw.report.add(place, f"{quote(need.fact)} is true or false, without quotes")
    else:
        word = str(need.equals)
        message = f"{quote(need.fact)} is never {quote(word)}"
        raw.report.add_unknown(place, message, word, map(str, values))


def _field_shape(event: str, field: str) -> Shape:
    """The shape of an event's field, without its metadata and without `None`."""
    shape = shape_of(next(kind for kind in EVENTS if kind.__name__ == event))
    assert isinstance(shape, inspect.StructType)
    found, _ = split_metadata(next(each.type for each in shape.fields if each.name == field))
    return split_metadata(found.types[0])[0] if isinstance(found, inspect.UnionType) else found


def _values(raw: RawContent, field: str, shape: Shape) -> Collection[str | bool] | None:
    """All that `is` could match; or None for free text, such as a hero's name."""
    match shape:
        case inspect.BoolType():
            return True, False
        case inspect.EnumType():
            return [member.value for member in shape.cls]
        case inspect.IntType() if field in FIGHTER_FIELDS:
            return [side.value for side in Side]
        case inspect.StrType() if field in KINDS_NAMED:
            kinds = KINDS_NAMED[field]
            cards = raw.entries["cards"].values() if "cards" in kinds else ()
            forms = (form.id for card in cards for form in card.forms())
            ids = (name for kind in kinds for name in raw.entries[kind])
            return {*ids, *forms, *OTHER_WORDS.get(field, ())}
        case inspect.StrType() if field == "mechanic":
            hunts = (each for each in raw.entries["encounters"].values() if each.kind == "hunt")
            return {mechanic.id for hunt in hunts for mechanic in hunt.mechanics}
        case inspect.StrType():
            return None
    return keywords(shape)

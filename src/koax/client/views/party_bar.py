"""Widgets for the bar along the top of the screen: heroes, boons and coins."""

from collections.abc import Callable, Iterator
from functools import partial

from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Icon,
    Label,
    Piece,
    Rect,
    Span,
    Tip,
    Widget,
    around,
    theme,
)
from koax.client.views.battle_view import puppet_for
from koax.client.views.fighters import draw_wounds
from koax.client.views.fitting import name_to_fit
from koax.client.views.short_text import shortened
from koax.core.journey.journey import Journey
from koax.core.party.hero import Hero
from koax.core.party.party import Party
from koax.text.names import name_of
from koax.text.powers import describe_power
from koax.text.translation import _, ngettext

WIDEST_HERO, NARROWEST_NAMED = 196, 150
BOONS_SHOWN = 3
HEALTH = theme.Style("bold", 13, align="center", outline=True)


def draw_portrait(canvas: Canvas, hero: Hero, rect: Rect) -> None:
    puppet_for(hero.definition, rect.h).portrait(canvas, rect, gray=not hero.alive)
    draw_wounds(canvas, rect, hero.wounds if hero.alive else 0)


def draw_name(canvas: Canvas, hero: Hero, rect: Rect, align: theme.Align = "left") -> None:
    style = theme.NAME.but(size=17, align=align)
    canvas.text(name_to_fit(canvas, hero.name, rect.w, style), rect, style)


def draw_health(canvas: Canvas, hero: Hero, rect: Rect) -> None:
    canvas.bar(rect, hero.health / hero.max_health, theme.CLAY)
    canvas.text(f"{hero.health}/{hero.max_health}" if hero.alive else _("Dead"), rect, HEALTH)


def hero_spots(party: Party, area: Rect, on_press: Callable[[int], object]) -> Iterator[Widget]:
    """A widget for each hero who is alive or will be revived."""
    heroes = [hero for hero in party.heroes if hero.alive or party.save_of(hero)] or party.heroes
    width = min(WIDEST_HERO, area.w / len(heroes))
    for place, hero in enumerate(heroes):
        cell = Rect(area.x + place * width, area.y, width - 8, area.h)
        paint, press = partial(_draw_hero, hero), partial(on_press, hero.id)
        yield Hotspot(f"bar:hero:{hero.id}", cell, paint, press, tip=_hero_tip(party, hero))


def _draw_hero(hero: Hero, canvas: Canvas, spot: Hotspot) -> None:
    rect = spot.rect
    draw_portrait(canvas, hero, Rect(rect.topleft, (rect.h, rect.h)))
    name = Rect(rect.x + rect.h + 6, rect.y + 1, rect.w - rect.h - 8, 26)
    if rect.w >= NARROWEST_NAMED:
        draw_name(canvas, hero, name)
        draw_health(canvas, hero, Rect(name.x, name.bottom + 1, name.w, 22))
    else:
        canvas.bar(Rect(name.x, rect.centery - 7, name.w, 14), hero.health / hero.max_health)


def _hero_tip(party: Party, hero: Hero) -> Tip:
    if not hero.alive:
        returns = party.save_of(hero) and not party.ended
        return Tip(hero.name, _("Returns at the next Charon point.") if returns else _("Dead"))
    state = _(
        "Health {health} of {most}: at 0 the hero takes a wound.\n"
        "Wounds: {wounds}. At {limit} the hero dies.\n"
        "Level {level}: each new level buys a skill at Charon."
    )
    return Tip(
        hero.name,
        state.format(
            level=hero.level,
            health=hero.health,
            most=hero.max_health,
            wounds=hero.wounds,
            limit=hero.sheet.wound_limit,
        ),
    )


def purse(journey: Journey, rect: Rect) -> Widget:
    coins: list[Piece] = [Icon("coin"), " ", str(journey.coins)]
    tip = Tip(_("Coins"), _("Won in fights, and spent in shops."))
    return Label(rect, coins, theme.FIGURE.but(size=23, color=theme.GOLD), key="bar:coins", tip=tip)


def boons_spot(journey: Journey, rect: Rect) -> Widget:
    """The party's boons, with how long they last, and its marks, with who bears them."""
    content, living = journey.content, journey.party.living
    notes: list[tuple[str, str]] = []
    for boon in journey.boons:
        left = ngettext("{count} more fight", "{count} more fights", boon.fights)
        notes.append((boon.status, left.format(count=boon.fights)))
    for mark in dict.fromkeys(mark for hero in living for mark in hero.marks):
        counts = [(shortened(hero.name, 12), hero.marks.count(mark)) for hero in living]
        bearers = (
            name if n == 1 else f"{name} \N{MULTIPLICATION SIGN}{n}" for name, n in counts if n
        )
        notes.append((mark, ", ".join(bearers)))
    statuses = [content.statuses[status] for status, _note in notes]
    words: list[Piece] = []
    for (_id, note), status in zip(notes, statuses, strict=True):
        name = f"{name_of(content, 'statuses', status.id)} ({note}): "
        words += [Span(name, bold=True), describe_power(content, status), "\n"]

    def paint(canvas: Canvas, spot: Hotspot) -> None:
        for place, status in enumerate(statuses[-BOONS_SHOWN:]):
            icon = status.icon or ("curse" if status.harmful else "blessing")
            canvas.art("icons", icon, around((rect.right - 18 - 30 * place, rect.centery), 32))

    return Hotspot("bar:boons", rect, paint, tip=Tip(_("Blessings and curses"), words[:-1]))

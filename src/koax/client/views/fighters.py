"""Draws a fighter's name plate, health bar and status badges, and builds their tooltips."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from koax.client.ui.toolkit import (
    Canvas,
    Hotspot,
    Icon,
    Piece,
    Point,
    Rect,
    Span,
    Tip,
    around,
    inset,
    theme,
)
from koax.client.views.battle_view import POP_SECONDS, BattleView, FighterView
from koax.client.views.fitting import name_to_fit
from koax.client.views.stacks import class_statuses
from koax.client.views.tooltips import flavour, lines, power_terms
from koax.core.rules.units import NEVER, TICKS_PER_SECOND, TURN
from koax.text.fighters import describe_aura, time_left
from koax.text.names import name_of
from koax.text.powers import describe_power
from koax.text.translation import _, ngettext

HERO_HEALTH, ENEMY_HEALTH, SHIELD = theme.TERRACOTTA, "#7fa37a", "#9cc4e8"
FALL_ICONS = {"wound": "wound", "death": "skull", None: "health"}
POP_STEPS = 3
STACKS = theme.Style("bold", 15, theme.BLACK, "center")
COUNT = theme.FIGURE.but(size=14)


class Badge(NamedTuple):
    key: str
    icon: str
    color: theme.Color
    amount: str = ""
    stacks: int | None = None
    """None for what does not stack."""
    pop: int = 0
    """In `POP_STEPS`, how much it swells: whatever is drawn is cached by its size."""


def own_badge(view: BattleView, fighter: FighterView) -> Badge | None:
    """For the status that a hero's class builds on itself, even while it has none."""
    own = class_statuses(view.battle.content).get(fighter.sheet.creature.id)
    return _status_badge(view, fighter, own.status) if own and own.to == "self" else None


def _status_badge(view: BattleView, fighter: FighterView, status_id: str) -> Badge:
    status, held = view.battle.content.statuses[status_id], status_id in fighter.statuses
    return Badge(
        f"status:{status_id}",
        status.icon or status_id,
        theme.MUTED if not held else theme.BAD if status.harmful else theme.GOOD,
        _count(view, fighter.statuses.get(status_id, 0)),
        fighter.stacks.get(status_id, 0) if status.max_stacks > 1 else None,
        math.ceil(POP_STEPS * fighter.pops.get(status_id, 0) / POP_SECONDS),
    )


def badges(view: BattleView, fighter: FighterView) -> list[Badge]:
    """Cheap enough for every frame: the words are made only by `badge_tip`.

    The statuses of classes come first, since a short row shows only its first few.
    """
    content, found = view.battle.content, []
    if fighter.aura:
        colour = content.elements[fighter.aura].colour
        found.append(Badge("aura", fighter.aura, colour, _count(view, fighter.aura_until)))
    if fighter.stunned:
        found.append(Badge("stun", "stun", theme.GOLD))
    elif view.tick < fighter.steady_until:
        found.append(Badge("steady", "helmet", theme.BONE, _count(view, fighter.steady_until)))
    if fighter.shield:
        found.append(Badge("shield", "shield", SHIELD, str(fighter.shield)))
    if fighter.poised:
        found.append(Badge("poised", "guard", theme.GOOD, f"+{content.tuning.guard_bonus}"))
    if fighter.wounds:
        found.append(Badge("wounds", "wound", theme.BAD, str(fighter.wounds)))
    own = own_badge(view, fighter)
    first = [own] if own else []
    of_classes = [each.status for each in class_statuses(content).values()]
    for status in fighter.statuses:
        badge = _status_badge(view, fighter, status)
        if badge != own:
            (first if status in of_classes else found).append(badge)
    return first + found


def badge_tip(view: BattleView, fighter: FighterView, badge: Badge) -> Tip:
    battle, content = view.battle, view.battle.content
    match badge.key.partition(":"):
        case "aura", *_rest:
            element = name_of(content, "elements", badge.icon)
            lasts = time_left(battle, view.tick, fighter.aura_until)
            if fighter.innate:
                lasts = _("Innate: immune to {element}, and no reaction uses it up.")
            body = lines(describe_aura(content, badge.icon), lasts.format(element=element))
            return Tip(_("Aura of {element}").format(element=element), body)
        case "stun", *_rest:
            held = (
                _("Loses its next turn.") if battle.TIMER_DELAY else _("Cannot act for a moment.")
            )
            return Tip(_("Stunned"), held)
        case "steady", *_rest:
            lasts = time_left(battle, view.tick, fighter.steady_until)
            return Tip(_("Steady"), lines(_("Cannot be stunned again yet."), lasts))
        case "shield", *_rest:
            return Tip(_("Shield"), _("Stops the next {count} damage.").format(count=badge.amount))
        case "poised", *_rest:
            words = _("Took a blow on guard: the next card rolls {bonus}.")
            return Tip(_("Poised"), words.format(bonus=badge.amount))
        case "wounds", *_rest:
            title = ngettext("{count} wound", "{count} wounds", fighter.wounds)
            return Tip(title.format(count=fighter.wounds), _wounds_rule(fighter))
        case _kind, _colon, status:
            lasts = time_left(battle, view.tick, fighter.statuses.get(status, NEVER))
            rules = describe_power(content, content.statuses[status])
            stacks = _("Stacks: {count} of {most}.").format(
                count=badge.stacks, most=content.statuses[status].max_stacks
            )
            body = lines("" if badge.stacks is None else stacks, rules, lasts)
            return Tip(name_of(content, "statuses", status), body)


def draw_badges(
    canvas: Canvas,
    view: BattleView,
    fighter: FighterView,
    area: Rect,
    *,
    centered: bool = False,
    rows: int = 1,
) -> None:
    """Rows of round badges, each as tall as `area`. Those that do not fit are in the tooltip."""
    for badge, cell in _places(view, fighter, area, centered, rows):
        draw_badge(canvas, badge, cell)


def draw_badge(canvas: Canvas, badge: Badge, cell: Rect) -> None:
    """Its stacks are in gold at the top, and its time or amount is at the bottom."""
    canvas.sprite(("badge", badge), inset(cell, -18), lambda: _paint_badge(canvas, badge, cell))


def _paint_badge(canvas: Canvas, badge: Badge, cell: Rect) -> None:
    swell = 1 + 0.12 * badge.pop
    disc = around(cell.center, cell.h * swell)
    canvas.ellipse(disc, theme.BLACK)
    rim = theme.GLOW if badge.pop else badge.color
    canvas.ellipse(disc, rim, width=max(1, cell.h / 18) + badge.pop / 2)
    canvas.icon(badge.icon, cell.center, disc.h * 0.72, alpha=0.5 if badge.stacks == 0 else 1)
    if badge.amount and cell.h >= 26:
        with canvas.layer():
            canvas.text(badge.amount, around((cell.right - 4, cell.bottom - 4), 34, 20), COUNT)
    if badge.stacks is not None:
        height = (18 if cell.h >= 26 else 13) * swell
        width = height * (1 + 0.35 * (len(str(badge.stacks)) - 1))
        pill = around((cell.right - 4, cell.y + 3), width, height)
        canvas.box(inset(pill, -1), theme.BLACK, radius=height / 2 + 1)
        canvas.box(pill, theme.GOLD if badge.stacks else theme.MUTED, radius=height / 2)
        with canvas.layer():
            style = STACKS.but(size=height * 0.88 / canvas.text_scale)
            canvas.text(str(badge.stacks), pill.inflate(10, 8), style)


def badge_spots(view: BattleView, fighter: FighterView, area: Rect) -> Iterator[Hotspot]:
    """Unpainted hotspots that explain what `draw_badges` has drawn in the same area."""
    for badge, cell in _places(view, fighter, area, centered=False):
        tip = badge_tip(view, fighter, badge)
        yield Hotspot(f"badge:{fighter.id}:{badge.key}", cell, tip=tip, ring=cell.h / 2)


def draw_health_bar(canvas: Canvas, fighter: FighterView, rect: Rect, *, loss: int = 0) -> None:
    """`loss` marks what a blow would take. A bar of 18 units or more shows its numbers."""
    full, shown = fighter.max_health, fighter.bar.value
    colour = ENEMY_HEALTH if fighter.is_enemy else HERO_HEALTH
    trail = max(shown, fighter.trail.value)
    canvas.bar(rect, max(0, shown - loss) / full, colour, trail=trail / full)
    for phase in fighter.sheet.phases[fighter.phase + 1 :]:
        mark = around((rect.x + rect.w * phase.health / 100, rect.centery), 3, rect.h + 4)
        canvas.box(mark, theme.GOLD)
    draw_shield_strip(canvas, rect, fighter.shield / full)
    if rect.h >= 18:
        canvas.text(f"{fighter.health} / {full}", rect, theme.FIGURE.but(size=15))


def draw_shield_strip(canvas: Canvas, bar: Rect, share: float) -> None:
    if share:
        canvas.box(Rect(bar.x, bar.y - 1, bar.w * min(1, share), max(3, bar.h / 5)), SHIELD)


def draw_wounds(canvas: Canvas, portrait: Rect, wounds: int) -> None:
    for wound in range(wounds):
        badge = portrait.right - 8 - 20 * wound, portrait.bottom - 10
        canvas.circle(badge, 12, theme.BLACK)
        canvas.circle(badge, 10.5, theme.CREAM)
        canvas.icon("wound", badge, 18)


def draw_plate(
    canvas: Canvas,
    fighter: FighterView,
    rect: Rect,
    draw_health: Callable[[Canvas, FighterView, Rect], None] = draw_health_bar,
) -> None:
    """Portrait, name and health, in about 300 by 70 units. An enemy's is mirrored."""
    canvas.panel(rect, "plain")
    side = rect.h - 14
    face_x = rect.right - side - 8 if fighter.is_enemy else rect.x + 8
    face, facing = Rect(face_x, rect.y + 7, side, side), -1 if fighter.is_enemy else 1
    fighter.puppet.portrait(canvas, face, gray=not fighter.alive, facing=facing)
    left, width = rect.x + (12 if fighter.is_enemy else side + 16), rect.w - side - 28
    style = theme.NAME.but(align="right" if fighter.is_enemy else "left")
    name = name_to_fit(canvas, fighter.name, width, style)
    canvas.text(name, Rect(left, rect.y + 4, width, rect.h - 38), style)
    draw_health(canvas, fighter, Rect(left, rect.bottom - 33, width, 22))


def fighter_tip(view: BattleView, fighter: FighterView, *, with_badges: bool = False) -> Tip:
    """Its stats and powers. `with_badges` is for a fighter whose badges cannot take focus."""
    content, sheet = view.battle.content, fighter.sheet
    stats: list[Piece] = [Icon("health"), f" {fighter.health}/{fighter.max_health}"]
    armour = _("Defence {defence}: takes {percent}% of a hit.").format(
        defence=sheet.defence, percent=sheet.after_defence(100)
    )
    badge_lines = []
    for badge in badges(view, fighter) if with_badges else ():
        title, body = badge_tip(view, fighter, badge)
        badge_lines.append([Icon(badge.icon), " ", *lines(title), ": ", *lines(body)])
    body = lines(
        stats,
        [Icon("defence"), " ", armour] if sheet.defence else "",
        "" if fighter.is_enemy else [Icon("wound"), " ", _wounds_rule(fighter)],
        describe_power(content, sheet.creature),
        power_terms(content, sheet.creature),
        *_lasting(view, fighter),
        *badge_lines,
        flavour(sheet.creature.flavour) if fighter.is_enemy else "",
    )
    return Tip(fighter.name, body)


def _lasting(view: BattleView, fighter: FighterView) -> Iterator[list[Piece]]:
    """Lines for boons and danger, which last the whole fight and have no badge."""
    content, held = view.battle.content, fighter.sheet.ids
    for power in dict.fromkeys(held):
        if power in content.statuses and power not in fighter.statuses:
            name, times = name_of(content, "statuses", power), held.count(power)
            label = f"{name} \N{MULTIPLICATION SIGN}{times}" if times > 1 else name
            yield [
                Span(label, theme.GOLD, True),
                " ",
                describe_power(content, content.powers[power]),
            ]


def _wounds_rule(fighter: FighterView) -> str:
    limit = fighter.sheet.wound_limit
    return ngettext(
        "Dies at 0 health.",
        "At 0 health, takes a wound and stands again. Dies at {count} wounds.",
        max(1, limit - fighter.wounds),
    ).format(count=limit)


def _count(view: BattleView, until: int) -> str:
    """Turns or whole seconds left. A timer set in the turn on show has not started yet."""
    unit = TURN if view.battle.TIMER_DELAY else TICKS_PER_SECOND
    return str(-((view.tick - until) // unit)) if view.tick < until < NEVER else ""


def _places(
    view: BattleView, fighter: FighterView, area: Rect, centered: bool, rows: int = 1
) -> Iterator[tuple[Badge, Rect]]:
    pitch = area.h * 1.16
    shown = badges(view, fighter) if fighter.alive else []
    if area.h < 26:  # On the field, an empty badge would only be in the way.
        shown = [each for each in shown if each.stacks != 0]
    across = max(1, int(area.w // pitch))
    width = pitch * min(across, len(shown))
    start: Point = (area.centerx - width / 2, area.y) if centered else area.topleft
    for index, badge in enumerate(shown[: across * rows]):
        row, column = divmod(index, across)
        yield badge, Rect(start[0] + column * pitch, start[1] + row * pitch, area.h, area.h)

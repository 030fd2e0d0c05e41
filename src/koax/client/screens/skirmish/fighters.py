"""Draws the fighters: on the board with health bars and preview signs, and in the turn queue."""

from functools import lru_cache, partial

from koax.client.screens.skirmish.board import QUEUE, BoardView
from koax.client.screens.skirmish.event_animation import EventAnimator
from koax.client.screens.skirmish.preview_marks import IDLE
from koax.client.screens.skirmish.round_preview import FighterPreview, RoundPreview, Threat
from koax.client.ui.toolkit import Canvas, Icon, Piece, Point, Rect, Span, around, theme
from koax.client.views.battle_view import BattleView, FighterView
from koax.client.views.fighters import badges, draw_badges, draw_health_bar
from koax.text.grammar import percent

PORTRAIT, LONGEST_QUEUE = 44, 28
TAG = theme.Style("bold", 14, theme.CREAM, "center")
GAUGE = TAG.but(size=12.5)
DANGER = "#d62718"


def draw_fighters(
    canvas: Canvas,
    board: BoardView,
    view: BattleView,
    animator: EventAnimator,
    preview: RoundPreview | None,
) -> None:
    standing = sorted(animator.feet.items(), key=lambda each: each[1][1])
    for fighter, feet in standing:
        if not view[fighter].puppet.gone:
            view[fighter].puppet.draw(canvas, feet)
    for fighter, (x, y) in standing:
        if view[fighter].alive:
            cell = around((x, y - board.side * 0.32), board.side)
            _draw_tags(canvas, cell, view, view[fighter], fighter in animator.guarding, preview)


def _draw_tags(
    canvas: Canvas,
    cell: Rect,
    view: BattleView,
    shown: FighterView,
    guarding: bool,
    preview: RoundPreview | None,
) -> None:
    """The bars and signs on a fighter. They seldom change, so they are cached as a sprite."""
    outcome = preview.outcomes.get(shown.id) if preview else None
    threat = preview.threats.get(shown.id) if preview else None

    def paint() -> None:
        _draw_gauge(canvas, shown, cell, outcome)
        draw_badges(canvas, view, shown, Rect(cell.x, cell.bottom - 36, cell.w - 20, 17))
        if guarding:
            canvas.icon("guard", (cell.right - 9, cell.y + 11), 20)
        if outcome:
            _draw_outcome(canvas, cell, outcome)
        if threat:
            _draw_threat(canvas, cell, threat)

    key = (
        "tags",
        shown.is_enemy,
        gauge_of(shown),
        tuple(badges(view, shown)),
        guarding,
        outcome,
        threat,
    )
    canvas.sprite(key, cell.inflate(12, 12), paint)


def gauge_of(shown: FighterView) -> tuple[int, ...]:
    """All that a health bar shows, as a key for its picture."""
    gliding = round(shown.bar.value), round(shown.trail.value)
    return shown.health, shown.max_health, shown.shield, *gliding


@lru_cache(maxsize=256)
def portrait_rect(place: float, count: int) -> Rect:
    pitch = min(PORTRAIT + 6, QUEUE.w / min(count, LONGEST_QUEUE))
    left = QUEUE.centerx - pitch * min(count, LONGEST_QUEUE) / 2
    side = PORTRAIT if pitch >= PORTRAIT + 2 else 34 if pitch >= 36 else 26
    return around((left + pitch * (place + 0.5), QUEUE.centery), side)


def preload_queue(canvas: Canvas, view: BattleView) -> None:
    """The portraits all grow at once as the queue shortens."""
    for shown in view:
        for count in range(1, len(view.battle.fighters) + 1):
            shown.puppet.portrait(canvas, portrait_rect(0, count))


def draw_queue(
    canvas: Canvas,
    view: BattleView,
    animator: EventAnimator,
    preview: RoundPreview | None,
    watched: int | None,
) -> None:
    count = len(animator.queue)
    for fighter in reversed(animator.queue[:LONGEST_QUEUE]):
        shown = view[fighter]
        rect = portrait_rect(min(animator.places[fighter].value, count - 1), count)
        outcome = preview.outcomes.get(fighter) if preview else None
        rim = theme.GOLD if fighter == watched else "#3f6b58" if shown.is_enemy else theme.CREAM
        doomed = outcome and outcome.fall == "death" and outcome.sure
        sign = "stun" if shown.stunned else "skull" if doomed else None
        key = "portrait", shown.sheet.creature.id, shown.puppet.facing, rim, sign
        canvas.sprite(
            key, rect.inflate(12, 12), partial(_draw_portrait, canvas, shown, rect, rim, sign)
        )


def _draw_portrait(
    canvas: Canvas, shown: FighterView, rect: Rect, rim: theme.Color, sign: str | None
) -> None:
    canvas.circle(rect.center, rect.w / 2 + (4 if rim == theme.GOLD else 2), rim)
    shown.puppet.portrait(canvas, rect)
    if sign:
        canvas.circle(rect.center, rect.w / 2, theme.BLACK, alpha=0.5)
        canvas.icon(sign, rect.move(-6, -6).bottomright, 20)


def _draw_gauge(
    canvas: Canvas, shown: FighterView, cell: Rect, outcome: FighterPreview | None
) -> None:
    """The health bar, with what is left of it after the round, or the chance of a fall."""
    words: list[Piece] = [str(shown.health)]
    width = 22
    if outcome and 0 < outcome.falls[0] < outcome.falls[1]:
        words += [" ", Icon("skull"), Span(f"{percent(*outcome.falls)}%", theme.GOLD)]
        width = 62
    elif outcome and outcome.loss:
        ink = theme.GOLD if shown.is_enemy else theme.BAD if outcome.loss > 0 else theme.GOOD
        words.append(Span(f"→{shown.health - outcome.loss}", ink))
        width = 46
    bar = Rect(cell.x + 3, cell.bottom - 6, cell.w - 6, 8)
    label = Rect(bar.x, bar.y - 13, width, 15)
    canvas.box(label, theme.BLACK, radius=3)
    draw_health_bar(canvas, shown, bar, loss=max(0, outcome.loss) if outcome else 0)
    with canvas.layer():
        canvas.text(words, label.inflate(14, 4), GAUGE.but(size=GAUGE.size / canvas.text_scale))


def draw_fall(canvas: Canvas, outcome: FighterPreview, centre: Point, size: float) -> None:
    """A skull or wound, with "?" unless it is certain; or "?" alone if a fall is not ruled out."""
    if outcome.fall:
        canvas.icon("skull" if outcome.fall == "death" else "wound", centre, size)
        mark = centre[0] + size * 0.55, centre[1] - size * 0.3
    else:
        mark = centre
    if not outcome.sure:
        corner = around(mark, 22)
        with canvas.layer():
            canvas.text(
                "?", corner, theme.FIGURE.but(size=17 / canvas.text_scale, color=theme.GOLD)
            )


def _draw_outcome(canvas: Canvas, cell: Rect, outcome: FighterPreview) -> None:
    if outcome.fall or outcome.unknown:
        spot = cell.right - 12, cell.bottom - 30
        canvas.circle(spot, 12, theme.DARK_RED if outcome.sure else theme.UMBER)
        canvas.circle(spot, 12, theme.BLACK, width=1.5)
        draw_fall(canvas, outcome, spot, 19)
    if outcome.reaction:
        canvas.icon(outcome.reaction, (cell.x + 10, cell.y + 12), 22)


def _draw_threat(canvas: Canvas, cell: Rect, threat: Threat) -> None:
    """Square for an area attack, else round. Red if it will hit a hero, else grey."""
    ink, ground = ("#ffffff", DANGER) if threat.hits else (IDLE, theme.UMBER)
    tag = around((cell.right - 10, cell.y + 10), 23)
    canvas.box(tag, theme.BLACK, radius=3 if threat.area else 11.5)
    canvas.box(tag.inflate(-3, -3), ground, radius=2 if threat.area else 10)
    with canvas.layer():
        canvas.text(str(threat.figure), tag.inflate(6, 0), TAG.but(color=ink))

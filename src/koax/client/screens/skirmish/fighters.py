"""Draws the fighters on the board, each with its health and at most three signs."""

from koax.client.screens.skirmish.board import BoardView
from koax.client.screens.skirmish.picture import BoardPicture
from koax.client.screens.skirmish.round_preview import FighterPreview
from koax.client.ui.toolkit import Canvas, Piece, Point, Rect, Span, around, inset, theme
from koax.client.views.battle_view import FighterView
from koax.client.views.fighters import FALL_ICONS, SHIELD, Badge, badges, draw_badge, own_badge

MOST_SIGNS = 3
"""Its number in the queue is one of them."""
SMALLEST_WITH_WORDS = 48
"""On smaller cells, figures and signs would lie on those of the neighbours."""
SMALLEST_WITH_STATUSES = 72
"""On smaller cells, as in a boss's fight, an enemy would be lost under its statuses."""
SHOWN_ELSEWHERE = "shield", "wounds", "steady"
DANGER, HORDE = "#d62718", "#25473a"
HERO_BAR, HORDE_BAR, HORDE_LOSS = "#9a6a2c", "#3f6b58", "#8a8468"
DIGITS = theme.Style("bold", 14, theme.CREAM, "center")


def draw_figures(canvas: Canvas, picture: BoardPicture) -> None:
    for fighter, feet in sorted(picture.feet.items(), key=lambda each: each[1][1]):
        if not picture.view[fighter].puppet.gone:
            picture.view[fighter].puppet.draw(canvas, feet)


def draw_all_tags(canvas: Canvas, board: BoardView, picture: BoardPicture) -> None:
    if board.side >= SMALLEST_WITH_WORDS:
        for fighter, cell in picture.marks.moved.items():
            if fighter in picture.numbers:  # At the other corner, in case someone stands there now.
                corner = board.square(cell).move(-12, 12).topright
                draw_number(canvas, picture, fighter, corner, 17)
    for fighter, feet in picture.feet.items():
        if picture.view[fighter].alive:
            draw_tags(canvas, board.square_under(feet), picture, fighter)


def draw_tags(canvas: Canvas, cell: Rect, picture: BoardPicture, fighter: int) -> None:
    """A fighter's health and signs. They seldom change, so they are cached as a sprite."""
    shown, outcome = picture.view[fighter], picture.outcomes.get(fighter)
    has_words = cell.w >= SMALLEST_WITH_WORDS
    signs = _badges(picture, shown, outcome) if has_words else []
    if shown.is_enemy and cell.w < SMALLEST_WITH_STATUSES:
        signs = [each for each in signs if each.key in ("reaction", "stun")]
    number = picture.numbers.get(fighter) if has_words else None

    def paint() -> None:
        size = min(21, cell.w * (0.3 if has_words else 0.6))
        tall = min(16, cell.h / (4 if has_words else 5))
        gauge = Rect(cell.x + cell.w / 20, cell.bottom - tall, cell.w * 0.9, tall)
        _draw_gauge(canvas, shown, gauge, outcome, has_words)
        # The signs keep to the corners, which leaves the figure and the arrows' way clear.
        left = around((cell.x + size / 2 + 1, gauge.y - size / 2), size)
        right = around((cell.right - size / 2 - 1, gauge.y - size / 2), size)
        for badge, spot in zip(signs, (left, right), strict=False):
            draw_badge(canvas, badge, spot)
        if outcome and (outcome.fall or outcome.unknown):
            spot = inset(right, -2).move(0, -2)
            if outcome.fall:
                canvas.ellipse(inset(spot, -1.5), theme.BLACK)
                skull_ground = theme.DARK_RED if outcome.sure else theme.UMBER
                canvas.ellipse(spot, theme.CREAM if outcome.fall == "wound" else skull_ground)
            draw_fall(canvas, outcome, spot.center, size * 0.92)
        if number:
            draw_number(canvas, picture, fighter, cell.move(size / 2, size / 2).topleft, size)

    look = shown.is_enemy, gauge_of(shown), tuple(signs), outcome, fighter in picture.menacing
    canvas.sprite(("tags", number, look), cell.inflate(16, 12), paint)


def _badges(
    picture: BoardPicture, shown: FighterView, outcome: FighterPreview | None
) -> list[Badge]:
    """Those that matter most to this round. Pointing at the fighter tells the rest."""
    found = []
    if outcome and outcome.reaction:
        found.append(Badge("reaction", outcome.reaction, theme.GOLD))
    if shown.id in picture.held:
        found.append(Badge("held", "held", theme.BAD))
    if shown.id in picture.guarding:
        found.append(Badge("guarding", "guard", theme.GOOD))
    if shown.aura or shown.statuses or shown.stunned or shown.poised:
        on_panel = own_badge(picture.view, shown)
        lasting = [e for e in badges(picture.view, shown) if e.key not in SHOWN_ELSEWHERE]
        found += sorted((e for e in lasting if e != on_panel), key=lambda each: each.key != "stun")
    may_fall = bool(outcome and (outcome.fall or outcome.unknown))
    return found[: MOST_SIGNS - 1 - may_fall]


def draw_number(
    canvas: Canvas, picture: BoardPicture, fighter: int, centre: Point, size: float
) -> None:
    """A fighter's place in the queue: pale for a hero, and red for an enemy who will hit one."""
    number = str(picture.numbers[fighter])
    ink, ground = theme.BLACK, theme.CREAM
    if picture.view[fighter].is_enemy:
        ink, ground = "#ffffff", DANGER if fighter in picture.menacing else HORDE
    disc = around(centre, size)

    def paint() -> None:
        canvas.ellipse(disc, theme.BLACK)
        canvas.ellipse(inset(disc, 1.5), ground)
        style = DIGITS.but(size=max(11, size * 0.64) / canvas.text_scale, color=ink)
        with canvas.layer():
            canvas.text(number, disc.inflate(8, 4), style)

    canvas.sprite(("number", number, ground), disc.inflate(8, 4), paint)


def gauge_of(shown: FighterView) -> tuple[int, ...]:
    """All that a health bar shows, as a key for its picture."""
    gliding = round(shown.bar.value), round(shown.trail.value)
    return shown.health, shown.max_health, shown.shield, *gliding


def _draw_gauge(
    canvas: Canvas, shown: FighterView, bar: Rect, outcome: FighterPreview | None, has_words: bool
) -> None:
    """The health bar. What a hero will lose is red, and its words say what is left."""
    loss, full = outcome.loss if outcome else 0, shown.max_health
    left, colour = max(0, shown.bar.value - max(0, loss)), HORDE_BAR if shown.is_enemy else HERO_BAR
    trail = max(shown.bar.value, shown.trail.value)
    lost = HORDE_LOSS if shown.is_enemy else DANGER
    canvas.bar(bar, left / full, colour, trail=trail / full, trail_color=lost)
    if shown.shield:
        canvas.box(Rect(bar.x, bar.y - 2, bar.w * min(1, shown.shield / full), 3), SHIELD)
    if has_words:
        after = Span(f"→{shown.health - loss}", theme.GOLD if loss > 0 else theme.GOOD)
        words: list[Piece] = [str(shown.health), after] if loss else [str(shown.health)]
        style = theme.FIGURE.but(size=min(14, bar.w / 4.2) / canvas.text_scale, color="#ffffff")
        with canvas.layer():
            canvas.text(words, bar.inflate(8, 8), style)


def draw_fall(canvas: Canvas, outcome: FighterPreview, centre: Point, size: float) -> None:
    """A skull or wound, with "?" unless it is certain; or "?" alone if a fall is not ruled out."""
    if outcome.fall:
        canvas.icon(FALL_ICONS[outcome.fall], centre, size)
        mark = centre[0] + size * 0.5, centre[1] - size * 0.45
    else:
        mark = centre
    if not outcome.sure:
        # Alone it is no warning, and it comes and goes with each search.
        ink, height = (theme.GOLD, 16) if outcome.fall else (theme.MUTED, 13)
        style = theme.FIGURE.but(size=min(height, size) / canvas.text_scale, color=ink)
        with canvas.layer():
            canvas.text("?", around(mark, 22), style)

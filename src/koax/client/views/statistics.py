"""Widgets that show a journey's statistics as a grid of tiles."""

from collections.abc import Iterator, Sequence

from koax.client.ui.toolkit import Label, Panel, Picture, Rect, Widget, grid, theme
from koax.client.views.short_text import clock, shortened
from koax.core.game import Game
from koax.core.journey.statistics import Statistics
from koax.text.translation import _

CAPTION = theme.SMALL.but(color=theme.MUTED)
AMOUNT = theme.Style("bold", 20)

Stat = tuple[str, str, int | str]
"""Its icon, caption and amount."""


def statistics_panel(game: Game, seconds: float, area: Rect, columns: int = 4) -> Iterator[Widget]:
    """Eight statistics, and the seed under them. Each needs about 150 by 56 units."""
    journey = game.journey
    assert journey is not None
    stats = journey_stats(journey.statistics, journey.wipes, seconds)
    yield from tiles(stats, Rect(area.topleft, (area.w, area.h - 30)), columns)
    seed = _("Seed: {seed}").format(seed=shortened(game.setup.seed, 24))
    yield Label(Rect(area.x, area.bottom - 24, area.w, 24), seed, CAPTION.but(align="center"))


def journey_stats(totals: Statistics, wipes: int, seconds: float) -> list[Stat]:
    return [
        ("duel", _("Fights"), totals.fights),
        ("cooldown", _("Turns"), totals.turns),
        ("attack", _("Damage dealt"), totals.damage_dealt),
        ("wound", _("Damage taken"), totals.damage_taken),
        ("skull", _("Kills"), totals.kills),
        ("blast", _("Reactions"), totals.reactions),
        ("charon", _("Wipes"), wipes),
        ("calendar", _("Time"), clock(seconds) if seconds else "–"),
    ]


def tiles(stats: Sequence[Stat], area: Rect, columns: int) -> Iterator[Widget]:
    cells = grid(area, columns, len(stats) // columns, 8)
    for (icon, caption, amount), cell in zip(stats, cells, strict=False):
        yield Panel(cell, finish="well")
        yield Picture(Rect(cell.x + 8, cell.centery - 17, 34, 34), "icons", icon)
        yield Label(Rect(cell.x + 48, cell.centery - 25, cell.w - 54, 22), caption, CAPTION)
        yield Label(Rect(cell.x + 48, cell.centery - 2, cell.w - 54, 27), str(amount), AMOUNT)

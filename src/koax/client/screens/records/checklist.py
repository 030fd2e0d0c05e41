"""The frame of a records page that counts what has been earned: a heading and a progress bar."""

from collections.abc import Iterator
from functools import partial

from koax.client.screens.common.tabbed_scene import BODY
from koax.client.ui.toolkit import Canvas, Label, Panel, Rect, Widget, theme
from koax.client.ui.widgets.painting import Painting

LIST = Rect(BODY.x + 22, BODY.y + 66, BODY.w - 44, BODY.h - 84)


def checklist_frame(heading: str, count: int, total: int) -> Iterator[Widget]:
    """`heading` has places for {count} and {all}."""
    yield Panel(BODY)
    words = heading.format(count=count, all=total)
    yield Label(Rect(BODY.x + 28, BODY.y + 18, 330, 38), words, theme.HEADING.but(align="left"))
    gauge = Rect(BODY.x + 370, BODY.y + 29, BODY.w - 400, 16)
    yield Painting(gauge, partial(Canvas.bar, share=count / max(1, total)))

"""Draws a Skirmish's hazard, for the board and for the codex."""

import colorsys
import zlib

from koax.client.ui.toolkit import Canvas, Rect, inset, theme
from koax.core.skirmish.definitions import Hazard
from koax.text.translation import translate_content


def has_tile(canvas: Canvas, name: str) -> bool:
    source = canvas.library.source
    return source("tiles", name) != source("icons", "unknown")


def draw_hazard(canvas: Canvas, hazard: Hazard, rect: Rect) -> None:
    name = hazard.art or hazard.id
    if has_tile(canvas, name):
        canvas.art("tiles", name, rect)
    else:
        _draw_stand_in(canvas, hazard, rect)


def _draw_stand_in(canvas: Canvas, hazard: Hazard, rect: Rect) -> None:
    """Its pattern tells its footing, and its colour and letters tell it from any other."""
    hue = zlib.crc32(hazard.id.encode()) % 360 / 360
    colour = "#" + bytes(round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.6, 0.95)).hex()
    ground = theme.mix(colour, theme.BLACK, 0.7)
    canvas.box(inset(rect, rect.w / 32), ground, radius=rect.w / 6)
    canvas.art("tiles", f"stand_in_{hazard.footing}", inset(rect, rect.w / 16), tint=colour)
    style = theme.Style("title", rect.w * 0.3 / canvas.text_scale, colour, "center")
    with canvas.layer():
        canvas.text(translate_content(hazard.name)[:2], rect, style)

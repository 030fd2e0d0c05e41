"""The widgets: labels, buttons, fields, lists and the like."""

from koax.client.ui.widgets.base import Tip, Widget
from koax.client.ui.widgets.basic import (
    Button,
    Hotspot,
    Label,
    Panel,
    Picture,
    back_button,
    draw_keycap,
)
from koax.client.ui.widgets.choices import Chooser, Slider, Tabs, TextField, Toggle
from koax.client.ui.widgets.scrolling import ScrollList, ScrollText

__all__ = [
    "Button",
    "Chooser",
    "Hotspot",
    "Label",
    "Panel",
    "Picture",
    "ScrollList",
    "ScrollText",
    "Slider",
    "Tabs",
    "TextField",
    "Tip",
    "Toggle",
    "Widget",
    "back_button",
    "draw_keycap",
]

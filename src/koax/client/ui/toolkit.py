"""Re-exports what screens use from the toolkit. `koax.client.kit` adds the `App`."""

from koax.client.platform.graphics import Image
from koax.client.ui import theme
from koax.client.ui.animation import Puppet, Tween, ease_in_out, ease_out, lerp, linear, overshoot
from koax.client.ui.dialogs import Choice, Dialog
from koax.client.ui.graphics.canvas import Canvas
from koax.client.ui.graphics.text import Icon, Piece, Span, Text
from koax.client.ui.input.actions import CARDS, Action
from koax.client.ui.layout import SAFE, STAGE, Point, Rect, around, column, grid, inset, row, spread
from koax.client.ui.lesson import Step
from koax.client.ui.scene import Scene
from koax.client.ui.scene_stack import RootApp, SceneStack
from koax.client.ui.vector import Vector
from koax.client.ui.widgets import (
    Button,
    Chooser,
    Hotspot,
    Label,
    Panel,
    Picture,
    ScrollList,
    ScrollText,
    Slider,
    Tabs,
    TextField,
    Tip,
    Toggle,
    Widget,
    back_button,
    draw_keycap,
)

__all__ = [
    "CARDS",
    "SAFE",
    "STAGE",
    "Action",
    "Button",
    "Canvas",
    "Choice",
    "Chooser",
    "Dialog",
    "Hotspot",
    "Icon",
    "Image",
    "Label",
    "Panel",
    "Picture",
    "Piece",
    "Point",
    "Puppet",
    "Rect",
    "RootApp",
    "Scene",
    "SceneStack",
    "ScrollList",
    "ScrollText",
    "Slider",
    "Span",
    "Step",
    "Tabs",
    "Text",
    "TextField",
    "Tip",
    "Toggle",
    "Tween",
    "Vector",
    "Widget",
    "around",
    "back_button",
    "column",
    "draw_keycap",
    "ease_in_out",
    "ease_out",
    "grid",
    "inset",
    "lerp",
    "linear",
    "overshoot",
    "row",
    "spread",
    "theme",
]

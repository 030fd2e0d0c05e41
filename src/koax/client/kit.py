"""Everything a screen needs, from one place."""

from koax.client import theme
from koax.client.animation import Puppet, Tween, ease_in_out, ease_out, lerp, linear, overshoot
from koax.client.app import App
from koax.client.coach import Step
from koax.client.graphics.canvas import Canvas
from koax.client.graphics.text import Icon, Piece, Span, Text
from koax.client.input.actions import CARDS, Action
from koax.client.layout import SAFE, STAGE, Point, Rect, around, column, grid, inset, row
from koax.client.scene import Scene
from koax.client.scene_stack import SceneStack
from koax.client.scenes.dialogs import Choice, Dialog
from koax.client.widgets import (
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
    draw_keycap,
)

__all__ = [
    "CARDS",
    "SAFE",
    "STAGE",
    "Action",
    "App",
    "Button",
    "Canvas",
    "Choice",
    "Chooser",
    "Dialog",
    "Hotspot",
    "Icon",
    "Label",
    "Panel",
    "Picture",
    "Piece",
    "Point",
    "Puppet",
    "Rect",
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
    "Widget",
    "around",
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
    "theme",
]

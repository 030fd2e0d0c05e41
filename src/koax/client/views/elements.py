"""Finds the element whose frame, missile and sound stand for any element."""

from koax.client.ui.toolkit import theme
from koax.core.rules.cause import NEUTRAL


def drawn_as(element: str) -> str:
    """A mod's own element has none of them."""
    return element if element in theme.ELEMENT_COLORS else NEUTRAL

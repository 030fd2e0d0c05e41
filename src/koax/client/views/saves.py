"""Describes a saved game in one line."""

from koax.client.views.short_text import clock
from koax.storage.saves import SaveInfo
from koax.text.translation import _


def describe_save(save: SaveInfo) -> str:
    return _("{heroes}. Played for {time}.").format(
        heroes=", ".join(name for name, _class in save.heroes), time=clock(save.seconds)
    )

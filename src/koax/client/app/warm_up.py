"""Renders the art of a first fight while the main menu waits, so that the fight opens sooner."""

from collections.abc import Iterator

from koax.client.screens.title.scene import TitleScene
from koax.client.ui.animation.effects import render_effects
from koax.client.ui.animation.puppet import Puppet
from koax.client.ui.scene_stack import SceneStack

FIRST_HEROES = ("frog", "mage", "warrior")
AFTER_SECONDS = 1.2
"""The menu's letters have settled by then."""


def warm_up(app: SceneStack) -> Iterator[None]:
    """Each step renders at most one picture. The renderer keeps it."""
    begin = app.canvas.time + AFTER_SECONDS
    while app.canvas.time < begin or not isinstance(app.scene, TitleScene):
        yield
    # Imported late, so that the main menu does not wait for it.
    from koax.client.screens.duel.layout import FIGURE_HEIGHT

    heroes = [Puppet(hero, FIGURE_HEIGHT).render_parts(app.canvas) for hero in FIRST_HEROES]
    for pictures in (render_effects(app.canvas), *heroes):
        for _picture in pictures:
            yield
            while not isinstance(app.scene, TitleScene):
                yield

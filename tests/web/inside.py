"""Runs in the page's Python, where it tells a test what a player would see."""

from collections import deque

from koax.client.app.web_start import homes
from koax.client.ui.graphics.audit import Audit
from koax.client.ui.input.actions import DIRECTIONS
from koax.content import load_content
from koax.core.hunt.teams import target_of

home = homes[0]
app = home.app


def look():
    scene = app.scene
    return {
        "scene": type(scene).__name__,
        "busy": scene.timeline.busy and not scene.real_time,
        "focus": scene.focus_key,
        "skip": pixel(scene.lesson.skip_rect.center) if scene.lesson else None,
        "previews": [each.key for each in scene.widgets.all if each.previews],
        "widgets": {
            each.key: pixel(each.rect.center)
            for each in scene.widgets.all
            if each.focusable and each.visible and not each.disabled
        },
    }


def pixel(point):
    return app.canvas.to_pixel(point)


def texts():
    app.canvas.audit = audit = Audit()
    app.draw()
    app.canvas.audit = None
    return [box.name for box in audit.texts]


def first_step_to(key):
    """The direction that begins the shortest way from the focus to a widget."""
    widgets = app.scene.widgets
    queue, seen = deque([(widgets.focused, None)]), {widgets.focused, None}
    while queue:
        here, first = queue.popleft()
        if here.key == key:
            return first
        for way in DIRECTIONS:
            there = None if way in here.claims else widgets.neighbor(here, way)
            if there not in seen:
                seen.add(there)
                queue.append((there, first or way))
    raise AssertionError(f"no way leads to {key!r}")


def hunter_and_prey():
    scene = app.scene
    if not scene.team:
        return None
    prey = target_of(scene.battle, scene.team)
    return pixel(scene.feet_of(scene.team.active)), pixel(scene.feet_of(prey.id))


def hear_the_story():
    """So that no chapter, nor a first wound, comes between a test and its screen."""
    app.settings.lessons_done.append("wounds")
    home.store.story.told |= dict.fromkeys(load_content().chapters, 0)
    home.show_menu()

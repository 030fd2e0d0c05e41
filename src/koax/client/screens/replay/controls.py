"""The replay viewer's seek bar and playback buttons."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from koax.client.screens.replay.timeline import ReplayTimeline
from koax.client.ui.input.actions import DIRECTIONS
from koax.client.ui.toolkit import Action, Button, Canvas, Point, Rect, Widget, inset, theme

SEEK_STEP = 0.02
"""The fraction of the replay by which Left or Right seeks."""


@dataclass(eq=False)
class SeekBar(Widget):
    """A progress bar that can be dragged, with an icon where each fight begins."""

    key: str
    rect: Rect
    replay_timeline: ReplayTimeline
    on_seek: Callable[[int], object]

    claims = (Action.LEFT, Action.RIGHT)

    def __post_init__(self) -> None:
        self.repeatable = True
        self.track = inset(self.rect, 16, self.rect.h / 2 - 5)

    def press(self, point: Point | None) -> bool:
        return point is not None and self.drag(point)

    def drags_from(self, point: Point) -> bool:
        return True

    def drag(self, point: Point) -> bool:
        self.on_seek(self.replay_timeline.move_at((point[0] - self.track.x) / self.track.w))
        return True

    def act(self, action: Action) -> bool:
        if action in self.claims:
            timeline, way = self.replay_timeline, DIRECTIONS[action][0]
            nudged = timeline.move_at(timeline.share_at(timeline.move) + way * SEEK_STEP)
            self.on_seek(timeline.move + way if nudged == timeline.move else nudged)
        return action in self.claims

    def draw(self, canvas: Canvas) -> None:
        timeline = self.replay_timeline
        canvas.bar(self.track, timeline.share_at(timeline.move))
        for move, encounter in timeline.chapters:
            boss = encounter.tier == "boss"
            canvas.circle(self._at(move), 13 if boss else 10, theme.BLACK)
            canvas.icon("boss" if boss else encounter.kind, self._at(move), 24 if boss else 18)
        for radius, color in ((13, theme.BLACK), (10, theme.GOLD), (4, theme.DARK_RED)):
            canvas.diamond(self._at(timeline.move), radius, color)
        if self.focused:
            canvas.focus_ring(self.rect)

    def _at(self, move: int) -> Point:
        return self.track.x + self.track.w * self.replay_timeline.share_at(move), self.track.centery


@dataclass(eq=False)
class PlaybackButton(Button):
    """A button with a media player's symbol, given in `sign` with the characters <, > and |."""

    _: KW_ONLY
    sign: str

    def __post_init__(self) -> None:
        self.repeatable = True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        ink = theme.BLACK if self.focused else theme.CREAM
        widths = [8 if mark == "|" else 13 for mark in self.sign]
        x, y = self.rect.centerx - sum(widths) / 2, self.rect.centery
        for mark, width in zip(self.sign, widths, strict=True):
            if mark == "|":
                canvas.box(Rect(x + 1.5, y - 9, 5, 18), ink)
            else:
                base, tip = (x, x + width) if mark == ">" else (x + width, x)
                canvas.polygon([(base, y - 9), (tip, y), (base, y + 9)], ink)
            x += width

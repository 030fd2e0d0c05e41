"""Read-only sessions, which play a replay into the game's scenes."""

from koax.client.screens.common.game_scene import GameScene
from koax.client.screens.common.navigation import Navigator
from koax.client.screens.common.session import Session
from koax.client.screens.replay.timeline import ReplayTimeline
from koax.client.ui.scene_stack import SceneStack

ROUNDING = 1e-6


class SpectatorSession(Session):
    watching = True


class ReplaySession(SpectatorSession):
    """Plays the replay's next move whenever the scene has finished showing the last."""

    def __init__(
        self, app: SceneStack, replay_timeline: ReplayTimeline, navigator: Navigator
    ) -> None:
        super().__init__(app, replay_timeline.game, navigator)
        self.replay_timeline = replay_timeline
        self.playing = True
        self._stepping = False
        self._waited = 0.0

    @property
    def frozen(self) -> bool:
        """Whether time stops: only when paused in mid-animation. Steps and idle poses play on."""
        return not (self.playing or self._stepping) and self.app.scene.timeline.busy

    def toggle(self) -> None:
        if self.replay_timeline.finished and not self.playing:
            self.seek(0)
        self.playing, self._stepping = not self.playing, False

    def step(self) -> None:
        self.playing, self._stepping = False, True
        self.app.scene.timeline.skip()
        if self._pending_events or not self._fits():
            self.seek(self.replay_timeline.move)
        if not self.replay_timeline.finished:
            self._play()

    def seek(self, move: int) -> None:
        self.replay_timeline.seek(move)
        self._pending_events, self._pending_notifications, self._waited = [], [], 0
        self.app.compositor.toasts.clear()
        self.app.quit()  # An empty stack has no transition to the next scene.
        self.show()

    def update(self, seconds: float) -> None:
        scene, replay_timeline = self.app.scene, self.replay_timeline
        if not self._fits() or (scene.timeline.busy and not scene.real_time):
            return
        self.playing = self.playing and not replay_timeline.finished
        self._waited += seconds * self.playing
        while (
            self._fits()
            and not replay_timeline.finished
            and self._waited + ROUNDING >= replay_timeline.wait
        ):
            self._waited = self._waited - replay_timeline.wait if scene.real_time else 0
            self._play()

    def _fits(self) -> bool:
        scene = self.app.scene
        return isinstance(scene, GameScene) and scene.fits()

    def _play(self) -> None:
        content = self.game.content
        events = self.replay_timeline.play()
        self._pending_events += events
        if self.game.content is not content:  # The journey was loaded under other mods.
            self.seek(self.replay_timeline.move)
        elif not events and not self.app.scene.real_time:
            self.app.scene.refresh()

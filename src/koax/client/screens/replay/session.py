"""Read-only sessions, which play a replay into the game's scenes."""

from koax.client.screens.common.game_scene import GameScene
from koax.client.screens.common.navigation import Navigator
from koax.client.screens.common.session import Session
from koax.client.screens.replay.timeline import ReplayTimeline
from koax.client.ui.scene_stack import SceneStack

ROUNDING = 1e-6


class Onlooker(Session):
    watching = True


class ReplaySession(Onlooker):
    """Plays the replay's next move whenever the scene has finished showing the last."""

    def __init__(self, app: SceneStack, reel: ReplayTimeline, navigator: Navigator) -> None:
        super().__init__(app, reel.game, navigator)
        self.reel = reel
        self.playing = True
        self._stepping = False
        self._waited = 0.0

    @property
    def frozen(self) -> bool:
        """Whether time stops: only when paused in mid-animation. Steps and idle poses play on."""
        return not (self.playing or self._stepping) and self.app.scene.timeline.busy

    def toggle(self) -> None:
        if self.reel.finished and not self.playing:
            self.seek(0)
        self.playing, self._stepping = not self.playing, False

    def step(self) -> None:
        self.playing, self._stepping = False, True
        self.app.scene.timeline.skip()
        if self._untold or not self._fits():
            self.seek(self.reel.move)
        if not self.reel.finished:
            self._play()

    def seek(self, move: int) -> None:
        self.reel.seek(move)
        self._untold, self._news, self._waited = [], [], 0
        self.app.compositor.toasts.clear()
        self.app.quit()  # An empty stack has no transition to the next scene.
        self.show()

    def update(self, seconds: float) -> None:
        scene, reel = self.app.scene, self.reel
        if not self._fits() or (scene.timeline.busy and not scene.real_time):
            return
        self.playing = self.playing and not reel.finished
        self._waited += seconds * self.playing
        while self._fits() and not reel.finished and self._waited + ROUNDING >= reel.wait:
            self._waited = self._waited - reel.wait if scene.real_time else 0
            self._play()

    def _fits(self) -> bool:
        scene = self.app.scene
        return isinstance(scene, GameScene) and scene.fits()

    def _play(self) -> None:
        content = self.game.content
        events = self.reel.play()
        self._untold += events
        if self.game.content is not content:  # The journey was loaded under other mods.
            self.seek(self.reel.move)
        elif not events and not self.app.scene.real_time:
            self.app.scene.refresh()

"""What the tests of the fights with turns share: a fight's scene with nothing around it."""

from koax.client.app.router import Router
from koax.client.kit import Scene
from koax.client.screens.common.session import Session


class Aftermath(Scene):
    pass


class Remote(Session):
    """Commands also arrive from elsewhere, as from a replay or a server."""

    def receive(self, command):
        self._pending_events += self.apply(command)


def starter(launch, fight_scene, lesson_name):
    """A function that opens a game in `fight_scene`, which gives way to an `Aftermath`."""

    class FightRouter(Router):
        def scene_for(self, session):
            return Aftermath(session.app) if session.game.over else fight_scene(session)

    def start(game, device="mouse", *, lesson=False, text_size=100, watching=False, seat=0):
        def first_scene(app):
            app.settings.text_size = text_size
            app.settings.lessons_done = [] if lesson else [lesson_name]
            app.apply_settings()
            session = Remote(app, game, FightRouter())
            session.watching, session.seat = watching, seat
            return session.navigator.scene_for(session)

        return launch(first_scene, device=device)

    return start

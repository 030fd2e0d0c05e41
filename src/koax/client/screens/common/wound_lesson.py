"""The lesson on wounds, which waits for the party's first."""

from koax.client.screens.common.session import Session
from koax.client.ui.toolkit import Scene, Step
from koax.client.views.hero_stats import wound_meaning
from koax.text.translation import _

LESSON = "wounds"


def teach_wounds(scene: Scene, session: Session) -> None:
    """Call it while the scene is idle. A fight that cannot wait is followed by the lesson."""
    if scene.lesson or LESSON in scene.app.settings.lessons_done or session.narrator is None:
        return
    if scene.real_time or (session.shared and session.game.battle):
        return
    if hero := next((each for each in session.game.party.living if each.wounds), None):
        news = _("{hero} has taken a wound.").format(hero=hero.name)
        scene.teach(LESSON, [Step(f"{news} {wound_meaning(hero)}", f"bar:hero:{hero.id}")])

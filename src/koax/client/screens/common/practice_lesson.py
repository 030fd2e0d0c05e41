"""What the lessons that are played in a practice fight of their own have in common."""

from koax.client.screens.common.session import Session
from koax.content import load_content
from koax.core.game import Game
from koax.core.rules.battle import Battle
from koax.core.setup import Setup
from koax.text.names import local_names


def practice_is_due(session: Session, lesson: str, fight: type[Battle]) -> bool:
    """Only in a local game: online, the others would have to wait."""
    is_alone = not (session.watching or session.shared)
    is_new = lesson not in session.app.settings.lessons_done
    return is_alone and is_new and isinstance(session.game.battle, fight)


def practice_game(seed: str, encounter: str) -> Game:
    """Without mods, which could make the advice wrong."""
    content = load_content()
    return Game.start(content, Setup(seed, fight=encounter, local_names=local_names(content)))

"""Takes a new player's journey straight to its first Duel, so that the rest is met afterwards."""

from koax.client.screens.common.session import Session
from koax.core.journey.commands import Leave, Travel


def skip_to_first_duel(session: Session) -> None:
    """By ordinary commands, so the replay is like any other. The heroes' levels wait for them."""
    journey = session.game.journey
    assert journey is not None
    session.apply(Leave())
    exits = (journey.layout.nodes[each] for each in journey.node.exits)
    if duel := next((each for each in exits if (each.kind, each.fight) == ("fight", "duel")), None):
        session.apply(Travel(duel.id))

"""The record of one past turn of a Duel, for the turn history and the enemy AI."""

from msgspec import Struct

from koax.core.duel.messages import Clashed


class PastTurn(Struct, frozen=True, gc=False):
    clash: Clashed
    hero_ready_at: tuple[int, ...]
    """The hero's cooldowns before the pick."""
    hero_health: int
    enemy_health: int
    tell: int | None = None
    """The one that the enemy gave before its pick."""

"""The turns of a Duel so far, which the player reads back and a clever enemy learns from."""

from msgspec import Struct

from koax.core.duel.messages import Clashed


class PastTurn(Struct, frozen=True, gc=False):
    clash: Clashed
    hero_ready_at: tuple[int, ...]
    """The hero's cooldowns before the pick."""
    hero_health: int
    enemy_health: int

"""The record of one past turn of a Duel, for the turn history and the enemy AI."""

from msgspec import Struct

from koax.core.duel.messages import Clashed
from koax.core.rules.units import TURN


class PastTurn(Struct, frozen=True, gc=False):
    clash: Clashed
    hero_ready_at: tuple[int, ...]
    """The hero's cooldowns before the pick."""
    hero_health: int
    enemy_health: int
    tell: int | None = None
    """The one that the enemy gave before its pick."""

    @property
    def hero_ready_slots(self) -> list[int]:
        """The cards that the hero could have played."""
        tick = (self.clash.turn - 1) * TURN
        return [slot for slot, ready_at in enumerate(self.hero_ready_at) if ready_at <= tick]

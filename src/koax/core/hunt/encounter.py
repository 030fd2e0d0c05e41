"""The content definition of a Hunt: its beasts, their window and their mechanics."""

from typing import Annotated

from msgspec import Meta

from koax.core.fields import ClassId, Few, FightKind, Percent, StatusId
from koax.core.hunt.definitions import Beast, Summon, Window
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.mechanic_definitions import Mechanic
from koax.core.rules.encounter import BattleSetup, Encounter


class HuntEncounter(Encounter, frozen=True, kw_only=True, tag="hunt"):
    beasts: Annotated[tuple[Beast, ...], Meta(min_length=1, max_length=4)]
    """The great beast, whose death ends the Hunt, and then whatever is summoned."""
    window: Window | None = None
    mechanics: Annotated[tuple[Mechanic, ...], Meta(max_length=4)] = ()
    """The great beast's. One is up at a time."""
    fury_percent: Percent = 40
    """How much harder the enemies hit for each step of fury."""
    summon_limit: Few = 8
    """Summons in the whole fight, so that stalling for kills never pays."""
    per_team: StatusId = "outnumbered"
    """The great beast bears this status once for each team after the first."""
    heroes: Annotated[tuple[ClassId, ...], Meta(max_length=4)] = ()

    def __post_init__(self) -> None:
        if len(set(self.enemy_ids)) < len(self.beasts):
            raise ValueError("an enemy is listed twice in `beasts`")
        if len({mechanic.id for mechanic in self.mechanics}) < len(self.mechanics):
            raise ValueError("two `mechanics` have the same `id`")
        phases = len(self.beasts[0].phases)
        if any(phase >= phases for mechanic in self.mechanics for phase in mechanic.phases):
            raise ValueError(f"the `phases` of a mechanic must be from 0 to {phases - 1}")
        weaknesses = (each for mechanic in self.mechanics for each in mechanic.weak_to)
        if len(self.beasts) == 1 and any(each.on == "kill" for each in weaknesses):
            raise ValueError("a mechanic is weak to a `kill`, so `beasts` must list a small enemy")
        movers: tuple[Beast | Mechanic, ...] = (*self.beasts, *self.mechanics)
        for move in (move for mover in movers for move in mover.moves):
            if isinstance(move, Summon) and move.enemy not in self.enemy_ids[1:]:
                raise ValueError(
                    f"`{move.enemy}` is summoned, so `beasts` must list it after the first"
                )

    @property
    def kind(self) -> FightKind:
        return "hunt"

    @property
    def enemy_ids(self) -> tuple[str, ...]:
        return tuple(beast.enemy for beast in self.beasts)

    @property
    def usual_heroes(self) -> tuple[str, ...]:
        return self.heroes

    def new_battle(self, setup: BattleSetup) -> Hunt:
        return Hunt(setup=setup, dice=setup.dice())

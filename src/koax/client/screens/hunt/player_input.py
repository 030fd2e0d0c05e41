"""Turns the player's input into Hunt commands, buffering keys that come slightly early."""

from collections import deque
from collections.abc import Callable
from enum import StrEnum

from koax.client.screens.common.game_scene import GameScene
from koax.core.hunt.hunt import Hunt
from koax.core.hunt.messages import Aim, Dash, Steer, Strike, Swap, SwapTo
from koax.core.hunt.team_commands import options_of
from koax.core.hunt.teams import Team, target_of
from koax.core.messages import Command, Rejected
from koax.core.rules.commands import PlayCard

BUFFER_TICKS = 10
BUFFER_KEYS = 3
ARRIVED = 160
"""A hero this near the place that was clicked, on one axis, stops running along it."""


class PlayerInput:
    """Plays the team of the session's seat. `on_refusal` is told of each key that is dropped."""

    def __init__(self, scene: GameScene, on_refusal: Callable[[Command, StrEnum], object]) -> None:
        self._scene, self._on_refusal = scene, on_refusal
        self.waiting: deque[Command] = deque()
        """In the order pressed, so that "card, swap, card" means what it says however fast."""
        self._buffered_until: int | None = None
        self.destination: tuple[int, int] | None = None

    def press(self, command: Command) -> None:
        if isinstance(command, Dash):  # A dodge cannot wait its turn behind cards.
            if command not in self.waiting:
                self.waiting.appendleft(command)
                self._buffered_until = None
        elif command not in list(self.waiting)[-1:] and len(self.waiting) < BUFFER_KEYS:
            self.waiting.append(command)

    def forget(self) -> None:
        self.waiting.clear()
        self._buffered_until = self.destination = None

    def next_target(self, hunt: Hunt, team: Team) -> None:
        """Go through the enemies, the great beast first, and then back to "the nearest"."""
        choices = [None, *(beast_state.fighter for beast_state in hunt.beast_states)]
        self.press(Aim(choices[(choices.index(team.target) + 1) % len(choices)], seat=team.seat))

    def way(self, hunt: Hunt, team: Team) -> tuple[int, int]:
        """The keys that are held, or else the way to the place that was clicked."""
        held = self._scene.app.input.direction()
        if self.destination and held == (0, 0):
            hero, (x, y) = hunt.fighters[team.active], self.destination
            if (way := (_towards(x - hero.x), _towards(y - hero.y))) != (0, 0):
                return way
        self.destination = None
        return held

    def act(self, hunt: Hunt, team: Team) -> None:
        """Send whatever the rules allow at this tick."""
        way = self.way(hunt, team)
        if way != (team.dx, team.dy) and hunt.tick >= team.steer_at:
            self._scene.send(Steer(*way, seat=team.seat), quietly=True)
        while self.waiting and hunt.won is None and hunt.fighters[team.active].alive:
            command = self.waiting[0]
            if self._buffered_until is None:
                self._buffered_until = hunt.tick + BUFFER_TICKS
            allowed = command in options_of(hunt, team)
            if not allowed and _may_come(hunt, team, command, self._buffered_until):
                return
            self.waiting.popleft()
            self._buffered_until = None
            if allowed:
                self._scene.send(command, quietly=True)
            else:
                self._explain(command)

    def _explain(self, command: Command) -> None:
        try:
            self._scene.game.copy().apply(command)
        except Rejected as refused:
            self._on_refusal(command, refused.reason)


def _may_come(hunt: Hunt, team: Team, command: Command, by: int) -> bool:
    """Whether a command that is not allowed now may be by that tick."""
    hero = hunt.fighters[team.active]
    match command:
        case PlayCard(slot):
            ready_at = max(hero.ready_at[slot], team.card_at, hero.stunned_until)
        case Strike():
            ready_at = max(team.strike_at, hero.stunned_until)
        case Swap() | SwapTo():
            return hunt.tick < max(team.swap_at, hero.stunned_until) <= by
        case Dash():
            return hunt.tick < max(team.dash_at, hero.stunned_until) <= by
        case _:
            return hunt.tick < team.aim_at
    target = target_of(hunt, team)
    closing_in = team.dx * (target.x - hero.x) + team.dy * (target.y - hero.y) > 0
    return hunt.tick < by and ready_at <= by and (hunt.tick < ready_at or closing_in)


def _towards(gap: int) -> int:
    return (gap > ARRIVED) - (gap < -ARRIVED)

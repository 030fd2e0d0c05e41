"""The speed of a Duel, and the cost of copying a game."""

from itertools import count
from random import Random
from time import process_time

from koax.api import new_fight, new_journey
from koax.lab.benchmarks.measurement import Measurement, cost, seconds_per_call

SIMPLE_ENEMY = "corpse_toad"
ROUNDS = 5


def decisions_per_second(seconds: float = 0.4) -> float:
    """Random play by the default party, with each Duel's set-up and each listing of commands."""
    choose, decisions, start = Random(0).choice, 0, process_time()
    for seed in count():
        game = new_fight(SIMPLE_ENEMY, str(seed))
        while not game.over:
            game.apply(choose(game.legal()))
            decisions += 1
        if seed % 100 == 0 and process_time() - start > seconds:
            break
    return decisions / (process_time() - start)


def measure() -> list[Measurement]:
    duel = new_fight(SIMPLE_ENEMY)
    for _ in range(4):
        duel.apply(duel.legal()[0])
    speed = max(decisions_per_second() for _ in range(ROUNDS))
    return [
        Measurement("Duel decisions under random play", speed, "/s", 50_000),
        cost("Copying a Duel", seconds_per_call(duel.copy, 5000) * 1e6, "µs", 10),
        cost("Copying a journey", seconds_per_call(new_journey().copy, 5000) * 1e6, "µs"),
    ]

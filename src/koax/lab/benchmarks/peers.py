"""Random play in the Duel, beside two other engines for card games, in the same run."""

from collections.abc import Callable
from importlib.metadata import version
from random import Random
from time import process_time

import pyspiel
import rlcard

from koax.lab.benchmarks.duel import decisions_per_second
from koax.lab.benchmarks.measurement import Measurement

ROUNDS = 5
SECONDS = 0.4


def measure() -> list[Measurement]:
    # They take turns, so that a busy moment falls on all of them alike.
    rounds = [(decisions_per_second(SECONDS), _uno(), _crazy_eights()) for _ in range(ROUNDS)]
    duel, uno, eights = map(max, zip(*rounds, strict=True))
    return [
        Measurement("Duel decisions under random play", duel, "/s"),
        Measurement(f"Uno, in RLCard {version('rlcard')}", uno, "/s"),
        Measurement(f"Crazy Eights, in OpenSpiel {version('open_spiel')}", eights, "/s"),
        Measurement("The Duel over RLCard's Uno", duel / uno, "times", 1.5),
        Measurement("The Duel over OpenSpiel's Crazy Eights", duel / eights, "times"),
    ]


def _uno() -> float:
    """`env.step` also encodes an observation, which the other two do not."""
    env, choose = rlcard.make("uno", config={"seed": 0}), Random(0).choice

    def play() -> int:
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(choose(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return _rate(play)


def _crazy_eights() -> float:
    """Deals and draws take time but are no decisions, like the Duel's set-up and dice."""
    game, random = pyspiel.load_game("crazy_eights"), Random(0)

    def play() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(
                    pyspiel.sample_action(state.chance_outcomes(), random.random())[0]
                )
            else:
                state.apply_action(random.choice(state.legal_actions()))
                decisions += 1
        return decisions

    return _rate(play)


def _rate(play: Callable[[], int]) -> float:
    decisions, start = 0, process_time()
    while process_time() - start < SECONDS:
        decisions += play()
    return decisions / (process_time() - start)

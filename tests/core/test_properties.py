"""What holds of every game, tried on the real content under random play."""

import os
import subprocess
import sys
from hashlib import blake2b
from random import Random

import pytest
from msgspec import json
from msgspec.structs import fields, replace

import koax
from koax.core.rules.encounter import FIGHT_KINDS

LONG = pytest.mark.long
GAMES = [None, *FIGHT_KINDS]
CLASSES = list(koax.new_party().content.classes)
UNLISTED = [
    koax.Pause(),
    koax.Resume(),
    koax.GoOn(),
    koax.Rearrange(0, 0, 1),
    koax.HandOver(0, 0, 1),
    koax.Drop(1, 3),
    koax.Rename(0, ""),
    koax.TakeBackCard(0, 0, 0),
]


def random_steps(kind, seed, most=None):
    """Play at random to the end or the first wipe, yielding the game and its next command."""
    random = Random(seed)
    heroes = random.sample(CLASSES, random.randint(1, 3))
    game = (
        koax.new_fight(kind, str(seed), heroes=heroes)
        if kind
        else koax.new_journey(str(seed), heroes=heroes)
    )
    steps = 0
    while not (game.over or game.wipes or steps == most):
        legal = game.legal()
        assert legal, "there is always a way on"
        command = random.choice(legal)
        yield game, command
        game.apply(command)
        steps += 1
        assert steps < 200_000, "every game ends"


def digest_of_events():
    digest = blake2b()
    for kind in GAMES:
        for game, _ in random_steps(kind, 7, most=600):
            digest.update(json.encode(game.events) + game.checksum().encode())
    return digest.hexdigest()


def test_another_process_with_another_hash_seed_and_locale_sees_the_same_events():
    program = "from tests.core.test_properties import digest_of_events as d; print(d())"
    environment = os.environ | {"PYTHONHASHSEED": "4242", "LC_ALL": "C"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == digest_of_events()


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize(("seeds", "most"), [(1, 150), pytest.param(10, 1500, marks=LONG)])
def test_saving_loading_and_copying_at_any_step_change_nothing(kind, seeds, most):
    for seed in range(seeds):
        twins, events = (), None
        for game, command in random_steps(kind, seed, most):
            for twin in twins:
                assert (twin.events, twin.checksum()) == (game.events, game.checksum())
            before = game.checksum()
            twins = (koax.loads(koax.dumps(game)), game.copy())
            events = [twin.apply(command) for twin in twins]
            assert game.checksum() == before, "a copy shares nothing that changes"
        assert events


def spoiled(command, random):
    numbers = [field.name for field in fields(command) if type(getattr(command, field.name)) is int]
    return replace(command, **{random.choice(numbers): random.choice([-1, 1, 3, 4, 99])})


@pytest.mark.parametrize("kind", GAMES)
@pytest.mark.parametrize(("seeds", "most"), [(2, 200), pytest.param(30, 2000, marks=LONG)])
def test_a_refused_command_changes_nothing(kind, seeds, most):
    random, met, refusals = Random(0), list(UNLISTED), 0
    for seed in range(seeds):
        for game, command in random_steps(kind, seed, most):
            met += [] if command in met else [command]
            for attempt in (
                random.choice(met),
                spoiled(command, random),
                spoiled(random.choice(met), random),
            ):
                trial = game.copy()
                try:
                    trial.apply(attempt)
                except koax.Rejected:
                    refusals += 1
                    assert (trial.checksum(), trial.events) == (game.checksum(), game.events)
    assert refusals > 10


@pytest.mark.parametrize("count", [10, pytest.param(1000, marks=LONG)])
def test_random_journeys_raise_nothing_and_never_stall(count):
    for seed in range(count):
        *_, (game, _) = random_steps(None, seed)
        assert game.over or game.wipes


def test_a_fork_has_the_same_present_and_another_future():
    game = koax.new_fight("duel", "reeds", heroes=["frog"])
    forks = [game.fork(salt) for salt in range(8)]
    assert all(fork.battle.fighters == game.battle.fighters for fork in forks)
    assert len({json.encode(fork.apply(koax.PlayCard(0))) for fork in forks}) > 4


def test_a_seed_is_any_text_however_its_accents_are_typed():
    assert koax.new_journey("rã 🐸").checksum() == koax.new_journey("ra\u0303 🐸").checksum()
    assert koax.new_journey("rã").checksum() != koax.new_journey("ra").checksum()


def test_importing_koax_opens_no_window():
    program = "import sys, koax; koax.new_journey(); print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"

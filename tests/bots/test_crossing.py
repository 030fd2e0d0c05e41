"""Bots play the game's own content from end to end."""

import pytest

import koax
from koax.bots import make_bot
from koax.core.journey.map_event import AtMapEvent
from koax.core.journey.map_event_outcomes import Flag
from tests.storage.playing import BLESSED

SEEDS = [f"ending {number}" for number in range(40)]
"""Tuning changes which of these gives which ending, so a test goes on from the recorded one."""
SEEDS_EATEN = Flag(flag="ate_the_seeds")


def cross(seed, bot="greedy", eats=False, stumbles=False, max_wipes=1):
    """The bot makes every choice but one: whether to eat the pomegranate.

    A party that `stumbles` is played at random up to its first wipe.
    """
    game, player = koax.new_journey(seed), make_bot(bot, seed)
    if stumbles:
        make_bot("random", seed).play(game)
    while not game.over and game.wipes < max_wipes:
        command, phase = player.choose(game), game.journey.phase
        if isinstance(phase, AtMapEvent):
            choices = game.content.events[phase.event].choices
            fitting = [
                each
                for each in game.legal()
                if (SEEDS_EATEN in choices[each.choice].outcomes) == eats
            ]
            command = command if command in fitting or not fitting else fitting[0]
        game.apply(command)
    return game


def test_a_bot_with_a_strong_party_crosses_every_map():
    game = koax.new_journey("reeds", oaths="fate", mods=BLESSED)
    make_bot("greedy", "reeds").play(game)
    assert game.won and game.journey.ending


@pytest.mark.long
@pytest.mark.parametrize(
    ("ending", "recorded", "manner"),
    [
        ("laurels", 3, {"bot": "search"}),
        ("empty_pad", 0, {}),
        ("home", 9, {"bot": "search", "stumbles": True, "max_wipes": 2}),
        ("winter_tenants", 2, {"eats": True, "max_wipes": 8}),
    ],
)
def test_a_bot_finishes_the_crossing_with_each_ending(ending, recorded, manner):
    assert any(cross(seed, **manner).journey.ending == ending for seed in SEEDS[recorded:])

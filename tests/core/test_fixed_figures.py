"""Figures that the manual promises of the game as shipped, whatever its tuning."""

from pathlib import Path

import pytest
from msgspec import ValidationError, convert

import koax
from koax.core.party.definitions import HeroClass
from koax.core.rules.cards import Card
from koax.core.rules.units import TICKS_PER_SECOND, TURN
from tests.support import card, hero_class, only

CONTENT = koax.new_party().content


def test_the_clock_starts_at_0_and_runs_20_ticks_a_second_and_40_a_turn():
    assert (TICKS_PER_SECOND, TURN) == (20, 40)
    assert [koax.new_fight(kind).tick for kind in ("duel", "skirmish", "hunt")] == [0, 0, 0]


@pytest.mark.parametrize("size", [3, 5])
def test_a_deck_is_exactly_four_cards(size):
    with pytest.raises(ValidationError, match="deck"):
        convert(hero_class("newt", name="Newt", deck=["ripple"] * size), HeroClass)


def test_there_are_five_dice():
    sides = []
    for count in range(1, 101):
        try:
            sides.append(convert(card("pip", name="Pip", die=f"d{count}"), Card).sides)
        except ValidationError:
            continue
    assert sides == [4, 6, 8, 12, 20]


def test_a_journey_sets_out_with_the_frog_the_mage_and_the_warrior():
    heroes = koax.new_journey().party.heroes
    assert [hero.hero_class for hero in heroes] == ["frog", "mage", "warrior"]


def test_empty_hands_strike_with_a_d4():
    assert (CONTENT.tuning.empty_hands.value, CONTENT.tuning.empty_hands.die) == (0, "d4")


def test_a_victory_is_worth_2_experience_an_elite_4_and_a_boss_6():
    purses = map(CONTENT.tuning.reward_for, ("fight", "elite", "boss"))
    assert [purse.experience for purse in purses] == [2, 4, 6]


def test_the_first_level_is_free_and_the_others_take_what_the_manual_says():
    needed = [*map(CONTENT.tuning.xp_for_level, range(2, 8))]
    manual = Path(__file__).parents[2] / "docs" / "playing" / "charon.md"
    assert needed[0] == 0
    assert f"| Experience | {' | '.join(map(str, needed))} |" in manual.read_text("utf-8")


def test_the_river_first_rises_as_round_15_of_a_skirmish_ends():
    game = koax.new_fight("skirmish")
    game.battle.tick = 13 * TURN
    assert [len(only(game.apply(koax.Commit()), koax.RiverRose)) for _ in range(2)] == [0, 1]
    assert game.battle.turn == 16

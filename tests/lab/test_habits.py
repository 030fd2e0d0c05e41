"""No fixed habit gets the better of a cunning enemy with the same deck and health."""

from statistics import mean

import pytest

from koax.content import load_content
from koax.lab.habits import HABITS, measure, mirror_decks


def win_rates(habit, duels):
    content = load_content()
    decks = mirror_decks(content).values()
    return [measure(content, deck, HABITS[habit], duels).wins for deck in decks]


@pytest.mark.parametrize("habit", HABITS)
def test_no_habit_wins_over_45_percent_on_average(habit):
    assert mean(win_rates(habit, 15)) <= 0.45


@pytest.mark.long
@pytest.mark.parametrize("habit", HABITS)
def test_no_habit_wins_over_55_percent_with_any_deck(habit):
    rates = win_rates(habit, 1000)
    assert mean(rates) <= 0.45
    assert max(rates) <= 0.55

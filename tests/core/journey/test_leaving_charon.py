import koax
from koax.core.game import Game
from koax.core.journey.charon import awaited_seats, may_leave
from koax.core.setup import HeroSetup, Setup
from tests.support import plain_content


def journey_of_three_seats():
    heroes = tuple(
        HeroSetup(name, f"Hero {seat}", owner=seat)
        for seat, name in enumerate(["frog", "mage", "frog"])
    )
    return Game.start(plain_content(), Setup("reeds", heroes)).journey


def test_the_party_may_leave_at_once_if_no_other_seat_has_a_choice():
    journey = journey_of_three_seats()
    journey.party.heroes[0].spare_cards = ("fire",)
    assert may_leave(journey, finished=())


def test_seats_with_a_level_or_a_spare_card_are_awaited_until_they_have_finished():
    journey = journey_of_three_seats()
    journey.party.gain_xp([(journey.party.heroes[1], 3)])
    journey.party.heroes[2].spare_cards = ("fire",)
    assert koax.LevelUp(1, seat=1) in journey.legal()
    assert awaited_seats(journey, finished=()) == {1, 2}
    assert not may_leave(journey, finished={1})
    assert may_leave(journey, finished={1, 2})

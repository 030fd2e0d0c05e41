"""Bots find what works together by trying it. None of this content is known to them."""

import pytest

from koax.bots import make_bot
from koax.bots.sparring import spar, spar_apart
from koax.core.journey.commands import Leave, PullThread, TakeCard
from koax.core.journey.phase import Phase
from koax.core.journey.rewards import Reward
from koax.core.messages import Command
from tests.support import card, enemy, hero_class, modifier, small_game, trigger

BOTS = ("greedy", "search")
OIL = {"do": "inflict", "status": "oiled", "turns": 3}
WHEN_OILED = {"other_status": "oiled"}
PLANTED = {
    "statuses": [{"id": "oiled", "harmful": True}],
    "cards": [
        card("feeble", value=0),
        card("plain", value=9),
        card("better", value=10),
        card("oil", value=8, effects=[OIL]),
        card("spark", value=8, effects=[{"do": "damage", "amount": 14, "when": WHEN_OILED}]),
    ],
    "skills": [
        {"id": "steady", **modifier("damage", add=1)},
        {"id": "arsonist", **modifier("damage", percent=150, when=WHEN_OILED)},
        {"id": "tough_skin", **trigger("enter", {"do": "shield", "amount": 6})},
    ],
    "enemies": [enemy("dummy", cards=["feeble"] * 4)],
}


def game_with(*decks, fight=None):
    """A hero for each deck, which is filled up with plain cards."""
    names = ("frog", "mage")[: len(decks)]
    classes = [
        hero_class(name, deck=[*deck, *["plain"] * (4 - len(deck))])
        for name, deck in zip(names, decks, strict=True)
    ]
    return small_game(fight, names, classes=classes, **PLANTED)


def card_taken(bot, game, offer):
    game.journey.agenda = (Reward(offer),)
    command = make_bot(bot).choose(game)
    assert isinstance(command, TakeCard)
    game.apply(command)
    return offer[command.offer]


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("first", "second"), [("oil", "spark"), ("spark", "oil")])
def test_the_second_of_a_pair_is_taken_once_the_first_is_held_and_not_before(bot, first, second):
    assert card_taken(bot, game_with([]), (second, "better")) == "better"
    game = game_with([first])
    assert card_taken(bot, game, (second, "better")) == second
    assert first in game.party.heroes[0].deck


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("allys_deck", "wanted"), [([], "steady"), (["oil"], "arsonist")])
def test_a_skill_is_taken_for_what_an_ally_holds(bot, allys_deck, wanted):
    game = game_with([], allys_deck)
    hero = game.party.heroes[0]
    hero.points, hero.threads = 1, ("steady", "arsonist")
    assert make_bot(bot).choose(game) == PullThread(0, wanted)


@pytest.mark.parametrize("bot", BOTS)
def test_in_a_duel_the_enabler_is_played_before_the_card_that_feeds_on_it(bot):
    game, player, played = game_with(["spark", "plain", "oil"], fight="dummy"), make_bot(bot), []
    for _ in range(2):
        command = player.choose(game)
        played.append(game.party.heroes[0].deck[command.slot])
        game.apply(command)
    assert played == ["oil", "spark"]


@pytest.mark.parametrize("measure", [spar, spar_apart])
def test_sparring_shows_one_heros_enabler_feeding_anothers_card(measure):
    def damage(*decks):
        return measure(game_with(*decks).party).damage

    neither = damage([], [])
    apart = damage(["oil"], []) + damage([], ["spark"]) - 2 * neither
    assert apart < 0 < damage(["oil"], ["spark"]) - neither


def test_sparring_counts_health_kept_and_leaves_the_party_as_it_was():
    game = game_with([])
    before = game.checksum()
    assert spar(game.party).health_kept == 0
    assert game.checksum() == before
    game.party.heroes[0].learn(game.content, "tough_skin")
    assert spar(game.party).health_kept == 6


class Bless(Command, frozen=True):
    skill: str


class Dawdle(Command, frozen=True):
    pass


class Shrine(Phase, frozen=True):
    def options(self, journey):
        return [Dawdle(), Leave(), Bless("arsonist"), Bless("steady")]

    def handle(self, journey, command):
        if isinstance(command, Bless):
            journey.party.heroes[0].learn(journey.content, command.skill)
        if not isinstance(command, Dawdle):
            journey.move_on()


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("deck", "wanted"), [([], "steady"), (["oil"], "arsonist")])
def test_an_unknown_phase_is_played_by_trying_its_commands(bot, deck, wanted, monkeypatch):
    monkeypatch.setattr("koax.core.game.well_formed", lambda command: command)
    game = game_with(deck)
    game.journey.agenda = (Shrine(),)
    assert make_bot(bot).choose(game) == Bless(wanted)

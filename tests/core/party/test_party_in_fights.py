"""Triggers and scales that need a party, a board or a purse."""

import pytest

from koax import Commit, Damaged, Declare, Healed, PlayCard, Shielded, Steer, Swap, Tick, Walked
from koax.core.journey.fighting import Fighting
from koax.core.rules.events import CardPlayed
from koax.core.skirmish.actions import Brace, Cast, Walk
from koax.core.skirmish.board import cell_of
from tests.core.journey.travellers import face, set_out
from tests.support import card, enemy, hero_class, modifier, only, small_game, trigger

SHIELD = {"do": "shield", "amount": 2}
DOZE = {"do": "sweep", "card": "tap", "radius": 1, "rest": 1200}
PER_CELL = SHIELD | {"per": {"count": "cells_moved"}}


def fight(kind, frog=None, mage=None, foe=None, **dart):
    """The Frog leads, and every hero's card is a free dart that reaches anywhere."""
    deck = ["dart"] * 4
    return small_game(
        kind,
        ("frog", "mage"),
        cards=[
            card("dart", reach=20, mana=0, **dart),
            card("tap", reach=20),
            card("rap", reach=20),
        ],
        statuses=[{"id": "outnumbered"}],
        classes=[
            hero_class("frog", deck=deck, **frog or {}),
            hero_class("mage", deck=deck, **mage or {}),
        ],
        enemies=[enemy("dummy", 900, ["tap", "rap"], **foe or {})],
        encounters=[
            {"id": "skirmish", "kind": "skirmish", "ground": ["H......Z"] * 4, "horde": ["dummy"]},
            {
                "id": "hunt",
                "kind": "hunt",
                "beasts": [{"enemy": "dummy", "phases": [{"pace": 0, "pattern": [DOZE]}]}],
            },
        ],
    )


def cast(game):
    """The Frog, the Mage and the enemy."""
    by_class = {each.sheet.creature.id: each for each in game.battle.fighters}
    return by_class["frog"], by_class["mage"], by_class["dummy"]


def play_round(game, *actions):
    game.apply(Declare(cast(game)[0].id, actions))
    return game.apply(Commit())


def throw_dart(game):
    if game.battle.kind == "skirmish":
        return play_round(game, Cast(cast(game)[2].id, 0))
    return game.apply(PlayCard(0))


def shields(events):
    return [(each.target, each.amount) for each in only(events, Shielded)]


@pytest.mark.parametrize("kind", ["skirmish", "hunt"])
def test_a_hero_answers_an_allys_hit_even_from_the_reserve_but_not_its_own(kind):
    answer = trigger("hit", SHIELD, SHIELD | {"to": "ally", "amount": 3}, by="ally")
    game = fight(kind, frog=answer, mage=answer)
    frog, mage, _foe = cast(game)
    assert shields(throw_dart(game)) == [(mage.id, 2), (frog.id, 3)]


def test_a_cards_modifiers_do_not_reach_an_allys_answer():
    game = fight("hunt", mage=trigger("hit", SHIELD, by="ally"), **modifier("shielding", add=5))
    assert shields(throw_dart(game)) == [(cast(game)[1].id, 2)]


def test_a_swap_sets_off_the_trigger_of_the_hero_who_comes_in():
    game = fight("hunt", frog=trigger("swap", SHIELD), mage=trigger("swap", SHIELD))
    assert not shields(game.events)
    (swap,) = (each for each in game.legal() if isinstance(each, Swap))
    assert shields(game.apply(swap)) == [(cast(game)[1].id, 2)]


def test_bracing_in_a_skirmish_is_guarding():
    game = fight("skirmish", frog=trigger("guard", SHIELD), mage=trigger("guard", SHIELD))
    assert shields(play_round(game, Brace())) == [(cast(game)[0].id, 2)]


def test_cells_walked_in_a_skirmish_count_for_the_next_attack_only():
    game = fight("skirmish", effects=[PER_CELL])
    frog, _mage, foe = cast(game)
    events = play_round(game, Walk(cell_of(frog) + 3), Cast(foe.id, 0), Cast(foe.id, 1))
    assert only(events, Walked)
    assert shields(events) == [(frog.id, 6)]


def test_whole_cells_walked_in_a_hunt_count():
    game = fight("hunt", effects=[PER_CELL])
    frog = cast(game)[0]
    start = frog.x
    game.apply(Steer(1, 0))
    while frog.x < start + 2000:
        game.apply(Tick())
    assert shields(throw_dart(game)) == [(frog.id, 4)]


def test_a_heal_that_counts_nothing_gets_no_bonus():
    heal = {"do": "heal", "amount": 1, "per": {"count": "wounds"}}
    game = fight("hunt", frog=modifier("healing", add=5), effects=[heal])
    game.battle.set_health(cast(game)[0], 10)
    events = throw_dart(game)
    assert only(events, Damaged)
    assert not only(events, Healed)


def test_an_enemy_follows_its_pattern_in_a_skirmish():
    game = fight("skirmish", foe={"pattern": ["rap", "rap", "tap"]})
    played = [each.card for _ in range(4) for each in only(game.apply(Commit()), CardPlayed)]
    assert played == ["rap", "rap", "tap", "rap"]


def test_the_coins_that_count_are_those_of_the_journey():
    rich = trigger("enter", SHIELD | {"per": {"count": "coins", "every": 30}})
    game = face(set_out(["frog"], classes=[hero_class("frog", **rich)]), Fighting("dummy"))
    assert (game.journey.coins, game.battle.champion.shield) == (100, 6)

from itertools import product

import pytest

from koax import (
    BattleFinished,
    ChooseChampion,
    Clashed,
    Damaged,
    Guard,
    Healed,
    Pause,
    PlayCard,
    Reacted,
    Reason,
    Rejected,
    Resume,
    RiverRose,
)
from koax.core.duel.clash import clash
from koax.core.duel.messages import GUARD, STUNNED
from koax.core.duel.preview import preview_matchup
from koax.core.rules.fighter import Side
from koax.core.rules.statuses import leave_aura
from tests.support import Faces, card, enemy, hero_class, modifier, names, only, small_game, trigger

NEUTRAL, FIRE, WATER, PLANT = range(4)
MIRROR = enemy("dummy", cards=["neutral", "fire", "water", "plant"])
WEAKLING = {"cards": [card("tap", value=0)], "enemies": [enemy("dummy", cards=["tap"] * 4)]}


def meet(ours, theirs, faces=(), duel=None):
    duel = duel or small_game(enemies=[MIRROR]).battle
    duel.dice, duel.events = Faces(faces=faces), []
    return duel, clash(duel, duel.champion, ours, duel.enemy, theirs)


def against_weakling(*deck):
    return small_game(
        cards=[*deck, *WEAKLING["cards"]],
        enemies=WEAKLING["enemies"],
        classes=[hero_class("frog", deck=[each["id"] for each in deck * 4][:4])],
    )


def refusal(game, command):
    with pytest.raises(Rejected) as refused:
        game.apply(command)
    return refused.value.reason


@pytest.mark.parametrize(("winner", "loser"), [(FIRE, PLANT), (PLANT, WATER), (WATER, FIRE)])
def test_the_advantage_wins_whatever_the_rolls(winner, loser):
    assert meet(winner, loser, (1, 4))[1].winner is Side.HEROES
    assert meet(loser, winner, (4, 1))[1].winner is Side.ENEMIES


@pytest.mark.parametrize("element", ["ice", "lightning"])
def test_ice_and_lightning_have_a_win_and_a_loss_each(element):
    edges = [edge for (ours, _), edge in small_game().battle.advantage.items() if ours == element]
    assert sorted(edges) == [-1, 1]


def test_otherwise_the_higher_roll_wins_and_deals_its_whole_roll():
    duel, shown = meet(NEUTRAL, FIRE, (3, 2))
    assert (shown.ruling, duel.enemy.health, duel.champion.health) == ("roll", 92, 40)


def test_a_tie_does_nothing_but_leave_auras():
    duel, shown = meet(FIRE, FIRE, (2, 2))
    assert (shown.winner, only(duel.events, Damaged)) == (None, [])
    assert duel.enemy.aura == duel.champion.aura == "fire"


def test_a_losing_card_leaves_its_aura_only_on_an_opponent_who_has_none():
    duel, _ = meet(FIRE, WATER)
    assert duel.enemy.aura == "fire"
    meet(PLANT, FIRE, duel=duel)
    assert duel.enemy.aura == "fire"


def test_a_card_against_guard_lands_with_its_reaction_for_half():
    duel = small_game(enemies=[MIRROR]).battle
    leave_aura(duel, duel.enemy, "ice")
    meet(FIRE, GUARD, (3,), duel)
    assert (len(only(duel.events, Reacted)), duel.enemy.health) == (1, 100 - 8 * 3 // 2 // 2)


def test_the_guards_next_card_rolls_four_more_which_does_not_stack():
    duel, _ = meet(GUARD, NEUTRAL)
    meet(GUARD, FIRE, duel=duel)
    assert meet(NEUTRAL, GUARD, duel=duel)[1].hero_roll == 10
    assert meet(FIRE, GUARD, duel=duel)[1].hero_roll == 6


def test_guard_against_guard_does_nothing_and_earns_nothing():
    duel, _ = meet(GUARD, GUARD)
    assert (names(duel.events), duel.champion.poised) == (["Clashed"], False)


def test_bonuses_add_to_the_damage_but_do_not_decide_the_clash():
    mighty = {"enemies": [MIRROR], "classes": [hero_class("frog", **modifier("damage", add=10))]}
    assert meet(NEUTRAL, NEUTRAL, (1, 2), small_game(**mighty).battle)[1].winner is Side.ENEMIES
    assert meet(NEUTRAL, NEUTRAL, (2, 1), small_game(**mighty).battle)[0].enemy.health == 83


def test_a_card_played_on_turn_two_with_cooldown_two_is_ready_on_turn_five():
    game = against_weakling(card("slow_card", cooldown=2))
    game.apply(Guard())
    game.apply(PlayCard(0))
    for _ in (3, 4):
        assert refusal(game, PlayCard(0)) is Reason.CARD_NOT_READY
        game.apply(Guard())
    assert (game.battle.turn, PlayCard(0) in game.legal()) == (5, True)


def test_guard_is_left_when_every_card_is_cooling():
    game = against_weakling(card("once", cooldown=20))
    for slot in range(4):
        game.apply(PlayCard(slot))
    assert game.legal() == [Guard()]


def test_a_stun_costs_one_turn_and_cannot_return_for_two():
    game = against_weakling(card("daze", effects=[{"do": "stun"}]))
    picks = [only(game.apply(PlayCard(0)), Clashed)[0].enemy_pick for _ in range(7)]
    assert [pick == STUNNED for pick in picks] == [False, True, False, False, False, True, False]


def test_a_stunned_hero_can_only_let_the_turn_pass_and_takes_the_whole_blow():
    daze = card("daze", effects=[{"do": "stun"}])
    game = small_game(
        cards=[daze], enemies=[enemy("dummy", cards=["daze"] * 4, habits=[100] * 4 + [1])]
    )
    game.apply(Guard())
    assert (game.legal(), refusal(game, PlayCard(0))) == ([Guard()], Reason.STUNNED)
    assert only(game.apply(Guard()), Damaged)[0].absorbed == 0
    assert PlayCard(0) in game.legal()


def test_a_card_heals_at_most_twice_a_fight():
    game = against_weakling(card("sip", value=9, effects=[{"do": "heal", "amount": 1}]))
    game.battle.champion.health = 20
    game.battle.enemy.ready_at = (999,) * 4
    heals = [len(only(game.apply(PlayCard(slot)), Healed)) for slot in (0, 0, 0, 1)]
    assert heals == [1, 1, 0, 1]


def test_the_player_chooses_who_fights_and_another_steps_in_for_the_dead():
    killer = {"cards": [card("axe", value=500)], "enemies": [enemy("dummy", cards=["axe"] * 4)]}
    game = small_game(heroes=["frog", "mage", "frog"], **killer)
    assert game.legal() == [ChooseChampion(0), ChooseChampion(1), ChooseChampion(2)]
    game.apply(ChooseChampion(1))
    while game.party.heroes[1].alive:
        game.apply(Guard())
    assert game.legal() == [ChooseChampion(0), ChooseChampion(2)]
    assert refusal(game, ChooseChampion(1)) is Reason.HERO_DEAD


def test_from_turn_thirty_the_river_deals_growing_damage_that_nothing_reduces():
    armour = {"defence": 10_000, **trigger("enter", {"do": "shield", "amount": 500})}
    game = small_game(classes=[hero_class("frog", **armour)], **WEAKLING)
    floods = []
    while not game.over:
        turn = game.battle.turn
        floods += [(turn, rose.damage) for rose in only(game.apply(Guard()), RiverRose)]
    assert floods[:3] == [(30, 2), (31, 4), (32, 6)]
    assert game.battle.champion is not None and game.battle.champion.shield > 400


def test_if_both_sides_fall_together_the_party_has_lost():
    burst = trigger("death", {"do": "damage", "amount": 500, "to": "enemies"})
    game = small_game(cards=WEAKLING["cards"], enemies=[enemy("dummy", 1, ["tap"] * 4, **burst)])
    game.party.wound(0)
    assert only(game.apply(PlayCard(0)), BattleFinished) == [BattleFinished(won=False)]
    assert (game.over, game.won, game.wipes, game.legal()) == (True, False, 1, [])


def test_nothing_changes_during_a_pause():
    game = small_game()
    assert "BattleStarted" in names(game.events)
    before = game.checksum()
    assert refusal(game, Resume()) is Reason.NOT_PAUSED
    assert names(game.apply(Pause())) == ["BattlePaused"]
    assert (game.legal(), refusal(game, PlayCard(0))) == ([Resume()], Reason.PAUSED)
    assert names(game.apply(Resume())) == ["BattleResumed"]
    assert game.checksum() == before


@pytest.mark.parametrize(
    "command", [PlayCard(-1), PlayCard(4), PlayCard(0, seat=1), ChooseChampion(0)]
)
def test_a_bad_command_is_refused(command):
    assert refusal(small_game(), command) in set(Reason)


@pytest.mark.parametrize(("ours", "theirs"), list(product(range(5), range(5))))
def test_the_calculator_agrees_with_every_roll_of_the_real_rules(ours, theirs):
    deck = [
        card("a", "fire", 3, "d8"),
        card("b", "ice", 6),
        card("c", "lightning", 2, "d12"),
        card("d", "water"),
    ]
    game = small_game(
        cards=deck,
        classes=[hero_class("frog", deck="abcd")],
        enemies=[enemy("dummy", cards="abcd", defence=20)],
    )
    leave_aura(game.battle, game.battle.enemy, "fire")
    leave_aura(game.battle, game.battle.champion, "water")
    game.battle.enemy.poised, game.battle.champion.shield = True, 3
    before = game.checksum()
    shown = preview_matchup(game.battle, ours, theirs)
    assert game.checksum() == before

    dealt = {Side.HEROES: [], Side.ENEMIES: [], None: []}
    dice = [range(1, int(deck[pick]["die"][1:]) + 1) for pick in (ours, theirs) if pick < GUARD]
    for faces in product(*dice):
        duel, turn = meet(ours, theirs, faces, game.copy().battle)
        dealt[turn.winner].append(140 - duel.enemy.health - duel.champion.health)
    assert shown.outcomes == sum(map(len, dealt.values()))
    for result, harm, real in (
        (shown.hero, shown.hero.dealt, dealt[Side.HEROES]),
        (shown.enemy, shown.enemy.taken, dealt[Side.ENEMIES]),
    ):
        assert (result.wins, *harm) == (len(real), min(real, default=0), max(real, default=0))

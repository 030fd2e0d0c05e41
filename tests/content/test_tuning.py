"""A mod's tuning takes the fields that it omits from what lies beneath it."""

import json

import pytest
from msgspec.structs import replace

from koax.content import Mod, base_mod, build_content, load_content
from koax.content.schema import content_schema
from koax.core.rules.cards import Attack
from tests.content.modding import mod, problems, raw_mod, where

OWN = load_content().tuning


def tuned(name="extra", /, **fields):
    return mod(name, tuning=[{"id": "rules", **fields}])


def test_only_what_is_given_changes_even_inside_a_purse():
    tuning = load_content([tuned(Starting_Coins=777, boss={"coins": 1})]).tuning
    assert tuning == replace(OWN, starting_coins=777, boss=replace(OWN.boss, coins=1))


def test_two_mods_each_keep_their_change_and_the_later_wins():
    first = tuned("first", starting_coins=777, guard_bonus=1)
    second = mod("second", tuning=[{"guard_bonus": 9}])
    assert load_content([first, second]).tuning == replace(OWN, starting_coins=777, guard_bonus=9)


@pytest.mark.parametrize("growth", [{}, {"level_xp_growth": 1}])
def test_the_cost_of_level_2_puts_the_list_of_levels_aside(growth):
    tuning = load_content([tuned(first_level_xp=3, **growth), tuned("next", max_mana=3)]).tuning
    assert [tuning.xp_for_level(level) for level in (2, 3, 4, 5)] == [3, 7, 12, 18]


def test_a_list_of_levels_must_not_fall():
    (problem,) = problems(tuned(level_xp=[10, 5]))
    assert "`level_xp`" in problem.message


def test_an_attack_is_replaced_whole():
    first = tuned("first", empty_hands={"die": "d8", "value": 5, "effects": [{"do": "stun"}]})
    second = tuned("second", empty_hands={"die": "d6"})
    assert load_content([first, second]).tuning.empty_hands == Attack(die="d6")
    assert load_content([first, tuned(max_mana=3)]).tuning.empty_hands.value == 5


def test_a_replay_takes_them_from_the_content_that_it_carries():
    rules = json.loads(base_mod().files["rules.json"])
    rules["tuning"][0]["starting_coins"] = 777
    carried = Mod("base", base_mod().files | {"rules.json": json.dumps(rules).encode()})
    assert build_content([carried, tuned(guard_bonus=9)]).tuning.starting_coins == 777


def test_a_mistake_is_told_once_and_not_blamed_on_the_next_mod():
    wrong = raw_mod('{"tuning": [{"max_mana": 3, "MAX_MANA": 4, "boss": {"coin": 1}}]}', "wrong")
    found = problems(wrong, tuned(guard_bonus=9))
    assert [(each.file, *where(each)) for each in found] == [
        ("wrong.json", "tuning.rules", "max_mana"),
        ("wrong.json", "tuning.rules", "boss.coin"),
    ]


def test_editors_ask_for_no_field():
    definitions = json.loads(content_schema())["$defs"]
    assert "required" not in definitions["TuningPatch"] | definitions["VictoryRewardPatch"]
    assert "required" not in definitions["ShopServicesPatch"]

import math
from itertools import combinations

import pytest

from koax.client.screens.skill_tree.layout import lay_out_tree
from koax.client.screens.skill_tree.scene import SkillTreeScene
from koax.content import load_content
from koax.core.party.party import KeptSkill
from tests.client.screens.party.situations import grow, play, set_out
from tests.support import hero_class, small_game

BRANCHES = [{"id": name, "name": name.upper()} for name in "abcde"]
SHAPES = {
    "bare": lambda number: None,
    "one long chain": lambda number: ("a", [f"s{number - 1}"] if number else []),
    "one wide row": lambda number: ("e", []),
    "crossing five branches": lambda number: (
        "abcde"[number % 5],
        [f"s{number - 7}", "hoard"] if number >= 7 else [],
    ),
}


def newt_game(shape):
    skills = [
        {"id": f"s{number}", "hero_class": "newt", "branch": place[0], "needs": place[1]}
        for number in range(100)
        if (place := shape(number))
    ]
    newt = hero_class("newt") | {"branches": BRANCHES}
    return small_game(None, ("newt",), classes=[newt], skills=skills)


def verdict(player, skill):
    player.hover(f"skill:{skill}")
    states = ("Owned", "Kept", "Spent", "Open", "Locked")
    return next(" ".join(t.split()) for t in player.texts() if any(f"{s}  " in t for s in states))


@pytest.mark.parametrize("name", load_content().classes)
def test_each_skill_hangs_above_what_it_needs_and_has_room_for_its_name(name):
    content = load_content()
    layout = lay_out_tree(content, name)
    assert layout.name_width
    for skill in content.fate_skills[name]:
        assert all(layout.places[skill.id][1] < layout.places[need][1] for need in skill.needs)


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_the_strangest_tree_of_a_mod_is_drawn_and_can_be_walked(launch, shape):
    game = newt_game(shape)
    layout = lay_out_tree(game.content, "newt")
    gaps = [math.dist(*pair) for pair in combinations(layout.places.values(), 2)]
    assert min(gaps) >= min(2 * layout.radius, 46)
    player = play(launch, game)
    player.choose("tree:0")
    assert len(player.keys("skill:")) == 6 + len(game.content.fate_skills["newt"])
    assert player.faults() == []


def test_each_skill_says_how_it_stands_and_why(launch):
    game = set_out(kept=[KeptSkill("frog", "hoard")])
    frog = game.party.heroes[0]
    for skill in ("running_jump", "not_dead_yet"):
        frog.learn(game.content, skill)
    frog.spend_skill(game.content, "not_dead_yet")
    player = play(launch, game)
    player.choose("tree:0")
    level = game.content.skills["giant_leap"].level
    assert "Owned" in verdict(player, "running_jump")
    assert "Kept" in verdict(player, "hoard")
    assert "Spent" in verdict(player, "not_dead_yet")
    assert "Open" in verdict(player, "slippery_customer")
    assert f"Locked Needs Momentum and level {level}." in verdict(player, "giant_leap")
    assert "Locked Comes at 7 experience." in verdict(player, "extra_action")
    assert "Locked Can be chosen at 43 experience." in verdict(player, "tough")


def test_the_tree_follows_the_game_while_it_is_open(launch):
    game = set_out()
    grow(game, 0, 3, confirmed=True)
    pull = next(command for command in game.legal() if hasattr(command, "skill"))
    player = play(launch, game)
    player.choose("tree:0")
    assert "hangs on a thread" in verdict(player, pull.skill)
    game.apply(pull)
    player.settle()
    assert isinstance(player.scene, SkillTreeScene)
    assert "Owned" in verdict(player, pull.skill)

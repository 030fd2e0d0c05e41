"""Difficulties, the few kept skills that the harder ones allow, and what is locked."""

import pytest

from koax import Game, HeroSetup, KeepSkill, KeptSkill, Leave, Restart, Setup, SetupError
from koax.core.dice import Dice
from koax.core.fight_setup import fight_setup
from koax.core.journey.fighting import Fighting
from koax.core.journey.random_offers import draw_relics, shuffled_cards
from koax.snapshot import dumps, restore
from tests.core.journey.travellers import face, grow, set_out, wipe
from tests.support import modifier

CONTENT = set_out(
    oaths=[
        {"id": "luck", **modifier("max_health", add=10)},
        {"id": "dear", **modifier("prices", percent=50)},
        {"id": "proud", "binds": "elites", **modifier("speed", add=1)},
        {"id": "grand", "binds": "bosses", **modifier("speed", add=1)},
    ],
    difficulties=[
        {"id": "two", "step": 2, "oaths": ["proud", "grand"], "menace": 3, "kept_skills": 1},
        {"id": "gentle", "step": -1, "oaths": ["luck"], "menace": -2},
        {"id": "standard", "step": 0},
        {"id": "one", "step": 1, "oaths": ["dear"], "menace": 1, "kept_skills": 2},
    ],
    relics=[{"id": "pot"}, {"id": "pan"}],
    achievements=[{"id": "won", "text": "Win.", "on": "JourneyWon"}],
    unlocks=[{"id": "kitchen", "achievement": "won", "cards": ["fire_1"], "relics": ["pan"]}],
).content


def frogs(*skills):
    return tuple(KeptSkill("frog", skill) for skill in skills)


def start(*kept, **setup):
    heroes = (HeroSetup("frog"), HeroSetup("mage"))
    return Game.start(CONTENT, Setup("", heroes, kept=frogs(*kept), **setup))


def skills(game):
    return set(game.party.heroes[0].skills)


@pytest.mark.parametrize(
    ("difficulty", "oaths", "menace"),
    [
        ("gentle", ("luck",), 0),
        ("standard", (), 0),
        ("one", ("dear",), 1),
        ("two", ("dear", "proud", "grand"), 4),
    ],
)
def test_a_difficulty_has_the_rules_of_every_step_back_to_the_standard(difficulty, oaths, menace):
    game = start(difficulty=difficulty)
    assert (game.party.hero_oaths + game.party.enemy_oaths, game.journey.menace) == (oaths, menace)


def test_a_journey_is_standard_unless_it_names_a_difficulty_that_exists():
    assert start().checksum() == start(difficulty="standard").checksum()
    with pytest.raises(SetupError, match=r"no difficulty 'gentel'\. Try gentle"):
        start(difficulty="gentel")


@pytest.mark.parametrize(
    ("encounter", "held"), [("reaper", set()), ("elite", {"proud"}), ("boss", {"grand"})]
)
def test_an_oath_of_elites_or_bosses_binds_only_them(encounter, held):
    game = face(start(difficulty="two"), Fighting(encounter))
    for each in (game, Game.start(CONTENT, fight_setup(game))):
        assert {*each.battle.fighters[0].sheet.ids} & {"proud", "grand"} == held


def test_every_kept_skill_works_until_a_difficulty_sets_a_limit():
    kept = ("hoard", "frog_b1_top", "frog_a0", "frog_c0", "frog_b0")
    assert skills(start(*kept)) == skills(start(*kept, difficulty="gentle")) == {*kept}
    limited = start(*kept, difficulty="one")
    assert skills(limited) == {"frog_b0", "frog_a0"}, "roots, and first of the branch most kept"
    assert limited.party.kept == frogs(*kept)


def test_the_wished_skills_are_carried_first_and_only_kept_ones():
    kept, wished = ("frog_a0", "frog_b1_top", "frog_c0"), frogs("tough", "frog_c0", "frog_a0")
    assert skills(start(*kept, difficulty="one", carried=wished)) == {"frog_c0", "frog_a0"}
    assert skills(start(*kept, difficulty="two", carried=wished)) == {"frog_c0"}


def test_after_a_wipe_the_carried_skills_stay_or_are_chosen_again():
    game = start("frog_a0", difficulty="two")
    game.party.heroes[0].learn(CONTENT, "frog_b0")
    wipe(game)
    unchanged = game.copy()
    unchanged.apply(KeepSkill("frog", "frog_b0"))
    game = restore(dumps(game), CONTENT)
    game.apply(KeepSkill("frog", "frog_b0", carried=frogs("frog_b0")))
    assert (skills(unchanged), skills(game)) == ({"frog_a0"}, {"frog_b0"})
    assert game.party.heroes[0].sheet.speed == 6
    wipe(game)
    game.apply(Restart(carried=frogs("frog_a0")))
    assert (skills(game), game.party.kept) == ({"frog_a0"}, frogs("frog_a0", "frog_b0"))


def test_a_skill_left_behind_stays_with_a_hero_who_had_bought_or_earned_it():
    game = start(
        "extra_action", "frog_a0", "frog_b0", difficulty="two", carried=frogs("extra_action")
    )
    grow(game, 0, 7).learn(CONTENT, "frog_a0")
    game.journey.enter_map(1)
    for carried in ("frog_a0", "frog_b0"):
        wipe(game)
        game.apply(Restart(carried=frogs(carried)))
    assert skills(game) == {"extra_action", "frog_a0", "frog_b0"}


def test_leaving_hoard_behind_leaves_no_hero_over_the_limit():
    game = start("hoard", "frog_a0", difficulty="two", carried=frogs("hoard"))
    for _ in range(5):
        game.party.give(0, "pebble")
    game.journey.enter_map(1)
    game.apply(Leave())
    wipe(game)
    game.apply(Restart(carried=frogs("frog_a0")))
    assert len(game.party.heroes[0].equipment) == 5


def test_what_is_locked_is_not_drawn_and_the_rest_keep_their_order():
    def drawn(game):
        cards = [card.id for card in shuffled_cards(game.party, Dice(1), 0)]
        return cards + sorted(draw_relics(game.party, Dice(1), 2))

    everything, some = drawn(start()), drawn(start(locked=("kitchen",)))
    assert {"fire_1", "pan"} < {*everything}
    assert some == [each for each in everything if each not in ("fire_1", "pan")]
    with pytest.raises(SetupError, match="no unlock 'cellar'"):
        start(locked=("cellar",))

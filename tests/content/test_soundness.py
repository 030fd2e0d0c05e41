import pytest
from msgspec import to_builtins

from koax.content import ContentError, build_content, load_content
from tests.content.modding import (
    EMBER,
    entry,
    fate_skill,
    hero_class,
    map_event,
    mod,
    problems,
    where,
)

RESCUE = {"on": "fall", "effects": [{"do": "heal", "amount": 1}]}


def test_content_needs_rules_the_neutral_element_a_map_and_an_ending():
    with pytest.raises(ContentError) as refusal:
        build_content([mod()])
    assert [each.entry for each in refusal.value.problems] == [
        "tuning",
        "elements",
        "maps",
        "endings",
    ]


def test_an_id_that_is_only_a_default_must_exist_too():
    with pytest.raises(ContentError) as refusal:
        build_content([mod(classes=[hero_class()])])
    assert ("classes.imp", "yellow") in map(where, refusal.value.problems)


def test_one_ending_needs_nothing():
    picky = [entry(id, text="Fin.", needs={"most_wipes": 0}) for id in load_content().endings]
    (problem,) = problems(mod(endings=picky))
    assert (problem.file, problem.field) == ("extra.json", "needs")


def test_there_is_only_one_tuning():
    (problem,) = problems(mod(tuning=[to_builtins(load_content().tuning) | {"id": "mine"}]))
    assert where(problem) == ("tuning.mine", "id")


def test_a_duellist_has_four_cards_though_another_enemy_need_not():
    enemies = [entry("imp", health=5, cards=["fireball"] * 3)]
    assert "imp" in load_content([mod(enemies=enemies)]).enemies
    (problem,) = problems(mod(enemies=enemies, encounters=[entry("imp", kind="duel", enemy="imp")]))
    assert "exactly 4 cards" in problem.message


def test_a_rescue_with_a_limit_is_allowed():
    undying = entry("undying", triggers=[RESCUE | {"limit": 1}])
    assert "undying" in load_content([mod(statuses=[undying])]).statuses


@pytest.mark.parametrize(
    ("lists", "place"),
    [
        ({"statuses": [entry("katana")]}, ("statuses.katana", "id")),
        ({"oaths": [entry("frog")]}, ("oaths.frog", "id")),
        ({"reactions": [entry("pop", aura="fire", hit="ice")]}, ("reactions.pop", "hit")),
        (
            {"elements": [entry("plant", colour="#00ff00", beats=["fire"])]},
            ("elements.plant", "beats"),
        ),
        (
            {"elements": [entry("mud", colour="#000000", beats=["mud"])]},
            ("elements.mud", "beats"),
        ),
        (
            {"enemies": [entry("corpse_toad", health=5, cards=["fireball"])]},
            ("enemies.corpse_toad", "cards"),
        ),
        (
            {"cards": [EMBER | {"id": id, "replaces": ["gone"]} for id in ("one", "two")]},
            ("cards.two", "replaces"),
        ),
        (
            {"classes": [hero_class(recruit_names=["Pip", "Two\nLines"])]},
            ("classes.imp", "recruit_names[1]"),
        ),
        (
            {"statuses": [entry("undying", triggers=[RESCUE])]},
            ("statuses.undying", "triggers[0].limit"),
        ),
        (
            {
                "classes": [hero_class()],
                "skills": [fate_skill("gift", payout="ambush")],
                "events": [map_event("ambush", {"do": "fight", "encounter": "corpse_toad"})],
            },
            ("skills.gift", "payout"),
        ),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_entries_that_do_not_fit_together_are_blamed_on_the_mod(lists, place):
    (problem,) = problems(mod(**lists))
    assert (problem.file, where(problem)) == ("extra.json", place)

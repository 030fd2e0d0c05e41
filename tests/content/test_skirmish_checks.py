"""The mistakes that can be made in grounds, hazards, side goals and aims."""

import pytest

from tests.content.modding import completeness_problems, entry, mod, problems

GROUND = ["H...w..Z", "....w...", "....w...", "........"]
WATER = {"sign": "w", "hazard": "deep_water"}


def fight(**more):
    own = {"kind": "skirmish", "ground": GROUND, "horde": ["walker"], "features": [WATER]}
    return {"encounters": [entry("ford", **own | more)]}


def aimed(aim, **more):
    return {"cards": [entry("prod", die="d4", aim=aim, **more)]}


@pytest.mark.parametrize(
    ("lists", "words"),
    [
        (fight(ground=[*GROUND[:3], "....w..."]), "cannot be walked to"),
        (fight(features=[]), "has the sign 'w'"),
        (fight(features=[WATER, WATER]), "a sign twice"),
        (fight(features=[{"sign": "w"}]), "needs a `hazard`"),
        (fight(features=[WATER, {"sign": "#", "hazard": "ice"}]), "has a meaning already"),
        (fight(features=[{"sign": "w", "hazard": "deep_watr"}]), 'no "deep_watr"'),
        (fight(ends_with_leaders=True), "needs `leaders`"),
        ({"hazards": [entry("pit", footing="deep", erupts=True)]}, "nobody stands on deep"),
        ({"goals": [entry("vigil", task="lantern", by_round=3)]}, "no `by_round`"),
        (aimed({"shape": "self", "holds": True}), "strikes no cell"),
    ],
)
def test_what_could_not_be_played_is_refused(lists, words):
    assert words in problems(mod(**lists))[0].message


def test_a_hazard_that_closes_the_games_own_grounds_takes_the_blame():
    found = problems(mod(hazards=[entry("ice", footing="deep")]))
    assert {(each.entry, each.field) for each in found} == {("hazards.ice", "footing")}


@pytest.mark.parametrize(
    ("lists", "words"),
    [
        (fight(features=[WATER, {"sign": "r", "hazard": "reeds"}]), 'draw "r"'),
        (fight(features=[{"sign": "w", "hazard": "ice"}], goals=["sink_two"]), "no deep hazard"),
        (fight(goals=["rest_in_peace"]), "most_standing"),
        ({"hazards": [entry("fog", changes=[{"element": "ice", "into": "fog"}])]}, "does nothing"),
        ({"hazards": [entry("fog", art="fogg")]}, 'no picture "fogg"'),
        (aimed({}), "only an enemy aims"),
        (aimed({"shape": "line"}, area=1, reward=False), 'the shape "line"'),
        (aimed({"shape": "self"}, effects=[{"do": "stun"}], reward=False), "hits nobody"),
    ],
)
def test_what_would_do_nothing_is_reported_and_still_loads(lists, words):
    assert words in completeness_problems(mod(**lists))[0].message

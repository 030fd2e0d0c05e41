import pytest

from koax.content import Mod, base_mod, check_content
from koax.content.checks.completeness import NODE_FIGHTS
from koax.core.dice import Dice
from koax.core.journey.mapgen import generate_map
from tests.content.modding import EMBER, completeness_problems, entry, map_event, mod, where


def test_a_map_needs_something_for_each_kind_of_node():
    limbo = mod(
        maps=[entry("limbo", order=9, boss=["king_stork"])],
        encounters=[entry("lone", kind="duel", enemy="corpse_toad", map="limbo")],
    )
    found = completeness_problems(limbo)
    assert {each.entry for each in found} == {"maps.limbo"}
    assert ["no encounter" in each.message for each in found] == [True] * 4 + [False]
    assert "no event" in found[-1].message


def test_those_are_the_fights_that_maps_ask_for():
    nodes = [node for seed in range(50) for node in generate_map(Dice(seed), "duel").nodes]
    asked = {(node.kind, node.fight) for node in nodes if node.fight and node.kind != "boss"}
    assert asked == set(NODE_FIGHTS)


@pytest.mark.parametrize("field", ["flags", "without_flags"])
def test_a_flag_that_is_asked_for_is_set_somewhere(field):
    first = map_event("first", {"do": "flag", "flag": "fed_the_ducks"})
    right = mod(events=[first, map_event("then", needs={field: ["fed_the_ducks"]})])
    assert "then" in check_content([base_mod(), right]).events
    (problem,) = completeness_problems(
        mod(events=[first, map_event("then", needs={field: ["fed_ducks"]})])
    )
    assert where(problem) == ("events.then", f"needs.{field}[0]")
    assert problem.suggestion == "fed_the_ducks"


def drawn(path):
    return Mod("drawn", {path: b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>'})


def test_an_icon_names_a_picture_of_the_game_or_of_a_mod():
    statuses = mod(statuses=[entry("grim", icon="skul"), entry("damp", icon="puddle")])
    (problem,) = completeness_problems(statuses, drawn("art/icons/puddle.svg"))
    assert (*where(problem), problem.suggestion) == ("statuses.grim", "icon", "skull")


def test_a_picture_that_nothing_would_show_is_pointed_out():
    used = [mod(cards=[EMBER]), drawn("art/cards/ember_spit.svg"), drawn("art/figures/charon.svg")]
    (problem,) = completeness_problems(*used, drawn("art/cards/ember_spti.svg"))
    assert (problem.file, problem.suggestion) == ("drawn/art/cards/ember_spti.svg", "ember_spit")


def test_a_mark_leaves_the_limits_of_a_hero_alone():
    doomed = entry("doomed", modifiers=[{"figure": "wound_limit", "add": -1}])
    curse = map_event("curse", {"do": "mark", "status": "doomed"})
    (problem,) = completeness_problems(mod(statuses=[doomed], events=[curse]))
    assert where(problem) == ("events.curse", "choices[0].outcomes[0]")

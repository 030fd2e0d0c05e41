"""An entry changes some fields of another, and Koax tells what each mod does."""

import pytest
from msgspec.structs import replace

import koax
from koax.content import edits_of, load_content, sources_of
from koax.content.edits import Collision, find_collisions
from koax.core.content_kinds import KINDS
from tests.content.modding import EMBER, completeness_problems, entry, mod, problems, where

STUN, HEAL = {"do": "stun"}, {"do": "heal", "amount": 1}
TOWEL = entry("towel", price=9, weapon={"die": "d6", "value": 1})
FIRST = mod("first", cards=[EMBER | {"effects": [STUN]}], equipment=[TOWEL])


def patch(name, **fields):
    return mod(name, cards=[{"patch": "ember_spit", **fields}])


def collisions(*mods):
    content = load_content([FIRST, *mods])
    return list(find_collisions(edits_of(content), sources_of(content)[1:]))


def test_two_mods_that_change_different_fields_both_apply():
    mods = patch("a", value=9, append={"effects": [HEAL]}), patch("b", append={"effects": [STUN]})
    before = load_content([FIRST]).cards["ember_spit"]
    after = load_content([FIRST, *mods]).cards["ember_spit"]
    assert [type(each).__name__ for each in after.effects] == ["Stun", "Heal", "Stun"]
    assert after == replace(before, value=9, effects=after.effects)
    assert collisions(*mods) == []


def test_an_object_is_patched_by_field_and_null_gives_the_default():
    sharper = mod(equipment=[{"Patch": " Towel", "weapon": {"value": 5}, "price": None}])
    plain = mod("plain", equipment=[entry("towel", weapon={"die": "d6", "value": 5})])
    assert load_content([FIRST, sharper]).entries == load_content([FIRST, plain]).entries


def test_an_empty_patch_of_every_entry_changes_nothing_and_opens_no_lock():
    own = load_content().entries
    everything = mod(**{kind: [{"patch": name} for name in own[kind]] for kind in KINDS})
    assert load_content([everything]).entries == own


@pytest.mark.parametrize(
    ("written", "field", "words"),
    [
        ({"patch": "ember_spat"}, "patch", 'did you mean "ember_spit"'),
        ({"patch": True, "id": "ember_spit"}, "patch", "must be an entry's id"),
        ({"patch": "ember_spit", "id": "mine"}, "id", 'no "id"'),
        ({"patch": "ember_spit", "valeu": 1}, "valeu", 'did you mean "value"'),
        ({"patch": "ember_spit", "die": None}, "die", "is missing"),
        ({"patch": "ember_spit", "element": "fier"}, "element", 'no "fier"'),
        ({"patch": "ember_spit", "append": []}, "append", "must be an object"),
        ({"patch": "ember_spit", "append": {"value": [1]}}, "append.value", "no such list"),
        ({"patch": "ember_spit", "append": {"effects": STUN}}, "append.effects", "a list"),
        ({"id": "ember_spit", "die": "d4"}, "name", '"patch": "ember_spit"'),
    ],
)
def test_a_wrong_patch_is_explained(written, field, words):
    (problem,) = problems(FIRST, mod(cards=[written]))
    assert (problem.file, problem.field) == ("extra.json", field) and words in str(problem)


def test_what_a_patch_makes_is_checked_as_any_entry_is():
    dud = mod(cards=[{"patch": "fireball", "effects": [{"do": "heal"}]}])
    assert where(completeness_problems(dud)[0])[0] == "cards.fireball"


def test_a_collision_names_what_is_lost_unless_the_later_mod_requires_the_earlier():
    a, b = patch("a", value=9, mana=1), patch("b", value=8)
    assert collisions(a, b) == [Collision("cards", "ember_spit", ("value",), "a", "b")]
    lost = collisions(a, mod("c", cards=[EMBER]))
    assert [(each.loser, each.fields) for each in lost] == [("first", ()), ("a", ("value", "mana"))]
    assert collisions(a, mod("c", requires=["a", "first"], cards=[EMBER])) == []


def test_a_save_depends_on_a_mod_that_patches_its_hero():
    game = koax.new_journey(mods=[mod("fat", classes=[{"patch": "frog", "health": 500}])])
    with pytest.raises(koax.SaveError, match="fat"):
        koax.loads(koax.dumps(game))


def test_an_unknown_kind_lists_the_known_ones():
    (problem,) = problems(mod(spells=[]))
    assert all(kind in problem.message for kind in KINDS)

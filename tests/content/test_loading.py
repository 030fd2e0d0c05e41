import json
import pickle
import unicodedata

import pytest

import koax
from koax.content import ContentError, Mod, base_mod, build_content, load_content, sources_of
from koax.core.journey.rewards import Reward
from tests.content.modding import EMBER, entry, folder, mod, problems, raw_mod, where

CLEAN = json.dumps({"cards": [EMBER]}, indent=2)
SAVED_OTHERWISE = {
    "clean": CLEAN.encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "capitals": CLEAN.replace("fire", "Fire").replace("d6", "D6").encode(),
    "capitals in ids and keys": CLEAN.title().encode(),
    "outer spaces": CLEAN.replace('": "', ' ": " ').replace('",', ' ",').encode(),
    "4.0": CLEAN.replace("4", "4.0").encode(),
    "$schema": CLEAN.replace("{", '{"$schema": "content.schema.json",', 1).encode(),
}


def first_reward(mods, seed):
    game = koax.new_journey(seed, mods=mods)
    while not isinstance(game.journey.phase, Reward) and not game.wipes:
        game.apply(game.legal()[0])
    return getattr(game.journey.phase, "cards", ())


@pytest.fixture(scope="module")
def seed_that_offers_the_card():
    mods = [mod(cards=[EMBER])]
    return next(seed for seed in range(500) if "ember_spit" in first_reward(mods, seed))


@pytest.mark.parametrize("data", SAVED_OTHERWISE.values(), ids=SAVED_OTHERWISE)
def test_the_smallest_card_is_a_reward_however_saved(data, tmp_path, seed_that_offers_the_card):
    path = folder(tmp_path, {"ember.json": data}) / "ember.json"
    card = load_content([path]).cards["ember_spit"]
    assert {field: getattr(card, field) for field in EMBER} == EMBER
    assert "ember_spit" in first_reward([path], seed_that_offers_the_card)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_accents_read_the_same_in_either_form(form, encoding):
    text = unicodedata.normalize(form, CLEAN.replace("Ember Spit", "Tição"))
    content = load_content([raw_mod(text.encode(encoding))])
    assert content.cards["ember_spit"].name == "Ti\u00e7\u00e3o"


def test_a_later_mod_replaces_the_whole_entry():
    first = mod("first", cards=[EMBER | {"id": "fireball", "price": 7}])
    second = mod("second", cards=[EMBER | {"id": "fireball", "value": 9}])
    content = load_content([first, second])
    assert (content.cards["fireball"].value, content.cards["fireball"].price) == (9, 45)
    assert list(content.cards) == list(load_content().cards)
    assert content.mods == ("first", "second")


def test_an_id_repeated_within_one_mod_is_an_error():
    data = json.dumps({"cards": [EMBER]}).encode()
    (problem,) = problems(Mod("twice", {"a.json": data, "b.json": data}))
    assert (problem.file, *where(problem)) == ("twice/b.json", "cards.ember_spit", "id")
    assert "twice/a.json" in problem.message


def test_a_mod_may_name_what_another_brings():
    imp = mod("imp", enemies=[entry("imp", health=5, cards=["ember_spit+ds"])])
    assert load_content([imp, mod(cards=[EMBER])]).enemies["imp"].cards == ("ember_spit+ds",)


def test_an_edit_on_the_disk_is_read_by_the_next_load(tmp_path):
    for value in (4, 5):
        path = folder(tmp_path, {"cards.json": {"cards": [EMBER | {"value": value}]}})
        assert load_content([path]).cards["ember_spit"].value == value


def test_the_same_bytes_are_built_once(tmp_path):
    folder(tmp_path, {"cards.json": {"cards": [EMBER]}})
    assert load_content([tmp_path]) is load_content([str(tmp_path)])
    assert load_content() is load_content([])


def test_content_is_built_again_from_its_pickled_sources():
    content = load_content([mod(cards=[EMBER])])
    sources = pickle.loads(pickle.dumps(sources_of(content)))
    assert sources == (base_mod(), mod(cards=[EMBER]))
    assert build_content(sources).entries == content.entries


def test_a_refusal_survives_the_trip_from_a_worker():
    error = ContentError(problems(mod(cards=[EMBER | {"die": "d7"}])))
    assert pickle.loads(pickle.dumps(error)).problems == error.problems

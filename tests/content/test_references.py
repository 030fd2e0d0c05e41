from msgspec import Struct

from koax.content import load_content
from koax.content.references import POWERS, Missing, current_id, update_ids
from koax.content.translatable_strings import translatable_strings
from koax.core.fields import CardId, StatusId
from tests.content.modding import EMBER, entry, map_event, mod

HEIRS = mod(
    cards=[EMBER | {"replaces": ["old_spit", "fireball"]}],
    statuses=[entry("soggy", replaces=["damp"])],
)


class Dealt(Struct, tag=True):
    cards: tuple[CardId, ...]
    note: str


class Cursed(Struct, tag=True):
    status: StatusId | None


def test_a_removed_id_leads_to_the_entry_that_replaces_it():
    content = load_content([HEIRS])
    assert current_id(content, "cards", "old_spit+ds") == "ember_spit+ds"
    assert current_id(content, POWERS, "damp") == "soggy"
    assert current_id(content, "cards", "damp") is None


def test_an_id_that_still_exists_is_not_replaced():
    assert current_id(load_content([HEIRS]), "cards", "fireball") == "fireball"


def test_only_marked_ids_are_updated_and_the_missing_are_listed():
    def state(card, status):
        return [
            {"type": "Dealt", "cards": [card, "gone", "gone"], "note": "old_spit"},
            {"type": "Cursed", "status": status},
            {"type": "Cursed", "status": None},
        ]

    content = load_content([HEIRS])
    updated, missing = update_ids(content, state("old_spit", "damp"), list[Dealt | Cursed])
    assert updated == state("ember_spit", "soggy")
    assert missing == [Missing("cards", "gone")]


def test_the_translator_gets_every_text_and_no_id():
    events = [map_event("ducks", {"do": "flag", "flag": "fed"}, flavour="Ember Spit")]
    strings = translatable_strings(load_content([mod(cards=[EMBER], events=events)]))
    added = strings.keys() - translatable_strings(load_content()).keys()
    assert added == {"Ember Spit", "Ducks", "Something happens.", "Do it", "Done."}
    assert strings["Ember Spit"] == ["cards.ember_spit", "events.ducks"]

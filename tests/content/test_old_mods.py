"""Mods that were written for version 1 load, pass the check and play."""

import json

import pytest
from typer.testing import CliRunner

import koax
from koax.bots import make_bot
from koax.cli.app import app
from koax.content import base_mod, check_content, load_content
from tests.content.modding import ROOT, entry, mod, problems

PURSE = {"experience": 2, "coins": 15, "more_coins": 20, "item_chance": 30}
TUNING = {
    "id": "rules",
    "aura_ticks": 120,
    "stun_respite_ticks": 80,
    "heals_per_card": 2,
    "guard_bonus": 4,
    "max_mana": 10,
    "empty_hands": {"die": "d4"},
    "river_damage": 2,
    "default_party": ["frog", "mage", "warrior"],
    "first_level_xp": 3,
    "level_xp_growth": 1,
    "starting_coins": 500,
    **dict.fromkeys(["fight", "elite", "boss"], PURSE),
    "rest_percent": 50,
    "resale_percent": 50,
    "menace": "menace",
    "rows_per_menace": 2,
    "endless_menace": 12,
}
FROG = entry(
    "frog",
    health=99,
    deck=["fireball"] * 4,
    orange=["hoard", "melee_die"],
    red=["ranged_die", "free_action", "tough"],
    branches=[entry(branch) for branch in ("leaper", "marsh", "mouth")],
)
TAKEN_IDS = {
    "equipment": [entry("charge", modifiers=[{"figure": "damage", "add": 1}]), entry("aegis")],
    "enemies": [entry("fervour", health=30, cards=["fireball"] * 4)],
    "encounters": [entry("zealot", kind="duel", enemy="fervour", map="acheron")],
}
FLAT_POISON = entry("poison", harmful=True, each_turn=[{"do": "damage", "amount": 2}])
OLD_MODS = {
    "taken ids": TAKEN_IDS,
    "a class": {"classes": [FROG]},
    "a status": {"statuses": [FLAT_POISON]},
    "a status with a taken id": {"statuses": [entry("charge")]},
    "a skill in its old place": {
        "skills": [
            entry(
                "watched_pot", hero_class="witch", branch="kitchen", needs=["thick_gravy"], level=3
            )
        ]
    },
    "the tuning": {"tuning": [TUNING]},
}


@pytest.mark.parametrize("name", OLD_MODS)
def test_an_old_mod_passes_the_check_and_plays(name):
    old = mod(**OLD_MODS[name])
    check_content([base_mod(), old])
    game, bot = koax.new_journey("old", mods=[old]), make_bot("random", 1)
    while not (game.over or game.wipes):
        game.apply(bot.choose(game))
    assert koax.loads(koax.dumps(game), mods=[old]).checksum() == game.checksum()


def test_the_mod_keeps_an_id_that_the_game_has_taken_and_the_games_entry_still_works():
    game = koax.new_fight("zealot", heroes=["mage"], mods=[mod(**TAKEN_IDS)])
    content, own = game.content, load_content()
    assert game.battle.enemy.sheet.creature is content.enemies["fervour"]
    assert content.powers["charge"] is content.equipment["charge"]
    assert content.statuses["charge_2"].icon == (own.statuses["charge"].icon or "charge")
    assert content.relics["aegis_2"].art == "aegis"
    game.apply(koax.PlayCard(0))
    assert game.battle.champion.stacks("charge_2")


def test_a_relic_stays_with_a_saved_party_when_a_mod_takes_its_id():
    game = koax.new_journey()
    game.party.add_relic("aegis")
    party = koax.loads(koax.dumps(game), mods=[mod(**TAKEN_IDS)]).party
    assert party.relics == ("aegis_2",)
    assert party.heroes[0].max_health == game.party.heroes[0].max_health


def test_two_mods_cannot_give_one_id_to_two_kinds_of_power():
    (problem,) = problems(mod("one", statuses=[entry("fuse")]), mod(equipment=[entry("fuse")]))
    assert "share their ids" in problem.message


def test_a_shortage_in_one_of_the_games_trees_is_a_note(tmp_path):
    path = tmp_path / "old.json"
    path.write_text(json.dumps({"tuning": [TUNING]}))
    report = json.loads(CliRunner().invoke(app, ["check", "--json", str(path)]).stdout)
    assert report["ok"]
    assert any('In the tree of "frog"' in note for note in report["notes"])


def test_an_old_mods_own_charge_leaves_the_mage_hers():
    sting = entry("sting", die="d4", effects=[{"do": "inflict", "status": "charge"}])
    old = mod(author="Me", statuses=[entry("charge", harmful=True)], cards=[sting])
    game = koax.new_fight("duel", heroes=["mage"], mods=[old])
    statuses, own = game.content.statuses, load_content().statuses["charge"]
    assert statuses["charge"].harmful and statuses["charge_2"].max_stacks == own.max_stacks
    assert game.content.cards["sting"].effects[0].status == "charge"
    game.apply(koax.PlayCard(0))
    assert game.battle.champion.stacks("charge_2")


def test_a_mod_that_knows_todays_fields_replaces_the_games_entry():
    content = load_content([mod(statuses=[entry("charge", max_stacks=77)])])
    assert content.statuses["charge"].max_stacks == 77 and "charge_2" not in content.statuses


def test_the_game_passes_its_check_though_an_old_mod_has_every_id_taken_since():
    own = load_content().entries
    first = json.loads((ROOT / "src/koax/content/first_release.json").read_bytes())["ids"]
    fields = {
        "cards": {"die": "d4"},
        "enemies": {"health": 9, "cards": ["fireball"] * 4},
        "encounters": {"kind": "duel", "enemy": "king_stork"},
        "events": {"text": "Hello.", "choices": [{"text": "Go", "result": "Gone."}]},
    }
    later = {kind: [name for name in own[kind] if name not in first[kind]] for kind in first}
    old = mod(**{kind: [entry(e, **fields.get(kind, {})) for e in later[kind]] for kind in later})
    entries = check_content([base_mod(), old]).entries
    for kind, names in later.items():
        assert [entries[kind][f"{e}_2"].name for e in names] == [own[kind][e].name for e in names]

"""A game that starts on a later map has the party and the danger that belong there."""

import json

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

import koax
from koax.cli.app import app
from koax.cli.situation import parse_hero
from koax.content import load_content
from koax.core.journey.charon import AtCharon
from koax.core.party.levels import levels_waiting
from koax.core.setup import HeroSetup
from koax.lab.job import Job, hero_text
from tests.content.modding import EMBER, entry, folder, map_event, mod

CONTENT = load_content()
FIRST, SECOND = CONTENT.crossing[:2]


def run(*words):
    return CliRunner().invoke(app, [*map(str, words), "--workers=1"], catch_exceptions=False)


def test_a_journey_begins_at_the_maps_charon_with_a_party_that_has_grown():
    game = Job(map=SECOND.id).start(0)
    assert (game.journey.map, game.journey.phase) == (SECOND.id, AtCharon())
    assert game.party.relics
    for hero in game.party.heroes:
        bought = [each for each in hero.skills if CONTENT.skills[each].hero_class]
        assert hero.xp > 0 and hero.health == hero.max_health
        assert len(bought) == hero.level - 1, "Charon would hand the same points out again"
    assert any(levels_waiting(CONTENT, hero) or hero.level > 1 for hero in game.party.heroes)
    assert [*map(parse_hero, map(hero_text, game.setup.heroes))] == [
        replace(hero, growth=HeroSetup("").growth) for hero in game.setup.heroes
    ]


def test_a_fresh_party_meets_a_boss_at_the_danger_of_the_maps_last_row():
    game = Job(map=SECOND.id, fight=SECOND.boss[0], fresh=True).start(0)
    journey = Job(map=SECOND.id, fresh=True).start(0).journey
    journey.path = (journey.layout.nodes[-1].id,)
    assert game.setup.menace == journey.menace > SECOND.menace
    assert not any(hero.xp for hero in game.party.heroes)
    assert Job(map=SECOND.id, fight=SECOND.boss[0], fresh=True, menace=0).setup(0).menace == 0


def test_what_is_named_stands_and_the_rest_is_gained_on_the_way():
    wanted = HeroSetup("mage", deck=["fireball"] * 4, skills="hoard", health=5)
    game = Job(map=FIRST.id, fight="duel", heroes=(wanted, "frog"), coins=3).start(0)
    mage, frog = game.setup.heroes
    assert (mage.deck, mage.health, game.setup.coins) == (wanted.deck, 5, 3)
    assert "hoard" in mage.skills and frog.xp > 0
    assert CONTENT.encounters[game.setup.fight].map == FIRST.id


def test_a_map_is_reached_even_if_nobody_can_win_the_one_before():
    killer = entry("doom", health=10_000, cards=["end"] * 4)
    bar = mod(
        cards=[entry("end", value=9000, die="d4", reward=False)],
        enemies=[killer],
        encounters=[entry("doom", kind="duel", enemy="doom", tier="boss")],
        maps=[{"patch": FIRST.id, "boss": ["doom"], "other_bosses": []}],
    )
    game = Job(map=SECOND.id, mods=(bar,)).start(0)
    assert (game.journey.map, game.wipes, len(game.party.living)) == (SECOND.id, 0, 3)
    assert all(hero.xp for hero in game.party.heroes)


def test_an_event_opens_on_its_own_map_with_the_flags_that_it_needs():
    sequel = map_event("sequel", maps=[SECOND.id], needs={"flags": ["begun"]})
    game = Job(event="sequel", fresh=True, mods=(mod(events=[sequel]),)).start(0)
    assert (game.journey.map, game.journey.flags) == (SECOND.id, ("begun",))
    game.apply(koax.Choose(0))
    assert game.journey.phase == AtCharon()


def test_a_card_takes_the_place_of_its_own_form_or_else_the_last():
    first, *rest = CONTENT.classes["mage"].deck
    job = Job(heroes=("mage",), mods=(mod(cards=[EMBER]),))
    assert replace(job, cards=("ember_spit",)).setup(0).heroes[0].deck[-2:] == (
        rest[1],
        "ember_spit",
    )
    assert replace(job, cards=(f"{first}+s",)).setup(0).heroes[0].deck == (*rest, f"{first}+s")


def test_the_lab_says_how_to_meet_a_boss_as_a_journey_does():
    words = ["sim", "--fight", FIRST.boss[0], "--runs=1"]
    assert f"--map {FIRST.id}" in run(*words).stdout
    assert "--map" not in run(*words, "--map", FIRST.id).stdout
    assert "koax sim --fight" in run("weigh", FIRST.boss[0]).stderr


def test_a_payoff_is_weighed_beside_the_card_that_feeds_it(tmp_path):
    gains = [{"do": "inflict", "status": "honey", "to": "self"}]
    shields = [
        {
            "on": "turn_start",
            "when": {"status": "honey"},
            "effects": [{"do": "shield", "amount": 9}],
        }
    ]
    honey = {
        "statuses": [entry("honey")],
        "cards": [entry("gather", value=20, die="d6", effects=gains)],
        "relics": [entry("beeswax", triggers=shields)],
    }
    words = ["--fight=corpse_toad", "--menace=20", "--pairs=3", "--json"]
    words += ["--mod", folder(tmp_path / "bees", {"bees.json": honey})]

    def took_effect(*more):
        weights = json.loads(run("weigh", *more, *words).stdout)["weights"]
        return {each["id"]: each["took_effect"]["duel"] > 0 for each in weights}

    assert took_effect("modded") == {"gather": True, "beeswax": False}
    assert took_effect("beeswax", "--card=gather") == {"beeswax": True}


@pytest.mark.long
def test_one_party_of_the_map_fights_every_pair():
    words = ["weigh", "fireball", "--map", SECOND.id, "--pairs=2", "--json"]
    (weight,) = json.loads(run(*words).stdout)["weights"]
    assert weight["overall"]["wins"]["count"] == 6

"""Fights with a chosen party, and fights taken out of a journey."""

import json
import pickle

import msgspec
import pytest

import koax
from koax import HeroSetup, Setup, SetupError
from koax.bots import make_bot
from koax.lab.recorded_fights import recorded_fights
from koax.storage.playback import verify
from koax.storage.recorder import Recorder
from tests.cli.test_lab import koax as run
from tests.lab.mods import ODD_CARDS, WAR_CHEST, saved

DECK = ("fireball+ss", "fireball+d", "fireball", "fireball")
VETERAN = HeroSetup(
    "frog", deck=list(DECK), skills="hoard", equipment=["katana"], health=7, wounds=1, xp=20
)


def test_a_chosen_party_fights_saves_and_replays():
    boon = next(iter(koax.new_party().content.statuses))
    game = koax.new_fight("corpse_toad", heroes=VETERAN, menace=3, boons=boon)
    [hero] = game.party.heroes
    assert (hero.deck, hero.skills, hero.equipment) == (DECK, ("hoard",), ("katana",))
    assert (hero.health, hero.wounds, game.party.rank) == (7, 1, "orange")
    assert (game.battle.setup.menace, game.battle.setup.boons) == (3, (boon,))
    assert koax.loads(koax.dumps(game)).setup == game.setup

    recorder = Recorder(game)
    make_bot("greedy").play(game, recorder.apply)
    replay = recorder.replay().from_bytes(recorder.replay().to_bytes())
    assert not replay.origin.is_snapshot
    assert verify(replay).checksum() == game.checksum()


def test_a_plain_setup_encodes_as_the_released_replays_expect():
    assert msgspec.json.encode(Setup("s", (HeroSetup("frog"),))) == (
        b'{"seed":"s","heroes":[{"hero_class":"frog","name":null,"owner":0}],"fight":null,'
        b'"menace":0,"kept":[],"oaths":[],"started_at":null,"keeps_skills":true,"local_names":[]}'
    )


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"deck": ["firebal"] * 4}, "no card 'firebal'. Try fireball"),
        ({"deck": ["fireball+sd"] * 4}, r"Try fireball\+ds\."),
        ({"deck": ["fireball"]}, "cards must be 4, not 1"),
        ({"skills": ["horde", "hoard"]}, "no skill 'horde'. Try .*hoard"),
        ({"equipment": ["katanna"]}, "Try katana"),
        ({"equipment": ["katana"] * 5, "wounds": 1}, "equipment must be from 0 to 4, not 5"),
        ({"mana_dice": ["clay"]}, "Try clay_die"),
        ({"health": 9999}, "health must be from 0 to"),
        ({"health": 0}, "every hero is dead"),
        ({"wounds": 2}, "wounds must be from 0 to 1"),
        ({"xp": -1}, "xp must be"),
    ],
)
def test_a_hero_that_cannot_be_is_explained(fields, words):
    with pytest.raises(SetupError, match=words) as caught:
        koax.new_fight("duel", heroes=HeroSetup("frog", **fields))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_figure_of_the_wrong_type_is_refused():
    with pytest.raises(TypeError, match="health"):
        koax.new_fight("duel", heroes=HeroSetup("frog", health=7.5))


def test_a_journey_takes_a_deck_and_refuses_wounds():
    assert koax.new_journey(heroes=HeroSetup("frog", deck=DECK)).party.heroes[0].deck == DECK
    with pytest.raises(SetupError, match="single fight"):
        koax.new_journey(heroes=VETERAN)


def record_journey(path, seed, **options):
    """Returns each fight's commands and the blows that they led to."""
    game, bot = koax.new_journey(seed, **options), make_bot("greedy", seed)
    recorder, fights = Recorder(game), []
    while not game.over and not game.wipes:
        fighting, command = game.battle is not None, bot.choose(game)
        events = recorder.apply(command)
        if fighting:
            fights[-1].append((command, blows(events)))
        if any(isinstance(event, koax.BattleStarted) for event in events):
            fights.append([])
    recorder.replay().write(path)
    return fights


def blows(events):
    ends = (n for n, event in enumerate(events) if isinstance(event, koax.BattleFinished))
    within = events[: next(ends, len(events))]
    return [each for each in within if isinstance(each, koax.Damaged | koax.Healed)]


@pytest.mark.parametrize(
    "seed", ["reeds", *(pytest.param(each, marks=pytest.mark.long) for each in ("mud", "fog"))]
)
def test_every_recorded_fight_plays_out_as_it_did_in_its_journey(seed, tmp_path):
    played = record_journey(tmp_path / "j.koax", seed)
    for game, steps in zip(recorded_fights(tmp_path / "j.koax"), played, strict=True):
        assert [(command, blows(game.apply(command))) for command, _ in steps] == steps
        assert game.over


def test_healing_at_the_start_of_a_fight_is_not_had_twice(tmp_path):
    trigger = {"on": "enter", "effects": [{"do": "heal", "amount": 5}]}
    charm = {"equipment": [{"id": "charm", "name": "Charm", "triggers": [trigger]}]}
    (tmp_path / "charm.json").write_text(json.dumps(charm))
    hero = HeroSetup("frog", equipment="charm", health=7)
    game = koax.new_fight("corpse_toad", heroes=hero, mods=tmp_path / "charm.json")
    assert game.party.heroes[0].health == koax.fight_from(game).party.heroes[0].health == 12


def test_between_fights_the_fight_must_be_named():
    game = koax.new_journey(heroes=["mage"])
    with pytest.raises(SetupError, match="name the fight"):
        koax.fight_from(game)
    first, second = (koax.fight_from(game, "corpse_toad", seed) for seed in "ab")
    assert [hero.hero_class for hero in first.party.heroes] == ["mage"]
    assert first.checksum() != second.checksum()


def test_the_command_line_starts_the_same_fight_as_python():
    hero = f"frog deck={','.join(DECK)} skills=hoard equipment=katana health=7 wounds=1 xp=20"
    words = ["--fight=corpse_toad", "--menace=3", "--seed=s", "--runs=1", "--json"]
    found = json.loads(run("sim", "--hero", hero, *words).stdout)
    game = koax.new_fight("corpse_toad", "s", heroes=VETERAN, menace=3)
    make_bot("greedy", "s").play(game)
    assert found["checksums"] == [game.checksum()]


@pytest.mark.parametrize(
    "hero", ["", "frog hp=3", "frog health=x", "frog deck", "frog xp=1 xp=2", "frog skills=no"]
)
def test_a_badly_written_hero_exits_2(hero):
    assert run("sim", "--fight=duel", "--hero", hero).exit_code == 2


def test_the_command_line_takes_a_fight_and_its_mods_out_of_a_replay(tmp_path):
    replay, hero = tmp_path / "j.koax", HeroSetup("frog", deck=["dud"] * 4)
    record_journey(replay, "reeds", heroes=hero, mods=saved(tmp_path, ODD_CARDS))
    words = ["sim", "--from-replay", replay, "--runs=2", "--workers=1", "--json"]
    found = json.loads(run(*words, "--fight-number=1").stdout)
    assert found["fight"] == recorded_fights(replay)[0].setup.fight
    assert len(set(found["checksums"])) == 2
    assert run(*words, "--fight-number=99").exit_code == 2
    assert run("sim", "--from-replay", tmp_path / "absent.koax").exit_code == 1


def test_the_command_line_takes_relics_and_coins(tmp_path):
    mod = saved(tmp_path, WAR_CHEST)
    words = ["sim", "--fight=corpse_toad", "--seed=s", "--runs=1", "--json", "--mod", mod]
    found = json.loads(run(*words, "--relic=war_chest", "--coins=90").stdout)
    game = koax.new_fight("corpse_toad", "s", mods=mod, relics="war_chest", coins=90)
    make_bot("greedy", "s").play(game)
    assert found["checksums"] == [game.checksum()]
    assert run(*words, "--relic=war_chests").exit_code == 2


@pytest.mark.parametrize("held", [[], ["--relic=war_chest"]])
def test_a_relic_is_weighed_whether_or_not_the_party_holds_it(held, tmp_path):
    words = ["weigh", "war_chest", "--fight=corpse_toad", "--menace=30", "--pairs=8", "--json"]
    words += ["--workers=1", "--mod", saved(tmp_path, WAR_CHEST), *held]
    (rich,) = json.loads(run(*words, "--coins=500").stdout)["weights"]
    (poor,) = json.loads(run(*words, "--coins=0").stdout)["weights"]
    assert rich["overall"]["wins"]["value"] > 0.5
    assert poor["verdict"] == "never took effect"

"""The public names, as someone meets them who has read only the manual."""

import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import koax
from koax import Declare, Drop, Leave, PlayCard, Reason, Rejected, Rename, Steer, Tick, Travel
from koax.bots import make_bot
from koax.core.message_types import COMMANDS, EVENTS
from koax.storage.playback import verify
from koax.storage.recorder import Recorder
from koax.text.history import describe_entry

EXAMPLE_MOD = Path(__file__).parents[1] / "examples" / "snail_post"


def test_every_command_and_event_imports_from_koax():
    for kind in (*COMMANDS, *EVENTS):
        assert kind.__name__ in koax.__all__
        assert getattr(koax, kind.__name__) is kind


@pytest.mark.long
def test_a_type_checker_knows_every_public_name(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"from koax import {', '.join(koax.__all__)}\nPlayCard('one')\n")
    check = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", str(script)]
    complaints = subprocess.run(check, capture_output=True, text=True).stdout
    assert complaints.count("error:") == 1
    assert '"PlayCard" has incompatible type "str"' in complaints


def test_a_skirmish_is_planned_with_public_names_alone():
    game = koax.new_fight("skirmish")
    assert game.apply(Declare(0, (koax.Brace(),))) == [koax.ActionDeclared(0, koax.Brace())]


def test_one_hero_mod_or_oath_needs_no_list_around_it():
    game = koax.new_journey(heroes="courier", mods=EXAMPLE_MOD, oaths="oath_of_glass")
    assert [hero.hero_class for hero in game.party.heroes] == ["courier"]
    assert game.party.hero_oaths == ("oath_of_glass",)
    assert koax.loads(koax.dumps(game), mods=str(EXAMPLE_MOD)).checksum() == game.checksum()
    assert len(koax.new_fight("duel", heroes="mage").party.heroes) == 1


def test_a_mod_that_cannot_be_read_raises_a_public_error(tmp_path):
    with pytest.raises(koax.ContentError, match=r"absent\.json"):
        koax.new_party(mods=[tmp_path / "absent.json"])


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: koax.new_fight(None), TypeError, "fight must be"),
        (lambda: koax.new_party("2020"), TypeError, "started_at must be a datetime"),
        (lambda: koax.new_journey(started_at="2020"), TypeError, "started_at must be a datetime"),
        (lambda: koax.loads("text"), TypeError, "data must be the bytes"),
        (lambda: koax.new_journey("\ud800"), ValueError, "seed must be valid text"),
        (lambda: koax.new_fight("duel", "\ud800"), ValueError, "seed must be valid text"),
        (lambda: koax.new_party().add(None), Rejected, "bad_name"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named_at_the_door(call, error, words):
    with pytest.raises(error, match=words):
        call()


def at_the_crossroads():
    game = koax.new_journey()
    game.apply(Leave())
    return game


def hunting():
    return koax.new_fight("salamander")


@pytest.mark.parametrize(
    ("start", "command"),
    [
        (hunting, "Tick"),
        (hunting, None),
        (hunting, Tick),
        (hunting, koax.BattlePaused()),
        (hunting, PlayCard("0")),
        (hunting, PlayCard(True)),
        (hunting, Steer(0.0, 1.0)),
        (at_the_crossroads, Travel(1.0)),
        (at_the_crossroads, Drop(0, 0, "hat")),
        (at_the_crossroads, Rename("Frog", "Ana")),
        (at_the_crossroads, Rename(0, object())),
    ],
)
def test_a_command_of_the_wrong_shape_is_refused_and_changes_nothing(start, command):
    game = start()
    before = koax.dumps(game)
    with pytest.raises(Rejected) as refused:
        game.apply(command)
    assert (refused.value.reason, koax.dumps(game)) == (Reason.NO_SUCH_ACTION, before)


def test_a_game_that_is_given_no_date_shows_none():
    for party in (koax.new_party(), koax.new_journey().party):
        assert party.history[0] == koax.PartyStarted(at=None)
        assert describe_entry(party.content, party.history[0]) == "The party set out."


@pytest.mark.parametrize("fight", ["duel", "skirmish", "hunt", None])
@pytest.mark.parametrize("mods", [(), EXAMPLE_MOD])
def test_a_pickled_game_plays_on_as_the_original(fight, mods):
    game = koax.new_fight(fight, mods=mods) if fight else koax.new_journey(mods=mods)
    bot = make_bot("random")
    for _ in range(40):
        if not game.over:
            twin, command = pickle.loads(pickle.dumps(game)), bot.choose(game)
            assert (twin.setup, twin.events) == (game.setup, game.events)
            assert twin.apply(command) == game.apply(command)
            assert twin.checksum() == game.checksum()


def test_a_pickle_brings_its_mods_to_another_process_and_leaves_the_games_own_content_out():
    game = koax.new_journey(heroes="courier", mods=EXAMPLE_MOD)
    data = pickle.dumps(game)
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).checksum())"
    printed = subprocess.check_output([sys.executable, "-c", script], input=data)
    assert printed.decode().strip() == game.checksum()
    assert len(data) < 30_000


def test_commands_take_numpys_integers():
    game, twin = koax.new_fight("skirmish"), koax.new_fight("skirmish")
    walk = next(each for each in game.legal() if isinstance(each.actions[0], koax.Walk))
    cell = np.uint8(walk.actions[0].cell)
    assert game.apply(Declare(np.int64(walk.fighter), (koax.Walk(cell),))) == twin.apply(walk)
    assert koax.dumps(game) == koax.dumps(twin)

    recorder = Recorder(hunting())
    recorder.apply(Steer(np.int32(1), np.int8(-1)))
    assert verify(recorder.replay()).checksum() == recorder.game.checksum()
    for not_an_integer in (np.float64(1), np.True_, np.array([1, 1])):
        with pytest.raises(Rejected):
            recorder.apply(Steer(not_an_integer, 0))

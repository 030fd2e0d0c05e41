"""Rooms that nobody is in: how long they last, what they count against, and how they resume."""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

import koax
from koax.content import Mod
from koax.net import protocol as wire
from koax.net.limits import DAY, Limits
from koax.net.seats import hash_token
from koax.storage.paths import DRAFT_PREFIX
from koax.storage.replay import Replay
from tests.net.harness import FRAME, tilted, verified

LIMITS = Limits()
SAMPLES = Path(__file__).parents[1] / "samples" / "v1"


@pytest.fixture
def pass_days(network, monkeypatch):
    """Turn the calendar with the server's clock."""

    def turn(days):
        then = time.time() + days * DAY
        monkeypatch.setattr(time, "time", lambda: then)
        network.step(days * DAY)

    return turn


def left_table(net, *arguments, **options):
    clients = net.table(*arguments, **options)
    for client in clients:
        net.drop(client)
    return clients


def restart(net, mods=()):
    net.players.clear()
    net.stop()
    net.serve(mods)


def edit_records(net, edit):
    with closing(sqlite3.connect(net.folder / "rooms.sqlite3")) as database, database:
        for code, data in database.execute("SELECT code, record FROM rooms").fetchall():
            record = edit(json.loads(data))
            query = "UPDATE rooms SET record = ? WHERE code = ?"
            database.execute(query, (json.dumps(record).encode(), code))
    return code


def toad_mod():
    """A class that a game cannot do without, once a hero has it."""
    files = Path(koax.__file__).parent.glob("content/data/**/*.json")
    classes = (each for file in files for each in json.loads(file.read_bytes()).get("classes", ()))
    toad = next(each for each in classes if each["id"] == "frog") | {"id": "toad", "name": "Toad"}
    return Mod("toads", {"toad.json": json.dumps({"classes": [toad]}).encode()})


@pytest.mark.parametrize("restarts", [False, True])
def test_a_group_that_skips_months_finds_its_room_for_as_long_as_it_was_told(
    net, pass_days, restarts
):
    host, _ = left_table(net)
    told = host.roster.kept_for / DAY
    assert told > 180
    for _ in range(2):  # Each visit puts the expiry off.
        pass_days(told - 1)
        assert not net.server.dispatcher.rooms
        if restarts:
            restart(net)
        net.drop(back := net.come_back(host))
        assert back.seat == 0
    pass_days(1)
    pass_days(told)
    assert net.come_back(host).turned_away == "room_closed"


def test_dead_rooms_expire_and_leave_their_replays(net):
    lobby, (host, guest) = net.open(), net.table("duel")
    net.act(host, koax.ChooseChampion(0))
    for client in (lobby, host, guest):
        net.drop(client)
    net.step(LIMITS.empty_room + 1)
    restart(net)
    assert net.server.stored_rooms == 0
    assert [net.come_back(each).turned_away for each in (lobby, host)] == ["room_closed"] * 2
    assert verified(net.folder / "replays" / f"{host.room}.koax")


def test_only_rooms_in_use_count_against_the_rooms_that_may_be_open(network):
    net = network.serve(rooms=1, rooms_an_address=1)
    hosts = [left_table(net, "duel")[0] for _ in range(3)]
    assert net.open().seat == 0
    assert [net.come_back(host).seat for host in hosts] == [0, 0, 0]


def test_an_address_cannot_fill_the_disk_and_is_not_barred_for_good(network, pass_days):
    net = network.serve(stored_rooms_an_address=2, stored_rooms=3)
    first, _ = left_table(net, "duel")
    left_table(net, "duel")
    assert net.open().turned_away == "too_many_rooms"
    pass_days(LIMITS.counted_for / DAY)
    left_table(net, "duel")
    assert net.open().turned_away == "server_full"
    assert net.come_back(first).seat == 0


def test_a_game_goes_on_when_its_recording_is_full_and_leaves_every_part(network):
    net = network.serve(steps=3)
    host, _ = net.table()
    for name in "ABCDEFG":
        net.act(host, koax.Rename(0, name))
    restart(net)
    net.drop(net.come_back(host))
    assert net.game(host).party.heroes[0].name == "G"
    net.stop()
    parts = [net.folder / "replays" / f"{host.room}{part}.koax" for part in ("-1", "-2", "")]
    assert [Replay.read(part).summary.commands for part in parts] == [3, 3, 1]
    assert all(map(verified, parts))


def test_a_room_resumes_under_other_content_and_keeps_its_earlier_replay(net, tmp_path):
    host, _ = net.table()
    net.act(host, koax.Rename(0, "Before"))
    restart(net, [tilted(tmp_path)])
    back = net.come_back(host)
    net.until(lambda: back.prediction)
    assert back.prediction.predicted.party.heroes[0].name == "Before"
    net.act(back, koax.Rename(0, "After"))
    net.stop()
    parts = sorted((net.folder / "replays").iterdir())
    assert [Replay.read(part).summary.commands for part in parts] == [1, 1]
    assert all(map(verified, parts))


def test_a_room_of_the_first_release_resumes_and_is_played_to_its_end(network):
    net = network
    net.folder.mkdir()
    shutil.copy(SAMPLES / "rooms.sqlite3", net.folder)
    with closing(sqlite3.connect(net.folder / "rooms.sqlite3")) as database, database:
        database.execute("UPDATE rooms SET saved_at = ?", (time.time() - 30 * DAY,))

    def with_known_tokens(record):
        seats = [seat | {"sealed_token": hash_token(seat["name"])} for seat in record["seats"]]
        return record | {"seats": seats}

    code = edit_records(net, with_known_tokens)
    net.serve([SAMPLES / "keepsake"]).wait(2)
    clients = [net.client(wire.Return(net.build, code, name)) for name in ("Ana", "Bia")]
    assert [client.seat for client in clients] == [0, 1]
    net.until(lambda: all(client.prediction for client in clients))
    net.let_bots_play(clients)
    net.until(lambda: all(client.prediction.confirmed.over for client in clients), FRAME)
    assert [client.desyncs for client in clients] == [0, 0]
    net.stop()
    assert verified(net.folder / "replays" / f"{code}.koax")


def test_a_room_that_needs_a_mod_says_which_and_waits_for_it(network, pass_days):
    net = network.serve([toad_mod()])
    host, _ = left_table(net, heroes=("toad",))
    restart(net)
    pass_days(30)
    for _ in range(LIMITS.wrong_tries + 1):
        refused = net.come_back(host)
        assert (refused.turned_away, refused.missing_mods) == ("room_needs_mods", ("toads",))
    restart(net, [toad_mod()])
    assert net.come_back(host).seat == 0


def test_a_lobby_whose_class_has_gone_has_another_chosen(network):
    net = network.serve([toad_mod()])
    host = net.open()
    host.send(wire.Bring(("toad",)))
    net.until(lambda: host.roster.players[0].heroes == ("toad",))
    restart(net)
    (hero,) = net.come_back(host).roster.players[0].heroes
    assert hero in net.content.classes


def test_a_replay_that_a_kill_left_half_written_is_cleared_away(network):
    (raw := network.folder / "replays" / f"{DRAFT_PREFIX}left").mkdir(parents=True)
    network.serve()
    assert not raw.exists()


def test_a_damaged_room_is_left_as_it_is_and_is_not_said_to_be_gone(net):
    host, _ = left_table(net, "duel")
    net.stop()
    edit_records(net, lambda record: {"was": record})
    assert net.serve().come_back(host).turned_away == "room_unreadable"
    net.wait(2)
    net.stop()
    edit_records(net, lambda record: record["was"])
    assert net.serve().come_back(host).seat == 0

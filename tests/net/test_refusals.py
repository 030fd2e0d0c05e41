import random
import socket

import pytest
from msgspec import json
from msgspec.structs import replace
from websockets.asyncio.client import connect

import koax
from koax.content import Mod, load_content
from koax.core.dice import Dice
from koax.core.message_types import COMMANDS
from koax.net import protocol as wire
from koax.net import stand_in_bot
from koax.net.limits import Limits
from koax.net.server import address_group
from tests.net.harness import other_content, tilted
from tests.storage.playing import edits, mutations

LIMITS = Limits()


def seated_line(net, client):
    """A bare connection in a client's seat, on which anything can be said."""
    net.drop(client)
    line = net.dial()
    line.send(wire.encode(wire.Return(net.build, client.room, client.token)))
    net.until(lambda: any(b'"Snapshot"' in data for data in line.receive()))
    return line


def refusals_on(net, line):
    def heard():
        replies = map(wire.read_reply, line.receive())
        return [each.reason for each in replies if isinstance(each, wire.Refused)]

    return net.until(heard)


def test_another_seats_command_is_refused(net):
    host, guest = net.table("duel")
    decision, before = host.prediction.decision, net.game(host).checksum()
    forged, own = koax.ChooseChampion(0), koax.ChooseChampion(1, seat=1)
    assert net.refusal(guest, wire.Act(1, decision, 0, forged)) == "wrong_seat"
    assert net.refusal(guest, wire.Act(2, decision, 0, own)) == "wrong_seat"
    assert net.game(host).checksum() == before


def test_a_repeated_or_stale_command_is_refused(net):
    host, _ = net.table("duel")
    net.act(host, koax.ChooseChampion(0))
    first_turn = host.prediction.decision
    net.act(host, koax.Guard())
    assert net.refusal(host, wire.Act(2, host.prediction.decision, 40, koax.Guard())) == "repeated"
    assert net.refusal(host, wire.Act(3, first_turn, 0, koax.Guard())) == "stale"
    assert net.game(host).battle.turn == 2


def test_a_tick_far_in_the_future_or_the_past_is_refused(net):
    host, _ = net.hunt()
    net.wait(3)
    decision, steer = host.prediction.decision, koax.Steer(1, 0)
    assert net.refusal(host, wire.Act(1, decision, 10_000, steer)) == "too_far_ahead"
    assert net.refusal(host, wire.Act(2, decision, 0, steer)) == "stale"


@pytest.mark.parametrize("command", [koax.Tick(), koax.Pause(), koax.Inherit(())])
def test_not_even_the_host_ticks_pauses_or_brings_kept_skills(net, command):
    host, _ = net.hunt()
    assert net.refusal(host, wire.Act(1, host.prediction.decision, 0, command)) == "server_only"


def test_other_content_or_rules_are_refused_on_joining(net):
    room, content = net.open().room, other_content()
    modded = net.client(wire.Join(wire.build_of(content), "Bia", room), content=content)
    newer = net.client(wire.Join(replace(net.build, rules=net.build.rules + 1), "Bia", room))
    assert (modded.turned_away, newer.turned_away) == ("other_content", "other_version")


def test_garbage_state_and_unlisted_fields_are_refused_and_the_seat_plays_on(net):
    host, _ = net.table("duel")
    line = seated_line(net, host)
    state = wire.encode(wire.Snapshot(json.decode(b"{}", type=wire.Raw), ()))
    unlisted = b'{"type":"Ready","ready":true,"health":999}'
    for data in (b"", b"\xff\x00", b"null", b'{"a":' + b"[" * 4000, state, unlisted):
        line.send(data)
        assert refusals_on(net, line) == ["bad_message"]
    line.send(b" " * (LIMITS.message_bytes + 1))
    assert refusals_on(net, line) == ["too_large"]
    line.send(wire.encode(wire.Act(1, host.prediction.decision, 0, koax.ChooseChampion(0))))
    net.until(lambda: net.game(host).battle.champion)


def test_a_huge_message_is_cut_off_unread(net):
    line = net.dial()
    line.send(b" " * 100_000)
    net.until(lambda: line.failure)
    assert not line.receive()


def test_a_flood_is_refused_and_the_next_room_never_misses_a_tick(net):
    neighbour, _ = net.hunt()
    line, tick = seated_line(net, net.table("duel")[0]), net.game(neighbour).tick
    for _ in range(5 * LIMITS.message_burst):
        line.send(wire.encode(wire.Here()))
    assert refusals_on(net, line) == ["too_fast"]
    net.until(lambda: line.failure)
    net.wait(1)
    assert net.game(neighbour).tick - tick in (19, 20, 21)


def test_wrong_codes_are_limited_but_never_lock_a_seated_player_out(net):
    host = net.open()
    answers = [net.join("AAAAA-AAAAA").turned_away for _ in range(LIMITS.wrong_tries + 1)]
    assert answers == ["no_such_room"] * LIMITS.wrong_tries + ["too_many_tries"]
    assert net.join(host.room).turned_away == "too_many_tries"
    assert net.come_back(host).seat == 0
    net.wait(LIMITS.wrong_try_forgiven + 1, frame=1)
    assert net.join(host.room).seat == 1


def test_an_ipv6_subscriber_counts_as_one_address():
    assert (
        address_group("2001:db8::1") == address_group("2001:db8::2") != address_group("2001:db9::1")
    )


def test_a_token_is_told_only_to_its_owner_and_is_not_stored(net):
    host, guest = net.table("duel")
    line = net.dial()
    line.send(wire.encode(wire.Join(net.build, "Olga", host.room, watch=True)))
    heard = []
    net.until(lambda: heard.extend(line.receive()) or len(heard) >= 3)
    net.stop()
    stored = (net.folder / "rooms.sqlite3").read_bytes()
    assert host.room.encode() in stored
    for token in (host.token, guest.token):
        assert token.encode() not in b"".join([*heard, stored])


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ("rooms", "server_full"),
        ("rooms_an_address", "too_many_rooms"),
        ("connections", "server_full"),
        ("connections_an_address", "too_many_connections"),
    ],
)
def test_rooms_and_connections_are_limited(network, limit, reason):
    network.serve(**{limit: 2})
    assert [network.open().turned_away for _ in range(3)] == [None, None, reason]


def test_windows_line_endings_are_the_same_content():
    def build(text):
        return wire.build_of(load_content([Mod("own", {"own.json": text})]))

    assert build(b"{\r\n}") == build(b"{\n}") != wire.build_of(load_content())


def test_watchers_are_limited(network):
    room = network.serve(watchers=1).open().room
    assert [network.join(room, watch=True).turned_away for _ in range(2)] == [None, "room_full"]


def test_a_client_that_never_greets_is_let_go(net):
    line = net.dial()
    line.send(wire.encode(wire.Ping(0)))
    net.until(line.receive)
    net.wait(LIMITS.greeting_time + 1, frame=1)
    assert net.until(lambda: line.failure)


def test_sockets_that_never_shake_hands_are_limited_too(network):
    network.serve(connections_an_address=1)
    sockets = [socket.create_connection(network.address[:2], timeout=5) for _ in range(3)]
    network.wait(1)
    assert sockets[-1].recv(1) == b""
    for each in sockets:
        each.close()


def test_a_client_that_does_not_read_is_dropped_and_holds_nobody_up(network):
    net = network.serve(backlog_bytes=20_000)
    host, _ = net.hunt()
    room = net.room(host)

    async def watch_without_reading():
        watcher = await connect(str(net.address), proxy=None)
        await watcher.send(wire.encode(wire.Join(net.build, "Slow", host.room, watch=True)))
        watcher.transport.pause_reading()
        return watcher

    watcher = net.loop.run_until_complete(watch_without_reading())
    (peer,) = net.until(lambda: list(room.watchers))
    tick, frames = net.game(host).tick, 0
    while room.watchers:
        for _ in range(100):  # The system's own buffers take megabytes first.
            peer.send(b" " * 5000)
        net.step()
        frames += 1
        assert frames < 100
    net.step(0)
    assert host.prediction.confirmed.tick - tick >= frames - 1
    watcher.transport.abort()


def test_a_room_that_fails_goes_back_to_its_save_and_harms_no_other(net, monkeypatch):
    neighbour, _ = net.hunt()
    host, _ = net.table("duel")
    monkeypatch.setattr(net.room(host).shared_game.recorder, "apply", lambda command: 1 / 0)
    host.act(koax.ChooseChampion(0))
    net.until(lambda: host.snapshots == 2, 0.05)
    net.act(host, koax.ChooseChampion(0))
    assert host.prediction.confirmed.battle.champion
    assert neighbour.snapshots == 1 and neighbour.connected


def samples(build):
    game = koax.new_fight("skirmish")
    declare = stand_in_bot.command_for(game, 0, Dice(0))
    requests = (wire.Join(build, "Ana", "A"), wire.Bring(("frog",)), wire.Plan("duel", "x"))
    return [wire.encode(each) for each in (*requests, wire.Act(1, "", 0, declare), wire.Ping(1))]


@pytest.mark.parametrize("count", [300, pytest.param(30_000, marks=pytest.mark.long)])
def test_any_bytes_are_read_as_a_request_or_refused_by_name(count):
    outcomes = set()
    for seed, sample in enumerate(samples(wire.Build(1, 1, "content"))):
        noise = (random.Random(each).randbytes(each % 50) for each in range(count))
        for data in (*mutations(sample, count, seed), *edits(sample, count, seed), *noise):
            try:
                request = wire.read_request(data)
                assert wire.read_request(wire.encode(request)) == request
                outcomes.add("read")
            except koax.Rejected as refused:
                outcomes.add(refused.reason)
    assert outcomes == {"read", "bad_message"}


def strange_command(dice, game):
    """A command that is near to a sound one, or any kind at all with odd figures."""
    if dice.random() < 0.6:
        command = stand_in_bot.command_for(game, 0, Dice(dice.getrandbits(32))) or koax.Tick()
        return json.decode(next(edits(wire.encode(command), 1, dice.random())))
    kind, odd = dice.choice(COMMANDS), (-1, 0, 1, 2, 3, 99, -(10**18), 10**18)
    words = {"skill": "hoard", "name": "", "way": "s", "kind": "mana_dice", "hero_class": "frog"}
    fields = {name: words.get(name, dice.choice(odd)) for name in kind.__struct_fields__}
    return {**fields, "type": kind.__name__, "seat": 0}


@pytest.mark.parametrize("count", [400, pytest.param(20_000, marks=pytest.mark.long)])
def test_no_command_however_strange_makes_a_room_fail(network, tmp_path, caplog, count):
    net = network.serve([tilted(tmp_path)], messages_a_second=1e9, rooms_an_address=200)
    dice, game = random.Random(9), None
    for serial in range(1, count):
        if game is None or game.over:
            clients = net.table(seed=str(serial))
            net.let_bots_play(clients)
            line, game = seated_line(net, clients[0]), net.game(clients[0])
            table = net.room(clients[0]).shared_game
        sound = stand_in_bot.command_for(game, 0, Dice(serial)) if serial % 4 == 0 else None
        command = json.decode(wire.encode(sound)) if sound else strange_command(dice, game)
        if command["type"] != "Abandon":
            act = {"serial": serial, "moment": clients[1].prediction.decision, "tick": game.tick}
            line.send(wire.encode({"type": "Act", **act, "command": command}))
        net.step()
        line.receive()
    assert line.failure is None and not caplog.records
    assert net.room(clients[0]).shared_game is table
    assert clients[1].desyncs == 0

import signal
import subprocess
import sys
from contextlib import closing

import pytest

import koax
from koax.content import load_content
from koax.core.rules.units import TICKS_PER_SECOND
from koax.net.address import read_address
from koax.net.server import CannotServe
from koax.net.waiting import running_hunt
from koax.storage.replay import Playback, Replay
from tests.net.harness import FRAME, Network, tilted, verified
from tests.platforms import posix_only


def test_a_dropped_player_comes_back_to_the_same_seat_with_the_token(net):
    host, guest = net.table("duel")
    net.drop(guest)
    net.act(host, koax.ChooseChampion(1))
    back = net.come_back(guest)
    net.until(lambda: back.prediction)
    net.act(back, koax.Guard(seat=1))
    assert (back.seat, host.prediction.predicted.battle.turn) == (1, 2)
    guest.token = "a guess"
    assert net.come_back(guest).turned_away == "bad_token"


def test_a_second_window_takes_the_seat_and_the_first_does_not_fight_for_it(net):
    host = net.open()
    second = net.come_back(host)
    net.wait(10, frame=0.5)
    assert host.turned_away == "seat_taken_over" and second.connected


def test_clients_find_a_restarted_server_by_themselves(net):
    lobby = net.open()
    host, guest = net.table("duel")
    net.act(host, koax.ChooseChampion(1))
    net.stop()
    net.serve(port=net.address.port)
    net.until(lambda: guest.snapshots == host.snapshots == 2 and lobby.connected, FRAME)
    net.act(guest, koax.Guard(seat=1))
    assert host.prediction.predicted.battle.turn == 2


def test_what_cannot_be_saved_is_not_acknowledged(net):
    host, _ = net.table("duel")
    database = net.server.dispatcher._room_store._database
    database.execute("PRAGMA query_only = ON")
    host.act(koax.ChooseChampion(0))
    net.until(lambda: not host.connected)
    database.execute("PRAGMA query_only = OFF")
    net.until(lambda: host.snapshots == 2, FRAME)
    assert host.prediction.confirmed.battle.champion is net.game(host).battle.champion is None


def test_a_second_server_cannot_take_the_same_folder_or_port(net, tmp_path):
    with closing(Network(net.folder)) as other, pytest.raises(CannotServe, match="locked"):
        other.serve()
    with (
        closing(Network(tmp_path / "other")) as other,
        pytest.raises(CannotServe, match="using port"),
    ):
        other.serve(port=net.address.port)


@pytest.fixture
def koax_serve(network):
    """Start the real command, and point the network's clients at it."""
    processes = []

    def start(*mods, **launch):
        network.content = load_content(mods)
        command = [sys.executable, "-c", "from koax.cli import main; main()", "serve"]
        options = ["--port", "0", "--data", str(network.folder), *(f"--mod={m}" for m in mods)]
        launch |= {"stdout": subprocess.PIPE, "text": True}
        processes.append(subprocess.Popen([*command, *options], **launch))
        network.address, _ = read_address(processes[-1].stdout.readline().split()[-1])
        assert network.address.host == "127.0.0.1"
        return processes[-1]

    network.wait_for_other_processes()
    yield start
    for process in processes:
        process.kill()
        process.communicate()


def kill(process, net):
    """Return once the clients have heard all that it ever sent."""
    process.kill()
    process.wait()
    clients = [getattr(each, "client", each) for each in net.players]
    net.players = clients
    net.until(lambda: not any(client.connected for client in clients))
    net.players = []


@posix_only
@pytest.mark.parametrize("kills", [1, pytest.param(5, marks=pytest.mark.long)])
def test_killing_the_server_mid_journey_loses_no_acknowledged_decision(
    network, koax_serve, tmp_path, kills
):
    mod = tilted(tmp_path)
    net, process = network, koax_serve(mod)
    clients, acknowledged = net.table(), set()
    for _ in range(kills):
        steps, prediction = [], clients[0].prediction
        prediction.on_confirmed = lambda events, battle, steps=steps: steps.append(events)
        net.let_bots_play(clients)
        net.until(
            lambda steps=steps, now=prediction: len(steps) >= 6 and not running_hunt(now.predicted)
        )
        kill(process, net)
        acknowledged |= {client.prediction.confirmed.checksum() for client in clients}
        process = koax_serve(mod)
        clients = [net.come_back(client) for client in clients]
        assert [client.turned_away for client in clients] == [None, None]
        net.until(lambda back=clients: all(each.prediction for each in back))
    process.terminate()
    assert process.wait() == 0
    # The server may have saved one more decision than it lived to acknowledge.
    path = net.folder / "replays" / f"{clients[0].room}.koax"
    playback = Playback(Replay.read(path))
    while not playback.finished:
        playback.step()
        acknowledged.discard(playback.game.checksum())
    assert not acknowledged
    assert verified(path)


@posix_only
def test_a_server_in_a_scripts_background_saves_and_stops_on_sigterm(network, koax_serve):
    # This is how a shell starts `koax serve &`.
    process = koax_serve(preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN))
    host, _ = network.table("duel")
    network.act(host, koax.ChooseChampion(0))
    process.terminate()
    assert process.wait(20) == 0
    assert verified(network.folder / "replays" / f"{host.room}.koax")


def test_a_decision_waits_for_the_disk_and_running_hunts_share_the_wait(net):
    host, _ = net.table("duel")
    net.hunt(), net.hunt()
    statements = []
    net.server.dispatcher._room_store._database.set_trace_callback(statements.append)
    net.act(host, koax.ChooseChampion(0))
    assert statements[0] == "PRAGMA synchronous = FULL"
    net.wait(3)
    assert "PRAGMA synchronous = NORMAL" in statements


@pytest.mark.long
def test_killing_the_server_loses_at_most_five_seconds_of_a_hunt(network, koax_serve):
    net, process = network, koax_serve()
    clients = net.table("salamander")
    net.let_bots_play(clients)
    game = clients[0].prediction.confirmed
    net.until(lambda: game.tick >= 7.9 * TICKS_PER_SECOND, most=100_000)
    kill(process, net)
    koax_serve()
    back = net.come_back(clients[0])
    net.until(lambda: back.prediction)
    assert 0 <= game.tick - back.prediction.confirmed.tick <= 5 * TICKS_PER_SECOND


def test_what_is_on_disk_is_never_five_seconds_behind_a_hunt(net):
    host, _ = net.hunt()
    room_store = net.server.dispatcher._room_store
    for _ in range(12):
        net.wait(0.7)
        saved = room_store.load(host.room, 0).shared_game.game
        assert host.prediction.confirmed.tick - saved.tick <= 5 * TICKS_PER_SECOND
    assert saved.tick > 5 * TICKS_PER_SECOND

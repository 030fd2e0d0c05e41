"""A window that hosts, with its server in a real child process."""

import os
import signal
import socket
import sys
import time
from contextlib import closing
from urllib.request import ProxyHandler, build_opener

import ifaddr
import pytest

from koax.client.app.launch import follow_invitation
from koax.client.screens.online.saved_seats import OnlineSettings
from koax.content import load_content
from koax.net import protocol as wire
from koax.net.adapters import network_addresses
from koax.net.address import LOOPBACK
from koax.net.hosting import Hosting, ServerConfig
from tests.net.harness import Network

# Still this machine, but out of reach of a server that listens on 127.0.0.1 alone.
SECOND_LOOPBACK = "127.0.0.2"


@pytest.fixture
def friends(tmp_path):
    with closing(Network(tmp_path / "unused")) as network:
        network.wait_for_other_processes()
        yield network


def soon(player, friends, done):
    friends.until(lambda: (player.step(0.01), time.sleep(0.002), done())[-1])
    player.settle()


def host_a_room(player, **settings):
    OnlineSettings(name="Ana", **{"port": 0, **settings}).save(player.home.store)
    player.choose("online")
    player.choose("host")


def host_a_duel(player, friends):
    host_a_room(player)
    soon(player, friends, lambda: player.keys("start"))
    own, friends.address = player.app.companion.client, player.home.hosting.address
    own.send(wire.Plan("duel"))
    soon(player, friends, lambda: own.roster.plan.fight)
    friend = friends.join(own.room)
    friend.send(wire.Ready(True))
    soon(player, friends, lambda: player.keys("start", enabled=True))
    player.choose("start")
    soon(player, friends, lambda: player.app.companion.session and friend.prediction)
    return own, friend


def pretend_adapters(monkeypatch, **ips):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
@pytest.mark.parametrize("lets_others_in", [False, True])
def test_a_hosted_room_is_open_to_other_addresses_only_when_asked(
    lets_others_in, tmp_path, monkeypatch
):
    monkeypatch.setenv("KOAX_HOME", str(tmp_path))
    with (
        closing(Hosting(ServerConfig(load_content(), (0,), lets_others_in))) as hosting,
        socket.socket() as guest,
    ):
        assert (guest.connect_ex((SECOND_LOOPBACK, hosting.address.port)) == 0) == lets_others_in


def test_only_addresses_that_lead_to_other_machines_are_useful(monkeypatch):
    useless = {"lo": LOOPBACK, "docker0": "172.17.0.1", "six": ("2001:db8::1", 0, 0)}
    pretend_adapters(monkeypatch, **useless, usb="169.254.1.2", wifi="192.0.2.7", vpn="192.0.2.99")
    assert network_addresses() == ["192.0.2.7", "192.0.2.99"]
    pretend_adapters(monkeypatch, **useless, cable="169.254.1.2")
    assert network_addresses() == ["169.254.1.2"]


@pytest.mark.parametrize(("language", "text_size"), [("en", 100), ("pt_BR", 150)])
def test_the_lobby_shows_the_address_of_every_adapter(
    open_koax, friends, monkeypatch, language, text_size
):
    ips = [f"203.0.113.{200 + number}" for number in range(3)]
    pretend_adapters(monkeypatch, **dict(zip(("wifi", "cable", "vpn"), ips, strict=True)))
    player = open_koax(language=language, text_size=text_size)
    host_a_room(player, lets_others_in=True)
    soon(player, friends, lambda: player.keys("start"))
    assert all(player.sees(f"{ip}:{player.home.hosting.address.port}") for ip in ips)
    assert player.faults() == []


def test_more_addresses_than_fit_can_be_scrolled_to(open_koax, friends, monkeypatch):
    pretend_adapters(monkeypatch, **{f"tun{n}": f"203.0.113.{200 + n}" for n in range(12)})
    player = open_koax(device="gamepad")
    host_a_room(player, lets_others_in=True)
    soon(player, friends, lambda: player.keys("start"))
    assert player.faults() == [] and not player.sees("203.0.113.211")
    player.navigate("addresses")
    for _ in range(12):
        player.act("down")
    assert player.sees("203.0.113.211")


def test_the_window_outlives_its_servers_death_and_starts_it_again(open_koax, friends):
    player = open_koax()
    own, friend = host_a_duel(player, friends)
    os.kill(player.home.hosting._server.pid, getattr(signal, "SIGKILL", signal.SIGTERM))
    soon(player, friends, lambda: own.snapshots == 2)
    friends.until(lambda: friend.snapshots == 2, 0.01)


def test_a_port_in_use_is_explained(open_koax, friends):
    player = open_koax()
    with socket.create_server((LOOPBACK, 0)) as other:
        host_a_room(player, port=(port := other.getsockname()[1]))
        soon(player, friends, lambda: player.keys("ok"))
    assert player.sees("This computer cannot host") and player.sees(f"using port {port}")
    player.choose("ok")
    player.choose("host")
    soon(player, friends, lambda: player.keys("start"))


def test_a_host_gets_back_in_although_the_rooms_port_has_been_taken(open_koax, friends):
    own, _ = host_a_duel(open_koax(), friends)
    friends.players.clear()
    player = open_koax()
    with socket.create_server(friends.address[:2]):
        player.choose("online")
        player.choose("return")
        soon(player, friends, lambda: player.app.companion.session)
    assert player.app.companion.client.room == own.room
    assert player.sees(f"Friends find this room at {player.home.hosting.address.link(own.room)}")


def test_the_link_that_a_host_copies_serves_the_page(open_koax, friends, monkeypatch, tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "index.html").write_text("the page")
    monkeypatch.setattr("koax.net.hosting.built_site", lambda: site)
    player = open_koax()
    host_a_room(player)
    soon(player, friends, lambda: player.keys("start"))
    player.choose("copy")
    link = player.app.input.clipboard()
    assert link.endswith(f"/#{player.app.companion.client.room}") and player.sees(link)
    with build_opener(ProxyHandler({})).open(link, timeout=10) as page:
        assert page.read() == b"the page"


def test_a_page_follows_its_link_into_the_room_and_cannot_host(open_koax, friends):
    host, player = friends.serve().open(), open_koax()
    player.app.backend.can_host = False
    player.app.backend.page_address = lambda: friends.address.link(host.room)
    OnlineSettings(name="Bia").save(player.home.store)
    follow_invitation(player.home)
    soon(player, friends, lambda: player.keys("ready"))
    assert player.app.companion.client.room == host.room
    player.choose("leave")
    soon(player, friends, lambda: player.keys("join"))
    assert player.sees("cannot host") and not player.keys("host") and player.faults() == []

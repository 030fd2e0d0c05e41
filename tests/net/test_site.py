"""The page that a server serves on its own port, and the pages that it lets in."""

import asyncio
import gzip
import http.client
import os
import socket
import time

import pytest
from websockets import InvalidStatus
from websockets.asyncio.client import connect

from koax.net import server
from koax.net.origins import Origins

PAGE = b"<!doctype html><title>Koax</title>" * 50


@pytest.fixture
def site(tmp_path):
    (folder := tmp_path / "site").mkdir()
    (folder / "index.html").write_bytes(PAGE)
    (tmp_path / "secret.txt").write_text("secret")
    return folder


def off_the_loop(net, work):
    return net.loop.run_until_complete(asyncio.wait_for(asyncio.to_thread(work), 20))


def fetch(net, path, headers=None, *, method="GET", pause=0):
    def ask():
        connection = http.client.HTTPConnection(*net.address[:2], timeout=10)
        connection.request(method, path, headers=headers or {})
        time.sleep(pause)
        with connection.getresponse() as response:
            return response.status, response.headers, response.read()

    return off_the_loop(net, ask)


def test_the_page_is_served_compressed_and_cacheable_beside_the_rooms(network, site):
    net = network.serve(site=site)
    status, headers, body = fetch(net, "/", {"Accept-Encoding": "gzip, br"})
    assert (status, gzip.decompress(body)) == (200, PAGE)
    assert headers["Content-Type"].startswith("text/html") and headers["Cache-Control"]
    again = {"Accept-Encoding": "gzip", "If-None-Match": headers["ETag"]}
    assert fetch(net, "/", again)[::2] == (304, b"")
    assert fetch(net, "/index.html?x=1")[2] == PAGE
    assert fetch(net, "/", method="HEAD")[1]["Content-Length"] == str(len(PAGE))
    assert fetch(net, "/", method="DELETE")[0] == 405
    assert net.open().seat == 0


def test_nothing_outside_the_sites_folder_is_served(network, site):
    net, secret = network.serve(site=site), site.parent / "secret.txt"
    paths = ["/../secret.txt", "/%2e%2e/secret.txt", "/..%5csecret.txt", f"/{secret}", "/%00"]
    if os.name == "posix":
        (site / "link.txt").symlink_to(secret)
        paths.append("/link.txt")
    assert {fetch(net, path)[0] for path in [*paths, "/" + "a" * 5000]} == {404}


def test_with_no_site_a_browser_is_told_what_to_do(network):
    status, _headers, body = fetch(network.serve(), "/")
    assert status == 404 and b"koax web --build" in body


def test_a_slow_download_outlasts_the_time_for_a_handshake_but_silence_does_not(
    network, site, monkeypatch
):
    monkeypatch.setattr(server, "HANDSHAKE_SECONDS", 0.5)
    (site / "big.zip").write_bytes(data := os.urandom(12_000_000))
    net = network.serve(site=site)
    with socket.create_connection(net.address[:2], timeout=5) as silent:
        assert fetch(net, "/big.zip", pause=1.3)[2] == data
        assert silent.recv(1) == b""


def test_a_server_accepts_its_own_page_and_those_it_is_told_of(network):
    net = network.serve(origins=Origins(["https://Games.example:443/koax/"]))

    async def visit(origin):
        async with connect(str(net.address), origin=origin, proxy=None):
            pass

    for origin in (None, net.address.link().rstrip("/"), "https://games.example"):
        net.loop.run_until_complete(visit(origin))
    for origin in ("https://example.org", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            net.loop.run_until_complete(visit(origin))


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        ("http://192.0.2.7:5629", True),
        ("http://[::1]:5629", True),
        ("http://anas-laptop.local:5629", True),
        ("https://example.org", True),
        ("http://example.org:5629", False),
        ("http://[", False),
    ],
)
def test_a_public_name_is_the_servers_own_only_with_tls(origin, allowed):
    assert Origins().allow(origin, host=origin.partition("://")[2]) == allowed

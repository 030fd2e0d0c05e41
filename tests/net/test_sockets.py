"""TLS, and the number of sockets that a server holds."""

import asyncio
import runpy
import selectors
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from koax.net import event_loop, limits
from koax.net.server import CannotServe, tls_context
from tests.net.harness import Network


@pytest.fixture
def certificate(tmp_path):
    """Self-signed, for 127.0.0.1, with its key beside it."""
    if not shutil.which("openssl"):
        pytest.skip("openssl makes the certificate")
    pem = tmp_path / "own.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    subject = ["-subj", "/CN=koax", "-addext", "subjectAltName=IP:127.0.0.1"]
    files = ["-keyout", pem.with_suffix(".key"), "-out", pem]
    subprocess.run([*request.split(), *subject, *files], check=True, capture_output=True)
    return pem


@pytest.fixture
def tls(certificate):
    return tls_context(certificate, certificate.with_suffix(".key"))


def test_tls_is_served_with_the_given_certificate_and_checked(
    network, certificate, tls, monkeypatch
):
    with pytest.raises(CannotServe, match="certificate"):
        tls_context(certificate, None)
    net = network.serve(tls=tls)
    assert str(net.address).startswith("wss://")
    assert "certificate" in net.open().failure.lower()
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert net.open().seat == 0
    net.address = net.address._replace(host="localhost")
    assert "certificate" in net.open().failure.lower()


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for a distribution's bundle")
def test_the_systems_authorities_are_found_when_openssl_knows_of_none(
    network, certificate, tls, tmp_path, monkeypatch
):
    """As in a standalone build, whose OpenSSL looks in the folders of the machine that built it."""
    for variable in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(variable, str(tmp_path / "nowhere"))
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(certificate)])
    assert network.serve(tls=tls).open().seat == 0


def test_the_loop_is_a_selector_loop_whatever_the_systems_default(monkeypatch):
    async def running():
        return asyncio.get_running_loop()

    monkeypatch.setattr(asyncio.events, "new_event_loop", lambda: pytest.fail("the default"))
    assert isinstance(event_loop.run(running()), asyncio.SelectorEventLoop)


def test_on_windows_the_limits_fit_within_select(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        on_windows = runpy.run_path(limits.__file__)["Limits"]().for_one_address()
    assert on_windows.connections < on_windows.sockets < 512


@pytest.mark.filterwarnings("ignore::ResourceWarning")
@pytest.mark.parametrize("secure", [False, True])
def test_a_crowd_of_silent_sockets_never_overfills_the_selector(
    tmp_path, certificate, tls, monkeypatch, secure
):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    selector = selectors.SelectSelector()
    monkeypatch.setattr(selectors, "DefaultSelector", lambda: selector)
    with closing(Network(tmp_path / "server")) as net, ExitStack() as crowd:
        host = net.serve(tls=tls if secure else None, sockets=10).open()
        before = len(selector.get_map())
        for _ in range(40):
            crowd.enter_context(socket.create_connection(net.address[:2], timeout=5))
        net.wait(1)
        assert len(selector.get_map()) == before + 9
        assert host.connected

import socket
import subprocess
import sys
import time
from contextlib import closing, suppress

import koax
from koax.content import load_content
from koax.net.address import LOOPBACK, read_address
from koax.net.server import CannotServe
from koax.net.server_process import ServerProcess
from tests.net.harness import tilted, verified

PARENT = """
import sys
from pathlib import Path
from koax.content import load_content
from koax.net.server_process import ServerProcess

server = ServerProcess(load_content(), Path(sys.argv[1]), "127.0.0.1", (0,))
print(server.address.result(), flush=True)
input()
"""


def decide_something(net, address):
    """Return the replay, which only a server that stops cleanly writes."""
    net.address = address
    net.wait_for_other_processes()
    host, _ = net.table("duel")
    net.act(host, koax.ChooseChampion(0))
    return net.folder / "replays" / f"{host.room}.koax"


def test_it_serves_the_parents_content_and_saves_when_closed(network, tmp_path):
    network.content = load_content([tilted(tmp_path)])
    with closing(ServerProcess(network.content, network.folder, LOOPBACK, (0,))) as server:
        replay = decide_something(network, server.address.result())
    assert not server.running and verified(replay)


def test_it_saves_and_ends_when_its_parent_is_killed(network):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PARENT, network.folder], **pipes) as parent:
        replay = decide_something(network, read_address(parent.stdout.readline())[0])
        parent.kill()
    for _ in range(400):
        with suppress(CannotServe):
            network.serve(port=network.address.port)
            break
        time.sleep(0.05)
    assert network.server.stored_rooms == 1 and verified(replay)


def test_a_port_in_use_is_named_or_the_next_is_taken(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as other:
        port = other.getsockname()[1]
        with closing(ServerProcess(load_content(), tmp_path, LOOPBACK, (port,))) as server:
            assert f"using port {port}" in str(server.address.exception())
        with closing(ServerProcess(load_content(), tmp_path, LOOPBACK, (port, 0))) as server:
            assert server.address.result().port != port

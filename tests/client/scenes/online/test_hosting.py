import socket
import sys
from contextlib import closing

import pytest

from koax.client.scenes.online.hosting import Hosting, Offer
from koax.content import load_content

# Still this machine, but out of reach of a server that listens on 127.0.0.1 alone.
SECOND_LOOPBACK = "127.0.0.2"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
@pytest.mark.parametrize("lets_others_in", [False, True])
def test_a_hosted_room_is_open_to_other_addresses_only_when_asked(
    lets_others_in, tmp_path, monkeypatch
):
    monkeypatch.setenv("KOAX_HOME", str(tmp_path))
    monkeypatch.setattr(socket, "gethostname", lambda: "localhost")
    with (
        closing(Hosting(Offer(load_content(), 0, lets_others_in))) as hosting,
        socket.socket() as guest,
    ):
        assert (guest.connect_ex((SECOND_LOOPBACK, hosting.offer.port)) == 0) == lets_others_in
        assert hosting.public_address.port == hosting.offer.port

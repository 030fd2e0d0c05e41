import pytest

from tests.net.harness import Network


@pytest.fixture
def network(tmp_path):
    """Nothing is served yet."""
    network = Network(tmp_path / "server")
    yield network
    network.close()


@pytest.fixture
def net(network):
    return network.serve()

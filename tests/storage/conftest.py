import pytest

from koax.storage.store import Store


@pytest.fixture
def reopen(tmp_path):
    """Open the test's store, as a new start of the game would."""
    stores = []

    def reopen():
        if stores:
            stores.pop().close()
        stores.append(Store.open(tmp_path))
        return stores[0]

    yield reopen
    for store in stores:
        store.close()


@pytest.fixture
def store(reopen):
    return reopen()

import gc


def pytest_collection_finish():
    # The client collects garbage after every game, which would walk all the collected tests too.
    gc.freeze()

"""What only some systems can do to a test."""

import os
from contextlib import contextmanager

import pytest

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files, limits or signals")


@contextmanager
def full_disk():
    """No file of this process can grow, or even be written to. It needs `posix_only`."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)

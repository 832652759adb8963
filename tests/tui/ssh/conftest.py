"""What the server's tests share."""

import gc

import pytest


@pytest.fixture(autouse=True, scope="module")
def _rare_collections():
    """As in `weald serve`. With many apps in a process, the usual rate slows them all."""
    usual = gc.get_threshold()
    gc.set_threshold(20_000)
    yield
    gc.set_threshold(*usual)

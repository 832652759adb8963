"""What every test can rely on."""

import gc

import pytest


def pytest_collection_finish():
    """Or a fifth of the run goes on searching the same modules and parameters for garbage."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def weald_home(tmp_path_factory, monkeypatch):
    """An empty WEALD_HOME, so that no test touches a player's saves."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("WEALD_HOME", str(home))
    return home

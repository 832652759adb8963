"""What every test can rely on."""

import pytest


@pytest.fixture(autouse=True)
def weald_home(tmp_path_factory, monkeypatch):
    """An empty WEALD_HOME, so that no test touches a player's saves."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("WEALD_HOME", str(home))
    return home

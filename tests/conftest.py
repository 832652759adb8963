"""What every test can rely on."""

import gc
import os
from pathlib import Path
from tempfile import mkdtemp

import pytest

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the app does: more only wait for each other


def pytest_collection_finish():
    """Or a fifth of the run goes on searching the same modules and parameters for garbage."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """One folder for all, as pytest lists all its own to number each new one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def weald_home(homes, monkeypatch):
    """An empty WEALD_HOME, so that no test touches a player's saves."""
    home = Path(mkdtemp(dir=homes))
    monkeypatch.setenv("WEALD_HOME", str(home))
    return home

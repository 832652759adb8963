"""`make test` runs a few cases of each long sweep, and `make test-all` runs them all."""

import pytest


def sampled(cases, *always):
    """One parameter's values, with all but these marked as slow."""
    cases = list(cases)
    assert all(it in cases for it in always)
    return [it if it in always else pytest.param(it, marks=pytest.mark.slow) for it in cases]

"""What the tests of the Diaspora share.

Autumn's river runs 4, 7, 11, 10, 5. Its paths from the clearings most used here: 7 to 3, 8 and 12;
11 to 3, 6 and 12; 12 to 4, 7, 9, 10 and 11.
"""

from tests.engine.root.scenes import diaspora


def frogs(peaceful=(), militant=(), **keys):
    return diaspora(peaceful_enclave=peaceful, militant_enclave=militant, **keys)


def enclaves(play):
    """The Peaceful ones, then the Militant."""
    return tuple(map(list, play.diaspora.sites.values()))


def pond(play):
    """Top first."""
    return list(play.diaspora.pond[::-1])

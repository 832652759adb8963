"""TOML that a person wrote, and what they are told when it is wrong."""

import pytest
from msgspec import Struct

from engine.decoding import read_toml
from engine.game import Refusal


class Bird(Struct, forbid_unknown_fields=True):
    name: str
    fly: int | None = None


class Flock(Struct, forbid_unknown_fields=True):
    bird: list[Bird]


def refusal(text):
    with pytest.raises(Refusal) as caught:
        read_toml(text, Flock)
    return str(caught.value)


def test_toml_keys_may_be_in_any_case_and_values_keep_theirs():
    assert read_toml('[[Bird]]\nNAME = "Joy"\nFly = 2', Flock) == Flock([Bird("Joy", 2)])


def test_toml_may_start_with_a_byte_order_mark():
    assert read_toml('\ufeffname = "Joy"', Bird) == Bird("Joy")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Missing key 'bird'."),
        ("bird = []\nowl = 1", "Unknown key 'owl'."),
        ("bird = 1", "At bird: expected a list, got a whole number."),
        (
            'bird = [{name = "a"}, {name = "b", fly = 1.5}]',
            "At bird entry 2, fly: expected a whole number, got a fraction.",
        ),
        ("bird = []\nBIRD = []", "The key 'bird' is given twice."),
        pytest.param(
            "bird = " + "[" * 4000 + "]" * 4000,
            "It is nested too deeply: the limit is 16 levels.",
            id="deep",
        ),
    ],
)
def test_toml_of_the_wrong_shape_is_explained_in_plain_words(text, message):
    assert refusal(text) == message


def test_broken_toml_is_refused_with_its_line():
    message = refusal("bird = []\nfly = = 2")
    assert message.startswith("This is not valid TOML")
    assert "line 2" in message

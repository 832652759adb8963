"""Reading TOML that a person wrote, and putting a decoder's complaints plainly."""

import re
import tomllib
from collections import Counter
from typing import Any, TypeVar

import msgspec

from engine.game import Refusal
from engine.words import LONGEST_LINE, as_it_looks, quoted

T = TypeVar("T")

DEEPEST = 16

_TOO_DEEP = f"It is nested too deeply: the limit is {DEEPEST} levels."
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:[ \t]*+{_KEY_PART}[ \t]*+\.){{{DEEPEST}}}")


def read_toml(text: str, shape: type[T]) -> T:
    """TOML that a person wrote, as a struct. Keys may be in any case. Raises `Refusal`."""
    check_lines(text)
    try:
        table = tomllib.loads(as_it_looks(text))
        return msgspec.convert(_lower_keys(table), shape, str_keys=True)
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"This is not valid TOML: {error}.") from None
    except (RecursionError, ValueError, msgspec.ValidationError) as error:
        raise Refusal(shape_problem(error)) from None


def shape_problem(error: Exception) -> str:
    """A decoder's complaint in plainer words, with lists counted from 1."""
    if isinstance(error, RecursionError):
        return _TOO_DEEP
    if isinstance(error, UnicodeDecodeError):
        return "It is not UTF-8 text. Save the file as UTF-8."
    problem, _, place = str(error).replace("`", "'").partition(" - at '$")
    problem = re.sub(r"(?s)(?<=field |value )'(.*)'", lambda named: quoted(named[1]), problem)
    place = re.sub(r"\[(\d+)\]", lambda index: f" entry {int(index[1]) + 1}", place)
    place = place.replace("[...]", "").strip(".'").replace(".", ", ")
    for jargon, plain in _JARGON:
        problem = problem.replace(jargon, plain)
    return f"At {place}: {problem[:1].lower()}{problem[1:]}." if place else f"{problem}."


_JARGON = (
    (" | null", ""),
    ("Object contains unknown field", "Unknown key"),
    ("Object missing required field", "Missing key"),
    ("'int'", "a whole number"),
    ("'float'", "a fraction"),
    ("'str'", "text"),
    ("'bool'", "true or false"),
    ("'array'", "a list"),
    ("'object'", "a table"),
)


def check_lines(text: str) -> None:
    """The TOML parser's time and memory grow with the square of a dotted key's length."""
    for row, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise Refusal(f"Line {row} is longer than the limit of {LONGEST_LINE:,} characters.")
        if line.count(".") >= DEEPEST and _DEEP_KEY.search(line):
            raise Refusal(f"Line {row}: {_TOO_DEEP}")


def _lower_keys(value: Any, depth: int = 0) -> Any:
    if depth > DEEPEST:
        raise Refusal(_TOO_DEEP)
    if isinstance(value, list):
        return [_lower_keys(each, depth + 1) for each in value]
    if not isinstance(value, dict):
        return value
    lowered = {key.strip().lower(): _lower_keys(each, depth + 1) for key, each in value.items()}
    if len(lowered) < len(value):
        [(twice, _)] = Counter(key.strip().lower() for key in value).most_common(1)
        raise Refusal(f"The key {quoted(twice)} is given twice.")
    return lowered

"""Reading what people type, and writing plain English back."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, TypeVar

import msgspec

from engine.game import Refusal

T = TypeVar("T")

QUOTE_LENGTH = 40
LONGEST_LINE = 10_000
DEEPEST = 16

_TOO_DEEP = f"It is nested too deeply: the limit is {DEEPEST} levels."
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:[ \t]*+{_KEY_PART}[ \t]*+\.){{{DEEPEST}}}")


def words(text: str) -> list[str]:
    """Typed text as lower-case words, whatever the spacing, commas or byte-order mark."""
    if len(text) > LONGEST_LINE:
        raise Refusal(f"That is longer than the limit of {LONGEST_LINE:,} characters.")
    plain = unicodedata.normalize("NFKC", text).replace("\ufeff", "")
    return plain.replace(",", " ").lower().split()


def number(word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", word):
        raise Refusal(f"{quoted(word)} is not a number that fits here.")
    return int(word)


def quoted(text: str) -> str:
    """Somebody's text, made short and plain enough to stand in a one-line message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:QUOTE_LENGTH])
    return f"'{shown}'" if len(text) <= QUOTE_LENGTH else f"'{shown}...'"


def one_of(word: str, known: Iterable[str], what: str) -> str:
    """The known name that a word spells, in any case and spacing. Raises `Refusal` otherwise."""
    if word in (known := list(known)):
        return word
    names = {_squeezed(name): name for name in known}
    if name := names.get(_squeezed(word)):
        return name
    if close := get_close_matches(_squeezed(word)[:QUOTE_LENGTH], names, n=1):
        advice = f"Did you mean '{names[close[0]]}'?"
    else:
        advice = f"Choose from {listing(names.values(), 'or')}." if len(names) <= 16 else ""
    raise Refusal(f"{quoted(word)} is not {what}. {advice}".strip())


def listing(things: Iterable[object], conjunction: str = "and") -> str:
    *others, last = [str(thing) for thing in things] or ["none"]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def read_toml(text: str, shape: type[T]) -> T:
    """TOML that a person wrote, as a struct. Keys may be in any case. Raises `Refusal`."""
    check_lines(text)
    try:
        table = tomllib.loads(text.removeprefix("\ufeff"))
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


def _squeezed(name: str) -> str:
    """Letters and numbers alone, though two numbers stay two."""
    apart = re.sub(r"(?<=\d)[\W_]+(?=\d)", "\0", name.casefold())
    return "".join(char for char in apart if char.isalnum() or char == "\0")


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

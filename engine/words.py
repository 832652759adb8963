"""Reading what people type, and writing plain English back."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from engine.game import Refusal

QUOTE_LENGTH = 40
LONGEST_LINE = 10_000

# Controls, line breaks, halves of a surrogate pair, and the marks that reverse a line's direction.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_CITATION = re.compile(r" \([A-Z]{1,2}\d+(?:(?:, | to )[A-Z]{1,2}\d+)*\)")


def words(text: str) -> list[str]:
    """Typed text as lower-case words, whatever the spacing or commas."""
    if len(text) > LONGEST_LINE:
        raise Refusal(f"That is longer than the limit of {LONGEST_LINE:,} characters.")
    return unicodedata.normalize("NFKC", as_it_looks(text)).replace(",", " ").lower().split()


def as_it_looks(text: str) -> str:
    """Pasted or joined text has no-break spaces, wide or not, which nobody can see to remove."""
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{ZERO WIDTH NO-BREAK SPACE}", "")


def is_plain(text: str) -> bool:
    """Whether it is one line that no terminal would obey. Any space, joiner or emoji is plain."""
    return not _UNSAFE.search(text)


def number(word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", word):
        raise Refusal(f"{quoted(word)} is not a number that fits here.")
    return int(word)


def quoted(text: str) -> str:
    """Somebody's text, made short and plain enough to stand in a one-line message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:QUOTE_LENGTH])
    return f"'{shown}'" if len(text) <= QUOTE_LENGTH else f"'{shown}...'"


def harmless(text: str) -> str:
    """Text with nothing that a terminal would obey, such as an escape or a line break."""
    return _UNSAFE.sub(lambda found: " " if found[0].isspace() else "?", text)


def uncited(refusal: str) -> str:
    """Without the ids of the rules that it cites, which a board leaves to help."""
    return _CITATION.sub("", refusal)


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
    regular = f"{noun[:-1]}ies" if noun.endswith("ly") else f"{noun}s"
    return f"{count} {noun if count == 1 else plural or regular}"


def with_article(noun: str) -> str:
    """Such as `a raid` or `an Anvil`."""
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def estimated_percent(chance: float) -> str:
    """Never 0% or 100%, which would claim certainty."""
    return f"{min(0.99, max(0.01, chance)):.0%}"


def kind_of(seat: str) -> str:
    """The second of two seats that play alike has the id of the first, and then 2."""
    return seat.removesuffix("2")


def seat_title(seat: str) -> str:
    if seat.isdigit():
        return f"Player {seat}"
    return seat.capitalize() if seat == kind_of(seat) else f"Second {kind_of(seat).capitalize()}"


def the(title: str) -> str:
    """A title takes the article, but `Player 2` does not."""
    return title if title[-1:].isdigit() else f"the {title}"


def opening(words: str) -> str:
    """To begin a sentence. Unlike `str.capitalize`, it leaves any names as they are."""
    return words[0].upper() + words[1:]


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def _squeezed(name: str) -> str:
    """Letters and numbers alone, with no accents, though two numbers stay two."""
    apart = re.sub(r"(?<=\d)[\W_]+(?=\d)", "\0", unicodedata.normalize("NFD", name.casefold()))
    return "".join(char for char in apart if char.isalnum() or char == "\0")

"""Reading what was typed: arguments, and lines of standard input."""

import io
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import cast

import click
import webencodings

from engine.words import LONGEST_LINE

_MOST_WORDS = 8


class WholeNumber(click.IntRange):
    name = "whole number"


def legible(argument: str) -> str:
    """An argument with `?` for each byte that is not text in this locale."""
    return argument.encode(errors="replace").decode()


def moves_in(arguments: Sequence[str], is_move: Callable[[str], bool]) -> list[str]:
    """A move needs no quotes: it takes as many of the arguments as read as one.

    No move is a bare number, so one that is refused still keeps its numbers.
    """
    rest, moves = deque(map(legible, arguments)), list[str]()
    while rest:
        counts = range(min(len(rest), _MOST_WORDS), 1, -1)
        count = next((it for it in counts if is_move(" ".join(islice(rest, it)))), 1)
        moves.append(" ".join(rest.popleft() for _ in range(count)))
        while rest and rest[0].rstrip(",").isdecimal():
            moves[-1] += f" {rest.popleft()}"
    return moves


def input_lines() -> Iterator[str]:
    """Each line as soon as it ends: in UTF-8, or in the UTF-16 that Windows tools write."""
    source = cast(io.BufferedReader, sys.stdin.buffer)
    decoder = webencodings.IncrementalDecoder(webencodings.UTF8)
    newlines, begun = io.IncrementalNewlineDecoder(None, translate=True), ""
    for chunk in chain(iter(source.read1, b""), [b""]):
        text = decoder.decode(chunk, final=chunk in (b"", b"?\n"))  # or `?` would wait for more
        *ended, begun = (begun + newlines.decode(text)).split("\n")
        yield from (line[: LONGEST_LINE + 1] for line in ended)
        begun = begun[: LONGEST_LINE + 1]  # what is kept is enough to be refused
    if begun:
        yield begun

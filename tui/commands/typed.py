"""Reading what was typed: arguments, and lines of standard input."""

import codecs
import io
import sys
from collections.abc import Iterator, Sequence
from typing import cast

import click

from engine.words import LONGEST_LINE


class WholeNumber(click.IntRange):
    name = "whole number"


def legible(argument: str) -> str:
    """An argument with `?` for each byte that is not text in this locale."""
    return argument.encode(errors="replace").decode()


def moves_in(arguments: Sequence[str]) -> list[str]:
    """No move is a bare number, so `fly 3` is one move with or without its quotes."""
    moves: list[str] = []
    for argument in map(legible, arguments):
        if moves and argument.rstrip(",").isdecimal():
            moves[-1] += f" {argument}"
        else:
            moves.append(argument)
    return moves


def input_lines() -> Iterator[str]:
    """Each line as soon as it ends: in UTF-8, or in the UTF-16 that Windows tools write."""
    source = cast(io.BufferedReader, sys.stdin.buffer)
    if not (start := source.peek(2)):
        return
    wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = io.TextIOWrapper(source, "utf-16" if wide else "utf-8", errors="replace")
    while line := text.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith("\n"):  # what is kept is enough to be refused
            rest = text.readline(LONGEST_LINE)
        yield line.removesuffix("\n")

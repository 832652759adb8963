"""Play by typed moves: `weald move`."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from engine.game import Refusal
from engine.session.public import make_move
from engine.session.table import Table
from engine.words import counted, harmless, quoted, words
from saves.file import SaveFile
from tui.cli.line_mode import LineMode
from tui.cli.output import say_aloud, say_json, say_position
from tui.cli.telling import Teller
from tui.cli.typed import input_lines, moves_in


class NotSaved(Refusal):
    """Play must not go on as if the move had been kept."""


def _is_move(table: Table, text: str) -> bool:
    """Whether it reads as one, legal or not."""
    try:
        match words(text):
            case ["seat", _, _]:
                return True
            case _:
                table.game.parse(text)
    except Refusal:
        return False
    return True


def play_moves(save: SaveFile, moves: Sequence[str], *, as_json: bool) -> None:
    """Stops at the first refusal. The moves before it stand."""
    texts = moves_in(moves, partial(_is_move, save.table))
    for made, text in enumerate(texts):
        try:
            _play(save, text, as_json=as_json)
        except Refusal as refusal:
            if len(texts) == 1:
                raise
            kept = f"the {counted(made, 'move')} before it saved" if made else "nothing changed"
            raise Refusal(f"{refusal} Stopped at {quoted(text)}, with {kept}.") from None


def play_input(save: SaveFile, *, as_json: bool) -> None:
    """Answers each line of standard input at once, refusals included."""
    if as_json:
        _answer_in_json(save)
    else:
        _answer_in_words(save)


def _answer_in_json(save: SaveFile) -> None:
    for text in input_lines():
        try:
            if words(text):
                _play(save, text, as_json=True)
        except NotSaved:
            raise
        except Refusal as refusal:
            say_json({"error": harmless(str(refusal))})


def _answer_in_words(save: SaveFile) -> None:
    mode = LineMode(save.table, is_person=sys.stdin.isatty())
    say_aloud(mode.opening())
    for text in input_lines():
        try:
            answer = mode.answer(text)
        except Refusal as refusal:
            answer = [f"Refused: {refusal}"]
        _check_saved(save)
        say_aloud(answer)
        if mode.has_quit:
            return


def _play(save: SaveFile, text: str, *, as_json: bool) -> None:
    table = save.table
    before = table.history.cursor
    warning = [] if as_json else _warning(table, text)
    make_move(table, text)
    _check_saved(save)
    if not as_json and (told := warning + Teller(table, table.viewer).news(before)):
        say_aloud([*told, ""])
    say_position(table, table.viewer, as_json=as_json)


def _warning(table: Table, text: str) -> list[str]:
    """Only a legal move has one. `make_move` says what is wrong with any other."""
    teller = Teller(table, table.viewer)
    with suppress(Refusal):
        if (move := table.game.parse(text, teller.legal)) in teller.legal:
            return teller.warning(move)
    return []


def _check_saved(save: SaveFile) -> None:
    if save.failure:
        raise NotSaved(f"{save.path}: The move could not be saved: {save.failure}.")

"""Play by typed moves: `weald move`."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from engine.effects import seen_by
from engine.game import Refusal
from engine.session.public import make_move
from engine.session.table import Table
from engine.words import counted, harmless, quoted, words
from saves.file import SaveFile
from tui.cli.output import say, say_effects, say_json, say_position
from tui.cli.typed import input_lines, moves_in

_HELP = (
    "Type one of the moves listed, or undo, or redo. "
    "Each move is saved as it is made, so end the input whenever you like."
)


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
    if not as_json:
        say_position(save.table, save.table.viewer, as_json=False)
    for text in input_lines():
        try:
            if words(text) in (["help"], ["?"]) and not as_json:
                say(_HELP)
            elif words(text):
                _play(save, text, as_json=as_json)
        except NotSaved:
            raise
        except Refusal as refusal:
            if as_json:
                say_json({"error": harmless(str(refusal))})
            else:
                say(f"Refused: {refusal}")


def _play(save: SaveFile, text: str, *, as_json: bool) -> None:
    table = save.table
    before = table.history.cursor
    make_move(table, text)
    if save.failure:
        raise NotSaved(f"{save.path}: The move could not be saved: {save.failure}.")
    if not as_json:
        gained = list(takewhile(lambda n: n.depth > before.depth, table.history.cursor.lineage()))
        say_effects(seen_by(table.viewer, (each for n in reversed(gained) for each in n.effects)))
    say_position(table, table.viewer, as_json=as_json)

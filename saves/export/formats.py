"""The export formats. A game's own notation is a package and a line here."""

from collections.abc import Callable, Iterable
from typing import Final

from engine.game import AnyGame, Refusal
from engine.history import Node
from engine.root.game import Root
from engine.session.table import Table
from saves.export.text import Words, record
from saves.visibility import Visibility

TEXT: Final = "text"


def _rootlog(table: Table, visibility: Visibility) -> Iterable[str]:
    from saves.rootlog.game import rootlog  # every command lists the formats, and few write one

    return rootlog(table, visibility)


_NOTATIONS: Final[dict[str, tuple[type[AnyGame], Callable[[Table, Visibility], Iterable[str]]]]] = {
    "rootlog": (Root, _rootlog),
}

FORMATS: Final = (TEXT, *_NOTATIONS)


def shortfall(table: Table) -> str | None:
    """A warning, if the main line is not all that its reader would take it for."""
    history, end = table.history, table.history.game_end
    here = history.cursor
    endings = (it for it in history.nodes[0].subtree() if it.actor is None and it is not end)
    if here.line or here.shown:
        missed = f"Play stands at move {here.moves} of {_called(here)}"
    elif end.actor and (ending := next(endings, None)):
        missed = f"The game is played to its end in {_called(ending)}"
    else:
        return None
    stop = f"{'stops unfinished' if end.actor else 'ends'} at move {end.moves}"
    advice = "To export that line as the game, make it the main line on the analysis screen."
    return f"{missed}, but the main line {stop}. {advice}"


def _called(node: Node) -> str:
    return "a hint's line" if node.shown else f"side line {node.line}"


def export(table: Table, format_: str, visibility: Visibility, words: Words) -> list[str]:
    """The lines of a game in a format. Raises `Refusal` if the notation cannot record it."""
    if format_ == TEXT:
        return list(record(table, visibility, words))
    game, write = _NOTATIONS[format_]
    if table.game.name != game.name:
        raise Refusal(
            f"{format_.capitalize()} is a notation for {game.title}, "
            f"and this is {table.game.title}: use --format {TEXT}."
        )
    try:
        return list(write(table, visibility))
    except Refusal as refusal:
        raise Refusal(f"{refusal} Use --format {TEXT}, which can record any game.") from None

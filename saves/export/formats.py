"""The export formats. A game's own notation is a package and a line here."""

from collections.abc import Callable, Iterable
from typing import Final

from engine.game import AnyGame, Refusal
from engine.root.game import Root
from engine.session.table import Table
from saves.export.text import Words, record
from saves.rootlog.game import rootlog
from saves.visibility import Visibility

TEXT: Final = "text"

_NOTATIONS: Final[dict[str, tuple[type[AnyGame], Callable[[Table, Visibility], Iterable[str]]]]] = {
    "rootlog": (Root, rootlog),
}

FORMATS: Final = (TEXT, *_NOTATIONS)


def export(table: Table, format_: str, visibility: Visibility, words: Words) -> list[str]:
    """The lines of a game in a format. Raises `Refusal` if it is another game's notation."""
    if format_ == TEXT:
        return list(record(table, visibility, words))
    game, write = _NOTATIONS[format_]
    if table.game.name != game.name:
        raise Refusal(
            f"{format_.capitalize()} is a notation for {game.title}, "
            f"and this is {table.game.title}: use --format {TEXT}."
        )
    return list(write(table, visibility))

"""The Eyrie in Rootlog."""

from typing import Final

from engine.root.factions.eyrie.board import COLUMNS, Eyrie
from engine.root.factions.eyrie.moves import Crowned, Decreed, Failed
from engine.root.model.effects import CardPile, Deed, Scored, Transfer
from engine.root.model.zones import Where
from engine.root.rootlog_style import Line, RootlogStyle

_COLUMNS: Final = dict(zip(COLUMNS, ("$_r", "$_m", "$_x", "$_b"), strict=True))
_PURGE: Final = "$_->"


class Style(RootlogStyle):
    letters = {"eyrie": "E"}
    pieces = {"roost": "b"}

    def write(self, line: Line, effect: Deed) -> bool:
        match effect:
            case Decreed(seat, CardPile(cards), target=Where(part=column)):
                line.move_cards(cards, line.hand(seat), _COLUMNS[column])
            case Failed():
                line.write(_PURGE)
            case Scored(seat, points) if line.withdraw(_PURGE):
                line.score(seat, points)  # turmoil is written with its cost first
                line.write(_PURGE)
            case Transfer(source=Where("decree")):
                pass  # the purge has said it
            case Crowned(_, leader):
                line.write(f"#{leader}->$")
            case _:
                return False
        return True

    def lay_out(self, line: Line, me: Eyrie, *, is_known: bool) -> None:
        for leader in me.deposed:
            line.write(f"#{leader}->$")
            line.write(_PURGE)
        line.write(f"#{me.leader}->$")
        for column, cards in zip(COLUMNS, me.decree, strict=True):
            line.move_cards(cards, end=line.hand(me.seat))
            line.move_cards(cards, line.hand(me.seat), _COLUMNS[column])

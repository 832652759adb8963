"""The Keepers in Rootlog: the relics on their board are those that they have recovered."""

from collections.abc import Iterable
from typing import Final

from engine.root.factions.keepers.board import DUTIES, RETAINER, Keepers
from engine.root.factions.keepers.moves import Delved, RetainerMoved, Scattered
from engine.root.factions.keepers.pieces import FACE_UP, SIDES, TYPES, Relic, type_of, value_of
from engine.root.model.effects import CardPile, Deed, Pieces, Transfer
from engine.root.model.zones import Where
from engine.root.rootlog_style import Line, RootlogStyle

_COLUMNS: Final = {duty: f"$_{number}" for number, duty in enumerate(DUTIES, 1)}
_RETAINER: Final = "#faith"


class Style(RootlogStyle):
    letters = {"keepers": "K"}
    pieces = {
        **{piece: f"b_{face[0]}_{back[0]}" for piece, (face, back) in SIDES.items()},
        **{relic: f"t_{value_of(relic)}_{relic[0]}" for relic in FACE_UP},
        **{relic: f"t_{relic[0]}" for relic in TYPES},
    }

    def write(self, line: Line, effect: Deed) -> bool:
        match effect:
            case Scattered(_, relics):
                self._scatter(line, relics)
            case Delved(_, Pieces(piece=relic), forest, clearing, was_face_down=True):
                line.move(self.pieces[type_of(relic)], forest, clearing)
                line.write(f"t{clearing}^{self.pieces[relic]}")
            case Delved(_, Pieces(piece=relic), forest, clearing):
                line.move(self.pieces[relic], forest, clearing)
            case RetainerMoved(_, source, target):
                line.move(_RETAINER, _COLUMNS.get(source, ""), _COLUMNS.get(target, ""))
            case Transfer(_, CardPile(cards), Where("retinue", part=old), Where(part=new)):
                line.move_cards(cards, _COLUMNS[old], _COLUMNS.get(new, ""))
            case Transfer(seat, CardPile(cards), target=Where("retinue", part=duty)):
                line.move_cards(cards, line.hand(seat), _COLUMNS[duty])
            case _:
                return False
        return True

    def lay_out(self, line: Line, me: Keepers, *, is_known: bool) -> None:
        self._scatter(line, me.forests)
        for relic in me.recovered:
            line.move(self.pieces[relic], end="$")
        for duty, column in _COLUMNS.items():
            line.move(_RETAINER, end=column, count=me.retainers.count(duty))
            line.move_cards((card for card in me.column(duty) if card != RETAINER), end=column)

    def _scatter(self, line: Line, relics: Iterable[tuple[str, Relic]]) -> None:
        for forest, relic in relics:
            line.move(line.owner(self.seat) + self.pieces[relic], end=forest)

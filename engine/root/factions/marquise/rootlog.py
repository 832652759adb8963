"""The Marquise in Rootlog."""

from engine.root.factions.marquise.moves import Hospitalized
from engine.root.model.effects import Deed, Pieces, Transfer
from engine.root.rootlog_style import Line, RootlogStyle


class Style(RootlogStyle):
    letters = {"marquise": "C"}
    pieces = {"keep": "t_k", "wood": "t", "sawmill": "b_s", "workshop": "b_w", "recruiter": "b_r"}

    _hospital = 0
    """Where the warriors about to be placed fell, if they come from Field Hospitals."""

    def write(self, line: Line, effect: Deed) -> bool:
        match effect:
            case Hospitalized(clearing=clearing):
                self._hospital = clearing
            case Transfer(seat, Pieces(piece=piece, count=count), target=(keep, *_)) if (
                self._hospital
            ):
                # Rootlog has them move to the keep, where the rules remove and place them.
                thing = line.piece(seat, piece, self._hospital)
                line.unremove(thing, self._hospital, count)
                line.move(thing, self._hospital, keep, count)
                self._hospital = 0
                return True
        return False

"""The Corvids' plots and phases."""

from collections import Counter
from collections.abc import Iterator

from engine.root.factions.corvids.board import PLOT, PLOTS, Corvids
from engine.root.factions.corvids.turn import Exert
from engine.root.model.cards import HIDDEN
from engine.root.model.regions import size
from engine.root.model.state import State
from engine.words import counted, listing
from tui.root.faction_look import Checklist, FactionLook, PieceLook, drawing, is_pending
from tui.root.styles import NONE, label
from tui.widgets.text import Part, first_fit, joined, line


class CorvidsLook(FactionLook):
    colour, letter = "$indigo", "C"
    pieces = {
        PLOT: PieceLook("? plot", "?", "?"),
        "bomb": PieceLook("¤ bomb", "¤", "¤"),
        "snare": PieceLook("§ snare", "§", "§"),
        "extortion": PieceLook("¢ extortion", "¢ extort", "¢"),
        "raid": PieceLook("» raid", "»", "»"),
    }

    def token(self, me: Corvids, piece: str, clearing: int) -> PieceLook:
        """The Corvids see what lies under each `?`."""
        if piece != PLOT or (plot := me.face_down()[clearing]) == HIDDEN:
            return self.pieces[piece]
        return PieceLook(*(f"?{it}" for it in self.pieces[plot]))

    def remarks(self, me: Corvids, clearing: int) -> Iterator[str]:
        if (plot := me.face_down().get(clearing, HIDDEN)) != HIDDEN:
            yield f"Face down: {plot}"
        if misses := me.ruled_out(clearing):
            yield f"Shown to be no {listing(misses, 'or')}"

    def board(self, known: State, me: Corvids, width: int) -> Iterator[Part]:
        face_up = sorted((site, plot) for plot in PLOTS for site in me.sites[plot])
        yield self._plots("Face up", face_up, width)
        yield self._plots("Face down", list(me.face_down().items()), width)
        for clearing in me.sites[PLOT]:
            if misses := me.ruled_out(clearing):
                yield line(label(f"{clearing} is no"), listing(misses, "or"))
        supply = f"{counted(me.supply, 'warrior')}, {counted(me.left(PLOT), 'plot')}"
        yield first_fit(width, *(line(label(it), supply) for it in ("Supply", "Sup.")))
        yield _scoring(me)

    def _plots(self, title: str, plots: list[tuple[int, str]], width: int) -> Part:
        """Each by its type and clearing, or by its clearing alone if the type is a secret."""
        if not plots or plots[0][1] == HIDDEN:
            return line(label(title), ", ".join(str(site) for site, _ in plots) or NONE)
        named = ", ".join(f"{plot} {site}" for site, plot in plots)
        signed = (line((self.pieces[it].sign, self.colour), str(site)) for site, it in plots)
        return first_fit(width, *(line(label(title), it) for it in (named, joined(" ", signed))))

    def checklist(self, known: State, me: Corvids, width: int) -> Checklist:
        if known.phase == "birdsong":
            step = 3 if me.has_recruited else int(not me.may_craft)
            return Checklist(["Craft", "Flip plots", "Recruit"], step)
        if known.phase == "daylight":
            return Checklist([f"Act: {me.actions_left} left"])
        return Checklist(["Exert, or else", drawing(me)], not is_pending(known, Exert))

    def status(self, known: State, me: Corvids, width: int) -> Iterator[Part]:
        yield line(label("Supply"), counted(me.supply, "warrior"))
        if HIDDEN not in me.faces:
            spare = Counter(me.spare_plots()).items()
            signs = " ".join(self.pieces[plot].sign * count for plot, count in spare)
            yield line(label("Plots"), (signs, self.colour) if signs else NONE)
        yield _scoring(me)


def _scoring(me: Corvids) -> Part:
    points = size(me.open_plots()) + 1
    return line(label("Next flip"), f"+{points}  ", label("Draws"), str(me.draws()))


LOOKS = {"corvids": CorvidsLook()}

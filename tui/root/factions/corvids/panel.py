"""The Corvids' plots and phases."""

from collections import Counter
from collections.abc import Iterator

from engine.root.factions.corvids.board import PLOT, PLOTS, Corvids
from engine.root.factions.corvids.turn import Exert
from engine.root.model.cards import HIDDEN
from engine.root.model.regions import Region, clearings, size
from engine.root.model.state import State
from engine.words import counted, listing
from tui.root.faction_look import Checklist, FactionLook, PieceLook, drawing, is_pending, may_craft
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
        face_up = {site: plot for plot in PLOTS for site in me.sites[plot]}
        yield self._plots("Face up", face_up, width)
        yield self._plots("Face down", me.face_down(), width)
        yield from wrong_guesses(me, me.holdings)
        supply = f"{counted(me.supply, 'warrior')}, {counted(me.left(PLOT), 'plot')}"
        yield first_fit(width, *(line(label(it), supply) for it in ("Supply", "Sup.")))
        yield _scoring(me)

    def _plots(self, title: str, plots: dict[int, str], width: int) -> Part:
        """By name if they fit on a row, or else by sign. Secret ones go by clearing alone."""
        if not plots or HIDDEN in plots.values():
            return line(label(title), f"in {listing(plots)}" if plots else NONE)
        sites = {plot: [it for it in plots if plots[it] == plot] for plot in plots.values()}
        where = {plot: f" in {listing(each)}" for plot, each in sites.items()}
        named = (line(plot, it) for plot, it in where.items())
        signed = (line((self.pieces[plot].sign, self.colour), it) for plot, it in where.items())
        return first_fit(width, *(line(label(title), joined(", ", it)) for it in (named, signed)))

    def checklist(self, known: State, me: Corvids, width: int) -> Checklist:
        if known.phase == "birdsong":
            step = 0 if may_craft(known) else 1 if me.ready_plots() else 2
            return Checklist(["Craft", "Flip plots", "Recruit"], 3 if me.has_recruited else step)
        if known.phase == "daylight":
            return Checklist([f"Act: {me.actions_left} left"])
        return Checklist(["Exert, or else", drawing(me)], not is_pending(known, Exert))

    def status(self, known: State, me: Corvids, width: int) -> Iterator[Part]:
        yield line(label("Supply"), counted(me.supply, "warrior"))
        if HIDDEN not in me.faces:
            spare = Counter(me.spare_plots()).items()
            signs = " ".join(self.pieces[plot].sign * count for plot, count in spare)
            yield line(label("Spare plots"), (signs, self.colour) if signs else NONE)
        yield _scoring(me)


def wrong_guesses(me: Corvids, area: Region) -> Iterator[Part]:
    for clearing in clearings(area & me.hidden_plots()):
        if misses := me.ruled_out(clearing):
            yield line(label(f"Plot in {clearing}:"), f"no {listing(misses, 'or')}")


def _scoring(me: Corvids) -> Part:
    points = size(me.open_plots()) + 1
    return line(label("Next flip"), f"+{points}  ", label("Draws"), str(me.draws()))


LOOKS = {"corvids": CorvidsLook()}

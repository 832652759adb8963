"""The Captains, the Stash, the Prisoners and their phases."""

from collections import Counter
from collections.abc import Iterator, Sequence

from textual.content import Content

from engine.root.factions.knaves.board import ACCLAIM, Knaves
from engine.root.factions.knaves.captains import Captain, the_captain
from engine.root.factions.knaves.turn import ProtectTheWeak
from engine.root.model.frames import Frame
from engine.root.model.state import State
from engine.root.rules.hands import DrawAndDiscard
from engine.words import counted, seat_title
from tui.root.faction_look import (
    Checklist,
    FactionLook,
    ForestPiece,
    PieceLook,
    drawing,
    is_pending,
)
from tui.root.factions import look_of
from tui.root.factions.knaves.captains import place_name
from tui.root.styles import colour, grouped, initial, label, track
from tui.widgets.text import Part, first_fit, joined, line

CAPTAIN, STAR = "♞", "☆"


def captain_sign(me: Knaves, captain: Captain) -> str:
    """They are numbered in the order in which they were chosen."""
    return f"{CAPTAIN}{list(me.posts).index(captain) + 1}"


def _captain_look(me: Knaves, captain: Captain) -> PieceLook:
    sign = captain_sign(me, captain)
    return PieceLook(f"{sign} {captain}", sign, sign)


def _plain(sign: str) -> PieceLook:
    return PieceLook(sign, sign, sign)


class KnavesLook(FactionLook):
    colour, letter, panel_width = "$violet", "N", 28  # a Vagabond's, whom they never meet
    pieces = {ACCLAIM: PieceLook(f"{STAR} acclaim", STAR, STAR)}
    legend = {STAR: "acclaim", f"{CAPTAIN}1": "Captain", "( )": "Prisoner"}

    def figures(self, me: Knaves, clearing: int) -> Sequence[PieceLook]:
        return [_captain_look(me, it) for it in me.party_at(clearing).captains]

    def forest_pieces(self, me: Knaves, forest: str) -> Sequence[ForestPiece]:
        """As in a clearing, the count includes the Captains. A lone Captain needs none."""
        party = me.party_at(forest)
        found = [
            ForestPiece(the_captain(it), _captain_look(me, it), "", True) for it in party.captains
        ]
        if owner := me.prisons.get(forest):
            title, cage = f"a Prisoner of the {seat_title(owner)}", f"({look_of(owner).letter})"
            found.append(ForestPiece(title, _plain(cage), owner, True))
        if party.skunks:
            count = _plain(f"{self.letter}{party.size}")
            found.append(ForestPiece(counted(party.skunks, "Skunk"), count, "", True))
        return found

    def board(self, known: State, me: Knaves, width: int) -> Iterator[Part]:
        yield from (_captain(me, it, width) for it in me.posts)
        yield from _stash(me)
        acclaim = track(len(me.sites[ACCLAIM]), me.stocks[ACCLAIM].count, me.seat)
        yield line(label(STAR), acclaim, " ", label("Supply"), str(me.supply))
        yield _mockery(me, width)

    def checklist(self, known: State, me: Knaves, width: int) -> Checklist:
        if known.phase == "birdsong":
            return Checklist(["Ready a Captain"])
        if known.phase == "daylight":
            return Checklist([f"Actions: {me.actions_left} left"])
        later: tuple[type[Frame], ...] = (ProtectTheWeak, DrawAndDiscard)
        done = sum(not is_pending(known, it) for it in later)
        return Checklist(["Mock the powerful", "Protect the weak", drawing(me)], 1 + min(done, 1))

    def status(self, known: State, me: Knaves, width: int) -> Iterator[Part]:
        if me.acting:
            yield _captain(me, me.acting, width)
        yield _mockery(me, width)
        if me.stash:
            yield line(label("Stash"), grouped(me.stash))


def _captain(me: Knaves, captain: Captain, width: int) -> Content:
    """One who has retired is ticked off."""
    mark = "▸" if captain == me.acting else "✓" if captain in me.retired else " "
    style = "bold" if captain == me.acting else "$muted" * (captain in me.retired)
    name = line(
        mark, (captain_sign(me, captain), colour(me.seat)), (f" {captain.capitalize()}", style)
    )
    post = me.posts[captain]
    wheres = (
        (f" in {place_name(post)}", f" {place_name(post)}", " forest") if post else (" fallen",)
    )
    return first_fit(width, *(line(name, (it, "$muted")) for it in wheres))


def _stash(me: Knaves) -> Iterator[Content]:
    yield line(label("Stash"), grouped(me.stash) or "-")
    if me.face_down:
        yield line(label("Face down"), (grouped(me.face_down), "$muted"))


def _mockery(me: Knaves, width: int) -> Content:
    """The Prisoners, and what this Evening would score."""
    held = joined(" ", (initial(*each) for each in Counter(me.prisoners).items())) or line("0")
    points = line("  ", label("Mock"), f"+{sum(me.mockery())}")
    return first_fit(width, *(line(label(it), held, points) for it in ("Prisoners", "Held")))


LOOKS = {"knaves": KnavesLook()}

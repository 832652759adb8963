"""The Elder Treetop: one more slot, whose building is worth a point more (LM13 to LM15).

A building comes and goes as usual, and is taken to be on the ground if it can be. A question then
follows only if it could as well be the one in the Treetop.
"""

from collections.abc import Sequence
from typing import Any, Final

from msgspec.structs import replace

from engine.game import Refusal, Seat
from engine.root.landmarks.landmark import Landmark
from engine.root.model.actions import Action
from engine.root.model.battle import Loss
from engine.root.model.effects import Did
from engine.root.model.frames import Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import Region, region
from engine.root.model.state import State
from engine.words import one_of

TREETOP: Final = "treetop"
GROUND: Final = "ground"


class Slot(Action, frozen=True, tag="slot"):
    slot: str
    wording = "Pick the {slot} slot"
    is_routine = True


_SLOTS: Final = (Slot(GROUND), Slot(TREETOP))


class Treetop(Landmark, frozen=True):
    name, title = TREETOP, "Elder Treetop"
    needs = "a corner"
    suits_two_players = False
    events = (Slot,)
    vocabulary = {"slot": (GROUND, TREETOP)}

    def sites(self, state: State) -> Region:
        return region(state.map.opposite)

    def settle(self, state: State) -> None:
        state.shift_slots(self.site(state), 1)

    def furnish(self, state: State, things: Sequence[str]) -> None:
        """With none named, it holds a building only if the ground has no room for it."""
        state.stack[:] = [it for it in state.stack if not isinstance(it, PickSlot)]
        site = self.site(state)
        standing = {
            piece: player.seat
            for player in state.players.values()
            for piece in player.pieces_in(site)
            if player.stocks[piece].is_building
        }
        for name in things:
            if not standing:
                raise Refusal(f"No building is in {site}.")
            piece = one_of(name, standing, f"a building in {site}")
            state.treetop = standing[piece], piece

    def furnishings(self, state: State) -> Sequence[str]:
        return state.treetop[1:] if state.treetop else ()

    def as_json(self, known: State) -> Any:
        return known.treetop and dict(zip(("faction", "piece"), known.treetop, strict=True))

    def on_building(self, state: State, owner: Player, piece: str, clearing: int) -> None:
        """Our ruling: the builder picks the slot, but a replacement takes the old one's (LM14)."""
        if clearing != self.site(state):
            return
        building = owner.seat, piece
        match [it for it in state.losses if it.was_replaced and it.clearing == clearing]:
            case [old] if _is_in_doubt(state, old):
                state.then(PickFallen(owner.seat, clearing, old.owner, old.piece, building))
            case [old] if old.was_aloft:
                _perch(state, building)
            case [] if not state.treetop and state.free_slots[clearing]:
                state.then(PickSlot(owner.seat, clearing, piece))
            case [] if not state.treetop:
                _perch(state, building)

    def on_taking_off(self, state: State, loss: Loss) -> None:
        """Our ruling: in battle the owner says which of two like buildings falls (LM14)."""
        if loss.clearing != self.site(state) or state.treetop != (loss.owner, loss.piece):
            return
        if loss.remover == loss.owner:  # no point is at stake, so that is the one to give up
            state.treetop = None
        elif not _is_in_doubt(state, loss):
            _fell(state, loss)
        elif not loss.was_replaced:
            chooser = loss.owner if state.battle else loss.remover
            question = PickFallen(chooser, loss.clearing, loss.owner, loss.piece)
            if question not in state.stack:
                state.then(question)

    def on_removing(self, state: State, remover: Player, losses: Sequence[Loss]) -> None:
        """Our ruling: any kind of removal earns the point (LM15)."""
        if any(it.was_aloft and it.owner not in remover.partners for it in losses):
            state.score(remover, 1, "the Elder Treetop")


def _is_in_doubt(state: State, loss: Loss) -> bool:
    """Whether the building that is gone and one that still stands could each be the Treetop's."""
    is_alike = state.treetop == (loss.owner, loss.piece)
    return is_alike and loss.clearing in state.players[loss.owner].sites[loss.piece]


def _fell(state: State, loss: Loss) -> None:
    place, state.treetop = state.losses.index(loss), None
    aloft = replace(loss, was_aloft=True)
    state.losses = (*state.losses[:place], aloft, *state.losses[place + 1 :])


def _perch(state: State, building: tuple[Seat, str]) -> None:
    state.treetop = seat, piece = building
    state.effects.append(Did(seat, f"put the {_spoken(piece)} in the Elder Treetop"))


def _spoken(piece: str) -> str:
    return piece.replace("_", " ")


class PickSlot(Question, frozen=True):
    clearing: int
    piece: str

    def run(self, state: State, me: Player) -> Options:
        return _SLOTS if self.clearing in me.sites[self.piece] and not state.treetop else None

    def answer(self, state: State, me: Player, move: Slot) -> None:
        if move.slot == TREETOP:
            _perch(state, (me.seat, self.piece))

    def prompt(self, state: State, me: Player) -> str:
        return f"Which slot in {self.clearing} does the {_spoken(self.piece)} take?"


class PickFallen(Question, frozen=True):
    clearing: int
    owner: Seat
    piece: str
    heir: tuple[Seat, str] | None = None
    """The building that has taken its place."""

    def run(self, state: State, me: Player) -> Options:
        return _SLOTS if (loss := self._loss(state)) and _is_in_doubt(state, loss) else None

    def answer(self, state: State, me: Player, move: Slot) -> None:
        if move.slot == TREETOP and (loss := self._loss(state)):
            _fell(state, loss)
            if self.heir:
                _perch(state, self.heir)

    def prompt(self, state: State, me: Player) -> str:
        return f"Which {_spoken(self.piece)} in {self.clearing} is removed?"

    def _loss(self, state: State) -> Loss | None:
        wanted = self.owner, self.piece, self.clearing
        return next(
            (it for it in state.losses if (it.owner, it.piece, it.clearing) == wanted), None
        )

"""The shared rules as they apply to a faction of warriors, buildings and tokens."""

from typing import ClassVar

from engine.game import Seat
from engine.root.actions import Move
from engine.root.components import Suit
from engine.root.maps import Region, clearings
from engine.root.movement import make_move, moves
from engine.root.player import WARRIOR, Player
from engine.root.removal import LosePieces, remove
from engine.root.state import State


class Army(Player):
    crafts_with: ClassVar[str]

    def free_moves(self, state: State) -> list[Move]:
        return moves(state, self)

    def make_free_move(self, state: State, move: Move) -> None:
        make_move(state, self, move)

    def take_hits(self, state: State, clearing: int, hits: int, dealer: Seat) -> None:
        """C39: warriors first."""
        if fallen := min(hits, self.warriors[clearing]):
            remove(state, self, WARRIOR, clearing, fallen, dealer)
        if hits > fallen and self.holdings >> clearing & 1:
            state.stack.append(LosePieces(self.seat, clearing, hits - fallen, dealer))

    def be_wiped_out(self, state: State, area: Region, remover: Seat) -> None:
        for clearing in clearings(area & self.occupied()):
            if warriors := self.warriors[clearing]:
                remove(state, self, WARRIOR, clearing, warriors, remover)
            for piece, sites in list(self.sites.items()):
                if count := sites.count(clearing):
                    remove(state, self, piece, clearing, count, remover)

    def crafters(self, state: State) -> list[Suit]:
        """C47."""
        suits = [state.suits[clearing] for clearing in self.sites[self.crafts_with]]
        for suit in self.activated:
            if suit in suits:
                suits.remove(suit)
        return suits

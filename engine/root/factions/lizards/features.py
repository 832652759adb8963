"""What a bot sees beyond the board: what its gardens would score, and where more could stand."""

from collections.abc import Iterator
from typing import Final

from engine.root.bots.features import Bag, counted, signed
from engine.root.bots.insight import Insight
from engine.root.factions.lizards.board import GARDEN, POINTS, Lizards
from engine.root.factions.lizards.conspiracies import cost
from engine.root.factions.lizards.moves import (
    BuildGarden,
    Convert,
    RecruitCultist,
    Sacrifice,
    Sanctify,
    Score,
)
from engine.root.model.actions import Action, Attack, Discard, Done, Move
from engine.root.model.cards import SUIT, Suit
from engine.root.model.regions import clearings, has, size

_FEW: Final = (0, 1, 2, 3)


class LizardsInsight(Insight[Lizards]):
    def of_board(self) -> Bag:
        me = self.me
        income = {suit: POINTS[me.gardens(suit)] for suit in GARDEN}
        held = {SUIT[card] for card in me.hand + me.revealed}
        return (
            counted("gardens.income", sum(income.values()))
            + counted("gardens.income.held", sum(income[it] for it in GARDEN if it in held))
            + counted("gardens.draws", me.draws())
            + counted("gardens.room", size(me.ruled & self.state.buildable), _FEW)
            + counted("cult.cards", len(me.hand + me.revealed))
            + "outcast.stays " * me.next_outcast()[1]
        )

    def of_clearings(self) -> Iterator[tuple[int, Bag]]:
        coming, _ = self.me.next_outcast()
        for suit in GARDEN:
            mark = f"gardens={self.me.gardens(suit)} " + "outcast.next " * (suit == coming)
            for clearing in clearings(self.state.of_suit[suit]):
                yield clearing, mark
        yield from self.threats(self.me.holdings)

    def of_move(self, move: Action) -> Bag:
        me = self.me
        match move:
            case Score():
                suit = move.scored_suit()
                kept = len(me.hand + me.revealed) + me.draws() - 1
                return self._ritual(move, suit) + counted("Score.kept", kept)
            case BuildGarden(clearing, card):
                return self._ritual(move, SUIT[card]) + self._safety("plant", clearing)
            case RecruitCultist(clearing, card):
                return self._ritual(move, SUIT[card]) + self._gain("preach", clearing, SUIT[card])
            case Sanctify(clearing):
                return self._conspiracy(move) + self._safety("sanctify", clearing)
            case Convert(clearing, seat):
                owner = self.state.players[seat]
                bares = owner.warriors[clearing] == 1 and has(owner.holdings, clearing)
                gain = self._gain("convert", clearing, me.outcast or "")
                return self._conspiracy(move) + gain + "convert.bares " * bares
            case Move() | Attack():
                return self._conspiracy(move)
            case Sacrifice():
                return counted("sacrifice.acolytes", me.acolytes)
            case Discard(card):
                return self._ritual(move, SUIT[card])
            case Done() if self.state.phase == "birdsong":
                return counted(f"saved.acolytes.hated={me.is_hated}", me.acolytes, _FEW)
        return ""

    def _held(self, suit: Suit) -> int:
        return sum(SUIT[card] == suit for card in self.me.hand)

    def _ritual(self, move: Action, suit: Suit) -> Bag:
        me, verb, alike = self.me, type(move).__name__, self._held(suit)
        is_last_to_score = alike == 1 and suit not in me.scored and POINTS[me.gardens(suit)] > 0
        return (
            f"{verb}.gardens={me.gardens(suit)} "
            + f"{verb}.gardens={me.gardens(suit)}.held={min(alike, 3)} "
            + counted(f"{verb}.alike", alike)
            + f"{verb}.last " * is_last_to_score
        )

    def _conspiracy(self, move: Action) -> Bag:
        me, verb, suit = self.me, type(move).__name__, self.me.outcast or ""
        spare = me.acolytes - cost(me, type(move))
        return (
            f"{verb}.hated={me.is_hated}.spare={min(spare, 3)} "
            f"{verb}.outcast.gardens={me.gardens(suit)}.held={min(self._held(suit), 2)} "
        )

    def _safety(self, name: str, clearing: int) -> Bag:
        is_second = has(self.me.holdings, clearing)
        return signed(f"{name}.threat", self.threat(clearing)) + f"{name}.second " * is_second

    def _gain(self, name: str, clearing: int, suit: Suit) -> Bag:
        """What one more warrior does: guard a garden, or bring a free slot nearer."""
        me, bag = self.me, ""
        if has(me.holdings, clearing):
            bag = f"{name}.guards={min(me.warriors[clearing], 4)} "
            bag += signed(f"{name}.threat", self.threat(clearing))
        if slots := self.state.free_slots[clearing]:
            short = max(0, min(self.shortfall(clearing), 4))
            bag += f"{name}.short={short}.held={min(self._held(suit), 3)} "
            bag += f"{name}.short={short}.gardens={me.gardens(suit)} {name}.slots={slots} "
        return bag


INSIGHT = LizardsInsight

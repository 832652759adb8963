"""The other Magpies that could have turned up. Each is a new deal, played to the same point."""

from collections.abc import Iterable

from engine.game import Event
from engine.history import Node
from engine.sorrow.deck import MAGPIES, Deck, Magpie
from engine.sorrow.effects import Revealed
from engine.sorrow.events import Deal
from engine.sorrow.view import View
from engine.sorrow.what_if import deal_with
from engine.words import counted
from tui.luck import DEALT_AGAIN, Luck, LuckReader, Possibility
from tui.sorrow.faces import Faces


class SorrowLuck(LuckReader):
    def count(self, node: Node) -> int:
        """A deal that the player gave cannot be changed."""
        is_shuffled = self.table.setup.options.deal is None
        return super().count(node) + len(_revealed(node)) * is_shuffled

    def read(self, node: Node, nth: int) -> Luck:
        if nth < super().count(node):
            return super().read(node, nth)
        start, *way = reversed(list(node.lineage()))
        deal, *moves = (it.event for it in way if it.event)
        assert isinstance(deal, Deal)
        view = self._view([deal, *moves])
        cards, (revealed,) = view.cards, _revealed(node)
        real = next(it for it in MAGPIES if cards.title(Magpie(it)) == revealed.magpie)
        unseen, faces = {*MAGPIES} - _seen(view.deck) | {real}, Faces(cards)

        def turning_up(number: int) -> Possibility:
            stream, card = self.table.what_if_stream(node), Magpie(number, up=True, seen=True)
            other = deal if number == real else deal_with(deal, unseen, real, number, stream)
            events, fly = (other, *moves), f"fly {faces.fly(card)}"
            effect = f"{faces.gist(card)}. It has {fly} and {counted(cards.stars(card), 'star')}."
            tried = _reached(start, events)
            return Possibility(cards.title(card), fly, effect, events, tried, self._view(events))

        title = f"The Magpie that turned up in turn {view.turn}"
        possibilities = [turning_up(number) for number in sorted(unseen)]
        return Luck(title, start, node, possibilities, remark=DEALT_AGAIN, news=node.effects)

    def _view(self, events: Iterable[Event]) -> View:
        game, history = self.table.game, self.table.history
        state = history.state_at(history.nodes[0])
        for event in events:
            game.apply(state, event)
        view: View = game.view(state, self.seat)
        return view


def _revealed(node: Node) -> list[Revealed]:
    return [it for it in node.effects if isinstance(it, Revealed) and it.was_secret]


def _seen(deck: Deck) -> set[int]:
    return {card.number for card in deck if isinstance(card, Magpie) and card.seen}


def _reached(start: Node, events: Iterable[Event]) -> Node | None:
    node: Node | None = start
    for event in events:
        node = node and node.child(event)
    return node

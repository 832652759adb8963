"""The actions of a record that concern cards, applied to the table."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Final

from engine.game import Refusal, Seat
from engine.root.model.cards import CARDS, DOMINANCE, PRINTINGS, SUIT, Card, card_title
from engine.root.model.player import Player
from engine.root.model.zones import DECK, DISCARDS, Where, hand_of
from engine.root.rootlog_reading.actions import (
    Area,
    Board,
    CardName,
    Discards,
    Hand,
    Marker,
    Reveal,
    Spot,
    Term,
    Tile,
)
from engine.root.rootlog_reading.faction_reader import AnyReader
from engine.root.rootlog_reading.tabletop import Tabletop, Wanted
from engine.root.rules.piles import discard_pile
from engine.words import counted, listing, quoted, seat_title, with_article
from saves.rootlog.letters import DECKS, spellings

_SHORTEST_PREFIX: Final = 3
_NAMES: Final = sorted(
    {name for deck in DECKS for card in PRINTINGS[deck] for name in spellings(card.id)}
)


class CardMoves:
    def __init__(self, table: Tabletop, readers: Mapping[Seat, AnyReader]) -> None:
        self._table, self._state, self._readers = table, table.state, readers
        self._by_name: dict[str, Wanted] = {"": table.any_card}
        for card in table.any_card:
            for name in spellings(card):
                self._by_name[name] = self._by_name.get(name, frozenset()) | {card}
        self._meant: dict[str, str | None] = {}
        self.nameless: Wanted = frozenset()
        """In a record that names every card that it can: those that it gives only the suit of."""
        self.shown: list[Card] = []
        """Those revealed in this turn, which cannot be revealed again."""

    def wanted(self, card: CardName) -> Wanted:
        """A wrong name leaves the suit, and a wrong suit the name."""
        table = self._table
        of_suit = table.of_suit(card.suit)
        if not card.name:
            return (card.suit and of_suit & self.nameless) or of_suit
        if (name := self._name_meant(card.name)) is None:
            table.warn(f"This deck has no card {quoted(card.name)}.")
            return of_suit
        if not (fitting := self._by_name[name] & of_suit):
            table.warn(f"That card is not a {card.suit}.")
        return fitting or self._by_name[name]

    def _name_meant(self, name: str) -> str | None:
        """It may be cut short or misspelt, but a card of another deck is no slip of the pen."""
        if name not in self._meant:
            begun = [it for it in _NAMES if it.startswith(name) and len(name) >= _SHORTEST_PREFIX]
            close = [name] * (name in _NAMES) or begun or get_close_matches(name, _NAMES, 3, 0.8)
            self._meant[name] = next((it for it in close if it in self._by_name), None)
        return self._meant[name]

    # Moves

    def move(self, term: Term, end: Spot) -> None:
        assert isinstance(term.thing, CardName)
        table, wanted = self._table, self.wanted(term.thing)
        if isinstance(end, Hand) and not end.seat:
            table.warn(f"That faction is not playing, so the {table.current.title} got the card.")
            end = Hand(table.current.seat)
        if not all(isinstance(it, Hand | Board | Discards | None) for it in (term.start, end)):
            raise Refusal("A card cannot be there.")
        if isinstance(end, Board) and self._is_activation(wanted, end):
            self._activate(self._state.players[end.seat], wanted, term)
            return
        source = self._source(term.thing, term.start, end, wanted)
        moved = 0
        try:
            for _ in range(term.count):
                if isinstance(end, Board) and (
                    fault := self._readers[end.seat].card_fault(wanted, end.column)
                ):
                    raise Refusal(fault)
                self._put(self._take(source, wanted), source, end)
                moved += 1
        finally:
            if moved:
                self._tell(_in_words(wanted, moved), source, end)

    def _source(self, card: CardName, start: Spot, end: Spot, wanted: Wanted) -> Where | Board:
        """With no start it is the deck, but not always in what people write."""
        table = self._table
        match start:
            case Hand(seat):
                return hand_of(seat or table.current.seat)
            case Board():
                return start
            case Discards():
                return DISCARDS
        if table.is_setup or table.is_thorough:
            return DECK
        if end is None:
            return hand_of(table.current.seat)
        if isinstance(end, Hand):
            if wanted <= DOMINANCE and table.clues.fitting(self._state.discards, wanted):
                return DISCARDS
            return self._readers[table.current.seat].source_of_card(card, end.seat) or DECK
        is_retained = isinstance(end, Board) and end.column and end.seat == table.current.seat
        return hand_of(table.current.seat) if is_retained else DECK

    def _take(self, source: Where | Board, wanted: Wanted) -> Card:
        table = self._table
        if isinstance(source, Board):
            return self._readers[source.seat].take_card(wanted, source.column)
        if source == DECK:
            return table.draw(wanted)
        if source == DISCARDS:
            found = table.find(DISCARDS, wanted) or table.find(discard_pile(self._state), wanted)
            if found:
                return found
        return table.take(source, wanted)

    def _put(self, card: Card, source: Where | Board, end: Spot) -> None:
        table = self._table
        match end:
            case Hand(seat):
                table.put((card,), hand_of(seat))
            case Board(seat, column):
                self._readers[seat].put_card(card, column)
            case _ if table.is_setup and source != DECK:  # the advanced setup puts two back
                table.put_back()
            case _:
                table.discard((card,))

    def _tell(self, cards: str, source: Where | Board, end: Spot) -> None:
        table = self._table
        giver = source.seat or (end.seat if isinstance(end, Hand | Board) else table.current.seat)
        if isinstance(source, Board):
            cards += f" from their {self._readers[giver].pile_name(source.column)}"
        verb = "drew" if source == DECK else "took back" if source == DISCARDS else ""
        match end:
            case Board(seat, column) if seat == giver:
                what = f"{verb or 'added'} {cards} to their {self._readers[seat].pile_name(column)}"
            case Board(seat, column):
                pile = self._readers[seat].pile_name(column)
                what = f"gave {cards} to the {pile} of the {seat_title(seat)}"
            case Hand(seat) if seat != giver:
                what = f"gave {cards} to the {seat_title(seat)}"
            case Hand():
                what = f"{verb or 'took'} {cards}"
            case _:
                what = f"{'put back' if table.is_setup else 'discarded'} {cards}"
        table.did(giver, what)

    # Dominance

    def _is_activation(self, wanted: Wanted, board: Board) -> bool:
        """On a board that takes any card, only the score marker that follows can tell."""
        following = self._table.following
        if board.column or not wanted & DOMINANCE:
            return False
        if isinstance(following, Marker) and following.seat == board.seat:
            return True
        return wanted <= DOMINANCE and bool(self._readers[board.seat].card_fault(wanted, ""))

    def _activate(self, me: Player, wanted: Wanted, term: Term) -> None:
        if me.dominance:
            raise Refusal(f"The {me.title} had a dominance card in play already.")
        table, wanted = self._table, wanted & DOMINANCE
        if not wanted:
            raise Refusal("Two players leave the dominance cards out.")
        source = DISCARDS if term.start == Discards() else hand_of(me.seat)
        card = table.draw(wanted) if table.is_setup else self._take(source, wanted)
        me.dominance = min(table.clues.could_be(card))
        table.clues.narrow(card, frozenset((me.dominance,)))
        table.did(me.seat, f"activated {card_title(me.dominance)}", is_notable=True)

    def move_marker(self, marker: Marker) -> None:
        """The card should have been played just before."""
        me = self._state.players[marker.seat]
        if not me.dominance:
            self._activate(me, self._table.any_card, Term(1, CardName()))
            self._table.warn("No dominance card was played, so Weald has guessed which it is.")

    # Cards that go without saying

    def craft(self, thing: CardName | Tile) -> None:
        table, me = self._table, self._table.current
        if isinstance(thing, CardName):
            wanted = self._to_craft(thing)
            item = CARDS[min(wanted)].item
        else:
            item = thing.item
            wanted = frozenset(it for it in table.any_card if CARDS[it].item == item)
            wanted = wanted & self._just_shown() or wanted
        reader, is_lasting = (
            self._readers[me.seat],
            CARDS[min(wanted or CARDS)].kind == "persistent",
        )
        if item:
            table.take_from_supply(item)
            reader.put_item(item, Area())
            if not table.is_setup:
                table.discard((table.take(hand_of(me.seat), wanted),))
        else:
            if min(wanted) in me.crafted:
                raise Refusal(f"The {me.title} had that card in play already.")
            card = table.draw(wanted) if table.is_setup else table.take(hand_of(me.seat), wanted)
            if is_lasting:
                reader.keep_crafted(card)
            else:
                table.discard((card,))
        what = f"the {item}" if item else _in_words(wanted, 1).partition(" (")[0]
        table.did(me.seat, f"crafted {what}", is_notable=True)

    def _just_shown(self) -> Wanted:
        """Weald's exports show the card that makes an item, where there could be a doubt."""
        table = self._table
        latest = table.previous
        terms = latest.terms if table.is_thorough and isinstance(latest, Reveal) else ()
        cards = (self.wanted(it.thing) for it in terms if isinstance(it.thing, CardName))
        return next(cards, frozenset())

    def _to_craft(self, card: CardName) -> Wanted:
        if self._name_meant(card.name) is None:
            raise Refusal(f"This deck has no card {quoted(card.name)}.")
        if not (wanted := frozenset(it for it in self.wanted(card) if CARDS[it].cost)):
            raise Refusal("That card cannot be crafted.")
        return wanted

    def play_ambush(self, seat: Seat, suit: str) -> None:
        table = self._table
        table.discard((table.take(hand_of(seat), self.wanted(CardName(suit, "@"))),))

    def reveal(self, reveal: Reveal) -> None:
        """It moves nothing, but tells what the hand has held."""
        table, told = self._table, []
        hand = self._state.players[reveal.seat].hand
        for term in reveal.terms:
            assert isinstance(term.thing, CardName)
            wanted = self.wanted(term.thing)
            told.append(_in_words(wanted, term.count))
            for _ in range(term.count):
                unshown = (it for it in hand if reveal.viewers or it not in self.shown)
                for card in table.clues.fitting(unshown, wanted)[:1]:
                    table.clues.narrow(card, wanted)
                    self.shown += [card] * (not reveal.viewers)
        viewers = f" to the {listing(map(seat_title, reveal.viewers))}" * bool(reveal.viewers)
        table.did(reveal.seat, f"showed {listing(told) if told else 'their hand'}{viewers}")


def _in_words(wanted: Wanted, count: int) -> str:
    """Such as `2 fox cards`, or `Anvil (fox)`."""
    suits, names = {SUIT[it] for it in wanted}, {CARDS[it].name for it in wanted}
    if len(wanted) == 1:
        return f"{count} of " * (count > 1) + card_title(min(wanted))
    noun = min(names) if len(names) == 1 else f"{min(suits)} card" if len(suits) == 1 else "card"
    return counted(count, noun) if count > 1 else with_article(noun)

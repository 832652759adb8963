"""A position written in TOML, as a state. See docs/root-positions.md."""

from typing import Annotated, Any

from msgspec import Meta, Struct, defstruct

from engine.game import Refusal
from engine.root.components import CLEARING_SUITS, DOMINANCE, ITEMS, card_title
from engine.root.factions import FACTIONS
from engine.root.factions.sheets import SHEETS
from engine.root.maps import MAPS, clearings, region
from engine.root.sheet import Clearing, deal, take_item
from engine.root.state import State
from engine.root.turn import PHASES, SUIT_MARKERS, DealSeats, DealSuits
from engine.words import listing, one_of, read_toml

_Face = Annotated[int, Meta(ge=0, le=3)]


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    map: str = "autumn"
    suits: tuple[str, ...] | None = None
    ruins: tuple[Clearing, ...] | None = None
    order: tuple[str, ...] | None = None
    turn: str | None = None
    phase: str = "birdsong"
    round: Annotated[int, Meta(ge=1, le=999)] = 1
    discard: tuple[str, ...] = ()
    available: tuple[str, ...] = ()
    deck: tuple[str, ...] | None = None
    items_gone: tuple[str, ...] = ()
    next_cards: tuple[str, ...] = ()
    next_dice: tuple[tuple[_Face, _Face], ...] = ()


_Position: Any = defstruct(
    "_Position",
    [(seat, sheet | None, None) for seat, sheet in SHEETS.items()],
    bases=(_Table,),
    frozen=True,
)


def read_position(text: str) -> State:
    """The state just before the named phase opens. Raises `Refusal`, naming what is wrong."""
    position = read_toml(text, _Position)
    sheets = {seat: sheet for seat in SHEETS if (sheet := getattr(position, seat)) is not None}
    if len(sheets) < 2:
        tables = listing((f"[{seat}]" for seat in SHEETS), "or")
        raise Refusal(f"A position needs a table for each of two or more factions: {tables}.")
    state = _empty_table(position, list(sheets))
    for stage in ("lay_out", "check"):
        for seat, sheet in sheets.items():
            try:
                getattr(sheet, stage)(state, state.players[seat])
            except Refusal as refusal:
                raise Refusal(f"[{seat}] {refusal}") from None
    _lay_out_piles(position, state)
    state.effects.clear()
    state.then(DealSuits(state.current), DealSeats(state.current))
    return state


def _empty_table(position: _Table, seats: list[str]) -> State:
    board = MAPS[one_of(position.map, MAPS, "a map")]
    ruins = board.ruins if position.ruins is None else region(position.ruins)
    if ruins & ~board.ruins:
        raise Refusal(f"This map's ruins are in {listing(clearings(board.ruins))}.")
    state = State.empty(board, [FACTIONS[seat].seated(seat) for seat in seats], ruins)
    if position.suits is not None:
        suits = tuple(one_of(suit, CLEARING_SUITS, "a clearing's suit") for suit in position.suits)
        if sorted(suits) != SUIT_MARKERS:
            raise Refusal("'suits' lists clearings 1 to 12, four of each suit (C15).")
        if board.printed_suits not in (None, suits):
            raise Refusal("This map's suits are printed on it: leave 'suits' out.")
        state.set_suits(suits)
    named = seats if position.order is None else position.order
    state.order = tuple(one_of(seat, seats, "a faction in this position") for seat in named)
    if sorted(state.order) != sorted(seats):
        raise Refusal(f"'order' lists {listing(seats)} once each.")
    turn = state.order[0] if position.turn is None else position.turn
    state.current, state.round = one_of(turn, seats, "a faction in this position"), position.round
    state.phase = one_of(position.phase, PHASES, "a phase")
    state.stack.append(PHASES[state.phase](state.current))
    return state


def _lay_out_piles(position: _Table, state: State) -> None:
    state.discards = deal(state, position.discard)
    state.available = tuple(sorted(deal(state, position.available)))
    for card in (*state.discards, *state.available):
        if (card in DOMINANCE) != (card in state.available):
            raise Refusal(
                f"{card_title(card)}: dominance cards, and no others, are 'available' (C59)."
            )
    state.next_cards, state.next_dice = deal(state, position.next_cards), position.next_dice
    if position.deck is not None:
        deck = deal(state, position.deck)
        rest, state.deck = state.deck, [*state.next_cards, *deck]
        state.discard(*rest)
    else:
        state.deck += state.next_cards
    state.deck.sort()
    if not state.deck:
        state.reshuffle()
    for item in position.items_gone:
        take_item(state, one_of(item, ITEMS, "an item"))

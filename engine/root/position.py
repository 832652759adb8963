"""A position written in TOML, as a state, and back. See docs/root-positions.md."""

from functools import lru_cache
from typing import Annotated, Any, Final

from msgspec import Meta, Struct, ValidationError, convert, defstruct, toml

from engine.decoding import read_toml, shape_problem
from engine.game import Refusal, Seat
from engine.lazy import Lazy
from engine.root.decks import DECKS
from engine.root.factions import FACTIONS, seated, seating_fault
from engine.root.landmarks.position import furnish, landmark_keys, lay_out_landmarks
from engine.root.maps import MAPS
from engine.root.maps.closed_paths import open_paths, still_closed
from engine.root.model.battle import Loss
from engine.root.model.cards import CLEARING_SUITS, DOMINANCE, card_title
from engine.root.model.player import WARRIOR
from engine.root.model.regions import OFF_MAP, clearings, region
from engine.root.model.rulebook import PHASES
from engine.root.model.state import State
from engine.root.model.zones import DISCARDS, Where
from engine.root.position_spec import (
    Clearing,
    PositionSpec,
    Stated,
    check_clearings,
    deal,
    keyed,
    spec_of,
    take_items,
    within,
)
from engine.root.rules.backs import shuffle_in, uncover_top
from engine.root.rules.floods import flooded_as_given
from engine.root.rules.piles import discard_pile, put, refill_deck
from engine.root.rules.setup import SETUPS, DealSeats, DealSuits
from engine.root.rules.turn import PHASE_STEPS
from engine.words import listing, one_of

_Face = Annotated[int, Meta(ge=0, le=3)]


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    map: str = "autumn"
    cards: str = "standard"
    setup: str = "standard"
    flooded: tuple[Clearing, ...] = ()
    suits: tuple[str, ...] | None = None
    ruins: tuple[Clearing, ...] | None = None
    landmarks: dict[str, Clearing | bool] = {}
    black_market: tuple[str, ...] = ()
    treetop: Annotated[tuple[str, ...], Meta(max_length=1)] = ()
    opened: tuple[tuple[Clearing, Clearing], ...] = ()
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


SPECS: Final[Lazy[type[PositionSpec]]] = Lazy(
    FACTIONS, lambda seat: spec_of(FACTIONS[seat].part("position").Spec, FACTIONS[seat].board)
)
"""The keys of each seat's table."""
TOP_KEYS: Final = (*_Table.__struct_fields__, *FACTIONS)


@lru_cache
def _shape_with(seats: tuple[Seat, ...]) -> Any:
    tables = [(seat, SPECS[seat], None) for seat in seats]
    return defstruct("_Position", tables, bases=(_Table,), frozen=True)


def read_position(text: str) -> State:
    """The state just before the named phase opens. Raises `Refusal`, naming what is wrong."""
    position = _read_keys(text)
    given = {seat: getattr(position, seat) for seat in FACTIONS if hasattr(position, seat)}
    if len(given) < 2:
        tables = listing((f"[{seat}]" for seat in FACTIONS), "or")
        raise Refusal(f"A position needs a table for each of two or more factions: {tables}.")
    if fault := seating_fault(list(given)):
        raise Refusal(fault)
    state = _empty_table(position, list(given))
    with within("landmarks:"):
        unplaced = lay_out_landmarks(state, position.landmarks)
    for seat, spec in given.items():
        with within(f"[{seat}]"):
            check_clearings(state.map, spec)
    with within("items_gone:"):
        take_items(state, position.items_gone)
    for step in ("lay_out", "link", "check"):
        for seat, spec in given.items():
            with within(f"[{seat}]"):
                getattr(spec, step)(state, state.players[seat])
        state.gather_rules()
    _check_coffin(state)
    with within("black_market:"):
        furnish(state, "black_market", deal(state, position.black_market))
    with within("treetop:"):
        furnish(state, "treetop", position.treetop)
    _lay_out_piles(position, state)
    state.effects.clear()
    uncover_top(state)
    state.then(DealSuits(state.current), DealSeats(state.current), *unplaced)
    return state


def write_position(state: State) -> str:
    """The file for a state that stands at the start of a turn."""
    document = _written(
        {
            "map": state.map.name,
            "cards": state.deck_type.name,
            "setup": "advanced" * state.is_expanded,
            "flooded": state.map.flooded,
            "suits": () if state.map.has_printed_suits else [*filter(None, state.own_suits)],
            "ruins": Stated(clearings(state.ruins)),
            **landmark_keys(state),
            "opened": [it for it in state.map.closed_paths if it not in still_closed(state)],
            "order": state.order,
            "turn": state.current,
            "round": state.round,
            "discard": state.discards,
            "available": state.available,
        }
    )
    for seat, me in state.players.items():
        document[seat] = _written(SPECS[seat].keys_for(state, me))
    return toml.encode(document).decode()


def _written(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: it.value if isinstance(it, Stated) else it for key, it in keys.items() if it}


def _read_keys(text: str) -> Any:
    document = _respelled(read_toml(text, dict[str, Any]), TOP_KEYS)
    seats = tuple(seat for seat in FACTIONS if seat in document)
    for seat in seats:
        if isinstance(document[seat], dict):
            with within(f"[{seat}]"):
                document[seat] = _respelled(document[seat], SPECS[seat].__struct_fields__)
    try:
        return convert(document, _shape_with(seats))
    except ValidationError as error:
        raise Refusal(shape_problem(error)) from None


def _respelled(table: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    def read(key: str) -> str:
        if keys is not TOP_KEYS and key in _Table.__struct_fields__:
            raise Refusal(f"'{key}' belongs at the top of the file, above the first faction.")
        return one_of(key, keys, "a key here")

    return keyed(table, read)


def _empty_table(position: _Table, seats: list[str]) -> State:
    with within("map:"):
        board = MAPS[one_of(position.map, MAPS, "a map")]
    with within("flooded:"):
        board = flooded_as_given(board, position.flooded, len(seats))
    with within("setup:"):
        is_advanced = one_of(position.setup, SETUPS, "a setup") == "advanced"
    if is_advanced and position.suits:
        board = board.with_dealt_suits()
    ruins = clearings(board.ruins) if position.ruins is None else position.ruins
    if region(ruins) & ~board.ruins or len(set(ruins)) < len(ruins):
        raise Refusal(f"ruins: This map has one in each of {listing(clearings(board.ruins))}.")
    factions = seated(seats)
    if region(ruins) != board.ruins and not any(it.board.clears_ruins for it in factions):
        raise Refusal("ruins: No faction here can clear one, so leave the key out (C23).")
    with within("cards:"):
        deck = DECKS[one_of(position.cards, DECKS, "a deck")]
    state = State.empty(board, deck, factions, region(ruins))
    state.is_expanded = is_advanced
    for faction in factions:
        shuffle_in(state, faction)
    if position.suits is not None:
        with within("suits:"):
            _mark_suits(state, position.suits)
    with within("opened:"):
        open_paths(state, position.opened)
    _set_turn(position, state)
    return state


def _mark_suits(state: State, names: tuple[str, ...]) -> None:
    suits = tuple(one_of(name, CLEARING_SUITS, "a clearing's suit") for name in names)
    markers = state.map.suit_markers
    if sorted(suits) != sorted(markers):
        each = len(markers) // len(CLEARING_SUITS)
        which = "the dry clearings" if state.map.flooded else f"clearings 1 to {len(markers)}"
        raise Refusal(f"List the suits of {which}, {each} of each (C15).")
    if state.map.has_printed_suits and suits != markers:
        raise Refusal("This map's suits are printed on it: leave the key out, or set 'setup'.")
    state.set_suits(state.map.by_number(suits))


def _set_turn(position: _Table, state: State) -> None:
    seats, what = list(state.players), "a faction in this position"
    with within("order:"):
        named = seats if position.order is None else position.order
        state.order = tuple(one_of(seat, seats, what) for seat in named)
        if sorted(state.order) != sorted(seats):
            raise Refusal(f"List {listing(seats)} once each.")
    with within("turn:"):
        turn = state.order[0] if position.turn is None else position.turn
        state.current = one_of(turn, seats, what)
    with within("phase:"):
        state.phase = one_of(position.phase, PHASES, "a phase")
    state.round = position.round
    state.then(PHASE_STEPS[state.phase](state.current))


def _check_coffin(state: State) -> None:
    for seat in state.coffin[:1]:
        loss, rules = Loss(seat, WARRIOR, OFF_MAP, 1, seat), state.rules.place_for_fallen
        if Where("coffin") not in (rule.place_for_fallen(state, loss) for rule in rules):
            raise Refusal(f"[{seat}] coffin: No crafted card is keeping fallen warriors (EP16).")


def _lay_out_piles(position: _Table, state: State) -> None:
    with within("discard:"):
        state.discards = deal(state, position.discard)
        for card in state.discards:
            if card in DOMINANCE:
                raise Refusal(f"{card_title(card)} is never discarded: see 'available' (C59).")
            if (pile := discard_pile(state, card)) != discard_pile(state):
                raise Refusal(f"{card_title(card)} goes to '{pile.zone}', under [{pile.seat}].")
    with within("available:"):
        state.available = tuple(sorted(deal(state, position.available)))
        for card in state.available:
            if card not in DOMINANCE:
                raise Refusal(f"{card_title(card)} is not a dominance card (C59).")
    with within("next_cards:"):
        state.next_cards = deal(state, position.next_cards)
    state.next_dice = position.next_dice
    if position.deck is not None:
        with within("deck:"):
            deck = deal(state, position.deck)
        for card in tuple(state.deck):
            pile = discard_pile(state, card)
            put(state, (card,), DISCARDS if pile == discard_pile(state) else pile)
        state.deck = [*state.next_cards, *deck]
    else:
        state.deck += state.next_cards
    state.deck.sort()
    if not state.deck:
        refill_deck(state)

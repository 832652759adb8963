"""A whole Rootlog file: the header, the setups, the turns and the winner."""

from collections.abc import Iterator, Mapping
from itertools import groupby, takewhile

from engine.bots import HUMAN
from engine.game import Refusal, Seat
from engine.root.landmarks.ferry import FERRY
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.session.table import Table
from engine.words import listing
from saves.rootlog.gaps import gaps
from saves.rootlog.letters import DECKS, MAPS, SEATS, SUITS
from saves.rootlog.position import lay_out, lay_out_map, searched_ruins
from saves.rootlog.writer import RootlogWriter
from saves.visibility import Visibility


def rootlog(table: Table, visibility: Visibility) -> Iterator[str]:
    """Raises `Refusal` if the game holds something that the notation has no letters for."""
    history = table.history
    main = list(takewhile(lambda it: not it.shown, history.nodes[0].continuation()))
    if missing := list(gaps(history.state_at(main[-1]))):
        raise Refusal(f"Rootlog has no letters for {listing(missing, 'or')}.")
    # Dealing the suits moves nothing, and a base cannot be named without them.
    dealt = 0 if history.state_at(main[0]).suits else 1
    state: State = history.state_at(main[dealt])
    writer = RootlogWriter(state, visibility.knows)
    if state.round:
        ruins = listing(clearings(state.ruins)) if state.ruins else "no clearing"
        yield f"// From a position in round {state.round}, {state.phase}, with ruins in {ruins}"
        piles = state.discards + state.available
        first = writer.setups[next(iter(state.players))]
        first.move_cards(piles)
        lay_out_map(first, state)
        if FERRY in state.map.landmarks:  # which that line moves from where the map has it
            writer.landmarks[FERRY] = state.map.landmarks[FERRY]
        searched = searched_ruins(state)
        for seat, player in state.players.items():
            writer.setups[seat].searched = searched
            lay_out(writer.setups[seat], player, is_known=visibility.knows(seat))
            writer.styles[seat].lay_out_table(writer.setups[seat], state)
    if main[-1].what_if:
        yield "// What if - a player chose at least one roll or draw"
    for node in main[dealt + 1 :]:
        table.game.apply(state, node.event)
        writer.follow(visibility.seen(node.effects), state)

    letters = {seat: style.letters[seat] for seat, style in writer.styles.items()}
    yield from _header(table, state, letters, writer.landmarks)
    for turn in writer.turns[:-1]:
        turn.fill()
    lines = [it for it in (*writer.setups.values(), *writer.turns) if it.actions]
    for _, turns in groupby(lines, lambda it: it.round):
        yield from ("", *map(str, turns))
    if state.outcome:
        yield from ("", f"Winner: {''.join(letters[seat] for seat in state.outcome.winners)}")


def _header(
    table: Table, state: State, letters: Mapping[Seat, str], landmarks: Mapping[str, int]
) -> Iterator[str]:
    yield f"Map: {MAPS[state.map.name]}"
    yield f"Deck: {DECKS[state.deck_type.name]}"
    if not state.map.has_printed_suits:
        yield "Clearings: " + ", ".join(
            f"{SUITS[state.suits[it]]}{it}" for it in state.map.clearings
        )
    if landmarks != state.map.landmarks:
        yield "Landmarks: " + "/".join(f"{name}->{site}" for name, site in landmarks.items())
    if state.pool:
        known = {seat: letter for letter, seat in SEATS.items()}
        yield "Pool: " + "".join(known.get(card.name, "") for card in state.pool.dealt)
    for seat, who in table.players.items():
        if letter := letters.get(state.role(seat)):
            yield f"{letter}: {who if who == HUMAN else f'{who} bot'}"

"""A whole Rootlog file: the header, the setups, the turns and the winner."""

from collections.abc import Iterator
from itertools import groupby, takewhile

from engine.bots import HUMAN
from engine.root.maps import CLEARINGS, clearings
from engine.root.state import State
from engine.session.table import Table
from engine.words import listing
from saves.export.rootlog.letters import FACTIONS, MAPS, SUITS
from saves.export.rootlog.position import lay_out
from saves.export.rootlog.scribe import Scribe
from saves.export.sight import Sight


def rootlog(table: Table, sight: Sight) -> Iterator[str]:
    history = table.history
    main = list(takewhile(lambda it: not it.shown, history.nodes[0].continuation()))
    # Dealing the suits moves nothing, and a base cannot be named without them.
    dealt = 0 if history.state_at(main[0]).suits else 1
    state: State = history.state_at(main[dealt])
    scribe = Scribe(state)
    if state.round:
        ruins = listing(clearings(state.ruins)) if state.ruins else "no clearing"
        yield f"// From a position in round {state.round}, {state.phase}, with ruins in {ruins}"
        piles = state.discards + state.available
        scribe.setups[next(iter(state.players))].move_cards(piles)
        for seat, player in state.players.items():
            lay_out(scribe.setups[seat], player, is_known=sight.knows(seat))
    if main[-1].what_if:
        yield "// What if - a player chose at least one roll or draw"
    for node in main[dealt + 1 :]:
        table.game.apply(state, node.event)
        scribe.follow(sight.seen(node.effects), state)

    yield from _header(table, state)
    lines = [it for it in (*scribe.setups.values(), *scribe.turns) if it.actions]
    for _, turns in groupby(lines, lambda it: it.round):
        yield from ("", *map(str, turns))
    if state.outcome:
        yield from ("", f"Winner: {''.join(FACTIONS[seat] for seat in state.outcome.winners)}")


def _header(table: Table, state: State) -> Iterator[str]:
    yield f"Map: {MAPS[state.map.name]}"
    yield "Deck: Standard"
    if not state.map.printed_suits:
        yield "Clearings: " + ", ".join(f"{SUITS[state.suits[it]]}{it}" for it in CLEARINGS)
    for seat, who in table.players.items():
        yield f"{FACTIONS[seat]}: {who if who == HUMAN else f'{who} bot'}"

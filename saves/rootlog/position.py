"""A position as setup lines: whatever would bring each faction to where it stands."""

from engine.root.landmarks.ferry import FERRY
from engine.root.maps.closed_paths import still_closed
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.zones import Seen, veiled, zones_of
from engine.root.rules.ruins import ruin_sets
from saves.rootlog.line import TurnLine


def lay_out_map(line: TurnLine, state: State) -> None:
    if (home := state.map.landmarks.get(FERRY)) and home != state.landmarks[FERRY]:
        line.move_ferry(home, state.landmarks[FERRY])
    for path in state.map.closed_paths:
        if path not in still_closed(state):
            line.open_path(path)


def searched_ruins(state: State) -> list[int]:
    """The clearing of each item that has been taken."""
    full, piles = ruin_sets(state), state.buried
    held = {it: len(piles[it]) if piles else full for it in clearings(state.ruins)}
    return [it for it in clearings(state.map.ruins) for _ in range(full - held.get(it, 0))]


def lay_out(line: TurnLine, me: Player, *, is_known: bool) -> None:
    seat = me.seat
    for piece, sites in me.sites.items():
        line.place(seat, piece, sites)
    ranks = (it for it in clearings(me.troops) for _ in range(me.rank_and_file(it)))
    line.place(seat, WARRIOR, ranks)
    line.styles[seat].lay_out(line, me, is_known=is_known)
    for card in me.crafted:
        line.craft(card)
    line.bring(me.items, ())
    for item in me.tired_items:
        line.move(line.item(item), end="e")
    line.score(seat, me.score)
    if me.dominance:
        line.move_cards((me.dominance,), end="$")
        line.write(f"++->{line.board(seat if me.can_dominate else me.partner or seat)}")
    is_open = is_known or zones_of(type(me))["hand"].seen is Seen.BY_ALL
    line.move_cards(me.hand if is_open else veiled(me.hand), end=line.hand(seat))
    line.fill()

"""The cards of the Decree that could not be carried out."""

from engine.root.factions.eyrie.board import COLUMNS, Eyrie
from engine.root.factions.eyrie.moves import Decree
from engine.root.model.actions import Move
from engine.root.model.cards import BIRD, SUIT, Suit, without
from engine.root.model.state import State
from engine.root.rules.forecast import moved


def at_risk(known: State, me: Eyrie, column: str, suits: tuple[Suit, ...]) -> list[Suit]:
    """Those of a column's cards that could not be carried out as the map now stands."""
    if column == "recruit" and len(suits) * me.warriors_a_recruit > me.supply:
        return list(suits)
    if column == "build" and len(suits) > me.left("roost"):
        return list(suits)
    trial = known.copy()
    if trial.rules.shift_presence:  # warriors hired in Birdsong count only from Daylight
        trial.phase = "daylight"
        for clearing in trial.map.clearings:
            trial.update_ruler(clearing)
    birds = trial.players[me.seat]
    assert isinstance(birds, Eyrie)

    def is_possible(suit: Suit) -> bool:
        birds.column, birds.unresolved = column, (suit,)
        return bool(birds.orders(trial))

    return [suit for suit in suits if not is_possible(suit)]


def is_risky(known: State, me: Eyrie, addition: Decree) -> bool:
    suit = SUIT[addition.card]
    return suit in at_risk(known, me, addition.column, (*me.suits_in(addition.column), suit))


def failure_after(known: State, me: Eyrie, move: Move) -> str | None:
    """Such as `Battle for fox`, if turmoil must follow this move."""
    if me.column != "move":
        return None
    after = moved(known, me, move)
    fulfilled = (suit for suit in (known.suits[move.origin], BIRD) if suit in me.unresolved)
    failures = [_next_failure(after, me, without(me.unresolved, suit)) for suit in fulfilled]
    return failures[0] if failures and all(failures) else None


def _next_failure(after: State, me: Eyrie, moves_left: tuple[Suit, ...]) -> str | None:
    """Looks only at the next column, since a move or a battle can open the way for later cards."""
    if moves_left:
        is_stuck = at_risk(after, me, "move", moves_left) == list(moves_left)
        return f"Move for {moves_left[0]}" if is_stuck else None
    for column in COLUMNS[COLUMNS.index("move") + 1 :]:
        if suits := me.suits_in(column):
            stuck = at_risk(after, me, column, suits)
            return f"{column.capitalize()} for {stuck[0]}" if stuck else None
    return None

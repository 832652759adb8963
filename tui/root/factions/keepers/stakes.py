"""What a delve or a recovery may cost the Retinue, in one line."""

from collections.abc import Sequence

from engine.root.factions.keepers.board import Keepers
from engine.root.factions.keepers.moves import Delve, Recover
from engine.root.factions.keepers.pieces import value_of
from engine.root.factions.keepers.relics import risk, ruled_after
from engine.root.model.state import State
from engine.words import counted, listing


def of_one(known: State, me: Keepers, move: Delve | Recover) -> tuple[str, str]:
    """The words, and a colour if they are a warning."""
    values = listing((value_of(relic) for relic in me.could_be(move.relic)), "or")
    facts = f"Worth {values}. {_rule(known, me, move)}"
    lost, cases = risk(known, me, move)
    if lost and len(set(me.could_be(move.relic))) == 1:
        return f"{facts}: too few.", "$red"  # what is foreseen goes on to name the card
    if lost == cases:
        return f"{facts}, so the card is lost.", "$red"
    if lost:
        return f"{facts}: a {lost} in {cases} chance to lose the card.", "$gold"
    return f"{facts}, so you keep the card.", ""


def of_several(known: State, me: Keepers, moves: Sequence[Delve | Recover]) -> str:
    """Relics in one forest, or at one waystation."""
    safe = sum(not risk(known, me, move)[0] for move in moves)
    some = "any" if safe == len(moves) else safe or "none"
    return f"{_rule(known, me, moves[0])}. The card is safe with {some} of these relics."


def _rule(known: State, me: Keepers, move: Delve | Recover) -> str:
    ruled = ruled_after(known, me, move)
    if isinstance(move, Delve):
        return f"You rule {ruled} around it"
    return f"You rule {counted(ruled, f'{known.suits[move.clearing]} clearing')}"

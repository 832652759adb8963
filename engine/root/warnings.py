"""The moves that are asked for twice: those that lose the game, the Decree, a card or an action."""

from collections.abc import Sequence

from engine.game import Event
from engine.root import actions as shared
from engine.root.actions import Done, Move
from engine.root.factions import alliance, eyrie, marquise
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond import actions as vagabond
from engine.root.factions.vagabond.board import Vagabond
from engine.root.forecast import failure_after, is_risky
from engine.root.player import Player
from engine.root.state import WINNING_SCORE
from engine.root.view import View
from engine.words import counted


def warning(view: View, move: Event, legal: Sequence[Event]) -> str | None:
    known, me = view.known, view.me
    assert me
    match move, me:
        case Move(), _ if failure_after(known, me, move) and not all(
            failure_after(known, me, it) for it in legal if isinstance(it, Move)
        ):
            return "This move leads to turmoil, and another might not."
        case eyrie.Decree("recruit"), Eyrie() as birds if birds.holdings and is_risky(
            known, birds, move
        ):
            return "You cannot recruit for this card, so turmoil follows."
        case shared.Dominate(), _:
            return "You will never score again."
        case shared.Rob(seat), _ if _one_short(known.players[seat]):
            return f"The point that they gain wins the {seat.capitalize()} the game."
        case shared.Use("brutal_tactics"), _ if known.battle and _one_short(
            known.players[known.battle.defender]
        ):
            return "The point that the defender gains wins them the game."
        case alliance.Mobilize(), Alliance(is_full=True):
            return "With no base you have all the supporters you can keep: the card is lost."
        case Done(), Marquise(actions_left=left) if left and isinstance(
            view.question, marquise.Daylight
        ):
            return f"You have {counted(left, 'action')} unused."
        case Done(), Alliance() if isinstance(view.question, alliance.Operations) and legal[1:]:
            return "You have military operations unused."
        case Done(), Vagabond() if any(
            isinstance(it, vagabond.Explore | vagabond.Quest) for it in legal
        ):
            return "You could still explore or complete a quest."
    return None


def _one_short(player: Player) -> bool:
    return player.score == WINNING_SCORE - 1 and not player.dominance

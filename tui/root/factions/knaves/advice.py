"""What a move of theirs is good for, in a line: for the previews, and for line mode."""

from engine.root.factions.knaves.battles import Escape
from engine.root.factions.knaves.board import Knaves, Party
from engine.root.factions.knaves.captains import CAPTAINS
from engine.root.factions.knaves.moves import (
    Appoint,
    Escalate,
    Imprison,
    Pardon,
    Parry,
    PayItem,
    PickForest,
    Protect,
    Ready,
    Rescue,
    Run,
    Skirmish,
    Yield,
    place_of,
)
from engine.root.factions.knaves.prisoners import can_be_taken, cells_by, within_sight
from engine.root.factions.knaves.stash import can_win_acclaim
from engine.root.factions.knaves.turn import Return
from engine.root.model.actions import Action, Attack
from engine.root.model.battle import Battle
from engine.root.model.effects import Place
from engine.root.model.state import State
from engine.root.rules.forecast import battle_outcomes
from engine.root.rules.hits import helpers
from engine.words import counted, listing, seat_title
from tui.root.factions.knaves.captains import ABILITIES, whereabouts


def of_move(known: State, me: Knaves, move: Action) -> str | None:
    question = known.stack[-1] if known.stack else None
    match move:
        case Appoint(captain):
            return f"{' and '.join(CAPTAINS[captain]).capitalize()}. {ABILITIES[captain]}"
        case Ready(captain) if not me.posts[captain]:
            return "He returns to a forest, sends nearby Prisoners home, and has 3 actions."
        case Ready(captain):
            return ABILITIES[captain]
        case Run(count, place):
            return _of_arriving(known, me, count, place_of(place))
        case PickForest(forest) if isinstance(question, Return):
            left = len(me.prisons) - len(within_sight(known, me, forest))
            is_free = left == len(me.prisons)
            return "No Prisoner goes home." if is_free else f"You then hold {left or 'none'}."
        case Imprison():
            return f"You then hold {counted(len(me.prisons) + 1, 'Prisoner')}."
        case PickForest(forest):
            escapes = " He wins no acclaim." * isinstance(question, Escape)
            return _of_forest(known, forest) + escapes
        case Yield(captain) if captain == me.acting:
            return "He escapes to a forest." if me.doing == "nab" else "His actions are lost."
        case Yield(captain):
            return f"He is {whereabouts(me, captain)}, and has {_turn_to_come(me, captain)}."
        case PayItem(item) if spare := me.stash.count(item) - 1:
            return f"You have {spare} more of that item face up."
        case PayItem(item):
            return f"You have no other {item} face up."
        case Escalate():
            return "One more of theirs is hit, and one more of yours."
        case Parry():
            return "You deal one hit fewer, and ignore one rolled hit."
        case Pardon(seat):
            return f"The {seat_title(seat)} may free those around one clearing."
        case Rescue(clearing):
            return f"They are placed in {clearing}, and score no more for the Knaves."
        case Protect(clearing):
            return f"Then you have {counted(me.warriors[clearing] + 1, 'warrior')} here."
    return None


def _turn_to_come(me: Knaves, captain: str) -> str:
    return "had his turn" if captain in me.retired else "yet to act"


def _of_forest(known: State, forest: str) -> str:
    return f"It touches {listing(known.map.forests[forest].clearings)}."


def _after_running(known: State, me: Knaves, count: int, place: Place) -> tuple[State, Knaves]:
    after = known.copy()
    moved: Knaves = after.faction(me).holder(after)
    if place != me.post:
        moved.shift(after, Party((me.acting,), count - 1), me.post, place)
    return after, moved


def _of_arriving(known: State, me: Knaves, count: int, place: Place) -> str:
    if isinstance(place, str):
        return f"Nobody can attack him in a forest. {_of_forest(known, place)}"
    after, moved = _after_running(known, me, count, place)
    ruler = after.rulers[place]
    rule = (
        "you rule" if ruler == me.seat else f"the ruler is the {seat_title(ruler)}" if ruler else ""
    )
    chance = " He could win an acclaim there." * can_win_acclaim(after, moved)
    return f"With {count}, {rule or 'nobody rules'}.{chance}"


def spoils(known: State, me: Knaves, attack: Attack) -> str:
    """What Have at Thee would bring, in the acting Captain's clearing."""
    if attack.clearing != me.clearing:
        return ""
    here = attack.clearing
    sides = known.players[attack.seat], *helpers(known, Battle(me.seat, attack.seat, here))
    has_captive = any(it.rank_and_file(here) and can_be_taken(known, it, here) for it in sides)
    gains = ["a Prisoner"] * bool(has_captive and cells_by(known, me, here))
    gains += ["acclaim"] * can_win_acclaim(known, me)
    return f" For {listing(gains)}." if gains else ""


def of_battle_next_door(known: State, me: Knaves, attack: Attack) -> str:
    """The odds if every Skunk goes with him."""
    count = me.party_at(me.post).skunks + 1
    after, moved = _after_running(known, me, count, attack.clearing)
    moved.doing = "skirmish" * (isinstance(attack, Skirmish) and not me.clearing)
    sides = battle_outcomes(after, Battle(me.seat, attack.seat, attack.clearing))
    dealt, taken = (sum(it.hits for it in side) / len(side) for side in sides)
    odds = f"With {count}, you deal {dealt:.1f} hits and take {taken:.1f}."
    return odds + spoils(after, moved, attack)

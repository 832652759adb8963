"""What the characters' abilities do: in full, and to the position in hand."""

from collections.abc import Sequence

from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.characters import CallProtector, PayHalf
from engine.root.factions.vagabond.daylight import PayTheOther
from engine.root.factions.vagabond.moves import (
    Coerce,
    Con,
    Damage,
    Duel,
    Exhaust,
    Improvise,
    Instigate,
    Protector,
    Scorch,
    SwiftStrike,
)
from engine.root.factions.vagabond.pack import SpoilTile
from engine.root.factions.vagabond.quests import QUESTS, completed_in
from engine.root.model.actions import Action
from engine.root.model.battle import Battle
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.rules.battle import battle_of
from engine.root.rules.forecast import battle_outcomes
from engine.root.rules.hits import cap, exchange
from engine.words import counted, listing
from tui.root.steps import Row, Step
from tui.root.styles import short_name

IN_FULL = {
    "thief": "Steal, for a torch: take a random card from a player in his clearing.",
    "tinker": "Day Labor, for a torch: take a discard that matches his clearing.",
    "ranger": "Hideout, for a torch: repair 3 items, and Daylight ends.",
    "vagrant": "Instigate, for a torch: any two in his clearing battle. He scores each building "
    "and token lost.",
    "arbiter": "Protector: a defender in his clearing may add his undamaged swords to their cap. "
    "He scores 1.",
    "scoundrel": "Scorch, for his torch: every enemy piece in his clearing goes, and nothing may "
    "enter it again.",
    "adventurer": "Improvise, once a turn: any item stands in for one of a quest's, and is "
    "damaged.",
    "harrier": "Glide, for a torch: go to any clearing, with no boot.",
    "ronin": "Swift Strike, after a roll: exhaust a sword for an extra hit, once a battle.",
    "cheat": "Con, once a turn: any two items do a quest, which then goes back in its deck.",
    "gladiator": "Duel: exhaust and damage an item to remove a warrior and draw a card. Nobody "
    "turns Hostile.",
    "jailor": "Coerce, once a turn: a matching card stands in for any item. He then loses 1 point.",
}


def preview(view: View, me: Vagabond, step: Step, moves: Sequence[Action]) -> str | None:
    known, question = view.known, view.question
    if isinstance(question, CallProtector):
        return _of_calling(known, question, is_called=isinstance(moves[0], Protector))
    match moves[0]:
        case Instigate() as move if isinstance(step, Row):
            if moves[1:]:
                foes = (short_name(it.defender) for it in moves if isinstance(it, Instigate))
                return f"Against the {listing(foes, 'or')}."
            return _of_instigating(known, me, move)
        case Scorch():
            return "Nothing may enter this clearing again."
        case SwiftStrike():
            battle = battle_of(known)
            assert battle.dice
            hits = next(
                it.hits for it in exchange(known, battle, battle.dice) if it.seat == me.seat
            )
            return f"Exhaust a sword to deal {counted(hits + 1, 'hit')} in place of {hits}."
        case Improvise(quest) if isinstance(step, Row):
            held = (it for it in dict.fromkeys(QUESTS[quest].items) if it in me.pack)
            return f"Exhaust your {listing(held, 'or')}. Then exhaust and damage any other item."
        case Con(quest) if isinstance(step, Row):
            points = counted(completed_in(me, QUESTS[quest].suit) + 1, "point")
            return f"Any two items, for {points} or 2 cards. It will not count for later quests."
        case Duel(seat) if isinstance(step, Row):
            return f"Damage an item: remove 1 {short_name(seat)} warrior, and draw a card."
        case Coerce() if isinstance(step, Row):
            return "It stands in for one item. You lose 1 point once the action is over."
        case Exhaust(tile) if isinstance(question, PayTheOther):
            return f"The {tile} is exhausted as usual, and your card stands in for the other."
        case Exhaust(tile) if isinstance(question, PayHalf):
            return f"The {tile} is exhausted as usual. Next, pick the item that stands in."
        case Damage(tile) if isinstance(question, SpoilTile):
            return f"The {tile} is exhausted and damaged: of no use until it is repaired."
    return None


def _of_calling(known: State, question: CallProtector, *, is_called: bool) -> str:
    """The Arbiter is read from the question, since the other Vagabond may be the one asked."""
    battle, arbiter = battle_of(known), question.arbiter.holder(known)
    most = cap(known, battle, known.players[battle.defender], known.players[battle.attacker])
    if not is_called:
        return f"Your die can deal {counted(most, 'hit')} at most."
    gain = f"rises from {most} to {most + arbiter.swords()}" if arbiter.swords() else "stays put"
    return f"Your cap on hits {gain}."


def _of_instigating(known: State, me: Vagabond, move: Instigate) -> str:
    sides = battle_outcomes(known, Battle(move.attacker, move.defender, me.clearing, me.seat))
    dealt, taken = (sum(it.hits for it in side) / len(side) for side in sides)
    attacker, defender = short_name(move.attacker), short_name(move.defender)
    return f"Average hits: {dealt:.1f} by the {attacker}, {taken:.1f} by the {defender}."

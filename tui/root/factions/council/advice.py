"""What the Council's choices bring. Line mode reads these too, so no Textual here."""

from engine.root.factions.council.banish import banishable
from engine.root.factions.council.board import Council
from engine.root.factions.council.empower import chances_of_ruling
from engine.root.factions.council.moves import Banish
from engine.root.model.battle import Battle
from engine.root.model.cards import BIRD, SUIT, Card
from engine.root.model.regions import has
from engine.root.model.state import State
from engine.root.rules.forecast import battle_outcomes
from engine.root.rules.hits import FACES
from engine.words import counted


def would_rule(known: State, me: Council, clearing: int, more: int) -> bool:
    after = known.copy()
    if more:
        after.shift_warriors(after.players[me.seat], clearing, more)
    return after.rulers[clearing] == me.seat


def _prospect(known: State, me: Council, clearing: int) -> str:
    if has(me.watched(known), clearing):
        return "It can score here."
    return "Nothing to score on here."


def of_assembling(known: State, me: Council, clearing: int) -> str:
    enough = (it for it in range(me.loyalists + 1) if would_rule(known, me, clearing, it))
    if (needed := next(enough, None)) is None:
        card = "Without rule, the card is lost."
    elif needed:
        card = f"{counted(needed, 'Loyalist')} would rule, and keep the card."
    else:
        card = "You rule, and keep the card."
    return f"{card} {_prospect(known, me, clearing)}"


def of_recruiting(known: State, me: Council, clearing: int) -> str:
    rule = "rule" if would_rule(known, me, clearing, 1) else "do not rule"
    return f"Then you have {me.warriors[clearing] + 1} here, and {rule}."


def of_deploying(known: State, me: Council, clearing: int, count: int) -> str:
    rule = "rule" if would_rule(known, me, clearing, count) else "do not rule"
    return f"Then you {rule} {clearing}."


def of_revealing(card: Card) -> str:
    if SUIT[card] == BIRD:
        return "In Evening it can Empower."
    return f"In Evening: Banish or Agitate, in {SUIT[card]}."


def of_banishing(known: State, me: Council, move: Banish) -> str:
    if not (most := banishable(known, me, move)):
        return "Nobody here can be driven away."
    dealt, _ = battle_outcomes(known, Battle(me.seat, move.seat, move.clearing))
    mean = sum(min(it.hits, most) for it in dealt) / len(dealt)
    return f"On average {mean:.1f} of {most} leave. Their die cannot hurt you."


def of_agitating(known: State, me: Council, clearing: int) -> str:
    return "It governs already." if has(me.governed(), clearing) else _prospect(known, me, clearing)


def of_empowering(known: State, me: Council, clearing: int) -> str:
    faces = chances_of_ruling(known, me, clearing)
    point = f"{faces / len(FACES):.0%} to rule still, and score." if faces else "It cannot score."
    if not (most := min(me.warriors[clearing], FACES[-1])):
        return f"You have no warrior here to withdraw. {point}"
    return f"Up to {counted(most, 'warrior')} may leave. {point}"


def of_entreating(me: Council) -> str:
    """For the rival who entreats."""
    answers = ["gain a Loyalist"] * bool(me.room_for_loyalists())
    answers += [f"place {counted(me.loyalists, 'warrior')} here"] * bool(me.loyalists)
    return f"It closes. The Council may {', or '.join(answers)}." if answers else "It closes."

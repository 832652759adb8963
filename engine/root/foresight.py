"""What a move would do, found by making it on a copy, so that no effect can be left out."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from engine.chance import Chance, Stream
from engine.effects import Effect, seen_by
from engine.game import CHANCE, Seat
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.model.actions import DONE, SKIP, Action, AnnexMove
from engine.root.model.battle import Battle
from engine.root.model.effects import (
    DISCARDED,
    LOST,
    PLACED,
    Attacked,
    CardPile,
    Deed,
    Did,
    Looked,
    Scored,
    Transfer,
    Weight,
)
from engine.root.model.frames import Options, Question, Trigger, advance
from engine.root.model.player import Player
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.news import merged, totals
from engine.words import counted, listing, seat_title

_ANY_GUESS: Final = Chance(0)
_COUNTED: Final = {LOST: "lose", PLACED: "place", DISCARDED: "discard"}


class Foresight(NamedTuple):
    seat: Seat
    move: Action
    deeds: Sequence[Deed]
    """All that is sure to follow, until chance acts or the seat has a real choice again."""
    battle: Battle | None
    """One that the move starts or forces, with its dice still to roll."""
    after: State
    """Its hidden cards are guesses, so only what is public may be read."""


def foresee(view: View, moves: Sequence[Action], guess: Stream | None = None) -> Foresight:
    """Of one move, or of several that are picked as one.

    The rules need some card in every hand. Whatever depends on that `guess` is left out.
    """
    assert view.seat
    state, deeds = sample_hidden(view, guess or _ANY_GUESS.stream("foresight")), []
    for seat, player in state.players.items():
        player.unguess_faces(view.known.players[seat])
    _mark_the_end(state, view.seat)
    for effect in _play_on(state, view.seat, list(moves)):
        if not isinstance(effect, Deed) or effect.heading:
            continue
        if not effect.uncovers(view.seat):
            deeds.append(effect)
        elif not (isinstance(effect, Transfer) and isinstance(effect.thing, CardPile)):
            break  # what lies under a ruin decides the rest
        if isinstance(effect, Did) and effect.seat != view.seat:
            break  # as may a rival's hand, after such a deed as causing Outrage
    is_begun = any(isinstance(it, Attacked) for it in deeds)
    return Foresight(view.seat, moves[-1], deeds, state.battle if is_begun else None, state)


class _TheEnd(Question, frozen=True):
    """Keeps the copy from running on into the next step of the turn."""

    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return DONE, SKIP


def _mark_the_end(state: State, seat: Seat) -> None:
    """Beneath the seat's own menu, whose next actions may be forced, but above a rival's."""
    stack = state.stack
    if isinstance(stack[-1], Trigger) and seat != state.current:
        stack.insert(-1, _TheEnd(seat))  # the rest of the rival's action is not this seat's doing
        return
    depth = next((n for n in reversed(range(len(stack))) if stack[n].opens_action), len(stack) - 1)
    stack.insert(depth + (stack[depth].seat != seat), _TheEnd(seat))


def _play_on(state: State, seat: Seat, moves: list[Action]) -> Iterator[Effect]:
    while move := moves.pop(0) if moves else _routine_answer(state, seat):
        for effect in seen_by(seat, advance(state, move)):
            if effect.heading:
                return
            yield effect


def _routine_answer(state: State, seat: Seat) -> Action | None:
    """Offers are declined, and prices paid somehow. A real choice ends what can be foreseen."""
    question = state.stack[-1] if state.actor not in (None, CHANCE) else None
    if not isinstance(question, Question) or question.opens_action:
        return None
    options = state.options
    if state.actor == seat and options[1:] and not options[0].is_routine:
        declined = options[-1] if options[-1] in (SKIP, DONE) else None
        return question.obvious(state, state.players[seat]) or declined
    return options[-1] if options[-1] in (SKIP, DONE) else options[0]


def in_words(foresight: Foresight) -> str:
    """Such as `Costs 2 wood. You score 3.` It does not repeat the move itself."""
    seat, move = foresight.seat, foresight.move
    deeds = [it for it in foresight.deeds if it.weight() > Weight.DETAIL or isinstance(it, Looked)]
    itself = next((it for it in deeds if not isinstance(it, Scored)), None)
    if itself and itself.seat == seat and not (move.is_routine or move in (SKIP, DONE)):
        deeds.remove(itself)
    if (step := _the_step(foresight)) in deeds:
        deeds.remove(step)
    transfers = (it for it in foresight.deeds if isinstance(it, Transfer))
    costs = [it for it in transfers if it.seat == seat and it.cause.is_price]
    sentences = [f"Costs {totals(costs)}"] * bool(costs)
    for subject, theirs in _by_subject(deeds, seat).items():
        if phrases := _phrases(merged(theirs)):
            sentences.append(f"{subject} {listing(_agreeing(subject, it) for it in phrases)}")
    return " ".join(f"{it}." for it in sentences)


def _the_step(foresight: Foresight) -> Deed | None:
    """The pieces' own going, if the move is one. It may follow a card's use, or be a rival's."""
    move = foresight.move
    if not (move.arrival() or isinstance(move, AnnexMove)):
        return None
    transfers = (it for it in foresight.deeds if isinstance(it, Transfer))
    return next((it for it in transfers if it.places() and not it.cause.is_price), None)


def _by_subject(deeds: Sequence[Deed], seat: Seat) -> dict[str, list[Deed]]:
    """Rivals come first. More than two are told of together, or the line would not fit."""
    theirs, found = [it for it in deeds if it.seat != seat], dict[str, list[Deed]]()
    are_many = len({it.seat for it in theirs}) > 2
    for deed in theirs:
        found.setdefault("Rivals" if are_many else seat_title(deed.seat), []).append(deed)
    return found | {"You": [it for it in deeds if it.seat == seat]}


def _phrases(deeds: Sequence[Deed]) -> list[str]:
    """Each begins with a verb, such as `lose 1 sawmill`."""
    counted_up: dict[str, list[Transfer]] = {}
    phrases, points = [], 0
    for deed in deeds:
        if isinstance(deed, Transfer) and deed.cause in _COUNTED:
            counted_up.setdefault(_COUNTED[deed.cause], []).append(deed)
        elif isinstance(deed, Scored):
            points += deed.points
        else:
            phrases.append(deed.foreseen())
    amounts = [f"{verb} {totals(each)}" for verb, each in counted_up.items()]
    score = f"score {points}" if points > 0 else f"lose {counted(-points, 'point')}"
    return [*amounts, *dict.fromkeys(phrases), *[score] * bool(points)]


def _agreeing(subject: str, phrase: str) -> str:
    verb, _, rest = phrase.partition(" ")
    is_bare = subject == "You" or subject.endswith("s") or verb in ("must", "will")
    return phrase if is_bare else f"{verb}s {rest}"

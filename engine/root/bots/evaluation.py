"""A position for the analysis board: every seat's chance, and the best whole turns."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import dropwhile, takewhile
from statistics import fmean
from typing import Final, NamedTuple

from engine.chance import Stream
from engine.effects import Effect, seen_by
from engine.game import BEST_TURNS, Candidate, Evaluation, Seat
from engine.root.bots.encoder import from_the_left, observe
from engine.root.bots.forced_win import ForcedWin, LikelyWin, effort_at
from engine.root.bots.merit import has_won
from engine.root.bots.planner import finalists, likeliest
from engine.root.bots.playouts import LONGEST, Ending, Playouts, Script, hope_of, position_key
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.bots.search import candidates, is_own_turn
from engine.root.bots.trained import network
from engine.root.model.effects import Deed
from engine.root.model.frames import advance
from engine.root.model.state import WINNING_SCORE, State
from engine.root.model.view import View
from engine.root.news import summary

BEAM: Final = 16
ALIKE: Final = 2
"""How many of the beam's turns may be summed up in the same words."""
_OPENING: Final = 32
"""Characters of a summary, which are all that a small screen may show."""
TRIAL_GUESSES: Final = 5
GUESSES: Final = 24
PROOF_EFFORT: Final[dict[float, int]] = {0: 0, 24: 200, 26: 3_000}
"""How many positions a search for a win may rate, by the best score in the playouts."""
QUICK_PROOF: Final = 200
"""How many positions the search for a win may rate, unless the evaluation is to be deep."""
LONGEST_PROOF: Final = 9_000
"""How many a deep one may rate, if some playout has won."""
LIKELY: Final = 0.9
"""The chance given to a win that only an ambush or a roll of 0 and 0 can stop."""


def chances(view: View, stream: Stream) -> dict[Seat, float]:
    """Somebody with no seat takes the mean of what each seat would think, on a guessed deal."""
    state = view.known
    if state.outcome:
        found = {seat: float(has_won(state, seat)) for seat in state.players}
    elif state.phase == "setup":
        found = dict.fromkeys(state.players, 1 / len(state.players))
    elif view.seat:
        found = _opinion(state, view.seat)
    else:
        world = sample_hidden(view, stream)
        opinions = [_opinion(world, seat) for seat in world.players]
        found = {seat: fmean(it[seat] for it in opinions) for seat in world.players}
    return {state.numbers.get(seat, seat): found[seat] for seat in state.players}


def _opinion(state: State, seat: Seat) -> dict[Seat, float]:
    me = state.players[seat]
    [judgement] = network().judge([observe(state, me)])
    seated = zip(from_the_left(state, me), judgement.chances, strict=True)
    weights = {it.seat: chance * hope_of(state, it) for it, chance in seated}
    return _shared(weights, 1)


def _shared(weights: dict[Seat, float], whole: float) -> dict[Seat, float]:
    total = sum(weights.values())
    return {it: whole * (weights[it] / total if total else 1 / len(weights)) for it in weights}


def evaluate(view: View, stream: Stream, *, is_deep: bool = False) -> Evaluation:
    state, found = view.known, chances(view, stream)
    if not (view.seat and state.options):
        return Evaluation(found)
    own = state.numbers.get(view.seat, view.seat)
    if not is_own_turn(view):  # there is no whole turn to plan, and the network picks a move
        moves = [*candidates(view, state.options)][:BEST_TURNS]
        return Evaluation(found, tuple(Candidate((it,), found[own]) for it in moves))
    playouts = Playouts(stream)
    # The network's likely turns give variety, and the planner's the combinations that it overlooks.
    likely, best_score = promising_scripts(view, playouts, stream, BEAM // 2)
    scripts = [*dict.fromkeys([*likely, *(it.script for it in finalists(view, playouts))])]
    played = playouts.scripted(view, scripts, GUESSES, is_watched=True)
    ranked = sorted(zip(scripts, played, strict=True), key=lambda it: -mean_worth(it[1]))
    turns = [candidate_of(view, *it) for it in ranked]
    effort = LONGEST_PROOF if best_score >= WINNING_SCORE else proof_effort(best_score)
    positions = effort if is_deep else min(effort, QUICK_PROOF)
    if win := proved_win(view, stream, positions):
        turns.insert(0, win)
    best = sorted(_unlike(turns)[:BEST_TURNS], key=lambda it: -it.chance)
    rivals = _shared({it: found[it] for it in found if it != own}, 1 - best[0].chance)
    found = {it: rivals.get(it, best[0].chance) for it in found}
    return Evaluation(found, tuple(best), positions == effort or bool(win and win.chance == 1))


def _unlike(turns: Sequence[Candidate]) -> list[Candidate]:
    """No two have the same words in any order, and those whose first words differ come first."""
    by_opening: dict[str, Candidate] = {}
    by_words: dict[tuple[str, ...], Candidate] = {}
    for turn in turns:
        told = summary(turn.effects)
        if by_words.setdefault(tuple(sorted(re.findall(r"\w+", told))), turn) is turn:
            by_opening.setdefault(told[:_OPENING], turn)
    first = [*by_opening.values()]
    return first + [it for it in by_words.values() if it not in first]


def mean_worth(endings: Iterable[Ending]) -> float:
    return fmean(it.worth for it in endings)


def candidate_of(view: View, script: Script, endings: Sequence[Ending]) -> Candidate:
    """It tells of the middling playout, since a lucky one would promise too much."""
    assert view.me
    middling = sorted(endings, key=lambda it: it.worth)[(len(endings) - 1) // 2]
    points = middling.me.score - view.me.score
    chance = fmean(it.chance for it in endings)
    return Candidate(script, chance, _told(view, middling.effects), f"{points:+}" * bool(points))


def _told(view: View, effects: Iterable[Effect]) -> list[Effect]:
    """What the seat would see, from its first deed to the end of its turn."""
    turn = takewhile(lambda it: not it.heading, seen_by(view.seat, effects))
    return [*dropwhile(lambda it: not (isinstance(it, Deed) and it.seat == view.seat), turn)]


def proof_effort(best_score: int) -> int:
    return effort_at(best_score, PROOF_EFFORT)


def proved_win(view: View, stream: Stream, positions: int) -> Candidate | None:
    """Every forced win is a likely one too, and those are quicker to find."""
    likely, forced = LikelyWin(view, stream), ForcedWin(view, stream)
    if not likely.sought_move(positions):
        return None
    is_forced = forced.sought_move(min(positions, proof_effort(WINNING_SCORE))) is not None
    moves, effects = (forced if is_forced else likely).winning_turn()
    chance, promise = (1.0, "wins") if is_forced else (LIKELY, "should win")
    return Candidate(moves, chance, _told(view, effects), promise)


def promising_scripts(
    view: View, playouts: Playouts, stream: Stream, count: int
) -> tuple[list[Script], int]:
    """The best on a few guesses, with the highest score that any playout reached.

    Judge them on other guesses, or the luck that picked them would flatter them.
    """
    scripts = _likely_scripts(view, stream)
    trial = dict(zip(scripts, playouts.scripted(view, scripts, TRIAL_GUESSES), strict=True))
    best_score = max(it.me.score for endings in trial.values() for it in endings)
    return sorted(scripts, key=lambda it: -mean_worth(trial[it]))[:count], best_score


class _Draft(NamedTuple):
    """A turn in the making."""

    rating: float
    script: Script
    state: State
    effects: tuple[Effect, ...]


def _likely_scripts(view: View, stream: Stream) -> list[Script]:
    """A beam search by the network's ratings, as far as the seat decides without a break."""
    seat, turn = view.seat or "", view.known.turns
    beam = [_Draft(0, (), sample_hidden(view, stream), ())]
    for _ in range(LONGEST):
        going = [it for it in beam if (it.state.actor, it.state.turns) == (seat, turn)]
        if not going:
            break
        drafts = [it for it in beam if (it.state.actor, it.state.turns) != (seat, turn)]
        seen = [observe(it.state, it.state.players[seat], it.state.options) for it in going]
        for draft, judgement in zip(going, network().judge(seen), strict=True):
            for move, rating in likeliest(draft.state.options, judgement.ratings).items():
                state = draft.state.copy()
                effects = *draft.effects, *advance(state, move)
                drafts.append(_Draft(draft.rating + rating, (*draft.script, move), state, effects))
        beam = _varied(view, drafts)
    return [it.script for it in beam]


def _varied(view: View, drafts: Iterable[_Draft]) -> list[_Draft]:
    """The likeliest. Orders of play that reach one position count once."""
    kept: dict[Hashable, _Draft] = {}
    alike: Counter[str] = Counter()
    for draft in sorted(drafts, key=lambda it: -it.rating):
        if len(kept) == BEAM:
            break
        key = position_key(draft.state, draft.state.players[view.seat or ""])
        words = summary(_told(view, draft.effects))
        if key not in kept and alike[words] < ALIKE:
            kept[key] = draft
            alike[words] += 1
    return [*kept.values()]

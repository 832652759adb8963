"""How good a move was: the best line after it, against the best line after any other move."""

from typing import Final

from msgspec import Struct

from engine.chance import Stream
from engine.game import Appraisal
from engine.sorrow.deck import TREES, tree_count
from engine.sorrow.events import Move
from engine.sorrow.preview import preview
from engine.sorrow.solver.guess import Guess, Way
from engine.sorrow.solver.model import time_left
from engine.sorrow.solver.reasons import is_all_known, score
from engine.sorrow.solver.search import Line
from engine.sorrow.turn import State
from engine.sorrow.view import View
from engine.words import counted

WON: Final = 0.55
"""Estimates stand below this. Certain wins stand above it, in order of their stars."""
STAR: Final = 0.025
"""The least that it costs to lose a star, however many a card set shows."""


class Effort(Struct, frozen=True):
    widths: tuple[int, ...]
    work: int


GLANCE: Final = Effort((3,), 2_000)
SECOND_LOOK: Final = Effort((12, 48), 15_000)
SCOUTING_WIDTH: Final = 8
SCOUTING_TURNS: Final = 5
GUESSES: Final = 3


class Outlook(Struct, frozen=True):
    """The best line found among some ways to end the turn."""

    standing: float
    stars: int | None
    """Of a certain win."""
    first: Move | None


def appraise(view: View, move: Move, stream: Stream) -> Appraisal:
    """While cards are secret, a move is blamed only if it looks worse under several guesses."""
    found: list[Appraisal] = []
    for _ in range(1 if is_all_known(view) else GUESSES):
        found.append(_compare(view, move, Guess(view, stream)))
        if found[-1].better is None:
            break
    return min(found, key=lambda it: it.best - it.made)


def _compare(view: View, move: Move, guess: Guess) -> Appraisal:
    chosen = [way for way in guess.ways if way[1][0] == move]
    made = _outlook(guess, chosen, GLANCE)
    if made.stars == guess.model.most_stars(guess.model.pack(guess.state.deck)):
        return Appraisal(made.standing, made.standing)
    other = _outlook(guess, [way for way in guess.ways if way[1][0] != move], GLANCE)
    if loses := preview(view, move).loses:
        better = other.first if other.standing else None
        return Appraisal(other.standing, 0.0, better, f"This loses at once. {loses}")
    if guess.is_exact and (made.stars is None or made.standing < other.standing):
        # A narrow beam misses much, so look harder before blaming the move.
        made = max(made, _outlook(guess, chosen, SECOND_LOOK), key=lambda it: it.standing)
    if other.standing <= made.standing:
        return Appraisal(made.standing, made.standing)
    standing = made.standing
    if other.stars is not None and made.stars is not None:
        standing = min(standing, other.standing - STAR)
    return Appraisal(other.standing, standing, other.first, _remark(view, guess, made, other))


def _outlook(guess: Guess, ways: list[Way], effort: Effort) -> Outlook:
    search, firsts = guess.search, [deck for deck, _ in ways]
    if guess.is_exact:
        line = search.win(firsts, effort.widths, effort.work)
        if line.end == "won":
            line = search.richer(line, firsts, effort.widths, effort.work)
    else:
        line = search.ahead(firsts, (SCOUTING_WIDTH,), SCOUTING_TURNS, effort.work)
    first = next((moves[0] for deck, moves in ways if [deck] == line.decks[:1]), None)
    if guess.is_exact and line.end == "won":
        most = _most_stars(guess.state)
        return Outlook(1 - (1 - WON - STAR) * (most - line.stars) / max(most, 1), line.stars, first)
    return Outlook(_estimate(guess, line), None, first)


def _most_stars(state: State) -> int:
    """What a perfect game would show. It is the same all game, so standings can be compared."""
    cards = state.cards
    trees = tree_count(state.deck) * max(cards.stars(tree) for tree in TREES)
    return trees + sum(each.stars for each in cards.magpie)


def _estimate(guess: Guess, line: Line) -> float:
    """The time left against the sorting left, a few turns along the line."""
    if not line.decks or (line.end == "lost" and guess.is_exact):
        return 0.0
    deck = line.decks[:SCOUTING_TURNS][-1]
    is_doomed = line.end in ("stuck", "lost") and len(line.decks) < SCOUTING_TURNS
    time = 8 if is_doomed else 8 * (time_left(deck) + 1)
    work = guess.search.judge.disorder(deck) + 20
    return WON * time**2 / (time**2 + work**2)


def _remark(view: View, guess: Guess, made: Outlook, other: Outlook) -> str:
    if made.stars is not None and other.stars is not None:
        lost, best = other.stars - made.stars, score(view, other.stars)
        return f"This gives up {counted(lost, 'star')}, scoring {best - lost} instead of {best}."
    if made.standing == 0 and guess.is_exact:
        return "After this, no line can win."
    if other.stars is not None:
        return f"No win found after this. Another move scores {score(view, other.stars)}."
    return "Another move looked better a few turns on."

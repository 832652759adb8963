"""Plans and appraisals from a view: guess the secret cards, search, and spell the line as moves."""

from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

from msgspec.structs import replace

from engine.chance import Stream
from engine.game import Appraisal, Plan, Step
from engine.sorrow import turn
from engine.sorrow.deck import MAGPIES, UNKNOWN, Magpie
from engine.sorrow.events import Move, Skip
from engine.sorrow.preview import as_state, preview
from engine.sorrow.solver.model import Model, is_won, time_left
from engine.sorrow.solver.reasons import reason, secrets
from engine.sorrow.solver.search import Line, Search
from engine.sorrow.turn import ENDINGS, State, Turn
from engine.sorrow.view import View, view_of

Moves: TypeAlias = tuple[Move, ...]

HINT_WORK: Final = 80_000
SCOUTING: Final = (20, 6)
"""Beam width and turns ahead while cards are secret, when a longer line would be fiction."""
WIDTHS: Final = (12, 50, 200, 800)
LONGEST: Final = 60
TRUSTED_TURNS: Final = 3
"""How much is played of a line that does not win, before thinking again."""
CARELESSNESS: Final = 60
APPRAISAL: Final = (12, 7, 5_000)
"""Beam width, turns ahead, and work for each of the two searches."""


class _Guess:
    """The position in a view, with the secret Magpies shuffled into the secret places."""

    def __init__(self, view: View, stream: Stream) -> None:
        known = {card.number for card in view.deck if isinstance(card, Magpie)}
        hidden = stream.shuffled(number for number in MAGPIES if number not in known)
        self.is_exact = len(hidden) <= 1
        self.model = Model(view.cards)
        self.search = Search(self.model, () if self.is_exact else hidden)
        self.state = as_state(view)
        self.state.deck = [
            Magpie(hidden.pop()) if card == Magpie(UNKNOWN) else card for card in view.deck
        ]
        self.ways = list(self._ways(self.state))
        self.firsts = [deck for deck, _ in self.ways]

    def _ways(self, state: State) -> Iterator[tuple[bytes, Moves]]:
        """Each way to end the turn without losing in it. Skipping keeps stars, so it is first."""
        for move in sorted(turn.legal(state), key=lambda move: move != Skip()):
            after = state.copy()
            if Turn(after, []).make(move) or after.phase == "won":
                yield self.model.pack(after.deck), (move,)
            elif after.phase not in ENDINGS:
                yield from ((deck, (move, *rest)) for deck, rest in self._ways(after))

    def plan(self, line: Line) -> Plan:
        """The line's moves, as far as the first reveal that could prove the guess wrong."""
        state = self.state.copy()
        hidden = secrets(view_of(state))
        steps: list[Step] = []
        decks = line.decks if line.end == "won" else line.decks[:TRUSTED_TURNS]
        for done, goal in enumerate(decks):
            ways = self._ways(state) if done else self.ways
            moves = next(moves for deck, moves in ways if deck == goal)
            for move in moves:
                view = view_of(state)
                if not self.is_exact and secrets(view) < hidden:
                    return tuple(steps)
                steps.append(Step(move, reason(view, move, line.end, len(line.decks) - done), view))
                if (play := Turn(state, [])).make(move):
                    play.open()
        if steps:
            return tuple(steps)
        view, move = view_of(state), turn.legal(state)[-1]
        return (Step(move, reason(view, move, "lost", 0), view),)

    def standing(self, line: Line) -> float:
        """The time left against the work left, where the line ends. An estimate."""
        if not line.decks or (line.end == "lost" and self.is_exact):
            return 0.0
        if line.end == "won" and self.is_exact:
            return 1.0
        deck = line.decks[-1]
        time = 8 * (time_left(deck) + 1) if line.end in ("open", "won") else 8
        work = self.search.disorder(deck) + 20
        return time**2 / (time**2 + work**2)


def easy(view: View, legal: Sequence[Move], stream: Stream) -> Plan:
    """Looks to the end of the turn, and misjudges it by up to two misplaced Magpies."""
    guess = _Guess(view, stream)

    def rough_cost(deck: bytes) -> tuple[bool, int]:
        return not is_won(deck), guess.search.cost(deck) + stream.below(CARELESSNESS)

    safe = [deck for deck in guess.firsts if is_won(deck) or not guess.model.is_lost(deck)]
    return guess.plan(Line(sorted(safe, key=rough_cost)[:1], "open"))


def normal(view: View, legal: Sequence[Move], stream: Stream) -> Plan:
    """Looks two turns ahead."""
    guess = _Guess(view, stream)
    line = guess.search.beam(guess.firsts, 8, 2, HINT_WORK)
    return guess.plan(line if line.end == "won" else replace(line, decks=line.decks[:1]))


def hard(view: View, legal: Sequence[Move], stream: Stream) -> Plan:
    """Scouts while cards are secret, then widens its beam until it finds a win."""
    guess = _Guess(view, stream)
    search, lines = guess.search, []
    for width in WIDTHS:
        if guess.is_exact:
            line = search.beam(guess.firsts, width, LONGEST, HINT_WORK)
        else:
            line = search.beam(guess.firsts, max(width, SCOUTING[0]), SCOUTING[1], HINT_WORK)
        if line.end in ("won", "lost") or (line.end == "open" and not guess.is_exact):
            return guess.plan(line if line.decks else Line([], "lost"))
        lines.append(line)
        if search.work >= HINT_WORK:
            break
    return guess.plan(min(lines, key=lambda line: min(map(search.disorder, line.decks))))


LEVELS: Final = {"easy": easy, "normal": normal, "hard": hard}


def appraise(view: View, move: Move, stream: Stream) -> Appraisal:
    guess = _Guess(view, stream)
    width, turns, work = APPRAISAL

    def outlook(ways: list[tuple[bytes, Moves]]) -> tuple[float, Move | None]:
        line = guess.search.beam([deck for deck, _ in ways], width, turns, guess.search.work + work)
        first = next((moves[0] for deck, moves in ways if [deck] == line.decks[:1]), None)
        return guess.standing(line), first

    made, _ = outlook([way for way in guess.ways if way[1][0] == move])
    best, better = outlook([way for way in guess.ways if way[1][0] != move])
    if loses := preview(view, move).loses:
        made, remark = 0.0, f"This loses at once. {loses}"
    elif best <= made:
        remark = ""
    elif made == 0 and not secrets(view):
        remark = "After this, no line can win."
    elif best == 1 and not secrets(view):
        remark = "Another move had a certain win within a few turns."
    else:
        remark = "Another move looked better a few turns on."
    return Appraisal(max(best, made), made, better if best > made else None, remark)

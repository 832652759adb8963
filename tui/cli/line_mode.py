"""A game played a line at a time, in words, as with a screen reader. See docs/line-mode.md."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from itertools import islice

from engine.bots import STALL
from engine.game import Event, Refusal, Seat
from engine.history import Node
from engine.registry import BUILDERS
from engine.session.coach import Coach
from engine.session.table import Table
from engine.words import QUOTE_LENGTH, counted, number, quoted, the, words
from tui.cli.finding import named, rules_about, text_in_rules
from tui.cli.plain import sentence
from tui.cli.telling import Teller

PAGE = 10
"""How many moves, or lines of the log, are said before `more` must be asked for."""
MOST_NEWS = 40
"""Lines after one move, beside the reader's losses. A seat given to a bot can play a whole game."""
MOST_SUBJECTS = 4
"""If a name fits more things than this, they are listed and not described."""

_HELP = (
    "look tells the position. To look at one thing, try {examples}.",
    "moves tells what you can do. Add a verb to hear each move of that kind.",
    "hint suggests a move, and says why.",
    "log tells the latest news. Add a number or all for more, or detail for every step.",
    "rules tells how to play. Add a word to search the rules.",
    "more goes on with a long answer.",
    "undo takes a move back, and redo makes it again.",
    "quit ends the session. Each move is saved as it is made.",
    "Type one of the moves listed to play it.",
)

Answer = list[str]


class LineMode:
    """Answers one line at a time. It prints nothing, and raises `Refusal` for what cannot be."""

    def __init__(self, table: Table, *, is_person: bool) -> None:
        """A script gets each move played just as it is sent. A person is spared and protected."""
        self._table, self._is_person = table, is_person
        self._coach = Coach(table)
        self._offered: Event | None = None
        """The move that `yes` would play: a hint, a guess at a typo, or one that was warned of."""
        self._unsaid = deque[Answer]()
        """The rest of a long answer, for `more`."""
        self.has_quit = False
        self.commands: dict[str, Callable[[str], Answer]] = {
            "look": self._look,
            "moves": self._moves,
            "hint": self._hint,
            "log": self._log,
            "rules": self._rules,
            "more": self._more,
            "yes": self._yes,
            "no": self._no,
            "help": self._help,
            "?": self._help,
            "quit": self._quit,
        }

    def opening(self) -> Answer:
        if not self._is_hot_seat:
            self._make_obvious_moves(self._table.viewer)
        return ["Type help for the commands, or rules for how to play.", *self._look("")]

    def answer(self, text: str) -> Answer:
        match words(text):
            case []:
                return []
            case [name, *rest] if name in self.commands:
                return self.commands[name](" ".join(rest))
            case ["undo"]:
                return self._undo()
            case ["redo"]:
                return self._change(
                    lambda: self._table.redo(whole_action=self._is_person), "Redone."
                )
            case ["seat", seat, who]:
                return self._change(
                    lambda: self._table.reseat(seat, who), "The seat has changed hands."
                )
        return self._play(self._read(text))

    @property
    def _teller(self) -> Teller:
        return Teller(self._table, self._table.viewer)

    @property
    def _is_hot_seat(self) -> bool:
        """Whether people who share the keyboard have secrets from each other."""
        table = self._table
        is_open = table.kept or BUILDERS[table.game.name].has_open_hands(table.setup.options)
        return len(table.humans) > 1 and not is_open

    # Changing the game

    def _read(self, text: str) -> Event:
        try:
            return self._teller.read(text)
        except Refusal as refusal:
            self._offered = None
            raise Refusal(self._with_advice(str(refusal), text)) from None

    def _with_advice(self, reason: str, text: str) -> str:
        """For half of a move, or a misspelt command."""
        teller = self._teller
        verb, *rest = words(text)
        if of_its_kind := teller.kinds().get(verb):
            fitting = teller.moves_with(text)
            if len(fitting) == 1:
                self._offered = fitting[0]
                return f"{reason} Type yes if you meant {teller.in_full(fitting[0])}"
            if not rest:
                return teller.aloud.outline(teller.view, of_its_kind)
            return f"{reason} Type moves {verb} to hear the ways."
        close = get_close_matches(verb[:QUOTE_LENGTH], self.commands, n=1, cutoff=0.75)
        if close and verb not in teller.aloud.verbs:
            return f"{quoted(verb)} is not a command. Did you mean {close[0]}?"
        return reason

    def _play(self, move: Event) -> Answer:
        warning = self._teller.warning(move)
        if warning and self._is_person and move != self._offered:
            self._offered = move
            return [*warning, "Type yes to do it anyway, or another move."]
        told = self._change(lambda: self._table.play_own(self._table.viewer, move))
        return told if self._is_person else warning + told

    def _change(self, make: Callable[[], None], done: str = "") -> Answer:
        """Go forward, and tell what happened. With `done`, also tell where that has led."""
        before, seat = self._table.history.cursor, self._table.viewer
        make()
        self._make_obvious_moves(seat)
        return self._arrive(before, seat, done)

    def _undo(self) -> Answer:
        table, seat = self._table, self._table.viewer
        table.undo(whole_action=self._is_person)
        here, done = table.history.cursor, "Undone."
        if here.onward and here.onward.event and not self._has_passed_from(seat):
            teller = self._teller
            done = f"Undone: {sentence(teller.narrator.move(teller.view, here.onward.event))}"
        return self._arrive(here, seat, done)

    def _make_obvious_moves(self, seat: Seat | None) -> None:
        """Never for the next person in hot seat: the last would learn that they had no choice."""
        table = self._table
        while (
            self._is_person
            and (move := table.history.cursor.obvious)
            and table.history.cursor.depth < STALL
            and table.to_act in table.humans
            and not self._has_passed_from(seat)
        ):
            table.play(table.to_act, move)

    def _has_passed_from(self, seat: Seat | None) -> bool:
        """Whether the keyboard is now for somebody whose secrets this seat must not hear."""
        return self._is_hot_seat and self._table.viewer not in (seat, None)

    def _arrive(self, before: Node, seat: Seat | None, done: str) -> Answer:
        self._offered = None
        self._unsaid.clear()
        teller = self._teller
        landed = [f"{done} Now: {teller.where()}"] if done else []
        if not self._has_passed_from(seat):
            return [*landed, *teller.news(before, MOST_NEWS), *teller.prompt()]
        return [
            f"Pass the keyboard to {the(self._table.title(teller.seat or ''))}.",
            *landed,
            *teller.news(before, MOST_NEWS, is_overheard=True),
            sentence(teller.narrator.question(self._table.view(None))),
            "When the others cannot hear, type look or moves.",
        ]

    def _yes(self, _: str) -> Answer:
        return self._play(self._awaiting_a_yes())

    def _no(self, _: str) -> Answer:
        self._awaiting_a_yes()
        self._offered = None
        return ["It was not played.", *self._teller.prompt()]

    def _awaiting_a_yes(self) -> Event:
        """A game's own question may sound as if it took a yes or a no, so say what it does take."""
        if self._offered is None:
            teller = self._teller
            advice = [teller.in_brief()] if teller.legal else teller.question()
            raise Refusal(" ".join(("No move is waiting for a yes or a no.", *advice)))
        return self._offered

    def _quit(self, _: str) -> Answer:
        self.has_quit = True
        return ["The game is saved."]

    # Asking about the game

    def _help(self, _: str) -> Answer:
        return [line.format(examples=self._teller.aloud.examples) for line in _HELP]

    def _look(self, name: str) -> Answer:
        teller = self._teller
        if not name:
            first, *others = teller.aloud.position(teller.view)
            return self._paged([[teller.caption(), *first, *teller.prompt()], *others])
        found = named(teller.aloud.subjects(teller.view), name)
        if not found:
            raise Refusal(
                f"Nothing here is called {quoted(name)}. Try {teller.aloud.examples}. "
                "To search the rules, type rules and a word."
            )
        if len(found) > MOST_SUBJECTS:
            return [f"Which one? {'; '.join(it.names[0] for it in found)}."]
        lines: Answer = []
        for subject in found:
            lines += subject.lines
            lines += (
                text_in_rules(teller.presenter, teller.view, subject.rule) if subject.rule else ()
            )
        return lines

    def _moves(self, text: str) -> Answer:
        teller = self._teller
        if not teller.legal:
            return teller.question()
        if not text:
            return list(teller.moves())
        if moves := teller.moves_with(text):
            count = [f"{counted(len(moves), 'move')}. Add a word or a number to hear fewer."]
            pages = _pages([teller.in_full(move) for move in moves])
            return count * (len(pages) > 1) + self._paged(pages)
        verb = text.split()[0]
        lack = None if verb in teller.kinds() else teller.aloud.lack(teller.view, verb)
        return [lack or f"No move now fits {quoted(text)}.", teller.verbs()]

    def _hint(self, _: str) -> Answer:
        teller, coach = self._teller, self._coach
        if not teller.legal:
            raise Refusal("Hints are for when it is your decision.")
        coach.ask()
        if not coach.advice:
            coach.receive(self._table.hint()())
        step = coach.advice[0]
        self._offered = step.move
        said = [f"Hint: {teller.in_full(step.move)}", sentence(step.reason), "Type yes to play it."]
        return list(filter(None, said))

    def _log(self, text: str) -> Answer:
        count: int | None = PAGE
        in_detail = False
        for word in text.split():
            if word in ("detail", "details"):
                in_detail = True
            elif word == "all":
                count = None
            elif word.isdecimal() and number(word):
                count = number(word)
            else:
                raise Refusal("After log, type a number of lines, all, or detail.")
        news = list(islice(self._teller.log(), count))[::-1]
        told = (line for it in news for line in (in_detail and it.detail) or [it.text])
        return list(map(sentence, told)) or ["Nothing has happened yet."]

    def _rules(self, text: str) -> Answer:
        teller = self._teller
        if not text:
            return [
                *teller.aloud.how_to_play(teller.view),
                "To search the rules, type rules and a word.",
            ]
        found = rules_about(teller.presenter, teller.view, text)
        if not found:
            return [f"No rule mentions {quoted(text)}. Try one word, or another."]
        return [f"{len(found)} passages mention that."] * (len(found) > 1) + self._paged(found)

    # Long answers

    def _paged(self, pages: Iterable[Answer]) -> Answer:
        self._unsaid = deque(pages)
        return self._more("")

    def _more(self, _: str) -> Answer:
        if not self._unsaid:
            return ["There is no more."]
        page = self._unsaid.popleft()
        return [*page, "Type more to hear the rest."] if self._unsaid else page


def _pages(lines: Sequence[str]) -> list[Answer]:
    return [list(lines[first : first + PAGE]) for first in range(0, len(lines), PAGE)]

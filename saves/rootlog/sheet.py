"""The lines of a Rootlog file, sorted into its header, its setups and its turns."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from engine.game import Refusal
from engine.words import harmless, listing, one_of, quoted, seat_title
from saves.rootlog.letters import DECKS, MAPS, SEATS, SUITS

MOST_TURNS: Final = 1_000
MOST_ACTIONS: Final = 20_000
LONGEST_NAME: Final = 40

_HEADERS: Final = ("map", "deck", "clearings", "landmarks", "hirelings", "pool", "winner")
_MAPS: Final = {it: name for name, it in MAPS.items()} | {"Autumn": "autumn"}
_DECKS: Final = {it: name for name, it in DECKS.items()} | {
    "base": "standard",
    **dict.fromkeys(("exiles", "exiles partisans", "exiles and partisans", "e and p"), "exiles"),
}
_LETTERS: Final = {seat_title(seat).lower(): letter for letter, seat in SEATS.items()}
_SUITS: Final = {letter: suit for suit, letter in SUITS.items() if letter != "B"}
_ACTIONS: Final = re.compile(r"->|\u2192|\+\+|[#%$^]\S*/")
"""Found in a line of actions, and hardly in prose."""
_SETUP: Final = re.compile(r"[wbtp#)+](?:_\w)?(?:->|\u2192)[\d$]")
"""Found in a setup, and hardly in a name."""


class Slip(NamedTuple):
    """Something in a record that is wrong, or that Weald cannot follow."""

    line: int
    trouble: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.trouble}"


@dataclass
class ActionLine:
    """A setup or a turn."""

    number: int
    letter: str
    actions: list[tuple[int, str]] = field(default_factory=list)
    """Each with the number of its line, since a long turn may have been wrapped."""
    comments: list[str] = field(default_factory=list)


class Sheet:
    """Raises `Refusal` if the text is no Rootlog, or is past a limit."""

    def __init__(self, text: str) -> None:
        self.names: dict[str, str] = {}
        """Of the players, by letter."""
        self.setups: list[ActionLine] = []
        self.turns: list[ActionLine] = []
        self.preface: list[str] = []
        """The comments above the first setup."""
        self.slips: list[Slip] = []
        self._headers: dict[str, tuple[int, str]] = {}
        self._latest: ActionLine | None = None
        self._actions = 0
        for number, line in enumerate(text.split("\n"), 1):
            body, _, comment = line.partition("//")
            if body.strip():
                self._read(number, body.strip())
            if comment := " ".join(harmless(comment).split()):
                (self._latest.comments if self._latest else self.preface).append(comment)
        if "map" not in self._headers:
            raise Refusal("This is not a Rootlog: it has no 'Map:' line.")
        if not self.setups:
            raise Refusal("This Rootlog has no setup or turn, such as 'E:b+6w->3'.")

    def _read(self, number: int, line: str) -> None:
        key, colon, rest = (part.strip() for part in line.replace("\uff1a", ":").partition(":"))
        key = key.lower()
        letter = key.upper() if key.upper() in SEATS else _LETTERS.get(key)
        header = next((it for it in _HEADERS if key.rstrip("s") == it.rstrip("s")), None)
        if colon and header:
            if self._headers.setdefault(header, (number, rest))[0] != number:
                self._slip(number, f"This is a second '{header.capitalize()}:' line.")
        elif colon and letter:
            if letter in self.names or _SETUP.search(rest):
                self.names.setdefault(letter, "")
                self._begin_line(number, letter)
                self._add_actions(number, rest)
            else:
                self.names[letter] = " ".join(harmless(rest).split())[:LONGEST_NAME]
        elif self._latest and not colon and _ACTIONS.search(line):
            self._add_actions(number, line)
        else:
            self._slip(number, f"{quoted(line)} is no line of a Rootlog that Weald knows.")

    def _begin_line(self, number: int, letter: str) -> None:
        """A faction's first line is its setup, unless play has begun."""
        is_turn = self.turns or any(it.letter == letter for it in self.setups)
        self._latest = ActionLine(number, letter)
        (self.turns if is_turn else self.setups).append(self._latest)
        if len(self.turns) > MOST_TURNS:
            raise Refusal(f"Line {number}: It has more than the limit of {MOST_TURNS:,} turns.")

    def _add_actions(self, number: int, text: str) -> None:
        assert self._latest
        actions = [(number, it.strip()) for it in re.split("[/;]", text) if it.strip()]
        self._latest.actions += actions
        self._actions += len(actions)
        if self._actions > MOST_ACTIONS:
            raise Refusal(f"Line {number}: It has more than the limit of {MOST_ACTIONS:,} actions.")

    def _slip(self, number: int, trouble: str) -> None:
        if len(self.slips) == MOST_ACTIONS:
            raise Refusal(f"This is not a Rootlog: over {MOST_ACTIONS:,} lines make no sense.")
        self.slips.append(Slip(number, trouble))

    # The header

    def line_of(self, header: str) -> int:
        """That of the map stands in for one that is missing."""
        return self._headers.get(header, self._headers["map"])[0]

    def header(self, name: str) -> str:
        return self._headers.get(name, (0, ""))[1]

    def map_name(self) -> str:
        return self._one_of("map", _MAPS)

    def deck_name(self) -> str | None:
        return self._one_of("deck", _DECKS) if self.header("deck") else None

    def _one_of(self, header: str, names: Mapping[str, str]) -> str:
        given = re.sub(rf"(?i)^the\s+|\s+{header}$", "", self.header(header))
        try:
            return names[one_of(given, names, f"a {header} that Rootlog has")]
        except Refusal as refusal:
            raise Refusal(f"Line {self.line_of(header)}: {refusal}") from None

    def suits(self, markers: tuple[str, ...], *, are_printed: bool) -> tuple[str, ...]:
        """Any clearing that is not named gets one of the markers that are left over."""
        text = self.header("clearings").upper()
        if are_printed and not text:
            return markers
        if re.match(r"\W*\d", text):
            pairs = [pair[::-1] for pair in re.findall(r"(\d{1,2})\W{0,3}([FMR])", text)]
        else:
            pairs = re.findall(r"([FMR])[A-Z]{0,5}\W{0,3}?(\d{1,2})", text)
        in_order = ((it, number) for number, it in enumerate(re.findall(r"\b[FMR]", text), 1))
        given = {int(number): _SUITS[letter] for letter, number in pairs or in_order}
        numbers = range(1, len(markers) + 1)
        spare = list(
            (Counter(markers) - Counter(given[it] for it in numbers if it in given)).elements()
        )
        if missing := [it for it in numbers if it not in given]:
            trouble = f"No suit is given for {listing(missing)}, so Weald has guessed."
            self._slip(self.line_of("clearings"), trouble)
        elif spare:
            self._slip(self.line_of("clearings"), "The map has four clearings of each suit.")
        return tuple(given.get(it) or spare.pop() for it in numbers)

    def winners(self) -> list[str]:
        """Their letters. A winner may also be named by faction or as a player."""
        text = self.header("winner")
        by_name = _LETTERS | {name.lower(): letter for letter, name in self.names.items() if name}
        letters: list[str] = []
        for part in filter(None, map(str.strip, re.split(r"[,+&/()]|\band\b", text))):
            if letter := by_name.get(part.lower().removeprefix("the ")):
                letters.append(letter)
            elif set(run := part.upper().replace(" ", "")) <= set(self.names):
                letters += run
        if text and not set(letters) & set(self.names):
            self._slip(self.line_of("winner"), f"{quoted(text)} is nobody in this game.")
        return [it for it in dict.fromkeys(letters) if it in self.names]

"""One action of a Rootlog, from its text. It takes the notation, and what people really type."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from typing import Final, NoReturn

from engine.game import Refusal, Seat
from engine.root.model.map import Map, link_of
from engine.root.rootlog_reading.actions import (
    EVERY_ITEM,
    Area,
    Battle,
    Board,
    CardName,
    Craft,
    Discards,
    Expose,
    Flip,
    Forest,
    Hand,
    Hire,
    Marker,
    Move,
    OpenPath,
    Piece,
    Quests,
    Reveal,
    Score,
    Setting,
    Spot,
    Term,
    Tile,
    Trick,
    Written,
)
from engine.words import quoted
from saves.rootlog.letters import ITEMS, SEATS, SUITS

LONGEST_ACTION: Final = 200
MOST_THINGS: Final = 60
"""That one action can move or show."""
_MOST_BRACKETS: Final = 12

_SUITS: Final = {letter: suit for suit, letter in SUITS.items()} | {"": ""}
_ITEMS: Final = {code[1]: item for item, code in ITEMS.items()} | {"_": EVERY_ITEM}
_FACES: Final = {"": None, "r": False, "e": True}

_FACTION: Final = f"[{''.join(SEATS)}]"
_HIRELING: Final = "h_[A-Z]d?"
_SIDE: Final = f"(?:{_HIRELING}|[STJ]|{_FACTION})"
_NUMBER: Final = r"\d{1,2}"
_PLACES: Final = rf"{_NUMBER}(?:_{_NUMBER})*"
_SUBTYPE: Final = r"(?:_[a-z\d](?:_[a-z]|_\d(?![\d_]))*)"
_CARD: Final = r"#(@|[a-z]*)"

_ARROWS: Final = re.compile(r"[-=\u2010-\u2015\u2212]+>|[\u2192\u21d2\u27f6\u2794]")
_TITLE: Final = re.compile(r"(?<=[#Z])(?:[A-Z][a-z']+!?)+")


def _tidy(text: str) -> str:
    """Word processors change arrows and dashes, and people space things out or capitalise them."""
    text = "".join(unicodedata.normalize("NFKC", text).split()).replace("\u2194", "<->")
    text = _ARROWS.sub("->", text).replace("\u2014", "--").replace("\u2013", "--")
    return re.sub("['\u2019!]", "", _TITLE.sub(lambda it: it[0].lower(), text)).rstrip(".,")


def things_in(action: Written | None) -> int:
    """A measure of the work that it makes."""
    if not isinstance(action, Move | Reveal):
        return 1
    ends = len(action.ends) if isinstance(action, Move) else 1
    return max(1, ends * sum(it.count or 1 for it in action.terms))


class Parser:
    """For one turn line. It raises `Refusal` for an action that makes no sense in this game."""

    def __init__(self, seats: Mapping[str, Seat], current: Seat, board: Map) -> None:
        """`seats` are those in the game, by letter."""
        self._seats, self._current, self._map = seats, current, board
        self._text, self._at = "", 0

    def parse(self, text: str) -> list[Written]:
        """One action, or several where it sets several markers or opens several paths."""
        if len(text) > LONGEST_ACTION:
            raise Refusal(f"It is longer than the limit of {LONGEST_ACTION} characters.")
        text = _tidy(text)
        for pattern, read in _FORMS:
            if found := pattern.fullmatch(text):
                return list(read(self, *found.groups("")))
        if text.count("(") > _MOST_BRACKETS:
            self._give_up()
        self._text, self._at = text, 0
        action = self._reveal() if "^" in text else self._move()
        if things_in(action) > MOST_THINGS:
            raise Refusal(f"It concerns more than the limit of {MOST_THINGS} things.")
        return [action]

    # Actions of a fixed form

    def _score(self, side: str, sign: str, amount: str) -> Iterator[Written]:
        yield Score(self._side(side), int(sign[0] + (amount or "1")))

    def _marker(self, side: str, board: str) -> Iterator[Written]:
        yield Marker(self._side(side), self._side(board or side))

    def _battle(self, attacker: str, defender: str, clearing: str, rest: str) -> Iterator[Written]:
        ambushes = tuple(_SUITS[it] for it in re.findall("([BFMR]?)#?@", rest))
        rolls = re.search(r"(\d)\D(\d)", rest)
        dice = (int(rolls[1]), int(rolls[2])) if rolls else None
        sides = self._side(attacker), self._side(defender)
        yield Battle(*sides, self._clearing(clearing), ambushes[:2], dice)

    def _craft_item(self, letter: str) -> Iterator[Written]:
        yield Craft(self._tile(letter))

    def _craft_card(self, suit: str, name: str) -> Iterator[Written]:
        yield Craft(CardName(_SUITS[suit], name))

    def _expose(self, code: str, clearing: str, late_code: str) -> Iterator[Written]:
        yield Expose(late_code or code, self._clearing(clearing))

    def _trick(self, first: str, second: str) -> Iterator[Written]:
        yield Trick((self._clearing(first), self._clearing(second)))

    def _flip(self, side: str, code: str, place: str, becomes: str) -> Iterator[Written]:
        yield Flip(Piece(self._side(side), code, bool(side)), self._on_map(place), becomes)

    def _open(self, paths: str) -> Iterator[Written]:
        for ends in re.findall(r"(\d+)_(\d+)", paths):
            yield OpenPath(link_of(*map(self._clearing, ends)))

    def _set(self, keys: str, value: str) -> Iterator[Written]:
        for side, marker in re.findall(r"([A-Z]?)\$_(\w*)", keys):
            marker = self._side(marker) if marker.isupper() else marker
            yield Setting(Board(self._side(side), marker, bool(side)), value)

    def _hire(self, hireling: str, side: str) -> Iterator[Written]:
        yield Hire(hireling, self._side(side))

    # Moves and reveals, which nest

    def _move(self) -> Move:
        terms = self._terms()
        self._expect("->")
        is_grouped = self._eat(r"\(")
        ends = [self._spot()]
        while self._eat(r"[+,]"):
            ends.append(self._spot())
        self._expect(r"\)$" if is_grouped else "$")
        if None in ends[1:] or (ends[1:] and ends[0] is None):
            self._give_up()
        return Move(tuple(terms), tuple(ends))

    def _reveal(self) -> Reveal:
        whole = self._eat(rf"({_FACTION}?)(?=\^)")
        terms = [] if whole else self._terms()
        viewers = re.findall(_FACTION, self._expect(rf"\^((?:{_FACTION}\+?)*)$")[1])
        if not all(isinstance(it.thing, CardName) for it in terms):
            self._give_up()
        owners = (it.start.seat for it in terms if isinstance(it.start, Hand | Board))
        seat = self._side(whole[1]) if whole else next(owners, "") or self._current
        return Reveal(seat, tuple(terms), tuple(map(self._side, viewers)))

    def _terms(self) -> list[Term]:
        terms = self._term()
        while self._eat(r"\+"):
            terms += self._term()
        return terms

    def _term(self) -> list[Term]:
        times = int(found[0]) if (found := self._eat(_NUMBER)) else 1
        if suits := self._eat(rf"\(((?:\d?[BFMR]\+?)+)\){_CARD}"):
            pairs = re.findall(r"(\d?)([BFMR])", suits[1])
            terms = [Term(int(n or 1), CardName(_SUITS[suit], suits[2])) for n, suit in pairs]
        elif self._eat(r"\("):
            terms = self._terms()
            self._expect(r"\)")
        else:
            terms = [Term(1, self._thing())]
        start = self._spot()
        return [
            Term(it.count * times, it.thing, start if it.start is None else it.start)
            for it in terms
        ]

    def _thing(self) -> Piece | CardName | Tile:
        if card := self._eat(f"([BFMR]?){_CARD}") or self._eat("([BFMR]?)(@)"):
            return CardName(_SUITS[card[1]], card[2])
        if item := self._eat("%([a-z_])"):
            return self._tile(item[1])
        if self._eat("ferry|raft"):
            return Piece(self._current, "f")
        side, code = self._expect(f"({_SIDE}?)([wpbtfr]{_SUBTYPE}?)").groups()
        return Piece(self._side(side), code, bool(side))

    def _spot(self) -> Spot:
        if place := self._eat(_PLACES):
            return self._on_map(place[0])
        if board := self._eat(rf"({_SIDE}?)\$(?:_([a-z\d]))?"):
            return Board(self._side(board[1]), board[2] or "", bool(board[1]))
        if hand := self._eat(_FACTION):
            return Hand(self._seats.get(hand[0], ""))
        if pile := self._eat("[*Q]"):
            return Quests() if pile[0] == "Q" else Discards()
        if area := self._eat("(?=[sdtre])([sdt]?)([re]?)"):
            return Area(area[1], _FACES[area[2]])
        return None

    def _eat(self, pattern: str) -> re.Match[str] | None:
        if found := re.compile(pattern, re.ASCII).match(self._text, self._at):
            self._at = found.end()
        return found

    def _expect(self, pattern: str) -> re.Match[str]:
        return self._eat(pattern) or self._give_up()

    def _give_up(self) -> NoReturn:
        raise Refusal("This is no action of Rootlog.")

    # Names

    def _side(self, letter: str) -> Seat:
        if not letter:
            return self._current
        if letter in SEATS and letter not in self._seats:
            raise Refusal(f"{letter} is not in this game.")
        if letter in self._seats or letter.startswith("h_"):
            return self._seats.get(letter, letter)
        return f"h_{letter}"

    def _tile(self, letter: str) -> Tile:
        if letter not in _ITEMS:
            raise Refusal(f"Weald has no item {quoted('%' + letter)}.")
        return Tile(_ITEMS[letter])

    def _clearing(self, number: str) -> int:
        if int(number) not in self._map.clearings:
            raise Refusal(f"There is no clearing {number}.")
        return int(number)

    def _on_map(self, place: str) -> int | Forest:
        """A forest is often written with a clearing too many or too few."""
        if "_" not in place:
            return int(place) and self._clearing(place)
        around = set(map(int, place.split("_")))
        misfits = {name: len(around ^ set(it.clearings)) for name, it in self._map.forests.items()}
        nearest = [name for name in misfits if misfits[name] == min(misfits.values()) < len(around)]
        if len(nearest) != 1:
            raise Refusal(f"No forest lies between {quoted(place)}.")
        return Forest(nearest[0])


_KEY: Final = rf"{_FACTION}?\$_(?:{_FACTION}|ho|[a-z])?"
_FORMS: Final[list[tuple[re.Pattern[str], Callable[..., Iterator[Written]]]]] = [
    (re.compile(pattern, re.ASCII), read)
    for pattern, read in (
        (rf"({_SIDE})?(\+\+|--|[+-](?=\d))({_NUMBER})?", Parser._score),
        (rf"({_FACTION})?\+\+->({_FACTION})?\$", Parser._marker),
        (rf"({_SIDE})?[Xx]({_SIDE})({_NUMBER})((?:[BFMR]?#?@|\(\d[,-]\d\))*)", Parser._battle),
        (r"Z%?([a-z])", Parser._craft_item),
        (r"Z(?:([BFMR])?#)?([a-z]+)", Parser._craft_card),
        (rf"\?P?(t(?:_[a-z])?)({_NUMBER})(?:\^(t_[a-z]))?", Parser._expose),
        (rf"P?t(?:_[a-z])?({_NUMBER})<->P?t?(?:_[a-z])?({_NUMBER})", Parser._trick),
        (rf"({_FACTION})?([tb]{_SUBTYPE}?)({_PLACES})\^{_FACTION}?([tb]{_SUBTYPE})", Parser._flip),
        (rf"\(?({_NUMBER}_{_NUMBER}(?:\+{_NUMBER}_{_NUMBER})*)\)?->", Parser._open),
        (rf"\(?({_KEY}(?:\+{_KEY})*)\)?->({_NUMBER}|[A-Za-z])?", Parser._set),
        (rf"({_HIRELING})->({_FACTION})?\$\d?", Parser._hire),
    )
]

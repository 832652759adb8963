"""A Rootlog applied to a plain board. Written from the notation alone: it imports no engine.

It is stricter than a reader of real logs could be: an action that it cannot read, or that takes
what is not there, is an error.
"""

import re
from collections import Counter
from itertools import pairwise

STARTING_ITEMS = {
    "thief": "frts",
    "tinker": "frbh",
    "ranger": "frxs",
    "vagrant": "crf",
    "arbiter": "frss",
    "scoundrel": "ffrx",
    "adventurer": "frh",
    "harrier": "crsx",
    "ronin": "ffrs",
}
WHOLE, DAMAGED = "whole", "damaged"
AREAS = {"$": WHOLE, "s": WHOLE, "t": WHOLE, "d": DAMAGED}
SERVICES = "hrm"

WHO, ARMY = "[CEAVGLODPHK]", "[CEALODPHK]"
SCORE = re.compile(rf"({WHO}?)(\+\+|--)(\d*)")
MARKER = re.compile(rf"\+\+->({WHO}?)\$")
BATTLE = re.compile(rf"({WHO}?)X({WHO})\d+([BFMR]@)?([BFMR]@)?(?:\([0-3],[0-3]\))?")
CRAFT = re.compile(r"Z(?:%([sbcxhtrf])|([a-z]+))")
PURGE = re.compile(r"\$_->")
RELATIONSHIP = re.compile(rf"([VG]?)\$_({ARMY})->([h012a])")
PRICE = re.compile(rf"\$_([{SERVICES}]?)->([1-4])")
FUNDS = re.compile(r"\$_f->(\d+)")
OUTCAST = re.compile(r"\$_(h?)o->([FMR])")
NOTHING = re.compile("0[w#]->")
SHOW_HAND = re.compile(rf"{WHO}?\^{WHO}")
REVEAL = re.compile(r"(\d*)[BFMR]#(?:@|[a-z]*)\^")
FERRY = re.compile(r"r(\d+)->(\d+)")
PATH = re.compile(r"(\d+)_(\d+)->")
FLIP_PLOT = re.compile(r"(P?)t(\d+)\^(t_[bser])")
TRICK = re.compile(r"t(\d+)<->t(\d+)")
EXPOSE = re.compile(r"\?Pt_[bser](\d+)")
PAWN = re.compile(r"([VG]?)p->(\d+(?:_\d+)*)")
FLIP_RELIC = re.compile(r"K?t(\d+)\^(t_\d_([ftj]))")
PIECE = re.compile(
    rf"(\d*)({ARMY}?)([wbt](?:(?:_\d)?(?:_[a-z])+)?)([\d_]*|{ARMY}?\$)->([\d_+]*|{ARMY}?\$)"
)
CARD = re.compile(rf"(\d*)([BFMR]?)#(@|[a-z]*)({WHO}?\$?|\$_\d|[*Q])->({WHO}?\$?|\$_[rmxb\d]|Q)")
ITEM = re.compile(rf"(\d*)%([sbcxhtrf_])(\d+|{WHO}\$|[sdtre]?)->(H?\$|\d+|[sdtre](?:\+[re])?|)")


class Board:
    def __init__(self, text):
        self.header, self.players, self.order = {}, {}, []
        self.pieces = Counter()
        """By owner, piece and clearing, which is such as `O$` on a board."""
        self.scores, self.hands, self.board_cards = Counter(), Counter(), Counter()
        self.items = Counter()
        """By owner, letter and whether damaged. Faces and tracks are not followed."""
        self.markers, self.relationships, self.decree = {}, {}, Counter()
        self.retinue = Counter()
        self.pawns, self.characters, self.outcast = {}, {}, None
        self.prices, self.funds, self.posts_lost = {}, 0, Counter()
        self.ferry, self.opened = 1, []
        """They mean something only on the Lake and on the Mountain."""
        for line in text.splitlines():
            key, _, rest = line.partition("//")[0].strip().partition(":")
            if len(key) > 1:
                self.header[key] = rest.strip()
            elif key and key not in self.players:
                self.players[key] = rest.strip()
            elif key:
                self.me, self.is_setup = key, key not in self.order
                self.order.append(key)
                self.revealed = 0
                if key == "O":
                    self.funds = 0  # unless the line states some
                for action, following in pairwise([*re.split("[/;]", rest), ""]):
                    self.crafts_next = following.startswith("Z%")  # it may have been shown before
                    self._apply(action)

    def _apply(self, action):
        for pattern, apply in (
            (SCORE, self._score),
            (MARKER, self._marker),
            (BATTLE, self._battle),
            (CRAFT, self._craft),
            (PURGE, self.decree.clear),
            (RELATIONSHIP, self._relationship),
            (PRICE, self._price),
            (FUNDS, self._funds),
            (OUTCAST, self._outcast),
            (NOTHING, lambda: None),
            (SHOW_HAND, lambda: None),
            (REVEAL, self._reveal),
            (FERRY, self._ferry),
            (PATH, lambda *ends: self.opened.append(tuple(map(int, ends)))),
            (FLIP_PLOT, self._flip_plot),
            (FLIP_RELIC, self._flip_relic),
            (TRICK, self._trick),
            (EXPOSE, self._expose),
            (PAWN, self._pawn),
            (PIECE, self._piece),
            (CARD, self._card),
            (ITEM, self._item),
        ):
            if match := pattern.fullmatch(action):
                apply(*match.groups())
                break
        else:
            raise ValueError(f"Cannot read {action!r}")
        for counts in (self.pieces, self.scores, self.hands, self.board_cards, self.items):
            if missing := -counts:
                raise ValueError(f"{action!r} takes what is not there: {list(missing)}")

    def _score(self, who, sign, amount):
        self.scores[who or self.me] += int(sign[0] + (amount or "1"))

    def _marker(self, board):
        self.markers[self.me] = board or self.me

    def _battle(self, attacker, defender, ambush, answer):
        self.hands[defender] -= bool(ambush)
        self.hands[attacker or self.me] -= bool(answer)

    def _craft(self, item, name):
        self.hands[self.me] -= not self.is_setup
        if item:
            self.items[self.me, item, WHOLE] += 1
        elif not name.endswith("favor"):
            self.board_cards[self.me] += 1

    def _relationship(self, who, faction, value):
        self.relationships[self._must_be("VG", who), faction] = value

    def _price(self, service, price):
        self._must_be("O")
        self.prices |= dict.fromkeys(service or SERVICES, int(price))

    def _funds(self, count):
        self.funds = int(count)
        if self.funds > sum(held for (*_, place), held in self.pieces.items() if place == "O$"):
            raise ValueError(f"{count} funds are not there")

    def _outcast(self, hated, suit):
        self._must_be("L")
        self.outcast = suit, bool(hated)

    def _reveal(self, count):
        self.revealed += int(count or 1)
        if self.revealed > self.hands[self.me] and not self.crafts_next:
            raise ValueError("A card is revealed that is not there")

    def _ferry(self, start, end):
        if int(start) != self.ferry:
            raise ValueError(f"The ferry is not in {start}")
        self.ferry = int(end)

    def _flip_plot(self, who, place, plot):
        self.pieces[self._must_be("P", who), "t", int(place)] -= 1
        self.pieces["P", plot, int(place)] += 1

    def _flip_relic(self, place, relic, kind):
        self.pieces["K", f"t_{kind}", int(place)] -= 1
        self.pieces["K", relic, int(place)] += 1

    def _trick(self, *places):
        plots = {at: it for (who, it, at) in +self.pieces if who == "P" and it != "w"}
        for start, end in (map(int, places), map(int, places[::-1])):
            self.pieces[self._must_be("P"), plots[start], start] -= 1
            self.pieces["P", plots[start], end] += 1

    def _expose(self, place):
        if not self.pieces["P", "t", int(place)]:
            raise ValueError(f"No face-down plot is in {place}")

    def _pawn(self, who, place):
        self.pawns[self._must_be("VG", who)] = place

    def _piece(self, count, owner, piece, start, ends):
        count, owner = int(count or 1), self._must_be("CEALODPHK", owner)
        if owner == "O" and piece != "w" and not ends:
            self.posts_lost[piece] += count
        for end in ends.split("+"):
            for place, change in ((start, -count), (end, count)):
                if place.isdigit():
                    self.pieces[owner, piece, int(place)] += change
                elif "_" in place:
                    self.pieces[owner, piece, place] += change
                elif place:
                    board = self._must_be(owner + "O", place[:-1])
                    self.pieces[owner, piece, f"{board}$"] += change

    def _card(self, count, suit, name, start, end):
        count = int(count or 1)
        if name in STARTING_ITEMS:
            self.characters[self._must_be("VG")] = name
            self.items.update((self.me, item, WHOLE) for item in STARTING_ITEMS[name])
        for place, change in ((start, -count), (end, count)):
            if place in self.players:
                self.hands[place] += change
            elif place[2:].isdigit():
                self.retinue[int(place[2])] += change
            elif place.startswith("$_"):
                self.decree[place[2], suit] += change
            elif place.endswith("$"):
                self.board_cards[place[:-1] or self.me] += change

    def _item(self, count, item, start, end):
        count, goes_to = int(count or 1), AREAS.get(end.removeprefix("H")[:1])
        holder, area = (start[0], "") if start.endswith("$") else (self.me, start)
        # An area or a face is its holder's. Only `$` brings an item to the current faction.
        allowed = "CEAVGLODPK" if end == "e" else "VGH"  # the League exhausts a crafted item
        keeper = self._must_be(allowed, end[:-1] if end.endswith("$") else holder)
        if item == "_":
            for each in "sbcxhtrf":
                self.items[keeper, each, goes_to] += self.items.pop((holder, each, AREAS[area]), 0)
        elif end in ("r", "e"):
            if self.items[holder, item, AREAS[area or "s"]] < count:
                raise ValueError(f"%{item}{start} is not there to flip")
        else:
            if area in ("r", "e") and not end:
                box = DAMAGED if self.items[holder, item, DAMAGED] else WHOLE
                self.items[holder, item, box] -= count
            elif area in ("r", "e"):
                self.items[holder, item, WHOLE if goes_to == DAMAGED else DAMAGED] -= count
            elif not area.isdigit():
                self.items[holder, item, AREAS[area or "s"]] -= count
            if goes_to:
                self.items[keeper, item, goes_to] += count
            elif end:
                self.pieces[holder, f"%{item}", int(end)] += count

    def _must_be(self, allowed, named=""):
        """The faction named, or else the current one."""
        if (who := named or self.me) not in allowed:
            raise ValueError(f"Cannot read that of {who}, only of {allowed}")
        return who

"""A Rootlog applied to a plain board. Written from the notation alone: it imports no engine.

It is stricter than a reader of real logs could be: an action that it cannot read, or that takes
what is not there, is an error.
"""

import re
from collections import Counter

STARTING_ITEMS = {"thief": "frts", "tinker": "frbh", "ranger": "frxs"}
WHOLE, DAMAGED = "whole", "damaged"
AREAS = {"$": WHOLE, "s": WHOLE, "t": WHOLE, "d": DAMAGED}

SCORE = re.compile(r"([CEAV]?)(\+\+|--)(\d*)")
MARKER = re.compile(r"\+\+->([CEAV]?)\$")
BATTLE = re.compile(r"([CEAV]?)X([CEAV])\d+([BFMR]@)?([BFMR]@)?(?:\([0-3],[0-3]\))?")
CRAFT = re.compile(r"Z(?:%([sbcxhtrf])|([a-z]+))")
SETTING = re.compile(r"[CEAV]?\$_([CEAV]?)->([h012a]?)")
REVEAL = re.compile(r"[CEAV]?\^[CEAV]")
PAWN = re.compile(r"V?p->(\d+(?:_\d+)*)")
PIECE = re.compile(r"(\d*)([CEA]?)([wbt](?:_[a-z])?)(\d*|[CEA]?\$)->([\d+]*|[CEA]?\$)")
CARD = re.compile(
    r"(\d*)([BFMR]?)#(@|[a-z]*)([CEAV]?\$?|[*Q])->([CEAV]?\$?|\$_[rmxb])",
)
ITEM = re.compile(r"(\d*)%([sbcxhtrf_])(\d+|[CEAV]\$|[sdtre]?)->(\$|[sdtre](?:\+[re])?|)")


class Board:
    def __init__(self, text):
        self.header, self.players, self.order = {}, {}, []
        self.pieces = Counter()
        """By owner, piece and clearing, which is `$` on the owner's board."""
        self.scores, self.hands, self.board_cards = Counter(), Counter(), Counter()
        self.items = Counter()
        """By owner, letter and whether damaged. Faces and tracks are not followed."""
        self.markers, self.relationships, self.decree = {}, {}, Counter()
        self.pawn = None
        for line in text.splitlines():
            key, _, rest = line.partition("//")[0].strip().partition(":")
            if len(key) > 1:
                self.header[key] = rest.strip()
            elif key and key not in self.players:
                self.players[key] = rest.strip()
            elif key:
                self.me, self.is_setup = key, key not in self.order
                self.order.append(key)
                for action in re.split("[/;]", rest):
                    self._apply(action)

    def _apply(self, action):
        for pattern, apply in (
            (SCORE, self._score),
            (MARKER, self._marker),
            (BATTLE, self._battle),
            (CRAFT, self._craft),
            (SETTING, self._setting),
            (REVEAL, lambda: None),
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

    def _setting(self, faction, value):
        if faction:
            self.relationships[faction] = value
        else:
            self.decree.clear()

    def _pawn(self, place):
        self.pawn = place

    def _piece(self, count, owner, piece, start, ends):
        count, owner = int(count or 1), owner or self.me
        for end in ends.split("+"):
            for place, change in ((start, -count), (end, count)):
                if place.endswith("$") and (place[:-1] or self.me) != owner:
                    raise ValueError(f"{owner}{piece} on another faction's board")
                if place:
                    self.pieces[owner, piece, int(place) if place.isdigit() else "$"] += change

    def _card(self, count, suit, name, start, end):
        count = int(count or 1)
        for item in STARTING_ITEMS.get(name, ""):
            self.items["V", item, WHOLE] += 1
        for place, change in ((start, -count), (end, count)):
            if place in self.players:
                self.hands[place] += change
            elif place.startswith("$_"):
                self.decree[place[2], suit] += change
            elif place.endswith("$"):
                self.board_cards[place[:-1] or self.me] += change

    def _item(self, count, item, start, end):
        count, goes_to = int(count or 1), AREAS.get(end[:1])
        if item == "_":
            for each in "sbcxhtrf":
                self.items["V", each, goes_to] += self.items.pop(("V", each, AREAS[start]), 0)
        elif end in ("r", "e"):
            if self.items["V", item, AREAS[start or "s"]] < count:
                raise ValueError(f"No %{item}{start} to flip")
        else:
            if start[:1] in self.players:
                self.items[start[0], item, WHOLE] -= count
            elif start in ("r", "e"):
                self.items["V", item, WHOLE if goes_to == DAMAGED else DAMAGED] -= count
            elif not start.isdigit():
                self.items["V", item, AREAS[start or "s"]] -= count
            if goes_to:
                self.items["V", item, goes_to] += count

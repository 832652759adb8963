"""A Vagabond, read from a Rootlog: his pawn, character, quests and relationships."""

from collections import Counter
from itertools import takewhile
from typing import Final

from engine.chance import Stream
from engine.game import Refusal, Seat
from engine.root.factions.vagabond.board import Vagabond, vagabonds
from engine.root.factions.vagabond.characters import CHARACTERS, Scoundrel, Tinker
from engine.root.factions.vagabond.moves import STARTED
from engine.root.factions.vagabond.position import check_scorched
from engine.root.factions.vagabond.quests import OPEN_QUESTS, QUESTS
from engine.root.factions.vagabond.relations import Partnered, Related
from engine.root.factions.vagabond.rootlog import QUEST_NAMES, STANDING_LETTERS
from engine.root.factions.vagabond.rootlog_pack import PackReader
from engine.root.model.cards import including, without
from engine.root.model.effects import Cause
from engine.root.model.state import State
from engine.root.model.zones import DISCARDS, Where, hand_of
from engine.root.rootlog_reading.actions import (
    Area,
    Board,
    CardName,
    Forest,
    Marker,
    Piece,
    Quests,
    Setting,
    Spot,
    Term,
    Tile,
    Written,
    moves,
)
from engine.root.rootlog_reading.faction_reader import Note
from engine.root.rules.piles import put
from engine.words import quoted

_STANDINGS: Final = {letter: standing for standing, letter in STANDING_LETTERS.items()}
_WENT: Final = Cause("went to {target}")
_COALITION_PLAYERS: Final = 4


class Reader(PackReader):
    _partner: Seat | None = None
    """The seat that he joins, once the record has come so far."""

    def end_setup(self) -> None:
        me, state = self.me, self.state
        self.table.any_quest = frozenset(QUESTS)
        if not me.character:
            self._become(next(it for it in CHARACTERS if self._is_free(it)))
            self.table.warn(
                f"The {me.title} had no character, and is taken to be the {me.character}."
            )
        self._post_quests()
        if not me.place:
            me.go(state, next(iter(state.map.forests)), STARTED)
            self.table.warn(f"The pawn of the {me.title} is not placed.")

    def end_line(self) -> None:
        if not self.table.is_setup:
            self._post_quests()

    def read(self, action: Written) -> bool:
        me = self.me
        match action:
            case Setting(Board(seat, other, is_named), letter) if other in self.state.players:
                if is_named and seat != me.seat:
                    return False
                if letter not in _STANDINGS or not me.relates_to(self.state.players[other]):
                    raise Refusal("That is no relationship.")
                me.standings = me.standings | {other: _STANDINGS[letter]}
                self.table.tell(Related(me.seat, other, _STANDINGS[letter]))
            case Marker(me.seat, partner) if partner != me.seat:
                self._join(partner)
            case _:
                return False
        return True

    def move(self, term: Term, end: Spot) -> bool:
        me = self.me
        match term.thing, end:
            case Piece(owner, "p", is_named), int() | Forest() if owner == me.seat or not is_named:
                if end == 0:
                    raise Refusal("The pawn cannot go there.")
                me.go(self.state, end if isinstance(end, int) else end.name, _WENT)
            case CardName(name=name), Board(me.seat) if name in CHARACTERS:
                if me.character or not self._is_free(name):
                    raise Refusal("That character cannot be chosen now.")
                self._become(name)
                self.table.did(me.seat, f"chose the {name.capitalize()}", is_notable=True)
            case CardName() as card, Quests():
                self._post(self._quests_named(card))
            case CardName() as card, _ if (
                term.start == Quests() or card.name in QUEST_NAMES.values()
            ):
                self._complete(self._quests_named(card))
            case Tile("torch"), int() | None if self._is_scorching(end):
                self.scrap_item("torch", Area())
                me.scorched = end or me.clearing
                self.table.did(me.seat, f"scorched {me.scorched}", is_notable=True)
            case Tile(item), None if term.start is None and self._is_mid_daylight():
                self.table.warn("An item is dropped only in Evening, so it is exhausted instead.")
                self.shift_item(item, Area(), Area("", True))
            case _:
                return False
        return True

    def source_of_card(self, card: CardName, seat: Seat) -> Where | None:
        """An exhausted item has just paid for Aid, or for the Tinker's pick of the discards."""
        paid = [it.thing for it, end in moves(self.table.previous, Tile) if end == Area("", True)]
        if seat != self.me.seat:
            return hand_of(self.me.seat) if paid else None
        return DISCARDS if card.name and Tile("torch") in paid and self._is(Tinker) else None

    def _is_scorching(self, end: int | None) -> bool:
        return self._is(Scoundrel) and bool(end or (self.me.clearing and self._is_mid_daylight()))

    def _is_mid_daylight(self) -> bool:
        """In his own turn, with pieces still to move."""
        table = self.table
        later = (moves(it, Piece) for it in table.line[table.index :])
        return self.is_current and not table.is_thorough and any(later)

    # His character and his partner

    def _is(self, character: type) -> bool:
        return CHARACTERS.get(self.me.character or "") is character

    def _is_free(self, character: str) -> bool:
        return all(it.character != character for it in vagabonds(self.state))

    def _become(self, character: str) -> None:
        self.me.character = character
        self.me.pack = including(self.me.pack, *CHARACTERS[character].items)
        self.state.gather_rules()

    def _join(self, seat: Seat) -> None:
        me, partner = self.me, self.state.players[seat]
        if self._partner or seat in me.partners or (partner.partners and me.relates_to(partner)):
            raise Refusal("One of the two is in a coalition already.")
        self._partner = seat
        me.partners, partner.partners = (*me.partners, seat), (me.seat, *partner.partners)
        self.table.tell(Partnered(me.seat, seat))

    # Quests

    def _quests_named(self, card: CardName) -> frozenset[str]:
        quests = frozenset(
            quest
            for quest, it in QUESTS.items()
            if card.suit in ("", it.suit)
            and card.name in ("", QUEST_NAMES[it.name], it.name.replace(" ", "").lower())
        )
        if not quests:
            raise Refusal(f"There is no such quest as {quoted(card.name)} in that suit.")
        return quests

    def _post_quests(self) -> None:
        state = self.state
        left = len(QUESTS) - sum(len(it.completed) for it in vagabonds(state))
        while len(state.quests) < min(OPEN_QUESTS, left):
            state.quests += (self.table.clues.blank(QUESTS),)

    def _post(self, wanted: frozenset[str]) -> None:
        """One that is open already is named again to say that it is the next to be completed."""
        if len(wanted) == 1 and wanted in map(self.table.clues.could_be, self.state.quests):
            return
        if len(self.state.quests) >= OPEN_QUESTS:
            raise Refusal(f"{OPEN_QUESTS} quests are open already.")
        self.state.quests += (self.table.clues.blank(wanted),)
        self.table.did(self.me.seat, "turned up a quest")

    def _complete(self, wanted: frozenset[str]) -> None:
        state, me, table = self.state, self.me, self.table
        if sum(len(it.completed) for it in vagabonds(state)) >= len(QUESTS):
            raise Refusal("No quest is left.")
        wanted = self._best_paid_for(wanted)
        if picked := table.pick(state.quests, wanted):
            quest, state.quests = picked
        else:
            quest, state.quests = table.clues.blank(wanted), state.quests[not table.is_setup :]
        me.completed += (quest,)
        table.did(me.seat, "completed a quest", is_notable=True)

    def _best_paid_for(self, quests: frozenset[str]) -> frozenset[str]:
        """Of those that may be open, the ones that best fit the two items exhausted last."""
        table = self.table
        for term, end in moves(table.previous, CardName):
            if end == Quests() and isinstance(term.thing, CardName):
                return self._quests_named(term.thing) & quests or quests
        just_before = takewhile(lambda it: moves(it, Tile), reversed(table.line[: table.index]))
        spent = [
            term.thing
            for action in just_before
            for term, end in moves(action, Tile)
            if isinstance(end, Area) and end.is_exhausted
            for _ in range(term.count)
        ]
        paid = Counter(spent[:2])
        may_be_open = {it for each in self.state.quests for it in table.clues.could_be(each)}
        fits = {
            it: (paid & Counter(map(Tile, QUESTS[it].items))).total()
            for it in quests & may_be_open or quests
        }
        return frozenset(it for it in fits if fits[it] == max(fits.values()))

    # Playing on

    def mend(self, state: State, me: Vagabond, stream: Stream, note: Note) -> None:
        try:
            check_scorched(state, me)
        except Refusal:
            note(f"Clearing {me.scorched} has pieces in it, so it is not scorched after all.")
            me.scorched = 0
            state.gather_rules()
        partner = self._partner if self._partner in me.partners else None
        if partner and me.dominance and len(state.players) >= _COALITION_PLAYERS:
            return
        if partner:
            me.partners = without(me.partners, partner)
            state.players[partner].partners = without(state.players[partner].partners, me.seat)
        if me.dominance:
            put(state, (me.dominance,), DISCARDS)
        if partner or me.dominance:
            note(f"The rules allow no such coalition, so the {me.title} plays for points.")
        me.dominance = None

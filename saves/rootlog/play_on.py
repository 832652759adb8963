"""The start of a recorded turn as a position file, from which the rules can take over."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, NamedTuple

from engine.chance import Chance, Stream
from engine.root.decks.exiles.coffins import empty_coffins, has_coffins
from engine.root.landmarks.ferry import FERRY
from engine.root.landmarks.position import site_fault
from engine.root.landmarks.setup import opening_title
from engine.root.model.cards import CARDS, DOMINANCE, card_title, without
from engine.root.model.player import Player
from engine.root.model.state import WINNING_SCORE, State
from engine.root.model.zones import DISCARDS, Holds, Where, zones_of
from engine.root.position import SPECS, write_position
from engine.root.position_spec import Misplaced
from engine.words import counted, listing
from saves.rootlog.blanks import deal, left_over, rewrite, set_dominance_aside, things_in, zones
from saves.rootlog.record import Record

_IN_PLAY: Final = ("crafted", "dominance")
"""The zones in which no other card will do."""


class Opening(NamedTuple):
    position: str
    notes: list[str]
    """What was guessed or mended. They give away no card or plot."""


def play_on(record: Record, turn: int, seed: int) -> Opening:
    """The seed deals what the record never shows. Raises `Refusal` if there is no such turn."""
    mender = _Mender(record, record.start_of(turn).copy(), Chance(seed).stream("rootlog", turn))
    notes = mender.mend()
    return Opening(write_position(mender.state), notes)


class _Mender:
    def __init__(self, record: Record, state: State, stream: Stream) -> None:
        self.state, self._record, self._stream = state, record, stream
        self._clues = record.reader.table.clues
        self._notes: list[str] = []
        self._note = self._notes.append

    def mend(self) -> list[str]:
        state, record = self.state, self._record
        state.is_expanded = True  # the keep may stand anywhere
        state.round = min(state.round, 999)
        self._deal_cards()
        self._deal_quests()
        self._deal_ruins()
        self._mend_map()
        if record.left_out:
            self._note(f"Play goes on without {listing(record.left_out)}.")
        self._mend_slots()
        for me in state.players.values():
            self._mend_board(me)
        for me in state.players.values():
            self._mend_pieces(me)
            self._mend_warriors(me)
            if (score := max(0, min(me.score, WINNING_SCORE - 1))) != me.score:
                self._note(f"The {me.title} had {me.score} points, which become {score}.")
                me.score = score
        return self._notes

    # What the record never shows

    def _deal_cards(self) -> None:
        state, clues = self.state, self._clues
        piles = sorted(zones(state, Holds.CARDS), key=lambda it: it.zone not in _IN_PLAY)
        places = [(where, blank) for where in piles for blank in things_in(state, where)]
        wants = [clues.could_be(blank) for _, blank in places]
        # A dominance card that had been discarded would lie beside the map, for all to see.
        wants = [
            (want - DOMINANCE or want) if where == DISCARDS else want
            for (where, _), want in zip(places, wants, strict=True)
        ]
        box = state.deck_type.cards(len(state.players))
        dealt = deal(wants, box, self._stream)
        spare, clashes = self._stream.shuffled(left_over(box, dealt)), 0
        for index, (where, blank) in enumerate(places):
            if dealt[index] is None and where.zone in _IN_PLAY:
                self._note(f"The deck has no further {card_title(blank)}, so that one is put away.")
            elif dealt[index] is None and where != DISCARDS:
                alike = (it for it in spare if CARDS[it].suit == CARDS[min(wants[index])].suit)
                spare.remove(card := next(alike, spare[0]))
                dealt[index] = card
                clashes += where not in state.secret_zones  # in a hand it was a guess anyway
        cards = iter(dealt)
        for where in piles:
            rewrite(state, where, lambda _: next(cards))
        set_dominance_aside(state)
        state.deck = spare
        state.gather_rules()
        if not has_coffins(state):
            empty_coffins(state, state.players[state.current])
        self._note_cards(places, clashes)

    def _note_cards(self, places: list[tuple[Where, str]], clashes: int) -> None:
        state = self.state
        unnamed = Counter(where for where, blank in places if not self._clues.named(blank))
        held = [it for it in unnamed if it.zone == "hand"]
        if held:
            counts = listing(f"{state.players[it.seat].title} {unnamed.pop(it)}" for it in held)
            self._note(f"Cards in hand that the record never names are dealt: {counts}.")
        if unnamed:
            piles = listing(dict.fromkeys(it.zone.replace("_", " ") for it in unnamed))
            self._note(f"Unnamed cards in the {piles} are dealt: {unnamed.total()} in all.")
        if held or unnamed:
            self._note("Each fits what the record shows of it, earlier or later, such as its suit.")
        if clashes:
            self._note(
                f"The deck cannot supply {counted(clashes, 'card')} as recorded: others stand in."
            )

    def _deal_quests(self) -> None:
        state, clues = self.state, self._clues
        piles = zones(state, Holds.QUESTS)
        blanks = [blank for where in piles for blank in things_in(state, where)]
        box = sorted(self._record.reader.table.any_quest)
        quests = iter(self._dealt(blanks, box))
        for where in piles:
            rewrite(state, where, lambda _: next(quests))
        if not all(map(clues.named, blanks)):
            self._note("The quests that the record does not name are dealt.")

    def _deal_ruins(self) -> None:
        state, ruins = self.state, Where("buried")
        blanks = list(things_in(state, ruins))
        items = iter(self._dealt(blanks, state.unfound))
        rewrite(state, ruins, lambda _: next(items))
        if not all(map(self._clues.named, blanks)):
            self._note("The items under ruins that the record never shows are dealt.")

    def _dealt(self, blanks: list[str], box: Iterable[str]) -> list[str]:
        box = list(box)
        dealt = deal([self._clues.could_be(it) for it in blanks], box, self._stream)
        spare = self._stream.shuffled(left_over(box, dealt))
        return [it or spare.pop() for it in dealt]

    # What the table or the record got wrong

    def _mend_map(self) -> None:
        state = self.state
        sites, state.landmarks = state.landmarks, {}
        for name, site in sites.items():
            is_crowded = name != FERRY and site in (
                sites[it] for it in state.landmarks if it != FERRY
            )
            if not (is_crowded or site_fault(state, name, site)):
                state.landmarks[name] = site
            elif home := state.map.landmarks.get(name):
                self._note(f"The {name} cannot be in {site}, so it is in {home}.")
                state.landmarks[name] = home
            else:
                self._note(f"{opening_title(name)} cannot be in {site}, so it is left out.")
        suits, spare = list(state.suits[1:]), Counter(state.map.suit_markers)
        spare.subtract(suits)
        for index in reversed(range(len(suits))):
            if spare[suits[index]] < 0:
                short = min(+spare)
                spare.update({suits[index]: 1, short: -1})
                self._note(
                    f"There were too many {suits[index]} clearings, so {index + 1} is {short}."
                )
                suits[index] = short
        state.set_suits(suits)

    def _mend_slots(self) -> None:
        """The building that goes is of the faction with the fewest warriors to keep it there."""
        state = self.state
        for clearing in state.map.clearings:
            while state.free_slots[clearing] < 0:
                buildings = (
                    (me, piece)
                    for me in state.players.values()
                    for piece in me.pieces_in(clearing)
                    if me.stocks[piece].is_building
                )
                me, piece = min(buildings, key=lambda it: it[0].warriors[clearing])
                self._remove(me, piece, clearing, "no slot is free for it")

    def _mend_pieces(self, me: Player) -> None:
        state = self.state
        for piece, stock in me.stocks.items():
            for site in me.sites[piece]:
                if stock.suit and stock.suit != state.suits[site]:
                    self._remove(me, piece, site, "it is of another suit")
            while me.left(piece) < 0 and me.sites[piece]:
                site = Counter(me.sites[piece]).most_common(1)[0][0]
                self._remove(me, piece, site, "the box has no more")
        while True:
            self._mend_board(me)  # it may depend on the pieces, as the supporters do on the bases
            try:
                SPECS[me.seat]().check(state, me)
            except Misplaced as fault:
                self._remove(me, fault.piece, fault.clearing, "the rules allow none there")
            else:
                return

    def _mend_board(self, me: Player) -> None:
        self._record.reader.factions[me.seat].mend(self.state, me, self._stream, self._note)

    def _remove(self, me: Player, piece: str, clearing: int, reason: str) -> None:
        self._record.reader.factions[me.seat].strike_off(self.state, me, piece, clearing)
        self._note(f"The {me.title} lost {me.some(piece)} in {clearing}: {reason}.")

    def _mend_warriors(self, me: Player) -> None:
        """A removal has gone unwritten. It is made where it will be missed least."""
        taken = Counter[str]()
        while me.supply < 0:
            me.supply += 1
            taken[self._take_warrior(me)] += 1
        if taken:
            where = listing(f"{count} from {place}" for place, count in taken.items())
            self._note(f"The {me.title} had more warriors than the box, and lost {where}.")

    def _take_warrior(self, me: Player) -> str:
        state = self.state
        if me.seat in state.coffin:
            state.coffin = without(state.coffin, me.seat)
            return "Coffin Makers"
        counts: dict[int | Where, int] = {it: me.rank_and_file(it) for it in state.map.clearings}
        for where in zones(state, Holds.ANY_WARRIORS):
            counts[where] = list(things_in(state, where)).count(me.seat)
        for where in zones(state, Holds.OWN_WARRIORS):
            if where.seat == me.seat and zones_of(type(me))[where.zone].is_listed:
                counts[where] = getattr(me, where.zone)
        fullest = max(counts, key=counts.__getitem__)
        if isinstance(fullest, int):
            state.shift_warriors(me, fullest, -1)
            return f"clearing {fullest}"
        held = getattr(holder := state.holder_of(fullest), fullest.zone)
        setattr(holder, fullest.zone, held - 1 if isinstance(held, int) else without(held, me.seat))
        return f"the {fullest.zone}"

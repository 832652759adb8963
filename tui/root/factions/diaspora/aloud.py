"""The Diaspora's board in sentences."""

from collections.abc import Iterator

from engine.root.factions.diaspora.board import MILITANT, PEACEFUL, Diaspora
from engine.root.model.actions import Action
from engine.root.model.cards import CLEARING_SUITS
from engine.root.model.state import State
from engine.words import counted, listing, possessive, seat_title
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, card_names, placed
from tui.root.factions.diaspora import advice


class DiasporaAloud(FactionAloud):
    how_to_play = (
        "The Diaspora score by spending a card each Evening: 1 point for each Peaceful enclave "
        "in a clearing of its suit.",
        "In Birdsong, craft with your enclaves. Then type rally, for a warrior at each Militant "
        "enclave, or else reconcile, to turn one Peaceful.",
        "In Daylight, take up to three actions. Type settle and a clearing, to move warriors into "
        "it and then place an enclave or battle. Rivers are paths for you, and need no rule.",
        "Type provoke and a clearing, for a Militant enclave there and a warrior at every "
        "Militant enclave. It costs a random card.",
        "In Evening, you must battle at each Militant enclave. Then type integrate, a suit and a "
        "card, to score.",
    )

    def board(self, known: State, me: Diaspora) -> Iterator[str]:
        yield placed("peaceful enclaves", me.sites[PEACEFUL])
        yield placed("militant enclaves", me.sites[MILITANT])
        yield f"Enclaves in supply: {me.left(PEACEFUL)}."
        if me.peaceful:
            each = (f"{me.integration(known, it)} for {it}" for it in CLEARING_SUITS)
            yield f"Integrating scores {listing(each)}."
        yield from _frog_cards(known, me)

    def subjects(self, known: State, me: Diaspora) -> Iterator[Subject]:
        yield Subject(["enclaves", "enclave"], [*self.board(known, me), *_ENCLAVES])
        yield Subject(["pond", "frog cards"], [*_frog_cards(known, me), _POND])
        yield Subject(["negotiations", "negotiate"], [_NEGOTIATIONS])

    def advice(self, known: State, me: Diaspora, move: Action) -> str:
        return advice.of_move(known, me, me, move)


def _frog_cards(known: State, me: Diaspora) -> Iterator[str]:
    yield f"The Pond, top first: {card_names(me.pond[::-1])}." if me.pond else "The Pond is empty."
    if known.top_is_marked:
        yield "The deck's top card is a frog card."
    for where in known.secret_piles():
        if count := known.marked_in(where):
            owner = f"the {possessive(seat_title(where.seat))} " if where.seat else ""
            yield f"{counted(count, 'frog card')} in {owner}{where.zone.replace('_', ' ')}."


_ENCLAVES = (
    "A Peaceful enclave makes its clearing frog as well as its own suit. A Militant one makes it "
    "only frog.",
    "If an enemy attacks at a Peaceful enclave or removes one, each that is beside a piece of "
    "theirs turns Militant, and gains a warrior.",
)
_POND = (
    "Discarded frog cards go to the Pond. Whenever you draw, your first card may be its top one: "
    "type pond and the card, or skip."
)
_NEGOTIATIONS = (
    "Once on your turn, you may turn a Militant enclave beside a piece of yours Peaceful. Type "
    "negotiate and the clearing. If another player rules there, you give them a card."
)

ALOUD = DiasporaAloud()

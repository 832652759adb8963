"""The Cult's board in sentences."""

from collections.abc import Iterator

from engine.root.factions.lizards.board import GARDEN, POINTS, Lizards
from engine.root.model.cards import SUIT, Suit
from engine.root.model.state import State
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, card_names, placed, tally


class LizardsAloud(FactionAloud):
    how_to_play = (
        "The Lizards score for their gardens, and rule wherever they have one.",
        "In Daylight, each card in your hand allows one ritual in a clearing of its suit. Type "
        "build for a garden, or recruit for a warrior. The card comes back in Evening.",
        "Type score to spend a card and score the gardens of its suit. One garden scores 0.",
        "Birds are not wild here. Type sacrifice with a bird to gain an acolyte.",
        "In Birdsong, acolytes pay to move, battle, convert or sanctify in clearings of the "
        "Outcast suit.",
        "Discards become Lost Souls. Their commonest suit is the next Outcast.",
    )

    def board(self, known: State, me: Lizards) -> Iterator[str]:
        for suit, garden in GARDEN.items():
            if sites := me.sites[garden]:
                worth = "Scored this turn" if suit in me.scored else f"Worth {POINTS[len(sites)]}"
                yield f"{placed(f'{suit} gardens', sites)} {worth}."
        yield f"Acolytes: {me.acolytes}."
        yield from _faith(me)
        if me.revealed:
            yield f"Revealed: {card_names(me.revealed)}."

    def subjects(self, known: State, me: Lizards) -> Iterator[Subject]:
        yield Subject(["outcast"], list(_faith(me)))
        yield Subject(["lost souls"], [f"Lost Souls: {card_names(me.lost_souls)}."])


def _faith(me: Lizards) -> Iterator[str]:
    yield f"The Outcast is {_outcast(me.outcast, me.is_hated)}."
    souls = tally(SUIT[card] for card in me.lost_souls)
    yield f"Lost Souls: {souls}. The next Outcast would be {_outcast(*me.next_outcast())}."


def _outcast(suit: Suit | None, is_hated: bool) -> str:
    return suit + ", and Hated" * is_hated if suit else "not chosen yet"


ALOUD = LizardsAloud()

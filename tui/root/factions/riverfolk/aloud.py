"""The Riverfolk's board and services in sentences."""

from collections.abc import Iterator

from engine.root.factions.riverfolk.board import POST, SERVICES, Riverfolk
from engine.root.model.state import State
from engine.words import listing, seat_title
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, card_names, placed, tally


class RiverfolkAloud(FactionAloud):
    how_to_play = (
        "The Riverfolk score by placing trade posts, and for funds that they leave unused.",
        "Others pay warriors for your cards, riverboats and mercenaries. In Birdsong those "
        "warriors become your funds.",
        "In Daylight, type move, battle, draw, craft or export. These commit funds, which come "
        "back next turn.",
        "Type recruit to spend one fund on a warrior by the river.",
        "Type post to spend two funds of a clearing's ruler on a trade post there, for 2 points.",
        "In Evening, type price to set what each service costs. Everybody may read your hand.",
    )

    def board(self, known: State, me: Riverfolk) -> Iterator[str]:
        yield _prices(me)
        boxes = {"Funds": me.funds, "Payments": me.payments, "Committed": me.committed}
        yield " ".join(f"{box}: {tally(map(seat_title, it))}." for box, it in boxes.items())
        yield f"Dividends would score {me.dividends()}."
        sites = (site for post in POST.values() for site in me.sites[post])
        left = listing(f"{me.left(post)} {suit}" for suit, post in POST.items())
        yield f"{placed('trade posts', sites)} Still to place: {left}."
        if me.sold:
            yield f"Sold this turn: {listing(me.sold)}."

    def subjects(self, known: State, me: Riverfolk) -> Iterator[Subject]:
        services = [
            _prices(me),
            f"Cards for sale: {card_names(me.hand)}.",
            "Riverboats let the buyer use rivers as paths for a turn.",
            "Mercenaries make Riverfolk warriors rule and fight for the buyer, after Birdsong.",
        ]
        yield Subject(["services", "prices", "riverboats", "mercenaries"], services)


def _prices(me: Riverfolk) -> str:
    return f"Prices: {listing(f'{it} {me.price(it)}' for it in SERVICES)}."


ALOUD = RiverfolkAloud()

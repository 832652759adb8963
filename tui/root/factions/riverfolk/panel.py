"""The Riverfolk's board, open hand and phases."""

from collections.abc import Iterator

from textual.content import Content

from engine.root.factions.riverfolk.board import POST, SERVICES, Riverfolk
from engine.root.factions.riverfolk.turn import GatherFunds
from engine.root.model.state import State
from engine.root.rules.hands import HandLimit
from tui.root import styles
from tui.root.faction_look import Checklist, FactionLook, PieceLook, is_pending
from tui.root.factions.riverfolk.money import by_owner
from tui.root.styles import NONE, label, suit_name, tally
from tui.widgets.text import Part, first_fit, joined, line

_BRIEF_SERVICES = dict(zip(SERVICES, ("card", "boats", "mercs"), strict=True))


class RiverfolkLook(FactionLook):
    colour, letter = "$aqua", "R"
    pieces = dict.fromkeys(POST.values(), PieceLook("@ post", "@", "@"))

    def board(self, known: State, me: Riverfolk, width: int) -> Iterator[Part]:
        yield _prices(me, width)
        yield _funds_and_dividend(me, width)
        payments = line(label("Payments"), by_owner(me.payments))
        yield from _abreast(width, payments, line(label("Committed"), by_owner(me.committed)))
        yield _posts(me, width)
        yield from _crafts_and_supply(known, me, width)
        if sold := [_BRIEF_SERVICES[it] for it in me.sold]:
            yield line(label("Sold"), styles.initial(known.current), " ", styles.grouped(sold))
        yield from _hand(me, width)

    def checklist(self, known: State, me: Riverfolk, width: int) -> Checklist:
        if known.phase == "birdsong":
            steps = ["2 if nobody paid", "Score dividends", "Gather funds"]
            return Checklist(steps, 0 if is_pending(known, GatherFunds) else len(steps))
        if known.phase == "daylight":
            return Checklist([f"Use funds: {len(me.funds)} left"])
        return Checklist(["Keep 5 cards", "Set prices"], not is_pending(known, HandLimit))

    def status(self, known: State, me: Riverfolk, width: int) -> Iterator[Part]:
        yield _funds_and_dividend(me, width)
        if me.committed:
            yield line(label("Committed"), by_owner(me.committed))
        yield _posts(me, width)
        yield from _crafts_and_supply(known, me, width)


def _abreast(width: int, left: Content, right: Content) -> list[Content]:
    both = line(left, "  ", right)
    return [both] if both.cell_length <= width else [left, right]


def _prices(me: Riverfolk, width: int) -> Content:
    tags = [(name, (str(me.price(it)), "bold")) for it, name in _BRIEF_SERVICES.items()]
    roomy, tight = (joined(" ", (joined(gap, tag) for tag in tags)) for gap in (" ", ""))
    return first_fit(width, line(label("Prices"), roomy), roomy, tight)


def _hand(me: Riverfolk, width: int) -> Iterator[Content]:
    """As many cards to a row as fit whole."""
    row = line(("Sells", "$muted"))
    for index, card in enumerate(sorted(me.hand, key=styles.suit_order), 1):
        entry = line(" ", styles.card_line(card, 0), "," * (index < len(me.hand)))
        if row.cell_length + entry.cell_length > width:
            yield row
            row = line()
        row = line(row, entry)
    if me.hand:
        yield row


def _funds_and_dividend(me: Riverfolk, width: int) -> Content:
    funds, words = line(label("Funds"), by_owner(me.funds)), ("  Dividend", " Div.", "")
    return first_fit(width, *(line(funds, label(it), f"+{me.dividends()}") for it in words))


def _crafts_and_supply(known: State, me: Riverfolk, width: int) -> list[Content]:
    """Crafting takes the spaces on the tracks that are still free this turn."""
    supply = line(label("Supply"), str(me.supply))
    suits = tally(me.crafters(known), width - len("Crafts   ") - supply.cell_length)
    return _abreast(width, line(label("Crafts"), suits or NONE), supply)


def _posts(me: Riverfolk, width: int) -> Content:
    """Each suit's posts: on the map, lost for good, and still to be placed."""

    def track(suit: str, gap: str) -> Content:
        placed = ("■" * len(me.sites[POST[suit]]), styles.colour(me.seat))
        rest = ("×" * me.posts_lost.count(suit) + "·" * me.left(POST[suit]), "$muted")
        return line(suit_name(suit, short=True), gap, placed, rest)

    roomy, tight = (joined(" ", (track(suit, gap) for suit in POST)) for gap in (" ", ""))
    forms = (("Posts", roomy), ("Posts", tight), ("@", tight))
    return first_fit(width, *(line(label(name), tracks) for name, tracks in forms), tight)


LOOKS = {"riverfolk": RiverfolkLook()}

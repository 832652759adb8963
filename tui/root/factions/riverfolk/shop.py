"""What a customer is told of their services."""

from collections.abc import Iterator

from textual.content import Content

from engine.root.factions.riverfolk.board import Riverfolk
from engine.root.factions.riverfolk.moves import BuyCard, BuyMercenaries
from engine.root.factions.riverfolk.services import (
    SERVICE_OF,
    purchases_allowed,
    purse,
    recount_rule,
)
from engine.root.model.actions import Action
from engine.root.model.cards import Card
from engine.root.model.player import Player
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.words import counted, listing
from tui.root import styles, texts
from tui.root.previews import PROMPT_WIDTH
from tui.widgets.text import Part, first_fit, line, ruled

_NAME_WIDTH = len("Mercenaries ")


def price_tag(name: str, word: str, price: int) -> Content:
    """The word keeps the price from being read as the row's key."""
    return line(name.ljust(_NAME_WIDTH), styles.label(word), (str(price), "bold"))


def label(known: State, me: Riverfolk, kind: type[Action]) -> Part:
    """A service that is out leaves its room to the reason."""
    service = SERVICE_OF[kind]
    name = "A card" if kind is BuyCard else service.capitalize()
    is_offered = any(isinstance(it, kind) for it in known.options)
    return price_tag(name, "pay", me.price(service)) if is_offered else name


def opening(me: Riverfolk, buyer: Player) -> str:
    left = counted(purchases_allowed(me, buyer) - len(me.sold), "purchase")
    means = counted(purse(buyer), "warrior" if buyer.warrior_count else "item")
    return f"Buy from the Riverfolk? {left} left, {means} to pay with."


def lack(me: Riverfolk, buyer: Player, kind: type[Action]) -> str:
    too_dear = f"costs {me.price(SERVICE_OF[kind])}"
    if kind is BuyCard:
        return too_dear if me.hand else "sold out"
    if SERVICE_OF[kind] in me.sold:
        return "bought"
    return "no army" if kind is BuyMercenaries and not buyer.warrior_count else too_dear


def preview(known: State, me: Riverfolk, buyer: Player, kind: type[Action]) -> Part:
    price = me.price(SERVICE_OF[kind])
    if kind is BuyCard:
        coin = "warrior" if buyer.warrior_count else "item"
        return f"For {counted(price, coin)}, take any card from their hand."
    # What is paid in warriors is told with the move's other consequences.
    pay = f"Exhaust {counted(price, 'item')}. " * (not buyer.warrior_count)
    if kind is not BuyMercenaries:
        banks = listing(clearings(known.map.riverside))
        return f"{pay}The {known.map.water} joins {banks} for you this turn."
    if not me.troops:
        return "That is for nothing: they have no warriors on the map.", "$gold"
    gained = _rule_gained(known, me, buyer)
    where = listing(gained) if len(gained) < 4 else f"{len(gained)} clearings"
    return f"Theirs fight for you. You would gain {f'rule of {where}' if gained else 'no rule'}."


def _rule_gained(known: State, me: Riverfolk, buyer: Player) -> list[int]:
    after = known.copy()
    company = after.players[me.seat]
    assert isinstance(company, Riverfolk)
    company.sold, after.phase = (SERVICE_OF[BuyMercenaries],), "daylight"
    after.gather_rules()
    recount_rule(after, company)
    return list(clearings(after.players[buyer.seat].ruled & ~buyer.ruled))


def card_preview(card: Card, buyer: Player) -> Part:
    effect = texts.card_effect(card, buyer)
    return first_fit(PROMPT_WIDTH, f"{effect} {texts.card_cost(card)}", effect)


def wares(me: Riverfolk, buyer: Player, width: int) -> Iterator[Part]:
    """Their open hand, with what each card does where there is room."""
    if me.hand:
        yield ruled("Their hand", width)
    cards = sorted(me.hand, key=styles.suit_order)
    rows = [(styles.card_line(it, width), texts.card_gist(it, buyer)) for it in cards]
    has_room = all(title.cell_length + len(gist) < width for title, gist in rows)
    for title, gist in rows:
        yield line(title, (gist.rjust(width - title.cell_length) * has_room, "$muted"))


def in_service(known: State, me: Riverfolk, width: int) -> Iterator[Part]:
    """What the player whose turn it is has hired."""
    hired = [it for it in me.sold if it != SERVICE_OF[BuyCard]]
    if hired:
        yield ruled("Hired", width)
    for service in hired:
        if service != SERVICE_OF[BuyMercenaries]:
            yield "Riverboats"
        elif known.phase == "birdsong":
            yield first_fit(width, "Mercenaries, from Daylight", "Mercenaries, later")
        else:
            yield line("Mercenaries ", styles.initial(me.seat, sum(me.warriors)))

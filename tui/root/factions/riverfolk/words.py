"""The words for the Riverfolk's actions and questions, and for their customers'."""

from collections.abc import Iterator, Mapping, Sequence

from engine.game import Event, Seat
from engine.root.factions.riverfolk.board import POST, POST_COST, SERVICES, Riverfolk
from engine.root.factions.riverfolk.daylight import CarryOut, Daylight, ShipOut
from engine.root.factions.riverfolk.funds import PayFunds
from engine.root.factions.riverfolk.moves import (
    COMMITTED,
    DISRUPTED,
    BuyCard,
    BuyMercenaries,
    BuyRiverboats,
    DrawCard,
    Export,
    Fund,
    Post,
    SetPrice,
)
from engine.root.factions.riverfolk.services import SERVICE_OF, BuyServices, purse
from engine.root.factions.riverfolk.turn import PROTECTIONISM, PlaceOnRiver, SetPrices
from engine.root.model.actions import Action, Attack, Craft, Done, Move, Place, Recruit
from engine.root.model.cards import CARDS, Cards, card_title, without
from engine.root.model.player import WARRIOR
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.rules.craft import ActivateAny, MakeCard
from engine.words import counted, listing, seat_title
from tui.root import styles
from tui.root.faction_words import END_DAYLIGHT, FactionWords, QuestionWords, VerbWords
from tui.root.factions.riverfolk import money, shop
from tui.root.previews import PROMPT_WIDTH
from tui.root.steps import Path, Row, Step, Verb
from tui.widgets.text import Part, first_fit, line, ruled

_SERVICES = {
    "cards": "A buyer takes any card from your hand.",
    "riverboats": "A buyer may use the river as a path for a turn.",
    "mercenaries": "Your warriors rule and fight for a buyer for a turn, and share the hits.",
}


class RiverfolkWords(FactionWords):
    verbs = {
        Post: VerbWords(
            "Trade post",
            "Spend 2 funds of a clearing's ruler: a post and a warrior there, and 2 points.",
            "no pair",
            "O27 O2 O11 O9",
        ),
        Recruit: VerbWords(
            "", "Spend 1 fund: a warrior in any clearing on the river.", "no warriors", "O26"
        ),
        Move: VerbWords(
            "",
            "Commit 1 fund: follow the river freely, or a path if you rule one end.",
            "no route",
            "O23 O7 C26",
        ),
        Attack: VerbWords(
            "",
            "Commit 1 fund: roll for hits. Each building or token removed scores 1.",
            "no target",
            "O23 C28 C34 C35 C38 C39",
        ),
        DrawCard: VerbWords(
            "", "Commit 1 fund: draw a card, which all can see and buy.", "no deck", "O23 O8"
        ),
        Craft: VerbWords(
            "",
            "Commit a fund for each cost. Each post ever placed pays its suit once a turn.",
            "no card fits",
            "O24 C48 C49",
        ),
        Export: VerbWords(
            "",
            "Pay as if to craft a card, but discard it for 1 warrior in Payments.",
            "no card fits",
            "O25 O31 O40",
        ),
        SetPrice: VerbWords(rules="O12"),
        Fund: VerbWords(rules="O4"),
        BuyCard: VerbWords("Buy a card", rules="O14"),
        BuyRiverboats: VerbWords(rules="O15 O37"),
        BuyMercenaries: VerbWords(rules="O16 O17 O18"),
    }
    questions = {
        PlaceOnRiver: QuestionWords("O19 O7"),
        Daylight: QuestionWords("O5 O21", END_DAYLIGHT),
        PayFunds: QuestionWords("O5 O9"),
        SetPrices: QuestionWords("O3 O29", "Keep these prices", starts_on_closer=True),
        BuyServices: QuestionWords("O10 O11 O12 O13", "Buy nothing", starts_on_closer=True),
    }

    # Lists

    def standing_rows(self, view: View, me: Riverfolk) -> Mapping[Step, str]:
        services = SERVICES if isinstance(view.question, SetPrices) else ()
        why = "You have just set that price. Undo to set it differently."
        return {Row("service", it): why for it in services}

    def starts_on(self, view: View, me: Riverfolk) -> Step | None:
        if isinstance(view.question, PayFunds):
            return Row("seat", money.most_spare(view.known, me, view.question))
        if isinstance(view.question, PlaceOnRiver):  # so that Enter gathers them in one place
            return max(clearings(me.troops), key=me.warriors.__getitem__, default=None)
        return None

    def label(self, view: View, me: Riverfolk, step: Verb | Row, width: int) -> Part | None:
        match step:
            case Verb(kind) if kind in SERVICE_OF:
                return shop.label(view.known, me, kind)
            case Verb(kind) if kind is Done and isinstance(view.question, BuyServices) and me.sold:
                return "Buy no more"
            case Row("service", service):
                return shop.price_tag(service.capitalize(), "now", me.price(service))
            case Row("price", price):
                return counted(price, WARRIOR)
            case Row("seat", owner) if isinstance(view.question, PayFunds):
                held = me.funds.count(owner)
                tag = line(line(styles.name(owner)).truncate(11, pad=True), str(held))
                pieces = f" {'●' * held}", styles.colour(owner)
                return first_fit(width, line(tag, pieces), tag)
        return None

    def lack_in(self, view: View, me: Riverfolk, kind: type[Action]) -> str | None:
        assert view.me
        if kind in SERVICE_OF:
            return shop.lack(me, view.me, kind)
        if not me.funds:
            return "no funds"
        if kind is Post and not any(map(me.left, POST.values())):
            return "none left"
        if kind is Post and max(map(me.funds.count, me.funds)) >= POST_COST:
            return "no site"
        return "no post" if kind in (Craft, Export) and not me.crafting_suits(view.known) else None

    def notes(self, view: View, me: Riverfolk, chosen: Path, width: int) -> Iterator[Part]:
        known, asked = view.known, view.me
        assert asked
        if isinstance(view.question, BuyServices) and not chosen:
            yield from shop.wares(me, asked, width)
        elif isinstance(view.question, BuyServices):
            yield ruled("", width)
            yield shop.preview(known, me, asked, BuyCard)
        elif isinstance(view.question, SetPrices):
            yield ruled("They can pay", width)
            for rival in known.others(me):
                coin = WARRIOR if rival.warrior_count else "item"
                yield line(styles.name(rival.seat), " ", counted(purse(rival), coin))
        elif asked.seat == known.current:
            yield from shop.in_service(known, me, width)

    def cards_on_offer(self, view: View, me: Riverfolk, chosen: Path) -> Cards:
        return me.hand if chosen == (Verb(BuyCard),) else ()

    def spotlight(self, view: View, me: Riverfolk, row: Step) -> Sequence[int]:
        if row == Verb(BuyRiverboats):
            return clearings(view.known.map.riverside)
        return clearings(me.troops) if row == Verb(BuyMercenaries) else ()

    # Questions

    def opening(self, view: View, me: Riverfolk, legal: Sequence[Event]) -> str | None:
        match view.question:
            case BuyServices():
                assert view.me
                return shop.opening(me, view.me)
            case Daylight():
                return f"{counted(len(me.funds), 'fund')} left to commit or spend."
            case SetPrices():
                return "Change a price? They hold until your next Evening."
            case PayFunds(count=count, cause=cause) if cause == DISRUPTED:
                return f"A trade post is lost! Give back {counted(count, 'fund')}: whose?"
            case PayFunds(count=count, cause=cause):
                verb = "Commit" if cause == COMMITTED else "Spend"
                return f"{verb} {counted(count, 'fund')} to {_purpose(view.known)}: whose?"
            case ActivateAny(card=card, unpaid=unpaid):
                return f"{card_title(card)} needs {unpaid} more: on which suit's track of posts?"
        return None

    def asking_for(self, move: Action, field: str) -> str | None:
        if isinstance(move, BuyCard):
            return "which of theirs, laid out above?"
        return "how much?" if field == "price" else None

    def so_far(self, move: Action, row: Row) -> str | None:
        return f"The price of {row.value}" if row.field == "service" else None

    # Previews

    def preview(
        self, view: View, me: Riverfolk, pointed: Path, moves: Sequence[Action]
    ) -> Part | None:
        known, asked = view.known, view.me
        assert asked
        match pointed[-1], moves[0]:
            case Verb(kind), _ if kind in SERVICE_OF:
                return shop.preview(known, me, asked, kind)
            case Verb(kind), _ if kind is Done:
                return _closing(view, me)
            case Row(), BuyCard(card):
                return shop.card_preview(card, asked)
            case Row("service", service), _:
                return _SERVICES[service]
        return None

    def preview_move(self, view: View, me: Riverfolk, move: Action) -> Part | None:
        known = view.known
        match move:
            case Place(post) if post in me.stocks:
                return (
                    f"Each {me.stocks[post].suit} post placed lets you craft one such icon a turn."
                )
            case Place(clearing=clearing) | Recruit(clearing):
                return _with_a_warrior(known, me, clearing)
            case Export(card):
                told = f"Commit {len(CARDS[card].cost)}."
                if me.payments:
                    return told
                return f"{told} Left empty, they would gain {PROTECTIONISM}.", "$gold"
            case Fund(owner):
                return _without_a_fund(view, me, owner)
            case SetPrice(service, price):
                return _at_price(known, me, service, price)
        return None


def _purpose(known: State) -> str:
    """The action that waits for its funds."""
    for frame in reversed(known.stack):
        match frame:
            case CarryOut(action=Move(count, origin, destination)):
                return f"move {count} from {origin} to {destination}"
            case CarryOut(action=Attack(clearing, seat)):
                return f"battle the {seat_title(seat)} in {clearing}"
            case CarryOut(action=Recruit(clearing)):
                return f"recruit in {clearing}"
            case MakeCard(card=card):
                return f"craft {card_title(card)}"
            case ShipOut(card=card):
                return f"export {card_title(card)}"
    return "draw a card"


def _closing(view: View, me: Riverfolk) -> str | None:
    match view.question:
        case BuyServices():
            return "Go on with your Birdsong. They sell again at the start of your next."
        case SetPrices():
            return "Each rival may buy at these prices as their turn begins."
        case Daylight() if me.dividends():
            funds, points = counted(len(me.funds), "fund"), counted(me.dividends(), "point")
            return f"Go on to Evening. {funds} kept will score {points}, unless a post is lost."
        case Daylight():
            return "Go on to Evening. Dividends take 2 funds kept, and a trade post on the map."
    return None


def _with_a_warrior(known: State, me: Riverfolk, clearing: int) -> str:
    after = known.copy()
    after.shift_warriors(after.players[me.seat], clearing, 1)
    ruler = after.rulers[clearing]
    rules = "you rule" if ruler == me.seat else f"{seat_title(ruler) if ruler else 'nobody'} rules"
    river = listing(clearings(known.map.rivers[clearing]))
    return f"Then {rules} {clearing}. The {known.map.water} runs from it to {river}."


def _without_a_fund(view: View, me: Riverfolk, owner: Seat) -> Part:
    question, left = view.question, without(me.funds, owner)
    assert isinstance(question, PayFunds)
    if question.cause == COMMITTED:
        fate = "It comes back next turn."
    else:
        fate = f"{'You get' if owner == me.seat else 'Its owner gets'} it back to recruit."
    sites = money.affordable_sites(view.known, me, left)
    told = line(fate, " Leaves ", money.by_owner(left))
    endings = [f": pays for a post in {listing(sites, 'or')}.", ": pays for a post."]
    endings = endings if sites else [": pays for no post."]
    return first_fit(PROMPT_WIDTH, *(line(told, it) for it in (*endings, ".")))


def _at_price(known: State, me: Riverfolk, service: str, price: int) -> Part:
    is_for_all = service != SERVICE_OF[BuyMercenaries]
    customers = [it for it in known.others(me) if is_for_all or it.warrior_count]
    short = [seat_title(it.seat) for it in customers if purse(it) < price]
    change = f"{'Up' if price > me.price(service) else 'Down'} from {me.price(service)}."
    if not short:
        return f"{change} Every customer could pay it now."
    named = f"{change} Too much just now for the {listing(short)}."
    return first_fit(PROMPT_WIDTH, named, f"{change} Too much just now for {len(short)} rivals.")


WORDS = RiverfolkWords()

"""What they sell to the others, at the start of each other player's Birdsong (O10 to O18)."""

from typing import Final

from engine.game import Seat
from engine.root.factions.riverfolk.board import SERVICES, Riverfolk
from engine.root.factions.riverfolk.funds import receive
from engine.root.factions.riverfolk.moves import BOUGHT, BuyCard, BuyMercenaries, BuyRiverboats
from engine.root.model.actions import DONE, Action
from engine.root.model.cards import card_title
from engine.root.model.effects import Did
from engine.root.model.frames import Needs, Options, Question, Steps
from engine.root.model.map import Links
from engine.root.model.player import Player
from engine.root.model.regions import clearings, size
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.zones import hand_of
from engine.root.rules.piles import move_card
from engine.words import counted

SERVICE_OF: Final[dict[type[Action], str]] = dict(
    zip((BuyCard, BuyRiverboats, BuyMercenaries), SERVICES, strict=True)
)


def purchases_allowed(company: Riverfolk, buyer: Player) -> int:
    """One, and one more for each trade post beside a piece of the buyer's (O11)."""
    return 1 + size(company.holdings & buyer.occupied())


def purse(buyer: Player) -> int:
    """A faction with no warriors pays by exhausting items (O12, O13)."""
    return buyer.supply + buyer.reserves() if buyer.warrior_count else buyer.ready_items()


class BuyServices(Question, frozen=True):
    seller: Seat
    opens_action = True

    def company(self, state: State) -> Riverfolk:
        company = state.players[self.seller]
        assert isinstance(company, Riverfolk)
        return company

    def run(self, state: State, me: Player) -> Options:
        company = self.company(state)
        if len(company.sold) >= purchases_allowed(company, me):
            return None
        offers = (*map(BuyCard, dict.fromkeys(company.hand)), BuyRiverboats(), BuyMercenaries())
        return [*(it for it in offers if not _sale_fault(state, company, me, type(it))), DONE]

    def must_ask(self, state: State, me: Player) -> bool:
        """Whether a card could make up the price is a secret (VH6)."""
        return me.could_stand_in(state)

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move == DONE:
            return
        company, service = self.company(state), SERVICE_OF[type(move)]
        price = company.price(service)
        company.sold += (service,)
        if isinstance(move, BuyCard):
            move_card(state, me, move.card, hand_of(company.seat), hand_of(me.seat), BOUGHT)
        else:
            state.effects.append(Did(me.seat, f"bought {service}"))
            state.gather_rules()
        me.top_up(state, price)
        receive(state, company, me if me.warrior_count else company, price)
        gained = (move.card,) if isinstance(move, BuyCard) else ()
        state.then(*state.faction(me).exhaust_items(state, me, price, gained), self)

    def prompt(self, state: State, me: Player) -> str:
        company = self.company(state)
        left = counted(purchases_allowed(company, me) - len(company.sold), "purchase")
        return f"Buy from the Riverfolk? {left} left."

    def warning(self, state: State, me: Player, move: Action) -> str | None:
        if move == DONE or not me.reserves():
            return None
        short = self.company(state).price(SERVICE_OF[type(move)]) - me.supply
        return f"Your supply is short, so {short} must come from your board." if short > 0 else None

    def needs(self, state: State, me: Player) -> Needs:
        company = self.company(state)
        return {kind: _sale_fault(state, company, me, kind) or "" for kind in SERVICE_OF}

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if type(move) not in SERVICE_OF:
            return None
        if fault := _sale_fault(state, self.company(state), me, type(move)):
            return fault
        assert isinstance(move, BuyCard)
        return f"The Riverfolk do not hold {card_title(move.card)} (O14)."


def _sale_fault(state: State, company: Riverfolk, buyer: Player, kind: type[Action]) -> str | None:
    service = SERVICE_OF[kind]
    if kind is BuyCard and not company.hand:
        return "The Riverfolk have no card to sell (O52)."
    if kind is not BuyCard and service in company.sold:
        return f"You have bought {service} this turn already (O52)."
    if kind is BuyMercenaries and not buyer.warrior_count:
        return "Mercenaries are sold only to a faction with warriors (O16)."
    if (price := company.price(service)) > purse(buyer) + bool(buyer.stand_ins(state)):
        coin = counted(price, "warrior" if buyer.warrior_count else "ready item")
        return f"The price is {coin}, and you have {purse(buyer)} to pay with (O12, O13)."
    return None


class Riverboats(Rule, frozen=True):
    """Rivers are paths for the buyer, to the end of the turn (O15, O37)."""

    def extra_paths(self, state: State, player: Player) -> Links | None:
        return state.map.rivers if player.seat == state.current else None


class Mercenaries(Rule, frozen=True):
    """In Daylight and Evening their warriors rule and fight for the buyer instead (O16, O49)."""

    def open_phase(self, state: State, player: Player) -> Steps:
        recount_rule(state, self.holder(state))
        return ()

    def shift_presence(self, state: State, clearing: int, presence: dict[Seat, int]) -> None:
        if state.phase != "birdsong":
            hired = self.holder(state).warriors[clearing]
            presence[state.current] += hired
            presence[self.seat] -= hired

    def fights_for(self, state: State, player: Player) -> Player | None:
        is_serving = player.seat == state.current and state.phase != "birdsong"
        return state.players[self.seat] if is_serving else None


def recount_rule(state: State, company: Riverfolk) -> None:
    for clearing in clearings(company.troops):
        state.update_ruler(clearing)

"""Their Daylight: every action commits or spends funds (O23 to O27)."""

from engine.root.factions.riverfolk.board import POST, POST_COST, POST_POINTS, Riverfolk
from engine.root.factions.riverfolk.funds import PayFunds, pay_out, receive
from engine.root.factions.riverfolk.moves import (
    COMMITTED,
    EXPORTED,
    BuyCard,
    BuyMercenaries,
    BuyRiverboats,
    DrawCard,
    Export,
    Post,
    SetPrice,
)
from engine.root.model.actions import DONE, Action, Attack, Craft, Move, Recruit
from engine.root.model.cards import CARDS, Card
from engine.root.model.effects import SPENT
from engine.root.model.frames import Frame, Needs
from engine.root.model.player import Player
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.model.zones import hand_of
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.craft import MakeCard, affordable, craft_fault, crafts, pay_to_craft
from engine.root.rules.hands import Draw, PutAway
from engine.root.rules.menu import NO_BATTLE, Menu
from engine.root.rules.move import crossing_fault, make_move, moves, ways_for
from engine.root.rules.piles import announce, discard_pile
from engine.root.rules.place import open_to, placing_fault
from engine.root.rules.suited import place_suited, suited_sites
from engine.words import counted, listing, seat_title


class Daylight(Menu, frozen=True):
    def actions(self, state: State, me: Riverfolk) -> list[Action]:
        if not me.funds:
            return [DONE]
        payable = [it for it in crafts(state, me) if len(CARDS[it.card].cost) <= len(me.funds)]
        area = open_to(state, me)
        sites = clearings(area & suited_sites(state, me))
        recruits = clearings(area & state.map.riverside) if _can_recruit(me) else ()
        return [
            *(Post(it) for it in sites if not _post_fault(state, me, it)),
            *map(Recruit, recruits),
            *moves(state, me),
            *attacks(state, me),
            *([DrawCard()] if state.deck else []),
            *payable,
            *(Export(it.card) for it in payable),
            DONE,
        ]

    def must_ask(self, state: State, me: Player) -> bool:
        """An open hand has no dominance card to keep secret (O8)."""
        return False

    def act(self, state: State, me: Riverfolk, move: Action) -> None:
        seat = me.seat
        match move:
            case Post(clearing):
                ruler = state.rulers[clearing]
                assert ruler
                pay_out(state, me, ruler, POST_COST, SPENT)
                state.then(OpenPost(seat, clearing))
                place_suited(state, me, clearing)
            case Recruit() if not me.supply:  # only their own warrior can refill it (O39)
                pay_out(state, me, seat, 1, SPENT)
                state.then(CarryOut(seat, move))
            case Recruit():
                state.then(PayFunds(seat, 1, SPENT), CarryOut(seat, move))
            case Craft(card) | Export(card):
                commit = PayFunds(seat, len(CARDS[card].cost), COMMITTED)
                result = MakeCard(seat, card) if isinstance(move, Craft) else ShipOut(seat, card)
                state.then(commit, pay_to_craft(state, me, card), result)
            case _:
                state.then(PayFunds(seat, 1, COMMITTED), CarryOut(seat, move))

    def prompt(self, state: State, me: Riverfolk) -> str:
        return f"Daylight: {counted(len(me.funds), 'fund')} left."

    def warning(self, state: State, me: Riverfolk, move: Action) -> str | None:
        if move == DONE and me.funds and not me.dividends():
            return f"{counted(len(me.funds), 'fund')} unused, for no dividend."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Riverfolk) -> Needs:
        crafting = "takes a fund for each cost, and a trade post placed in each cost's suit"
        needs: Needs = {
            Post: "A trade post takes 2 funds of the faction that rules its clearing (O27).",
            Recruit: "Recruiting needs a river clearing, and a warrior in your supply (O26).",
            Move: "A move needs a warrior, and a river or else rule at one end (O7).",
            Attack: NO_BATTLE,
            DrawCard: "No card is left to draw (C44).",
            Craft: f"Crafting {crafting} (O24).",
            Export: f"Exporting, like crafting, {crafting} (O25, O31).",
        }
        return needs if me.funds else dict.fromkeys(needs, "Your Funds are empty (O5).")

    def fault(self, state: State, me: Riverfolk, move: Action) -> str | None:
        if isinstance(move, SetPrice):
            return "You set your prices in Evening (O29)."
        if isinstance(move, BuyCard | BuyRiverboats | BuyMercenaries):
            return "You sell services, and cannot buy your own (O52)."
        if not me.funds:
            return self.needs(state, me).get(type(move))
        match move:
            case Post(clearing):
                fault = placing_fault(state, me, clearing) or _track_fault(state, me, clearing)
                return fault or _post_fault(state, me, clearing)
            case Recruit(clearing) if not has(state.map.riverside, clearing):
                return f"{clearing} is not on the river (O26)."
            case Recruit(clearing):
                empty = "Your supply is empty, and no fund of your own can refill it (O26, O39)."
                return placing_fault(state, me, clearing) or empty
            case Move(count, origin, destination) if 0 < count <= me.warriors[origin]:
                if not has(ways_for(state, me)[origin], destination):
                    no_way = f"No path or river joins {origin} and {destination} (O7)."
                    return crossing_fault(state, origin, destination) or no_way
            case Craft(card):
                return _craft_fault(state, me, card)
            case Export(card):
                fault = _craft_fault(state, me, card)
                return f"{fault} You can export only what you could craft (O31)."
        return None


def _can_recruit(me: Riverfolk) -> bool:
    return bool(me.supply) or me.seat in me.funds


def _craft_fault(state: State, me: Riverfolk, card: Card) -> str:
    """They have no crafting pieces, so the shared words for a cost would mislead (O6)."""
    cost, spaces = CARDS[card].cost, tuple(sorted(me.crafters(state)))
    if cost and card in me.hand and card not in affordable(spaces):
        vacant = f"vacant spaces on your trade post tracks: {listing(spaces)}"
        return f"It needs {listing(cost)}; {vacant} (O24)."
    short = f"It takes {len(cost)} funds; you have {len(me.funds)} (O24)."
    return craft_fault(state, me, card) or short


def _track_fault(state: State, me: Riverfolk, clearing: int) -> str | None:
    if has(me.holdings | suited_sites(state, me), clearing):
        return None
    if suits := [it for it in POST if state.has_suit(clearing, it)]:
        return f"You have no {listing(suits, 'or')} trade post left (O27)."
    return f"{clearing} is only a {state.suits[clearing]} clearing now: no post matches that (F44)."


def _post_fault(state: State, me: Riverfolk, clearing: int) -> str | None:
    ruler = state.rulers[clearing]
    if has(me.holdings, clearing):
        return f"{clearing} has a trade post already (O27)."
    if ruler is None:
        return f"Nobody rules {clearing} (O27)."
    if (held := me.funds.count(ruler)) < POST_COST:
        return f"It takes {POST_COST} {seat_title(ruler)} funds there; you have {held} (O27)."
    return None


class OpenPost(Frame, frozen=True):
    """What comes with a trade post that has been placed (O27)."""

    clearing: int

    def run(self, state: State, me: Riverfolk) -> None:
        state.place_warriors(me, self.clearing, 1)
        state.score(me, POST_POINTS, "a trade post")


class CarryOut(Frame, frozen=True):
    """An action whose fund is paid."""

    action: Action

    def run(self, state: State, me: Riverfolk) -> None:
        match self.action:
            case Move() as move:
                make_move(state, me, move)
            case Attack() as attack:
                start_battle(state, me, attack)
            case Recruit(clearing):
                state.place_warriors(me, clearing, 1)
            case DrawCard():
                state.then(Draw(me.seat, 1))


class ShipOut(Frame, frozen=True):
    """An export: the card is discarded for a payment, in place of its benefit (O25)."""

    card: Card

    def run(self, state: State, me: Riverfolk) -> None:
        pile = discard_pile(state, self.card)
        announce(state, me, (self.card,), hand_of(me.seat), pile, EXPORTED)
        receive(state, me, me, 1)
        state.then(PutAway(me.seat, self.card))

"""Whether the Decree can be kept: whatever the dice, only with the dice, or not at all.

The search is exact. It tries every order of play, with the cards still to be added, the services
on sale, and all but a few of the cards that can be crafted or used. A rival's choices in battle
count with the dice. Where something that it leaves out might keep the Decree, it says nothing.

Cards that the reader cannot see are left out: an unseen ambush, the card that would pay for Field
Hospitals, and any that is yet to be drawn. Only screens and warnings ask; bots never do.
"""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import lru_cache, reduce
from typing import Final

from engine.game import Seat
from engine.root.decks import standard
from engine.root.decks.exiles.birdsong import EMIGRE, FalseOrders, HandBack, SwapMeet
from engine.root.decks.exiles.daylight import League, PropagandaBureau
from engine.root.factions.eyrie.board import Eyrie
from engine.root.factions.eyrie.search.failure import Failure, Lack
from engine.root.factions.eyrie.search.ground import Demands
from engine.root.factions.eyrie.search.opening import OpeningSearch, can_help, lacks_a_roost
from engine.root.factions.eyrie.search.rehearsal import (
    Budget,
    NoAnswer,
    answered,
    defies,
    is_under_way,
    rehearsal,
    surprises,
)
from engine.root.landmarks.rabbittown import RABBITTOWN
from engine.root.maps.closed_paths import is_opening_left
from engine.root.model.actions import Action, verb_of
from engine.root.model.cards import CARDS, FROG, HIDDEN, SUIT, Card
from engine.root.model.frames import Frame
from engine.root.model.regions import has, size
from engine.root.model.rule import Rule
from engine.root.model.state import WINNING_SCORE, State
from engine.root.rules.craft import affordable
from engine.root.rules.disguises import can_pay
from engine.root.rules.hands import Draw
from engine.root.rules.menu import Menu
from engine.root.rules.place import pleas_of, with_bans_lifted
from engine.root.rules.turn import OrderOpeners

MOST_STEPS: Final = 6000
"""Past this, a forecast says nothing."""


class Verdict(IntEnum):
    LOST = 0
    DICE = 1
    KEPT = 2


@dataclass(frozen=True)
class Outlook:
    verdict: Verdict | None
    """None if the search was too long, or left out something that might help."""
    failure: Failure | None = None
    is_final: bool = False
    """Whether bad news is past changing by others' turns, by unseen cards, or by winning first."""
    steps: int = field(default=0, compare=False)
    plea: str = ""
    """The verb of a free action that lifts a ban, if the bad news may be mended by that."""

    @property
    def is_bad(self) -> bool:
        return self.verdict in (Verdict.LOST, Verdict.DICE)

    @property
    def is_certain(self) -> bool:
        """Whether turmoil must come this turn."""
        return self.is_final and self.verdict is Verdict.LOST

    @property
    def cause(self) -> str:
        """Such as `Battle for fox finds no enemy in reach`."""
        is_lost = self.verdict is Verdict.LOST
        if self.failure is None:
            return "no order of play keeps the Decree" if is_lost else "a battle may go against you"
        return f"{self.failure.card} {'finds' if is_lost else 'may find'} {self.failure.lack.value}"

    @property
    def alert(self) -> str | None:
        if not self.is_bad:
            return None
        if self.plea:
            return self.warning
        if not self.is_final:
            return f"As things stand, {self.cause}."
        if self.verdict is Verdict.LOST:
            return f"Turmoil is certain: {self.cause}."
        return f"Only the dice can keep the Decree: {self.cause}."

    @property
    def warning(self) -> str:
        """Of a move that leads here."""
        if self.plea:
            return f"Unless you {self.plea}, {self.cause}."
        return f"{'Turmoil' if self.verdict is Verdict.LOST else 'A gamble'}: {self.cause}."


def outlook(known: State, me: Eyrie, *moves: Action) -> Outlook:
    """Of this turn's Decree, after any moves. Between their turns, of the map as it stands."""
    is_done = is_under_way(known, me.seat) and known.phase == "daylight" and not me.column
    is_going_on = known.actor and not known.outcome  # nobody is to act in a recorded game
    is_in_play = is_going_on and known.order and known.suits and known.phase != "setup"
    if is_done or not (me.leader and is_in_play):
        return Outlook(Verdict.KEPT)
    after = reduce(answered, moves, known)
    if me.column and not any(isinstance(frame, Menu) for frame in after.stack):
        return Outlook(Verdict.LOST)  # a move has ended Daylight, in turmoil
    if is_under_way(known, me.seat) and _is_amid_a_card(after):
        return Outlook(None)
    trial = rehearsal(after, me.seat)
    found = _searched(_Position(repr(trial), me.seat, trial))
    if found.is_bad and _may_be_defied(after, after.faction(me).holder(after)):
        return Outlook(None, steps=found.steps)
    if found.is_bad and (pleas := pleas_of(after, after.players[me.seat])):
        return _with_pleas(after, me.seat, found, verb_of(type(pleas[0])))
    if found.is_bad and is_under_way(known, me.seat):
        if _has_untried_means(after, after.faction(me).holder(after)):
            return Outlook(None, steps=found.steps)
        hopes = _awaits_cards, _may_lose_a_card, _may_win_first
        return replace(found, is_final=not any(hope(known, me) for hope in hopes))
    return found


def _with_pleas(known: State, seat: Seat, barred: Outlook, verb: str) -> Outlook:
    """The search never pleads, so bad news is checked against a map with no bans (T33).

    A plea may bring a rival's warriors in. They can spoil the Decree, or give it more to fight.
    """
    free = with_bans_lifted(known)
    me = free.players[seat]
    assert isinstance(me, Eyrie)
    best = outlook(free, me)
    if best.verdict is None or barred.verdict is None:
        return Outlook(None, steps=best.steps)
    if best.verdict > barred.verdict:
        return replace(barred, verdict=Verdict.DICE, plea=verb)
    if best.verdict < barred.verdict:  # a ban can steer A New Roost to a better clearing
        return barred
    wants_a_fight = not best.failure or best.failure.lack in (Lack.FIGHT, Lack.TRACK)
    return replace(best, is_final=best.is_final and bool(me.holdings) and not wants_a_fight)


def setback(known: State, me: Eyrie, move: Action) -> Outlook | None:
    """The outlook after a move, if some other move has a better one."""
    now = outlook(known, me).verdict
    if now is Verdict.LOST:
        return None
    after = outlook(known, me, move)
    is_worse = after.verdict is Verdict.LOST or (after.is_bad and now is Verdict.KEPT)
    return after if is_worse else None


def _awaits_cards(known: State, me: Eyrie) -> bool:
    """Whether a card that the reader has not seen might yet be added, crafted or spent."""
    if me.hand and (known.phase == "birdsong" or me.may_craft) and _has_card_source(known, me):
        return True
    if known.phase == "birdsong":
        will_draw = any(isinstance(it, Draw) and it.seat == me.seat for it in known.stack)
        may_rob = {standard.StandAndDeliver.card, SwapMeet.card} & {*me.crafted} - {*me.used}
        return HIDDEN in me.hand or not me.hand or will_draw or bool(may_rob)
    if HIDDEN not in me.hand:
        return False
    payable = _payable(known, me).intersection(known.deck_type.cards(len(known.players)))
    untried = League.card, PropagandaBureau.card
    helps = (can_help(known, it) or it in untried or defies(known, it) for it in payable)
    return is_opening_left(known) or _is_town_ready(known) or (me.may_craft and any(helps))


def _has_card_source(known: State, me: Eyrie) -> bool:
    """Whether they stand at a landmark that might yet give them a card: by a trade, or a craft."""
    sources = {"black_market", "forge"}.intersection(known.landmarks).difference(
        known.map_rules_used
    )
    return any(has(me.occupied(), known.landmarks[it]) for it in sources)


def _usable_cards(known: State, me: Eyrie) -> set[Card]:
    """Those that are crafted and unused, and those in sight that could yet be crafted."""
    cards = {*me.crafted} - {*me.used}
    if known.phase == "birdsong" or me.may_craft:
        cards |= _payable(known, me).intersection(me.hand)
    return cards


def _payable(known: State, me: Eyrie) -> frozenset[Card]:
    return affordable(tuple(sorted(me.crafters(known))))


def _has_untried_means(known: State, me: Eyrie) -> bool:
    """Whether the reader can see a free action that the search leaves out, and that might help."""
    if _may_change_suits(known, me):
        return True
    if lacks_a_roost(known, me):
        return False
    cards, is_birdsong = _usable_cards(known, me), known.phase == "birdsong"
    may_pay = bool(me.hand or is_birdsong or known.rules.crossings)  # a crossing draws a card
    may_venture = len(me.items) > len(me.tired_items) or any(CARDS[it].item for it in cards)
    is_bartering = any(isinstance(it, HandBack) for it in known.stack)
    return (
        (is_birdsong and (FalseOrders.card in me.crafted or is_bartering))
        or (League.card in cards and may_venture)
        or (_is_town_ready(known) and can_pay(known, me, "rabbit"))
        or (PropagandaBureau.card in cards and may_pay)
        or bool(may_pay and known.rules.shift_presence and surprises(known))  # a plot may rule
    )


def _is_town_ready(known: State) -> bool:
    return RABBITTOWN in known.landmarks and RABBITTOWN not in known.map_rules_used


def _may_change_suits(known: State, me: Eyrie) -> bool:
    """By uncovering a suit that the Decree asks for (F71), or with a frog card."""
    if not known.rules.suit_changes:
        return False
    asked = {suit for column in Demands.of(known, me) for suit in column}
    if known.phase == "birdsong":
        asked |= {SUIT[card] for card in me.hand if card != HIDDEN}
    own = [(it, known.own_suits[it]) for it in known.map.clearings]
    is_covered = any(suit in asked and not known.has_suit(it, suit) for it, suit in own)
    return is_covered or any(SUIT[it] == FROG for it in _usable_cards(known, me) - {*me.crafted})


def _is_amid_a_card(known: State) -> bool:
    openers = (rule for it in known.stack if isinstance(it, OrderOpeners) for rule in it.openers)
    pending: list[Frame | Rule] = [*known.stack, *openers]
    return bool(known.passing) or any(it.defies_forecasts for it in pending)


def _may_be_defied(known: State, me: Eyrie) -> bool:
    """By a card that the search plays without. Those for the start of Birdsong can do anything."""
    is_now = is_under_way(known, me.seat)
    cards = _usable_cards(known, me) if is_now else me.crafted
    rules = [known.deck_type.rule_of(card) for card in cards if defies(known, card)]
    if not is_now and any(rule.phase == "birdsong" for rule in rules):
        return True
    return any(rule.phase != "birdsong" for rule in rules) and not lacks_a_roost(known, me)


def _may_lose_a_card(known: State, me: Eyrie) -> bool:
    """To a free action, and so not have to add it to the Decree."""
    offers = (rule.might_offer(known, me) for rule in known.rules.might_offer)
    return known.phase == "birdsong" and any(offers)


def _may_win_first(known: State, me: Eyrie) -> bool:
    """Whether the most that cards and battles could score would end the game before turmoil."""
    rivals, cards = known.others(me), _usable_cards(known, me)
    loot = [
        sum(it.stocks[piece].bounty for it in rivals for piece in it.pieces_in(place))
        for place in known.map.clearings
    ]
    battles = len(Demands.of(known, me).battle) + len(cards & {"command_warren", EMIGRE})
    battles += _is_town_ready(known)
    most = sum(sorted(loot, reverse=True)[:battles]) + battles * (me.leader == "despot")
    most += bool(known.treetop)
    if known.phase == "birdsong" and standard.RoyalClaim.card in me.crafted:
        most += size(me.ruled) + (not me.holdings)
    if known.phase == "birdsong" or me.may_craft:
        payable = [CARDS[it] for it in me.hand if it in _payable(known, me)]
        bonus = ("master_engravers" in cards) + bool(known.forge)
        most += sum(me.points_for_item(it.vp) + bonus for it in payable if it.item)
        most += me.hand.count(HIDDEN) * (1 + bonus)
        most += sum(loot) * any(it.effect == "favor" for it in payable)
    if me.hand:
        most += is_opening_left(known) + size(surprises(known))  # a path, and plots to expose
    return me.has_score and me.score + most >= WINNING_SCORE


@dataclass(frozen=True)
class _Position:
    """A state that a cache can hold."""

    text: str
    seat: Seat
    state: State = field(compare=False)


@lru_cache(64)
def _searched(position: _Position) -> Outlook:
    budget = Budget(MOST_STEPS)
    search, verdict = OpeningSearch(position.state, position.seat, budget), None
    try:
        hoped = search.best(surely=False)
        feared = search.best(surely=True) if hoped.is_kept else hoped
        verdict = Verdict(hoped.is_kept + feared.is_kept)
        if verdict is Verdict.KEPT:
            return Outlook(verdict, steps=budget.spent)
        budget.limit += MOST_STEPS // 2
        return Outlook(verdict, search.failure(hoped, feared), steps=budget.spent)
    except NoAnswer:
        return Outlook(verdict, steps=budget.spent)

"""The frog cards that stay in play, for whoever crafts them (F23 to F26)."""

from typing import ClassVar, Final

from msgspec.structs import replace

from engine.root.decks.exiles.lasting import Partisans
from engine.root.factions.diaspora.board import diaspora_of
from engine.root.factions.diaspora.moves import Advocate
from engine.root.model.actions import DONE, Action, Activate, Craft
from engine.root.model.cards import (
    CARDS,
    CLEARING_SUITS,
    FROG,
    Card,
    Suit,
    SuitSet,
    card_title,
    without,
)
from engine.root.model.effects import USED_UP, Did
from engine.root.model.frames import Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, clearings, only, region, size
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.zones import ASIDE, Where
from engine.root.rules.craft import ANY, MakeCard, affordable, hindrance, payers
from engine.root.rules.hands import PutAway, card_fault
from engine.root.rules.menu import BeforeStep, gap
from engine.root.rules.piles import move_card, use_up
from engine.words import listing

LABORERS: Final = {f"{suit}_laborers": suit for suit in CLEARING_SUITS}


class Laborers(Rule, frozen=True):
    card: ClassVar[Card]
    phase = "evening"

    def open_phase(self, state: State, player: Player) -> Steps:
        """Several make one crafting step, which the first of them opens (F63)."""
        is_first = self.card == next(card for card in player.crafted if card in LABORERS)
        if not is_first:
            return ()
        return *BeforeLabour.if_needed(state, player), CraftByLabour(self.seat), *gap(state, player)


class FoxLaborers(Laborers, frozen=True):
    card = "fox_laborers"


class RabbitLaborers(Laborers, frozen=True):
    card = "rabbit_laborers"


class MouseLaborers(Laborers, frozen=True):
    card = "mouse_laborers"


class BeforeLabour(BeforeStep, frozen=True):
    step = "your Laborers craft"

    def at_stake(self, state: State, me: Player) -> Region:
        return region(CraftByLabour(self.seat).sites(state, me)) if me.hand else NOWHERE


class CraftByLabour(Question, frozen=True):
    used: Region = NOWHERE
    """The enclaves activated in this step. Earlier crafting does not count."""
    opens_action = True

    def sites(self, state: State, me: Player) -> tuple[int, ...]:
        area = NOWHERE
        for card in me.crafted:
            area |= state.of_suit[LABORERS[card]] if card in LABORERS else NOWHERE
        return clearings(area & diaspora_of(state).peaceful & ~self.used & ~state.out_of_reach(me))

    def crafters(self, state: State, me: Player) -> tuple[SuitSet, ...]:
        return tuple(sorted(state.suits[it] for it in self.sites(state, me)))

    def run(self, state: State, me: Player) -> Options:
        cards = sorted(affordable(self.crafters(state, me)).intersection(me.hand))
        return [*(Craft(card) for card in cards if not hindrance(state, me, card)), DONE]

    def must_ask(self, state: State, me: Player) -> bool:
        return me.has_secret_cards and bool(self.sites(state, me))

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Craft):
            me.hand, state.aside = without(me.hand, move.card), (*state.aside, move.card)
            state.then(PayByLabour(me.seat, self, move.card, CARDS[move.card].cost))

    def prompt(self, state: State, me: Player) -> str:
        sites = self.sites(state, me)
        return f"Laborers: craft with the enclave{'s' * (len(sites) > 1)} in {listing(sites)}?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Craft):
            return None
        needed, unused = listing(CARDS[move.card].cost), listing(self.crafters(state, me))
        short = f"It needs {needed}; the unused enclaves: {unused} (F23)."
        if not CARDS[move.card].cost:
            short = f"{card_title(move.card)} cannot be crafted (C50)."
        return card_fault(me, move.card) or hindrance(state, me, move.card) or short


class PayByLabour(Question, frozen=True):
    step: CraftByLabour
    card: Card
    icons: tuple[Suit, ...]
    """Those still to pay."""

    def run(self, state: State, me: Player) -> Options:
        if not self.icons:
            state.then(MakeCard(me.seat, self.card), self.step)
            return None
        crafters = self.step.crafters(state, me)
        kinds = payers(self.icons, crafters)
        return [*map(Activate, kinds if len(crafters) > len(self.icons) else kinds[:1])]

    def answer(self, state: State, me: Player, move: Activate) -> None:
        site = next(it for it in self.step.sites(state, me) if state.suits[it] == move.suit)
        step = replace(self.step, used=self.step.used | only(site))
        state.then(replace(self, step=step, icons=self.icons[1:]))

    def prompt(self, state: State, me: Player) -> str:
        icon = "any suit" if self.icons[0] == ANY else self.icons[0]
        return f"{card_title(self.card)} needs {icon}: pay with which enclave?"


class Companions(Rule, frozen=True):
    def disguises(self, state: State, player: Player) -> Suit | None:
        return FROG if player.seat == self.seat else None

    def use_disguise(self, state: State, card: Card) -> None:
        """It leaves play at once, and follows the other card into the Pond."""
        me = self.holder(state)
        move_card(state, me, "companions", Where("crafted", me.seat), ASIDE, USED_UP)
        state.gather_rules()
        state.then(PutAway(me.seat, "companions"))


class Advocates(Rule, frozen=True):
    phase = "birdsong"

    def open_phase(self, state: State, player: Player) -> Steps:
        return (ChooseCause(self.seat),)


def advocated(state: State, me: Player, suit: Suit) -> int:
    return size(me.ruled & diaspora_of(state).peaceful & state.of_suit[suit])


class ChooseCause(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return [*map(Advocate, CLEARING_SUITS)]

    def obvious(self, state: State, me: Player) -> Action | None:
        is_idle = not any(advocated(state, me, suit) for suit in CLEARING_SUITS)
        return Advocate(CLEARING_SUITS[0]) if is_idle else None

    def answer(self, state: State, me: Player, move: Advocate) -> None:
        state.effects.append(Did(me.seat, f"advocated for {move.suit}"))
        state.score(me, advocated(state, me, move.suit), "Advocates")
        use_up(state, me, "advocates")

    def prompt(self, state: State, me: Player) -> str:
        return "Advocates: score the Peaceful enclaves that you rule in which suit?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return "Name fox, rabbit or mouse (F25)." if isinstance(move, Advocate) else None


class FrogPartisans(Partisans, frozen=True):
    card = "frog_partisans"

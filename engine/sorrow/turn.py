"""A turn: the Magpie Phase, the Fly Phase, curses and the end of the game."""

from dataclasses import dataclass
from itertools import permutations
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.corrections import FIRST_REVISION
from engine.effects import Announced, Effect
from engine.sorrow.abilities import Choice, Curse, Lose, ReorderPacket, order_fault
from engine.sorrow.cards import CardSet
from engine.sorrow.deck import (
    ALIVE,
    CURSED,
    DESTROYED,
    SPECTRE,
    Card,
    Magpie,
    Tree,
    in_order,
    is_secret,
    nearest_living_tree,
)
from engine.sorrow.effects import (
    Acted,
    CooledDown,
    Cursed,
    Defeat,
    Flew,
    Rearranged,
    Revealed,
    TurnOpened,
)
from engine.sorrow.events import Fly, Move, Skip, Use
from engine.sorrow.naming import names_in_order
from engine.words import listing

Phase: TypeAlias = Literal["deal", "ability", "fly", "won", "lost-forest", "lost-devil"]

ENDINGS = ("won", "lost-forest", "lost-devil")
_VICTORY = "All thirteen Magpies are in order."


class State(Struct):
    cards: CardSet
    difficulty: str
    deck: list[Card]
    phase: Phase = "deal"
    turn: int = 0
    may_reorder: bool = False
    """Whether this turn's packet may be reordered (S28)."""
    revision: int = FIRST_REVISION
    """Of the rules: see `engine.corrections`."""
    defeat: Defeat | None = None
    """How the game was lost, once it is. The deck alone cannot say whose curse it was."""

    def copy(self) -> "State":
        return replace(self, deck=self.deck.copy())


def fly_numbers(state: State) -> list[int]:
    return sorted({count for card in state.deck[:2] for count in state.cards.fly_numbers(card)})


def top_choice(state: State) -> Choice:
    """The ability being asked about. Only in the ability phase."""
    ability = state.cards.ability(state.deck[0])
    assert isinstance(ability, Choice)
    return ability


def legal(state: State) -> list[Move]:
    if state.phase == "ability":
        return [*map(Use, top_choice(state).uses(state.deck)), Skip()]
    moves: list[Move] = []
    for count in fly_numbers(state) if state.phase == "fly" else ():
        moves.append(Fly(count))
        if state.may_reorder:
            _, *new_orders = permutations(range(count))
            moves += [Fly(count, order) for order in new_orders]
    return moves


def objection(state: State, move: Move) -> str | None:
    if not isinstance(move, Fly):
        if state.phase != "ability":
            return f"There is no ability to decide on now. Fly {listing(fly_numbers(state), 'or')}."
        if isinstance(move, Skip):
            return None
        return top_choice(state).objection(state.deck, move.places)
    if state.phase != "fly":
        return "First use the top Magpie's ability, or skip it (S7)."
    if move.count not in fly_numbers(state):
        return f"The top two cards let you fly {listing(fly_numbers(state), 'or')} (S15)."
    if move.order and not state.may_reorder:
        return "The top card does not let you reorder the cards that fly (S17)."
    if move.order == tuple(range(move.count)):
        return f"That order changes nothing: just fly {move.count} (S12)."
    return order_fault(move.order, move.count) if move.order else None


def sources(state: State, move: Move) -> list[int]:
    """For each place after the move, where its card was before."""
    match move:
        case Use(places):
            return top_choice(state).sources(state.deck, places)
        case Fly(count, order):
            return [*range(count, len(state.deck)), *(order or range(count))]
    return list(range(len(state.deck)))


def deed(state: State, move: Use) -> str:
    """What a use does, such as `swap 5 and 6`."""
    return top_choice(state).told(state.deck, move.places)


def in_words(state: State, move: Move) -> str:
    """A legal move, in words that fit no other and name no secret card."""
    if isinstance(move, Fly) and not move.order:
        return f"Fly {move.count}"
    magpie = state.cards.mention(state.deck[0])
    if isinstance(move, Fly):
        return f"{magpie}: fly {move.count} in the order {names_in_order(state.deck, move.order)}"
    return f"{magpie}: {deed(state, move) if isinstance(move, Use) else 'skip'}"


@dataclass(slots=True)
class Turn:
    """Carries out a move on a state and collects what happens."""

    state: State
    effects: list[Effect]

    def make(self, move: Move) -> bool:
        """Make the move. Returns whether the turn is over and the next one is to be opened."""
        state = self.state
        if isinstance(move, Fly):
            self._fly(move)
            return state.phase not in ENDINGS and not self.wins()
        if isinstance(move, Skip):
            self._mark_top(used=False)
            self.effects.append(Acted(in_words(state, move)))
            state.phase = "fly"
            return False
        new_top = sources(state, move)[0] != 0
        self._use(move)
        return not self.wins() and new_top  # S13

    def open(self) -> None:
        """Run the Magpie Phase as far as it goes without the player."""
        state = self.state
        state.turn += 1
        state.phase, state.may_reorder = "fly", False
        self.effects.append(TurnOpened(state.turn))
        top = state.deck[0]
        if not isinstance(top, Magpie):
            return
        if not top.up:
            state.deck[0] = replace(top, up=True, seen=True)
            self.effects.append(Revealed(self._top_name(), is_secret(top)))
        ability = state.cards.ability(top)
        if self.wins():
            self._mark_top(used=False)  # S39
        elif top.up and isinstance(ability, Lose):
            self._lose(Defeat(self._top_name(), is_curse=False))
        elif top.up and isinstance(ability, Curse):
            self._mark_top(used=True)
            self._curse(0, f"Magpie {self._top_name()}")
        elif top.used and state.cards.of(top).cooldown:
            self._mark_top(used=False)
            self.effects.append(CooledDown(self._top_name()))
        elif isinstance(ability, Choice) and ability.uses(state.deck):
            state.phase = "ability"
        else:
            self._mark_top(used=False)
            state.may_reorder = isinstance(ability, ReorderPacket)

    def wins(self) -> bool:
        if won := in_order(self.state.deck):
            self.state.phase = "won"
            self.effects.append(Announced(_VICTORY))
        return won

    def _use(self, move: Use) -> None:
        state, ability = self.state, top_choice(self.state)
        self.effects.append(Acted(in_words(state, move)))
        picked = ability.picked(state.deck, move.places)
        landings = tuple(map(sources(state, move).index, picked))
        self.effects.append(Rearranged(landings))
        self._mark_top(used=True)
        before, state.deck, state.phase = state.deck, ability.result(state.deck, move.places), "fly"
        for source, landing in zip(picked, landings, strict=True):
            if is_secret(before[source]) and not is_secret(card := state.deck[landing]):
                self.effects.append(Revealed(state.cards.mention(card)))

    def _fly(self, move: Fly) -> None:
        state = self.state
        self.effects.append(Flew(in_words(state, move), move.count, bool(move.order)))
        if move.order:
            self._mark_top(used=True)
        state.deck = [state.deck[source] for source in sources(state, move)]
        packet = range(len(state.deck) - move.count, len(state.deck))
        self.effects.append(Rearranged(tuple(packet)))
        if (spectre := state.deck.index(SPECTRE)) in packet:
            self._curse(spectre, state.cards.mention(SPECTRE))

    def _curse(self, place: int, by: str) -> None:
        deck = self.state.deck
        tree = nearest_living_tree(deck, place)
        if tree is None:
            self._lose(Defeat(by, is_curse=True))
            return
        becomes: Tree = CURSED if deck[tree] == ALIVE else DESTROYED
        deck[tree] = becomes
        self.effects.append(Cursed(by, tree, becomes))

    def _lose(self, defeat: Defeat) -> None:
        self.state.phase = "lost-forest" if defeat.is_curse else "lost-devil"
        self.state.defeat = defeat
        self.effects.append(defeat)

    def _top(self) -> Magpie:
        top = self.state.deck[0]
        assert isinstance(top, Magpie)
        return top

    def _top_name(self) -> str:
        return self.state.cards.title(self._top())

    def _mark_top(self, *, used: bool) -> None:
        self.state.deck[0] = replace(self._top(), used=used)


def ending(state: State) -> str:
    """Why a finished game ended."""
    return state.defeat.sentence() if state.defeat else _VICTORY

"""Swaying a minister, with which Daylight ends (D13, D18).

The player names the minister, and then reveals one card at a time. Any cards that each have a
clearing can be added to until they are as many as the hand allows, so no choice is a dead end.
"""

from collections import Counter

from engine.root.factions.duchy.board import MINISTERS, RANKS, TITLES, Duchy
from engine.root.factions.duchy.building import hand_fault, reveal
from engine.root.factions.duchy.burrow import AnyMove
from engine.root.factions.duchy.moves import Dig, Erect, Reveal, Summon, Sway, Swayed
from engine.root.model.actions import DONE, Action, Attack, Craft
from engine.root.model.cards import BIRD, SUIT, Cards, Suit
from engine.root.model.frames import Options, Question
from engine.root.model.regions import size
from engine.root.model.state import State
from engine.root.model.suits import most_pairs
from engine.root.rules.disguises import disguised_suits, pass_off
from engine.root.rules.menu import Menu
from engine.words import counted


def paired(state: State, me: Duchy, cards: Cards) -> int:
    """How many of these cards can each have a matching clearing with a Duchy piece."""
    return _pairs(state, me, _best_suits(state, me, cards))


def _pairs(state: State, me: Duchy, suits: list[Suit]) -> int:
    if state.rules.suit_changes:  # a clearing of several suits still backs one card (F47, LM20)
        return most_pairs(suits, me.suits_held(state))
    held, counts = me.occupied(), Counter(suits)
    matched = sum(min(count, size(held & state.of_suit[suit])) for suit, count in counts.items())
    return min(matched, size(held))


def _best_suits(state: State, me: Duchy, cards: Cards) -> list[Suit]:
    """What each card counts as. One is passed off as a bird only if that gains a clearing."""
    suits = [SUIT[card] for card in cards]
    for suit in disguised_suits(state, me) if state.rules.disguises else ():
        if suit in suits:
            changed = suits.copy()
            changed[suits.index(suit)] = BIRD
            suits = changed if _pairs(state, me, changed) > _pairs(state, me, suits) else suits
    return suits


def birds_needed(state: State, me: Duchy, minister: str) -> int:
    """The fewest that swaying a minister would reveal, and so lose (D14)."""
    suited = tuple(card for card in me.hand if SUIT[card] != BIRD)
    return max(0, MINISTERS[minister].cards - paired(state, me, suited))


def _candidates(me: Duchy, cards: int) -> list[str]:
    """The ministers that so many paired cards could sway, from the highest rank down."""
    ranks = [it for it in RANKS[::-1] if me.crowns(it) and it.cards <= cards and not me.has_swayed]
    unswayed = [it for it in MINISTERS if it not in me.ministers]
    return [minister for rank in ranks for minister in unswayed if MINISTERS[minister] == rank]


def sway_fault(state: State, me: Duchy, minister: str) -> str | None:
    rank, usable = MINISTERS[minister], paired(state, me, me.hand)
    if me.has_swayed:
        return "You can sway only one minister a turn (D13)."
    if minister in me.ministers:
        return f"The {TITLES[minister]} is swayed already (D13)."
    if not me.crowns(rank):
        return f"All three crowns for a {rank.name} are used (D21)."
    if usable < rank.cards:
        needs = f"A {rank.name} takes {rank.cards} cards, each with its own clearing"
        return f"{needs}. You can match {usable} (D13)."
    return None


class ChooseMinister(Menu, frozen=True):
    def actions(self, state: State, me: Duchy) -> list[Action]:
        return [*map(Sway, _candidates(me, paired(state, me, me.hand))), DONE]

    def hides_choices(self, state: State, me: Duchy) -> bool:
        return bool(_candidates(me, min(len(me.hand), size(me.occupied()))))

    def act(self, state: State, me: Duchy, move: Sway) -> None:
        me.has_swayed = True
        state.then(RevealCards(me.seat, move.minister))

    def prompt(self, state: State, me: Duchy) -> str:
        return "Anything else before Evening?" if me.has_swayed else "Sway a minister?"

    def warning(self, state: State, me: Duchy, move: Action) -> str | None:
        in_reach = _candidates(me, paired(state, me, me.hand)) if move == DONE else ()
        if any(not birds_needed(state, me, it) for it in in_reach):
            return "You could sway a minister, and have the cards back in Evening."
        return super().warning(state, me, move)

    def fault(self, state: State, me: Duchy, move: Action) -> str | None:
        if isinstance(move, Sway):
            return sway_fault(state, me, move.minister)
        if isinstance(move, Craft):
            return "You craft in Evening (D5)."
        if isinstance(move, AnyMove | Attack | Erect | Dig | Summon):
            return "The Assembly and Parliament are over for this turn (D13)."
        return None


class RevealCards(Question, frozen=True):
    minister: str
    shown: Cards = ()

    @property
    def needed(self) -> int:
        """How many more."""
        return MINISTERS[self.minister].cards - len(self.shown)

    def run(self, state: State, me: Duchy) -> Options:
        cards, shown = dict.fromkeys(me.hand), self.shown
        return [Reveal(it) for it in cards if paired(state, me, (*shown, it)) > len(shown)]

    def must_ask(self, state: State, me: Duchy) -> bool:
        return len(me.hand) > 1

    def obvious(self, state: State, me: Duchy) -> Action | None:
        """A card that the Sway cannot do without."""
        for card in me.hand:
            rest = (*self.shown, *(it for it in me.hand if it != card))
            if paired(state, me, rest) < MINISTERS[self.minister].cards:
                return Reveal(card)
        return None

    def answer(self, state: State, me: Duchy, move: Reveal) -> None:
        reveal(state, me, move.card)
        if self.needed > 1:
            state.then(RevealCards(self.seat, self.minister, (*self.shown, move.card)))
            return
        me.crown(self.minister)
        state.effects.append(Swayed(me.seat, self.minister))
        state.score(me, MINISTERS[self.minister].points, "swaying")
        shown = (*self.shown, move.card)
        for card, suit in zip(shown, _best_suits(state, me, shown), strict=True):
            pass_off(state, me, card, suit)

    def prompt(self, state: State, me: Duchy) -> str:
        cards = counted(self.needed, "more card" if self.shown else "card")
        return f"Sway the {TITLES[self.minister]}: reveal {cards}."

    def why_not(self, state: State, me: Duchy, move: Action) -> str | None:
        if not isinstance(move, Reveal):
            return None
        unpaired = f"No {SUIT[move.card]} clearing with a piece of yours is left for it (D18)."
        return hand_fault(me, move.card) or unpaired

"""Daylight's rituals, each performed with a card. A bird is not wild here (L5, L16 to L19)."""

from collections.abc import Iterator
from typing import Final

from engine.root.factions.lizards.board import GARDEN, POINTS, Lizards
from engine.root.factions.lizards.moves import (
    REVEALED,
    BuildGarden,
    Convert,
    RecruitCultist,
    Sacrifice,
    Sanctify,
    Score,
    ScoreAs,
)
from engine.root.model.actions import DONE, Action, Attack, Build, Craft, Move, Recruit
from engine.root.model.cards import BIRD, SUIT, card_title
from engine.root.model.frames import Needs
from engine.root.model.regions import NOWHERE, Region, clearings
from engine.root.model.state import State
from engine.root.model.zones import Where, hand_of
from engine.root.rules.disguises import disguisable, disguise
from engine.root.rules.hands import card_fault
from engine.root.rules.menu import Menu
from engine.root.rules.piles import move_card, spend
from engine.root.rules.place import building_fault, building_sites, open_to, placing_fault
from engine.root.rules.suited import place_suited, suited_sites
from engine.words import listing

_Ritual = BuildGarden | RecruitCultist | Score | Sacrifice

_NEEDS: Final[Needs] = {
    BuildGarden: "Building takes a card, and a free slot that you rule in its suit (L16).",
    RecruitCultist: "Recruiting takes a card that is not a bird, and a spare warrior (L17).",
    Score: "Scoring spends a card of a suit in which you have a garden, once a turn (L18).",
    Sacrifice: "A sacrifice takes a bird card, and a spare warrior (L19).",
}
_NO_WARRIOR: Final = "No warrior is left in your supply (L38)."


class Rituals(Menu, frozen=True):
    def actions(self, state: State, me: Lizards) -> list[Action]:
        cards = [(card, SUIT[card]) for card in dict.fromkeys(me.hand)]
        suited = [(card, suit) for card, suit in cards if suit != BIRD]
        sites, area = me.ruled & building_sites(state, me), open_to(state, me)
        found: list[Action] = []
        sites &= suited_sites(state, me) if sites and suited else NOWHERE
        for card, suit in suited if sites else ():
            found += [BuildGarden(it, card) for it in clearings(sites & state.of_suit[suit])]
        for card, suit in suited if me.supply else ():
            found += [RecruitCultist(it, card) for it in clearings(area & state.of_suit[suit])]
        found += [
            Score(card) for card, suit in suited if me.gardens(suit) and suit not in me.scored
        ]
        found += [Sacrifice(card) for card, suit in cards if suit == BIRD and me.supply]
        if state.rules.disguises:
            found += [it for it in _in_disguise(state, me, sites, area) if it not in found]
        return [*found, DONE]

    def hides_choices(self, state: State, me: Lizards) -> bool:
        return bool(me.hand)

    def act(self, state: State, me: Lizards, move: _Ritual) -> None:
        card = move.card
        if isinstance(move, Score):
            spend(state, me, card)
        else:
            move_card(state, me, card, hand_of(me.seat), Where("revealed", me.seat), REVEALED)
        match move:
            case BuildGarden(clearing):
                place_suited(state, me, clearing)
            case RecruitCultist(clearing):
                state.place_warriors(me, clearing, 1)
            case Score():
                suit = move.scored_suit()
                me.scored += (suit,)
                state.score(me, POINTS[me.gardens(suit)], f"{suit} gardens")
            case Sacrifice():
                me.shift_acolytes(state, 1)
        if state.rules.disguises and not _is_true_to_suit(state, move):
            disguise(state, me, card)

    def prompt(self, state: State, me: Lizards) -> str:
        return "Daylight: perform a ritual with each card that you like."

    def warning(self, state: State, me: Lizards, move: Action) -> str | None:
        if isinstance(move, Score) and not me.has_score:
            return "You no longer score, and the card is spent."
        if isinstance(move, Score) and not POINTS[me.gardens(move.scored_suit())]:
            return "One garden scores nothing, and the card is spent."
        reveals = (BuildGarden, RecruitCultist, Sacrifice)
        if move == DONE and any(isinstance(it, reveals) for it in self.actions(state, me)):
            return "You could still reveal a card, and have it back in Evening."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Lizards) -> Needs:
        return _NEEDS

    def fault(self, state: State, me: Lizards, move: Action) -> str | None:
        if isinstance(move, Move | Attack):
            return "You move and battle only by Crusade, in Birdsong (L39)."
        if isinstance(move, Craft):
            return "You craft in Evening (L4)."
        if isinstance(move, Convert | Sanctify):
            return "Conspiracies belong to Birdsong (L14)."
        if isinstance(move, Build):
            return "A garden is built with a card: build CLEARING CARD (L16)."
        if isinstance(move, Recruit):
            return "A warrior is recruited with a card: recruit CLEARING CARD (L17)."
        if not isinstance(move, _Ritual):
            return None
        if move.card in me.revealed and move.card not in me.hand:
            return f"{card_title(move.card)} is revealed already, until Evening (L20)."
        return card_fault(me, move.card) or _ritual_fault(state, me, move)


def _in_disguise(state: State, me: Lizards, sites: Region, area: Region) -> Iterator[Action]:
    """The rituals of each card that may count as any suit."""
    for card in disguisable(state, me):
        yield from (BuildGarden(it, card) for it in clearings(sites))
        yield from (RecruitCultist(it, card) for it in clearings(area) if me.supply)
        unscored = (it for it in GARDEN if me.gardens(it) and it not in me.scored)
        yield from (ScoreAs(card, suit) for suit in unscored if suit != SUIT[card])
        yield from [Sacrifice(card)] * bool(me.supply)


def _is_true_to_suit(state: State, move: _Ritual) -> bool:
    if isinstance(move, BuildGarden | RecruitCultist):
        return state.has_suit(move.clearing, SUIT[move.card])
    return SUIT[move.card] == (move.scored_suit() if isinstance(move, Score) else BIRD)


def _ritual_fault(state: State, me: Lizards, move: _Ritual) -> str:
    """For an illegal ritual with a card that is in the hand."""
    suit = SUIT[move.card]
    if isinstance(move, Sacrifice):
        return _NO_WARRIOR if suit == BIRD else "Only a bird card can be sacrificed (L19)."
    if suit == BIRD:
        return "In a ritual a bird matches nothing: it can only be sacrificed (L5)."
    if isinstance(move, ScoreAs):
        return "Scoring another suit takes a crafted card, and gardens not yet scored (L18)."
    if isinstance(move, Score):
        if suit not in GARDEN:
            return f"There are no {suit} gardens to score (F43)."
        if suit in me.scored:
            return f"You have scored {suit} this turn already (L18)."
        return f"You have no {suit} garden on the map (L18)."
    if not state.has_suit(move.clearing, suit):
        return f"{move.clearing} is not a {suit} clearing (L16, L17)."
    if isinstance(move, RecruitCultist):
        return placing_fault(state, me, move.clearing) or _NO_WARRIOR
    if fault := building_fault(state, me, move.clearing):
        return fault
    if gardens := [it for it in GARDEN if state.has_suit(move.clearing, it)]:
        return f"Every {listing(gardens)} garden is on the map (L38)."
    return f"{move.clearing} is only a {suit} clearing now, and no garden matches that (F43)."

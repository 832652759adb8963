"""Their own moves and effects. A ritual names its card, so `build` and `recruit` are their own."""

from typing import Final

from engine.game import Seat
from engine.root.model.actions import Action
from engine.root.model.cards import SUIT, Card, Suit
from engine.root.model.effects import Cause, Deed, Weight


class Outcast(Action, frozen=True, tag="outcast"):
    suit: Suit
    wording = "Make {suit} the Outcast"


class Convert(Action, frozen=True, tag="convert"):
    clearing: int
    seat: Seat
    wording = "Convert a warrior of the {seat} in {clearing}"


class Sanctify(Action, frozen=True, tag="sanctify"):
    clearing: int
    piece: str
    wording = "Sanctify the {piece} in {clearing}"


class BuildGarden(Action, frozen=True, tag="build_garden"):
    verb = "build"
    clearing: int
    card: Card
    wording = "Build a garden in {clearing} with {card}"


class RecruitCultist(Action, frozen=True, tag="recruit_cultist"):
    verb = "recruit"
    clearing: int
    card: Card
    wording = "Recruit in {clearing} with {card}"


class Score(Action, frozen=True, tag="score"):
    card: Card
    wording = "Score gardens with {card}"

    def scored_suit(self) -> Suit:
        return SUIT[self.card]


class ScoreAs(Score, frozen=True, tag="score_as"):
    """With a card that a crafted one lets count as another suit (SQ11, F24)."""

    verb = "score"
    suit: Suit
    wording = "Score {suit} gardens with {card}"

    def scored_suit(self) -> Suit:
        return self.suit


class Sacrifice(Action, frozen=True, tag="sacrifice"):
    card: Card
    wording = "Sacrifice with {card}"


EVENTS: Final = (Outcast, Convert, Sanctify, BuildGarden, RecruitCultist, Score, ScoreAs, Sacrifice)

GAINED: Final = Cause("gained {thing}", foreseen="gain {thing}")
REVEALED: Final = Cause("revealed {thing}", weight=Weight.DETAIL)
RETURNED: Final = Cause(
    "took back {thing}", brief="took back the revealed cards", weight=Weight.DETAIL
)
RELEASED: Final = Cause("discarded the Lost Souls", weight=Weight.DETAIL)
FEARED: Final = Cause("lost {thing} to Fear of the Faithful", is_loss=True)


class CastOut(Deed, frozen=True):
    suit: Suit
    is_hated: bool

    def predicate(self) -> str:
        return f"made {self.suit} the {'Hated ' * self.is_hated}Outcast"

"""Their own moves and effects."""

from typing import Final

from engine.root.factions.duchy.board import TITLES
from engine.root.model.actions import Action, AnnexMove, Move
from engine.root.model.cards import Card
from engine.root.model.effects import Cause, Deed, Weight
from engine.root.model.regions import OFF_MAP

BURROW: Final = "burrow"
"""What a player types in place of a clearing's number."""


class Emerge(AnnexMove, frozen=True, tag="duchy_emerge"):
    count: int
    burrow: str
    destination: int
    wording = "Move {count} from the Burrow to {destination}"

    def plain(self) -> Move:
        return Move(self.count, OFF_MAP, self.destination)


class Descend(AnnexMove, frozen=True, tag="duchy_descend"):
    count: int
    origin: int
    burrow: str
    wording = "Move {count} from {origin} to the Burrow"

    def plain(self) -> Move:
        return Move(self.count, self.origin, OFF_MAP)


class Erect(Action, frozen=True, tag="duchy_build"):
    verb = "build"
    piece: str
    clearing: int
    card: Card
    wording = "Build {one_piece} in {clearing} with {card}"


class RecruitMole(Action, frozen=True, tag="duchy_recruit"):
    verb = "recruit"
    wording = "Recruit in the Burrow"


class Dig(Action, frozen=True, tag="dig"):
    clearing: int
    card: Card
    wording = "Dig to {clearing} with {card}"


class Lift(Action, frozen=True, tag="duchy_lift"):
    verb = "lift"
    clearing: int
    wording = "Lift the tunnel in {clearing}"


class Summon(Action, frozen=True, tag="minister"):
    minister: str
    wording = "Call on the {minister}"


class Bank(Action, frozen=True, tag="bank"):
    card: Card
    wording = "Bank {card}"


class Sway(Action, frozen=True, tag="sway"):
    minister: str
    wording = "Sway the {minister}"


class Reveal(Action, frozen=True, tag="duchy_reveal"):
    verb = "reveal"
    card: Card
    wording = "Reveal {card}"
    is_routine = True


class Dismiss(Action, frozen=True, tag="duchy_dismiss"):
    verb = "dismiss"
    minister: str
    wording = "Dismiss the {minister}"
    motive = "This looks the minister you can best spare."


EVENTS: Final = (
    Emerge,
    Descend,
    Erect,
    RecruitMole,
    Dig,
    Lift,
    Summon,
    Bank,
    Sway,
    Reveal,
    Dismiss,
)

RECRUITED: Final = Cause("placed {thing} in the Burrow", brief="{things} in the Burrow")
EMERGED: Final = Cause(
    "moved {thing} from the Burrow to {target}",
    brief="moved {count} from the Burrow to {target}",
    foreseen="move {count} from the Burrow to {target}",
)
DESCENDED: Final = Cause(
    "moved {thing} from {source} to the Burrow",
    brief="moved {count} from {source} to the Burrow",
    foreseen="move {count} from {source} to the Burrow",
)
LIFTED: Final = Cause("lifted the tunnel in {source}", foreseen="lift the tunnel in {source}")
BANKED: Final = Cause("banked {thing}", brief="banked {things}", foreseen="bank {things}")
REVEALED: Final = Cause("revealed {thing}", weight=Weight.DETAIL)
RETURNED: Final = Cause(
    "took back {thing}", brief="took back the revealed cards", weight=Weight.DETAIL
)
FORFEITED: Final = Cause("lost {thing} to the Price of Failure", is_loss=True)


class Summoned(Deed, frozen=True):
    minister: str

    def predicate(self) -> str:
        return f"called on the {TITLES[self.minister]}"

    def brief(self) -> str:
        return TITLES[self.minister]

    def foreseen(self) -> str:
        return f"call on the {TITLES[self.minister]}"


class Swayed(Deed, frozen=True):
    minister: str

    def predicate(self) -> str:
        return f"swayed the {TITLES[self.minister]}"

    def foreseen(self) -> str:
        return f"sway the {TITLES[self.minister]}"

    def weight(self) -> Weight:
        return Weight.SUMMARY


class Dismissed(Deed, frozen=True):
    minister: str

    def predicate(self) -> str:
        return f"lost the {TITLES[self.minister]}"

    def foreseen(self) -> str:
        return f"lose the {TITLES[self.minister]}"

    def loser(self) -> str:
        return self.seat

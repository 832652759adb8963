"""Their own moves and effects. An action is chosen first, and then the card that allows it."""

from typing import Final, Self

from msgspec.structs import replace

from engine.game import Seat
from engine.root.model.actions import Action, ChanceOutcome, FreeAction
from engine.root.model.cards import Card
from engine.root.model.effects import Cause, Deed, Weight
from engine.words import listing


class Assemble(Action, frozen=True, tag="assemble"):
    clearing: int
    wording = "Assemble in {clearing}"


class Reveal(Action, frozen=True, tag="council_reveal"):
    verb = "reveal"
    card: Card
    wording = "Reveal {card}"
    is_routine = True


class Deploy(Action, frozen=True, tag="deploy"):
    count: int
    clearing: int
    wording = "Place {count} of your Loyalists in {clearing}"
    motive = "They look more useful there than on your board."


class Release(Action, frozen=True, tag="council_release"):
    verb = "release"
    wording = "Return a Loyalist to your supply"


class Recall(Action, frozen=True, tag="recall"):
    card: Card
    wording = "Take back {card}"
    is_routine = True


class Banish(Action, frozen=True, tag="banish"):
    clearing: int
    seat: Seat
    wording = "Banish the {seat} from {clearing}"


class Drive(Action, frozen=True, tag="drive"):
    destination: int
    wording = "Drive them to {destination}"


class DriveToForest(Action, frozen=True, tag="drive_forest"):
    verb = "drive"
    forest: str
    wording = "Drive them to {forest}"


class DriveHome(Action, frozen=True, tag="drive_home"):
    verb = "drive"
    annex: str
    wording = "Drive them into their {annex}"


class Agitate(Action, frozen=True, tag="agitate"):
    clearing: int
    wording = "Agitate in {clearing}"


class Empower(Action, frozen=True, tag="empower"):
    clearing: int
    wording = "Empower in {clearing}"


class GainLoyalists(Action, frozen=True, tag="loyalists"):
    count: int
    wording = "Add {count} to your Loyalists"
    motive = "Loyalists can wait until you need them."


class TakePoint(Action, frozen=True, tag="council_point"):
    verb = "point"
    wording = "Score 1 point"


class Adjourn(Action, frozen=True, tag="adjourn"):
    clearing: int
    wording = "Take back the assembly in {clearing}"


class Entreat(FreeAction, frozen=True, tag="entreat"):
    clearing: int
    wording = "Entreat the assembly in {clearing}"


class EmpowerDie(ChanceOutcome, frozen=True, tag="empower_die"):
    title = "The die for Empower"
    reveals = "That would show you the die for Empower."
    face: int


EVENTS: Final = (
    Assemble,
    Reveal,
    Deploy,
    Release,
    Recall,
    Banish,
    Drive,
    DriveToForest,
    DriveHome,
    Agitate,
    Empower,
    GainLoyalists,
    TakePoint,
    Adjourn,
    Entreat,
    EmpowerDie,
)

REVEALED: Final = Cause("revealed {thing}", weight=Weight.DETAIL)
RECALLED: Final = Cause("took back {thing}", weight=Weight.DETAIL)
RETURNED: Final = Cause(
    "took back {thing}", brief="took back the revealed cards", weight=Weight.DETAIL
)
ASSEMBLED: Final = Cause(
    "placed an assembly in {target}",
    brief="assembly in {target}",
    weight=Weight.SUMMARY,
    foreseen="place an assembly",
)
GAINED: Final = Cause("gained {thing}", foreseen="gain {thing}")
DEPLOYED: Final = Cause(
    "placed {thing} in {target}", brief="{things} in {target}", foreseen="place {thing}"
)
RELEASED: Final = Cause("returned {thing} to the supply", foreseen="return {thing} to the supply")
DESERTED: Final = Cause("lost {thing}", is_loss=True, foreseen="lose {thing}")
EMPOWERED: Final = Cause("withdrew {thing} from {source}", foreseen="withdraw {thing}")
ADJOURNED: Final = Cause("adjourned the assembly in {source}", weight=Weight.SUMMARY)


class Turned(Deed, frozen=True):
    """Assemblies changed sides."""

    clearings: tuple[int, ...]
    is_governing: bool

    def predicate(self) -> str:
        return f"{'began to govern' if self.is_governing else 'stopped governing'} {self._where()}"

    def foreseen(self) -> str:
        return f"{'govern' if self.is_governing else 'stop governing'} {self._where()}"

    def _where(self) -> str:
        return listing(self.clearings)

    def weight(self) -> Weight:
        return Weight.SUMMARY if self.is_governing else Weight.LINE

    def sites(self) -> tuple[int, ...]:
        return self.clearings

    def joined(self, later: Deed) -> Self | None:
        if isinstance(later, Turned) and later.is_governing == self.is_governing:
            return replace(self, clearings=self.clearings + later.clearings)
        return None


class Banishing(Deed, frozen=True):
    """The battle that has just begun is one."""

    def predicate(self) -> str:
        return "chose to Banish"

    def foreseen(self) -> str:
        return "remove nobody"


class Entreated(Deed, frozen=True):
    clearing: int

    def predicate(self) -> str:
        return f"entreated the assembly in {self.clearing}, which closed"

    def brief(self) -> str:
        return f"entreated in {self.clearing}"

    def weight(self) -> Weight:
        return Weight.SUMMARY

    def sites(self) -> tuple[int, ...]:
        return (self.clearing,)


class RolledToEmpower(Deed, frozen=True):
    clearing: int
    face: int

    def predicate(self) -> str:
        return f"rolled {self.face} to Empower in {self.clearing}"

    def sites(self) -> tuple[int, ...]:
        return (self.clearing,)

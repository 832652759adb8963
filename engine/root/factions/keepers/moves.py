"""Their own moves and effects."""

from typing import Final

from engine.root.factions.keepers.board import DUTIES
from engine.root.factions.keepers.pieces import Relic
from engine.root.model.actions import Action, ChanceOutcome
from engine.root.model.cards import Card
from engine.root.model.effects import Cause, Deed, Transfer, Weight, price
from engine.words import counted


class Encamp(Action, frozen=True, tag="encamp"):
    clearing: int
    face: str
    back: str
    wording = "Encamp in {clearing}: a {face} waystation, with {back} beneath"


class Decamp(Action, frozen=True, tag="decamp"):
    clearing: int
    face: str
    back: str
    wording = "Decamp from {clearing}: the {face} waystation, with {back} beneath"


class Assign(Action, frozen=True, tag="assign"):
    retinue_card: Card
    wording = "Act with {retinue_card}"
    is_routine = True


class Carry(Action, frozen=True, tag="carry"):
    relic: Relic
    wording = "Carry the {relic}"


class Delve(Action, frozen=True, tag="delve"):
    clearing: int
    forest: str
    relic: Relic
    wording = "Delve the {relic} from {forest} into {clearing}"


class Recover(Action, frozen=True, tag="recover"):
    clearing: int
    relic: Relic
    wording = "Recover the {relic} in {clearing}"


class Gather(Action, frozen=True, tag="keepers_gather"):
    verb = "gather"
    duty: str
    card: Card
    wording = "Add {card} to the {duty} column"


class Shift(Action, frozen=True, tag="keepers_shift"):
    verb = "shift"
    duty: str
    new_duty: str
    retinue_card: Card
    wording = "Shift {retinue_card} from the {duty} column to the {new_duty} column"


class Rebury(Action, frozen=True, tag="rebury"):
    forest: str
    wording = "Put the relic in {forest}"


class RelicsDealt(ChanceOutcome, frozen=True, tag="relics_dealt"):
    title = "The relics in the forests"
    relics: tuple[tuple[str, Relic], ...]
    """Each is face down, and comes after its forest."""


class RelicTurned(ChanceOutcome, frozen=True, tag="relic_turned"):
    title = "The relic that was turned up"
    relic: Relic
    reveals = "A relic was turned up."


EVENTS: Final = (
    *(Encamp, Decamp, Assign, Carry, Delve, Recover, Gather, Shift, Rebury),
    *(RelicsDealt, RelicTurned),
)

ENCAMPED: Final = price("gave up {thing} in {source}")
DECAMPED: Final = Cause("took up {thing} in {source}", brief="decamped from {source}")
CARRIED: Final = Cause(
    "carried {thing} from {source} to {target}",
    brief="carried the {things}",
    foreseen="carry the {things} to {target}",
)
DELVED: Final = Cause(
    "delved {thing} from {source} into {target}",
    brief="delved a {things} into {target}",
    weight=Weight.SUMMARY,
    foreseen="bring the {things} into {target}",
)
RECOVERED: Final = Cause(
    "recovered {thing} in {source}",
    brief="recovered a {things}",
    weight=Weight.SUMMARY,
    foreseen="recover the {things}",
)
REBURIED: Final = Cause(
    "put {thing} in {target}", brief="put the {things} in {target}", foreseen="put it in {target}"
)
STARVED: Final = Cause(
    "lost {thing} in {source}, living off the land", foreseen="lose {thing} in {source}"
)
DISMISSED: Final = Cause(
    "lost {thing} from the Retinue",
    brief="lost {things} from the Retinue",
    foreseen="lose {things} from the Retinue",
)
GATHERED: Final = {
    duty: Cause(f"added {{thing}} to {title}", foreseen=f"add {{thing}} to {title}")
    for duty, title in DUTIES.items()
}
SHIFTED: Final = {
    duty: Cause(f"shifted {{thing}} to {title}", foreseen=f"shift {{thing}} to {title}")
    for duty, title in DUTIES.items()
}


class Delved(Transfer, frozen=True):
    was_face_down: bool = False

    def joined(self, later: Deed) -> None:
        return None


class Scattered(Deed, frozen=True):
    relics: tuple[tuple[str, Relic], ...]

    def predicate(self) -> str:
        return f"dealt {counted(len(self.relics), 'face-down relic')} to the forests"


class RetainerMoved(Deed, frozen=True):
    """It is no card of the deck, so no `Transfer` can tell of it. An empty end is the box."""

    source: str
    target: str

    def predicate(self) -> str:
        if not self.target:
            return "lost a Faithful Retainer"
        return f"{'shifted' if self.source else 'added'} a Faithful Retainer to {self._column}"

    def foreseen(self) -> str:
        if not self.target:
            return "lose a Faithful Retainer"
        return f"have a Faithful Retainer in {self._column}"

    def weight(self) -> Weight:
        return Weight.LINE if self.source else Weight.DETAIL

    @property
    def _column(self) -> str:
        return DUTIES[self.target]

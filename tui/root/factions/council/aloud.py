"""The Council's board in sentences."""

from collections.abc import Iterator

from engine.root.factions.council.board import CLOSED, GOVERNING, MOST_LOYALISTS, Council
from engine.root.factions.council.moves import Agitate, Assemble, Banish, Deploy, Empower
from engine.root.model.actions import Action, Recruit
from engine.root.model.state import State
from engine.words import counted
from tui.aloud import Subject
from tui.root.faction_aloud import FactionAloud, card_names, placed
from tui.root.factions.council import advice


class CouncilAloud(FactionAloud):
    how_to_play = (
        "The Council score each Evening for Governing assemblies beside enemy buildings or tokens.",
        "In Birdsong, each card in your hand allows one action in a matching clearing. Type "
        "assemble, recruit, move or battle, and then reveal the card.",
        "In Evening, each revealed card acts again at an assembly. Type banish to drive warriors "
        "away, or agitate to spend the card and govern. With a bird, type empower.",
        "Then craft or draw. Assemblies that you rule turn to govern, and you score.",
        "Where an assembly governs, enemies cannot place, remove or craft until they entreat it.",
    )

    def board(self, known: State, me: Council) -> Iterator[str]:
        yield placed("governing assemblies", me.sites[GOVERNING])
        yield placed("closed assemblies", me.sites[CLOSED])
        yield f"Assemblies in supply: {me.left(CLOSED)}."
        yield f"Loyalists: {me.loyalists} of {MOST_LOYALISTS}."
        points, cards = counted(me.oversight(known), "point"), counted(me.inspiration(), "card")
        yield f"Oversee would score {points}. Inspire would draw {cards}."
        if me.revealed:
            yield f"Revealed: {card_names(me.revealed)}."

    def subjects(self, known: State, me: Council) -> Iterator[Subject]:
        yield Subject(["assemblies", "assembly", "loyalists"], [*self.board(known, me), _GOVERNING])
        yield Subject(["entreat"], [_GOVERNING, *_ENTREATING])

    def advice(self, known: State, me: Council, move: Action) -> str:
        match move:
            case Assemble(clearing):
                return advice.of_assembling(known, me, clearing)
            case Recruit(clearing):
                return advice.of_recruiting(known, me, clearing)
            case Deploy(count, clearing):
                return advice.of_deploying(known, me, clearing, count)
            case Banish():
                return advice.of_banishing(known, me, move)
            case Agitate(clearing):
                return advice.of_agitating(known, me, clearing)
            case Empower(clearing):
                return advice.of_empowering(known, me, clearing)
        return ""


_GOVERNING = (
    "Where an assembly governs, the Council's enemies cannot place, remove, flip, take or craft "
    "with any piece, except in battle."
)
_ENTREATING = (
    "On your turn, type entreat and a clearing to close its assembly. It takes no action.",
    "The Council may then gain a Loyalist, or place their Loyalists in that clearing.",
)

ALOUD = CouncilAloud()

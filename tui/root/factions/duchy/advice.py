"""What the Duchy's choices bring. Line mode reads these too, so no Textual here."""

from typing import Final

from engine.root.factions.duchy.assembly import MOST_DIGGERS
from engine.root.factions.duchy.board import RECRUITS, Duchy
from engine.root.factions.duchy.sway import birds_needed
from engine.root.factions.duchy.turn import GARRISON, OUTRIDERS
from engine.root.model.cards import BIRD, SUIT, Card
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.rules.place import open_to
from engine.words import counted, listing

POWERS: Final = {
    "foremole": "Reveal any card to build in any clearing that you rule.",
    "captain": "Start a battle.",
    "marshal": "Make a move.",
    "brigadier": "Make up to two moves, or start up to two battles.",
    "banker": "Spend cards of one suit, for 1 point each.",
    "mayor": "Take the action of another squire or noble.",
    "duchess": "Score 2 if all three tunnels are on the map.",
    "baron": "Score 1 for each market on the map.",
    "earl": "Score 1 for each citadel on the map.",
}


def of_corner(known: State, me: Duchy, corner: int) -> str:
    beside = listing(_around(known, me, corner))
    return f"A tunnel here, and {GARRISON} warriors in each of {beside}."


def of_homeland(known: State, me: Duchy, homeland: int) -> str:
    """It follows the count of what is placed at once, which leaves out the odd warriors."""
    beside = _around(known, me, homeland)
    odd = OUTRIDERS % len(beside) if beside else 0
    return f"Then you place {odd} more, in {listing(beside, 'or')}." if odd else ""


def _around(known: State, me: Duchy, clearing: int) -> tuple[int, ...]:
    return clearings(known.paths[clearing] & open_to(known, me))


def of_swaying(known: State, me: Duchy, minister: str) -> str:
    birds, power = birds_needed(known, me, minister), f"Each turn: {POWERS[minister]}"
    return f"You lose {counted(birds, 'bird')}. {power}" if birds else power


def of_dismissing(minister: str) -> str:
    return f"You give up: {POWERS[minister]}"


def of_building(me: Duchy, building: str) -> str:
    if building == "market":
        return f"You will draw {me.draws() + 1} cards each Evening. It crafts, too."
    recruits = RECRUITS[len(me.sites[building]) + 1]
    return f"The Burrow will gain {recruits} warriors each Birdsong. It crafts, too."


def of_revealing(card: Card) -> str:
    if SUIT[card] == BIRD:
        return "A revealed bird is discarded in Evening."
    return "The card comes back in Evening."


def of_digging(me: Duchy, clearing: int) -> str:
    most = min(me.burrow, MOST_DIGGERS)
    coming = f"Up to {most} warriors come up." if most > 1 else "1 warrior comes up."
    if has(me.tunnels, clearing):
        return f"The tunnel is dug again. {coming}"
    return coming if me.left("tunnel") else f"You lift another tunnel. {coming}"

"""Their funds: how they are written, and which are best parted with."""

from collections import Counter
from collections.abc import Sequence

from textual.content import Content

from engine.game import Seat
from engine.root.factions.riverfolk.board import POST_COST, Riverfolk
from engine.root.factions.riverfolk.funds import PayFunds
from engine.root.factions.riverfolk.moves import COMMITTED
from engine.root.model.regions import clearings
from engine.root.model.state import State
from engine.root.rules.place import open_to
from engine.root.rules.suited import suited_sites
from tui.root import styles
from tui.widgets.text import joined, line


def by_owner(warriors: Sequence[Seat]) -> Content:
    """As warriors are counted on the map: `M2 R3`."""
    counts = Counter(warriors).items()
    return joined(" ", (styles.initial(*it) for it in counts)) or line(styles.NONE)


def post_sites(known: State, me: Riverfolk, ruler: Seat) -> list[int]:
    """Where this faction's funds could pay for a trade post."""
    area = known.players[ruler].ruled & open_to(known, me) & ~me.holdings
    return [*clearings(area & suited_sites(known, me))]


def affordable_sites(known: State, me: Riverfolk, funds: Sequence[Seat]) -> list[int]:
    rulers = (owner for owner, held in Counter(funds).items() if held >= POST_COST)
    return sorted(site for ruler in rulers for site in post_sites(known, me, ruler))


def most_spare(known: State, me: Riverfolk, question: PayFunds) -> Seat:
    """One that no trade post needs: a rival's to commit, but their own to give back."""

    def cost(owner: Seat) -> tuple[bool, bool, int]:
        held, sites = me.funds.count(owner), len(post_sites(known, me, owner))
        breaks_a_pair = (held - 1) // POST_COST < min(sites, held // POST_COST)
        is_rivals = owner != me.seat
        return breaks_a_pair, is_rivals != (question.cause == COMMITTED), sites

    return min(dict.fromkeys(me.funds), key=cost)

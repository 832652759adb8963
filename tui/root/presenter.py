"""Root's words."""

from collections import Counter
from collections.abc import Iterable
from operator import ne
from pathlib import PurePath

from engine.game import Seat
from engine.log import Setup
from engine.registry import BUILDERS
from engine.root.factions import BASE_FACTIONS, KINDS, seated
from engine.root.model.view import View
from engine.root.model.zones import STALLS
from engine.root.rules.piles import cards_in
from engine.session.table import Table
from engine.words import listing, seat_title
from saves.recorded import notes_of
from tui.facts import Fact
from tui.luck import LuckReader
from tui.presenter import Presenter
from tui.root import report
from tui.root.factions import look_of
from tui.root.narrator import RootNarrator
from tui.rulebook import pages_like
from tui.scene import Scene

_DECK_PAGES = {"standard": "cards", "exiles": "exiles", "squires": "squires"}
_PRIMER = """
**Be first to 30 points.** Everyone scores for crafting items and for removing enemy buildings and
tokens. Each faction also has a way of its own, which its lesson under Learn and its page here
teach. The panel lists your steps and actions, and says what each does.

You **rule** a clearing with more warriors and buildings than anyone else. A **move** needs rule at
one end. In **battle** the attacker deals the higher of two dice (0 to 3), the defender the lower,
each capped by their warriors there. A defender with no warriors takes one more hit, and an
**Ambush** card deals the attacker two before the roll.

A card **matches** a clearing if it has its suit or is a **bird**. From 10 points, a **Dominance**
card lets you give up scoring and try to win by ruling clearings.

| On the map | Means |
|---|---|
| A capital | A faction: its pawn, or with a count its warriors |
| `▲` and a capital | Who rules |
| A small letter | A building |
| `□ # #2` | A free slot; a ruin; a ruin with two items |
| `○ • ♣` | You can pick it; it changed; a forest |

**Shift-Tab** shows the legend, with every sign of the factions in your game.

`{look}` lets you point at any clearing and read it in full. **Tab** opens the faction boards and
every card that you may read, and `{news}` tells what happened since your last turn. A number
points at that row or clearing, and Enter picks it. Point at a dimmed action (`×`) to read why it is
out. `{undo}` takes back a whole action.
"""


class RootPresenter(Presenter[View]):
    builder = BUILDERS["root"]
    narrator = RootNarrator()
    about = (
        "Two to six factions, each with its own rules, race to 30 points. A game by Cole Wehrle, "
        "published by Leder Games. Where its rules are silent, the readings are ours."
    )
    primer = _PRIMER
    figure_name = "Fewest rounds"

    @property
    def rulebook(self) -> dict[str, str]:
        """A faction's pages are those whose names begin with its own."""
        names = *_DECK_PAGES.values(), "maps", "landmarks", "setup", *KINDS
        pages = (page for name in names for page in pages_like(f"root/{name}*.md"))
        return {"Rules": "root/core.md"} | {PurePath(it).stem.capitalize(): it for it in pages}

    def load_ahead(self) -> None:
        seated(BASE_FACTIONS)

    def pages_left_out(self, view: View) -> set[str]:
        in_play = view.known.deck_type.name
        return {page.capitalize() for deck, page in _DECK_PAGES.items() if deck != in_play}

    def luck(self, table: Table, seat: Seat | None, *, open_hands: bool) -> LuckReader:
        from tui.root.luck import RootLuck

        return RootLuck(table, seat, open_hands=open_hands)

    def variant(self, setup: Setup, seat: Seat) -> str:
        """Such as `Eyrie v hard M, normal A V`."""
        if setup.options.drafters:
            rivals = Counter(who for rival, who in setup.players.items() if rival != seat)
            return f"Draft v {', '.join(f'{count} {who}' for who, count in sorted(rivals.items()))}"
        initials: dict[str, str] = {}
        for rival in self.game.seats(setup.options):
            if rival != seat:
                who = setup.players[rival]
                initials[who] = f"{initials.get(who, who)} {look_of(rival).letter}"
        return f"{seat_title(seat)} v {', '.join(initials.values())}"

    def initial(self, role: Seat) -> str:
        return role if role.isdigit() else look_of(role).letter

    def opening_notes(self, setup: Setup) -> list[str]:
        return notes_of(setup.options.position or "")

    def figure(self, view: View) -> int:
        return view.known.round

    def score(self, view: View, seat: Seat | None) -> int | None:
        """With no seat, the leader's."""
        players = view.known.players
        return (
            players[view.known.role(seat)].score
            if seat
            else max(it.score for it in players.values())
        )

    def scores(self, view: View) -> str:
        players = view.known.players.values()
        return "  ".join(
            f"{look_of(it.seat).letter} {it.score if it.has_score else 'dom'}" for it in players
        )

    def facts(self, one: Scene[View], other: Scene[View]) -> Iterable[Fact]:
        from tui.root.facts import facts

        return facts(one, other)

    def uncovers(self, before: View, after: View) -> bool:
        """A look at a hand or under a ruin, or a card that left a rival's, such as an ambush."""
        stalls = ([cards_in(it.known, stall) for stall in STALLS] for it in (before, after))
        if after.seat == before.known.current and ne(*stalls):
            return True  # by a trade at the Black Market
        pairs = zip(before.known.players.values(), after.known.players.values(), strict=True)
        return any(
            (now.glimpses, now.peeks) != (was.glimpses, was.peeks)
            if now is after.me
            else len(now.hand) < len(was.hand)
            for was, now in pairs
        )

    def caption(self, view: View) -> str:
        known = view.known
        if known.outcome:
            winners = listing(map(seat_title, known.outcome.winners))
            return f"round {known.round} · won by the {winners}"
        if known.phase == "setup":
            return f"{'draft' if known.pool else 'setup'} · {seat_title(known.current)}"
        return f"round {known.round} · {seat_title(known.current)} · {known.phase.capitalize()}"

    def as_text(self, view: View) -> list[str]:
        return list(report.as_text(view))

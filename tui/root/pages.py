"""Root's reference pages: the faction boards, the cards, the news and the legend."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import ItemGrid, Vertical
from textual.widgets import OptionList, Static

from engine.game import Seat
from engine.root.model.state import State
from engine.root.model.zones import STALLS
from engine.root.rules.piles import cards_in
from tui.root import styles
from tui.root.faction_look import CardEntry, card_entries
from tui.root.faction_panel import FactionPanel
from tui.root.factions import look_of
from tui.root.places import legend
from tui.widgets.board import ReferencePage
from tui.widgets.lists import Menu, Scroller
from tui.widgets.log import LogReader
from tui.widgets.text import BLANK, Panel, in_columns, joined, line
from tui.widgets.thrifty import Clear

if TYPE_CHECKING:
    from tui.root.board import RootBoard

_NARROWEST_BOARD = 36
_PILE_WIDTH = 18


class _Grid(ItemGrid, Clear):
    pass


class RootPage(ReferencePage):
    board: "RootBoard"


class BoardsPage(RootPage):
    def compose(self) -> ComposeResult:
        known = self.board.known
        panels = (FactionPanel(known, seat) for seat in known.order or known.players)
        yield Scroller(_Grid(*panels, min_column_width=_NARROWEST_BOARD))

    def catch_up(self) -> None:
        for panel in self.query(FactionPanel):
            panel.show(self.board.known, panel.seat)


class CardsPage(RootPage):
    """Every card that the seat may read."""

    def compose(self) -> ComposeResult:
        self._entries: list[CardEntry] = []
        yield Menu()
        yield Vertical(Panel(id="card"), Panel(id="supply"))

    def catch_up(self) -> None:
        known, menu = self.board.known, self.query_one(Menu)
        self._entries, index = list(_entries(known, self.board.reader)), menu.highlighted or 0
        piles = ["", *(entry.pile for entry in self._entries)]
        width = max(_PILE_WIDTH, *map(len, piles)) + 1
        menu.set_options(
            line((f"{it.pile * (it.pile != before):<{width}}", "$muted"), it.title)
            for before, it in zip(piles, self._entries, strict=False)
        )
        menu.highlighted = index
        counts = {"Deck": known.deck, "Discards": known.discards, "Dominance": known.available}
        counts |= {"Warriors in coffins": known.coffin} if known.coffin else {}
        self.query_one("#supply", Panel).show(
            line(styles.label("Item supply"), styles.grouped(known.item_supply) or "empty"),
            *[line(styles.label("At the Forge"), styles.grouped(known.forge))] * bool(known.forge),
            *(line(styles.label(name), str(len(pile))) for name, pile in counts.items()),
        )

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        for entry in self._entries[event.option_index :][:1]:
            self.query_one("#card", Panel).show(entry.title, "", "\n\n".join(entry.text))


def _entries(known: State, seat: Seat | None) -> Iterator[CardEntry]:
    """The seat's own piles first."""
    for player in sorted(known.players.values(), key=lambda player: player.seat != seat):
        owner = styles.short_name(player.seat)
        yield from card_entries(f"{owner} hand", player.hand)
        yield from card_entries(f"{owner} crafted", player.crafted)
        yield from card_entries(
            f"{owner} activated", (player.dominance,) if player.dominance else ()
        )
        for other, cards in player.glimpses:
            yield from card_entries(f"{styles.short_name(other)} once held", cards)
        yield from look_of(player.seat).card_entries(known, player)
    for number, stall in enumerate(STALLS, 1):
        yield from card_entries(f"Black Market {number}", cards_in(known, stall))
    yield from card_entries("Available", known.available)
    yield from card_entries("Discard pile", known.discards[::-1])


class NewsPage(RootPage):
    def compose(self) -> ComposeResult:
        yield LogReader(self.board.log_colours)

    def catch_up(self) -> None:
        lead = [lost, BLANK] if (lost := self.board.losses()) else []
        title = line(("Since your last turn", "bold $green"))
        self.query_one(LogReader).show_news(self.board.news()[::-1], [*lead, title])


class LegendPage(RootPage):
    def compose(self) -> ComposeResult:
        rows = in_columns(legend(self.board.known), 54, 18)
        yield Scroller(Static(joined("\n\n", rows)))

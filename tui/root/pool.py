"""The draft: the factions on offer, and who has picked what."""

from collections.abc import Hashable, Iterator

from textual import events
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from engine.root.model.pool import SetupCard
from engine.root.model.state import State
from engine.root.rules.draft import Drafter, card_fault, pool_of
from engine.words import seat_title
from tui.root import styles
from tui.root.steps import Row
from tui.widgets.board import Board
from tui.widgets.text import first_fit, joined, line, ruled
from tui.widgets.thrifty import Steady

_NAME_WIDTH = 23
_ONE_ROW = 114
"""The width at which a card and the line on how it plays fit side by side."""


class PoolList(OptionList, Steady, can_focus=False):
    """The cards on offer. The board has the cursor: this shows it, and reports clicks."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self.disable_messages(self.OptionHighlighted)
        self._steps: list[Row] = []
        self._shown: object = None

    def show(self, known: State, pointed: Hashable, width: int) -> int:
        """Returns how many rows it takes."""
        cards, is_wide = pool_of(known).offered, width >= _ONE_ROW
        rows = len(cards) * (1 if is_wide else 2)
        if self._shown != (shown := (cards, known.order, is_wide)):
            self._shown, self._steps = shown, [Row("faction", card.name) for card in cards]
            gap = "" if is_wide else "\n  "
            self.set_options(Option(_card(known, *each, gap)) for each in enumerate(cards, 1))
            self.styles.height = rows
        self.highlighted = next((n for n, it in enumerate(self._steps) if it == pointed), None)
        return rows

    def on_click(self, click: events.Click) -> None:
        click.prevent_default()
        if (index := click.style.meta.get("option")) is not None:
            self.post_message(Board.Clicked(self._steps[index]))


def _card(known: State, number: int, card: SetupCard, gap: str) -> Content:
    faction, is_out = card.faction, card_fault(known, card) is not None
    name, about = faction.title, faction.pitch
    if faction.variants_dealt > 1:
        about = f"Comes with: {card.variant_title}."
    elif card.variant:
        name += f" · {card.variant_title}"
    side = "militant" if faction.is_militant else "insurgent"
    bar = "locked" if card.is_locked else "no room" * is_out
    return line(
        ("× ", "$faint") if is_out else (f"{number} ", "$teal"),
        (f"{name:<{_NAME_WIDTH}}", "$muted" if is_out else f"bold {styles.colour(card.name)}"),
        styles.label("reach"),
        f"{card.reach:<4}",
        (f"{bar or side:<11}", "$gold" if bar else "$muted"),
        (gap + about, "$muted" if is_out else ""),
    )


def turn_order(known: State, width: int, advice: str) -> list[Content]:
    """Picks are made from the right, and turns from the left."""

    def seats(*, is_short: bool) -> Iterator[Content]:
        for seat in known.order:
            mark, number = "▸" * (seat == known.current), known.numbers.get(seat, seat)
            if isinstance(known.players[seat], Drafter):
                yield line((mark + seat_title(seat), "bold" if mark else "$muted"))
            else:
                name = styles.short_name(seat) if is_short else seat_title(seat)
                yield line((f"{number} {name}", styles.colour(seat)))

    forms = (joined(gap, seats(is_short=it)) for gap, it in (("  →  ", False), (" ", True)))
    return [
        ruled("Turn order: the last picks first", width),
        first_fit(width, *forms),
        ruled(" · ".join(filter(None, ("The pool", advice))), width),
    ]

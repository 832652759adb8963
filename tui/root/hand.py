"""The hand, as whole cards. Each shows its suit, name and cost, and with room its use and text."""

from textual import events
from textual.geometry import Region

from engine.root.model.cards import CARDS, SUIT, Card
from engine.root.model.player import Player
from tui.root import styles, texts
from tui.root.steps import Row
from tui.widgets.board import Board
from tui.widgets.picture import HEAVY, THIN, Picture, PictureWidget
from tui.widgets.text import first_fit, line

_WIDEST = 34
_SHORTEST = 2
_USUAL_HAND = 5


class Hand(PictureWidget):
    def __init__(self) -> None:
        super().__init__()
        self._holder: Player | None = None
        self._pointed: Card | None = None
        self._covered_rows = 0

    def show(self, holder: Player | None, pointed: Card | None) -> None:
        """With no holder, as for a watcher or behind the curtain, it is empty."""
        if holder is not self._holder or pointed != self._pointed:
            self._holder, self._pointed = holder, pointed
            self.redraw()

    def spare_last_row(self, is_covered: bool) -> None:
        """The cards grow shorter, so that their costs still show."""
        if is_covered != self._covered_rows:
            self._covered_rows = int(is_covered)
            self.redraw()

    def _laid_out(self) -> list[tuple[Card, Region]]:
        cards = sorted(self._holder.hand, key=styles.suit_order) if self._holder else []
        width = min(_WIDEST, self.size.width // max(_USUAL_HAND, len(cards)))
        height = max(_SHORTEST, self.size.height - self._covered_rows)
        return [(it, Region(n * width, 0, width, height)) for n, it in enumerate(cards)]

    def on_click(self, click: events.Click) -> None:
        for card, region in self._laid_out():
            if region.contains(click.x, click.y):
                self.post_message(Board.Clicked(Row("card", card)))

    def draw(self, picture: Picture) -> None:
        if self._holder is None:
            return
        if not self._holder.hand:
            picture.put(1, picture.height // 2, ("No cards in hand", "$muted"))
        for card, region in self._laid_out():
            draw_card(picture, region, card, self._holder, is_lit=card == self._pointed)


def draw_card(
    picture: Picture, region: Region, card: Card, holder: Player, *, is_lit: bool
) -> None:
    x, inside, foot = region.x + 1, region.width - 2, region.bottom - 1
    picture.frame(region, styles.SUITS[SUIT[card]], HEAVY if is_lit else THIN)
    title = styles.card_line(card, inside).truncate(inside, ellipsis=True)
    picture.put(x, region.y, title.stylize("bold reverse" if is_lit else "bold"))
    cost = CARDS[card].cost
    price = first_fit(
        inside,
        line(styles.label("cost"), styles.tally(cost, inside - 5) or ("none", "$muted")),
        styles.tally(cost, inside),
    )
    picture.put(x, foot, price.truncate(inside, ellipsis=True))
    rows = [line(texts.card_gist(card, holder)).truncate(inside, ellipsis=True)]
    if region.height > 3:
        text = line((texts.card_effect(card, holder), "$muted")).wrap(inside)
        rows += text if len(text) <= region.height - 3 else []
    for y, row in zip(range(region.y + 1, foot), rows, strict=False):
        picture.put(x, y, row)

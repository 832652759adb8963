"""A faction's board as a panel, its checklist, and the scores."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from textual.content import Content
from textual.widget import Widget

from engine.game import Seat
from engine.root.decks.exiles.coffins import COFFIN_MAKERS
from engine.root.model.cards import CARDS, HIDDEN, SUIT
from engine.root.model.player import Player
from engine.root.model.state import WINNING_SCORE, State
from engine.words import counted, listing, seat_title
from tui.root import styles
from tui.root.faction_look import tick
from tui.root.factions import look_of
from tui.widgets.text import Part, first_fit, hanging, joined, line, ruled

_NAME_WIDTH = 9


class FactionPanel(Widget):
    def __init__(self, known: State, seat: Seat) -> None:
        super().__init__()
        self._known, self.seat = known, seat
        self._rendered: tuple[int, list[Content]] | None = None

    def show(self, known: State, seat: Seat) -> None:
        before, self._rendered = self._rendered, None
        self._known, self.seat = known, seat
        if not (before and joined("\n", self._rows(before[0])).is_same(joined("\n", before[1]))):
            self.refresh(layout=self.styles.auto_dimensions)

    def get_content_height(self, container: object, viewport: object, width: int) -> int:
        return len(self._rows(width))

    def render(self) -> Content:
        width, height = self.size
        rows = self._rows(width)
        if len(rows) > height:
            rows = [*rows[: height - 1], line(("… Tab shows the rest", "$muted"))]
        return joined("\n", rows)

    def _rows(self, width: int) -> list[Content]:
        if self._rendered is None or self._rendered[0] != width:
            known, me = self._known, self._known.players[self.seat]
            own = chain(look_of(me.seat).board(known, me, width), _holdings(known, me, width))
            self._rendered = width, [_title(known, me, width), *_wrapped(own, width)]
        return self._rendered[1]


def _turn_mark(known: State, seat: Seat) -> str:
    return "▸" if seat == known.current and not known.outcome else ""


def _title(known: State, me: Player, width: int) -> Content:
    score = (f" {styles.standing(me)} ", "bold")
    cards = (f" {counted(len(me.hand), 'card')}", "$muted")
    room = max(_NAME_WIDTH, width - len(score[0]) - len(cards[0]) - 1)
    left = line(_turn_mark(known, me.seat), styles.name_within(room, me.seat, "bold"), score)
    rule = "─" * (width - left.cell_length - len(cards[0]))
    return line(left, (rule, styles.colour(me.seat)), cards)


def _holdings(known: State, me: Player, width: int) -> Iterator[Part]:
    """What any faction may have."""
    if me.dominance and me.can_dominate:
        yield line(("Dominance ", "bold $gold"), SUIT[me.dominance])
    if partners := _coalition(known, me):
        lead = ("Coalition ", "bold $gold")
        yield first_fit(
            width,
            line(lead, f"with the {listing(map(seat_title, partners))}"),
            line(lead, "with ", joined(" ", map(styles.initial, partners))),
        )
    if me.crafted:
        yield line(styles.label("Crafted"), ", ".join(CARDS[card].name for card in me.crafted))
    if known.coffin and COFFIN_MAKERS in me.crafted:
        held = (styles.initial(seat, count) for seat, count in Counter(known.coffin).items())
        yield line(styles.label("Coffins"), joined(" ", held))
    if ready := list((Counter(me.items) - Counter(me.tired_items)).elements()):
        yield line(styles.label("Items"), styles.grouped(ready))
    if me.tired_items:
        yield line(styles.label("Exhausted"), styles.grouped(me.tired_items))
    if me.hand and not any(HIDDEN in player.hand for player in known.players.values()):
        yield line(styles.label("Hand"), styles.tally((SUIT[it] for it in me.hand), width - 5))


def _coalition(known: State, me: Player) -> list[Seat]:
    """All who would win with it, since a partner may have a partner."""
    members = [me.seat]
    for seat in members:
        members += [it for it in known.players[seat].partners if it not in members]
    return members[1:]


def _wrapped(lines: Iterable[Part], width: int) -> list[Content]:
    return [row for each in lines for row in hanging(line(each), width)]


def status_rows(known: State, me: Player, width: int) -> list[Content]:
    rows = _wrapped(look_of(me.seat).status(known, me, width), width)
    return [ruled("", width), *rows] if rows and known.phase != "setup" else []


def checklist_rows(known: State, width: int) -> list[Content]:
    """The steps of the phase under its name, with those that are done ticked."""
    if known.phase == "setup" or known.outcome:
        return []
    me = known.players[known.current]
    steps, current = look_of(me.seat).checklist(known, me, width)
    ticked = (line(tick(index, current), step) for index, step in enumerate(steps))
    title = f"{styles.name_within(width - 11, me.seat).plain} {known.phase.capitalize()}"
    return [ruled(title, width), *(row for it in ticked for row in hanging(it, width, 4))]


def score_rows(known: State, width: int, *, as_track: bool) -> list[Content]:
    """In turn order: a track to 30 for each faction, or as few rows as will hold the numbers."""
    players = [known.players[seat] for seat in known.order or known.players]
    if as_track:
        return [_track(known, player, width) for player in players]
    entries = [
        [
            line(_turn_mark(known, it.seat), name(it.seat), _spaced(styles.standing(it), gap))
            for it in players
        ]
        for name, gap in ((styles.name, " "), (styles.initial, " "), (styles.initial, ""))
    ]
    forms = (joined("  ", entries[0]), joined("  ", entries[1]), joined(" ", entries[2]))
    return hanging(first_fit(width, *forms), width)


def _spaced(standing: str, gap: str) -> str:
    """A number may touch its faction's letter, but a word may not."""
    return (gap if standing.isdigit() else " ") + standing


def _track(known: State, player: Player, width: int) -> Content:
    has_name = width >= WINNING_SCORE + _NAME_WIDTH + 6
    name = styles.name_within(_NAME_WIDTH * has_name, player.seat)
    length = min(WINNING_SCORE, width - 7)
    filled = min(length, -(-player.score * length // WINNING_SCORE)) * player.has_score
    return line(
        _turn_mark(known, player.seat) or " ",
        name.truncate(_NAME_WIDTH + 1 if has_name else 2, pad=True),
        ("━" * filled, styles.colour(player.seat)),
        ("·" * (length - filled), "$faint"),
        (f"{styles.standing(player):>4}", "bold"),
    )

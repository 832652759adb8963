"""What Tab shows: the faction boards, and every card that the seat may read."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.game import Seat
from engine.root.components import CARDS, HIDDEN, SUIT, Card
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import COLUMNS, Eyrie
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.quests import QUESTS
from engine.root.player import Player
from engine.root.state import State
from engine.words import counted
from tui.canvas import Canvas
from tui.pages.page import window
from tui.root import inks, texts
from tui.root.factions import board_rows
from tui.text import Line, Span, joined

_GUTTER = 3
_WEIGHTS = {"marquise": 27, "vagabond": 34}
"""The boards that need more than an even share of the width."""


def standing(player: Player) -> str:
    return "dom." if player.dominance else str(player.score)


def draw_board(canvas: Canvas, known: State, player: Player) -> int:
    """Returns the rows that it took."""
    ink = inks.FACTION[player.seat]
    canvas.put(0, 0, ("─" * canvas.width, ink))
    canvas.put(0, 0, inks.name(player.seat, "bold"), (f" {standing(player)} ", "bold"))
    canvas.right(0, (f" {counted(len(player.hand), 'card')}", "muted"))
    rows = board_rows(known, player, canvas.width)
    if len(rows) >= canvas.height:
        rows[canvas.height - 2 :] = [[("… Tab shows the rest", "muted")]]
    canvas.lines(1, rows)
    return len(rows) + 1


def draw_boards_abreast(canvas: Canvas, known: State) -> None:
    players = list(known.players.values())
    weights = [_WEIGHTS.get(player.seat, 25) for player in players]
    room, x = canvas.width - _GUTTER * (len(players) - 1), 0
    for player, weight in zip(players, weights, strict=True):
        if x:
            canvas.area(x - 2, 0).lines(0, [[("│", "faint")]] * canvas.height)
        width = min(44, room * weight // sum(weights))
        draw_board(canvas.area(x, 0, width), known, player)
        x += width + _GUTTER


def draw_boards_stacked(canvas: Canvas, known: State, skipped: int) -> int:
    """In two columns, the shorter board over the longer. Returns how far they can scroll."""
    width, players = canvas.width // 2 - 1, list(known.players.values())
    tallest = 0
    for side, column in enumerate((players[::3], players[1:3])):
        heights = [len(board_rows(known, player, width)) + 1 for player in column]
        gap = int(sum(heights) < canvas.height)
        sheet = Canvas(width, sum(heights) + 2)
        y = 0
        for player in column:
            y += draw_board(sheet.area(0, y), known, player) + gap
        rows = zip(sheet.cells[skipped:], sheet.inks[skipped:], strict=True)
        canvas.area(side * (width + 2), 0).lines(0, (list(zip(*row, strict=True)) for row in rows))
        tallest = max(tallest, sum(heights))
    return max(0, tallest - canvas.height)


class Entry(NamedTuple):
    pile: str
    title: Line
    text: list[str]


def _cards(pile: str, cards: tuple[Card, ...]) -> Iterator[Entry]:
    for card in cards:
        if card != HIDDEN:
            yield Entry(
                pile, inks.card_line(card), [texts.card_effect(card), texts.card_cost(card)]
            )


def entries(known: State, seat: Seat | None) -> list[Entry]:
    """The seat's own piles first."""
    found: list[Entry] = []
    for player in sorted(known.players.values(), key=lambda player: player.seat != seat):
        owner = player.seat.capitalize()
        found += _cards(f"{owner} hand", player.hand)
        found += _cards(f"{owner} crafted", player.crafted)
        found += _cards(f"{owner} activated", (player.dominance,) if player.dominance else ())
        for other, cards in player.glimpses:
            found += _cards(f"{other.capitalize()} once held", cards)
        found += _faction_entries(player)
    found += _cards("Available", known.available)
    return found + list(_cards("Discard pile", known.discards[::-1]))


def _faction_entries(player: Player) -> Iterator[Entry]:
    if isinstance(player, Alliance):
        yield from _cards("Supporter", player.supporters)
    elif isinstance(player, Eyrie):
        if player.leader:
            yield Entry(
                "Eyrie leader", [player.leader.capitalize()], [texts.leader_text(player.leader)]
            )
        for column, cards in zip(COLUMNS, player.decree, strict=True):
            yield from _cards(f"Decree: {column}", cards)
    elif isinstance(player, Vagabond):
        if character := player.character:
            yield Entry("Character", [character.capitalize()], [texts.character_text(character)])
        for pile, quests in (("Quest", player.quests), ("Quest done", player.completed)):
            for quest in quests:
                title: list[Span] = [inks.suit_name(QUESTS[quest].suit), " ", QUESTS[quest].name]
                yield Entry(pile, title, [texts.quest_text(quest)])


def draw_cards(canvas: Canvas, known: State, listed: list[Entry], index: int) -> None:
    page = canvas.middle(100, canvas.height)
    for y, row in enumerate(window(index, len(listed), page.height)):
        entry = listed[row]
        if y == 0 or entry.pile != listed[row - 1].pile:
            page.put(0, y, (entry.pile, "muted"))
        page.put(19, y, ("▸ ", "bold") if row == index else "  ", *entry.title)
    side = page.area(49, 0, 31)
    if listed:
        face = side.area(0, 0, height=10).frame("muted").area(1, 0, 27)
        face.put(0, 0, *listed[index].title)
        y = 1
        for text in listed[index].text:
            y = face.paragraph(y + 1, text)
    side.rule(11, "Item supply")
    y = side.paragraph(12, inks.grouped(known.item_supply) or "empty")
    side.put(
        0,
        y + 1,
        ("Deck ", "muted"),
        str(len(known.deck)),
        ("  Discards ", "muted"),
        str(len(known.discards)),
    )
    side.put(0, y + 2, ("Dominance available ", "muted"), str(len(known.available)))


def hand_line(cards: tuple[Card, ...], width: int) -> Line:
    """The whole hand on one row, every card spelt alike."""
    if not cards:
        return [("No cards in hand", "muted")]
    suits = {suit: [card for card in cards if SUIT[card] == suit] for suit in inks.SUITS}

    def by_suit(title: Callable[[Card], str]) -> Line:
        runs = (
            [inks.suit_name(it), " ", ", ".join(map(title, suits[it]))] for it in suits if suits[it]
        )
        return joined("  ", runs)

    counted_only = [*inks.tally(map(SUIT.__getitem__, cards), width), ("  Tab names them", "muted")]
    full, short = by_suit(lambda card: CARDS[card].name), by_suit(inks.short_title)
    return inks.first_fit(width, [("Hand  ", "muted"), *full], full, short, counted_only)

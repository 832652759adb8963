"""The page of every card that a seat may read."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.game import Seat
from engine.root.components import HIDDEN, Card
from engine.root.factions.alliance import Alliance
from engine.root.factions.eyrie import COLUMNS, Eyrie
from engine.root.factions.vagabond.board import Vagabond
from engine.root.player import Player
from engine.root.state import State
from tui.canvas import Canvas
from tui.pages.page import window
from tui.root import inks, texts
from tui.text import Line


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
                yield Entry(pile, inks.quest_line(quest), [texts.quest_text(quest)])


def draw_page(canvas: Canvas, known: State, listed: list[Entry], index: int) -> None:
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
    piles = {"Deck": known.deck, "Discards": known.discards, "Dominance available": known.available}
    side.lines(y + 1, ([(f"{name} ", "muted"), str(len(pile))] for name, pile in piles.items()))

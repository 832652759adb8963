"""Drawing the deck: as a fanned stack, or as framed cards where there is room."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import pairwise

from engine.sorrow.abilities import Curse, Lose
from engine.sorrow.cards import CardSet
from engine.sorrow.deck import ALIVE, CURSED, DESTROYED, SPECTRE, Card, Deck, Magpie, follows
from engine.sorrow.preview import Preview
from tui.canvas import HEAVY, THIN, Canvas
from tui.picker import Spot
from tui.sorrow import art
from tui.text import Ink, Span

ROW_WIDTH = 34
CARD_WIDTH, CARD_HEIGHT, COLUMNS = 12, 11, 6

_INKS: dict[Card, Ink] = {ALIVE: "green", CURSED: "violet", DESTROYED: "faint", SPECTRE: "violet"}


@dataclass(frozen=True)
class Marks:
    """Places to point out."""

    cursor: int | None = None
    picked: Collection[int] = ()
    targets: Collection[int] = ()
    changed: Collection[int] = ()

    def sign(self, place: int) -> Span:
        if place == self.cursor:
            return ("▸", "gold bold")
        if place in self.picked:
            return ("+", "gold bold")
        if place in self.targets:
            return ("○", "gold")
        return ("•", "teal") if place in self.changed else " "


@dataclass(frozen=True)
class Faces:
    """The words and ink of each card."""

    cards: CardSet

    def name(self, card: Card) -> str:
        if not isinstance(card, Magpie):
            return "Spectre" if card == SPECTRE else f"{card.capitalize()} Tree"
        if not card.seen:
            return "?? face up" if card.up else "??"
        return self.cards.title(card) if card.up else f"({self.cards.title(card)})"

    def ink(self, card: Card) -> Ink:
        if not isinstance(card, Magpie):
            return _INKS[card]
        if not card.up:
            return "muted"
        return "red" if isinstance(self.cards.ability(card), Curse | Lose) else "blue"

    def fly(self, card: Card) -> str:
        numbers = sorted(set(self.cards.fly_numbers(card)))
        if len(numbers) > 2 and numbers[-1] - numbers[0] < len(numbers):
            return f"{numbers[0]}-{numbers[-1]}"
        return "/".join(map(str, numbers))

    def stars(self, card: Card) -> Span:
        if isinstance(card, Magpie) and (card.used or not card.seen):
            return ("used" if card.used else "", "muted")
        stars = self.cards.stars(card)
        return ("★" * stars if stars < 3 else f"{stars}★", "gold")


def runs(deck: Deck) -> list[range]:
    """The stretches of the deck whose Magpies are in winning order."""
    found: list[range] = []
    magpies = [(place, card) for place, card in enumerate(deck) if isinstance(card, Magpie)]
    for (above, upper), (below, lower) in pairwise(magpies):
        if follows(upper, lower):
            start = found.pop().start if found and above in found[-1] else above
            found.append(range(start, below + 1))
    return found


def _bracket(place: int, found: list[range], start: str, middle: str, end: str) -> Span:
    run = next((run for run in found if place in run), None)
    if run is None:
        return ""
    return (start if place == run[0] else end if place == run[-1] else middle, "green")


def draw_rows(canvas: Canvas, faces: Faces, deck: Deck, marks: Marks) -> None:
    """Each card shows its lower edge, as when a deck is fanned in the hand."""
    canvas.put(0, 0, ("top ╭─ card ───────── fly ─ star╮", "faint"))
    in_order = runs(deck)
    for place, card in enumerate(deck):
        y, ink = place + 1, faces.ink(card)
        face_down = isinstance(card, Magpie) and not card.up
        edge = "gold" if place == marks.cursor or place in marks.picked else "faint"
        canvas.put(0, y, marks.sign(place), (f"{place:>2}", "muted"))
        canvas.put(4, y, ("╰" + ("░" if face_down else "─") * 27 + "╯", edge))
        lit = " reverse" if place == marks.cursor else ""
        canvas.put(6, y, (f" {faces.name(card)[:14]} ", ink + lit + " bold" * (not face_down)))
        if fly := faces.fly(card):
            canvas.put(23 - len(fly) // 2 - 1, y, f" {fly} ")
        if (stars := faces.stars(card))[0]:
            canvas.put(30 - len(stars[0]), y, " ", stars, " ")
        canvas.put(33, y, _bracket(place, in_order, "┐", "│", "┘"))


def card_spot(place: int) -> Spot:
    return place % COLUMNS * CARD_WIDTH, place // COLUMNS * CARD_HEIGHT


def draw_cards(canvas: Canvas, faces: Faces, deck: Deck, marks: Marks) -> None:
    """Framed cards in reading order, the top one first."""
    in_order = runs(deck)
    for place, card in enumerate(deck):
        cell = canvas.area(*card_spot(place), CARD_WIDTH, CARD_HEIGHT)
        chosen = place == marks.cursor or place in marks.picked
        edge = "gold bold" if chosen else faces.ink(card)
        _draw_face(cell.area(0, 0, height=10).frame(edge, HEAVY if chosen else THIN), faces, card)
        label = f"{place}" if place else "0 top"
        cell.put(1, 0, marks.sign(place), (f"{label} ", "reverse" * (place == marks.cursor)))
        cell.put(0, 10, _bracket(place, in_order, "     ╰──────", "─" * 12, "──────╯"))


def _draw_face(face: Canvas, faces: Faces, card: Card) -> None:
    ink = faces.ink(card)
    if isinstance(card, Magpie) and not card.up:
        face.lines(0, [[("░" * face.width, "faint")]] * face.height)
        face.centre(3, (f" {card.number or '??'} ", "muted bold"))
        face.right(7, faces.stars(card))
        return
    if isinstance(card, Magpie):
        heading, name = str(card.number), faces.cards.of(card).name[: face.width]
        face.picture(0, 1, art.MAGPIE, art.INKS | {"k": ink})
    else:
        heading, name = ("", "Spectre") if card == SPECTRE else (card.capitalize(), "Tree")
        face.picture(0, 1, art.PICTURES[card], art.INKS)
    face.centre(0, (heading, f"{ink} bold"))
    face.centre(6, (name, ink))
    face.put(0, 7, ("fly ", "muted"), (faces.fly(card), "bold"))
    face.right(7, faces.stars(card))


def draw_preview(
    canvas: Canvas, faces: Faces, deck: Deck, after: Preview, moved: Collection[int]
) -> None:
    """The deck as the move would leave it. `moved` holds the present places that it acts on."""
    canvas.put(2, 0, ("afterwards", "muted"))
    in_order, cursed = runs(after.deck), {curse.place for curse in after.curses}
    for place, (card, source) in enumerate(zip(after.deck, after.sources, strict=True)):
        y, touched = place + 1, source in moved or card != deck[source]
        sign = ("!", "red bold") if place in cursed else ("→", "gold") if touched else " "
        ink = faces.ink(card) + " bold" * touched
        x = canvas.put(0, y, sign, " ", (faces.name(card)[:14], ink))
        if isinstance(card, Magpie) and card.used and x <= 11:
            canvas.put(x, y, (" used", "faint"))
        canvas.put(16, y, _bracket(place, in_order, "┐", "│", "┘"))

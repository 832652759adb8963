"""How two positions differ: the race, then the map, then each faction's cards and board."""

from collections.abc import Iterator
from functools import partial

from engine.game import Seat
from engine.root.landmarks import LANDMARKS
from engine.root.maps.closed_paths import closed_from
from engine.root.model.cards import HIDDEN, Cards, card_title
from engine.root.model.player import PAWN, Player
from engine.root.model.regions import has
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.view import View
from engine.root.rules import draft
from engine.words import counted, seat_title
from tui.facts import Fact, fact
from tui.root import report
from tui.root.faction_aloud import aloud_of, forest_name
from tui.root.landmarks.holdings import holdings
from tui.root.map_words import landmarks_in
from tui.scene import Scene

_MAP, _PILES = "The map", "The piles"


def facts(one: Scene[View], other: Scene[View]) -> Iterator[Fact]:
    pair = _known(one), _known(other)
    yield fact("Points", pair, _points, is_key=True)
    yield fact("Clearings ruled", pair, _ruled, is_key=True)
    yield fact("Warriors on the map", pair, _warriors)
    for number in pair[0].map.clearings:
        yield fact(f"Clearing {number}", pair, partial(_clearing, number), _MAP)
    for name in pair[0].map.forests:
        yield fact(forest_name(name).capitalize(), pair, partial(_forest, name), _MAP)
    for seat in (it for it in pair[0].players if it in pair[1].players):  # a draft may differ
        players, title = (pair[0].players[seat], pair[1].players[seat]), seat_title(seat)
        yield fact("Hand", players, lambda it: _cards(it.hand), title)
        yield fact("Crafted", players, lambda it: [*_cards(it.crafted), *it.items], title)
        yield fact("Board", pair, partial(_board, seat), title)
    yield fact("To draft", pair, _pool, _PILES)
    yield fact("Items to craft", pair, lambda it: it.item_supply, _PILES)
    yield fact("Dominance to claim", pair, lambda it: _cards(it.available), _PILES)
    yield fact("Discards", pair, lambda it: _cards(it.discards), _PILES)


def _known(scene: Scene[View]) -> State:
    known = scene.view.known.copy()
    known.players |= {it.me.seat: it.me for it in scene.open_hands.values() if it.me}
    return known


def _points(known: State) -> list[str]:
    players = known.players.values()
    return [f"{it.title} {_aim(it) if it.dominance else it.score}" for it in players]


def _aim(player: Player) -> str:
    return f"({report.standing(player).removeprefix('playing for ')})"


def _ruled(known: State) -> list[str]:
    return [f"{it.title} {it.clearings_ruled()}" for it in known.players.values() if it.ruled]


def _warriors(known: State) -> list[str]:
    return [f"{it.title} {sum(it.warriors)}" for it in known.players.values() if it.troops]


def _clearing(number: int, known: State) -> Iterator[str]:
    yield from suits_in(known.suits[number]) if known.suits else ()
    if ruler := known.rulers[number]:
        yield f"ruled by {seat_title(ruler)}"
    for player in known.players.values():
        for piece, count in player.census(number).items():
            pieces = player.some(piece, count).brief().removeprefix("the ")
            yield player.title if piece == PAWN else f"{player.title}: {pieces}"
    yield from ["a ruin"] * has(known.ruins, number)
    yield from (f"closed path to {it}" for it in closed_from(known, number))
    for name in landmarks_in(known, number):
        yield from (str(LANDMARKS[name]), *holdings(known, name))


def _forest(name: str, known: State) -> Iterator[str]:
    for seat, player in known.players.items():
        if aloud_of(seat).forest(player) == name:
            yield player.title
        if tokens := aloud_of(seat).in_forest(player, name):
            yield tokens


def _cards(cards: Cards) -> list[str]:
    return [counted(len(cards), "card")] if HIDDEN in cards else [*map(card_title, cards)]


def _board(seat: Seat, known: State) -> list[str]:
    said = " ".join(aloud_of(seat).board(known, known.players[seat]))
    return [it for it in said.removesuffix(".").split(". ") if it]


def _pool(known: State) -> list[str]:
    return [*map(draft.card_title, known.pool.offered)] if known.pool else []

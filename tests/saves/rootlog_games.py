"""Games between bots, and what a reader of their Rootlogs should end up with."""

from collections import Counter

from engine.log import Setup
from engine.registry import GAMES
from engine.root.game import Options
from engine.root.model.cards import SUIT
from engine.session.table import Table
from saves.export.formats import export
from saves.visibility import Visibility
from tests.saves.rootlog_reader import DAMAGED, WHOLE, Board

MIXES = (
    ("marquise", "eyrie", "alliance", "vagabond"),
    ("marquise", "eyrie"),
    ("marquise", "eyrie", "alliance"),
    ("marquise", "eyrie", "vagabond"),
    ("marquise", "alliance", "vagabond"),
)
LETTERS = {"marquise": "C", "eyrie": "E", "alliance": "A", "vagabond": "V"}
PIECES = {"keep": "t_k", "wood": "t", "roost": "b", "sympathy": "t"}
ITEMS = {"crossbow": "x", "torch": "r", "boot": "f"}


def bot_game(seed, bots=("normal", "random")):
    """Ten consecutive seeds cover each mix on each map; the seats' bots vary from ten to ten."""
    seats = MIXES[seed % len(MIXES)]
    players = {seat: bots[(seed // 10 >> place) % len(bots)] for place, seat in enumerate(seats)}
    options = Options(seats, ("autumn", "winter")[seed % 2])
    table = Table(Setup(GAMES["root"], options, players, seed))
    table.advance()
    return table


def rootlog_of(table, seat=None):
    return "\n".join(export(table, "rootlog", Visibility.of(table, seat), describe=None))


def as_read(text):
    board = Board(text)
    return {
        "pieces": +board.pieces,
        "pawn": board.pawn,
        "scores": +board.scores,
        "markers": board.markers,
        "hands": +board.hands,
        "on the Alliance's board": board.board_cards["A"],
        "decree": +board.decree,
        "items": +board.items,
        "relationships": {who: it for who, it in board.relationships.items() if it != "0"},
        "winner": set(board.header.get("Winner", "")),
    }


def as_played(state):
    players = {LETTERS[seat]: player for seat, player in state.players.items()}
    eyrie, alliance, vagabond = map(players.get, "EAV")
    pieces, items = Counter(), Counter()
    for who, player in players.items():
        pieces.update({(who, "w", place): count for place, count in enumerate(player.warriors)})
        for piece, sites in player.sites.items():
            for site in sites:
                subtype = state.suits[site][0] if piece == "base" else piece[0]
                pieces[who, PIECES.get(piece, f"b_{subtype}"), site] += 1
        for tile in getattr(player, "pack", player.items):
            item = tile.partition("-")[0]
            items[who, ITEMS.get(item, item[0]), DAMAGED if "damaged" in tile else WHOLE] += 1
    pieces["A", "w", "$"] = alliance.officers if alliance else 0
    columns = zip("rmxb", eyrie.decree, strict=True) if eyrie else ()
    on_board = [*alliance.supporters, *alliance.crafted] if alliance else []
    on_board += [alliance.dominance] if alliance and alliance.dominance else []
    standings = vagabond.standings if vagabond else {}
    return {
        "pieces": +pieces,
        "pawn": vagabond and (str(vagabond.clearing) if vagabond.clearing else vagabond.forest),
        "scores": +Counter({who: player.score for who, player in players.items()}),
        "markers": {
            who: LETTERS[it.partner] if who == "V" else who
            for who, it in players.items()
            if it.dominance
        },
        "hands": +Counter({who: len(player.hand) for who, player in players.items()}),
        "on the Alliance's board": len(on_board),
        "decree": Counter(
            (name, SUIT[card][0].upper()) for name, cards in columns for card in cards
        ),
        "items": items,
        "relationships": {LETTERS[seat]: "012ah"[it] for seat, it in standings.items() if it},
        "winner": {LETTERS[seat] for seat in state.outcome.winners} if state.outcome else set(),
    }

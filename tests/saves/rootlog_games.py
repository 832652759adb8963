"""Games between bots, and what a reader of their Rootlogs should end up with."""

from collections import Counter
from unittest.mock import ANY

from engine.bots import decided
from engine.log import Setup
from engine.root.factions.keepers.board import DUTIES
from engine.root.game import Options
from engine.root.model.cards import SUIT
from engine.session.table import Table
from saves.export.formats import export
from saves.rootlog.letters import DECKS, MAPS, SEATS
from saves.visibility import Visibility
from tests.engine.root.invariants import ROOT, any_table
from tests.saves.rootlog_reader import DAMAGED, SERVICES, WHOLE, Board

MIXES = (
    ("marquise", "eyrie", "alliance", "vagabond"),
    ("marquise", "eyrie"),
    ("marquise", "eyrie", "alliance"),
    ("marquise", "eyrie", "vagabond"),
    ("marquise", "alliance", "vagabond"),
    ("marquise", "eyrie", "lizards", "riverfolk"),
    ("marquise", "vagabond", "vagabond2", "riverfolk"),
    ("eyrie", "alliance", "vagabond", "vagabond2", "lizards"),
    ("marquise", "lizards", "riverfolk"),
    ("marquise", "alliance", "vagabond", "vagabond2", "lizards", "riverfolk"),
    ("eyrie", "alliance", "vagabond", "riverfolk"),
    ("marquise", "eyrie", "vagabond", "vagabond2"),
    ("eyrie", "vagabond", "vagabond2", "lizards", "riverfolk"),
)
"""An odd number, so that each meets both maps."""
LETTERED = 1
"""The revision of the rules that offers only the characters that Rootlog has letters for."""
LETTERS = {
    "marquise": "C",
    "eyrie": "E",
    "alliance": "A",
    "vagabond": "V",
    "vagabond2": "G",
    "lizards": "L",
    "riverfolk": "O",
    "duchy": "D",
    "corvids": "P",
    "hundreds": "H",
    "keepers": "K",
}
PIECES = {"keep": "t_k", "wood": "t", "roost": "b", "sympathy": "t"}
PIECES |= {"stronghold": "b", "mob": "t", "tunnel": "t"}
PIECES |= {"plot": "t", "snare": "t_s", "extortion": "t_e", "raid": "t_r", "bomb": "t_b"}
ITEMS = {"crossbow": "x", "torch": "r", "boot": "f"}


def bot_game(seed, bots=("normal", "random")):
    """Consecutive seeds go through the mixes; the map and the seats' bots vary with each pass."""
    passes, mix = divmod(seed, len(MIXES))
    seats = MIXES[mix]
    players = {seat: bots[(passes >> place % 3) % len(bots)] for place, seat in enumerate(seats)}
    options = Options(seats, ("autumn", "winter")[seed % 2], low_reach=True)
    table = Table(Setup(ROOT, options, players, seed, LETTERED))
    table.advance()
    return table


def lettered_table(seed):
    """Any setup, with any of the factions, maps and decks that Rootlog has letters for."""
    return any_table(seed, tuple(SEATS.values()), tuple(MAPS), tuple(DECKS), ())


def game_at_any_table(seed, moves=None):
    """Random play that Rootlog can record, to the end or for so many moves."""
    options = lettered_table(seed)
    table = Table(
        Setup(ROOT, options, dict.fromkeys(ROOT.seats(options), "random"), seed, LETTERED)
    )
    table.paced = moves is not None
    table.advance()
    for _ in range(moves or 0):
        if table.to_act:
            table.follow(decided(table.bot_decision()))
    return table


def rootlog_of(table, seat=None):
    return "\n".join(export(table, "rootlog", Visibility.of(table, seat), words=None))


def as_read(text):
    board = Board(text)
    return {
        "pieces": +board.pieces,
        "pawns": board.pawns,
        "characters": board.characters,
        "scores": +board.scores,
        "markers": board.markers,
        "hands": +board.hands,
        "on the Alliance's board": board.board_cards["A"],
        "decree": +board.decree,
        "retinue": +board.retinue,
        "items": +board.items,
        "relationships": {pair: it for pair, it in board.relationships.items() if it != "0"},
        "outcast": board.outcast,
        "prices": board.prices,
        "funds": board.funds,
        "posts lost": board.posts_lost,
        "winner": set(board.header.get("Winner", "")),
    }


def as_played(state):
    players = {LETTERS[seat]: player for seat, player in state.players.items()}
    eyrie, alliance, lizards, keepers = map(players.get, "EALK")
    vagabonds = {who: it for who, it in players.items() if who in "VG" and it.character}
    columns = zip("rmxb", eyrie.decree, strict=True) if eyrie else ()
    on_board = [*alliance.supporters, *alliance.crafted] if alliance else []
    on_board += [alliance.dominance] if alliance and alliance.dominance else []
    outcast = lizards and lizards.outcast
    return {
        "pieces": _pieces(state, players),
        "pawns": {who: str(it.place) for who, it in vagabonds.items() if it.place},
        "characters": {who: it.character for who, it in vagabonds.items()},
        "scores": +Counter({who: player.score for who, player in players.items()}),
        "markers": {
            who: LETTERS[it.partner] if who in vagabonds else who
            for who, it in players.items()
            if it.dominance
        },
        # In Rootlog a revealed card never leaves the hand.
        "hands": +Counter(
            {who: len(it.hand + getattr(it, "revealed", ())) for who, it in players.items()}
        ),
        "on the Alliance's board": len(on_board),
        "decree": Counter(
            (name, SUIT[card][0].upper()) for name, cards in columns for card in cards
        ),
        "retinue": +Counter(
            {n: len(keepers.column(duty)) for n, duty in enumerate(DUTIES, 1) if keepers}
        ),
        "items": _items(players),
        "relationships": {
            (who, LETTERS[seat]): "012ah"[standing]
            for who, it in vagabonds.items()
            for seat, standing in it.standings.items()
            if standing
        },
        "outcast": outcast and (outcast[0].upper(), lizards.is_hated),
        **_company(state, players.get("O")),
        "winner": {LETTERS[seat] for seat in state.outcome.winners} if state.outcome else set(),
    }


def _pieces(state, players):
    pieces = Counter()
    for who, player in players.items():
        pieces.update({(who, "w", place): count for place, count in enumerate(player.warriors)})
        pieces.subtract((who, "w", place) for place in player.figures)
        pieces.update((who, "w_w", place) for place in player.figures)
        for piece, sites in player.sites.items():
            kind = "t" if piece.endswith("post") else "b"
            for site in sites:
                subtype = state.suits[site][0] if piece == "base" else piece[0]
                plain = PIECES.get(piece, f"{kind}_{subtype}")
                pieces[who, _keepers_piece(piece) if who == "K" else plain, site] += 1
        for place, relic in getattr(player, "forests", ()):
            pieces[who, _keepers_piece(relic), place] += 1
        pieces.update((who, _keepers_piece(it), "K$") for it in getattr(player, "recovered", ()))
        if scorched := getattr(player, "scorched", 0):
            pieces[who, "%r", scorched] = 1
        pieces[who, "w", 0] += getattr(player, "burrow", 0)
        for box in ("officers", "acolytes"):
            pieces[who, "w", f"{who}$"] += getattr(player, box, 0)
        for box in ("payments", "funds", "committed"):
            pieces.update((LETTERS[seat], "w", "O$") for seat in getattr(player, box, ()))
    return +pieces


def _keepers_piece(piece):
    first, *rest = piece.split("_")
    if "waystation" in rest:
        return f"b_{first[0]}_{rest[0][0]}"
    return "_".join(("t", *rest, first[0]))


def _items(players):
    items = Counter()
    for who, player in players.items():
        for tile in getattr(player, "pack", getattr(player, "hoard", player.items)):
            item = tile.partition("-")[0]
            items[who, ITEMS.get(item, item[0]), DAMAGED if "damaged" in tile else WHOLE] += 1
    return items


def _company(state, me):
    """Prices are first stated with the starting payments, and funds only as their turn ends."""
    if not me or not (state.round or me.payments):
        return {"prices": {}, "funds": 0, "posts lost": Counter()}
    return {
        "prices": dict(zip(SERVICES, me.prices, strict=True)),
        "funds": ANY if state.current == me.seat else len(me.funds),
        "posts lost": Counter(f"t_{suit[0]}" for suit in me.posts_lost),
    }

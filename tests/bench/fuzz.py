"""Seeded, mangled input for each reader: it must give a game or a refusal of one line."""

import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from msgspec import json

from engine.game import Refusal
from engine.registry import GAMES
from engine.root.model.view import view_of
from engine.root.public import as_json
from engine.session.table import Table
from engine.words import is_plain
from saves.format import Damaged, decode, encode
from saves.rescue import rescued
from saves.rootlog.new_game import new_game
from saves.rootlog.record import Record
from tests.bench.figure import Figure
from tests.engine.root.invariants import check
from tests.saves.rootlog_games import game_at_any_table, rootlog_of
from tui.registry import PRESENTERS
from tui.root.factions import look_of

INPUTS = 5000
FROZEN = Path(__file__).parents[1] / "saves" / "frozen"
ROOTLOGS = FROZEN.with_name("rootlogs")
ODDITIES = [
    *("", "0", "-1", "1", "2", "12", "13", "99", "9" * 30, "9" * 5000, "1.5", "1e999", "nan"),
    *("true", "null", "[]", "{}", "[[1]]", '""', '"', "\\", "\\ud800", "\n", "\0", "\x1b[2J"),
    *("é", "İ", "²", "٣", "\ufeff", "\u202e", "🐦", "*", "(", ",", "=", "1979-05-27"),
]
_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)


def fuzz():
    for name in READERS:
        with TemporaryDirectory() as folder:
            seen = outcomes(name, range(INPUTS), Path(folder))
        note = f"{seen.pop('game', 0):,} games, {seen.pop('refusal', 0):,} refusals"
        yield Figure(f"Faults in {INPUTS:,} mangled {name}", seen.total(), 0, "", note)
        for fault in seen:
            print(fault)


def outcomes(name, seeds, folder):
    """Counts games and refusals. Anything else is counted under its seed and its error."""
    seen = Counter()
    for seed in seeds:
        try:
            READERS[name](Random(seed), folder / "input")
            seen["game"] += 1
        except Refusal as refusal:
            is_clear = 0 < len(str(refusal)) < 1000 and "\n" not in str(refusal)
            seen["refusal" if is_clear else f"seed {seed}: {str(refusal)[:200]!r}"] += 1
        except Exception as error:
            seen[f"seed {seed}: {error!r}"] += 1
    return seen


def mangled(text, random):
    """Mostly one word for another of its kind, which gets past the syntax to the meaning."""
    tokens = _TOKEN.findall(text)
    words = [index for index, token in enumerate(tokens) if token.isalnum() or "_" in token]
    for _ in range(random.choice([1, 1, 2, 4])):
        here, anywhere = random.choice(words), random.randrange(len(tokens))
        match random.randrange(6):
            case 0:
                tokens[here] = random.choice(ODDITIES)
            case 1:
                tokens[anywhere] += random.choice(ODDITIES)
            case 2:
                end = min(len(tokens), anywhere + random.randint(1, 12))
                tokens[anywhere:end] = [""] * (end - anywhere)
            case _:
                alike = [it for it in words if tokens[it].isdigit() == tokens[here].isdigit()]
                tokens[here] = tokens[random.choice(alike)]
    return "".join(tokens)


@cache
def sample(name):
    return (FROZEN / name).read_text("utf-8")


def play_on(table, random, moves=6):
    """What was accepted must also play, be shown and be saved."""
    table.paced = True
    table.advance()
    for _ in range(moves):
        if seat := table.to_act:
            table.play(seat, random.choice(table.legal(seat)))
    PRESENTERS[table.game.name].as_text(table.view(table.to_act))
    try:
        assert decode(encode(table)).table.log == table.log
    except Refusal as refusal:
        raise AssertionError(f"its own save is refused: {refusal}") from None


def started(game, choices, random):
    table = Table(PRESENTERS[game].setup(choices, {}, random.randrange(100)))
    play_on(table, random)


def saves(random, _):
    data = mangled(sample(f"format1-{random.choice(list(GAMES))}1-explored.weald"), random).encode()
    try:
        play_on(decode(data).table, random, moves=2)
    except Damaged:
        play_on(rescued(data).table, random, moves=2)
        raise


def positions(random, path):
    path.write_text(mangled(sample("position.toml"), random), "utf-8")
    started("root", {"position": str(path)}, random)


def card_sets(random, path):
    path.write_text(mangled(sample("cards.toml"), random), "utf-8")
    started("sorrow", {"cards": str(path)}, random)


def deals(random, _):
    game, deal = random.choice(
        [
            ("maiden", "Gb Vl Yf Yl Rc Vf Rb Yc Rf Gl Vb Gc"),
            ("sorrow", "1 2 3 T 4 5 6 T 7 8 9 T 10 11 12 13 T S"),
        ]
    )
    started(game, {"deal": mangled(deal, random)}, random)


@cache
def explored(game):
    table = decode(sample(f"format1-{game}1-explored.weald").encode()).table
    return table, [it for it in table.history.nodes if it.actor in table.players]


def moves(random, _):
    table, nodes = explored(random.choice(list(GAMES)))
    game, state = table.game, table.history.state_at(random.choice(nodes))
    legal = game.legal(state)
    move = game.parse(mangled(game.spell(random.choice(legal)), random))
    if objection := game.objection(state, move):
        raise Refusal(objection)
    assert game.parse(game.spell(move)) == move
    game.apply(state, move)


@cache
def rootlogs():
    """Two that we wrote as people do, and the first rounds of some exports."""
    written = [path.read_text("utf-8") for path in sorted(ROOTLOGS.glob("*.rootlog"))]
    return written * 2 + [rootlog_of(game_at_any_table(seed, moves=250)) for seed in range(6)]


def muddled(text, random, changes):
    """Whole actions dropped, repeated or borrowed, which all parse and so reach the board."""
    parts = re.split(r"(?<=[/:\n])", text)
    actions = [index for index, it in enumerate(parts) if it.endswith("/") and it != "/"]
    borrowed = re.findall(r"[^/:\s]+/", random.choice([text, *rootlogs()]))
    for _ in range(changes):
        here = random.choice(actions)
        parts[here] = random.choice(
            ["", parts[here] * random.randint(2, 9), *random.sample(borrowed, 2)]
        )
    return "".join(parts)


def records(random, path):
    """Whatever is read at all must be shown at any step, and played on from any turn."""
    text = random.choice(rootlogs())
    text = muddled(text, random, random.choice([0, 0, 2, 10, 60]))
    path.write_text(mangled(text, random) if random.randrange(3) else text, "utf-8")
    record = Record.load(path)
    steps = [step for turn in (*record.setups, *record.turns) for step in turn.steps]
    assert all(is_plain(it.sentence()) for step in steps for it in step.effects)
    for state in (record.end, *(it.after for it in random.sample(steps, min(3, len(steps))))):
        view = view_of(record.shown(state), random.choice([None, *state.players]))
        PRESENTERS["root"].as_text(view)
        json.encode(as_json(view))
        for seat, me in view.known.players.items():
            [*look_of(seat).board(view.known, me, 38), *look_of(seat).card_entries(view.known, me)]
    turns = range(1, record.starts + 1)
    for turn in (*turns[-1:], *random.sample(turns, min(1, len(turns)))):
        try:
            table = Table(new_game(record, turn, {}, {}, random.randrange(100)))
        except Refusal as refusal:
            raise AssertionError(f"it cannot be played on: {refusal}") from None
        play_on(table, random)
        check(table.history.state)


READERS = {
    "saves": saves,
    "positions": positions,
    "card sets": card_sets,
    "deals": deals,
    "moves": moves,
    "Rootlogs": records,
}

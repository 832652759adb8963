"""Games written by a release, with the positions that they reached there. See docs/saves.md.

To freeze a release's: python tests/saves/corpus.py COMMIT [EXPANSION]

This file then runs on that commit's code, so it keeps to what every release has had.
"""

import json
import lzma
import subprocess
import sys
import tomllib
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

FROZEN = Path(__file__).parent / "frozen"
SCENES = Path(__file__).with_name("rare_scenes.toml")
MIXES = [
    ("marquise", "eyrie", "alliance", "vagabond"),
    ("marquise", "eyrie", "vagabond"),
    ("marquise", "eyrie", "alliance", "vagabond"),
    ("marquise", "alliance", "vagabond"),
    ("marquise", "eyrie", "alliance"),
    ("marquise", "eyrie", "alliance", "vagabond"),
    ("marquise", "eyrie"),
]
EXPANSIONS = {
    "riverfolk": [
        ("marquise", "eyrie", "alliance", "vagabond", "lizards", "riverfolk"),
        ("marquise", "vagabond", "vagabond2", "riverfolk"),
        ("eyrie", "alliance", "vagabond", "vagabond2", "lizards"),
        ("marquise", "lizards", "riverfolk"),
        ("marquise", "eyrie", "vagabond", "vagabond2"),
    ],
    "tournament": [
        ("duchy", "corvids", "hundreds", "keepers"),
        ("1", "2", "3", "4"),
        ("marquise", "eyrie", "vagabond", "corvids", "hundreds"),
        ("eyrie", "alliance", "lizards", "duchy"),
        ("marquise", "riverfolk", "corvids", "keepers"),
        ("1", "2", "3", "4", "5", "6"),
        ("vagabond", "riverfolk", "duchy", "hundreds"),
        ("vagabond", "vagabond2", "riverfolk", "corvids", "hundreds", "keepers"),
    ],
    "homeland": [
        ("marquise", "council", "diaspora", "knaves"),
        ("eyrie", "vagabond", "council", "diaspora"),
        ("marquise", "alliance", "lizards", "council", "diaspora", "knaves"),
        ("1", "2", "3", "4"),
        ("duchy", "corvids", "hundreds", "keepers", "council"),
        ("eyrie", "riverfolk", "keepers", "council", "knaves"),
        ("marquise", "vagabond", "vagabond2", "hundreds", "council", "diaspora"),
    ],
}
"""The mixes of a corpus that holds only what an expansion adds."""
EXPANSION_GAMES, EXPANSION_TRACED = 1500, 200
ROOT_GAMES, SOLO_GAMES = 7000, 60
TRACED = 1000
"""Tracing is slow, so later games are searched only for rare events and counts."""


def read_corpus(path):
    return json.loads(lzma.decompress(path.read_bytes()))


def walked(table):
    """Each node of a table that has one line, with the state there."""
    game, history = table.game, table.history
    state = history.state_at(history.nodes[0])
    for node in history.nodes[1:]:
        game.apply(state, node.event)
        yield node, state


def milestones(table, match, note=lambda node, state: None):
    """At each turn's end: the public position, and a checksum of every choice offered so far."""
    game, offers, found = table.game, 0, {}
    for node, state in walked(table):
        note(node, state)
        legal = sorted(map(game.spell, game.legal(state)))
        offers = crc32(json.dumps([node.actor, legal]).encode(), offers)
        if not node.children or any(it.heading for it in node.effects):
            table.history.jump(node)
            position = match.position()
            position["view"].pop("question", None)  # wording may change
            found[str(node.number)] = position | {"offers": offers}
    return found


def _table(expansion, mix, seed):
    if expansion == "riverfolk":
        return {"map": "winter" if seed % 3 == 0 else "autumn", "low_reach": True}
    board = ("lake", "mountain", "autumn")[seed % 3]
    options = {"map": board, "deck": "exiles" if seed % 5 else "standard"}
    if expansion == "homeland":
        options = {"map": ("gorge", "marsh", "winter")[seed % 3], "landmarks": str(seed // 3 % 3)}
        options["deck"] = "squires" if seed % 5 else "exiles"
    if "1" in mix:
        return options | {"draft": True}
    is_advanced = seed % 7 < 2 if expansion == "tournament" else seed % 4 == 0
    return options | {"setup": "advanced" if is_advanced else "standard", "low_reach": True}


def scenes():
    from tui.api import Match

    for scene in tomllib.loads(SCENES.read_text("utf-8"))["scene"]:
        seats = dict.fromkeys(tomllib.loads(scene["position"])["order"], "human")
        with TemporaryDirectory() as folder:
            (path := Path(folder, "scene.toml")).write_text(scene["position"], "utf-8")
            match = Match.new("root", seed=0, seats=seats, position=path)
        for move in scene["moves"]:
            match.play(move)
        yield match


def candidates(expansion):
    from tui.api import Match

    if expansion == "scenes":
        yield from scenes()
        return
    if expansion:
        for seed, mix in zip(range(EXPANSION_GAMES), cycle(EXPANSIONS[expansion])):
            seats = dict.fromkeys(
                mix, "normal" if seed % 11 == 0 and seed < EXPANSION_TRACED else "random"
            )
            yield Match.new("root", seed=seed, seats=seats, **_table(expansion, mix, seed))
        return
    levels = cycle(("standard", "hard", "very-hard", "extreme"))
    for seed in range(SOLO_GAMES):
        seats = {"player": "random" if seed % 3 else "normal"}
        yield Match.new("sorrow", seed=seed, seats=seats, difficulty=next(levels))
        yield Match.new(
            "maiden", seed=seed, seats=seats, one_step=seed % 4 == 1, rooted=seed % 4 == 2
        )
    for seed, mix in zip(range(ROOT_GAMES), cycle(MIXES)):
        seats = dict.fromkeys(mix, "normal" if seed % 5 == 0 and seed < TRACED else "random")
        board = "winter" if seed % 3 == 0 else "autumn"
        yield Match.new("root", seed=seed, seats=seats, map=board, low_reach=True)


def features(table, is_traced):
    """The node at which a game first takes each branch of the rules, or scores in each way."""
    game, first, number = table.game, {}, 0

    def trace_calls(frame, *_):
        def trace_lines(frame, *_):
            nonlocal before
            first.setdefault((frame.f_code, before, frame.f_lineno), number)
            before = frame.f_lineno
            return trace_lines

        before = None
        return trace_lines if "engine" in frame.f_code.co_filename else None

    state = table.history.state_at(table.history.nodes[0])
    for node in table.history.nodes[1:]:
        number = node.number
        sys.settrace(trace_calls if is_traced else None)
        game.apply(state, node.event)
        sys.settrace(None)
        first.setdefault(type(node.event), number)
        for feature in root_features(state, node.effects) if game.name == "root" else ():
            first.setdefault(feature, number)
    return first


def questions(table):
    """The node at which a game first asks each."""
    first = {}
    for node, state in walked(table):
        first.setdefault(type(state.stack[-1] if state.stack else node.event), node.number)
    return first


def root_features(state, effects):
    """The question, each way of scoring, and each place on a track, which no branch tells apart."""
    yield from map(type, state.stack[-1:])
    kinds, scores = frozenset(map(type, effects)), any(hasattr(it, "points") for it in effects)
    for effect in effects:
        if hasattr(effect, "points"):
            yield effect, kinds if effect.cause == "aid" else None
        for player in state.players.values():
            for piece, sites in player.sites.items():
                if effect.heading or _places(effect, piece):
                    yield piece, len(sites), effect.heading, scores


def _places(effect, piece):
    """Before effects were one kind of transfer, a placing had its own fields."""
    if hasattr(effect, "thing"):
        return isinstance(effect.target, tuple) and effect.thing.piece == piece
    return hasattr(effect, "clearings") and getattr(effect, "piece", None) == piece


def chosen(folder, expansion):
    """The fewest beginnings of games that show every feature between them, picked greedily."""
    games, seen, traced = {}, set(), EXPANSION_TRACED if expansion else TRACED
    for count, match in enumerate(candidates(expansion)):
        is_brief = expansion and count >= traced
        found = questions(match._table) if is_brief else features(match._table, count < traced)
        if count < traced or found.keys() - seen:
            match.save(path := folder / f"{count}.weald")
            games[path] = found
            seen |= found.keys()
    while any(games.values()):
        path = max(
            games, key=lambda it: len(games[it]) / (200 + max(games[it].values(), default=0))
        )
        shown = games.pop(path)
        lines = path.read_text("utf-8").splitlines(keepends=True)
        yield "".join(lines[: 1 + max(shown.values()) + 20])  # and a little of what came of it
        games = {it: {k: n for k, n in own.items() if k not in shown} for it, own in games.items()}


def write_corpus(target, expansion):
    from saves.format import decode
    from tui.api import Match

    corpus = []
    with TemporaryDirectory() as folder:
        for save in chosen(Path(folder), expansion):
            table = decode(save.encode()).table
            corpus.append({"save": save, "positions": milestones(table, Match(table))})
    target.write_bytes(lzma.compress(json.dumps(corpus).encode(), preset=9 | lzma.PRESET_EXTREME))


def freeze(commit, expansion=""):
    target, here = FROZEN.absolute() / f"corpus-{commit}.json.xz", Path(__file__).absolute()
    program = f"import runpy, pathlib; runpy.run_path({str(here)!r})['write_corpus']"
    program += f"(pathlib.Path({str(target)!r}), {expansion!r})"
    with TemporaryDirectory() as released:
        archive = subprocess.check_output(["git", "archive", commit], cwd=here.parents[2])
        subprocess.run(["tar", "-x", "-C", released], input=archive, check=True)
        subprocess.run([sys.executable, "-c", program], cwd=released, check=True)


if __name__ == "__main__":
    freeze(*sys.argv[1:])

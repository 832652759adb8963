"""Each limit of docs/limits.md and docs/saves.md, at the number stated there and one past it."""

import json
from contextlib import closing
from random import Random

import pytest

from engine.decoding import read_toml
from engine.game import Refusal
from engine.log import Named, Noted
from engine.session.table import Table
from saves.file import load
from saves.format import decode, encode
from saves.library import Library
from saves.rescue import rescued
from saves.settings import read_settings
from tests.saves.tables import new_table
from tui.api import Match
from tui.registry import PRESENTERS

MB = 1024 * 1024
SAVE = encode(new_table())
NOTE = b'{"line":"note","node":2,"text":"read"}'


def note_in(table):
    return table.history.nodes[2].note


def test_a_save_has_64_mb_at_most(tmp_path):
    path = tmp_path / "large.weald"
    path.write_bytes(SAVE.ljust(64 * MB - len(NOTE) - 1) + b"\n" + NOTE)
    assert note_in(load(path).table) == "read"
    with path.open("ab") as file:
        file.write(b"\n")
    with pytest.raises(Refusal, match="limit of 64 MB"):
        load(path)
    path.unlink()


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"], ids=["LF", "CRLF", "CR"])
def test_a_save_has_a_million_lines_at_most(ending):
    lines = SAVE.splitlines()
    full = ending.join([*lines, *[b""] * (999_999 - len(lines)), NOTE, b""])
    assert note_in(decode(full).table) == "read"
    with pytest.raises(Refusal, match="limit of 1,000,000 lines"):
        decode(full + ending)


def test_a_header_has_4_mb_at_most():
    header, rest = SAVE.split(b"\n", 1)
    assert encode(decode(header.ljust(4 * MB) + b"\n" + rest).table) == SAVE
    with pytest.raises(Refusal, match="limit of 4 MB"):
        decode(header.ljust(4 * MB + 1) + b"\n" + rest)


def test_any_other_line_has_10_000_bytes_at_most():
    assert note_in(decode(SAVE + NOTE.ljust(10_000) + b"\n").table) == "read"
    with pytest.raises(Refusal, match=r"Line 4 .*limit of 10,000 bytes"):
        decode(SAVE + NOTE.ljust(10_001) + b"\n")


def test_a_replay_takes_five_million_steps_and_100_a_line_at_most():
    """A jump along a line with no forks costs a step for each position that it passes."""
    seats = dict.fromkeys(["marquise", "eyrie", "alliance", "vagabond"], "human")
    table, random = Table(PRESENTERS["root"].setup({}, seats, 3)), Random(1)
    table.advance()
    while table.to_act:
        table.play(table.to_act, random.choice(table.legal(table.to_act)))
    length = table.history.cursor.number
    jumps, spare = divmod(5_000_000 + 100 * length, length - 100)
    stops = [length * (n % 2) for n in range(jumps)]

    def ending_with_a_jump_of(steps):
        nodes = [*stops, abs(stops[-1] - steps)]
        return encode(table) + b"".join(b'{"line":"cursor","node":%d}\n' % it for it in nodes)

    assert len(decode(ending_with_a_jump_of(spare + 100)).table.log) == length + jumps + 1
    with pytest.raises(Refusal, match=rf"Line {length + jumps + 2} .*limit on replay work"):
        decode(ending_with_a_jump_of(spare + 101))


@pytest.mark.parametrize(
    ("runs", "note"), [([9_999], "read"), ([10_000], ""), ([9_999, 2], "read")], ids=str
)
def test_a_rescue_stops_after_10_000_unreadable_lines_in_a_row(runs, note):
    rubble = b'{"line":"cursor","node":2}\n'.join(b"?\n" * count for count in runs)
    assert note_in(rescued(SAVE + rubble + NOTE + b"\n").table) == note


def test_a_header_is_looked_for_in_the_first_100_lines():
    assert encode(rescued(b"Dear Ann,\n" * 99 + SAVE).table) == SAVE
    with pytest.raises(Refusal, match="not a Weald save"):
        rescued(b"Dear Ann,\n" * 100 + SAVE)


@pytest.fixture(params=["cards", "position", "settings"])
def read_padded(request, tmp_path):
    """Reads a good file of each kind that a person writes. Returns whether it took effect."""
    path = tmp_path / "typed.toml"

    def view(game, **settings):
        return Match.new(game, seed=1, **settings).position()["view"]

    text, took_effect = {
        "cards": (
            '[[difficulty]]\nname = "Standard"\ntrees = 1\n',
            lambda: view("sorrow", cards=path)["deck"].split().count("T") == 1,
        ),
        "position": (
            "[marquise]\nscore = 5\n[eyrie]\n",
            lambda: view("root", position=path)["factions"]["marquise"]["score"] == 5,
        ),
        "settings": ('pace = "slow"\n', lambda: read_settings(path).pace == "slow"),
    }[request.param]

    def read(padding, size=None):
        path.write_bytes((text + padding).encode()[:size])
        return took_effect()

    return read


def test_a_typed_file_has_1_mb_at_most(read_padded):
    comments = ("#" * 999 + "\n") * 1100
    assert read_padded(comments, MB)
    with pytest.raises(Refusal, match="limit of 1 MB"):
        read_padded(comments, MB + 1)


def test_a_typed_file_has_10_000_characters_a_line_at_most(read_padded):
    assert read_padded("#".ljust(10_000, "é") + "\r\n")
    with pytest.raises(Refusal, match="limit of 10,000 characters"):
        read_padded("#".ljust(10_001, "é") + "\r\n")


@pytest.mark.parametrize(
    "nested",
    [
        lambda levels: ".".join("a" * levels) + " = 1",
        lambda levels: "a = " + "{ a = " * (levels - 1) + "1" + " }" * (levels - 1),
        lambda levels: "a = " + "[" * (levels - 1) + "1" + "]" * (levels - 1),
    ],
    ids=["dotted key", "tables", "lists"],
)
def test_a_typed_file_has_16_levels_at_most(nested):
    written = json.dumps(read_toml(nested(16), dict))
    assert written.count("{") + written.count("[") == 16
    with pytest.raises(Refusal, match="limit is 16 levels"):
        read_toml(nested(17), dict)


@pytest.mark.parametrize(
    ("game", "key", "deal"),
    [
        ("maiden", "ring", "Rb Rf Vb Yc Rc Gc Gl Gb Yf Yl Vf Vl"),
        ("sorrow", "deck", "T S 9 8 7 6 5 4 13 3 2 1 12 11 10"),
    ],
    ids=["maiden", "sorrow"],
)
def test_a_deal_has_10_000_characters_at_most(game, key, deal):
    assert Match.new(game, deal=deal.rjust(10_000)).position()["view"][key] == deal
    with pytest.raises(Refusal, match="limit of 10,000 characters"):
        Match.new(game, deal=deal.rjust(10_001))


def test_a_move_has_10_000_characters_at_most():
    match = Match.new("maiden", seed=7)
    with pytest.raises(Refusal, match="limit of 10,000 characters"):
        match.play("dusk".rjust(10_001))
    assert match.play("dusk".rjust(10_000))["view"]["phase"] == "night"


def test_a_saves_name_has_60_characters_at_most(weald_home):
    library = Library(weald_home)
    with closing(library.save_as(library.add(new_table()), "森" * 60)) as save:
        pass
    for change in (library.rename, library.copy):
        with pytest.raises(Refusal, match="60 characters"):
            change(save.path, "木" * 61)
    assert [it.path.stem for it in library.games()] == ["森" * 60]


@pytest.mark.parametrize(("edit", "longest"), [(Named, 24), (Noted, 150)], ids=["name", "note"])
def test_a_lines_name_has_24_characters_and_a_note_150_at_most(edit, longest):
    table = new_table()
    table.edit(edit(2, "🌲" * longest))
    with pytest.raises(Refusal, match=f"{longest} characters"):
        table.edit(edit(2, "x" * (longest + 1)))
    node = decode(encode(table)).table.history.nodes[2]
    assert node.branch.name + node.note == "🌲" * longest


@pytest.mark.parametrize("deleted", [20, 21])
def test_the_latest_20_deleted_games_come_back_the_last_first(weald_home, deleted):
    library, names = Library(weald_home), [f"game {n}" for n in range(deleted, 0, -1)]
    library.folder.mkdir()
    for name in names:
        (path := library.folder / f"{name}.weald").write_bytes(SAVE)
        library.delete(path)
    assert len(list((weald_home / "deleted").iterdir())) == 20
    assert [library.bring_back().stem for _ in range(20)] == names[::-1][:20]
    with pytest.raises(Refusal, match="no deleted game"):
        library.bring_back()


def test_a_headers_seed_has_64_bits_at_most():
    def with_seed(seed):
        return decode(SAVE.replace(b'"seed":7', b'"seed":%d' % seed)).table

    assert with_seed(2**64 - 1).setup.seed == 2**64 - 1
    with pytest.raises(Refusal, match="seed"):
        with_seed(2**64)

from dataclasses import replace

import pytest

from engine.game import Refusal
from engine.log import Deleted, Noted, Played, Undeleted
from engine.registry import GAMES
from engine.session.table import Table
from saves.format import Damaged, decode, encode
from saves.rescue import rescued
from tests.saves.tables import branched_table, new_table, play
from tui.cli.commands import main
from tui.registry import PRESENTERS


def ways(table):
    """Each position, as the events that lead to it."""
    return {tuple(repr(it.event) for it in node.lineage()) for node in table.history.nodes}


def spoilt(table, index):
    lines = encode(table).splitlines(keepends=True)
    lines[index + 1] = b"\0\xff rubble\n"
    return b"".join(lines)


@pytest.mark.parametrize("game", GAMES)
def test_damage_to_any_line_costs_only_the_positions_that_follow_from_it(game):
    table = branched_table(game)
    for index, entry in enumerate(table.log):
        with pytest.raises(Damaged, match=f"Line {index + 2} is damaged"):
            decode(spoilt(table, index))
        gone = table.history.nodes[entry.node].subtree() if hasattr(entry, "event") else ()
        lost = {tuple(repr(it.event) for it in node.lineage()) for node in gone}
        reopened = decode(encode(rescued(spoilt(table, index)).table)).table
        assert ways(reopened) == ways(table) - lost


def test_a_note_and_the_cursor_follow_their_position_to_its_new_number():
    table = branched_table()
    play(table)
    table.edit(Noted(table.history.cursor.number, "Voilà"))
    first_move = next(node for node in table.history.nodes if node.moves)
    found = rescued(spoilt(table, first_move.number - 1))
    cursor = found.table.history.cursor
    assert (cursor.note, found.table.history.state) == ("Voilà", table.history.state)
    assert cursor.number < table.history.cursor.number
    assert found.lost == len(table.log) - len(found.table.log)


@pytest.mark.parametrize("game", GAMES)
def test_the_lines_tell_the_game_when_the_header_is_gone(game):
    table = branched_table(game)
    for wreck in (spoilt(table, -1), encode(table).partition(b"\n")[2]):
        with pytest.raises(Damaged, match="header is damaged"):
            decode(wreck)
        found = rescued(wreck)
        assert ways(found.table) == ways(table)
        assert found.table.humans == list(table.players)
        assert found.extent.endswith("; the seed, seats and options had to be guessed")


@pytest.mark.parametrize(
    ("whole", "broken", "guessed"),
    [
        (b'{"weald"', b'\0"weald"', ()),
        (b'"seed":77', b'"seed":7\xff', ("seed",)),
        (b'"human"', b'"humane"', ("seats",)),
        (b'"low_reach"', b"low_reach", ("options",)),
        (b'"position":null', rb'"position":"\ud800"', ("options",)),
    ],
)
def test_what_is_left_of_a_header_is_kept(whole, broken, guessed):
    seats = {"marquise": "human", "eyrie": "random"}
    table = Table(PRESENTERS["root"].setup({"map": "winter"}, seats, 77))
    table.advance()
    found = rescued(encode(table).replace(whole, broken, 1))
    assert (found.guessed, found.table.log) == (guessed, table.log)
    assert found.table.setup == replace(table.setup, seed=0 if "seed" in guessed else 77)


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b'{"weald":1,"ga\n{"line":"cursor","node":0}\n', "Too little"), (b"Dear Ann,\n", "not a")],
)
def test_nothing_is_made_of_a_file_in_which_no_event_replays(data, reason):
    with pytest.raises(Refusal, match=reason):
        rescued(data)


def test_verify_offers_a_rescue_and_writes_it_beside_the_original(tmp_path, capsys):
    table = branched_table()
    (path := tmp_path / "été.weald").write_bytes(damaged := spoilt(table, 3))
    for command in ("verify", "show", "move"):
        assert main([command, str(path)]) == 1
        complaint = capsys.readouterr().err
        assert "Line 5 is damaged" in complaint
        assert "verify --rescue" in complaint
    assert list(tmp_path.iterdir()) == [path]
    main(["verify", "--rescue", str(path)])
    assert "été-rescued.weald: written" in capsys.readouterr().out
    assert main(["verify", str(tmp_path / "été-rescued.weald")]) == 0
    main(["verify", "--rescue", str(path)])
    assert "exists already" in capsys.readouterr().err
    assert path.read_bytes() == damaged


def two_seat_root():
    seats = {"marquise": "random", "eyrie": "random"}
    table = Table(PRESENTERS["root"].setup({"map": "winter"}, seats, 77))
    table.advance()
    return table


@pytest.mark.parametrize(
    "title",
    [
        b"My game\n",
        b"From: Ann\nSubject: look\n\nHere it is:\n```json\n",
        b"Game 3: ",
        b"\xe9t\xe9\r\n",
    ],
)
def test_text_above_a_whole_header_costs_nothing(title):
    table = two_seat_root()
    with pytest.raises(Damaged, match=r"header"):
        decode(title + encode(table))
    found = rescued(title + encode(table))
    assert (encode(found.table), found.guessed) == (encode(table), ())


def test_the_lines_tell_roots_seats_and_map_when_the_header_is_gone():
    table = two_seat_root()
    found = rescued(b"A title\n" + encode(table).partition(b"\n")[2])
    assert (found.table.log, found.table.setup.options) == (table.log, table.setup.options)


@pytest.mark.parametrize("is_restored", [False, True], ids=["played afresh", "restored"])
def test_a_spoilt_jump_or_edit_costs_no_move_that_was_played_after_it(is_restored):
    table = new_table()
    play(table, -1)
    table.edit(Deleted(3))
    if is_restored:
        table.edit(Undeleted(3))
    for _ in range(4):
        play(table, -1)
    for index, entry in enumerate(table.log):
        if not isinstance(entry, Played):
            found = rescued(spoilt(table, index))
            assert found.table.history.state == table.history.state
            assert 1 <= found.lost <= 1 + is_restored  # nothing is left to restore


@pytest.mark.parametrize(
    ("whole", "broken"),
    [(b'"maiden"', b'"maidem"'), (b'"revision":1', b'"revision":0'), (b'"weald":2', b'"weald":0')],
)
def test_a_header_that_names_no_game_or_version_is_rescued(whole, broken):
    data = encode(table := branched_table())
    with pytest.raises(Damaged):
        decode(data.replace(whole, broken))
    assert encode(rescued(data.replace(whole, broken)).table) == encode(table)


def test_a_damaged_header_is_read_in_any_case():
    found = rescued(encode(table := branched_table()).upper()[1:])
    assert (found.table.setup, found.guessed) == (table.setup, ())

"""Drafts and advanced setups in saves, exports and records."""

import pytest
from msgspec import UNSET
from msgspec.structs import replace

from engine.bots import RANDOM, decided
from engine.session.table import Table
from saves.export.formats import export
from saves.format import decode, encode
from saves.rescue import rescued
from saves.results import results_of
from saves.summary import summary_of
from saves.visibility import Visibility
from tests.engine.root.drafting import draft, random_draft
from tests.saves.rootlog_games import as_played, as_read, rootlog_of
from tui.registry import PRESENTERS

ROOT = PRESENTERS["root"]
FIVE_CORNERS = ("marquise", "eyrie", "lizards", "duchy", "hundreds")


def some_rounds(choices, seats):
    table = Table(ROOT.setup(choices, dict.fromkeys(seats, RANDOM), 5))
    table.paced = True
    table.advance()
    while table.history.state.round < 4:
        table.follow(decided(table.bot_decision()))
    return table


def text_of(table, seat=None):
    return "\n".join(export(table, "text", Visibility.of(table, seat), ROOT))


@pytest.mark.parametrize(
    ("choices", "seats"),
    [
        ({"draft": "on"}, "123456"),
        ({"draft": "on", "printed-suits": "on", "deck": "exiles"}, "12"),
        ({"draft": "on", "map": "lake", "deck": "exiles"}, "123"),
        ({"setup": "advanced"}, FIVE_CORNERS),
        ({"setup": "advanced", "printed-suits": "on"}, FIVE_CORNERS[:2]),
        ({"setup": "advanced", "map": "mountain"}, FIVE_CORNERS[:3]),
    ],
)
def test_the_lines_tell_the_setup_when_the_header_is_gone(choices, seats):
    table = some_rounds(choices, seats)
    found = rescued(encode(table).partition(b"\n")[2]).table
    options = replace(found.setup.options, more_characters=UNSET)  # it changes nothing here
    assert (found.log, options) == (table.log, table.setup.options)


def test_a_header_cut_short_keeps_its_pool_and_its_map():
    table = some_rounds({"draft": "on", "pool": "eyrie duchy keepers corvids"}, "123")
    header, _, lines = encode(table).partition(b"\n")
    found = rescued(header.partition(b'"advanced"')[0] + b"\n" + lines).table
    assert (found.log, found.setup) == (table.log, table.setup)


def test_lines_that_part_at_a_pick_are_saved_and_exported():
    play = draft("eyrie", "marquise", "duchy")("draft duchy")
    play.table.undo()
    table = decode(encode(play("draft eyrie").table)).table
    assert table.title("2") == "Eyrie"
    text = text_of(table, "2")
    assert "Seats: 1 (human), 2 as the duchy (human)\nAs seen by: Player 2" in text
    assert "Player 2: drafted the Eyrie" in text.partition("Side line 1, ")[2]
    assert summary_of(table, ROOT).detail == "Root · draft · Eyrie · move 1"


def test_a_finished_draft_names_its_winner_both_ways():
    table = random_draft(0)
    (winner,), text = table.outcome.winners, text_of(table)
    assert f"Winner: {winner} as the {table.role(winner)}." in text
    assert "Options: advanced; drafters 4" in text


def test_a_drafted_win_is_in_the_records_and_the_list_of_games():
    table = decode(encode(random_draft(0))).table
    (winner,), state = table.outcome.winners, table.history.state
    table.reseat(table.role(winner), "human")
    (result,) = results_of(table, ROOT)
    assert (result.variant, result.endings[0].figure) == ("Draft v 3 random", state.round)
    summary = summary_of(table, ROOT)
    assert (summary.status, summary.score) == ("won", state.players[table.role(winner)].score)


@pytest.mark.parametrize("seat", [None, "1"])
def test_a_drafts_rootlog_replays_to_the_same_position(seat):
    table = random_draft(0, among=("marquise", "eyrie", "vagabond", "lizards", "riverfolk"))
    text = rootlog_of(table, seat)
    assert as_read(text) == as_played(table.history.state)
    assert len(text.partition("Pool: ")[2].split()[0]) == 5

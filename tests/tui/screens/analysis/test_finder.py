"""The searchable list of lines and notes."""

from engine.log import Named, Noted
from tests.tui.driving import at_app
from tests.tui.screens.analysis.trees import branch_out, catch_up, play, seated, two_lines
from tests.tui.solo_games import WINS
from tui.screens.analysis.finder import Index

NAME, NOTE = "[b]Keeps the red ones up", "Too greedy: " + "the path is lost, " * 7


async def test_lines_and_notes_are_listed_whole_and_found_by_any_of_their_words():
    async with at_app("maiden", size=(60, 20)) as player:
        table = player.table
        main, side = two_lines(table)
        table.edit(Named(side.number, NAME))
        table.edit(Noted(main.number, NOTE.strip()))
        table.jump(main)
        play(table, *WINS["maiden"][3:])
        await catch_up(player)
        screen = await player.press("t", "/")
        assert "2 lines, 1 note" in screen
        assert f"{NAME} move 1 · 24 steps to go · unfinished From day 1" in player.words
        assert NOTE.strip() in player.words
        assert "1 line, 0 notes" in await player.type("DAY won")
        assert "no match" in await player.type("x")
        await player.press("enter", "ctrl+u", *"greedy", "enter")
        cursor = player.app.screen.cursor
        assert cursor.node is main
        await player.press("/", "down", "enter")
        assert cursor.node is side
        assert "Analysis" in await player.press("/", "k", "backspace", "backspace")
        assert cursor.node is side


async def test_a_root_line_has_every_score():
    async with seated("root") as player:
        branch_out(player.table, lines=1, moves=25)
        await catch_up(player)
        scores = [it.score for it in player.table.history.state.players.values()]
        assert "M {}  E {}  A {}  V {}".format(*scores) in await player.press("t", "/")


async def test_only_the_rows_near_the_cursor_are_worked_out_and_the_last_can_be_reached(
    monkeypatch,
):
    read, entry = [], Index._entry
    monkeypatch.setattr(Index, "_entry", lambda *it: read.append(it) or entry(*it))
    async with at_app("maiden", size=(80, 50)) as player:
        branch_out(player.table, lines=80, moves=2)
        await catch_up(player)
        await player.press("t", "/")
        assert len(read) <= 30 < player.table.history.lines
        await player.press(*["pagedown"] * 8, "enter")
        assert player.app.screen.cursor.node.line == 1

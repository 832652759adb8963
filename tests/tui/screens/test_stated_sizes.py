"""The sizes and counts that the pages on playing give, at each and one short of it or past it."""

from tests.tui.driving import at_app
from tests.tui.root.keyboard import SKIRMISH, against_bots, in_position
from tests.tui.screens.looking import paste
from tui.widgets.board import Board


async def test_below_60_by_20_the_top_row_says_what_is_needed():
    async with at_app("maiden") as player:
        for size, is_told in {(60, 20): False, (59, 20): True, (60, 19): True}.items():
            top = (await player.resize(*size)).splitlines()[0]
            assert ("Weald needs 60x20" in top) == is_told, size


async def test_a_field_holds_300_characters():
    async with at_app("maiden") as player:
        await player.press(":")
        await paste(player, "a" * 299)
        await player.press("b", "c")
        assert player.app.focused.value == "a" * 299 + "b"


async def test_roots_boards_are_always_in_view_from_116_by_39():
    async with in_position(SKIRMISH, against_bots("marquise"), size=(116, 39)) as player:
        boards = player.app.screen.query_one("#factions")
        assert boards.display
        for size in ((115, 39), (116, 38)):
            await player.resize(*size)
            assert not boards.display, size


async def test_roots_cards_carry_their_whole_text_from_50_rows():
    async with in_position(SKIRMISH, against_bots("marquise"), size=(120, 50)) as player:
        assert "│Can be crafted for the" in player.screen
        assert "│Can be crafted for the" not in await player.resize(120, 49)


async def test_a_comparison_shows_both_boards_from_116_by_39():
    async with at_app("maiden", size=(116, 39)) as player:
        await player.play("dusk")
        await player.press("t", "c", "left", "c")
        boards = player.app.screen.query(Board)
        assert sum(it.display for it in boards) == 2
        for size in ((115, 39), (116, 38)):
            await player.resize(*size)
            assert sum(it.display for it in boards) == 1


async def test_the_list_of_lines_has_three_rows_at_80_by_24_or_five_in_root():
    for game, rows in (("sorrow", 3), ("maiden", 3), ("root", 5)):
        async with at_app(game) as player:
            await player.press("t")
            assert player.app.screen.query_one("LineList").content_size.height == rows, game

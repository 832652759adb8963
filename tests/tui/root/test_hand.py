"""The hand is drawn as whole cards."""

import pytest
from textual.content import Content
from textual.geometry import Region

from engine.root.model.cards import CARDS
from engine.root.position import read_position
from tests.tui.root.keyboard import SKIRMISH, against_bots, in_position
from tui.root import styles, texts
from tui.root.hand import draw_card
from tui.widgets.picture import Picture
from tui.widgets.prompt import Prompt


@pytest.mark.parametrize("card", CARDS)
def test_any_card_of_five_shows_its_suit_name_use_and_cost_at_80_columns(card):
    holder, picture = read_position(SKIRMISH).players["marquise"], Picture(16, 3)
    draw_card(picture, Region(0, 0, 16, 3), card, holder, is_lit=False)
    top, middle, foot = ("".join(glyph for glyph, _ in row) for row in picture.rows)
    printing = CARDS[card]
    assert printing.suit[:3] in top
    assert printing.name in top or styles.short_title(card) in top
    assert texts.card_gist(card, holder) in middle
    assert "…" not in top + foot
    assert ("none" in foot) == (not printing.cost)
    for suit in printing.cost:
        count = printing.cost.count(suit)
        assert suit[:3] in foot
        assert count == 1 or str(count) in foot


@pytest.mark.parametrize(
    ("size", "parts"), [((80, 23), 1), ((80, 24), 2), ((120, 40), 2), ((200, 55), 3)], ids=str
)
async def test_cards_grow_with_the_terminal_and_always_show_their_cost(size, parts):
    wanted = ["╰cost fox─", "│hammer +2", "│Can be crafted for the hammer"]
    async with in_position(SKIRMISH, against_bots("marquise"), size=size) as player:
        assert "╭fox Anvil─" in player.screen
        assert [it for it in wanted if it in player.screen] == wanted[:parts]


async def test_the_card_under_the_cursor_is_lit_and_a_click_picks_it():
    text = SKIRMISH.replace("round = 4", 'turn = "alliance"').replace(
        '["cobbler"]', '["cobbler", "sword"]'
    )
    async with in_position(text) as player:
        await player.click("Mobilize")
        if "which card?" not in player.screen:
            await player.click("Mobilize")
        assert "┏rabbit Cobbler" in player.screen
        assert "┏mouse Sword" in await player.click("╭mouse Sword")
        await player.click("┏mouse Sword")
        assert player.moves == ["mobilize sword"]


async def test_a_prompt_of_three_rows_leaves_the_costs_in_sight():
    async with in_position(SKIRMISH, against_bots("marquise")) as player:
        prompt = player.app.screen.query_one(Prompt)
        prompt.ask(Content("A question?"), Content("A long preview. " * 8))
        await player.look()
        assert player.screen.splitlines()[-4].startswith("A question?")
        assert "╰cost fox─" in player.screen
        assert "│hammer +2" not in player.screen
        assert "│hammer +2" in await player.press("down")

"""What the card stack offers, shows and refuses."""

import pytest

from engine.session.table import Table
from engine.sorrow.abilities import ABILITIES
from engine.sorrow.cards import HOUSE
from engine.sorrow.deck import read_deck
from tests.engine.sorrow.test_forecast import SKIP_LOSES
from tests.tui.driving import at_app
from tests.tui.reach import answers_within_reach
from tests.tui.solo_games import USE_7_WINS, WINS, deck_with_on_top
from tui.registry import PRESENTERS
from tui.scene import scene_now
from tui.sorrow.choosing import StackPicker
from tui.sorrow.faces import Faces
from tui.sorrow.pile import Afterwards, Pile, rows_of

SPOTS = {place: (0, place) for place in range(18)}
FLY_2_MEETS_13 = "C 7 13 12 S (1) (2) (3) (4) (5) (6) (8) (9) (10) (11)"


def dealt(seed=7, **choices):
    table = Table(PRESENTERS["sorrow"].setup(choices, {}, seed))
    table.advance()
    return table


def within_reach(table):
    return answers_within_reach(StackPicker(scene_now(table, "player")), SPOTS)


def rows_in(player, kind):
    region = player.app.screen.query_one(kind).region
    rows = player.screen.splitlines()[region.y : region.bottom]
    return [row[region.x : region.right] for row in rows]


def afterwards(player):
    return [row[3:18].strip() for row in rows_in(player, Afterwards)[1:]]


@pytest.mark.parametrize("magpie", range(2, 13))
def test_arrows_reach_every_use_of_each_ability(magpie):
    table = dealt(deal=deck_with_on_top(magpie))
    assert within_reach(table) == set(table.legal("player"))


def test_arrows_reach_every_legal_move_along_a_game():
    table = dealt()
    for move in WINS["sorrow"]:
        assert within_reach(table) == set(table.legal("player"))
        table.play("player", table.game.parse(move))


@pytest.mark.parametrize("height", range(19, 70))
def test_every_card_has_rows_of_its_own_within_the_pile(height):
    rows = [row for card in rows_of(read_deck(deck_with_on_top(2)), height) for row in card]
    assert rows == list(range(1, len(rows) + 1))
    assert 18 <= len(rows) < height


def test_every_ability_has_a_gist_that_fits_a_cards_edge_at_120_columns():
    magpies = [card for card in read_deck(deck_with_on_top(2)) if hasattr(card, "number")]
    gists = {Faces(HOUSE).gist(type(it)(it.number, up=True, seen=True)) for it in magpies}
    assert len(gists) == len(ABILITIES)
    assert max(map(len, gists)) <= 31


@pytest.mark.parametrize("size", [(80, 23), (80, 24), (120, 40), (200, 55)], ids=str)
async def test_it_is_one_vertical_stack_at_every_size(size):
    async with at_app("sorrow", deal=deck_with_on_top(12), size=size) as player:
        faces, pile = Faces(HOUSE), "\n".join(rows_in(player, Pile))
        depths = ["top", *(f"↓{depth}" for depth in range(1, 18))]
        named = [row for row in pile.split("\n") if row[1:4].strip()]
        assert [row[1:4].strip() for row in named] == depths
        for row, card in zip(named, player.board.view.deck, strict=True):
            assert row[7:].startswith(faces.name(card))
        assert ("Swaps two other Magpies" in pile) == (size == (120, 40))
        assert ("You may swap two other Magpies." in pile) == (size == (200, 55))


@pytest.mark.parametrize(
    ("magpie", "keys"),
    [(12, "down"), (5, "down"), (12, "enter e 1"), (12, "e down")],
    ids=["magpie phase", "fly phase", "while picking", "by looking"],
)
async def test_any_card_can_be_read_without_making_a_move(magpie, keys):
    async with at_app("sorrow", deal=deck_with_on_top(magpie)) as player:
        assert "directly" not in player.screen
        await player.press(*keys.split())
        face = " ".join(row[56:78].strip() for row in player.screen.splitlines()[1:7])
        assert "6 Gold" in face
        assert "You may put any card directly beneath this one." in face
        assert player.moves == []


async def test_reading_leaves_the_buttons_as_they_were():
    async with at_app("sorrow", deal=deck_with_on_top(12)) as player:
        await player.press("right", "down", "down", "enter")
        assert player.moves == ["skip"]


async def test_a_magpie_never_seen_cannot_be_read():
    async with at_app(
        "sorrow", deal="S (7) (2) T T T T (1) (3) (4) (5) (6) (8) (9) (10) (11) (12) (13)"
    ) as player:
        assert "never been face up" in (await player.press("e", "down"))
        assert "Secret" not in player.screen


@pytest.mark.parametrize(
    ("magpie", "keys", "move"),
    [
        (2, "1 2 enter", "use 12"),
        (12, "1 5 enter 3 enter", "use 3 15"),
        (3, "2 enter 0 enter", "use 2 0 1"),
        (5, "3 2 0 enter", "fly 3 2 0 1"),
        (5, "1 enter", "fly 1"),
    ],
)
async def test_it_takes_typed_numbers(magpie, keys, move):
    async with at_app("sorrow", deal=deck_with_on_top(magpie)) as player:
        await player.press(*keys.split())
        assert player.moves == [move]


@pytest.mark.parametrize(
    ("magpie", "keys", "reason"),
    [
        (12, "2", "Only Magpies can be swapped"),
        (12, "3 enter 3", "picked already"),
        (11, "3", "must be a living Tree"),
        (3, "5", "not among those to reorder"),
        (5, "4", "let you fly 1 or 3"),
    ],
)
async def test_it_says_why_a_place_is_out(magpie, keys, reason):
    async with at_app("sorrow", deal=deck_with_on_top(magpie)) as player:
        assert reason in await player.press(*keys.split())
        assert player.moves == []


async def test_clicks_pick_a_button_and_then_cards():
    async with at_app("sorrow", deal=deck_with_on_top(12)) as player:
        for text in "Use it", "╰ 6 Gold", "╰ 9 Kiss", "╰ 9 Kiss":
            await player.click(text)
        assert player.moves == ["use 1 3"]


async def test_a_reorder_is_previewed_from_its_first_pick():
    async with at_app("sorrow", deal=deck_with_on_top(3)) as player:
        await player.press("2")
        assert afterwards(player)[:3] == ["Alive Tree", "3 Girl used", "6 Gold"]
        await player.press("enter", "1")
        assert afterwards(player)[:3] == ["Alive Tree", "6 Gold", "3 Girl used"]


async def test_runs_are_bracketed_now_and_afterwards():
    deal = "T S 12 11 10 (9) T 8 (7) 5 (6) T (4) (3) 2 T (1) (13)"
    async with at_app("sorrow", deal=deal) as player:
        assert [row[-1:] for row in rows_in(player, Pile)[3:6]] == ["┐", "│", "┘"]
        assert [row[-1:] for row in rows_in(player, Afterwards)[2:5]] == ["┐", "│", "┘"]


async def test_a_move_has_the_same_words_in_the_prompt_and_the_log():
    async with at_app("sorrow", deal=deck_with_on_top(12)) as player:
        assert "12 Wealth: swap 6 and 9." in await player.press("1", "enter", "3")
        assert "Then fly 2 or 4." in player.screen
        assert "12 Wealth: swap 6 and 9" in await player.press("enter", "g")


async def test_a_long_prompt_wraps_and_is_not_cut():
    async with at_app("sorrow", deal=deck_with_on_top(9)) as player:
        assert " ".join(player.screen.splitlines()[-3:-1]).endswith("if that is face up too.")


@pytest.mark.parametrize("keys", ["2", ":fly 2"], ids=["pointed", "typed"])
async def test_a_losing_move_is_flagged_first(keys):
    async with at_app("sorrow", deal=FLY_2_MEETS_13) as player:
        await player.press(*keys, "enter")
        assert "This loses: 13 Devil comes to the top face up. Enter again" in player.screen
        assert player.moves == []
        assert "You lose" in await player.press("enter")


async def test_backing_out_of_a_flagged_move_flags_it_again():
    async with at_app("sorrow", deal=FLY_2_MEETS_13) as player:
        assert "Enter again" in await player.press("2", "enter", "backspace", "enter")
        assert player.moves == []


async def test_a_skip_that_leaves_only_a_losing_fly_is_flagged_before_and_after():
    async with at_app("sorrow", deal=SKIP_LOSES) as player:
        assert "This leaves only Fly 3, and loses: 13 Devil" in await player.press("right")
        await player.press("enter")
        assert "Enter again" in player.words
        assert player.moves == []
        assert "The only move loses: 13 Devil" in await player.press("enter")
        assert "You lose" in await player.press("enter")
        assert "Top rank" not in await player.press("enter")


async def test_the_rank_is_shown_in_play_and_the_whole_ladder_at_the_end():
    async with at_app("sorrow", deal=USE_7_WINS, size=(80, 23)) as player:
        assert "★ 9 + 2 bonus" in player.screen
        assert "Defender of the Grove" in player.screen
        assert "2 more to next rank" in player.screen
        await player.play("use 7")
        assert "▸ Warden of the Flock 8-10" in player.words
        assert "Saviour of Sorrows 13+" in player.words
        assert "Shadowed Protector 1-4" in player.words


async def test_a_refused_typed_move_stays_to_be_corrected():
    async with at_app("sorrow", deal=FLY_2_MEETS_13) as player:
        assert "Move: fly 9" in await player.answer(":", "fly 9")
        assert "The top two cards let you fly" in player.screen
        await player.press("backspace", "3", "enter")
        assert player.moves == ["fly 3"]


async def test_a_small_window_scrolls_to_the_cursor():
    async with at_app("sorrow", deal=deck_with_on_top(2), size=(60, 20)) as player:
        assert "↓17" not in player.screen
        assert "▸↓17" in await player.press("1", "7")
        assert "Weald needs 60x20" in await player.resize(50, 12)
        assert "↓17" in await player.resize(80, 24)

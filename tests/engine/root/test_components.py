"""What comes in the box, against the totals in the rules."""

from collections import Counter
from itertools import combinations

import pytest

from engine.root.decks.standard import STANDARD
from engine.root.factions import BASE_FACTIONS, FACTIONS
from engine.root.maps import BASE_MAPS, MAPS
from engine.root.model.cards import CARDS, ITEM_DATA, ITEM_SUPPLY, read_data
from engine.root.model.regions import clearings
from tests.engine.root.playing import Play, daylight


def paths(board):
    return {(one, other) for one in board.clearings for other in clearings(board.paths[one])}


def river_links(board):
    return {(one, other) for one in board.clearings for other in clearings(board.rivers[one])}


def test_c41_the_deck_has_54_cards():
    deck = [CARDS[card] for card in STANDARD.cards(4)]
    assert Counter(it.suit for it in deck) == {"bird": 14, "fox": 14, "rabbit": 13, "mouse": 13}
    assert Counter(it.kind for it in deck) == Counter(
        item=20, persistent=22, immediate=3, ambush=5, dominance=4
    )
    assert Counter(it.item for it in deck if it.item) == Counter(
        bag=4, boot=4, tea=3, coins=3, sword=3, crossbow=2, hammer=1
    )


def test_c15_the_23_items_are_12_to_craft_4_in_ruins_and_7_to_start_with():
    assert Counter(ITEM_SUPPLY) == Counter(
        boot=2, bag=2, crossbow=1, hammer=1, sword=2, tea=2, coins=2
    )
    box = Counter([*ITEM_SUPPLY, *ITEM_DATA["ruin_items"], *ITEM_DATA["starting_pool"]])
    assert box == ITEM_DATA["box_total"]
    assert box.total() == 23


def test_c5_each_faction_has_its_pieces():
    boards = {seat: FACTIONS[seat].board for seat in BASE_FACTIONS}
    warriors = {seat: board.warrior_count for seat, board in boards.items()}
    assert warriors == {"marquise": 25, "eyrie": 20, "alliance": 10, "vagabond": 0}
    stocks = [pair for board in boards.values() for pair in board.stocks.items()]
    buildings = {piece: stock.count for piece, stock in stocks if stock.is_building}
    tokens = {piece: stock.count for piece, stock in stocks if not stock.is_building}
    assert buildings == {"sawmill": 6, "workshop": 6, "recruiter": 6, "roost": 7, "base": 3}
    assert tokens == {"wood": 8, "keep": 1, "sympathy": 10}


@pytest.mark.parametrize(
    ("name", "links", "rivers", "forests", "ruins"),
    [("autumn", 18, 4, 7, (6, 10, 11, 12)), ("winter", 16, 3, 8, (8, 9, 11, 12))],
)
def test_c22_c23_each_map_has_its_paths_slots_and_ruins(name, links, rivers, forests, ruins):
    board, listed = MAPS[name], read_data("engine.root.maps", "base")[name]["paths"]
    assert paths(board) == {pair for a, b in listed for pair in ((a, b), (b, a))}
    assert (len(listed), len(river_links(board)) // 2, len(board.forests)) == (
        links,
        rivers,
        forests,
    )
    assert paths(board).isdisjoint(river_links(board))
    assert (sum(board.slots), clearings(board.ruins)) == (22, ruins)
    assert board.opposite == {1: 3, 2: 4, 3: 1, 4: 2}


@pytest.mark.parametrize("name", BASE_MAPS)
def test_c24_forests_are_adjacent_across_a_path_or_winters_river(name):
    board = MAPS[name]
    borders = paths(board) | set(river_links(board) if name == "winter" else ())
    for title, forest in board.forests.items():
        across = {
            other
            for other, it in board.forests.items()
            if other != title
            and borders & set(combinations(sorted({*forest.clearings} & {*it.clearings}), 2))
        }
        assert set(forest.forests) == across


@pytest.mark.parametrize(
    ("name", "forest", "reached"),
    [
        ("autumn", "4_9_12", "4 9 12 1_9_10_12 4_7_8_12"),
        ("winter", "1_10_11", "1 10 11 1_2_5_6_11_12 4_10_11"),
    ],
)
def test_c24_the_vagabond_leaves_a_forest_by_its_border(name, forest, reached):
    play = Play(f"""map = "{name}"
        turn = "vagabond"
        marquise = {{}}
        vagabond = {{place = "{forest}"}}""")
    assert play.legal("slip") == {f"slip {place}" for place in reached.split()}


@pytest.mark.parametrize(
    ("name", "ends", "downriver"), [("autumn", (3, 6, 12), 7), ("winter", (1, 4, 9), 12)]
)
def test_c22_only_paths_join_clearings(name, ends, downriver):
    play = daylight(f"""map = "{name}"
        marquise = {{warriors = {{11 = 1}}}}
        eyrie = {{}}""")("march")
    assert play.legal() == {f"move 1 11 {end}" for end in ends}
    assert play.refusal(f"move 1 11 {downriver}") == f"No path joins 11 and {downriver} (C22)."

"""What the tree clock offers, shows and refuses."""

from math import dist

import pytest

from engine.maiden import forecast
from engine.maiden.events import spell
from engine.maiden.ring import HOURS, read_ring
from engine.session.table import Table
from tests.tui.driving import at_app
from tests.tui.reach import answers_within_reach
from tests.tui.solo_games import PATH_STRANDS, WINS
from tui.maiden.choosing import GIVE_UP, ClockPicker
from tui.maiden.clock_face import ClockFace
from tui.maiden.dial import Dial
from tui.registry import PRESENTERS
from tui.scene import scene_now

BLOOMING = "Rb Rf Rc Yl Yf Yc Gl Gb Gc Vl Vb Vf"
ROTATED = " ".join(f"{tree}*" for tree in BLOOMING.split())
SIZES = [(80, 23), (80, 24), (100, 30), (120, 40), (200, 55)]


def dealt(seed=7, **choices):
    table = Table(PRESENTERS["maiden"].setup(choices, {}, seed))
    table.advance()
    return table


@pytest.mark.parametrize("dial", [Dial(55, 19), Dial(88, 35)], ids=str)
def test_arrows_reach_every_legal_move_along_a_game(dial):
    table, spots = dealt(), {hour: dial.crown(hour, is_rotated=False) for hour in HOURS}
    for move in WINS["maiden"]:
        picker = ClockPicker(scene_now(table, "player"))
        assert answers_within_reach(picker, spots) == set(table.legal("player"))
        table.play("player", table.game.parse(move))


@pytest.mark.parametrize("width", range(55, 200, 7))
def test_no_trees_words_cover_anothers_or_leave_the_face(width):
    for height in range(19, 70):
        dial = Dial(width, height)
        labels = [(it, dial.label(it, is_rotated=way)) for it in HOURS for way in (False, True)]
        for hour, label in labels:
            assert min(label.offset) >= 0, dial
            assert (label.right <= width, label.bottom <= height) == (True, True), dial
            assert not [1 for other, it in labels if other != hour and it.overlaps(label)], dial


def wood(player):
    """The middle of each cell in the colour of bark, with rows counted double as they are tall."""
    for y, row in enumerate(player.strips):
        styles = [it.style for it in row for _ in it.text]
        for x, style in enumerate(styles):
            if style and style.color and style.color.number == 137:
                yield x, 2 * y


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(("deal", "points_in"), [(BLOOMING, True), (ROTATED, False)])
async def test_f5_trunks_point_in_when_blooming_and_out_when_rotated(size, deal, points_in):
    async with at_app("maiden", deal=deal, size=size) as player:
        face = player.app.screen.query_one(ClockFace)
        crowns = {
            it: (card.region.center[0], 2 * card.region.center[1] - 1)
            for it, card in face.cards.items()
        }
        centre = crowns[12][0], crowns[3][1]
        cells = list(wood(player))
        for hour, crown in crowns.items():
            own = [it for it in cells if min(crowns.values(), key=lambda c: dist(c, it)) == crown]
            assert own, hour
            reach = sum(dist(centre, it) for it in own) / len(own)
            assert (reach < dist(centre, crown)) == points_in, hour


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_f22_the_maiden_walks_round_on_her_hand(size):
    def where_she_is():
        pink = [
            (x, y)
            for y, row in enumerate(player.strips)
            for x, it in enumerate(it for it in row for _ in it.text)
            if it.style and it.style.color and it.style.color.number == 175
        ]
        spot = [sum(it) / len(pink) for it in zip(*pink, strict=True)]
        hub = next(
            (row.index("◉"), y) for y, row in enumerate(player.screen.split("\n")) if "◉" in row
        )
        return spot[0] - hub[0], spot[1] - hub[1]

    async with at_app("maiden", size=size) as player:
        across, down = where_she_is()
        assert abs(across) < 1
        assert down < 0
        await player.play(*["dusk", "sleep"] * 3)
        across, down = where_she_is()
        assert across > 5
        assert abs(down) <= 1.5


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_every_tree_has_its_objects_sign(size):
    async with at_app("maiden", deal=BLOOMING, size=size) as player:
        face = "\n".join(row[: size[0] - 25] for row in player.screen.splitlines()[1:-3])
        blocked = player.board.view.blocked.capitalize()
        for name in "♠ Leaf", "∨ Bird", "♦ Flame", "Ш Comb":
            assert face.count(name) == 3 + name.endswith(blocked)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=str)
async def test_a_pattern_is_drawn_across_the_ring_with_its_reasons(size):
    async with at_app(
        "maiden", deal="Rb* Yc* -- -- Rf* -- -- Gc* Gb* -- -- --", seed=3, size=size
    ) as player:
        await player.play("dusk")
        await player.press("5")
        face = "\n".join(row[: size[0] - 32] for row in player.screen.splitlines()[1:-4])
        assert "Matches: 1-5 red, 9-1 bird." in player.screen
        assert " bird " in face
        assert face.count(" red ") > (size == (120, 40)) * 2


async def test_an_object_lights_the_trees_it_can_swap_even_those_just_moved():
    async with at_app("maiden") as player:
        await player.play("comb 4 5")
        thing = player.board.picker.cursor
        swaps = [it for it in player.table.legal("player") if getattr(it, "object", "") == thing]
        hours = {hour for swap in swaps for hour in swap.hours}
        assert hours & {4, 5}
        assert "".join(player.screen.splitlines()[:20]).count("○") == len(hours)


def test_f9_patterns_one_swap_away_are_found():
    view = dealt(seed=3, deal="Rb* Yc* -- -- Rf* -- Gb* -- Gc* -- -- --").view(None)
    assert view.ring == read_ring("Rb* Yc* -- -- Rf* -- Gb* -- Gc* -- -- --")
    # Comb swaps neighbours: the Comb tree at 9 can go to 8, or the one at 2 to 3.
    found = list(map(spell, forecast.one_swap_away(view, "comb")))
    assert {"path 2 8", "path 3 9"} <= set(found)
    assert "path 1 7" not in found, "it can be played already"


async def test_any_tree_can_be_read_even_a_blocked_one():
    async with at_app("maiden", deal=BLOOMING) as player:
        view = player.board.view
        hour = next(it for it in HOURS if view.ring[it - 1].object == view.blocked)
        await player.press("e", *str(hour))
        assert f"The tree at {hour}" in player.screen
        assert "blocked, 2 steps to go. It matches:" in player.screen
        assert "Swap trees with an object" in await player.press("enter")
        assert player.moves == []


async def test_clicks_pick_an_object_and_its_trees():
    async with at_app("maiden") as player:
        await player.click("neighbours")
        cards = player.app.screen.query_one(ClockFace).cards
        for hour in 4, 4, 5, 5:
            if not player.moves:
                await player.click_at(*map(int, cards[hour].region.center))
        assert player.moves == ["comb 4 5"]


async def test_ending_a_day_or_a_night_early_is_flagged():
    async with at_app("maiden") as player:
        await player.play("comb 4 5")
        assert "will lapse" in await player.press("up")
        assert "A pattern can still be played" in await player.press("enter", "up", "enter")
        assert player.moves == ["comb 4 5", "dusk"]


async def test_an_hour_typed_with_no_object_says_what_to_do():
    async with at_app("maiden") as player:
        assert "Point at an object first" in await player.press("up", "4")


async def test_a_dead_end_is_flagged_and_can_be_given_up_and_undone():
    async with at_app("maiden", deal=PATH_STRANDS) as player:
        await player.play("dusk")
        assert "This leads to a dead end" in await player.press("7", "enter")
        assert "no number of days could win it" in await player.press("enter")
        assert "You gave up" in await player.press("up", "enter")
        assert "No dead end" in await player.press("u")
        assert player.moves == ["dusk"]


async def test_patterns_left_unnamed_are_counted_in_words():
    async with at_app("maiden", seed=422997288) as player:
        assert "Divergence 2-6-10, Path 2-8 and 2 more." in await player.press("down")


async def test_nothing_reassures_once_the_days_cannot_suffice():
    async with at_app("maiden", deal="-- -- -- Yl -- -- -- -- -- Gl -- --") as player:
        for move in [*["dusk", "sleep"] * 10, "dusk"]:
            player.table.play("player", player.table.game.parse(move))
        player.app.screen.arrive()
        assert "No night to spare" in await player.look()
        assert "After this, 4 steps cannot be taken" in await player.press("down")
        assert "Enter again" in await player.press("enter")
        assert "Out of time: 4 steps cannot be taken tonight." in await player.press("enter")
        assert "No dead end" not in player.screen
        assert "You lose" in await player.play("dusk", "sleep")
        assert "No dead end" not in await player.press("enter")


def test_a_game_that_is_out_of_time_can_be_given_up():
    table = dealt()
    for move in ["dusk", "sleep"] * 10:
        table.play("player", table.game.parse(move))
    picker = ClockPicker(scene_now(table, "player"))
    assert GIVE_UP in picker.options
    picker.point(GIVE_UP)
    assert "Out of time" in picker.select().reason

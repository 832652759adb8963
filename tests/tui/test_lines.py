"""The lines screen, Compare and What if, by keys."""

from random import Random

import pytest
from tui.lines.differences import MARK, compared
from tui.lines.outline import Outline
from tui.palette import in_ascii

from engine.effects import Secret, seen_by
from engine.game import CHANCE
from engine.registry import GAMES
from saves.file import load
from tests.tui.driving import at_shell, typed
from tests.tui.solo_games import WINS

SEATS = {"marquise": "random", "eyrie": "human", "alliance": "random", "vagabond": "random"}


def seated(game, **more):
    return at_shell(game, players=SEATS if game == "root" else None, **more)


def wander(player, moves, random):
    """Random moves, straight at the table."""
    table = player.table
    table.paced = False
    for _ in range(moves):
        if table.to_act:
            table.play(table.to_act, random.choice(table.legal(table.to_act)))


def branch_out(player, lines=4, moves=10):
    random, table = Random(2), player.table
    for _ in range(lines):
        table.jump(random.choice([it for it in table.history.nodes if it.actor in table.humans]))
        wander(player, moves, random)
    player.shell.page.arrive()


def two_lines(player):
    """The main line is three moves long. The cursor is on a side line that leaves it at once."""
    player.play(*WINS["maiden"][:3])
    main = player.table.history.cursor
    player.press("u", "u", "u")
    player.play("dusk")
    return main, player.table.history.cursor


def saved(player):
    return load(player.shell.save.path).table.history


@pytest.mark.parametrize("game", GAMES)
def test_the_rows_hold_every_position_once_and_read_the_same_up_as_down(game):
    with seated(game) as player:
        branch_out(player, lines=12)
        nodes, outline = player.table.history.nodes, Outline(lambda node: bool(node.effects))
        outline.opened = outline.turn(nodes[len(nodes) // 2]).first
        rows = [top := outline.row(nodes[1]), *outline.onwards(top, down=True)]
        assert sorted(it.number for row in rows for it in row.nodes()) == list(range(1, len(nodes)))
        assert list(outline.onwards(rows[-1], down=False)) == rows[-2::-1]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(80, 24), (120, 40), (170, 30)])
def test_any_run_of_keys_keeps_the_cursor_in_view_and_the_save_in_step(game, size):
    keys = ["up", "down", "left", "right"] * 3 + [*"[]fzmxuu", "space", "home", "end", "tab"]
    with seated(game, size=size) as player:
        branch_out(player)
        random, history = Random(size[0]), player.table.history
        player.press("t")
        page = player.shell.page
        for _ in range(70):
            screen = player.press(random.choice(keys))
            assert page.row.holds(page.node)
            assert not page.node.deleted
            assert f"move {page.node.moves} ·" in screen.splitlines()[0]
            assert page.row in page.outline.around(
                page.outline.row(history.nodes[0].children[0]), 999
            )
        assert [(it.line, it.deleted) for it in saved(player).nodes[: len(history.nodes)]] == [
            (it.line, it.deleted) for it in history.nodes
        ]


@pytest.mark.parametrize("game", GAMES)
def test_the_board_follows_the_cursor_back_to_the_first_event(game):
    with seated(game, **({"map": "winter"} if game == "root" else {})) as player:
        branch_out(player, lines=1, moves=4)
        cursor, boards = player.table.history.cursor, set()
        player.press("t")
        for _ in range(cursor.depth):
            boards.add(tuple(player.press("left").splitlines()[1:20]))
        assert len(boards) >= 3
        assert player.shell.page.node.depth <= 2
        player.press("escape")
        assert player.table.history.cursor is cursor


def test_a_won_line_shows_its_ending_and_any_turn_can_be_played_from():
    with at_shell("maiden") as player:
        player.play(*WINS["maiden"])
        day = player.table.view(None).day
        assert f"won, day {day}" in player.press("t")
        assert "day 2 of 12 · Day" in player.press("home", "]", "enter")
        assert player.moves == WINS["maiden"][: len(player.moves)]
        player.press("t", "end", "enter")
        assert player.moves == WINS["maiden"]


def test_a_turn_opens_to_its_moves_and_a_side_line_folds():
    with at_shell("maiden") as player:
        two_lines(player)
        first, second = WINS["maiden"][:2]
        assert "… 1 move" in player.press("t", "tab", "f")
        assert f"{first}, {second}" in player.press("f", "down")
        assert "… 1 move" not in player.screen
        assert f"· {second}" in player.press("space")
        assert "… 1 move" in player.press("z")


def test_a_line_is_made_main_named_and_noted_and_all_of_it_is_saved():
    with at_shell("maiden") as player:
        main, side = two_lines(player)
        assert "main line" in player.press("t", "m").splitlines()[0]
        player.press("a", *typed("keeps red"), "enter")
        assert '"quiet move"' in player.press("n", *typed("quiet move"), "enter")
        assert "move 1 · keeps red" in player.press("escape")
        nodes = saved(player).nodes
        kept = nodes[side.number]
        assert (kept.line, kept.branch.name, kept.note) == (0, "keeps red", "quiet move")
        assert nodes[main.number].line == 1
        assert "quiet move" not in player.press("t", "n", "ctrl+u", "enter")
        assert "24 characters at most" in player.press("a", *"x" * 25, "enter")


def test_a_note_is_edited_and_not_retyped():
    with at_shell("maiden") as player:
        _, side = two_lines(player)
        player.press("t", "n", *"greedy", "enter")
        player.press("n", "backspace", *"ier", "enter")
        assert saved(player).nodes[side.number].note == "greedier"


def test_help_opens_on_the_keys_of_the_lines():
    with at_shell("maiden") as player:
        assert "Make this the main line" in player.press("t", "?")


def test_a_position_is_looked_at_in_full_without_moving_the_game():
    with seated("root") as player:
        wander(player, 30, Random(1))
        player.shell.page.arrive()
        cursor = player.table.history.cursor
        assert "only looking" in player.press("t", "up", "up", "b")
        assert "Sawmill" in player.press("tab")
        assert "only looking" not in player.press("backspace")
        assert player.table.history.cursor is cursor


def test_a_command_put_on_one_of_the_pages_letters_wins_and_the_letter_moves_aside():
    with at_shell("maiden") as player:
        _, side = two_lines(player)
        player.shell.change_settings(keys={"up": "x"})
        assert "k delete" in player.press("t", "tab")
        player.press("x")
        assert player.shell.page.node is not side
        assert not side.deleted
        player.press("down", "k")
        assert side.deleted


def test_deleting_the_line_in_play_steps_out_of_it_and_can_be_undone_after_reopening():
    with at_shell("maiden") as player:
        _, side = two_lines(player)
        assert "Deleted 1 move" in player.press("t", "x")
        assert "move 0 · main line" in player.press("escape")
        path = player.shell.save.path
        player.shell.show_menu()
        player.shell.resume(path)
        assert "2 lines" in player.press("t", "u")
        assert "no deletion" in player.press("u")
        player.press("enter")
        assert player.table.history.cursor.number == side.number


def test_compare_marks_the_places_that_differ_and_plays_from_either():
    with at_shell("maiden") as player:
        swap = WINS["maiden"][0]
        player.play(swap)
        screen = player.press("t", "c", "left", "c")
        marked = [row.split()[2] for row in screen.splitlines() if row.startswith("• tree")]
        assert marked == swap.split()[1:]
        after, before = player.press("tab", "left"), player.press("right")
        assert after.splitlines()[3:] != before.splitlines()[3:]
        assert any("reverse" in ink for row in player.canvas.inks[3:-1] for ink in row)
        player.press("enter")
        assert player.moves == []


def test_a_pile_is_compared_by_what_it_holds():
    (fact,) = compared({"hand": ("a", "a", "b"), "gone": None}, {"hand": ("b", "a", "c")})
    assert [[it[0] for it in side if it[1:] == (MARK,)] for side in fact.sides] == [["a"], ["c"]]


def test_what_if_offers_the_other_draws_and_marks_the_line():
    with at_shell("maiden") as player:
        blocked = player.table.view(None).blocked
        screen = player.press("t", "w")
        offered = screen.partition("Instead")[2].partition("It starts")[0]
        names = ["leaf", "bird", "flame", "comb"]
        others = [it for it in names if f"{it.capitalize()} is blocked " in offered]
        assert others == [it for it in names if it != blocked]
        assert "what-if line 1" in player.press("enter")
        assert player.table.view(None).blocked == others[0]
        assert saved(player).cursor.what_if
        assert "what if" in player.press("t").splitlines()[-3]


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_can_be_rolled_again_and_the_real_game_is_kept(game):
    with seated(game) as player:
        real = player.table.history.cursor
        assert "chance again" in player.press("t", "home", "w", *["left"] * 30)
        player.press("enter")
        assert player.table.history.cursor.what_if
        assert (real.line, real.what_if, saved(player).lines) == (0, False, 2)


def test_a_new_saved_game_starts_from_the_cursor_and_leaves_the_old_one():
    with at_shell("maiden") as player:
        two_lines(player)
        old = player.shell.save.path
        before = old.read_bytes()
        assert "new saved game" in player.press("t", "down", "left", "s")
        assert player.moves == WINS["maiden"][:2]
        assert (saved(player).lines, old.read_bytes()) == (1, before)
        assert player.shell.save.path != old


def test_root_shows_no_card_that_another_seat_drew():
    with seated("root", size=(170, 40)) as player:
        branch_out(player, lines=1, moves=12)
        history = player.table.history
        secrets = [it for node in history.nodes for it in node.effects if isinstance(it, Secret)]
        known = {it.sentence() for it in seen_by("eyrie", secrets)}
        hidden = {
            it.full.sentence().rstrip(".") for it in secrets if it.full.sentence() not in known
        }
        assert hidden
        screens = [player.press("t")]
        for _ in range(60):
            screens.append(player.press("left"))
            if player.shell.page.node.parent.actor == CHANCE:
                screens += [player.press("w"), player.press("escape")]
        assert not [secret for secret in hidden if secret in "\n".join(screens)]
        player.resize(170, 300)
        factions = player.press("end", "c", "home", "]", "c").split("Factions · ")[1:]
        assert len(factions) == len(SEATS)
        assert [it.split()[0] for it in factions if "• hand  " in it] == ["eyrie"]


def test_every_glyph_has_an_ascii_stand_in():
    with at_shell("maiden", size=(120, 40)) as player:
        two_lines(player)
        player.press("t", "n", "a", "enter")
        screens = [player.press(key) for key in ("f", "w", "escape", "c", "down", "c", "tab")]
        assert {it for it in "".join(screens) if in_ascii(it) == "?"} == {"?"}

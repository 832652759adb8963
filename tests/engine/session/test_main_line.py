"""The game that was played is the main line."""

from random import Random

import pytest

from engine.log import Jumped, Named, Played
from engine.registry import GAMES
from engine.session.compaction import compacted
from engine.session.public import make_move
from engine.session.table import Table
from engine.session.trial import add_side_line
from saves.export.formats import export
from saves.format import decode, encode
from saves.visibility import Visibility
from tests.saves.tables import new_table
from tests.tui.root.keyboard import SKIRMISH
from tests.tui.solo_games import WINS
from tests.tui.ssh.company import ALL_BUT_WON, table_at
from tui.cli.line_mode import LineMode
from tui.registry import PRESENTERS

DAY = ["dusk", "sleep"]


def typed(table, *texts):
    for text in texts:
        make_move(table, text)
    return table.history.cursor


def reopened(table):
    return decode(encode(table)).table


def compact(table):
    twin = Table(table.setup)
    for entry in compacted(table.log, table.history, twin.history):
        twin.restore(entry)
    return twin


def skirmish(position=SKIRMISH):
    table = table_at(position)[0]
    table.advance()
    return table


def finish(table):
    while table.to_act:
        table.play_own(table.to_act, table.legal(table.to_act)[-1])
    return table.history.cursor


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("stored", [reopened, compact])
def test_a_corrected_slip_takes_over_and_so_does_the_slip_if_it_is_played_again(game, stored):
    table = skirmish() if game == "root" else new_table(game)
    one, other = {
        "sorrow": ("use 2 1 3 0", "skip"),
        "maiden": ("comb 4 5", "dusk"),
        "root": ("hire birdy_bindle", "muster"),
    }[game]
    slip = typed(table, one).number
    table = stored(table)
    assert typed(table, "undo", other).line == 0
    table = stored(table)
    assert (table.history.cursor.line, table.history.nodes[slip].line) == (0, 1)
    assert typed(table, "undo", one) is table.history.game_end


def test_a_rootlog_goes_on_past_a_slip():
    def rootlog(*moves):
        typed(table := skirmish(), *moves)
        return export(table, "rootlog", Visibility.of(table), PRESENTERS["root"])

    game = "muster", "battle 12 alliance"
    assert rootlog("hire birdy_bindle", "undo", *game) == rootlog(*game)


def test_line_mode_corrects_too():
    mode = LineMode(table := new_table(), is_person=True)
    for text in ("comb 4 5", "undo", "comb 7 8"):
        mode.answer(text)
    assert (table.history.cursor.line, table.history.lines) == (0, 2)


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("maiden", [*DAY, "undo", "undo", "comb 4 5"]),  # a draw
        ("sorrow", [*WINS["sorrow"][:3], "undo", "undo", "undo", "skip"]),  # a Magpie turned up
        ("root", ["battle 12 eyrie", "skip", "undo", "undo", "muster"]),  # a rival answered
    ],
)
def test_going_back_past_something_revealed_starts_a_side_line(game, moves):
    assert typed(skirmish() if game == "root" else new_table(game), *moves).line == 1


def test_a_turns_last_move_can_be_corrected_until_a_choice_is_made_in_the_next():
    deal = "5 T 7 2 12 T 9 1 13 T 4 10 3 8 T 11 6 S"
    for more, line in ((0, 0), (3, 1)):
        table = Table(PRESENTERS["sorrow"].setup({"deal": deal}, {}, 7))
        table.advance()
        start, (one, *_, other) = table.history.cursor, table.legal("player")
        table.play_own("player", one)
        assert table.view(None).turn == 2
        for _ in range(more):
            table.play_own("player", table.legal("player")[-1])
        table.jump(start)
        table.play_own("player", other)
        assert table.history.cursor.line == line


def test_a_slip_on_a_side_line_is_corrected_there_and_the_line_keeps_its_name():
    table = new_table()
    game = typed(table, *DAY)
    table.edit(Named(typed(table, "undo", "undo", "comb 4 5", "leaf 1 7").number, "ash"))
    slip, here = table.history.cursor, typed(table, "undo", "leaf 4 10")
    assert (game.line, here.line, slip.line) == (0, 1, 2)
    assert (here.branch.name, slip.branch.name) == ("ash", "")


def test_a_line_played_to_the_end_takes_over_only_if_the_main_line_has_no_ending():
    table = new_table()
    assert typed(table, *DAY, "undo", "undo", "comb 4 5").line == 1
    assert (ending := finish(table)).line == 0
    table.jump(table.history.nodes[2])
    assert typed(table, *WINS["maiden"]).line
    assert table.outcome.winners
    assert reopened(table).history.game_end.number == ending.number


@pytest.mark.parametrize("stored", [reopened, compact])
def test_an_exploration_displaces_nothing_until_play_is_back_at_the_end_of_the_game(stored):
    table = new_table()
    game = typed(table, "comb 4 5")
    table.explore(game.parent)
    table = stored(table)
    assert typed(table, "comb 7 8").line
    table = stored(table)
    assert finish(table).line
    table.explore(table.history.nodes[game.number])
    assert typed(stored(table), "undo", "comb 1 2").line == 0


def test_a_slip_within_an_exploration_is_corrected_within_it():
    table = new_table()
    table.explore(typed(table, "comb 4 5").parent)
    assert typed(table, "comb 7 8", "leaf 1 7", "undo", "leaf 4 10").line == 1
    assert typed(table, "undo", "undo", "comb 1 2").line


def test_a_what_if_and_a_hints_win_never_take_over():
    table = new_table()
    game = table.history.cursor
    table.suppose(game.parent, table.reroll(game.parent))
    what_if = table.history.cursor
    table.jump(game)
    table.jump(what_if)
    assert finish(table).line

    table = skirmish(ALL_BUT_WON)
    game = typed(table, "hire birdy_bindle")
    table.undo()
    table.play_shown(table.game.parse("craft anvil"))
    assert table.outcome
    assert table.history.game_end is game


def test_trying_a_best_turn_neither_ends_an_exploration_nor_makes_one_the_game():
    table = new_table()
    game = typed(table, "comb 4 5")
    table.explore(game.parent)
    typed(table, "comb 7 8")
    add_side_line(table, game, [table.game.parse("dusk")])
    end = finish(table)
    assert end.line
    table.explore(game)
    add_side_line(table, end.parent, [end.event])
    assert table.history.game_end is game


def test_a_main_line_that_the_player_chose_stays():
    table = new_table()
    slip = typed(table, "comb 4 5")
    typed(table, "undo", "comb 7 8")
    table.make_main(slip)
    assert typed(reopened(table), "dusk").line == 1


def test_an_older_save_opens_with_its_slip_as_the_main_line_and_the_next_move_mends_it():
    table = new_table()
    for number, text in enumerate(("comb 4 5", "comb 7 8"), 3):
        table.restore(Played(number, 2, table.game.parse(text)))
    table = reopened(table)
    table.advance()
    assert typed(table, "undo", "redo").line == 1
    assert typed(table, "dusk").line == 0


def quiet_moves(table):
    """Those that lead to no roll, draw or rival's decision, past which there is no correcting."""
    for move in table.legal(table.to_act):
        table.game.apply(after := table.game.copy(table.history.state), move)
        if table.game.actor(after) == table.to_act:
            yield move


def test_corrections_late_in_a_long_game_cost_the_save_no_replay_work():
    table, random = new_table("root"), Random(3)
    while table.history.cursor.depth < 150 or len([*quiet_moves(table)]) < 2:
        table.play_own(table.to_act, random.choice(table.legal(table.to_act)))
    start, left, entries = table.history.cursor, table.effort.left, len(table.log)
    for move in [*quiet_moves(table)][:2] * 20:
        table.restore(Jumped(start.number))
        table.play_own(table.to_act, move)
        assert table.history.cursor.line == 0
    assert left + 90 * (len(table.log) - entries) < table.effort.left

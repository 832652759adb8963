"""The text record, and the command that prints it."""

import re
import sys

import pytest

from engine.game import CHANCE
from engine.log import Deleted, Named, Noted, Shown
from engine.session.table import Table
from saves.export.formats import export
from saves.file import write_new
from saves.visibility import Visibility
from tests.engine.root.playing import Play
from tests.saves.rootlog_games import bot_game
from tests.saves.tables import branched_table, new_table, play
from tui.cli import commands as cli
from tui.registry import PRESENTERS

SECRETS = """
phase = "daylight"
[marquise]
keep = 1
hand = ["anvil"]
[alliance]
hand = ["royal_claim", "cobbler"]
supporters = ["investments"]
"""


def text_of(table, seat=None):
    words = PRESENTERS[table.game.name]
    return "\n".join(export(table, "text", Visibility.of(table, seat), words))


def moves_in(text):
    return re.findall(r"^ *(\d+)\. (.*)$", text, re.M)


@pytest.fixture
def weald(tmp_path, capsys):
    def run(table, *options):
        path = tmp_path / "game.weald"
        path.unlink(missing_ok=True)
        write_new(path, table)
        saved = path.read_bytes()
        status = cli.main(["export", str(path), *options])
        assert path.read_bytes() == saved
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("game", PRESENTERS)
def test_a_finished_game_has_every_action_in_words_its_seed_and_its_ending(game):
    presenter = PRESENTERS[game]
    table = Table(presenter.setup({}, dict.fromkeys(presenter.builder.usual_seats, "random"), 4321))
    table.advance()
    text = text_of(table)
    nodes = table.history.nodes[1:]
    actions = [it for it in nodes if it.parent.actor != CHANCE and not it.parent.mid_action]
    assert [int(number) for number, _ in moves_in(text)] == [it.moves for it in actions]
    spelt = {table.game.spell(it.event) for it in actions} - {"skip"}  # a plain word
    assert not spelt & {words.rpartition(": ")[2] for _, words in moves_in(text)}
    assert "\nSeed: 4321\n" in text
    assert table.outcome.reason in text
    assert ("Nobody wins." in text) == (not table.outcome.winners)


@pytest.mark.parametrize("game", PRESENTERS)
def test_side_lines_follow_the_main_line_with_their_names_and_notes(game):
    table = branched_table(game)
    side = table.history.cursor
    table.edit(Named(side.number, "Bolder"))
    table.edit(Noted(side.number, "[b]Café[/b] first"))
    main, _, rest = text_of(table).partition('\nSide line 1 "Bolder", from main line ')
    assert '[Side line 1 "Bolder" branches off here]' in main
    assert "[Note: [b]Café[/b] first]" in rest
    assert "[Play stands here]" in rest
    assert rest.endswith("\n  Unfinished.")
    assert moves_in(main)[0][0] == moves_in(rest)[0][0]
    assert moves_in(main)[0][1] != moves_in(rest)[0][1]


def test_a_deleted_line_is_left_out():
    table = branched_table()
    table.edit(Deleted(table.history.nodes[-1].number))
    assert "Side line" not in text_of(table)


def test_what_ifs_and_hints_are_marked():
    table = new_table("maiden")
    drawn = table.history.cursor
    play(table)
    table.edit(Shown(table.history.cursor.number))
    table.suppose(drawn.parent, table.reroll(drawn.parent))
    main, _, side = text_of(table).partition("\nSide line 1, ")
    assert "a hint's plan" in main
    assert "What if" not in main
    assert side.startswith("from main line before the first move (what if)\n       [What if:")


def test_side_lines_may_nest_deeper_than_python_recurses():
    table, depth = new_table("maiden"), 150
    for _ in range(depth):
        if len(table.legal(table.to_act)) > 1:
            play(table, -1)
            table.undo()
        play(table)
        if table.outcome:
            break
    text_of(table)  # its searches are cached, and have a depth of their own
    limit, frame, used = sys.getrecursionlimit(), sys._getframe(), 0
    while frame := frame.f_back:
        used += 1
    sys.setrecursionlimit(used + 25)
    try:
        text = text_of(table)
    finally:
        sys.setrecursionlimit(limit)
    assert text.count("\nSide line ") == table.history.lines - 1 > 25


@pytest.mark.parametrize("game", PRESENTERS)
def test_an_unfinished_game_has_no_seed(game):
    assert "987654" not in text_of(new_table(game, seed=987654))


def test_an_unfinished_game_does_not_tell_the_deal():
    deal = "(7) T (2) (12) (5) T (9) (1) (13) T (4) (10) (3) (8) T (11) (6) S"
    table = Table(PRESENTERS["sorrow"].setup({"deal": deal}, {}, 1))
    table.advance()
    assert "(13)" not in text_of(table)
    assert "(?)" in text_of(table)


def test_another_seat_s_moves_and_cards_stay_secret():
    game = Play(SECRETS.replace("phase", 'turn = "alliance"\nphase'))("mobilize royal_claim")
    theirs, ours = text_of(game.table), text_of(game.table, "marquise")
    assert "Alliance: mobilized Royal Claim (bird)" in theirs
    assert "anvil" not in theirs.lower()
    assert "Alliance: mobilized a card" in ours
    assert "anvil" in ours.lower()
    assert not re.search("royal|cobbler|investments", ours, re.I)


def test_a_finished_game_hides_nothing_unless_a_seat_is_named():
    table = bot_game(1, ("random",))
    assert "drew a card" not in text_of(table)
    assert "Eyrie drew a card" in text_of(table, "marquise")
    assert "Seed" not in text_of(table, "marquise")


def test_undoing_the_end_hides_the_secrets_again():
    table = bot_game(1, ("random",))
    table.reseat("marquise", "human")
    table.undo()
    assert "Eyrie drew a card" in text_of(table)
    assert "Seed" not in text_of(table)


def test_an_ending_that_a_hint_played_out_tells_no_secrets():
    table = bot_game(1, ("random",))
    table.edit(Shown(table.history.cursor.number))
    assert "Seed" not in text_of(table)


def test_the_command_prints_text_by_default(weald):
    table = branched_table()
    table.jump(table.history.game_end)
    assert weald(table) == weald(table, "--format", "TEXT") == (0, text_of(table) + "\n", "")


@pytest.mark.parametrize(("game", "format_"), [("maiden", "text"), ("root", "rootlog")])
def test_the_command_warns_when_play_stands_off_the_main_line(weald, game, format_):
    status, _, err = weald(branched_table(game), "--format", format_)
    assert status == 0
    assert "of side line 1, but the main line stops unfinished at move" in err


def test_the_command_warns_when_only_another_line_has_an_ending(weald):
    play(table := new_table())
    game = table.history.cursor
    table.explore(game.parent)
    while table.to_act:
        play(table, -1)
    table.jump(game)
    assert "played to its end in side line 1, but the main line stops" in weald(table)[2]


def test_the_command_takes_a_seat_as_show_does(weald):
    status, out, _ = weald(new_table("root"), "--format", "rootlog", "--as", "Eyrie")
    assert (status, out[:10]) == (0, "Map: Fall\n")
    assert "\nC:3#->C" in out
    status, out, err = weald(new_table("root"), "--as", "eyre")
    assert (status, out) == (2, "")
    assert "Did you mean 'eyrie'?" in err


def test_rootlog_of_another_game_is_refused_in_one_line(weald):
    status, out, err = weald(new_table("sorrow"), "--format", "rootlog")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "for Root, and this is One for Sorrow" in err


def test_an_unknown_format_is_wrong_usage(weald):
    assert weald(new_table(), "--format", "pgn")[:2] == (2, "")

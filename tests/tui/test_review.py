import pickle

import pytest
from tui.maiden.board import GIVE_UP

from engine.game import Appraisal
from engine.log import Hinted
from engine.registry import GAMES as RULES
from engine.review import BATCH
from tests.tui.driving import at_shell
from tests.tui.solo_games import FLY_2_LOSES, PATH_STRANDS, WINS

OPENING = WINS["maiden"][:10]
TWO_PEOPLE = {"marquise": "human", "eyrie": "human"}


@pytest.fixture
def asked(monkeypatch):
    """Stands in for every game's appraisal, with two known mistakes. Lists what it was asked."""
    asked, costs = [], {"leaf 3 9": 0.1, "bird 6 11": 0.3}

    def appraise(game, view, legal, move, stream):
        asked.append(view)
        return Appraisal(0.8, 0.8 - costs.get(game.spell(move), 0), legal[-1])

    for game in RULES.values():
        monkeypatch.setattr(type(game), "appraise", appraise)
    return asked


def row_of(screen, text):
    return next(row for row in screen.splitlines() if text in row)


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        (["enter"], "bird 6 11"),
        (["2"], "leaf 3 9"),
        (["down", "enter"], "leaf 3 9"),
        (["left", "enter"], "flame 5 8"),
        (["home", "left", "enter"], "comb 4 5"),
    ],
)
def test_a_key_tries_a_move_again(asked, keys, move):
    with at_shell("maiden") as player:
        player.play(*OPENING)
        screen = player.press("v")
        assert row_of(screen, "1  day 2").split()[4:] == ["bird", "6", "11", "dusk", "-30"]
        assert f"Here you played {move}." in player.press(*keys)
        assert player.moves == OPENING[: OPENING.index(move)]
        assert player.shell.page.board.scene.legal


def test_it_works_in_batches_and_keeps_what_it_found(asked):
    with at_shell("maiden") as player:
        player.play(*OPENING)
        player.waits = False
        assert "weighing move 1 of 10" in player.press("v", "enter", "down", "1")
        assert player.shell.job.is_long
        assert f"weighing move {BATCH + 1} of 10" in player.wait(1)
        player.waits = True
        assert "10 moves" in player.press("escape", "v", "1", "v")
        assert len(asked) == len(OPENING)
        assert sum(isinstance(entry, Hinted) for entry in player.table.log) == 1


def test_giving_up_leads_to_the_move_into_the_dead_end():
    with at_shell("maiden", deal=PATH_STRANDS) as player:
        player.play("dusk", "path 1 7")
        player.press(*["tab"] * player.shell.page.board.picker.options.index(GIVE_UP))
        assert "You gave up" in player.press("enter")
        screen = player.press("right", "enter")
        assert "path 1 7 led into a dead end" in screen
        player.press("1")
        assert player.moves == ["dusk"]
        assert "You gave up" not in player.screen


def test_the_end_screen_reviews_a_lost_game():
    with at_shell("sorrow", deal=FLY_2_LOSES, size=(120, 40)) as player:
        player.play("fly 2")
        player.waits = False
        player.press("right", "enter")
        work = player.shell.job.work
        assert pickle.loads(pickle.dumps(work))() == work()
        assert "estimated" in player.wait()
        assert "You lose" in player.press("escape")


def test_a_game_not_begun_has_nothing_to_review():
    with at_shell("maiden") as player:
        assert "No moves to review yet" in player.press("v", "enter", "left", "tab", "end")


def test_before_the_end_only_the_seat_on_screen_is_reviewed(asked):
    with at_shell("root", players=TWO_PEOPLE) as player:
        assert "only the seat on the screen" in player.press("v")
        table = player.table
        while table.history.cursor.moves < 25:
            table.play(table.to_act, table.legal(table.to_act)[0])
        player.shell.page.arrive()
        player.press("enter", "v", "tab")
        assert {view.seat for view in asked} == {table.to_act}


def test_after_the_end_tab_picks_the_seat(asked):
    with at_shell("root", players=dict.fromkeys(TWO_PEOPLE, "easy")) as player:
        assert "[Marquise]" in player.press("v")
        assert "[Eyrie]" in player.press("tab")
        assert {view.seat for view in asked} == set(TWO_PEOPLE)

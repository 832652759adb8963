"""Root through the commands, called in this process."""

import io
import json
import re
from pathlib import Path
from random import Random

import pytest

from engine.root.model.cards import CARDS
from saves.file import load
from tests.engine.root.test_position import EXAMPLE
from tests.tui.cli.test_commands import MANUAL, Ran
from tui.cli import commands as cli

SEATS = ("marquise", "eyrie", "alliance", "vagabond")
SECRETS = {
    "marquise": {"anvil", "ambush_bird"},
    "eyrie": {"sword", "travel_gear_mouse"},
    "alliance": {"investments", "codebreakers", "tax_collector", "royal_claim"},
    "vagabond": {"foxfolk_steel"},
    "deck": {"sappers", "cobbler"},
}
"""The hidden cards of the manual's example, by who may see them."""


def seated(who, seats=SEATS):
    return [f"--seat={seat}={who}" for seat in seats]


@pytest.fixture
def weald(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that holds the example as `table.toml`, and as the save `game`."""

    def run(*arguments, typed=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed))))
        return Ran(cli.main(arguments), *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    Path("table.toml").write_text(EXAMPLE)
    assert run("new", "root", "game", "--position=table.toml", *seated("human")) == (0, "", "")
    return run


def test_moves_with_names_need_no_quotes(weald):
    weald("new", "root", "fresh", "--seed=1")
    ran = weald("move", "fresh", "--json", "place", "keep", "1", "undo", "place keep 2")
    assert [
        it["view"]["clearings"]["1"]["pieces"].get("marquise", {}).get("keep") for it in ran.objects
    ] == [1, None, None]


def test_by_default_a_human_marquise_meets_three_bots_on_autumn(weald):
    weald("new", "root", "fresh", "--seed=1")
    [position] = weald("show", "fresh", "--json").objects
    assert (position["game"], position["to_act"]) == ("root", "marquise")
    assert position["legal"] == [f"place keep {corner}" for corner in (1, 2, 3, 4)]
    assert (position["view"]["map"], tuple(position["view"]["factions"])) == ("autumn", SEATS)
    assert load(Path("fresh")).table.humans == ["marquise"]


def test_naming_seats_names_all_who_play_and_a_seed_gives_the_same_winter(weald):
    for name in ("one", "other"):
        weald("new", "root", name, "--seed=5", "--map=winter", *seated("human", SEATS[:2]))
    assert Path("one").read_bytes() == Path("other").read_bytes()
    view = weald("show", "one", "--json").objects[0]["view"]
    assert (view["map"], tuple(view["factions"])) == ("winter", SEATS[:2])
    suits = sorted(clearing["suit"] for clearing in view["clearings"].values())
    assert suits == sorted(["fox", "mouse", "rabbit"] * 4)


@pytest.mark.parametrize(
    ("setup", "status", "reason"),
    [
        (seated("human", ["eyrie"]), 1, "2 to 6"),
        (seated("human", SEATS[1:]), 1, "reach 15, and 3 players need 18"),
        (["--low-reach", *seated("human", SEATS[1:])], 1, "need 17"),
        (["--position=absent.toml"], 1, "absent.toml"),
        (["--position=game"], 1, "not valid TOML"),
        (["--position=table.toml", "--map=winter"], 1, "autumn map"),
        (["--position=table.toml", *seated("human", SEATS[:2])], 1, "Its seats are"),
        (["--map=desert"], 2, "desert"),
        (["--seat=player=human"], 2, "not a seat"),
        (["--deal=1"], 2, "not root"),
    ],
)
def test_a_bad_setup_is_refused_in_one_line_and_saves_nothing(weald, setup, status, reason):
    ran = weald("new", "root", "bad", *setup)
    assert (ran.status, ran.out, ran.err.count("\n")) == (status, "", 1)
    assert reason in ran.err
    assert not Path("bad").exists()


def test_a_save_outlives_its_position_file(weald):
    Path("table.toml").unlink()
    assert weald("verify", "game").status == 0


@pytest.mark.parametrize("style", [[], ["--json"]], ids=["text", "json"])
@pytest.mark.parametrize("seat", SEATS)
def test_c12_a_seat_is_shown_its_own_cards_and_no_others(weald, seat, style):
    hidden = set().union(*SECRETS.values()) - {"sword"}  # also an item's name
    shown = weald("show", "game", "--as", seat, *style).out
    named = {card for card in hidden if card in shown or CARDS[card].name in shown}
    assert named == SECRETS[seat] & hidden


@pytest.mark.parametrize("style", [[], ["--json"]], ids=["text", "json"])
def test_c12_nothing_shown_depends_on_the_ruins_or_on_what_is_to_come(weald, style):
    twin = EXAMPLE.replace('6 = "bag", 10 = "hammer"', '6 = "hammer", 10 = "bag"')
    Path("twin.toml").write_text(twin.replace("[3, 1]", "[0, 0]").replace("sappers", "cobbler"))
    assert weald("new", "root", "twin", "--position=twin.toml", *seated("human")).status == 0
    for seat in SEATS:
        one, other = (weald("show", name, "--as", seat, *style) for name in ("game", "twin"))
        assert one == other


def test_only_the_seat_to_act_is_shown_moves(weald):
    shown = {seat: weald("show", "game", "--as", seat, "--json").objects[0] for seat in SEATS}
    assert [seat for seat in SEATS if shown[seat]["legal"]] == ["marquise"]


def test_a_question_out_of_turn_passes_the_view_and_undo_passes_it_back(weald):
    [before] = weald("show", "game", "--json").objects
    asked, undone = weald("move", "game", "battle 12 eyrie", "undo", "--json").objects
    assert (asked["to_act"], asked["legal"]) == ("eyrie", ["skip"])
    assert (asked["view"]["turn"], asked["view"]["battle"]["clearing"]) == ("marquise", 12)
    assert asked["view"]["factions"]["marquise"]["hand"] is None
    assert undone == before


def test_a_refused_move_gives_the_rule_and_reading_goes_on(weald):
    ran = weald("move", "game", "--json", typed=b"build sawmill 3\nmarch\n")
    refused, marching = ran.objects
    assert "You do not rule 3" in refused["error"]
    assert (ran.status, "move 3 1 5" in marching["legal"]) == (0, True)


def test_a_whole_game_plays_by_the_texts_that_it_lists(weald):
    weald("new", "root", "whole", "--seed=2", "--seat=eyrie=human", "--seat=marquise=random")
    [position], random = weald("show", "whole", "--json").objects, Random(0)
    while position["status"] == "playing":
        [position] = weald("move", "whole", random.choice(position["legal"]), "--json").objects
    assert (position["to_act"], position["legal"]) == (None, [])
    assert position["view"]["factions"][position["winners"][0]]["score"] >= 30


def test_simulate_fills_every_seat_and_saves_games_that_replay(weald):
    [result] = weald(
        "simulate", "root", "--games=3", "--seed=1", "--save-dir=out", "--json"
    ).objects
    winners = [seat for path in Path("out").iterdir() for seat in load(path).table.outcome.winners]
    assert (result["games"], result["unfinished"]) == (3, 0)
    assert result["wins"] == {seat: winners.count(seat) for seat in SEATS}


def test_the_manual_names_every_key_of_the_view(weald):
    view = json.loads(weald("show", "game", "--json").out)["view"]
    keys = {
        *view,
        *view["clearings"]["1"],
        *(key for it in view["factions"].values() for key in it),
    }
    manual = MANUAL.read_text("utf-8")
    assert [key for key in keys if not re.search(f"`{key}`", manual)] == []

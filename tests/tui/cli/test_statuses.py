"""The ranges, defaults and exit statuses that docs/command-line.md states."""

import errno
import io
import json
import re
from contextlib import closing
from itertools import combinations
from pathlib import Path

import pytest

from engine.registry import GAMES
from saves.file import SaveFile, load
from tests.tui.cli.test_commands import Ran, files
from tests.tui.solo_games import FLY_2_LOSES, USE_7_WINS, WINS
from tui.cli import commands as cli
from tui.cli import simulate

COMMANDS = ["play", "open", "new", "show", "move", "verify", "export", "simulate", "serve"]
SEATS = ("marquise", "eyrie", "alliance", "vagabond")
MIXES = [
    ("marquise", "eyrie"),
    ("marquise", "eyrie", "alliance"),
    ("marquise", "eyrie", "vagabond"),
    ("marquise", "alliance", "vagabond"),
    SEATS,
]


@pytest.fixture
def weald(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that holds the Maiden's seed 7 as `game`."""

    def run(*arguments, typed=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed))))
        return Ran(cli.main(arguments), *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    assert run("new", "maiden", "game", "--seed=7") == (0, "", "")
    return run


def header(name):
    return json.loads(Path(name).read_bytes().splitlines()[0])


def view(weald, name):
    return weald("show", name, "--json").objects[0]["view"]


def is_one_complaint(ran):
    return re.fullmatch(r"weald: [^\n]+\n", ran.err) is not None


@pytest.mark.parametrize("flag", ["--help", "-h"])
def test_every_command_takes_help(weald, flag):
    for command in COMMANDS:
        ran = weald(command, flag)
        assert (ran.status, ran.err, ran.out.split()[:3]) == (0, "", ["Usage:", "weald", command])


def test_a_path_is_taken_as_written(weald):
    weald("new", "maiden", "other.weald")
    assert {str(it) for it in files()} == {"game", "other.weald"}
    assert weald("show", "other").status == 1


# SETUP


def test_a_seed_is_from_0_to_2_to_the_64_less_1(weald):
    for seed in (0, 2**64 - 1):
        assert weald("new", "sorrow", str(seed), f"--seed={seed}").status == 0
        assert header(str(seed))["seed"] == seed
    ran = weald("new", "sorrow", "past", f"--seed={2**64}")
    assert (ran.status, is_one_complaint(ran), Path("past").exists()) == (2, True, False)


def test_the_seed_is_random_by_default(weald):
    for name in "abc":
        weald("new", "maiden", name)
    assert len({header(name)["seed"] for name in "abc"}) > 1


@pytest.mark.parametrize(
    ("setup", "level"),
    [
        ([], "standard"),
        (["--difficulty=very-hard"], "very-hard"),
        (["--deal", "T T T S 9 8 7 6 5 4 13 3 2 1 12 11 10"], "hard"),
        (["--deal", FLY_2_LOSES], "extreme"),
    ],
)
def test_the_difficulty_is_standard_or_what_a_deals_trees_imply(weald, setup, level):
    weald("new", "sorrow", "x", *setup)
    assert view(weald, "x")["difficulty"] == level


def test_roots_other_three_seats_are_normal_by_default(weald):
    weald("new", "root", "x", "--seed=1")
    assert header("x")["seats"] == dict.fromkeys(SEATS, "normal") | {"marquise": "human"}


@pytest.mark.parametrize("more", [[], ["--low-reach"]], ids=["usual", "low reach"])
def test_five_mixes_of_factions_are_allowed_and_any_other_has_status_1(weald, more):
    statuses = {
        mix: weald(
            "new", "root", "-".join(mix), *(f"--seat={it}=human" for it in mix), *more
        ).status
        for size in (1, 2, 3, 4)
        for mix in combinations(SEATS, size)
    }
    assert statuses == dict.fromkeys(statuses, 1) | dict.fromkeys(MIXES, 0)


# move


def test_the_pages_example_leaves_the_game_before_its_last_move(weald):
    ran = weald("move", "game", "leaf 1 7", "dusk", "path 4 10", "undo", "--json")
    _, night, advanced, undone = ran.objects
    assert (ran.status, undone) == (0, night)
    assert (night["view"]["spent"], advanced["view"]["spent"]) == (["leaf"], ["leaf", "path"])


def test_undo_does_not_take_back_a_change_of_seat(weald):
    weald("new", "root", "x", "--seed=1", "--seat=marquise=human", "--seat=eyrie=random")
    ran = weald("move", "x", "place keep 1", "seat eyrie human", "undo")
    table = load(Path("x")).table
    assert (ran.status, table.history.cursor.moves) == (0, 0)
    assert table.humans == ["marquise", "eyrie"]


def test_a_move_from_standard_input_that_cannot_be_saved_ends_the_command(weald, monkeypatch):
    def append(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("saves.file.append", append)
    before, ran = files(), weald("move", "game", "--json", typed=b"dusk\ndance\n")
    assert (ran.status, ran.out, is_one_complaint(ran), files()) == (1, "", True, before)


# Positions in JSON


def test_a_win_at_sorrow_has_a_winner_a_score_and_a_rank(weald):
    weald("new", "sorrow", "x", "--seed=7")
    *_, before, after = weald("move", "x", *WINS["sorrow"], "--json").objects
    assert (before["view"]["score"], before["view"]["rank"], before["winners"]) == (None, None, [])
    assert (after["status"], after["winners"], after["view"]["phase"]) == (
        "over",
        ["player"],
        "won",
    )
    assert (type(after["view"]["score"]), type(after["view"]["rank"])) == (int, str)


def test_a_solo_loss_has_no_winner(weald):
    weald("new", "sorrow", "x", "--deal", FLY_2_LOSES)
    [end] = weald("move", "x", "fly 2", "--json").objects
    assert (end["status"], end["to_act"], end["winners"], end["legal"]) == ("over", None, [], [])
    assert (end["view"]["phase"], end["view"]["score"]) == ("lost-forest", None)


def test_sorrows_turn_is_0_only_if_the_deal_itself_wins(weald):
    weald("new", "sorrow", "won", "--deal", "13 12 11 10 9 8 7 6 5 4 3 2 1 T S")
    weald("new", "sorrow", "open", "--deal", USE_7_WINS)
    assert (view(weald, "won")["turn"], view(weald, "open")["turn"]) == (0, 1)


def test_the_maidens_day_runs_from_1_to_12(weald):
    positions = weald("move", "game", *["dusk", "sleep"] * 12, "--json").objects
    assert [it["view"]["day"] for it in positions[::2]] == list(range(1, 13))
    assert (positions[-1]["view"]["phase"], positions[-1]["view"]["day"]) == ("lost", 12)


def test_roots_round_is_0_in_setup(weald):
    weald("new", "root", "x", "--seed=1")
    shown = view(weald, "x")
    assert (shown["round"], shown["phase"], shown["battle"]) == (0, "setup", None)


# Files in trouble


@pytest.mark.parametrize("command", ["show game", "export game", "verify game", "move game dusk"])
def test_a_torn_last_line_is_a_warning_that_leaves_the_status_0(weald, command):
    with Path("game").open("ab") as file:
        file.write(b'{"line":"ev')
    ran = weald(*command.split())
    assert (ran.status, is_one_complaint(ran)) == (0, True)
    assert "cut short" in ran.err


def test_a_save_open_elsewhere_is_verified_and_exported_but_a_move_has_status_1(weald):
    before = files()
    with closing(SaveFile.open(Path("game"))):
        ran = [weald(*it.split()) for it in ("verify game", "export game", "move game dusk")]
    assert ([it.status for it in ran], files()) == ([0, 0, 1], before)


def test_a_rescue_has_status_1_and_a_good_file_is_not_rescued(weald):
    Path("bad.weald").write_bytes(Path("game").read_bytes() + b"rubble\n")
    assert weald("verify", "--rescue", "game").status == 0
    assert weald("verify", "--rescue", "bad.weald").status == 1
    assert {str(it) for it in files()} == {"game", "bad.weald", "bad-rescued.weald"}
    assert Path("bad-rescued.weald").read_bytes() == Path("game").read_bytes()


def test_verify_replays_side_lines_and_complains_once_of_each_bad_file(weald):
    weald("move", "game", "dusk", "undo", "leaf 1 7", "undo", "redo")
    for name, move in (("main", b'"dusk"'), ("side", b'"swap","object":"leaf","hours":[1,7]')):
        Path(name).write_bytes(Path("game").read_bytes().replace(move, b'"sleep"'))
    ran = weald("verify", "main", "game", "side")
    assert ran.status == 1
    assert re.findall(r"(?m)^weald: (\w+): Line (\d)", ran.err) == [("main", "4"), ("side", "6")]


# simulate


@pytest.fixture
def asked(monkeypatch):
    """Plays one game in place of any simulation. Lists the games and jobs that were asked for."""
    asked = []

    def play_one(setup, games, jobs, save_dir):
        asked.append((games, jobs))
        return simulate.simulate(setup, 1, 1, save_dir)

    monkeypatch.setattr(cli, "simulate", play_one)
    return asked


def test_games_are_from_1_to_10_million_and_jobs_from_1_to_256(weald, asked):
    def status(options):
        return weald("simulate", "maiden", "--seed=1", *options.split()).status

    assert [status(it) for it in ("--games=1", "--games=10000000 --jobs=256")] == [0, 0]
    assert [status(it) for it in ("--games=10000001", "--games=1 --jobs=257")] == [2, 2]
    assert asked == [(1, 1), (10_000_000, 256)]


def test_the_last_seed_can_be_simulated(weald):
    ran = weald("simulate", "maiden", "--games=2", f"--seed={2**64 - 2}", "--save-dir=out")
    assert (ran.status, header(f"out/maiden-{2**64 - 1}.weald")["seed"]) == (0, 2**64 - 1)


def test_the_report_gives_a_95_per_cent_wilson_interval(weald):
    """Of n wins in n games it starts at n / (n + 1.96²), and of none it ends as far above 0."""
    won = weald("simulate", "sorrow", "--games=10", "--deal", "13 12 11 10 9 8 7 6 5 4 3 2 1 T S")
    lost = weald("simulate", "maiden", "--games=10", "--seed=1")
    assert "won 10 (100.0%; 95% interval 72.2% to 100.0%)" in won.out
    assert "won 0 (0.0%; 95% interval 0.0% to 27.8%)" in lost.out


def test_the_report_counts_moves_without_chance_and_the_median_may_end_in_a_half(weald):
    command = ["simulate", "sorrow", "--games=2", "--seed=1", "--save-dir=out", "--json"]
    [report], saves = weald(*command).objects, list(Path("out").iterdir())
    turns = [view(weald, str(it))["turn"] for it in saves]
    events = [json.loads(line) for it in saves for line in it.read_bytes().splitlines()[1:]]
    assert (report["median_rounds"], sum(turns) % 2) == (sum(turns) / 2, 1)
    assert report["decisions"] == sum(it["event"]["type"] != "deal" for it in events)


def test_a_game_is_given_up_after_20_000_events(weald, monkeypatch):
    """These rules ignore every move, so nothing follows the deal but more moves."""
    game = type(GAMES["sorrow"])
    apply = game.apply

    def deal_only(self, state, event):
        return apply(self, state, event) if type(event).__name__ == "Deal" else ()

    monkeypatch.setattr(game, "apply", deal_only)
    [report] = weald("simulate", "sorrow", "--games=1", "--deal", FLY_2_LOSES, "--json").objects
    assert (report["unfinished"], report["wins"]) == (1, {"player": 0})
    assert report["decisions"] == 20_000 - 1


# serve


def test_serve_defaults_to_port_2222_of_this_machine_and_takes_ports_to_65535(weald, monkeypatch):
    """The server is stood in for, so nothing listens."""
    asked = []
    monkeypatch.setattr("tui.ssh.server.serve", lambda _, *place: asked.append(place[:2]))
    ports = [[], ["--port=0"], ["--port=65535"], ["--port=-1"], ["--port=65536"]]
    assert [weald("serve", "--open", *it).status for it in ports] == [0, 0, 0, 2, 2]
    assert asked == [("127.0.0.1", 2222), ("127.0.0.1", 0), ("127.0.0.1", 65535)]

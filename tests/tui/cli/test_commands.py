"""The commands, called in this process. test_process.py has what needs a real one."""

import io
import json
import re
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pytest

from saves.file import SaveFile
from tui.cli import commands as cli
from tui.registry import PRESENTERS

# Sorrow's worked example E1.
DECK = "(7) T (2) (12) (5) T (9) (1) (13) T (4) (10) (3) (8) T (11) (6) S"
RING = "Rb Rf Vb Yc Rc Gc Gl Gb Yf Yl Vf Vl"
MANUAL = Path(__file__).parents[3] / "docs" / "command-line.md"


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def weald(tmp_path, monkeypatch, capsys):
    """Runs a command in a folder that holds E1's opening position as `game`."""

    def run(*arguments, typed=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed))))
        return Ran(cli.main(arguments), *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    assert run("new", "sorrow", "game", "--deal", DECK) == (0, "", "")
    return run


def files():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def test_show_prints_the_position_and_no_unseen_magpie(weald):
    [position] = weald("show", "game", "--json").objects
    view = position.pop("view")
    assert position == {
        "game": "sorrow",
        "status": "playing",
        "to_act": "player",
        "winners": [],
        "legal": ["fly 1", "fly 3"],
    }
    assert (view["deck"], view["score"]) == ("7" + re.sub(r"\d+", "?", DECK[3:]), None)
    assert view["deck"] in weald("show", "game", "--as", "Player").out


def test_move_prints_each_position_as_show_would(weald):
    start = weald("show", "game", "--json").objects
    flown, skipped, undone, redone = weald(
        "move", "game", "fly 3", "skip", "undo", "redo", "--json"
    ).objects
    assert flown["view"]["deck"].startswith("12 ")
    assert (flown["view"]["phase"], skipped["view"]["phase"]) == ("ability", "fly")
    assert (undone, redone) == (flown, skipped)
    assert weald("show", "game", "--json").objects == [skipped]
    assert weald("move", "game", "undo", "undo", "--json").objects[1:] == start


def test_a_move_needs_no_quotes(weald):
    assert weald("move", "game", "fly", "3", "skip", "--json").objects[1]["view"]["turn"] == 2


def test_moves_before_a_refusal_stand_and_later_ones_are_not_tried(weald):
    ran = weald("move", "game", "fly 3", "dance", "skip", "--json")
    assert (ran.status, ran.objects) == (1, weald("show", "game", "--json").objects)
    assert ran.objects[0]["view"]["phase"] == "ability"
    assert ran.err.endswith("Stopped at 'dance', with the 1 move before it saved.\n")


def test_a_line_past_the_limit_is_refused_by_name_and_reading_goes_on(weald):
    typed = b"fly 3".ljust(30_000) + b"\n" + b"fly 3".ljust(10_000) + b"\n"
    refused, flown = weald("move", "game", "--json", typed=typed).objects
    assert "limit of 10,000 characters" in refused["error"]
    assert flown["view"]["turn"] == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_standard_input_goes_on_after_a_refusal(weald, encoding, ending):
    typed = ending.join(["fly 2", "", " FLY  3 ", "skip"]).encode(encoding)
    ran = weald("move", "game", "--json", typed=typed)
    refused, flown, _ = ran.objects
    assert (ran.status, ran.err, list(refused), flown["view"]["turn"]) == (0, "", ["error"], 2)


@pytest.mark.parametrize("line", [b"\xff\x00\x1b[2J", b"fly 3" + b" " * 9000 + b"skip"], ids=len)
def test_a_line_of_rubbish_gets_one_refusal(weald, line):
    opening = weald("move", "game").out
    out = weald("move", "game", typed=line + b"\n").out
    assert re.fullmatch(re.escape(opening) + r"Refused: [^\n\x1b]+\n", out)


@pytest.mark.parametrize("game", PRESENTERS)
def test_a_script_plays_to_the_end_by_the_listed_moves(weald, game):
    weald("new", game, "whole", "--seed", "5")
    [position] = weald("show", "whole", "--json").objects
    for turn in range(300):
        if legal := position["legal"]:
            [position] = weald("move", "whole", legal[-turn % len(legal)], "--json").objects
    assert (position["status"], position["to_act"]) == ("over", None)
    assert "Game over." in weald("show", "whole").out
    assert weald("move", "whole", "undo", "--json").objects[0]["status"] == "playing"


def test_a_save_carries_its_cards(weald):
    Path("cards.toml").write_text("[[magpie]]\nnumber = 7\nfly = 5\n")
    weald("new", "sorrow", "own", "--deal", DECK, "--cards", "cards.toml")
    Path("cards.toml").unlink()
    assert weald("show", "own", "--json").objects[0]["legal"] == ["fly 1", "fly 5"]


def test_maiden_takes_its_deal_and_options(weald):
    weald("new", "Maiden", "ring", "--deal", RING.lower(), "--one-step", "--rooted")
    header = json.loads(Path("ring").read_text().splitlines()[0])
    assert header["options"] == {"one_step": True, "rooted": True, "deal": RING}
    view = weald("show", "ring", "--json").objects[0]["view"]
    assert (view["ring"], view["day"]) == (RING, 1)


@pytest.mark.parametrize(
    ("status", "command", "cause"),
    [
        (2, "shwo game", "'show'"),
        (2, "new sorrow", "FILE"),
        (2, "new chess x", "'chess'"),
        (2, "new sorrow x --seed one", "whole number"),
        (2, "new sorrow x --seed -1", "--seed"),
        (2, "new sorrow x --rooted", "option of maiden"),
        (2, "new sorrow x --difficulty easy", "'easy'"),
        (2, "new sorrow x --seat player", "SEAT=WHO"),
        (2, "new sorrow x --seat eyrie=human", "'eyrie'"),
        (2, "new sorrow x --seat player=cat", "'cat'"),
        (2, "new sorrow x --seat player=human --seat player=random", "twice"),
        (2, "show game --as eyrie", "'eyrie'"),
        (2, "verify", "FILE"),
        (2, "simulate sorrow", "--games"),
        (2, "simulate sorrow --games 0", "--games"),
        (2, f"simulate sorrow --games {2**64}", "--games"),
        (2, "simulate sorrow --games 1 --jobs 0", "--jobs"),
        (2, "simulate sorrow --games 1 --seat player=human", "Only bots"),
        (1, "", "needs a terminal"),
        (1, "play sorrow", "needs a terminal"),
        (1, "play maiden --deal zz", "zz"),
        (1, "open missing", "missing: No such file"),
        (1, "new sorrow game", "exists already"),
        (1, "new sorrow loop", "exists already"),
        (1, "new sorrow missing/x", "folder does not exist"),
        (1, "new sorrow x --deal \udcff", "'?' is not a card"),
        (1, "new sorrow x --cards missing", "missing: No such file"),
        (1, "new sorrow x --cards game", "not valid TOML"),
        (1, "show .", "a folder"),
        (1, "show \udcff\x1b", "No such file"),
        (1, "show " + "x" * 300, "too long"),
        (1, "show empty", "is empty"),
        (1, "move loop skip", "symbolic links"),
        (1, "move game dance", "'dance' is not a move"),
        (1, "move game \udcff --json", "'?' is not a move"),
        (1, "move game dance fly 3", "Stopped at 'dance', with nothing changed."),
        (1, "new sorrow .", "a folder"),
        (1, "move game undo", "nothing to undo"),
        (1, "move game redo", "nothing to redo"),
        (1, "simulate sorrow --games 2 --save-dir game", "not a folder"),
        (1, "simulate maiden --games 2 --jobs 2 --save-dir x --deal zz", "zz"),
        (1, f"simulate sorrow --games 2 --seed {2**64 - 1} --save-dir x", "last seed"),
        (1, "simulate sorrow --games 3 --seed 1 --save-dir .", "sorrow-3.weald"),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_a_mistake_gets_one_line_and_changes_nothing(weald, status, command, cause):
    Path("empty").touch()
    Path("sorrow-3.weald").touch()
    Path("loop").symlink_to("loop")
    before = files()
    ran = weald(*command.split())
    assert (ran.status, ran.out, files()) == (status, "", before)
    assert re.fullmatch(r"weald: [ -~]+\n", ran.err)
    assert cause in ran.err


def test_an_open_save_can_be_read_but_not_moved_in(weald):
    with closing(SaveFile.open(Path("game"))):
        assert "open in another" in weald("move", "game", "fly 3").err
        assert weald("show", "game").status == 0


def test_verify_reports_on_every_file_as_it_is(weald):
    Path("torn").write_bytes(Path("game").read_bytes()[:-9])
    ran = weald("verify", "missing", "game", "torn")
    assert ran.status == 1
    assert re.findall(r"(\w+): ok, (\d+)", ran.out) == [("game", "1"), ("torn", "0")]
    assert re.fullmatch(r"weald: missing: .*\nweald: torn: .*cut short.*\n", ran.err)


@pytest.mark.parametrize("game", PRESENTERS)
def test_simulate_plays_the_games_of_consecutive_seeds(weald, game):
    command = ["simulate", game, "--games", "3", "--seed", "10", "--json"]
    [plain], [saved] = weald(*command).objects, weald(*command, "--save-dir", "a/b").objects
    assert plain | {"cpu_seconds": 0} == saved | {"cpu_seconds": 0}
    seats = [f"--seat={seat}=random" for seat in PRESENTERS[game].builder.usual_seats]
    weald("new", game, "last", "--seed", "12", *seats)
    assert Path("last").read_bytes() == Path(f"a/b/{game}-12.weald").read_bytes()
    assert "3 games from seed 10" in weald(*command[:-1]).out


def test_simulate_counts_wins(weald):
    ordered = " ".join(map(str, range(13, 0, -1))) + " T S"
    [report] = weald("simulate", "sorrow", "--games", "2", "--deal", ordered, "--json").objects
    assert (report["wins"], report["unfinished"], report["decisions"]) == ({"player": 2}, 0, 0)


def test_the_manual_names_every_command_option_and_key(weald):
    names = set(weald("simulate", "maiden", "--games", "1", "--json").objects[0])
    for game in PRESENTERS:
        weald("new", game, game)
        [position] = weald("show", game, "--json").objects
        names |= {*position, *position["view"]}
    for name in cli.weald.commands:
        names |= {f"weald {name}", *re.findall(r"--[a-z-]+", weald(name, "--help").out)}
    manual = MANUAL.read_text("utf-8")
    assert [name for name in names if not re.search(rf"`{name}[` ]", manual)] == []

"""A game keeps its rules, and a checksum tells when they have drifted all the same."""

import json
import re
from contextlib import closing
from dataclasses import replace

import pytest

from engine import corrections
from engine.corrections import Correction
from engine.game import Refusal
from engine.playout import play_out
from engine.registry import GAMES
from engine.root import factions
from engine.root.model.state import State
from engine.session.table import Table
from saves.file import SaveFile
from saves.format import Damaged, decode, encode
from saves.rescue import rescued
from tests.saves.corpus import FROZEN
from tests.saves.tables import branched_table, new_table, play
from tui.api import Match
from tui.cli.commands import main
from tui.registry import PRESENTERS

BASE = ["marquise", "eyrie", "alliance", "vagabond"]
NOW = GAMES["root"].revision
DOUBLE_CRAFTING = Correction("root", NOW + 1, "Crafting scores double.")


def bots_game(seed=3):
    table = Table(PRESENTERS["root"].setup({}, dict.fromkeys(BASE, "random"), seed))
    table.advance()
    return table


def double_crafting(monkeypatch, holds):
    score = State.score

    def doubled(state, player, points, cause):
        score(state, player, points * (1 + (holds(state) and "craft" in cause)), cause)

    monkeypatch.setattr(State, "score", doubled)


def scores(table):
    return [player.score for player in table.history.state.players.values()]


def as_format_1(save):
    return re.sub(rb',"check":"\w+"', b"", save).replace(b'"weald":2', b'"weald":1')


def test_a_correction_holds_in_new_games_and_not_in_those_begun_before(monkeypatch):
    old = bots_game()
    monkeypatch.setattr(corrections, "CORRECTIONS", (DOUBLE_CRAFTING,))
    double_crafting(monkeypatch, DOUBLE_CRAFTING.holds)
    new = bots_game()
    assert scores(new) != scores(old)
    for table, revision in ((old, NOW), (new, NOW + 1)):
        reopened = decode(encode(table)).table
        assert json.loads(encode(reopened).splitlines()[0])["revision"] == revision
        assert scores(reopened) == scores(table)
        assert scores(reopened.copy_to(reopened.history.cursor)) == scores(table)
        assert play_out(reopened.setup).outcome == table.outcome
        assert scores(rescued(encode(table).replace(b'"revision"', b"", 1)).table) == scores(table)


@pytest.mark.parametrize("game", GAMES)
def test_the_revision_goes_from_the_header_into_states_and_views(game, monkeypatch):
    old, correction = encode(branched_table(game)), Correction(game, NOW + 1, "Anything.")
    monkeypatch.setattr(corrections, "CORRECTIONS", (correction,))
    for save, holds in ((old, False), (encode(new_table(game)), True)):
        play(table := decode(save).table)
        view = table.view(table.to_act)
        assert correction.holds(table.history.state) == holds
        assert correction.holds(getattr(view, "known", view)) == holds
    assert [it.revision for it in GAMES.values()].count(NOW + 1) == 1


def test_a_rule_changed_without_a_flag_is_refused_by_name_and_can_be_rescued(
    monkeypatch, tmp_path, capsys
):
    table = bots_game()
    (path := tmp_path / "old.weald").write_bytes(encode(table))
    crafts = (it for it in table.history.nodes if "cause='craft" in repr(it.effects))
    turn_end = next(it for it in next(crafts).continuation() if it.check)
    double_crafting(monkeypatch, lambda state: True)
    assert main(["verify", "--rescue", str(path)]) == 1
    complaint = capsys.readouterr().err
    assert f"Line {turn_end.number + 1} does not replay. Its checksum shows" in complaint
    kept = decode(path.with_name("old-rescued.weald").read_bytes()).table
    assert kept.log == table.log[: turn_end.number - 1]


def test_a_legal_edit_of_an_earlier_move_is_noticed_at_the_turns_end():
    table = new_table("maiden")
    for move in ("leaf 1 7", "dusk", "sleep"):
        table.play("player", table.game.parse(move))
    edited = encode(table).replace(b"[1,7]", b"[2,8]")
    with pytest.raises(Damaged, match="checksum"):
        decode(edited)
    assert decode(as_format_1(edited)).table.history.state != table.history.state


@pytest.mark.parametrize("game", GAMES)
def test_each_turns_end_and_the_games_end_carry_a_checksum(game):
    setup = new_table(game).setup
    table = Table(replace(setup, players=dict.fromkeys(setup.players, "random")))
    table.advance()
    nodes, turn = table.history.nodes, table.game.turn
    turns = [turn(table.history.state_at(it)) for it in nodes]
    ends = {n for n in range(1, len(nodes)) if turns[n] != turns[n - 1]} | {len(nodes) - 1}
    lines = map(json.loads, encode(table).splitlines())
    assert {line["node"] for line in lines if "check" in line} == ends


@pytest.mark.parametrize("game", GAMES)
def test_format_1_opens_as_it_is_and_gains_its_checksums_with_the_next_move(game, tmp_path):
    old = (FROZEN / f"format1-{game}1-explored.weald").read_bytes()
    (path := tmp_path / "old.weald").write_bytes(old)
    with closing(SaveFile.open(path)) as save:
        assert path.read_bytes() == old
        play(save.table)
    twin = (FROZEN / f"format2-{game}1-explored.weald").read_bytes()
    shared, _, _ = twin.partition(b'{"line":"adopted"')  # format 1 has no such line
    assert path.read_bytes().startswith(shared)
    assert as_format_1(path.read_bytes()).startswith(old)


@pytest.mark.parametrize(
    ("now", "then", "reason"),
    [
        (
            b'"weald":2',
            b'"weald":3',
            "format 3, and this Weald reads up to format 2. Install a newer",
        ),
        (b'"weald":2', b'"weald":0', r"format 0, and this Weald reads up to format 2\.$"),
        (b'"revision":1', b'"revision":2,"new":0', "revision 2 .* has revision 1. Install a newer"),
        (b'"revision":1', b'"revision":0', r"revision 0 .* has revision 1\.$"),
    ],
)
def test_an_unknown_version_is_refused_naming_both(now, then, reason):
    with pytest.raises(Refusal, match=reason):
        decode(encode(new_table()).replace(now, then))


def test_a_fifth_faction_takes_no_seat_unless_it_is_named(monkeypatch):
    save = encode(Match.new("root", seed=1)._table)
    without = re.sub(rb'"factions":\[.*?\],', b"", save, count=1)
    assert without != save
    monkeypatch.setattr(factions.FACTIONS, "_names", (*factions.FACTIONS, "otters"))
    monkeypatch.setitem(factions.FACTIONS.loaded, "otters", factions.FACTIONS["alliance"])
    monkeypatch.setattr(PRESENTERS["root"].builder.__class__, "seats", tuple(factions.FACTIONS))
    assert list(decode(without).table.players) == BASE
    assert list(Match.new("root").position()["view"]["factions"]) == BASE

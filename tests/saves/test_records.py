import os
from datetime import date

import pytest

from engine.game import CHANCE
from engine.session.table import Table
from saves import records
from saves.daily import daily_seed, day_of
from saves.format import encode
from saves.library import Library
from saves.records import by_variant, survey, tally
from saves.results import results_of
from saves.summary import summary_of
from tests.tui.solo_games import GAMES, PATH_STRANDS, USE_7_WINS, WINS
from tui.registry import PRESENTERS


def started(game, seed=7, players=None, **choices):
    table = Table(PRESENTERS[game].setup(choices, players or {}, seed))
    table.advance()
    return table


def played(table, moves):
    for move in moves:
        table.play(table.to_act, table.game.parse(move))
    return table


def won(game):
    return played(started(game), WINS[game])


def lost(table):
    while table.to_act:
        table.play(table.to_act, table.legal(table.to_act)[-1])
    assert not table.outcome.winners
    return table


def tally_of(table):
    judge = PRESENTERS[table.game.name]
    return tally(results_of(table, judge), judge)


@pytest.fixture
def library(weald_home):
    library = Library(weald_home)
    library.folder.mkdir()
    return library


def keep(library, name, table):
    """Each file is a second newer than the last, whatever the disk's clock can tell apart."""
    path = library.folder / f"{name}.weald"
    path.write_bytes(encode(table))
    os.utime(path, (0, 1000 + len(library.games())))


def surveyed(library, game):
    return tally(survey(library, PRESENTERS).results(), PRESENTERS[game])


def test_a_clean_win_is_measured_in_score_or_days():
    sorrow = won("sorrow")
    score, days = sorrow.view(None).score, WINS["maiden"].count("sleep") + 1
    assert tally_of(sorrow) == (1, 1, 1, score, score, {})
    assert tally_of(won("maiden")) == (1, 1, 1, days, days, {})


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_spoils_only_the_endings_after_it(game):
    before, after = started(game), won(game)
    before.note_hint()
    after.note_hint()
    spoilt = tally_of(played(before, WINS[game]))
    assert (spoilt.wins, spoilt.clean_wins, spoilt.aids) == (1, 0, {"hint": 1})
    assert tally_of(after).clean_wins == 1


def test_a_seat_handed_over_is_not_clean_and_bots_alone_do_not_count():
    helped, handed = played(started("maiden"), ["dusk"]), started("maiden")
    for table in (helped, handed):
        table.reseat("player", "random")
    assert tally_of(helped).aids == {"seat": 1}
    assert tally_of(handed).games == 0
    assert tally_of(started("maiden", players={"player": "random"})).games == 0


@pytest.mark.parametrize(
    ("game", "tried", "aids"),
    [
        ("maiden", ["dusk"], {}),
        ("maiden", ["dusk", "sleep"], {"undo": 1}),
        ("sorrow", ["skip", "fly 2"], {}),  # a Tree comes to the top
        ("sorrow", ["skip", "fly 2", "fly 1"], {"undo": 1}),
        ("sorrow", WINS["sorrow"][:9], {}),
    ],
)
def test_undo_spoils_a_game_only_if_the_line_left_showed_something(game, tried, aids):
    table = played(started(game), tried)
    for _ in tried:
        table.undo()
    assert tally_of(played(table, WINS[game])).aids == aids


def test_a_what_if_is_not_clean():
    table = played(started("maiden"), ["dusk", "sleep"])
    drawn = table.history.cursor
    assert drawn.parent.actor == CHANCE
    others = table.game.alternatives(table.history.state_at(drawn.parent))
    table.suppose(drawn.parent, next(it for it in others if it != drawn.event))
    assert tally_of(lost(table)).aids["what-if"] == 1


def test_a_dead_end_is_a_loss_and_an_open_game_is_not_counted():
    table = played(started("maiden", deal=PATH_STRANDS), ["dusk"])
    assert tally_of(table).games == 0
    assert tally_of(played(table, ["path 1 7"]))[:2] == (1, 0)


def test_one_game_under_several_names_counts_once(library):
    keep(library, "early", played(started("maiden"), WINS["maiden"][:3]))
    keep(library, "whole", won("maiden"))
    keep(library, "copy", won("maiden"))
    assert surveyed(library, "maiden")[:3] == (1, 1, 1)


def test_a_second_go_at_a_deal_is_not_clean(library):
    keep(library, "first", lost(started("maiden")))
    keep(library, "second", won("maiden"))
    found = surveyed(library, "maiden")
    assert (found.games, found.wins, found.clean_wins, found.aids) == (1, 1, 0, {"replay": 1})


def test_games_are_kept_apart_by_their_options(library):
    keep(library, "a", won("sorrow"))
    keep(library, "b", lost(started("sorrow", difficulty="very-hard")))
    keep(library, "c", started("sorrow", deal=USE_7_WINS))
    results = survey(library, PRESENTERS).results()
    assert [it.is_custom for it in results] == [False, False, True]
    assert [name.lower() for name in by_variant(results)] == ["standard", "very hard"]


def test_root_has_a_result_for_each_person_by_faction_and_opponents():
    players = {"marquise": "human", "eyrie": "human", "alliance": "easy", "vagabond": "easy"}
    results = results_of(started("root", players=players), PRESENTERS["root"])
    assert [it.variant for it in results] == [
        "Eyrie v human M, easy A V",
        "Marquise v human E, easy A V",
    ]


def test_bad_files_are_skipped_and_counted(library):
    keep(library, "good", won("maiden"))
    (library.folder / "empty.weald").touch()
    (library.folder / os.fsdecode(b"\xff.weald")).write_bytes(b"\xff\x00")
    (library.folder / "folder.weald").mkdir()
    found = survey(library, PRESENTERS)
    assert (found.skipped, len(found.results())) == (3, 1)


def test_only_changed_saves_are_read_again(library, monkeypatch):
    for game in GAMES:
        keep(library, game, started(game))
    survey(library, PRESENTERS)
    read, replay = [], records.replay
    monkeypatch.setattr(records, "replay", lambda path: read.append(path.stem) or replay(path))
    keep(library, "maiden", won("maiden"))
    assert surveyed(library, "maiden").wins == 1
    assert read == ["maiden"]
    (library.folder / "maiden.weald").unlink()
    assert surveyed(library, "maiden").wins == 0


@pytest.mark.parametrize("spoil", [lambda it: it.write_bytes(b'{"\xff'), lambda it: it.mkdir()])
def test_batches_reach_the_end_without_a_usable_cache(library, weald_home, spoil):
    spoil(weald_home / "records-cache.json")
    for seed in range(3):
        keep(library, seed, started("maiden", seed))
    found = None
    for unread in (2, 1, 0):
        found = survey(library, PRESENTERS, found, budget=1)
        assert found.unread == unread
    assert len(found.results()) == 3


def test_a_seed_is_a_daily_only_if_it_spells_a_day_that_has_come():
    today = date(2026, 3, 1)
    assert day_of(daily_seed(today), today) == today
    assert [day_of(seed, today) for seed in (7, 20260230, 20260302, 2**64 - 1)] == [None] * 4


def test_a_game_finished_by_a_bot_is_listed_with_the_score_of_the_person_who_began_it():
    table = started("root", players={"marquise": "human", "eyrie": "normal"})
    table.play("marquise", table.legal("marquise")[0])
    table.reseat("marquise", "random")
    summary = summary_of(table, PRESENTERS["root"])
    assert table.outcome.winners == ("eyrie",)
    assert (summary.status, summary.score) == (
        "lost",
        table.history.state.players["marquise"].score,
    )


def test_a_save_replaced_by_one_of_the_same_size_and_date_is_read_again(weald_home):
    library = Library(weald_home)
    (save := library.add(started("maiden", seed=7))).close()
    before, first = save.path.stat(), survey(library, PRESENTERS)
    while save.path.stat().st_ctime_ns == before.st_ctime_ns:  # the disk's clock is coarse
        save.path.write_bytes(encode(save.table).replace(b'"seed":7', b'"seed":8'))
        os.utime(save.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert survey(library, PRESENTERS, first).summary(save.path).seed == 8

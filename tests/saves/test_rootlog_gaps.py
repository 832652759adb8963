"""A game that Rootlog has no letters for is refused, with the cause and a way out."""

import pytest

from engine.game import Refusal
from saves.export.formats import export
from saves.rootlog import letters
from saves.visibility import Visibility
from tests.engine.root.drafting import draft
from tests.engine.root.playing import daylight
from tests.saves.rootlog_games import rootlog_of
from tui.registry import PRESENTERS

POSITION = 'map = "lake"\ncards = "exiles"\n[marquise]\n[eyrie]\n[vagabond]\ncharacter = "ronin"'


def test_the_refusal_names_every_cause_and_the_format_that_works(monkeypatch):
    table = daylight(POSITION).table
    monkeypatch.delitem(letters.SEATS, "E")
    monkeypatch.delitem(letters.MAPS, "lake")
    monkeypatch.delitem(letters.DECKS, "exiles")
    monkeypatch.setattr("saves.rootlog.gaps.LANDMARKS", ())
    monkeypatch.setattr("engine.root.factions.vagabond.rootlog.NAMED_CHARACTERS", ())
    with pytest.raises(Refusal) as refusal:
        rootlog_of(table)
    assert str(refusal.value) == (
        "Rootlog has no letters for the Eyrie, the Ronin, the Lake map, the Exiles deck or "
        "the ferry. Use --format text, which can record any game."
    )
    assert export(table, "text", Visibility.of(table), PRESENTERS["root"])


def test_a_faction_with_no_letter_is_left_out_of_the_pool_if_nobody_has_picked_it(monkeypatch):
    table = draft("marquise", "eyrie", "duchy").table
    monkeypatch.delitem(letters.SEATS, "D")
    assert "Pool: CE" in rootlog_of(table).splitlines()

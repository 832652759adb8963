"""The move that places a plot names its type. Nothing that another seat reads may repeat it.

Each test plays two games that differ only in that type, and compares all that is said of them.
"""

import pytest

from engine.chance import Chance
from engine.review import Analyst
from engine.root.foresight import foresee, in_words
from engine.session.public import position_of
from saves.export.formats import FORMATS, export
from saves.visibility import Visibility
from tests.engine.root.playing import ROOT, Play
from tui.cli.telling import Teller
from tui.registry import PRESENTERS
from tui.screens.analysis import telling
from tui.screens.analysis.outline import Row

PRESENTER = PRESENTERS["root"]
POSITION = """
turn = "corvids"
phase = "daylight"
order = ["corvids", "alliance", "marquise"]
corvids = { warriors = { 1 = 2, 2 = 3 }, face_down = { 7 = "SECRET" } }
alliance = { sympathy = 1, supporters = ["anvil", "sappers"], hand = ["armorers"] }
marquise.warriors = { 1 = 1, 2 = 1 }
"""


def played(plot):
    """With a side line that the Corvids took back, and the Alliance to act."""
    play = Play(POSITION.replace("SECRET", plot))(f"plot 2 {plot}")
    play.table.undo()
    return play(f"plot 1 {plot}", "plot 2 snare", "trick 1 2", "done").table


def as_json(table, seat):
    return position_of(table, seat)


def exported(table, seat):
    return [export(table, it, Visibility(seat), PRESENTER) for it in FORMATS]


def in_line_mode(table, seat):
    teller = Teller(table, seat)
    subjects = [tuple(it) for it in teller.aloud.subjects(teller.view)]
    return list(teller.log()), teller.news(table.history.nodes[0]), teller.question(), subjects


def in_the_tree(table, seat):
    teller = telling.Teller(table, PRESENTER, seat)
    rows = [Row(node, node, "move") for node in table.history.nodes[1:]]
    return [(teller.is_told(it.first), teller.summary(it), *teller.in_full(it)) for it in rows]


@pytest.mark.parametrize("told", [as_json, exported, in_line_mode, in_the_tree])
def test_p39_only_the_corvids_read_the_type_of_a_plot(told):
    one, other = played("bomb"), played("raid")
    seats = ("corvids", "alliance", "marquise", None)
    assert [seat for seat in seats if told(one, seat) != told(other, seat)] == ["corvids"]


def test_p39_previews_warnings_hints_and_reviews_know_no_more_than_their_seat():
    def advice(table):
        table.play("alliance", ROOT.parse("spread 5"))
        table.undo()
        view, legal = table.view("alliance"), table.legal("alliance")
        assert {"revolt 1", "expose 1 raid"} <= set(map(ROOT.spell, legal))
        said = [(in_words(foresee(view, [it])), view.warning(it)) for it in legal]
        hint = ROOT.hint(view, legal, Chance(0).stream("hint"))
        table.redo()
        analyst, end = Analyst(table, ["alliance"]), table.history.cursor
        weighed = analyst.appraisal(analyst.turns(end)[-1], end).args[0]
        return said, hint, weighed

    assert advice(played("bomb")) == advice(played("raid"))

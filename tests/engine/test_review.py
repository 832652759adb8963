"""The numbers that docs/review-and-records.md gives for a review."""

import pytest

from engine.game import Appraisal
from engine.review import Review
from tests.tui.screens.analysis.trees import table_of
from tests.tui.solo_games import WINS


def review_of(table):
    return Review(table, "player", lambda view: False, {}, table.history.cursor)


@pytest.mark.parametrize(("loss", "listed"), [(1.99, 0), (2, 1)])
def test_a_loss_under_2_is_noise(loss, listed):
    review = review_of(table_of("maiden", "dusk"))
    review.take([Appraisal(loss / 100, 0, None)])
    assert len(review.costliest(5)) == listed


def test_moves_are_weighed_four_at_a_time_as_far_as_redo_would_go():
    table = table_of("maiden", *WINS["maiden"][:10])
    for _ in range(6):
        table.undo()
    review, batches = review_of(table), []
    while not review.is_done:
        batches.append(len(review.next_batch().decisions))
        review.take([Appraisal(1, 1, None)] * batches[-1])
    assert batches == [4, 4, 1]  # a Dusk with every object spent is no choice
